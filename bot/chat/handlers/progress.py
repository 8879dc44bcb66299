"""``/history`` and ``/stats``."""

import time

from sqlalchemy import Select, func, select

from bot.chat.markup import difference
from bot.chat.screen import Screen, button
from bot.chat.sweep import DAY, TALLY_WEEKS
from bot.chat.turn import Turn
from bot.store.exchange import date_of
from bot.store.tables import Decision, Pair, Tally
from engine.explanation import title_of

PAGE = 8
KINDS = 6


def own_pairs(turn: Turn) -> Select[Pair]:
    """Newest first."""
    return select(Pair).where(Pair.user_id == turn.learner.id, Pair.status != "rejected").order_by(Pair.id.desc())


def history(turn: Turn, page: str = "0") -> None:
    number = int(page)
    pairs = turn.db.scalars(own_pairs(turn).offset(number * PAGE).limit(PAGE + 1)).all()
    if not pairs:
        turn.show(Screen(turn.offer.say("nothing-logged.off" if turn.learner.unlogged else "nothing-logged")))
        return
    lines, shown_date = [turn.t("history")], ""
    for pair in pairs[:PAGE]:
        if date_of(pair.created_at) != shown_date:
            shown_date = date_of(pair.created_at)
            lines.append(f"\n{shown_date}")
        sentence = difference(pair.source, pair.target, 400)
        lines.append(f"• {sentence}" + (f" ({turn.t('history.kept')})" if pair.source == pair.target else ""))
    newer = [button(turn.t("button.newer"), "history", number - 1)] if number else []
    older = [button(turn.t("button.older"), "history", number + 1)] if len(pairs) > PAGE else []
    turn.show(Screen("\n".join(lines), [newer + older]))


def stats(turn: Turn) -> None:
    from bot.chat.chart import draw  # Loads Pillow.

    count = func.count().label("count")
    mine = select(Decision.kind, count).join(Pair).where(Pair.user_id == turn.learner.id, Pair.status != "rejected")
    rows = turn.db.execute(mine.group_by(Decision.kind).order_by(count.desc(), Decision.kind)).all()
    kinds = [(title_of(kind, turn.t.locale), number) for kind, number in rows if kind]
    if not kinds:
        turn.tell("nothing-logged.off" if turn.learner.unlogged else "nothing-logged")
        return
    picture = draw(turn.t("stats.kinds"), kinds[:KINDS], turn.t("stats.trend"), _trend(turn))
    caption = turn.t("stats", count=sum(number for _, number in kinds), kind=kinds[0][0])
    turn.call("sendPhoto", turn.chat_id, picture, photo="stats.png", caption=caption, parse_mode="HTML")


def _trend(turn: Turn) -> list[tuple[str, float | None]]:
    """Errors flagged in each 100 characters, week by week, so that writing more does not look like getting worse."""
    now, tallies = time.time(), turn.db.scalars(select(Tally).filter_by(user_id=turn.learner.id)).all()
    trend = []
    for ago in reversed(range(TALLY_WEEKS)):
        week = [tally for tally in tallies if (now - tally.created_at) // (7 * DAY) == ago]
        characters = sum(tally.characters for tally in week)
        rate = 100 * sum(tally.flagged for tally in week) / characters if characters else None
        trend.append((date_of(now - ago * 7 * DAY)[5:], rate))
    return trend
