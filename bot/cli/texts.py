"""The text that a command was given: its argument, a file or standard input."""

import codecs
import io
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import cast

import typer

from engine import InputError

_STDIN = "-"
_CHUNK = 16_384


@dataclass(frozen=True, slots=True)
class Texts:
    """A batch is the lines that have arrived: many from a file, and one from a program that awaits its answer."""

    batches: Iterable[list[str]]
    are_lines: bool


@contextmanager
def open_texts(words: list[str] | None, file: Path | None, encoding: str) -> Iterator[Texts]:
    if words and file:
        raise typer.BadParameter("give either TEXT or --file, not both.")
    if not words and not file and sys.stdin.isatty():
        raise typer.BadParameter("give the text, or --file PATH.")
    if words and words != [_STDIN]:
        yield Texts([[_argument(words)]], are_lines=False)
        return
    with open_bytes(file, encoding) as (name, stream):
        yield Texts(line_batches(stream, name, encoding), are_lines=True)


@contextmanager
def open_bytes(file: Path | None, encoding: str) -> Iterator[tuple[str, io.BufferedReader]]:
    """A file or standard input, with its name for messages. An unknown encoding is refused before it is read."""
    try:
        "".encode(encoding)
    except LookupError:
        raise InputError(f"{encoding} is not a text encoding; try utf-8, gb18030, big5 or utf-16.") from None
    with ExitStack() as stack:
        if file is None or str(file) == _STDIN:
            name, stream = "The input", cast(io.BufferedReader, sys.stdin.buffer)
        else:
            try:
                name, stream = str(file), stack.enter_context(file.open("rb"))
            except OSError as error:
                raise InputError(f"Cannot read {file}: {error.strerror}.") from error
        yield name, stream


def _argument(words: list[str]) -> str:
    text = " ".join(words)
    try:
        text.encode()
    except UnicodeEncodeError:
        raise InputError("The text is not UTF-8; set the terminal to UTF-8, or use --file with --encoding.") from None
    return text


def line_batches(
    stream: io.BufferedReader, name: str, encoding: str, errors: str = "strict", *, any_ending: bool = True
) -> Iterator[list[str]]:
    """Without ``any_ending``, only a line feed ends a line."""
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)(errors), translate=any_ending)
    unfinished: list[str] = []
    count = 0
    more = True
    while more:
        data = stream.read1(_CHUNK)
        more = bool(data)
        try:
            first, *others = decoder.decode(data, final=not more).split("\n")
        except UnicodeError as error:
            before = error.object[: error.start] if isinstance(error, UnicodeDecodeError) else b""
            line = count + before.count(b"\n") + 1
            raise InputError(
                f"{name} is not {encoding.upper()} text (line {line}); "
                "name its encoding with --encoding, such as gb18030, big5 or utf-16."
            ) from error
        unfinished.append(first)
        if more and not others:
            continue
        *lines, rest = (line.removeprefix("\ufeff") for line in ("".join(unfinished), *others))
        unfinished = [rest]
        count += len(lines)
        yield [*lines, rest] if rest and not more else lines
