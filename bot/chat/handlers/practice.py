"""A learner's own mistakes come back as questions, spaced by FSRS."""

import math
import random
import time

import fsrs
from sqlalchemy import Select, or_, select

from bot.chat.cards import wording
from bot.chat.markup import changes, plain, render
from bot.chat.screen import Screen, button
from bot.chat.turn import Turn
from bot.store.tables import Decision, Pair
from engine.result import CHOICES, Check
from engine.text.align import align

_SCHEDULER = fsrs.Scheduler()


def drills(user_id: int) -> Select[Decision]:
    """Only fixes that can be trusted, soonest due first: a ★, or one that a person made or approved."""
    trusted = or_(Decision.sure, Decision.by.in_(["peer", "maintainer"]), Pair.status == "approved")
    mine = select(Decision).join(Pair).where(Pair.user_id == user_id, Pair.status != "rejected")
    return mine.where(Decision.kind.is_not(None), trusted).order_by(Decision.due_at, Decision.id)


def ask(turn: Turn) -> None:
    decision = turn.db.scalar(drills(turn.learner.id).limit(1))
    if decision is None:
        turn.show(Screen(turn.t("practice.empty")))
    elif decision.due_at > time.time():
        turn.show(Screen(f"{turn.t('practice.done')} {_when(turn, 'next', decision.due_at)}"))
    else:
        decision.quiz = _options(turn, decision)
        source, start, end = decision.pair.source, decision.start, decision.end
        sentence = render([(source[:start], ""), (source[start:end], "u"), (source[end:], "")], 1000)
        options = "\n".join(f"{number} {plain(option, 400)}" for number, option in enumerate(decision.quiz, 1))
        row = [button(str(at + 1), "quiz", decision.id, int(decision.due_at), at) for at in range(len(decision.quiz))]
        turn.show(Screen(f"{turn.t('practice')}\n{sentence}\n\n{options}", [row]))


def answer(turn: Turn, decision_id: str, due_at: str, option: str) -> None:
    decision = turn.db.scalar(drills(turn.learner.id).where(Decision.id == int(decision_id)))
    if decision is None or int(decision.due_at) != int(due_at) or int(option) >= len(decision.quiz):
        turn.tell("stale")
        return
    source, start, chosen = decision.pair.source, decision.start, decision.quiz[int(option)]
    right = chosen == decision.replacement
    verdict = "right" if right else "original" if chosen == source[start : decision.end] else "other"
    memory = fsrs.Card.from_json(decision.memory) if decision.memory else fsrs.Card(card_id=decision.id)
    memory, _ = _SCHEDULER.review_card(memory, fsrs.Rating.Good if right else fsrs.Rating.Again)
    decision.memory, decision.due_at, decision.quiz = memory.to_json(), memory.due.timestamp(), ()
    edits = [edit.shifted(start) for edit in align(source[start : decision.end], decision.replacement)]
    blocks = [
        f"{turn.t(f'practice.{verdict}')}\n{render(changes(source, edits), 2000)}",
        wording.reasons(Check(source, decision.pair.language, ()), ((edit, False) for edit in edits), turn.learner),
        _when(turn, "again", decision.due_at),
    ]
    turn.show(Screen("\n\n".join(blocks), [[button(turn.t("button.next"), "quiz")]]))


def _options(turn: Turn, decision: Decision) -> tuple[str, ...]:
    """The fix, what the learner wrote, and the engine's least likely fixes, since likely ones may be right too."""
    original = decision.pair.source[decision.start : decision.end]
    others = list(decision.shown)
    if not others:
        guess = turn.corrector.guess(original, language=decision.pair.language, script=turn.learner.script)
        others = [
            original[: segment.start] + candidate.text + original[segment.end :]
            for segment in guess.flagged
            for candidate in segment.candidates
        ]
    options = list(dict.fromkeys([decision.replacement, original, *reversed(others)]))[:CHOICES]
    random.Random(f"{decision.id} {decision.memory}").shuffle(options)
    return tuple(options)


def _when(turn: Turn, key: str, due_at: float) -> str:
    minutes = max(1, math.ceil((due_at - time.time()) / 60))
    unit, count = ("minutes", minutes) if minutes < 90 else ("hours", round(minutes / 60))
    unit, count = ("days", round(count / 24)) if unit == "hours" and count >= 24 else (unit, count)
    return turn.t(f"practice.{key}", wait=turn.t(f"wait.{unit}", count=count))
