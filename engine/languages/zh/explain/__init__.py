"""Why a fix to Chinese text was proposed. Each rule checks its context, and where none holds there is no reason."""

from collections.abc import Callable, Iterable

import regex

from engine.languages.explainer import Readings, Reason, Word
from engine.languages.zh.explain.change import Change, Side, change_of
from engine.languages.zh.explain.grammar import grammar_reason
from engine.languages.zh.explain.order import order_reason, potential_reason
from engine.languages.zh.explain.spelling import (
    de_reason,
    length_reason,
    non_word_reason,
    reversal_reason,
    script_reason,
    shape_reason,
    sound_reason,
)
from engine.languages.zh.explain.uses import contrast_reason, use_reason
from engine.languages.zh.explain.vocabulary import affix_reason, kindred_reason, repetition_reason, synonym_reason
from engine.languages.zh.readings import describe
from engine.text.edit import Edit

_HAN = regex.compile(r"\p{Han}+")

# The first rule that holds is given, so the more telling ones come first.
_FOR_MOVES = (potential_reason, reversal_reason, order_reason)
_FOR_OTHERS = (
    grammar_reason,
    contrast_reason,
    de_reason,
    sound_reason,
    affix_reason,
    repetition_reason,
    use_reason,
    synonym_reason,
    shape_reason,
    non_word_reason,
    length_reason,
    kindred_reason,
)


def reason(text: str, edit: Edit) -> Reason | None:
    change = change_of(text, edit)
    if change.old.text == change.new.text:
        return script_reason(change)
    if change.is_move:
        return _first(_FOR_MOVES, change)
    return _first(_FOR_OTHERS, change) if _HAN.fullmatch(change.old.text + change.new.text) else None


def words(text: str, edit: Edit, readings: Readings) -> tuple[tuple[Word, ...], tuple[Word, ...]]:
    change = change_of(text, edit)
    before, after = _words(change.old, readings), _words(change.new, readings)
    if before and change.is_misspelling:
        # A misspelt word falls into loose characters, whose own meanings would only mislead.
        before = (Word(change.old.shown, " ".join(word.reading for word in before), ""),)
    return before, after


def _first(rules: Iterable[Callable[[Change], Reason | None]], change: Change) -> Reason | None:
    return next(filter(None, (rule(change) for rule in rules)), None)


def _words(side: Side, readings: Readings) -> tuple[Word, ...]:
    return tuple(
        describe(side.tokens, token, side.show([token]), readings) for token in side.words if _HAN.fullmatch(token.text)
    )
