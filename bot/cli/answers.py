"""One answer for each text, printed for a person or as JSON. A line that is refused loses no other."""

import json
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, TypeVar

from bot.cli.texts import Texts
from engine import Check, InputError, Suggestions

Answer = TypeVar("Answer", Check, Suggestions)

# JSON allows these raw, but terminals obey them, and some readers take them for line ends.
_ESCAPES = {code: f"\\u{code:04x}" for code in (*range(0x7F, 0xA0), 0x2028, 0x2029)}


@dataclass(frozen=True, slots=True)
class Refusal:
    text: str
    reason: str


def one_by_one(answer: Callable[[str], Answer], texts: list[str]) -> Iterable[Answer | Refusal]:
    for text in texts:
        try:
            yield answer(text)
        except InputError as error:
            yield Refusal(text, str(error))


def print_answers(
    texts: Texts,
    answer_all: Callable[[list[str]], Iterable[Answer | Refusal]],
    empty: Callable[[str], Answer],
    show: Callable[[Answer, str], None],
    as_json: bool,
) -> None:
    """Raises ``InputError`` at the end if any text was refused.

    ``empty`` gives the answer whose JSON stands for a refused text, so that every line has the same keys.
    ``show`` is given an answer and its line's label.
    """
    number = refused = 0
    for number, answer in enumerate((answer for batch in texts.batches for answer in answer_all(batch)), 1):
        blank = texts.are_lines and not answer.text.strip()
        if not isinstance(answer, Refusal):
            if as_json:
                _print_json(answer.to_json())
            elif not blank:
                show(answer, f"{number}: " if texts.are_lines else "")
            continue
        if not texts.are_lines:
            raise InputError(answer.reason)
        if not blank:
            refused += 1
            print(f"Line {number}: {answer.reason}", file=sys.stderr)
        if as_json:
            _print_json(empty(answer.text).to_json() | ({} if blank else {"error": answer.reason}))
    if refused:
        raise InputError(f"{refused:,} of {number:,} lines could not be answered.")


def _print_json(item: dict[str, Any]) -> None:
    print(json.dumps(item, ensure_ascii=False).translate(_ESCAPES), flush=True)
