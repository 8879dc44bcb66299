"""The API's OpenAPI description. The answers' models only describe: the engine writes the JSON."""

from functools import cache
from importlib.metadata import version
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field
from pydantic.json_schema import models_json_schema

from bot.web.api.query import Query
from bot.web.refusals import MAX_BODY
from engine.result import CHOICES, MAX_TEXT
from engine.text.edit import Kind

_SCHEMAS = "#/components/schemas/"
_REFUSALS = {
    "400": "The request is malformed, its language is not enabled, or there is not one pair of brackets to fill.",
    "401": "The key is missing or wrong.",
    "403": "The server is closed to this caller, or to this page's origin.",
    "408": "The request arrived too slowly.",
    "413": f"The text is over {MAX_TEXT:,} characters, or the body over {MAX_BODY // 1024} KiB.",
    "429": "The server is busy, or the caller is over its rate. `Retry-After` gives the seconds to wait.",
}

Score = Annotated[float, Field(ge=0, le=1)]
Language = Annotated[str, Field(description="`zh`, `ja` or `other`. Only the enabled languages are corrected.")]


class _Shape(BaseModel):
    model_config = ConfigDict(extra="forbid")


class _Span(_Shape):
    start: int = Field(ge=0, description="Code points into `text`, from 0.")
    end: int = Field(ge=0, description="Excluded. It equals `start` where something is missing.")


class Error(_Span):
    type: Kind = Field(description="Missing, redundant, selection (a wrong word or character), or word order.")


class Choice(_Shape):
    text: str
    score: Score = Field(description="The estimated chance that it is right.")


class Segment(_Span):
    """A clause. `errors` and `candidates` are empty unless it is flagged."""

    score: Score
    errors: list[Error]
    candidates: list[Choice] = Field(max_length=CHOICES, description="The whole segment rewritten, best first.")


class Check(_Shape):
    text: str
    language: Language
    corrected: str = Field(description="The text with each flagged segment's first candidate.")
    segments: list[Segment]


class Suggestions(_Shape):
    text: str
    language: Language
    suggestions: list[Choice] = Field(max_length=CHOICES, description="Words for the brackets' place, best first.")


class Refusal(_Shape):
    error: str = Field(description="The cause, in a sentence.")


@cache
def description() -> dict[str, Any]:
    models = (Query, Check, Suggestions, Refusal)
    _, schemas = models_json_schema([(model, "validation") for model in models], ref_template=_SCHEMAS + "{model}")
    return {
        "openapi": "3.1.0",
        "info": {"title": "Hongbi", "version": version("hongbi"), "summary": "Corrects learners' Chinese and Japanese"},
        "servers": [{"url": ".."}],
        "security": [{}, {"key": []}],
        "paths": {
            "/api/check": _operation("check", "Find errors, with five fixes for each flagged clause", Check),
            "/api/suggest": _operation("suggest", "Five words for the text's one [word] or []", Suggestions),
        },
        "components": {
            "schemas": schemas["$defs"],
            "securitySchemes": {"key": {"type": "http", "scheme": "bearer", "description": "`web.key`, if it is set."}},
        },
    }


def _operation(name: str, summary: str, answer: type[BaseModel]) -> dict[str, Any]:
    refusals = {status: {"description": cause} | _content(Refusal) for status, cause in _REFUSALS.items()}
    return {
        "post": {
            "operationId": name,
            "summary": summary,
            "requestBody": {"required": True} | _content(Query),
            "responses": {"200": {"description": "The answer."} | _content(answer)} | refusals,
        }
    }


def _content(model: type[BaseModel]) -> dict[str, Any]:
    return {"content": {"application/json": {"schema": {"$ref": _SCHEMAS + model.__name__}}}}
