"""Answers for a person to read. Changes are bracketed as in ``git diff --word-diff``, so colour is never needed."""

import regex
from rich.console import Console
from rich.text import Text

from bot.presentation import LESS_SURE, NO_FIXES, Pieces, correction, findings, verdict
from engine import Check, Suggestions

_DRESS = {"kept": ("{}", ""), "removed": ("[-{}-]", "red"), "added": ("{{+{}+}}", "bold green")}
_CONTROL = regex.compile(r"[\p{Cc}--[\t\n]]", regex.V1)


def show_check(check: Check, label: str) -> None:
    lines = [Text.assemble((label, "dim"), _diff(correction(check)))]
    if not check.flagged:
        lines.append(Text(f"  {verdict(check)}", "dim"))
    for finding in findings(check):
        lines += [Text(), Text(f"  {finding.title}", "bold")]
        if not finding.fixes:
            lines.append(Text.assemble("  ", (_inert(finding.clause), "underline")))
        for fix in finding.fixes:
            if fix.opens_doubt:
                lines.append(Text(f"  {LESS_SURE}", "dim"))
            lines.append(_row(fix.rank, fix.score, _diff(fix.pieces), fix.starred))
    if check.flagged and not check.edits:
        lines += [Text(), Text(f"  {NO_FIXES}", "dim")]
    _print(lines, spaced=bool(label and check.flagged))


def show_suggestions(answer: Suggestions, label: str) -> None:
    before, blank, after = (
        answer.text[: answer.start],
        answer.text[answer.start : answer.end],
        answer.text[answer.end :],
    )
    lines = [Text.assemble((label, "dim"), _inert(before), (_inert(blank), "underline"), _inert(after))]
    lines += [_row(rank, word.score, Text(word.text, "bold green")) for rank, word in enumerate(answer.suggestions, 1)]
    _print(lines, spaced=bool(label))


def _row(rank: int, score: float, text: Text, starred: bool = False) -> Text:
    return Text.assemble(f"  {rank} ", ("★" if starred else " ", "yellow"), (f" {score:4.0%}  ", "dim"), text)


def _diff(pieces: Pieces) -> Text:
    return Text.assemble(*((_DRESS[role][0].format(_inert(text)), _DRESS[role][1]) for role, text in pieces))


def _inert(text: str) -> str:
    """Control characters are spelt out, so that a text cannot command the terminal."""
    return _CONTROL.sub(lambda match: f"\\x{ord(match[0]):02x}", text.replace("\r\n", "\n"))


def _print(lines: list[Text], spaced: bool) -> None:
    Console(soft_wrap=True).print(Text("\n").join(lines), end="\n\n" if spaced else "\n")
