"""Reads a text into a card: as something to check, or as a request for the words in brackets."""

from contextlib import suppress
from typing import Any

import regex

from bot.chat.cards.spans import overlap
from bot.chat.turn import Turn
from bot.chat.writing import Writing
from bot.store.tables import Card
from engine import Candidate, Check, Edit, InputError, Segment
from engine.text.blanks import find_blanks
from engine.text.edit import apply
from engine.text.segments import Span

LANGUAGES = ("zh",)
"""The languages that a learner can choose."""
MAX_BLANKS = 3
CJK = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}]")
_PINYIN = regex.compile(r"[āǎēěīǐōǒūǔǖǘǚǜ]|\b[a-z]{1,5}[aeiounr]g?[1-4]", regex.IGNORECASE)
_WORDLESS = regex.compile(r"[^\p{L}\p{N}]?")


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
    options: dict[str, Any] = {"language": None if detect else turn.learner.language, "script": turn.learner.script}
    options["protected"] = (*card.protected, *brackets)
    if harder:
        card.mode, card.check = "guess", turn.corrector.guess(text, **options)
    else:
        card.mode, card.check = "check", turn.corrector.check(text, strictness=card.strictness, **options)
    card.model, card.answers, card.hint = turn.corrector.version, (), None
    wanted = [blank for blank in brackets if _is_request(text, blank)] if blanks and not harder else []
    alone = brackets and not CJK.search(apply(text, (Edit(*blank, "") for blank in brackets)))
    if alone or not card.check.checked:
        card.mode, card.hint = "hint", "lone-blank" if alone else _hint(card.check)
        card.written, card.check = "", Check("", card.check.language, (), checked=False)
    elif len(wanted) > MAX_BLANKS:
        card.hint = "many-blanks"
    elif wanted:
        with suppress(InputError):  # The blank is in a sentence of another language, so the check stands.
            card.mode, card.check = "blank", _suggestions(turn, text, card.check.language, wanted)


def _is_request(text: str, blank: Span) -> bool:
    """Not so a 【title】 that opens a line, nor an [emoticon] that stands apart from any words."""
    start, end = blank
    before, after = text[:start].rstrip(" ")[-1:], text[end:].lstrip(" ")[:1]
    if not _inside(text, blank):
        return True
    title = text[start] == "【" and before in ("", "\n")
    return not title and not (_WORDLESS.fullmatch(before) and _WORDLESS.fullmatch(after))


def _inside(text: str, blank: Span) -> str:
    return text[blank[0] + 1 : blank[1] - 1].strip()


def _suggestions(turn: Turn, text: str, language: str, wanted: list[Span]) -> Check:
    """A check of the text without its words' brackets, whose flagged segments are the blanks."""
    bare = {blank: Edit(*blank, _inside(text, blank)) for blank in find_blanks(text)}
    opened = [bare[blank] for blank in wanted if bare[blank].replacement]
    segments = []
    for blank in wanted:
        alone = apply(text, (edit for other, edit in bare.items() if other != blank))
        found = turn.corrector.suggest(alone, language=language, script=turn.learner.script)
        word = bare[blank].replacement or text[slice(*blank)]
        start = len(apply(text, (edit for edit in opened if edit.end <= blank[0]), 0, blank[0]))
        end = start + len(word)
        candidates = tuple(
            Candidate(each.text, each.score, (Edit(start, end, each.text),) if each.text != word else (), "likely")
            for each in found.suggestions
        )
        segments.append(Segment(start, end, 1.0, candidates=candidates))
    return Check(apply(text, opened), language, tuple(segments))


def _hint(check: Check) -> str:
    if not check.text:
        return "no-text"
    if check.language == "ja":
        return "japanese"
    return "pinyin" if _PINYIN.search(check.text) else "not-chinese"
