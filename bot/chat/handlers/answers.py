"""The author works through a card, by its buttons or by typing."""

from html import escape

from sqlalchemy import select
from telegram.constants import MessageLimit

from bot.blanks import CJK
from bot.chat.cards import logbook, showing
from bot.chat.cards.placing import fill, place
from bot.chat.cards.state import corrected, open_segments, span, standing, starred
from bot.chat.markup import clip, head
from bot.chat.screen import Place, Screen, removal
from bot.chat.turn import Turn
from bot.chat.writing import Writing
from bot.store.answers import Answer
from bot.store.tables import Card, Outgoing, Post
from engine import Segment


def press(turn: Turn, card_id: str, revision: str, action: str) -> None:
    card = showing.pressed(turn, card_id, revision)
    if card is None:
        return
    segment = next(iter(open_segments(card)), None)
    if action in ("why", "back"):
        showing.refresh(turn, card, why=action == "why")
    elif action in ("copy", "write") and turn.group.paused:
        turn.tell("paused")
    elif action == "copy":
        _send_whole(turn, corrected(card))
    elif action == "write" and segment:
        _prompt(turn, card, segment, f"prompt.{'word' if card.mode == 'blank' else 'clause'}")
    elif action == "undo" and card.answers and card.answers[-1][0].by != "maintainer":
        logbook.undo(turn.db, card)
        showing.refresh(turn, card)
    elif act := _act(card, segment, action):
        logbook.answer(turn.db, card, act)
        showing.refresh(turn, card)
    else:
        turn.tell("stale")


def dismiss(turn: Turn, card_id: str, _revision: str) -> None:
    """The author, the helper or an admin takes it out of the group. What was answered stays logged."""
    card = showing.find(turn, card_id)
    if card is None:
        return
    if turn.learner.id not in (card.user_id, card.helper_id) and not turn.is_admin():
        turn.tell("not-yours")
        return
    here = [each for each in card.posts if each.chat_id == turn.chat_id]
    for shown in here:
        showing.take_down(turn, shown)
    if all(each.message_id != turn.pressed_id for each in here):  # A copy that was sent twice is not on record.
        turn.queue(removal(turn.chat_id, turn.pressed_id))
    if card.chat_id == turn.chat_id and len(here) == len(card.posts):
        turn.db.flush()
        turn.db.delete(card)


def replied_post(turn: Turn) -> Post | None:
    return turn.db.get(Post, (turn.chat_id, turn.replied.id)) if turn.replied else None


def may_be_typed(turn: Turn) -> bool:
    """Whether a reply to the bot answers a prompt, which may not be on record yet."""
    if post := replied_post(turn):
        return post.role == "prompt"
    unsent = select(Outgoing.id).filter_by(chat_id=turn.chat_id, role="prompt")
    return turn.db.scalar(unsent) is not None or replied_post(turn) is not None  # It may have gone out meanwhile.


def typed(turn: Turn, prompt: Post) -> None:
    """A reply to Write my own. In a pause it takes effect, but nothing is said."""
    card, text, heard = prompt.card, Writing.of(turn.message).text.strip(), not turn.group.paused
    late = card is None or card.revision != prompt.revision
    if card is None or late or not showing.is_author(turn, card):
        if heard:
            turn.tell("prompt.late" if late else "not-yours")
        return
    segment = open_segments(card)[0]
    if act := _typed_act(card, segment, text) if CJK.search(text) else ():
        logbook.answer(turn.db, card, act)
        showing.refresh(turn, card)
        turn.mark()
    elif heard:
        _prompt(turn, card, segment, "prompt.again")


def _act(card: Card, segment: Segment | None, action: str) -> tuple[Answer, ...]:
    if action == "accept" and not card.answers:
        return card.proposed
    if action == "all":
        return tuple(Answer(*span(each), None, each.candidates[0].edits, 1) for each in starred(card))
    if segment and action in ("mine", "skip"):
        return (Answer(*span(segment), "button" if action == "mine" else None),)
    if segment and action.isdigit() and int(action) <= len(segment.candidates):
        return (Answer(*span(segment), "button", segment.candidates[int(action) - 1].edits, int(action)),)
    return ()


def _typed_act(card: Card, segment: Segment, text: str) -> tuple[Answer, ...]:
    """Typing the segment as it stands says that it is right. Retyping an earlier answer does not replace it."""
    original = card.check.text[segment.start : segment.end]
    if card.mode == "blank":
        return (fill(card.check, text, span(segment)),)
    given = {(span(each), each.edits) for each in standing(card)}
    act = tuple(
        each for each in place(card.check, text, "typed", span(segment)) if (span(each), each.edits) not in given
    )
    unchanged = CJK.findall(text) in map(CJK.findall, (original, card.check.text, corrected(card)))
    return act or ((Answer(*span(segment), "typed"),) if unchanged else ())


def _prompt(turn: Turn, card: Card, segment: Segment, key: str) -> None:
    """In a group, the forced reply reaches the author because it replies to their message."""
    for earlier in (each for each in card.posts if each.role == "prompt"):
        showing.take_down(turn, earlier)
    text = turn.t(key, text=clip(card.check.text[segment.start : segment.end], 1000))
    target = turn.here.reply_to or (card.message_id if turn.in_group else turn.pressed_id)
    screen = Screen(text, placeholder=turn.t("prompt.placeholder"))
    turn.send(screen, Place(turn.chat_id, turn.here.thread_id, target), role="prompt", card=card)


def _send_whole(turn: Turn, text: str) -> None:
    """For a text that is too long for a copy button. A tap copies a block."""
    while part := head(text, MessageLimit.MAX_TEXT_LENGTH):
        turn.send(Screen(f"<pre>{escape(part, quote=False)}</pre>"), role="notice")
        text = text[len(part) :]
