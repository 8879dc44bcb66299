"""Wrong, missing and extra particles."""

from engine.languages.ja.mistakes.site import Site, Slips
from engine.languages.ja.words import POINTING, QUESTION_WORDS

_CASES: dict[str, dict[str, float]] = {
    "を": {"が": 1.5, "に": 0.9, "で": 0.4, "の": 0.15, "と": 0.15, "": 0.3, "お": 0.12, "をは": 0.05, "へ": 0.05},
    "が": {"を": 1.9, "に": 0.4, "の": 0.3, "で": 0.3, "と": 0.08, "": 0.25, "か": 0.1, "はが": 0.03},
    "に": {"で": 1.7, "を": 1.0, "が": 0.35, "の": 0.25, "と": 0.3, "は": 0.15, "": 1.0, "へ": 0.15, "から": 0.1},
    "で": {"に": 2.6, "を": 0.6, "が": 0.25, "の": 0.25, "と": 0.25, "へ": 0.15, "": 0.6},
    "の": {"": 1.5, "な": 0.3, "に": 0.25, "が": 0.15, "で": 0.15, "を": 0.1, "は": 0.12, "と": 0.06},
    "と": {"": 1.0, "に": 0.4, "を": 0.4, "で": 0.25, "が": 0.12, "の": 0.1},
    "へ": {"で": 1.5, "を": 0.8, "え": 0.3, "が": 0.2},
    "から": {"で": 0.5, "に": 0.4, "を": 0.3, "からに": 0.1},
    "より": {"から": 0.5, "よりの": 0.2, "に": 0.2},
    "まで": {"までに": 0.6, "までで": 0.3},
    "は": {"": 0.15, "を": 0.3, "に": 0.2, "の": 0.25, "で": 0.2, "わ": 0.12, "がは": 0.03, "には": 0.1},
    "も": {"がも": 0.4, "をも": 0.4, "はも": 0.3, "もは": 0.2, "もを": 0.2, "もが": 0.2},
    "や": {"も": 0.2, "とや": 0.1},
    "しか": {"だけ": 0.5, "しかを": 0.5, "をしか": 0.5},
}
_POINTED = {thing: word for word, thing in POINTING.items()}
_CLAUSE_HEADS = frozenset(["時", "とき", "こと", "の", "ば", "たら", "ところ", "前", "後", "もの"])


def particles(site: Site) -> Slips:
    before, word, after = site[:3]
    text, size = word.text, len(word.text)
    if word.sub == "準体助詞" and text == "の" and after.text in ("が", "は", "を", "も", "に"):
        yield 5, size, ["", "", "", "のこと"]
    elif word.sub == "接続助詞":
        if text in ("から", "けど", "し", "が") and before.final and before.text not in ("だ", "です", "ます"):
            yield 1.2, 0, ["だ"]
    elif text == "と" and before.final:
        yield 2, size, ["", "", "を"]
        if before.text not in ("だ", "です", "ます"):
            yield 2, 0, ["だ"]
    elif text in _CASES and word.sub != "終助詞" and before.pos not in ("補助記号", "助動詞"):
        scale = 0.3 if before.pos == "助詞" else 1
        yield from ((weight * scale, size, [wrong]) for wrong, weight in _CASES[text].items())
        yield from _in_context(site)


def _in_context(site: Site) -> Slips:
    before, word, after = site[:3]
    if word.text == "が" and (before.normal in QUESTION_WORDS or _subordinate(site)):
        yield 2, 1, ["は"]
    elif word.text == "は" and after.normal in QUESTION_WORDS:
        yield 1.5, 1, ["が"]
    elif word.text == "は" and before.text in ("て", "で") and after.normal in ("行く", "成る", "駄目"):
        yield 4, 1, ["も", ""]
    elif word.text == "も" and before.normal in QUESTION_WORDS:
        yield 2, 1, ["か", "が", "を", "でも"]
    elif word.text == "に" and before.text == "まで":
        yield 4, 1, [""]
    elif word.text == "の" and before.pos == "助詞":
        yield 3, 1, [""]


def _subordinate(site: Site) -> bool:
    """Whether a predicate follows that describes a noun, or states a condition."""
    for word, following in zip(site.rest[:4], site.rest[1:], strict=False):
        if word.pos == "補助記号":
            break
        if following.text in _CLAUSE_HEADS and word.conjugation:
            return True
    return False


def nouns(site: Site) -> Slips:
    """Particles where none belongs, and この for これ."""
    before, word, after = site[:3]
    text, size = word.text, len(word.text)
    if text in POINTING:
        yield 1.2, size, [POINTING[text], POINTING[text], POINTING[text] + "の", text + "の"]
    elif text in _POINTED and after.pos == "助詞":
        yield 1, size, [_POINTED[text]]
    elif word.pos == "連体詞":
        yield 3 if text in ("同じ", "おなじ") else 0.8, size, [text + "の", text + ("の" if text[-1] == "な" else "な")]
        if text[:-1] in ("大き", "小さ", "おおき", "ちいさ"):
            yield 2, size, [text[:-1] + "いな", text[:-1]]
    elif after.pos in ("助詞", "助動詞", "接尾辞"):
        return
    elif word.detail == "副詞可能" and before.pos in ("補助記号", "助詞"):
        yield 1.5, size, [text + "に", text + "に", text + "に", text + "で"]
    elif word.pos == "副詞" and after.content:
        yield 0.6, size, [text + "に", text + "に", text + "の", text + "な", text + "で"]
    elif (before.sub == "数詞" or word.detail == "助数詞") and after.verb:
        yield 1.5, size, [text + "を", text + "に", text + "が", text + "の"]
    elif word.nominal and after.nominal and word.sub != "数詞":
        yield 0.3, size, [text + "の"]
    elif word.detail == "サ変可能" and after.lemma == "する" and before.text == "を":
        yield 2, size, [text + "を"]
