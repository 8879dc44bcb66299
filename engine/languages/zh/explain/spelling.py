"""Rules for a word that is written with a wrong character."""

from rapidfuzz.distance import Indel

from engine.languages.explainer import Reason
from engine.languages.zh import Chinese
from engine.languages.zh.dictionary import look_up
from engine.languages.zh.explain.change import Change, Side
from engine.languages.zh.likeness import ALIKE, shape_likeness
from engine.languages.zh.readings import syllables_of
from engine.languages.zh.script import script_of
from engine.languages.zh.words import is_function_word, is_known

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
    if len(differing) != 1 or shape_likeness(*differing[0]) < (_PLAINLY_ALIKE if is_known(change.old.text) else ALIKE):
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


def length_reason(change: Change) -> Reason | None:
    """One character too few for the word that is needed, or one too many for any word."""
    old, new = change.old, change.new
    if len(new.words) != 1 or len(new.text) < 2 or not look_up(new.text) or Indel.distance(old.text, new.text) != 1:
        return None
    if len(old.text) < len(new.text):
        return Reason("word-form", "part", change.slots)
    is_phrase = is_known(old.text) or any(is_function_word(token.text) for token in old.words)
    return None if is_phrase else Reason("word-form", "unknown", change.slots)


def script_reason(change: Change) -> Reason | None:
    """The same word, in the script that the rest of the text is in."""
    old, new = change.old, change.new
    script = script_of(new.written[: new.start] + new.written[new.end :])
    fits = script and script_of(old.shown) not in (script, None) and script_of(new.shown) in (script, None)
    return Reason("script", "mixed", change.slots) if fits else None


def _syllables(side: Side) -> list[str]:
    return [s.lower() for word in side.words for s in syllables_of(side.tokens, word, side.show([word]))]
