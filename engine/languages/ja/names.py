"""Personal names: found by the words around them, and made up for training."""

import random
from collections.abc import Iterator

import regex

from engine.text.segments import Span

_NAMES = """
佐藤 鈴木 高橋 田中 伊藤 渡辺 山本 中村 小林 加藤 吉田 山田 山口 松本 井上 木村 林 清水 山下 森 池田 橋本 石川
前田 藤田 岡田 村上 近藤 青木 西村 本田 川口 上野 野村 王 李 張 陳 劉 金 朴 たなか やまだ すずき さとう
ゆき けん たけし さくら ひろし みか あや ゆうた はな なおみ
"""
_SYLLABLES = [*"アイエオカキクケコサシスセソタテトナニネノハマミムメモヤユヨラリルレロワ"]
_SYLLABLES += "ガグゴザジズダデドバビブベボパピペポ"
_SYLLABLES += ["ジョ", "ジェ", "シャ", "チャ", "ティ", "ディ", "フィ", "ウィ", "キャ", "リュ"]
_LETTERS = r"(?:\p{Han}{1,4}|[ァ-ヺー・]+)"
_NAME = regex.compile(
    rf"{_LETTERS}(?=さん|くん|君|ちゃん|さま|様|氏|と申し|ともうし)"
    r"|[ァ-ヺー・]+(?=先生|先輩)"
    r"|[ァ-ヺー]+(?:・[ァ-ヺー]+)+"
    r"|(?<=(?:名前|なまえ)は，?)[^，。！？]{1,10}?(?=です|だ|とい|と言)"
    rf"|(?<=(?:私|僕|わたし|ぼく)は，?){_LETTERS}(?=と(?:いい|言い)ます)"
)


def find_names(text: str) -> Iterator[Span]:
    """Names that are introduced, titled or dotted."""
    return (match.span() for match in _NAME.finditer(text))


def invent_name(rng: random.Random) -> str:
    syllables = rng.choices(_SYLLABLES, k=rng.randint(2, 3))
    foreign = "".join(syllable + rng.choice(["", "", "", "ー", "ン"]) for syllable in syllables)
    native, title = rng.choice(_NAMES.split()), rng.choice(["さん", "先生", "くん", "ちゃん"])
    return rng.choice([foreign, foreign + "さん", native + "さん", native + title])
