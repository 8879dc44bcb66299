"""Rules for the wrong one of two verbs, and for spelling."""

from engine.languages.explainer import Reason
from engine.languages.ja.change import Change
from engine.languages.ja.kana import KANJI, KATAKANA, blurred, unvoiced
from engine.languages.ja.meaning import partner_in
from engine.languages.ja.verbs import PAIRS
from engine.languages.ja.words import reading, readings

_TRANSITIVE = {spelling for _, each in PAIRS for spelling in (each.verb.lemma, each.reading)}


def pair_reason(change: Change) -> Reason | None:
    word = change.head
    other = partner_in(change, word)
    if other is None:
        return None
    rule = "transitive" if word.lemma in _TRANSITIVE else "intransitive"
    return Reason("transitivity", rule, {"old": other.lemma, "new": word.lemma})


def existence_reason(change: Change) -> Reason | None:
    if not change.words or change.before.text in ("て", "で"):
        return None
    verbs = (change.words[0].normal, change.old)
    if verbs in (("居る", "あり"), ("居る", "ある"), ("居る", "あっ")):
        return Reason("existence", "iru")
    return Reason("existence", "aru") if verbs in (("有る", "い"), ("有る", "いる")) else None


def spelling_reason(change: Change) -> Reason | None:
    old, new = change.old, change.new
    slots = {"old": old, "new": new}
    if not old or not any(word.content for word in change.words):
        return None
    if KANJI.findall(old) != KANJI.findall(new):
        sound = "".join(word.reading for word in change.words)
        alike = KANJI.search(old) and KANJI.search(new) and sound in (readings(old) or [reading(old)])
        return Reason("kanji-choice", "same", slots | {"sound": sound}) if alike else None
    kind = "katakana" if KATAKANA.fullmatch(new) else "kana-spelling"
    if unvoiced(old) == unvoiced(new):
        return Reason(kind, "voicing", slots)
    if old.replace("っ", "").replace("ッ", "") == new.replace("っ", "").replace("ッ", ""):
        return Reason(kind, "doubled", slots)
    if blurred(old) == blurred(new) and len(old) != len(new):
        return Reason(kind, "long", slots)
    return Reason(kind, "loan", slots) if kind == "katakana" and KATAKANA.fullmatch(old) else None
