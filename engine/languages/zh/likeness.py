"""How easily one character is written for another, by its sound or its shape."""

from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from rapidfuzz.distance import Indel

SHAPES = Path(__file__).with_name("shapes.tsv")

ALIKE = 0.6
"""The likeness, of either sort, from which two characters count as alike."""

_OTHER_TONE, _BLURRED, _OTHER_SYLLABLE = 0.9, 0.75, 0.55
_LESSER_READING = 0.9
_SAME_SERIES = 0.7
_CORNERS = 4


class _Reading(NamedTuple):
    toned: str
    plain: str
    blurred: str
    weight: float


def alike(before: str, after: str) -> bool:
    """Whether the change only swaps characters, one for one, for others that sound or look like them."""
    return (
        before != after
        and len(before) == len(after)
        and all(max(sound_likeness(a, b), shape_likeness(a, b)) >= ALIKE for a, b in zip(before, after, strict=True))
    )


@lru_cache(maxsize=1 << 15)
def sound_likeness(a: str, b: str) -> float:
    """From 0 to 1, by the nearest of their readings. It reaches ``ALIKE`` if only tones or blurred sounds differ."""
    if a == b:
        return 1.0
    return max((_nearness(x, y) * x.weight * y.weight for x in _readings(a) for y in _readings(b)), default=0.0)


def _nearness(a: _Reading, b: _Reading) -> float:
    if a.plain == b.plain:
        return 1.0 if a.toned == b.toned else _OTHER_TONE
    return _BLURRED if a.blurred == b.blurred else _OTHER_SYLLABLE * Indel.normalized_similarity(a.blurred, b.blurred)


@lru_cache(maxsize=1 << 13)
def _readings(char: str) -> tuple[_Reading, ...]:
    from pypinyin import Style, pinyin  # Loads its dictionaries on import.

    from engine.languages.zh import Chinese  # Here, so that the language itself may use this module.

    readings = []
    for found in pinyin(char, style=Style.TONE3, heteronym=True, errors="ignore"):
        for rank, toned in enumerate(found):
            plain = toned.rstrip("1234")
            readings.append(_Reading(toned, plain, Chinese().blur(plain), _LESSER_READING if rank else 1.0))
    return tuple(readings)


@lru_cache(maxsize=1 << 15)
def shape_likeness(a: str, b: str) -> float:
    """From 0 to 1, by the parts (Cangjie), the outline (four corners) and the phonetic component that they share."""
    if a == b:
        return 1.0
    shapes = _shapes()
    if a not in shapes or b not in shapes:
        return 0.0
    (parts_a, corners_a, series_a), (parts_b, corners_b, series_b) = shapes[a].split("\t"), shapes[b].split("\t")
    parts = Indel.normalized_similarity(parts_a, parts_b)
    outline = sum(map(str.__eq__, corners_a, corners_b)) / _CORNERS
    series = _SAME_SERIES if set(series_a.split()) & set(series_b.split()) else 0.0
    return max((parts + outline) / 2, series)


@cache
def _shapes() -> dict[str, str]:
    return {line[0]: line[2:] for line in SHAPES.read_text("utf-8").splitlines() if not line.startswith("#")}
