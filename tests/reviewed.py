"""Logged pairs to review, and a stand-in for the models' side of the console."""

from bot.learning.registry import Version
from bot.store.tables import Decision, Learner, Pair
from engine import ModelError
from engine.explanation import kind_of
from engine.text.align import align
from tests.scripted import Scripted


def log(db, user, text, rank=1, **values):
    """What ``user`` logs by answering the scripted engine's first flag. A ``rank`` of None is Mine is right."""
    first, *others = Scripted().check(text, strictness="picky").flagged
    chosen = first.candidates[rank - 1].text if rank else text[first.start : first.end]
    target = text[: first.start] + chosen + text[first.end :]
    decision = Decision(start=first.start, end=first.end, replacement=chosen, by="button", rank=rank, sure=rank == 1)
    decision.shown = tuple(each.text for each in first.candidates)
    decision.kind = kind_of(text, align(text, target)[0]) if rank else None
    if not db.get(Learner, user):
        db.add(Learner(id=user))
        db.flush()
    pair = Pair(source=text, target=target, language="zh", by="button", user_id=user, decisions=[decision], **values)
    pair.unsettled = tuple((each.start, each.end) for each in others)
    db.add(pair)
    db.flush()
    return pair.id


class Models:
    """Stands in for ``Control``, and notes what it is asked."""

    def __init__(self):
        self.asked = []

    def versions(self):
        states = ("kept", "previous", "serving")
        return [
            Version("zh", f"zh-{n}", "tables", 1.8e9 + n, 100 * n, {"F0.5": 0.3 + n / 100}, state)
            for n, state in enumerate(states)
        ]

    def runs(self):
        return []

    def retrain(self, adapter):
        self.asked.append(("retrain", adapter))

    def promote(self, version):
        if version != "zh-0":
            raise ModelError(f"No kept version begins with {version!r}.")
        self.asked.append(("promote", version))
        return f"{version} is now in service."

    def roll_back(self, language):
        self.asked.append(("roll back", language))
        return "zh-1 is back in service."

    def refresh(self):
        self.asked.append("refresh")
