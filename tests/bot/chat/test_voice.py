import re

import pytest
from fluent.syntax import ast, parse

from bot.chat.voice import FOLDER, Voice
from engine.explanation import LOCALES
from tests.stand_in import rules


def slots_by_key(locale):
    slots = {}
    for entry in parse((FOLDER / f"{locale}.ftl").read_text(encoding="utf-8")).body:
        assert not isinstance(entry, ast.Junk)
        if isinstance(entry, ast.Message):
            parts = {entry.id.name: entry.value} | {f"{entry.id.name}.{a.id.name}": a.value for a in entry.attributes}
            for key, pattern in parts.items():
                if pattern:
                    found = []
                    pattern.to_json(lambda node, found=found: found.append(node) or node)
                    slots[key] = {node["id"]["name"] for node in found if node["type"] == "VariableReference"}
    return slots | {"greeting": slots["greeting"] | slots["help.group"]}


@pytest.mark.parametrize("locale", LOCALES)
def test_every_language_has_every_message_with_the_same_slots_as_valid_html(locale):
    assert slots_by_key(locale) == slots_by_key("en")
    for key, slots in slots_by_key("en").items():
        text, _ = rules.parse(Voice(locale)(key, **dict.fromkeys(slots, "<x>")), "HTML", 4096)
        assert ("<x>" in text) == bool(slots - {"link"})
        assert not re.search(r"[{}]", text)
