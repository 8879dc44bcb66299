"""``/v2/check``, ``/v2/languages`` and ``/v2/maxtextlength``."""

from collections.abc import Mapping
from dataclasses import dataclass
from http import HTTPStatus
from importlib.metadata import version
from typing import Any

from aiohttp import web

from bot.settings import Settings
from bot.spans import sentence_spans
from bot.web.desk import Desk
from bot.web.languagetool.document import Document
from bot.web.languagetool.matches import matches
from bot.web.refusals import Refusal, fields_of, json_response
from engine import Corrector, Strictness
from engine.languages.detect import detect
from engine.result import MAX_TEXT

_PREFIXES = ("", "/key/{key}")
"""The second is for add-ons that have a setting for the address, and none for a key."""


@dataclass(frozen=True, slots=True)
class _Variant:
    tag: str
    name: str
    code: str
    script: str | None
    locale: str


_VARIANTS = (
    _Variant("zh-CN", "Chinese", "zh", None, "zh-Hans"),
    _Variant("zh-TW", "Chinese (Traditional)", "zh", "traditional", "zh-Hant"),
    _Variant("ja-JP", "Japanese", "ja", None, "ja"),
)
_ALIASES = {"zh-hk": "zh-tw", "zh-mo": "zh-tw", "zh-hant": "zh-tw"}


class LanguageTool:
    def __init__(self, corrector: Corrector, settings: Settings, desk: Desk) -> None:
        self._corrector, self._strictness, self._desk = corrector, settings.strictness, desk
        self._variants = [each for code in settings.languages for each in _VARIANTS if each.code == code]
        self._software = {"name": "Hongbi", "version": version("hongbi"), "buildDate": "", "apiVersion": 1}
        self.routes = [
            route
            for prefix in _PREFIXES
            for route in (
                web.post(f"{prefix}/v2/check", self._check),
                web.get(f"{prefix}/v2/check", self._check),
                web.get(f"{prefix}/v2/languages", self._languages),
                web.get(f"{prefix}/v2/maxtextlength", _max_text_length),
            )
        ]

    async def _languages(self, _request: web.Request) -> web.Response:
        return json_response([{"name": each.name, "code": each.code, "longCode": each.tag} for each in self._variants])

    async def _check(self, request: web.Request) -> web.Response:
        fields = await fields_of(request)
        document, given = Document.of(fields), self._given(fields.get("language") or "auto")
        # The browser add-on sends the changed paragraphs, and the whole text again for the rules that span them.
        # There are none of those, and an answer to both would show each error twice.
        if fields.get("mode") == "textLevelOnly":
            language = detect([document.text[:1000]], fallback=self._variants[0].code)[0]
            return self._answer(given, language, [], [])
        return await self._desk.run(request, document.text, lambda: self._correct(document, given, fields))

    def _given(self, tag: str) -> _Variant | None:
        given = _variant(tag)
        if tag != "auto" and given not in self._variants:
            tags = ", ".join(each.tag for each in self._variants)
            raise Refusal(HTTPStatus.BAD_REQUEST, f"{tag[:20]!r} is not a language of this server; use {tags} or auto.")
        return given

    def _correct(self, document: Document, given: _Variant | None, fields: Mapping[str, str]) -> web.Response:
        level: Strictness = "picky" if fields.get("level") == "picky" else self._strictness
        language, script = (given.code, given.script) if given else (None, None)
        check = self._corrector.check(document.text, strictness=level, language=language, script=script)
        reader = _variant(fields.get("motherTongue", ""))
        sentences = sentence_spans(document.text)
        found = matches(document, check, sentences, reader.locale if reader else "en", self._strictness)
        wanted = [match for match in found if _is_wanted(match["rule"], fields)]
        return self._answer(given, check.language, wanted, [document.in_utf16(each) for each in sentences])

    def _answer(self, given: _Variant | None, code: str, found: list[Any], sentences: list[Any]) -> web.Response:
        """A text in none of our languages is given the first, with no confidence: clients need some language."""
        detected = next((each for each in (given, *self._variants) if each and each.code == code), None)
        named = detected or given or self._variants[0]
        used = given or named
        detection = {"name": named.name, "code": named.tag, "confidence": float(bool(detected))}
        return json_response(
            {
                "software": self._software | {"premium": False, "status": ""},
                "warnings": {"incompleteResults": False},
                "language": {"name": used.name, "code": used.tag, "detectedLanguage": detection},
                "matches": found,
                "sentenceRanges": sentences,
            }
        )


async def _max_text_length(_request: web.Request) -> web.Response:
    return web.Response(text=str(MAX_TEXT))


def _variant(tag: str) -> _Variant | None:
    parts = tag.lower().replace("_", "-").split("-")
    short = "-".join(parts[:2])
    own = [each for each in _VARIANTS if each.code == parts[0]]
    return next((each for each in own if each.tag.lower() == _ALIASES.get(short, short)), own[0] if own else None)


def _is_wanted(rule: dict[str, Any], fields: Mapping[str, str]) -> bool:
    def lists(prefix: str) -> bool:
        ids = {"Rules": rule["id"], "Categories": rule["category"]["id"]}
        return any(own in fields.get(prefix + kind, "").split(",") for kind, own in ids.items())

    return lists("enabled") or not (lists("disabled") or fields.get("enabledOnly") in ("true", "yes"))
