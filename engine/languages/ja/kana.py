"""The scripts of Japanese, and the sounds that learners confuse."""

import unicodedata
from functools import lru_cache

import jaconv
import regex

LETTERS = regex.compile(r"[ぁ-ゖァ-ヺー々\u4e00-\u9fff]*")
KANJI = regex.compile(r"\p{Han}")
KATAKANA = regex.compile("[ァ-ヺー]+")
HIRAGANA = regex.compile("[ぁ-ゖ]+")

VOWELS = {
    kana: vowel
    for vowel, row in {
        "あ": "あかがさざただなはばぱまやゃらわぁ",
        "い": "いきぎしじちぢにひびぴみりぃ",
        "う": "うくぐすずつづぬふぶぷむゆゅるぅゔ",
        "え": "えけげせぜてでねへべぺめれぇ",
        "お": "おこごそぞとどのほぼぽもよょろをぉ",
    }.items()
    for kana in row
}
LENGTHENERS = {"あ": "あ", "い": "い", "う": "う", "え": "いえ", "お": "うお"}
"""The kana that make each vowel long."""

_LARGE = str.maketrans("ぁぃぅぇぉゃゅょぢづ", "あいうえおやゆよじず", "っー")
_VOICING = str.maketrans("", "", "\u3099\u309a")


def hiragana(text: str) -> str:
    return jaconv.kata2hira(text)


def katakana(text: str) -> str:
    return jaconv.hira2kata(text)


def unvoiced(text: str) -> str:
    return unicodedata.normalize("NFD", text).translate(_VOICING)


def revoiced(kana: str) -> list[str]:
    """The kana that differ from this one only by ゛ or ゜."""
    forms = (unicodedata.normalize("NFC", unvoiced(kana) + mark) for mark in ("", "\u3099", "\u309a"))
    return [form for form in forms if len(form) == 1 and form != kana and hiragana(form) in VOWELS and form != "ゔ"]


@lru_cache(maxsize=1 << 14)
def blurred(sound: str) -> str:
    """In hiragana, without long vowels, small っ, voicing, or the size of a kana."""
    kept = ""
    for kana in unvoiced(hiragana(sound).translate(_LARGE)):
        if kana not in LENGTHENERS.get(VOWELS.get(kept[-1:], ""), ""):
            kept += kana
    return kept


def is_common(char: str) -> bool:
    """Whether it is a kana, or a kanji of the national standard's first level."""
    return b"" < char.encode("shift_jis", "ignore") < b"\x98\x73"
