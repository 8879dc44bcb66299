from engine.languages.zh.dictionary import GLOSS_LENGTH, look_up


def test_an_entry_separates_meanings_from_measure_words():
    (entry,) = look_up("衬衫")
    assert (entry.traditional, entry.syllables) == ("襯衫", ("chen4", "shan1"))
    assert (entry.gloss, entry.measure_words) == ("shirt; blouse", ["件"])


def test_common_words_come_before_names():
    assert [entry.is_name for entry in look_up("书")] == [False, True]


def test_a_gloss_is_short_and_a_variant_borrows_its_own():
    assert 0 < len(look_up("看")[0].gloss) <= GLOSS_LENGTH
    assert look_up("一点儿")[0].gloss == look_up("一点")[0].gloss


def test_only_whole_words_are_found():
    assert look_up("高行") == look_up("") == look_up("图书馆员们") == ()
