"""What makes pairs alike, so that a maintainer can settle them together."""

from collections.abc import Iterable
from hashlib import blake2b

from engine.text.align import align

Change = tuple[str, str]
"""Some text, and what replaces it."""


def changes_of(source: str, target: str) -> list[Change]:
    return [(source[edit.start : edit.end], edit.replacement) for edit in align(source, target)]


def edit_key(language: str, source: str, target: str, refused: Iterable[Change] = ()) -> int:
    """The same for pairs that make the same changes, and for unchanged pairs that ``refused`` the same ones.

    It is negative for unchanged pairs.
    """
    what = repr((language, changes_of(source, target), list(refused) if source == target else []))
    key = int.from_bytes(blake2b(what.encode(), digest_size=6).digest())
    return ~key if source == target else key
