"""Joining and leaving a group, and what its admins decide."""

from telegram import ChatMember

from bot.chat.screen import Button, Place, Screen, button
from bot.chat.turn import Turn
from bot.store.groups import leave_group, move_group
from bot.store.tables import Group

COOLDOWNS = (1, 10, 60)
_SWITCHES = ("automatic", "full_cards", "paused")


def membership(turn: Turn) -> None:
    """A greeting on joining, and none on a change of rights."""
    change = turn.update.my_chat_member
    assert change is not None
    if not _is_in(change.new_chat_member):
        leave_group(turn.db, turn.chat_id)
    elif not _is_in(change.old_chat_member) and not turn.db.get(Group, turn.chat_id):
        turn.db.add(turn.group)
        turn.send(Screen(turn.offer.say("greeting", bot=turn.bot.username)), Place(turn.chat_id))


def migrate(turn: Turn) -> None:
    message = turn.message
    move_group(turn.db, message.migrate_from_chat_id or turn.chat_id, message.migrate_to_chat_id or turn.chat_id)


def pause(turn: Turn) -> None:
    if _may_change(turn):
        turn.group.paused = True
        turn.tell("paused")


def resume(turn: Turn) -> None:
    if _may_change(turn):
        turn.group.paused = False
        turn.tell("resumed")


def settings(turn: Turn, name: str = "", value: str = "") -> None:
    """Each button names the value that it sets, so a double tap is harmless."""
    if not _may_change(turn):
        return
    group, topic = turn.group, turn.here.thread_id or 0
    if name in _SWITCHES:
        setattr(group, name, value == "on")
    elif name == "cooldown" and value in map(str, COOLDOWNS):
        group.cooldown = int(value)
    elif name == "topic":
        others = tuple(each for each in group.topics or () if each != topic)
        group.topics = {"on": (*others, topic), "off": others}.get(value)
    turn.show(_panel(turn, group, topic), "card")


def _panel(turn: Turn, group: Group, topic: int) -> Screen:
    t = turn.t

    def switch(name: str, on: bool) -> list[Button]:
        return [button(t(f"group.{name}-{'on' if on else 'off'}"), "group", name, "off" if on else "on")]

    later = COOLDOWNS[(COOLDOWNS.index(group.cooldown) + 1) % len(COOLDOWNS)]
    rows, blocks = [switch("automatic", group.automatic)], [t("group")]
    if group.automatic:
        rows.append(switch("full_cards", group.full_cards))
        rows.append([button(t("group.cooldown", minutes=group.cooldown), "group", "cooldown", later)])
        if turn.update.effective_chat and turn.update.effective_chat.is_forum:
            everywhere = [button(t("group.all-topics"), "group", "topic", "all")]
            only_here = [button(t("group.only-topic"), "group", "topic", "on")]
            rows.append(only_here if group.topics is None else switch("topic", topic in group.topics) + everywhere)
        if not turn.look_up(turn.bot.get_me).can_read_all_group_messages and not turn.is_admin(turn.bot.id):
            blocks.append(t("group.cannot-see"))
    return Screen("\n\n".join(blocks), [*rows, switch("paused", group.paused)])


def _may_change(turn: Turn) -> bool:
    allowed = turn.is_admin()
    if allowed:
        turn.db.add(turn.group)
    elif turn.press or not turn.group.paused:
        turn.tell("admins-only")
    return allowed


def _is_in(member: ChatMember) -> bool:
    return member.status not in (ChatMember.LEFT, ChatMember.BANNED) and getattr(member, "is_member", True)
