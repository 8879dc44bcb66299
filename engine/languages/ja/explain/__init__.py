"""Why a fix to Japanese text was proposed. Each rule checks its context, and where none holds there is no reason."""

from bisect import bisect_left

from engine.languages.explainer import Readings, Reason, Word
from engine.languages.ja.change import Change
from engine.languages.ja.explain.forms import adjective_reason, copula_reason, tense_reason, verb_reason
from engine.languages.ja.explain.particles import particle_reason, pointing_reason
from engine.languages.ja.explain.phrases import phrases
from engine.languages.ja.explain.vocabulary import existence_reason, pair_reason, spelling_reason
from engine.text.edit import Edit
from engine.text.view import View

_CONTEXT = 40

# The first rule that holds is given, so the more telling ones come first.
_RULES = (
    pair_reason,
    existence_reason,
    tense_reason,
    adjective_reason,
    copula_reason,
    verb_reason,
    pointing_reason,
    particle_reason,
    spelling_reason,
)


def reason(text: str, edit: Edit) -> Reason | None:
    change = _change(text, edit)
    if change.text == change.corrected or change.edit.kind(change.text) == "W":
        return None
    return next(filter(None, (rule(change) for rule in _RULES)), None)


def words(text: str, edit: Edit, readings: Readings) -> tuple[tuple[Word, ...], tuple[Word, ...]]:
    return phrases(_change(text, edit))


def _change(text: str, edit: Edit) -> Change:
    first = max(0, edit.start - _CONTEXT)
    view, edit = View.of(text[first : edit.end + _CONTEXT]), edit.shifted(-first)
    start, end = (bisect_left(view.starts, at) for at in (edit.start, edit.end))
    return Change.of(view.text, Edit(start, end, View.of(edit.replacement).text))
