"""What the console's forms do. Each ends by sending the browser to a page, so that a reload repeats nothing."""

from typing import Annotated, Literal

from aiohttp import web
from pydantic import BaseModel, Field

from bot.review import access, lists, rulings
from bot.review.record import ReviewError, record
from bot.store.tables import Ruling
from bot.web.console.pages import IN_ONE_GROUP
from bot.web.console.visit import Id, Line, Visit


class _InQueue(BaseModel):
    """``group`` is the place on the page to come back to."""

    group: int = 0


class _Decision(_InQueue):
    action: Literal["approve", "reject"]
    pairs: Annotated[list[Id], Field(max_length=IN_ONE_GROUP)]


class _Edit(_InQueue):
    pair: Id
    target: str


class _Undo(BaseModel):
    ruling: Id
    back: Literal["./", "record"] = "./"


class _Block(BaseModel):
    learner: Line
    blocked: bool
    back: Literal["./", "lists"] = "lists"


class _Term(BaseModel):
    language: Line
    text: Line
    listed: bool


class _Retrain(BaseModel):
    adapter: bool = False


class _Choice(BaseModel):
    name: Line


def decide(visit: Visit) -> web.Response:
    form = visit.form(_Decision)
    if not form.pairs:
        raise ReviewError("No sentence was ticked.")
    done = rulings.decide(visit.db, visit.reviewer, form.action, form.pairs, visit.address.status)
    return visit.go("./", done, f"#group-{form.group}")


def edit(visit: Visit) -> web.Response:
    form = visit.form(_Edit)
    done = rulings.edit(visit.db, visit.reviewer, form.pair, form.target.replace("\r\n", "\n"), visit.address.status)
    return visit.go("./", done, f"#group-{form.group}")


def undo(visit: Visit) -> web.Response:
    form = visit.form(_Undo)
    return visit.go(form.back, rulings.undo(visit.db, visit.reviewer, form.ruling))


def block(visit: Visit) -> web.Response:
    form = visit.form(_Block)
    return visit.go(form.back, lists.set_blocked(visit.db, visit.reviewer, form.learner, blocked=form.blocked))


def term(visit: Visit) -> web.Response:
    form = visit.form(_Term)
    if form.listed and form.language not in visit.settings.languages:
        raise ReviewError("That language is not enabled.")
    done = (lists.add_term if form.listed else lists.remove_term)(visit.db, visit.reviewer, form.language, form.text)
    response = visit.go("lists", done)
    visit.db.commit()
    visit.control.refresh()
    return response


def retrain(visit: Visit) -> web.Response:
    adapter = visit.form(_Retrain).adapter
    visit.control.retrain(adapter=adapter)
    return visit.go("models", _recorded(visit, f"Started retraining{', with the adapter' if adapter else ''}."))


def promote(visit: Visit) -> web.Response:
    return visit.go("models", _recorded(visit, visit.control.promote(visit.form(_Choice).name)))


def roll_back(visit: Visit) -> web.Response:
    return visit.go("models", _recorded(visit, visit.control.roll_back(visit.form(_Choice).name)))


def sign_out(visit: Visit) -> web.Response:
    access.sign_out(visit.db, visit.secret)
    return visit.go("./")


def _recorded(visit: Visit, said: str) -> Ruling:
    return record(visit.db, visit.reviewer, "model", detail=said)
