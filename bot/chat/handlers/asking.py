"""Ask a person: with the learner's consent, a sentence goes before the maintainers or their group."""

from sqlalchemy import select

from bot.chat.cards import showing
from bot.chat.cards.state import open_segments, span, standing
from bot.chat.cards.view import QUESTION
from bot.chat.markup import clip
from bot.chat.screen import Place, Screen
from bot.chat.turn import Turn
from bot.spans import overlap, sentence_spans
from bot.store.tables import Card, Group
from engine import Check, Segment
from engine.text.segments import Span


def ask(turn: Turn, card_id: str, revision: str, whom: str) -> None:
    """The first press shows what would be sent, and to whom. The second sends it."""
    card = showing.pressed(turn, card_id, revision)
    if card is None:
        return
    audiences, (start, end) = _audiences(turn, card), _sentence(card)
    sentence = card.check.text[start:end]
    if not card.own or not audiences or card.mode not in ("check", "guess"):
        showing.refresh(turn, card, note="ask.nobody")
    elif whom not in audiences:
        view = showing.view(turn, card, turn.chat_id)
        rows = [[view.button(action)] for action in (*(f"ask{each}" for each in audiences), "back")]
        lines = [turn.t("ask", text=clip(sentence, QUESTION)), *(turn.t(f"ask.to{each}") for each in audiences)]
        turn.show(Screen("\n".join(lines), rows))
    elif _was_asked(turn, card, sentence, audiences[whom]):
        showing.refresh(turn, card, note="ask.already")
    else:
        question = Card(
            mode="ask",
            learner=card.learner,
            own=True,
            chat_id=card.chat_id,
            thread_id=card.thread_id,
            message_id=card.message_id,
            written=sentence,
            check=Check(sentence, card.check.language_at(start), (Segment(0, len(sentence), 0),)),
            model=card.model,
        )
        for place in audiences[whom]:
            showing.post(turn, question, place, Screen(turn.t("ask.undelivered")).at(turn.here))
        card.revision += 1
        showing.refresh(turn, card, note="ask.sent")


def questions(turn: Turn, card: Card, sentence: str) -> list[Card]:
    """Those that the card's author has put about this sentence."""
    return list(turn.db.scalars(select(Card).filter_by(mode="ask", user_id=card.user_id, written=sentence)))


def _was_asked(turn: Turn, card: Card, sentence: str, places: list[Place]) -> bool:
    shown = {post.chat_id for each in questions(turn, card, sentence) for post in each.posts}
    return any(place.chat_id in shown for place in places)


def _audiences(turn: Turn, card: Card) -> dict[str, list[Place]]:
    group = turn.db.get(Group, card.chat_id)
    open_group = card.chat_id < 0 and not (group and group.paused)
    audiences = {
        "-team": [Place(maintainer) for maintainer in turn.settings.telegram.maintainers],
        "-group": [showing.origin(card)] if open_group else [],
    }
    return {whom: places for whom, places in audiences.items() if places}


def _sentence(card: Card) -> Span:
    """The sentence in hand; on a finished card, the first that was left open; else the whole text."""
    text = card.check.text
    left = [span(answer) for answer in standing(card) if not answer.by and not answer.edits]
    doubts = [*map(span, open_segments(card)), *left][:1]
    around = (each for each in sentence_spans(text, whole=doubts) if doubts and overlap(each, doubts[0]))
    return next(around, (0, len(text)))
