"""Which handler an update is for. One that has no route is never stored."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from bot.chat.handlers import (
    answers,
    asking,
    automatic,
    basics,
    checks,
    export,
    groups,
    inline,
    peers,
    practice,
    preferences,
    privacy,
    progress,
    review,
)
from bot.chat.turn import Handler, Turn
from bot.chat.writing import Writing


@dataclass(frozen=True, slots=True)
class Route:
    """A ``slow`` handler runs the engine, or draws."""

    handler: Handler
    slow: bool = False
    reads_reply: bool = True


_PRIVATE = {
    "start": Route(basics.start),
    "help": Route(basics.explain_use),
    "check": Route(checks.check_command, slow=True),
    "fix": Route(peers.fix, slow=True),
    "settings": Route(preferences.show),
    "practice": Route(practice.ask, slow=True),
    "stats": Route(progress.stats, slow=True),
    "history": Route(progress.history),
    "export": Route(export.export, slow=True),
    "privacy": Route(privacy.show),
    "forget": Route(privacy.confirm),
}
_MAINTAINERS = {"review": Route(review.step), "console": Route(review.console)}
_GROUP = {name: _PRIVATE[name] for name in ("help", "check", "fix")} | {
    "start": _PRIVATE["help"],
    "settings": Route(groups.settings),
    "correctme": Route(automatic.correct_me),
    "pause": Route(groups.pause),
    "resume": Route(groups.resume),
}
_HEARD_IN_PAUSE = ("settings", "pause", "resume", "correctme")

# A pattern for a button's data, the handler that takes its groups, and whether that is slow.
_Presses = dict[str, tuple[Callable[..., None], bool]]
_CARD, _NUMBER = r"card:(\w{16}):(\d{1,9})", r"(\d{1,15})"
_CARD_PRESSES: _Presses = {
    rf"{_CARD}:([1-5]|mine|skip|all|undo|write|why|back|copy|accept)": (answers.press, False),
    rf"{_CARD}:(harder|check)": (checks.look_again, True),
    rf"{_CARD}:ask(|-team|-group)": (asking.ask, False),
    rf"{_CARD}:agree": (peers.agree, False),
}
_PRIVATE_PRESSES: _Presses = _CARD_PRESSES | {
    rf"{_CARD}:retract": (peers.retract, False),
    r"example": (checks.example, True),
    r"quiz": (practice.ask, True),
    rf"quiz:{_NUMBER}:{_NUMBER}:([0-4])": (practice.answer, False),
    r"history:(\d{1,6})": (progress.history, False),
    r"set(?::(\w+))?(?::([\w-]+))?": (preferences.show, False),
    r"logging:(on|off)": (privacy.show, False),
    r"forget:(yes|no)": (privacy.forget, False),
}
_MAINTAINERS_PRESSES: _Presses = _PRIVATE_PRESSES | {
    r"review:(\d{1,4})": (review.step, False),
    r"review:(\d{1,4}):(ok|no|edit|open):([0-9a-f]{1,12}(?:\.[0-9a-f]{1,12}){0,4})": (review.press, False),
    rf"review:(\d{{1,4}}):undo:{_NUMBER}": (review.undo, False),
}
_GROUP_PRESSES: _Presses = _CARD_PRESSES | {
    rf"{_CARD}:dismiss": (answers.dismiss, False),
    r"group:(\w+):(\w+)": (groups.settings, False),
    r"correctme:([a-z]{2,3})": (automatic.correct_me, False),
}


def route(turn: Turn) -> Route | None:
    update = turn.update
    if turn.press:
        presses = _GROUP_PRESSES if turn.in_group else _MAINTAINERS_PRESSES if turn.is_maintainer else _PRIVATE_PRESSES
        return _press(presses, turn.press.data or "") if turn.press.message else Route(basics.stale)
    if update.inline_query:
        return Route(inline.answer, slow=True)
    if update.my_chat_member:
        return Route(groups.membership) if update.my_chat_member.chat.type in ("group", "supergroup") else None
    if update.edited_message:
        return Route(_edited, slow=True, reads_reply=False) if checks.may_have_card(turn) else None
    return _message(turn) if update.message else None


def _press(presses: _Presses, data: str) -> Route:
    for pattern, (handler, slow) in presses.items():
        if match := re.fullmatch(pattern, data, re.ASCII):
            return Route(lambda turn: handler(turn, *match.groups()), slow)  # noqa: B023
    return Route(basics.stale)


def _message(turn: Turn) -> Route | None:
    message, writing = turn.message, Writing.of(turn.message)
    if message.migrate_to_chat_id or message.migrate_from_chat_id:
        return Route(groups.migrate)
    if message.via_bot and message.via_bot.id == turn.bot.id:
        return None
    if writing.command and not turn.in_group:
        known = _PRIVATE | _MAINTAINERS if turn.is_maintainer else _PRIVATE
        opened = writing.text if writing.command == "start" and writing.text in known else writing.command
        return known.get(opened) or Route(basics.groups_only if opened in _GROUP else basics.explain_use)
    if writing.command:
        return _group_command(writing.command, writing.addressee, turn.bot.username)
    to_me = turn.replied and turn.replied.from_user and turn.replied.from_user.id == turn.bot.id
    if to_me and (not turn.in_group or answers.may_be_typed(turn)):
        return Route(_reply, slow=True)
    if turn.in_group:
        return Route(automatic.check, slow=True, reads_reply=False) if automatic.covers(turn) else None
    silent = not writing.text and (message.media_group_id or not message.effective_attachment)
    return None if silent else Route(checks.check_message, slow=True, reads_reply=False)


def _group_command(command: str, addressee: str | None, me: str) -> Route | None:
    """A bare command that is not for groups may be another bot's."""
    if addressee and addressee.lower() != me.lower():
        return None
    way = _GROUP.get(command)
    if not way and command in _PRIVATE and (addressee or command in ("privacy", "forget")):
        way = Route(basics.private_only)
    if not way or command in _HEARD_IN_PAUSE:
        return way
    # The pause is read in turn, not on arrival: a /resume may be just ahead.
    return Route(lambda turn: None if turn.group.paused else way.handler(turn), way.slow)


def _edited(turn: Turn) -> None:
    checks.edited(turn)
    peers.edited(turn)


def _reply(turn: Turn) -> None:
    post = answers.replied_post(turn)
    if post and post.role == "prompt":
        answers.typed(turn, post)
    elif turn.in_group:
        if automatic.covers(turn):
            automatic.check(turn)
    elif turn.is_maintainer and (prompt := review.replied_prompt(turn)):
        review.typed(turn, *prompt)
    elif peers.replied_card_id(turn):
        peers.fix(turn)
    else:
        checks.check_message(turn)
