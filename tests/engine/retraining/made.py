"""Lessons as the store gives them, the rules that come of them, and an engine to put under those."""

from engine.languages import LANGUAGES
from engine.rank.candidates import segment_score
from engine.retraining.agreement import agree
from engine.retraining.lessons import Choice, Lesson
from engine.retraining.trust import weigh
from engine.stages import Finding
from engine.text.edit import Edit, apply
from engine.text.segments import segments

CHINESE = LANGUAGES["zh"]
FRAMES = ["我想吃{}。", "他说{}很香。", "这碗{}太辣了。", "你会煮{}吗？", "妈妈不买{}给我。", "超市也卖{}呢。"]
UNSEEN = "明天去尝{}吧。"


class Fixed:
    """It proposes the same edits for every segment that holds them, and a guess for a forced one."""

    language, version = CHINESE, "fixed"

    def __init__(self, chances=()):
        self._chances = dict(chances)

    def examine(self, text, segments, forced=None):
        if forced:
            return [Finding(0.01, {Edit(forced[0], forced[0] + 1, "他"): 0.01})]
        own = ({e: c for e, c in self._chances.items() if start <= e.start < end} for start, end in segments)
        return [Finding(sum(chances.values()), chances) for chances in own]

    def score(self, finding, rate):
        return segment_score(finding.chances.values(), finding.suspicion, rate)


def approved(source, target, author="document"):
    return Lesson(source, target, author, True)


def pressed(user, source, target, rank, first=None, approved=False):
    """A whole sentence's answer. With no rank it is Mine is right, or else typed text."""
    return Lesson(source, target, f"user:{user}", approved, (), (Choice(0, len(source), target, rank, first),))


def rules_of(lessons, common=()):
    """Correct text holds the ``common`` wordings and every single character often, and the rest never."""
    return agree(weigh(lessons, CHINESE), lambda wording: 1e-3 if len(wording) < 2 or wording in common else 0)


def fixed(rules, text):
    return apply(text, [edit for span in segments(text, (0, len(text))) for edit in rules.edits(text, span)])


def is_silenced(rules, text):
    return any(rules.silenced(text, span) for span in segments(text, (0, len(text))))
