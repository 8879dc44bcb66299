"""Rules for a word that is written with a wrong character."""

from engine.languages.explainer import Reason
from engine.languages.zh import Chinese
from engine.languages.zh.dictionary import look_up
from engine.languages.zh.explain.change import Change, Side
from engine.languages.zh.likeness import ALIKE, shape_likeness
from engine.languages.zh.readings import syllables_of
from engine.languages.zh.words import is_known

_PLAINLY_ALIKE = 0.7
"""Two real words that look only a little alike were more likely confused for their meanings."""
_DE = str.maketrans("得地", "的的")


def sound_reason(change: Change) -> Reason | None:
    """Goes by the readings in this sentence, which the learner is shown, and not by rare ones."""
    if len(change.old.text) != len(change.new.text):
        return None
    old, new = _syllables(change.old), _syllables(change.new)
    if old == new:
        return Reason("sound-alike", "same", change.slots)
    blurred = [[Chinese().blur(syllable.rstrip("12345")) for syllable in side] for side in (old, new)]
    return Reason("sound-alike", "near", change.slots) if blurred[0] == blurred[1] else None


def shape_reason(change: Change) -> Reason | None:
    """Compares the characters as the writer's script draws them."""
    if len(change.old.text) != len(change.new.text):
        return None
    differing = [pair for pair in zip(change.old.shown, change.new.shown, strict=True) if pair[0] != pair[1]]
    if len(differing) != 1 or shape_likeness(*differing[0]) < (ALIKE if change.is_misspelling else _PLAINLY_ALIKE):
        return None
    return Reason("look-alike", "shape", change.slots | {"wrong": differing[0][0], "right": differing[0][1]})


def de_reason(change: Change) -> Reason | None:
    """The wrong one of 的, 得 and 地 inside a word, such as 觉得."""
    old, new = change.old.text, change.new.text
    if len(new) > 1 and len(change.new.words) == 1 and old.translate(_DE) == new.translate(_DE):
        return Reason("de", "in-word", change.slots)
    return None


def reversal_reason(change: Change) -> Reason | None:
    if len(change.new.words) != 1 or not look_up(change.new.text):
        return None
    return Reason("word-form", "mirror" if look_up(change.old.text) else "reversed", change.slots)


def non_word_reason(change: Change) -> Reason | None:
    """Loose characters that are part of the right word, and that no word list has together."""
    old, new = change.old.text, change.new.text
    if change.is_misspelling and set(old) & set(new) and not is_known(old) and look_up(new):
        return Reason("word-form", "unknown", change.slots)
    return None


def _syllables(side: Side) -> list[str]:
    return [s.lower() for word in side.words for s in syllables_of(side.tokens, word, side.show([word]))]
