"""Which words may be suggested for a place."""

from collections import Counter
from collections.abc import Iterator, Sequence

from engine.languages.ja.change import Change
from engine.languages.ja.kana import LETTERS
from engine.languages.ja.words import sample, tokens
from engine.text.edit import Edit

_LISTED = 7000


def common_words(clean: Sequence[str]) -> list[str]:
    counts = Counter(word for text in sample(clean) for word in _forms(text))
    return [word for word, _ in counts.most_common() if LETTERS.fullmatch(word)][:_LISTED]


def _forms(text: str) -> Iterator[str]:
    """Each word, and each verb or adjective with more and more of its endings."""
    growing = ""
    for word in tokens(text, whole=True):
        if growing and (word.pos == "助動詞" or word.text in ("て", "で")):
            growing += word.text
            yield growing
        else:
            growing = word.text if word.content and word.conjugation else ""
        if word.sub != "固有名詞":
            yield word.text


def suits(text: str, start: int, end: int, word: str) -> bool:
    """Whether it makes whole words there, and is a particle only in place of a particle."""
    change = Change.of(text, Edit(start, end, word))
    if change.new != word or not all(each.reading for each in change.words) or change.words[0].pos == "感動詞":
        return False
    had = next((each for each in change.original if each.start == start < end), None)
    return had is None or had.content == change.words[0].content
