"""What Telegram demands of a request. The numbers are the Bot API's, and on purpose not taken from the bot."""

import json
import re
from functools import cache
from html.parser import HTMLParser
from pathlib import Path

SPEC = Path(__file__).resolve().parents[3] / "shared" / "data" / "telegram" / "bot-api-10.1.json"
REACTIONS = {"✍", "🤔", "👍", "👌"}
_TAGS = {"b": "bold", "i": "italic", "u": "underline", "s": "strikethrough", "a": "text_link"}
_TAGS |= {tag: tag for tag in ("code", "pre", "blockquote")}
_PLAIN = {"String": str, "Integer": int, "Boolean": bool, "InputFile": bytes}


class Violation(Exception):
    """A request that a correct bot never makes."""


def demand(condition, problem):
    if not condition:
        raise Violation(problem)


def units(text):
    return len(text.encode("utf-16-le")) // 2


class _Html(HTMLParser):
    def __init__(self):
        super().__init__()
        self.text, self.entities, self.open = "", [], []

    def handle_starttag(self, tag, attrs):
        demand(tag in _TAGS, f"unsupported tag {tag}")
        link = {"url": dict(attrs)["href"]} if tag == "a" else {}
        self.open.append({"type": _TAGS[tag], "offset": units(self.text), **link})

    def handle_endtag(self, tag):
        demand(self.open and self.open[-1]["type"] == _TAGS.get(tag), f"unmatched end tag {tag}")
        entity = self.open.pop()
        self.entities.append(entity | {"length": units(self.text) - entity["offset"]})

    def handle_data(self, data):
        self.text += data


def parse(text, parse_mode, limit):
    """The text that a user sees, and its entities."""
    entities = []
    if parse_mode:
        demand(parse_mode == "HTML" and not re.search(r"<(?![a-z/])", text), "cannot parse entities")
        parser = _Html()
        parser.feed(text)
        parser.close()
        demand(not parser.open, "unclosed tag")
        text, entities = parser.text, parser.entities
    demand(text.strip() and units(text) <= limit, f"a text of {units(text)} units")
    demand(len(entities) <= 100, "formatting past 100 entities is dropped")
    return text, entities


def check_keyboard(markup):
    buttons = [button for row in markup.get("inline_keyboard", ()) for button in row]
    demand(len(buttons) <= 100 and all(0 < len(row) <= 8 for row in markup.get("inline_keyboard", ())), "keyboard size")
    demand(0 < len(markup.get("input_field_placeholder", "-")) <= 64, "placeholder length")
    for button in buttons:
        demand(button["text"].strip() and len(button) == 2, "a button has a label and one action")
        demand(0 < len(button.get("callback_data", "-").encode()) <= 64, "BUTTON_DATA_INVALID")
        demand(0 < units(button.get("copy_text", {"text": "-"})["text"]) <= 256, "BUTTON_COPY_TEXT_INVALID")


@cache
def _spec():
    return json.loads(SPEC.read_text(encoding="utf-8")) if SPEC.exists() else None


def check_parameters(method, params):
    """Against the published specification, where it is at hand."""
    if _spec():
        demand(_fits(params, _spec()["methods"][method]), f"{method} does not take {params}")


def _fits(value, description):
    if "subtypes" in description:
        return any(_is(value, name) for name in description["subtypes"])
    fields = {field["name"]: field for field in description.get("fields", ())}
    required = {name for name, field in fields.items() if field["required"]}
    if not isinstance(value, dict) or not required <= value.keys() <= fields.keys():
        return False
    return all(any(_is(part, name) for name in fields[key]["types"]) for key, part in value.items())


def _is(value, name):
    if name.startswith("Array of "):
        return isinstance(value, list) and all(_is(each, name.removeprefix("Array of ")) for each in value)
    if name in _PLAIN or name == "Float":
        return type(value) is _PLAIN.get(name, float)
    return _fits(value, _spec()["types"][name])
