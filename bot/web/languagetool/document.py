"""A client's text, perhaps with markup, and the way from the engine's offsets back into it."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from http import HTTPStatus
from itertools import accumulate
from typing import Self

from pydantic import BaseModel, Field, ValidationError, model_validator

from bot.web.refusals import Refusal, invalid
from engine.text.segments import Span


class Part(BaseModel):
    text: str | None = None
    markup: str | None = None
    interpret_as: str = Field("", alias="interpretAs")

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if (self.text is None) == (self.markup is None):
            raise ValueError("it should have either text or markup")
        return self


class _Data(BaseModel):
    text: str | None = None
    annotation: list[Part] | None = None

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if (self.text is None) == (self.annotation is None):
            raise ValueError("it should have either text or annotation")
        return self


class Document:
    """``source`` is what the client's offsets count, markup included. ``text`` is what the engine reads."""

    def __init__(self, parts: Iterable[Part]) -> None:
        self._parts = list(parts)
        self.source = "".join(part.text or part.markup or "" for part in self._parts)
        self.text = "".join(part.interpret_as if part.text is None else part.text for part in self._parts)

    @classmethod
    def of(cls, fields: Mapping[str, str]) -> Self:
        if ("text" in fields) == ("data" in fields):
            raise Refusal(HTTPStatus.BAD_REQUEST, "Send either 'text' or 'data', as a field of a form.")
        try:
            data = _Data(text=fields["text"]) if "text" in fields else _Data.model_validate_json(fields["data"])
        except ValidationError as error:
            raise invalid(error, "data") from None
        return cls([Part(text=data.text)] if data.annotation is None else data.annotation)

    @cached_property
    def _places(self) -> list[tuple[int, int, bool]]:
        """For each character of ``text``: where it starts and ends in ``source``, and whether it stands for markup."""
        places, at = [], 0
        for part in self._parts:
            end = at + len(part.text or part.markup or "")
            if part.text is None:
                places += [(at, end, True)] * len(part.interpret_as)
            else:
                places += [(start, start + 1, False) for start in range(at, end)]
            at = end
        return places

    @cached_property
    def _units(self) -> list[int]:
        return [0, *accumulate(1 + is_astral(char) for char in self.source)]

    def place(self, span: Span) -> Span:
        """Where a non-empty stretch of ``text`` lies in ``source``."""
        return self._places[span[0]][0], self._places[span[1] - 1][1]

    def is_plain(self, span: Span) -> bool:
        """Whether a non-empty stretch of ``text`` can be replaced with no loss of markup."""
        start, end = self.place(span)
        return end - start == span[1] - span[0] and not any(marked for *_, marked in self._places[span[0] : span[1]])

    def in_utf16(self, span: Span) -> Span:
        start, end = self.place(span)
        return self._units[start], self._units[end]


def is_astral(char: str) -> bool:
    """Whether UTF-16 takes two units for it."""
    return char > "\uffff"
