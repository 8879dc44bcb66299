"""Japanese."""

import random
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import regex

from engine.languages.base import Language, Miswrite
from engine.languages.ja.blanks import common_words, suits
from engine.languages.ja.kana import LETTERS, blurred, is_common
from engine.languages.ja.linked import reconciled
from engine.languages.ja.meaning import permits
from engine.languages.ja.mistakes import Miswriter
from engine.languages.ja.names import find_names, invent_name
from engine.languages.ja.words import reading, readings
from engine.text.edit import Edit, apply
from engine.text.segments import Span

_FOLDED = str.maketrans("、〜", "，~")
_PERSON = regex.compile("トム|メアリー?|彼女?(?=[はがのにをとも])")
_CLAIM = regex.compile("な[いくけ]|なかっ|ません|ずに|あげ|くれ|もら|[一二三四五六七八九十百千万億半]+")
_LOOKALIKES = [
    set(pair) for pair in zip("シソクワヌぬねるさはーカロニエタ", "ツンケウスめれろちほ一力口二工夕", strict=True)
]
_EITHER = [set(pair) for pair in ("はが", "にへ", "はも", "はを", "とや", "のん", ("じゃ", "では"), ("から", "ので"))]


class Japanese(Language):
    code = "ja"
    name = "Japanese"
    base_model = None
    model = Path(__file__).parent / "model"
    examples = ("昨日、図書館に勉強しました。", "きれいの花を買いて、母にあげました。")
    word_example = "毎朝、公園[に]散歩します。"
    gap_example = "私は猫[]好きです。"
    readings = ("kana",)

    def fold(self, text: str) -> str:
        return text.translate(_FOLDED)

    def script_of(self, text: str) -> str | None:
        return None

    def unfold(self, folded: str, script_name: str | None, like: str) -> str:
        return folded

    def editable(self, text: str) -> bool:
        return LETTERS.fullmatch(text) is not None

    def writable(self, char: str) -> bool:
        return self.editable(char) and is_common(char)

    def is_word(self, folded: str) -> bool:
        return bool(readings(folded))

    def names(self, folded: str) -> Iterable[Span]:
        return find_names(folded)

    def rename(self, folded: str, rng: random.Random) -> Edit | None:
        person = _PERSON.search(folded)
        return Edit(*person.span(), invent_name(rng)) if person else None

    def sound(self, folded: str) -> str:
        return reading(folded)

    def blur(self, sound: str) -> str:
        return blurred(sound)

    def likeness(self, a: str, b: str) -> tuple[float, float]:
        first, second = (readings(char) or {char} for char in (a, b))
        near = set(map(blurred, first)) & set(map(blurred, second))
        return 1 if first & second else 0.7 if near else 0, float({a, b} in _LOOKALIKES)

    def changes_claim(self, folded: str, edit: Edit) -> bool:
        before, after = (
            Counter("ない" if found[0] in "なまず" else found for found in _CLAIM.findall(text))
            for text in (folded, apply(folded, [edit]))
        )
        return before != after

    def interchangeable(self, before: str, after: str) -> bool:
        return {before, after} in _EITHER

    def permits(self, folded: str, edit: Edit) -> bool:
        return permits(folded, edit)

    def reconciled(self, folded: str, chances: Mapping[Edit, float]) -> Mapping[Edit, float]:
        return reconciled(folded, chances)

    def common_words(self, clean: Sequence[str]) -> list[str]:
        return common_words(clean)

    def suits(self, folded: str, start: int, end: int, word: str) -> bool:
        return suits(folded, start, end, word)

    def miswriter(self, clean: Sequence[str]) -> Miswrite:
        return Miswriter(clean)
