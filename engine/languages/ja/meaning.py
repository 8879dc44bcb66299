"""What a correction may not do: bring in another content word, drop one, or change only the style."""

import regex
from rapidfuzz.distance import Levenshtein

from engine.languages.ja.change import Change
from engine.languages.ja.kana import KANJI, blurred, hiragana
from engine.languages.ja.style import plain
from engine.languages.ja.verbs import Verb, form_of, partners
from engine.languages.ja.words import EDGE, Token, reading, readings
from engine.text.edit import Edit

_LIGHT = {"為る", "居る", "有る", "成る", "無い", "良い", "出来る", "よう", "そう", "みたい"}
_LIGHT |= {"こと", "もの", "物", "時", "ため", "為", "所", "ところ", "方", "これ", "それ", "あれ", "どれ", "何"}
"""Words that carry grammar rather than a meaning of their own."""
_HELPERS = frozenset(["呉れる", "貰う", "上げる", "下さる", "仕舞う", "置く", "見る", "来る", "行く", "欲しい"])
"""The same, after a て-form."""
_KINDRED = [{"着る", "履く", "被る"}, {"知る", "分かる"}, {"寒い", "冷たい"}, {"呉れる", "貰う", "上げる"}]
"""Words that share one meaning, and differ in what they go with."""
_SOUND_CHANGES = {"いっ", "ちっ", "りっ", "みん", "びん", "にん", "きい", "ぎい"}
"""From the end of a ます-stem, to that before て."""
_COUNTERS = regex.compile("[個本枚冊匹台人頭杯つ]")
_MEANINGFUL = regex.compile(r"[\p{Han}\p{Katakana}--[的達様事]]", regex.V1)
_NOT_JAPANESE = 2


def permits(text: str, edit: Edit) -> bool:
    if sum(not char.encode("shift_jis", "ignore") for char in KANJI.findall(text)) >= _NOT_JAPANESE:
        return False  # Chinese that quotes some kana.
    if edit.kind(text) == "W":
        return True
    change = Change.of(text, edit)
    return keeps_words(change) and plain(change.original) != plain([*change.left, *change.words, *change.right])


def keeps_words(change: Change) -> bool:
    if change.before.sub == "数詞" and _COUNTERS.fullmatch(change.new) and _COUNTERS.fullmatch(change.old):
        return True
    written = [
        word
        for before, word in zip([change.before, *change.words], change.words, strict=False)
        if _weighty(before, word)
    ]
    if not written:
        added = any(_MEANINGFUL.search(word.text) and not word.content for word in change.words)
        return not _drops_a_word(change) and not (added and _MEANINGFUL.search(change.edit.replacement))
    return len(written) == 1 and _same_word(change, written[0])


def _weighty(before: Token, word: Token) -> bool:
    helps = word.normal in _HELPERS and before.text in ("て", "で", "ちゃ")
    return word.content and word.normal not in _LIGHT and not helps


def _drops_a_word(change: Change) -> bool:
    edit, text, removed = change.edit, change.text, change.removed
    if text[: edit.start].endswith(removed) or text.startswith(removed, edit.end):
        return False
    words = change.original
    for before, word, after in zip([EDGE, *words], words, [*words[1:], EDGE], strict=False):
        if word.end <= edit.start or edit.end <= word.start or (word.content and not _weighty(before, word)):
            continue
        if _MEANINGFUL.search(text[max(word.start, edit.start) : min(word.end, edit.end)]):
            return True
        # Broken endings often parse as short words, so those count only where a particle shows them to be nouns.
        whole = word.content and edit.start <= word.start and word.end <= edit.end
        if whole and len(word.text) > (1 if word.nominal and after.sub in ("格助詞", "係助詞") else 2):
            return True
    return False


def _same_word(change: Change, word: Token) -> bool:
    """Whether the writer had this word, in another form or misspelt, or one of its kin."""
    edit = change.edit
    had = next((each for each in change.original if each.start == word.start and each.content), EDGE)
    if partner_in(change, word) or (had.normal != word.normal and _akin(had, word)):
        return True
    old, new = change.old, change.new
    if KANJI.findall(old) != KANJI.findall(new):
        sounds = {blurred(sound) for sound in readings(old) or [reading(old)]}
        homophone = blurred("".join(each.reading for each in change.words)) in sounds
        return _mends_a_non_word(change, word) or (
            homophone and had.normal != word.normal and bool(KANJI.search(old) and KANJI.search(new))
        )
    if word.conjugation and edit.start > word.start:
        other = had.normal != word.normal and not KANJI.search(word.text) and _well_formed(change, had)
        verb = Verb.of(word)
        if verb and (old in (verb.lemma, verb.form("masu")) or change.removed + edit.replacement in _SOUND_CHANGES):
            return True
        if KANJI.search(word.text) or (edit.start >= word.start + len(word.lemma) - 1 and not other):
            return not _drops_a_word(change)
    if had.text == old and had.reading and len(old) > 1:
        if word.conjugation:
            return _near(had, word)
        # The dictionary lists common misspellings under their words. Only a long word's final ー is a matter of style.
        misspelt = new == word.normal and hiragana(old) != hiragana(new) and not (len(old) > 3 and new == old + "ー")
        return (misspelt or had.normal != word.normal) and blurred(old) == blurred(new)
    if word.normal == "来る" and len(old) == len(new):
        return True
    return len(old) > 1 and bool(word.reading) and Levenshtein.distance(blurred(old), blurred(new)) <= 1 + len(new) // 5


def _mends_a_non_word(change: Change, word: Token) -> bool:
    """With one kanji for another: 日木, 呼む. The writer's own string means nothing, so no meaning is lost."""
    old, swapped = change.old, change.removed + change.edit.replacement
    whole = len(old) > 1 and change.new == word.text and bool(word.reading)
    return whole and len(swapped) == 2 and len(KANJI.findall(swapped)) == 2 and not readings(old) and not _joins(change)


def _joins(change: Change) -> bool:
    """Whether the writer's kanji belongs to a longer word of theirs."""
    return any(
        each.start <= change.edit.start < each.end and len(each.text) > 1 and each.reading for each in change.original
    )


def partner_in(change: Change, word: Token) -> Verb | None:
    """The other verb of this one's transitive and intransitive pair, if the writer had that in its place."""
    verb, form = Verb.of(word), form_of(word, change.next_to(word))
    if not verb or not form:
        return None
    others = (other for other in partners(verb.lemma) if change.text.startswith(other.form(form), word.start))
    cut = form in ("te", "ta")
    return next((other for other in others if other.form(form)[: -cut or None] == change.was(word, word)), None)


def _near(had: Token, word: Token) -> bool:
    return had.normal == word.normal or blurred(had.text) == blurred(word.text)


def _akin(had: Token, word: Token) -> bool:
    return any({had.normal, word.normal} <= group for group in _KINDRED)


def _well_formed(change: Change, word: Token) -> bool:
    """Whether it stands in the writer's text as a rightly conjugated verb."""
    after = next((each for each in change.original if each.start == word.end), EDGE)
    verb, form = Verb.of(word), form_of(word, after)
    return bool(verb and form in ("te", "ta", "plain") and change.text.startswith(verb.form(form), word.start))
