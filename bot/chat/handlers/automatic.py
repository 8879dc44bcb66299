"""Automatic checking in a group, for the members who ask for it."""

from bot.chat.cards import showing
from bot.chat.cards.reading import CJK, LANGUAGES, new_card, read
from bot.chat.screen import Screen, button
from bot.chat.turn import Turn
from bot.chat.writing import Writing
from bot.store.tables import Member

GROUP_COOLDOWN = 30
"""Seconds between automatic corrections in one group, whoever they are for."""


def correct_me(turn: Turn, choice: str | None = None) -> None:
    """``/correctme`` shows the choices, which anyone may press for themselves. It may also name one."""
    choice = choice or Writing.of(turn.message).text.strip().lower()
    if turn.user is None:
        turn.tell("anonymous")
    elif not turn.in_group:
        turn.tell("groups-only")
    elif choice == "off":
        if member := _member(turn):
            turn.db.delete(member)
        turn.tell("correctme.off")
    elif choice in LANGUAGES:
        turn.db.add(turn.group)
        member = _member(turn) or Member(group=turn.group, user_id=turn.user.id)
        member.language = choice
        turn.db.add(member)
        key = "correctme.on" if turn.group.automatic else "correctme.waiting"
        turn.tell(key, language=turn.t(f"language.{choice}"))
    else:
        options = [button(turn.t(f"language.{language}"), "correctme", language) for language in LANGUAGES]
        turn.show(
            Screen(turn.t("correctme"), [[*options, button(turn.t("button.stop"), "correctme", "off")]]), "notice"
        )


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
    if not card.check.flagged or card.check.language != member.language:
        return
    member.corrected_at = group.corrected_at = now
    if group.full_cards:
        showing.post(turn, card, turn.here)
    else:
        showing.post_line(turn, card)


def _member(turn: Turn) -> Member | None:
    return turn.db.get(Member, (turn.chat_id, turn.user.id)) if turn.user else None
