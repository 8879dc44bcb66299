"""The words around a change, before it and after it, with their readings in hiragana."""

import regex

from engine.languages.explainer import Word
from engine.languages.ja.change import Change
from engine.languages.ja.kana import HIRAGANA, KANJI, LETTERS, hiragana
from engine.languages.ja.words import Token, reading, tokens

_KANJI_RUN = regex.compile(r"(\p{Han}+)")


def phrases(change: Change) -> tuple[tuple[Word, ...], tuple[Word, ...]]:
    """A word with its endings and particles, since one of those says little alone."""
    words = tokens(change.corrected, whole=True)
    start, end = change.edit.start, change.edit.start + len(change.edit.replacement)
    first, last = sum(word.end <= start for word in words), sum(word.start < end for word in words)
    while first and (first >= last or _follows(words[first])) and LETTERS.fullmatch(words[first - 1].text):
        first -= 1
    while last < len(words) and _follows(words[last]) and words[last].sub not in ("格助詞", "係助詞", "終助詞"):
        last += 1
    own = words[first:last]
    old = change.was(own[0], own[-1]) if own else change.removed
    new = "".join(word.text for word in own)
    # Sudachi reads a numeral and its counter apart, and so misses their changes of sound.
    counted = any(word.sub == "数詞" for word in words[max(0, first - 1) : last])
    sound = "" if counted else "".join(word.reading or hiragana(word.text) for word in own)
    return _word(old, sound and _read_like(old, new, sound)), _word(new, sound)


def _follows(word: Token) -> bool:
    return word.pos in ("助詞", "助動詞", "接尾辞") or (word.normal == "無い" and word.text[0] == "な")


def _read_like(wrong: str, right: str, sound: str) -> str:
    """A broken word keeps the right one's readings of its kanji, which Sudachi would take for other words'."""
    parts = _KANJI_RUN.split(right)
    pattern = "".join("(.+)" if KANJI.match(part) else regex.escape(hiragana(part)) for part in parts)
    match = regex.fullmatch(pattern, sound)
    known = dict(zip(parts[1::2], match.groups(), strict=True)) if match else {}
    opening = tokens(wrong)[:1]
    # A kanji with other endings may be another word, read another way: 出る, 出す.
    other_word = any(word.conjugation and word.reading for word in opening)
    if other_word or not set(_KANJI_RUN.findall(wrong)) <= known.keys():
        return reading(wrong)
    return hiragana(_KANJI_RUN.sub(lambda run: known[run[0]], wrong))


def _word(text: str, sound: str) -> tuple[Word, ...]:
    if not text or not LETTERS.fullmatch(text):
        return ()
    return (Word(text, "" if HIRAGANA.fullmatch(text) or KANJI.search(sound) else sound, ""),)
