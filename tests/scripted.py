"""A Corrector that follows a script, so that tests know every fix beforehand and need no model."""

import regex

from engine import Candidate, Check, InputError, Mark, Segment, Suggestion, Suggestions
from engine.result import MAX_TEXT, THRESHOLDS
from engine.text.align import align
from engine.text.blanks import find_blanks
from engine.text.edit import apply
from engine.text.segments import segments, sentences
from engine.text.view import View

SURE = 0.85
NOT_QUIET = THRESHOLDS["quiet"] - 0.01
ONLY_PICKY = THRESHOLDS["normal"] - 0.01
FIXES = {
    "一个衬衫": (0.95, "一件衬衫", "件衬衫", "一套衬衫", "一条衬衫", "一些衬衫"),
    "一個襯衫": (0.95, "一件襯衫", "件襯衫", "一套襯衫", "一條襯衫", "一些襯衫"),
    "舒服得": (NOT_QUIET, "舒服", "舒服的", "舒服了", "舒服啊", "舒适"),
    "高行": (0.9, "高兴", "高", "高手", "流行", "高级"),
    "很欢": (0.9, "很喜欢", "很欢喜", "很爱", "很想", "喜欢"),
    "不有": (ONLY_PICKY, "没有", "不是", "有", "不要", "还有"),
    "有空": (0.1, "有时间", "有事", "空", "没空", "有课"),
}
"""What is wrong, the score of its first fix, and five fixes. Each later one scores half as much."""
WORDS = ("权利", "权力", "机会", "能力", "自由")


class Scripted:
    """``before`` is called with each text, for a test to slow the engine down or to break it."""

    version = "scripted"

    def __init__(self, before=lambda text: None):
        self.before = before
        self.options = {}

    def check(self, text, *, strictness="normal", **options):
        self.options = {"strictness": strictness, **options}
        return self._check(text, THRESHOLDS[strictness], options.get("protected", ()))

    def guess(self, text, *, protected=(), **_):
        best = max((segment.score for segment in self._check(text, 0, protected).flagged), default=1)
        return self._check(text, best, protected)

    def suggest(self, text, **_):
        blanks = find_blanks(text)
        if len(blanks) != 1:
            raise InputError("Put one word in brackets.")
        return Suggestions(text, "zh", *blanks[0], tuple(Suggestion(w, 0.5**n) for n, w in enumerate(WORDS, 1)))

    def _check(self, text, threshold, protected):
        if len(text) > MAX_TEXT:
            raise InputError("The text is too long.")
        self.before(text)
        view = View.of(text, protected)
        spans = [view.span(*each) for sentence in sentences(view.text) for each in segments(view.text, sentence)]
        language = "ja" if regex.search(r"\p{Hiragana}", text) else "zh" if regex.search(r"\p{Han}", text) else "other"
        found = tuple(_segment(text, *span, threshold if language == "zh" else 2, protected) for span in spans)
        return Check(text, language, found, checked=language == "zh")


def _segment(text, start, end, threshold, protected):
    for wrong, (score, *fixes) in FIXES.items():
        at = text.find(wrong, start, end)
        if at < 0 or score < threshold or any(first <= at < last for first, last in protected):
            continue
        candidates = []
        for rank, fix in enumerate(fixes):
            edits, chance = tuple(edit.shifted(at) for edit in align(wrong, fix)), score / 2**rank
            confidence = "sure" if chance >= SURE else "likely" if chance >= THRESHOLDS["picky"] else "doubtful"
            candidates.append(Candidate(apply(text, edits, start, end), chance, edits, confidence))
        marks = tuple(Mark(edit.start, edit.end, edit.kind(text)) for edit in candidates[0].edits)
        return Segment(start, end, score, marks, tuple(candidates))
    return Segment(start, end, 0.0)
