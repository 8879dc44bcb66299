"""Automatic checking in a group, for the members who ask for it."""

from dataclasses import replace

from sqlalchemy import delete

from bot.blanks import CJK
from bot.chat.cards import showing
from bot.chat.cards.reading import new_card, read
from bot.chat.screen import Screen, button
from bot.chat.turn import Turn
from bot.chat.writing import Writing
from bot.store.tables import Member
from engine import Check, Segment

GROUP_COOLDOWN = 30
"""Seconds between automatic corrections in one group, whoever they are for."""


def correct_me(turn: Turn, choice: str | None = None) -> None:
    """``/correctme`` shows the choices, which anyone may press for themselves. It may also name one.

    In a pause it takes effect without a word, so that consent can always be taken back.
    """
    choice = choice or Writing.of(turn.message).text.strip().lower()
    user, heard = turn.user, turn.press or not turn.group.paused
    if user is None:
        key = "anonymous"
    elif choice in turn.settings.languages:
        member = _member(turn) or Member(group=turn.group, user_id=user.id)
        member.language = choice
        turn.db.add(member)
        key = "correctme.on" if turn.group.automatic else "correctme.waiting"
    elif choice == "off":
        turn.db.execute(delete(Member).filter_by(group_id=turn.chat_id, user_id=user.id))
        key = "correctme.off"
    else:
        if heard:
            row = [button(turn.offer.name(code), "correctme", code) for code in turn.settings.languages]
            turn.show(
                Screen(turn.t("correctme"), [[*row, button(turn.t("button.stop"), "correctme", "off")]]), "notice"
            )
        return
    if heard:
        turn.tell(key, language=turn.offer.name(choice) if choice in turn.settings.languages else "")


def covers(turn: Turn) -> bool:
    """Whether the group's settings and the writer's consent take in this message."""
    group, message = turn.group, turn.message
    if not group.automatic or group.paused or message.forward_origin or not CJK.search(Writing.of(message).text):
        return False
    return (group.topics is None or (turn.here.thread_id or 0) in group.topics) and _member(turn) is not None


def check(turn: Turn) -> None:
    group, member, now = turn.group, _member(turn), turn.message.date.timestamp()
    if not member or now < max(member.corrected_at + 60 * group.cooldown, group.corrected_at + GROUP_COOLDOWN):
        return
    writing = Writing.of(turn.message)
    card = new_card(turn, writing, own=True, message_id=turn.message.id, strictness="quiet", unasked=True)
    read(turn, card, blanks=False, detect=True)
    card.check = _only(card.check, member.language)
    if not card.check.flagged:
        return
    member.corrected_at = group.corrected_at = now
    if group.full_cards:
        showing.post(turn, card, turn.here)
    else:
        showing.post_line(turn, card)


def _only(check: Check, language: str) -> Check:
    """A member asked for one language, and is likely a native of the other."""
    kept = (s if check.language_at(s.start) == language else Segment(s.start, s.end, 0) for s in check.segments)
    return replace(check, segments=tuple(kept))


def _member(turn: Turn) -> Member | None:
    return turn.db.get(Member, (turn.chat_id, turn.user.id)) if turn.user else None
