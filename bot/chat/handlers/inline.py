"""``@bot sentence`` in any chat. Nothing of it is stored."""

from functools import partial

from telegram import InlineQueryResultArticle, InlineQueryResultsButton, InputTextMessageContent
from telegram.constants import InlineQueryLimit

from bot.chat.cards.reading import new_card, read
from bot.chat.cards.state import choices
from bot.chat.cards.wording import brief
from bot.chat.markup import size
from bot.chat.turn import Turn
from bot.chat.writing import Writing
from engine import Check
from engine.text.edit import apply

CACHE_SECONDS = 10


def answer(turn: Turn) -> None:
    query = turn.update.inline_query
    assert query is not None
    if size(query.query) >= InlineQueryLimit.MAX_QUERY_LENGTH:  # Telegram may have cut it, and so would every version.
        respond(turn, {}, turn.t("inline.too-long"))
        return
    card = new_card(turn, Writing(query.query), own=False)
    read(turn, card)
    respond(turn, _versions(turn, card.check) if card.check.checked else {}, turn.offer.say("inline.type"))


def respond(turn: Turn, versions: dict[str, str], otherwise: str) -> None:
    query = turn.update.inline_query
    assert query is not None
    results = [
        InlineQueryResultArticle(str(number), text, InputTextMessageContent(text), description=about)
        for number, (text, about) in enumerate(versions.items())
    ]
    hint = None if results else InlineQueryResultsButton(otherwise, start_parameter="help")
    turn.response = partial(query.answer, results, cache_time=CACHE_SECONDS, is_personal=True, button=hint)


def _versions(turn: Turn, check: Check) -> dict[str, str]:
    """Every first fix together, then the other fixes of the first error, then the text as typed."""
    if not choices(check):
        return {check.text: turn.t("inline.nothing-found")}
    first, *others = choices(check)
    rest = [segment.candidates[0] for segment in others]
    versions = {}
    for candidate in first.candidates:
        edits = [edit for each in (candidate, *rest) for edit in each.edits]
        sure = all(each.confidence == "sure" for each in (candidate, *rest))
        doubt = f" · {turn.t('inline.less-sure')}" if candidate.confidence == "doubtful" else ""
        versions[apply(check.text, edits)] = f"{'★ ' if sure else ''}{brief(check.text, edits)}{doubt}"
    return versions | {check.text: turn.t("inline.as-typed")}
