"""What the models see of a text, with offsets back into it."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

import regex

from engine.text.edit import Edit, pivot
from engine.text.protect import PROTECTED, STAND_INS, WORD

_UNIT = regex.compile(
    r"(?P<kana>[ｦ-ﾝ][ﾞﾟ]?|[ぁ-ヺ][\u3099\u309a])"
    rf"| {PROTECTED.pattern}"
    r"| (?P<line>[\n\r\v\f\x85\u2028\u2029]\s*+)"
    r"| (?P<blank>[\s\p{Cf}\p{Cc}\p{Cs}\p{M}])"
    r"| (?P<char>.\p{M}*+)",
    PROTECTED.flags,
)
_PUNCTUATION = dict(zip(",.!?;:()“”‘’『』｢｣｡．､～･", "，。！？；：（）「」「」「」「」。。、~・", strict=True))
_CLAUSE_END = regex.compile("[ぁ-ねは-ゖ]")
"""After hiragana, 、 ends a clause. In Chinese, which borrows only の, it parts the items of a list."""


@dataclass(frozen=True, slots=True)
class View:
    """``text`` has one character for each unit of ``original``, and none for its spaces.

    A protected span is one stand-in character, and punctuation has one form, so that the way a
    writer types these never looks like an error.
    """

    original: str
    text: str
    starts: tuple[int, ...]
    ends: tuple[int, ...]

    @classmethod
    def of(cls, original: str, protected: Iterable[tuple[int, int]] = ()) -> "View":
        """``protected`` adds spans that only the caller knows of, such as formatted code."""
        masked = list(original)
        for start, end in protected:
            masked[start:end] = WORD * len(masked[start:end])
        chars, starts, ends = list[str](), [], []
        quoted = False
        for match in _UNIT.finditer("".join(masked)):
            kind, char = match.lastgroup, match[0][0]
            if kind == "blank":
                continue
            if kind == "line":
                char = "\n"
            elif kind == "kana":
                char = unicodedata.normalize("NFKC", match[0])[0]
            elif char in "、､" and chars and _CLAUSE_END.match(chars[-1]):
                char = "，"
            elif kind in STAND_INS:
                char = STAND_INS[kind]
            elif char in '"＂':
                char, quoted = "」" if quoted else "「", not quoted
            elif char in _PUNCTUATION:
                char = _PUNCTUATION[char]
            elif "⺀" <= char <= "⿕" or "\uf900" <= char <= "\ufaff":
                # Text copied from a PDF often holds radicals and compatibility forms.
                char = unicodedata.normalize("NFKC", char)[0]
            chars.append(char)
            starts.append(match.start())
            ends.append(match.end())
        return cls(original, "".join(chars), tuple(starts), tuple(ends))

    def span(self, start: int, end: int) -> tuple[int, int]:
        """Where a non-empty stretch of the view lies in the original."""
        return self.starts[start], self.ends[end - 1]

    def restore(self, edit: Edit, written: str, opens: bool, folded: str) -> Edit:
        """An edit of the ``folded`` view as an edit of the original, which keeps the writer's spaces.

        ``written`` is the replacement in the writer's script. An insertion joins the character
        before it, unless it ``opens`` a segment.
        """
        if edit.start == edit.end:
            at = self.starts[edit.start] if opens else self.ends[edit.start - 1]
            return Edit(at, at, written)
        start, end = self.span(edit.start, edit.end)
        source = self.original
        if cut := pivot(folded[edit.start : edit.end], edit.replacement):
            left, right = self.ends[edit.start + cut - 1], self.starts[edit.start + cut]
            return Edit(start, end, source[right:end] + source[left:right] + source[start:left])
        gaps = [source[self.ends[i] : self.starts[i + 1]] for i in range(edit.start, edit.end - 1)]
        if len(written) == edit.end - edit.start:
            return Edit(start, end, "".join(map(str.__add__, written, [*gaps, ""])))
        if not written and not opens and source[start - 1] == " " == source[end : end + 1]:
            start -= 1
        return Edit(start, end, written)
