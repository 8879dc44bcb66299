"""Reads a text into a card: as something to check, or as a request for the words in brackets."""

from contextlib import suppress
from typing import Any

import regex

from bot.blanks import CJK, MAX_BLANKS, are_alone, inside, is_request, suggest_for
from bot.chat.offer import Offer
from bot.chat.turn import Turn
from bot.chat.writing import Writing
from bot.spans import overlap
from bot.store.tables import Card
from engine import Candidate, Check, Edit, InputError, Mark, Segment
from engine.languages import LANGUAGES
from engine.text.blanks import find_blanks
from engine.text.edit import apply
from engine.text.segments import Span

_PINYIN = regex.compile(r"[āǎēěīǐōǒūǔǖǘǚǜ]|\b[a-z]{1,5}[aeiounr]g?[1-4]", regex.IGNORECASE)


def new_card(turn: Turn, writing: Writing, *, own: bool, message_id: int | None = None, **values: Any) -> Card:
    """A card of the sender's, not yet read and not yet stored."""
    return Card(
        **{"strictness": turn.learner.strictness or turn.settings.strictness} | values,
        written=writing.text,
        protected=writing.protected,
        learner=turn.learner if turn.user else None,
        own=own and turn.user is not None,
        chat_id=turn.chat_id,
        thread_id=turn.here.thread_id,
        message_id=message_id,
    )


def read(turn: Turn, card: Card, *, blanks: bool = True, harder: bool = False, detect: bool = False) -> None:
    """Run the engine on what was written. ``detect`` sets aside the language that the learner chose."""
    text = card.written
    brackets = [blank for blank in find_blanks(text) if not any(overlap(blank, span) for span in card.protected)]
    options: dict[str, Any] = {"language": None if detect else turn.offer.chosen, "script": turn.learner.script}
    options["protected"] = (*card.protected, *brackets)
    if harder:
        card.mode, card.check = "guess", turn.corrector.guess(text, **options)
    else:
        card.mode, card.check = "check", turn.corrector.check(text, strictness=card.strictness, **options)
    card.model, card.answers, card.hint = turn.corrector.version, (), None
    wanted = [blank for blank in brackets if is_request(text, blank)] if blanks and not harder else []
    alone = are_alone(text, brackets)
    if alone or not card.check.checked:
        card.mode, card.hint = "hint", "lone-blank" if alone else _hint(turn.offer, card.check)
        card.written, card.check = "", Check("", card.check.language, (), checked=False)
    elif len(wanted) > MAX_BLANKS:
        card.hint = "many-blanks"
    elif wanted:
        with suppress(InputError):  # The blank is in a sentence of another language, so the check stands.
            card.mode, card.check = "blank", _suggestions(turn, card.check, wanted)


def _suggestions(turn: Turn, check: Check, wanted: list[Span]) -> Check:
    """A check of the text without its words' brackets, whose segments with candidates are the blanks.

    The errors that were found outside them follow as segments without candidates.
    """
    text = check.text
    opened = [Edit(*blank, inside(text, blank)) for blank in wanted if inside(text, blank)]

    def position(at: int) -> int:
        return len(apply(text, (edit for edit in opened if edit.end <= at), 0, at))

    segments = []
    for blank in wanted:
        found = suggest_for(turn.corrector, text, blank, check.language_at(blank[0]), turn.learner.script)
        word, (start, end) = inside(text, blank) or text[slice(*blank)], map(position, blank)
        candidates = tuple(
            Candidate(each.text, each.score, (Edit(start, end, each.text),) if each.text != word else (), "likely")
            for each in found.suggestions
        )
        segments.append(Segment(start, end, 1.0, candidates=candidates))
    for segment in check.flagged:
        marks = tuple(Mark(position(mark.start), position(mark.end), mark.type) for mark in segment.errors)
        segments.append(Segment(position(segment.start), position(segment.end), segment.score, marks))
    turns = tuple((position(start), code) for start, code in check.turns)
    return Check(apply(text, opened), check.language, tuple(segments), turns=turns)


def _hint(offer: Offer, check: Check) -> str:
    if not check.text:
        return "no-text"
    if check.language in LANGUAGES and LANGUAGES[check.language] not in offer.languages:
        return "other-language"
    if len(offer.languages) > 1 and CJK.search(check.text):
        return "which-language"
    has_pinyin = any("pinyin" in each.readings for each in offer.languages)
    return "pinyin" if has_pinyin and _PINYIN.search(check.text) else "unreadable"
