"""Mandarin Chinese, in both scripts."""

import random
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

import regex
import rjieba

from engine.languages.base import Language
from engine.languages.zh import script
from engine.languages.zh.names import find_names, invent_name
from engine.text.edit import Edit, apply
from engine.text.segments import Span

_HAN = regex.compile(r"[\u4e00-\u9fff]*")
_NEGATION = regex.compile("[不没别未无非勿]")
_NUMERAL = regex.compile("[零一二三四五六七八九十百千万亿半几]+")
_BLURRED = regex.compile(r"(?<=[zcs])h|(?<=n)g")
_PRONOUNS = str.maketrans("她它您", "他他你")
_PERSON = regex.compile(r"汤姆|玛丽|(?<![其吉])[他她](?![们人俩])")


@lru_cache(maxsize=1 << 15)
def _pinyin(text: str) -> str:
    from pypinyin import lazy_pinyin  # Loads its dictionaries on import.

    return " ".join(lazy_pinyin(text))


class Chinese(Language):
    code = "zh"
    name = "Chinese"
    base_model = "google-bert/bert-base-chinese"
    model = Path(__file__).parent / "model"
    examples = ("我昨天买了一个衬衫，穿起来很舒服得。", "我很高行認識你。")
    word_example = "人人都有受教育的[权力]。"
    gap_example = "我[]了一杯咖啡。"
    scripts = ("simplified", "traditional")
    readings = ("pinyin", "zhuyin")

    def fold(self, text: str) -> str:
        return script.simplify(text)

    def script_of(self, text: str) -> str | None:
        return script.script_of(text)

    def unfold(self, folded: str, script_name: str | None, like: str) -> str:
        return script.to_traditional(folded, like) if script_name == "traditional" else folded

    def editable(self, text: str) -> bool:
        return _HAN.fullmatch(text) is not None

    def writable(self, char: str) -> bool:
        return self.editable(char) and bool(char.encode("gb2312", "ignore")) and self.fold(char) == char

    def is_word(self, folded: str) -> bool:
        return bool(rjieba.has_word(folded))

    def names(self, folded: str) -> Iterable[Span]:
        return find_names(folded)

    def rename(self, folded: str, rng: random.Random) -> Edit | None:
        person = _PERSON.search(folded)
        return Edit(*person.span(), invent_name(rng)) if person else None

    def sound(self, folded: str) -> str:
        return _pinyin(folded)

    def blur(self, sound: str) -> str:
        return _BLURRED.sub("", sound).replace("v", "u")

    def likeness(self, a: str, b: str) -> tuple[float, float]:
        from engine.languages.zh.likeness import shape_likeness, sound_likeness

        return sound_likeness(a, b), shape_likeness(a, b)

    def changes_claim(self, folded: str, edit: Edit) -> bool:
        if _NEGATION.search(folded[edit.start : edit.end] + edit.replacement):
            return True
        # A lone 一 comes and goes as an article does.
        before, after = (
            sorted(number for number in _NUMERAL.findall(text.replace("两", "二")) if number != "一")
            for text in (folded, apply(folded, [edit]))
        )
        return before != after

    def interchangeable(self, before: str, after: str) -> bool:
        return before.translate(_PRONOUNS) == after.translate(_PRONOUNS)
