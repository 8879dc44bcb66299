"""Verbs in the wrong form, or of the wrong kind."""

import regex

from engine.languages.ja.kana import KANJI
from engine.languages.ja.mistakes.site import Site, Slips
from engine.languages.ja.verbs import PARTNERS, Form, Verb, form_of
from engine.languages.ja.words import FUTURE, PAST

_AFTER_STEM = frozenset(["たい", "ながら", "過ぎる", "易い", "難い", "方", "なさる", "そう", "に", "始める", "たがる"])
_AFTER_PAST = frozenset(["方", "ほう", "こと", "後", "あと", "ばかり", "まま"])
_AFTER_PLAIN = frozenset(["前", "まえ", "つもり", "ため", "予定", "よう", "な", "べき"])
_EXISTING = {"居る": [Verb("ある", "godan")], "有る": [Verb("いる", "ichidan")]}
_GIVING = {
    "呉れる": [Verb("あげる", "ichidan"), Verb("もらう", "godan")],
    "貰う": [Verb("くれる", "ichidan"), Verb("あげる", "ichidan")],
    "上げる": [Verb("くれる", "ichidan")],
}


def verbs(site: Site) -> Slips:
    word = site.word
    verb, form = Verb.of(word), form_of(word, site.after)
    if verb is None or form is None:
        return
    right = word.text + site.after.text[:1] * (form in ("te", "ta"))
    size = len(right)
    if form in ("te", "ta"):
        yield from _te_form(site, verb, right)
    elif form == "plain":
        yield from _plain(site, verb)
    else:
        yield from _stem(site, verb, form)
    if right != verb.form(form):
        return
    if (partner := PARTNERS.get(word.normal)) and site.before.text in ("が", "を", "は", "も"):
        other = partner.verb if KANJI.search(word.text) else partner.verb._replace(lemma=partner.reading)
        yield 6 if site.before.text in "がを" else 2, size, [other.form(form)]
    elif word.normal in _EXISTING and not (form == "nai" or site.before.text in ("で", "く", "じゃ")):
        yield 0.5 if site.before.text == "て" else 4, size, [each.form(form) for each in _EXISTING[word.normal]]
    elif word.normal in _GIVING and site.before.text in ("て", "で", "を"):
        yield 2, size, [each.form(form) for each in _GIVING[word.normal]]


def _te_form(site: Site, verb: Verb, right: str) -> Slips:
    """And the た-form, which is built alike."""
    size, plain, stem, root = len(right), verb.lemma, verb.form("masu"), verb.lemma[:-1]
    bare, voiced = "てで" if right[-1] in "てで" else "ただ"
    if verb.group == "godan":
        built = [stem + bare] * 3 + [root + bare] * 2 + [root + "っ" + bare] * 2 + [plain + bare, stem + "っ" + bare]
        yield 3.5, size, [*built, root + "い" + bare, root + "ん" + voiced, right[:-1] + bare, right[:-1] + voiced]
    else:
        yield 1.3, size, [stem + "っ" + bare] * 3 + [plain + bare, root + bare, stem + voiced, stem + "い" + bare]
    then = site.then
    if bare == "て":
        if then.verb or then.text in ("も", "は", "から", "ほしい", "欲しい"):
            yield 2, size, [plain, plain, stem, stem, verb.form("ta"), stem + "ます", plain + "で"]
        else:
            yield 1.5, size, [plain, plain + "と", verb.form("ta"), plain + "で", right + "と", stem + "ますて"]
        if then.normal == "居る" and len(site.rest) > 2 and site.rest[2].text == "ます":
            yield 0.6, size + 3, [right + "です", right + "いです", right + "します"]
    elif len(site.after.text) > 1:
        yield 2, size + 1, [plain + site.after.text[1], plain, right, verb.form("te") + site.after.text[1]]
    elif then.text in _AFTER_PAST:
        yield 3, size, [plain, verb.form("te"), stem + "ました"]
    elif then.nominal:
        yield 1, size, [verb.form("te"), stem + "ました"]
    elif then.pos == "補助記号":
        yield 0.6, size, [right + "です", right + "だ", plain + "でした", plain + "だった", right + "でした"]
        if PAST.search(site.lead):
            yield 4, size, [plain]


def _plain(site: Site, verb: Verb) -> Slips:
    after, plain, stem = site.after, verb.lemma, verb.form("masu")
    if after.pos == "補助記号":
        yield 0.8, len(plain), [plain + "です", plain + "です", plain + "だ"]
        return
    yield 1.6, len(plain), [stem, stem, verb.form("te"), *[stem + "ます"] * 2 * (after.sub != "接続助詞")]
    if after.text in _AFTER_PLAIN:
        yield 2, len(plain), [verb.form("ta"), stem + "ます"]


def _stem(site: Site, verb: Verb, form: Form) -> Slips:
    word, after = site.word, site.after
    size, plain, root, stem = len(word.text), verb.lemma, verb.lemma[:-1], verb.form("masu")
    regrouped = root if verb.group == "godan" else root + ("ら" if form == "nai" else "り")
    if form == "masu" and after.lemma == "ます":
        yield 1.1, size, [plain, plain, plain, regrouped, regrouped, verb.form("nai"), stem + "し", stem + "い"]
        if after.text == "ます":
            yield 0.7, size + 2, [plain + "です", plain + "です", stem + "です", stem + "す"]
        elif site.then.text == "た":
            yield (
                0.9,
                size + 3,
                [plain + "でした", verb.form("ta") + "です", stem + "でした", verb.form("ta") + "ました"],
            )
        elif site.then.text == "ん":
            yield 1.2, size + 3, [plain + "じゃない", stem + "くない", plain + "じゃありません", stem + "ますない"]
    elif form == "masu" and after.normal in _AFTER_STEM:
        yield 5, size, [plain, plain, plain, stem + "ます", verb.form("te"), regrouped]
    elif form == "nai":
        yield 3, size, [stem, stem, plain, plain, regrouped, root + "あ" * (plain[-1] == "う"), plain + "じゃ"]
        if after.verb:
            yield 2, size, [word.text + ("ら" if after.text[0] == "れ" else "さ"), stem + "ら"]
    elif form == "ba":
        yield 4, size, [plain, stem, plain + "れ", stem + "れ", word.text + "れ"]
    elif form == "volitional":
        yield 4, size, [stem + "よう", plain + "よう", root + "ろう", stem + "ましょう", word.text[:-1], plain + "う"]


def auxiliaries(site: Site) -> Slips:
    """ます, た and ない, and what follows them."""
    before, word, after, then = site[:4]
    text, size = word.text, len(word.text)
    if word.final and text not in ("な", "です", "ます", "だ") and after.nominal and word.pos != "形容詞":
        yield 2.2, size, [text + "の"] * 4 + [text + "な"]
    if word.lemma == "ます":
        if text == "まし" and after.text == "た":
            yield 0.5, 3, ["した", "また", "ましだ", "まし", "ますた", "ましった", "ましたです", "ますでした"]
            if PAST.search(site.lead):
                yield 5, 3, ["ます"]
        elif text == "ます":
            yield 0.15, 2, ["ますです", "ま", "まず", "まし"]
            if FUTURE.search(site.lead):
                yield 3, 2, ["ました"]
        elif text == "ませ" and then.text == "でし":
            yield 5, 6, ["ませんだった", "ないでした", "ませんした", "ませんかった", "ませでした", "なかったでした"]
        elif text == "ませ" and after.text == "ん":
            yield 0.6, 3, ["ませんです", "ませ", "ましん"]
            if regex.search("しか|あまり|全然|ぜんぜん|[何誰]も|なにも|だれも", site.lead):
                yield 4, 3, ["ます"]
        elif text == "ましょう":
            yield 2, size, ["ましょ", "ましよう", "ましゅう", "ますよう"]
    elif text == "ない" and after.text == "で" and before.verb:
        yield 6, 3, ["なくて", "なくて", "ない", "ないて", "なくで", "ませんで"]
    elif text == "なけれ":
        yield 3, size, ["ないけれ", "なくれ", "なけら", "なかれ", "なけ"]
