"""Long vowels, small っ and voicing, katakana, and slips of the keyboard."""

import random
from functools import lru_cache

from engine.languages.ja.kana import KATAKANA, LENGTHENERS, VOWELS, hiragana, katakana, revoiced
from engine.languages.ja.mistakes.site import Site, Slips

_SIZES = dict(zip("ゃゅょぁぃぇぉっやゆよ", "やゆよあいえおつゃゅょ", strict=True))
_DOUBLED = "かきくけこさしすせそたちつてとぱぴぷぺぽ"
_HEARD = [
    "らだ",
    "るろ",
    "れり",
    "つす",
    "つち",
    "しち",
    "ずづ",
    "じぢ",
    "んむ",
    "ょゅ",
    "とつ",
    "どず",
    "ふほ",
    "くか",
]
_SEEN = ["しつ", "そん", "くけ", "わう"]


def spelling(site: Site) -> Slips:
    word = site.word
    if len(word.text) > 1 and word.content and word.sub != "固有名詞" and word.reading == hiragana(word.text):
        loan = KATAKANA.fullmatch(word.text)
        yield 2.2 if loan else 0.16 * min(len(word.text), 5), len(word.text), misspelt(word.text)


@lru_cache(maxsize=1 << 15)
def misspelt(word: str) -> list[str]:
    """Ways to get a word in kana wrong. The likelier ones are listed more than once."""
    sound, loan = hiragana(word), KATAKANA.fullmatch(word)
    wrong: list[str] = []
    for at, kana in enumerate(sound):
        head, tail, vowel = sound[:at], sound[at + 1 :], VOWELS.get(kana, "")
        long = at > 0 and kana in "ー" + LENGTHENERS.get(VOWELS.get(head[-1], ""), "")
        others = revoiced(kana)[:2]
        if long or kana in "っん":
            # A final ー comes and goes in correct text: コンピュータ.
            others += [""] * (0 if kana == "ー" and not tail and at > 3 else 2 if kana == "ん" else 6)
            others += {"ー": ["っ", VOWELS.get(head[-1:], "")], "っ": ["ー"] * bool(loan), "う": ["お"]}.get(kana, [])
        elif vowel and tail[:1] not in (*"ーっゃゅょぁぃぇぉ", *LENGTHENERS[vowel]):
            others += [kana + "ー"] * bool(tail) if loan else [kana + LENGTHENERS[vowel][0]] * (vowel in "うお")
        if at and kana in _DOUBLED and head[-1] not in "っんー":
            others.append("っ" + kana)
        if at and kana in _SIZES:
            others.append(_SIZES[kana])
        others += [pair.replace(kana, "") for pair in _HEARD + _SEEN * bool(loan) if kana in pair][:1]
        wrong += [head + other + tail for other in others]
    return [katakana(each) if loan else each for each in wrong] or [word]


def mistyped(word: str, rng: random.Random) -> str:
    """With a character lost, doubled, swapped with the next, or struck by accident."""
    at = rng.randrange(len(word))
    head, char, tail = word[:at], word[at], word[at + 1 :]
    stray = rng.choice("あいうえかきくこさしすたちってとなにのはまもらりるれをんがだで")
    options = [head + tail, head + tail, head + stray + tail, head + char + stray + tail, head + char * 2 + tail]
    return rng.choice([*options, head + tail[:1] + char + tail[1:]])
