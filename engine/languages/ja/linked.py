"""Edits that are not independent: two halves of one fix, or two fixes for one error."""

from collections.abc import Mapping

import regex

from engine.languages.ja.change import Change
from engine.languages.ja.meaning import partner_in
from engine.languages.ja.words import tokens
from engine.text.align import align
from engine.text.edit import Edit, apply

_MISPLACED_PAST = {"いでした": ("かったです", "かった"), "かったです": ("でした", "だった")}
"""A past tense made as for the other class of adjective: its polite fix, and the plain one."""
_PAST = regex.compile("|".join(_MISPLACED_PAST))
_VERB_REACH = 6


def reconciled(text: str, chances: Mapping[Edit, float]) -> dict[Edit, float]:
    return _either_particle_or_verb(text, _whole_pasts(text, dict(chances)))


def _whole_pasts(text: str, chances: dict[Edit, float]) -> dict[Edit, float]:
    """おいしいでした takes two edits. Either alone spoils the tense, and the plain fix changes the style."""
    for match in _PAST.finditer(text):
        (start, end), (polite, plain) = match.span(), _MISPLACED_PAST[match[0]]
        halves = [edit.shifted(start) for fix in (polite, plain) for edit in align(match[0], fix)]
        partial = {apply(text, [edit]) for edit in halves}
        if parts := [edit for edit in chances if apply(text, [edit]) in partial]:
            best = max(chances.pop(edit) for edit in parts)
            adjective = any(word.adjective and word.start < start + 1 <= word.end for word in tokens(text))
            if adjective == polite.startswith("かっ"):
                chances[Edit(start, end, polite)] = best
    return chances


def _either_particle_or_verb(text: str, chances: dict[Edit, float]) -> dict[Edit, float]:
    """会議を始まる is mended by が or by 始める. Both together are wrong again, so the likelier excludes the other."""
    particles = [edit for edit in chances if {text[edit.start : edit.end], edit.replacement} == {"が", "を"}]
    for particle in particles:
        for edit in [each for each in chances if 0 < each.start - particle.end <= _VERB_REACH]:
            change = Change.of(text, edit)
            if partner_in(change, change.head):
                weaker = min(particle, edit, key=chances.__getitem__)
                chances[weaker] *= 1 - max(chances[particle], chances[edit])
    return chances
