"""Rules that rest on what the dictionary says of the words."""

from functools import lru_cache

import regex

from engine.languages.explainer import Reason
from engine.languages.zh.dictionary import look_up
from engine.languages.zh.explain.change import Change
from engine.languages.zh.explain.grammar import DIRECTION, RESULT
from engine.languages.zh.words import classes_of, is_function_word

_SENSES = 8
_TRIMMINGS = regex.compile(r"\(.*?\)|^(?:to be|to|an?|the) |\b(?:sb|sth)\b")
_EMPTY_STEMS = {"with", "from", "that", "into", "onese", "make", "take", "have", "somet", "someo"}


def affix_reason(change: Change) -> Reason | None:
    """An ending that makes one dictionary word with its stem: 看到, 家里, 我们, 看看."""
    old, new = change.old.text, change.new.text
    stem, whole = sorted((old, new), key=len)
    if not stem or not whole.startswith(stem) or len(change.setting.words) > 2:
        return None
    ending, classes, added = whole[len(stem) :], classes_of(stem), stem == old
    slots = change.slots | {"verb": (change.old if added else change.new).shown}
    is_verb = "V" in classes and "A" not in classes and ("V" in classes_of(whole) or not look_up(whole))
    if is_verb and ending in (stem, f"一{stem}"):
        return Reason("word-form", "doubled" if added else "undoubled", change.slots)
    if ending == "们" and added:
        return Reason("plural", "people", change.slots)
    if is_verb and not is_function_word(stem):
        rule = (
            "result" if regex.fullmatch(RESULT, ending) else "direction" if regex.fullmatch(DIRECTION, ending) else None
        )
        if rule:
            return Reason("complement", rule if added else "extra", slots)
    if added and ending in ("上", "里", "中") and "N" in classes and "S" in classes_of(whole):
        return Reason("localiser", "added", change.slots, {"newUse": "use-place-word"})
    return None


def synonym_reason(change: Change) -> Reason | None:
    old, new = change.old, change.new
    if not old.text or len(new.words) != 1:
        return None
    shared = _shared_sense(old.text, new.text)
    if len(old.text) == 1 and len(new.text) == 2 and old.text in new.text and _overlap(old.text, new.text):
        return Reason("word-form", "full", change.slots)
    if len(new.text) == 1 and len(old.text) == 2 and new.text in old.text and shared:
        return Reason("word-form", "short", change.slots)
    if shared:
        return Reason("near-synonym", "sense", change.slots | {"sense": shared})
    content = len(old.words) == 1 and not is_function_word(old.text) and not is_function_word(new.text)
    if content and set(old.text) & set(new.text) and _overlap(old.text, new.text):
        return Reason("near-synonym", "character", change.slots)
    return None


def kindred_reason(change: Change) -> Reason | None:
    """Two words of one class that have a character in common, which is how learners come to swap them."""
    old, new = change.old, change.new
    if not (len(old.words) == len(new.words) == 1 and len(old.text) == len(new.text) == 2 and look_up(old.text)):
        return None
    shared = [shown for char, shown in zip(new.text, new.shown, strict=True) if char in old.text]
    if shared and set(old.words[0].classes) & set(new.words[0].classes) & set("VAND"):
        return Reason("confusable", "character", change.slots | {"shared": shared[0]})
    return None


def repetition_reason(change: Change) -> Reason | None:
    """A removed word that stands close by already, or whose neighbour says the same."""
    old = change.old
    if change.new.text or not old.words:
        return None
    word, neighbours = old.text, (*old.left[-1:], *old.right[:1])
    if any(token.text == word for token in neighbours):
        return Reason("repetition", "twice", change.slots)
    for token in neighbours:
        if _shared_sense(word, token.text) and set(classes_of(word)) & set(token.classes):
            return Reason("repetition", "sense", change.slots | {"other": old.show([token])})
    sentence = regex.split("[。！？\n]", "".join(token.text for token in old.left))[-1]
    named = all(set(token.classes) & set("RN") for token in old.words)
    if named and (len(word) > 1 or "R" in classes_of(word)):
        earlier = [token for token in old.left if token.start >= old.start - len(sentence)]
        if any(token.text == word for token in earlier):
            return Reason("repetition", "known", change.slots)
    return None


@lru_cache(maxsize=1 << 12)
def _meanings(word: str) -> dict[str, str]:
    """The first senses of the word's main entry, by their gist."""
    senses = [part for entry in look_up(word)[:1] for sense in entry.senses for part in sense.split("; ")]
    gists = {" ".join(_TRIMMINGS.sub("", sense).split()): sense for sense in senses[:_SENSES]}
    return {gist: sense for gist, sense in gists.items() if gist}


def _shared_sense(first: str, second: str) -> str | None:
    return next((gist for gist in _meanings(second) if gist in _meanings(first)), None)


def _overlap(first: str, second: str) -> bool:
    """Whether the senses have an English stem in common."""
    stems = [
        {stem[:5] for gist in _meanings(word) for stem in regex.findall("[a-z]{4,}", gist)} for word in (first, second)
    ]
    return bool(_shared_sense(first, second) or stems[0] & stems[1] - _EMPTY_STEMS)
