"""One request by someone who has signed in. Pages and actions are plain functions of it, run in a thread."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal, TypeVar
from urllib.parse import urlencode

from aiohttp import web
from pydantic import BaseModel, Field, StringConstraints
from sqlalchemy.orm import Session

from bot.learning.control import Control
from bot.review.record import Reviewer
from bot.settings import Settings
from bot.store.answers import Author
from bot.store.tables import Ruling, Status
from bot.web.console import wording
from bot.web.rendering import render

Form = TypeVar("Form", bound=BaseModel)
Id = Annotated[int, Field(gt=0, lt=2**62)]
Line = Annotated[str, StringConstraints(strip_whitespace=True, max_length=200, pattern=r"^[^\x00]*$")]


class Address(BaseModel):
    """The query of a page's address. ``done`` is the ruling that led to the page."""

    status: Status = "pending"
    language: Line | None = None
    by: Author | None = None
    outcome: Literal["changed", "kept"] | None = None
    learner: Line | None = None
    search: Line | None = None
    edit: Annotated[int, Field(gt=-(2**62), lt=2**62)] | None = None
    page: Annotated[int, Field(ge=1, le=100_000)] = 1
    done: Id | None = None

    def link(self, path: str = "./", **changes: object) -> str:
        values = self.model_copy(update={"done": None} | changes).model_dump(exclude_defaults=True)
        return f"{path}?{urlencode(values)}" if values else path


@dataclass(frozen=True, slots=True)
class Visit:
    settings: Settings
    control: Control
    db: Session
    reviewer: Reviewer
    secret: str
    form_token: str
    address: Address
    fields: dict[str, Any]

    def form(self, shape: type[Form]) -> Form:
        return shape.model_validate(self.fields)

    def show(self, page: str, /, **values: Any) -> web.Response:
        done = self.db.get(Ruling, self.address.done) if self.address.done else None
        shared = {"reviewer": self.reviewer, "token": self.form_token, "address": self.address, "say": wording}
        return render(f"console/{page}.html", page=page, done=done, **shared, **values)

    def go(self, path: str, done: Ruling | None = None, anchor: str = "") -> web.Response:
        return see_other(self.address.link(path, done=done.id if done else None) + anchor)


def see_other(location: str) -> web.Response:
    return web.Response(status=web.HTTPSeeOther.status_code, headers={"Location": location})
