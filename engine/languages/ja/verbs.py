"""Conjugation, and the pairs of transitive and intransitive verbs."""

from functools import cache
from typing import Literal, NamedTuple

from engine.languages.ja.words import Token

Form = Literal["nai", "masu", "plain", "ba", "volitional", "te", "ta"]
"""``nai``, ``masu`` and ``ba`` are the stems before those endings."""
Group = Literal["godan", "ichidan", "suru", "kuru"]

FORMS: tuple[Form, ...] = ("nai", "masu", "plain", "ba", "volitional", "te", "ta")
_GODAN = {
    row[2]: (*row[:4], row[4] + "う", te, te[0] + {"て": "た", "で": "だ"}[te[1]])
    for row, te in {
        "わいうえお": "って",
        "かきくけこ": "いて",
        "がぎぐげご": "いで",
        "さしすせそ": "して",
        "たちつてと": "って",
        "なにぬねの": "んで",
        "ばびぶべぼ": "んで",
        "まみむめも": "んで",
        "らりるれろ": "って",
    }.items()
}
_ICHIDAN = ("", "", "る", "れ", "よう", "て", "た")
_IRREGULAR = {
    "suru": ("し", "し", "する", "すれ", "しよう", "して", "した"),
    "kuru": ("こ", "き", "くる", "くれ", "こよう", "きて", "きた"),
}


class Verb(NamedTuple):
    lemma: str
    group: Group

    @classmethod
    def of(cls, token: Token) -> "Verb | None":
        """None for any other word, and for a classical verb."""
        lemma, kind = token.lemma, token.conjugation
        if not token.verb:
            return None
        if kind.startswith("五段") and lemma[-1] in _GODAN:
            return cls(lemma, "godan")
        if lemma.endswith("する") and kind == "サ行変格":
            return cls(lemma, "suru")
        if lemma.endswith("くる") and kind == "カ行変格":
            return cls(lemma, "kuru")
        return cls(lemma, "ichidan") if lemma.endswith("る") and not kind.startswith("文語") else None

    def form(self, form: Form) -> str:
        lemma, index = self.lemma, FORMS.index(form)
        if self.group in _IRREGULAR:
            return lemma[:-2] + _IRREGULAR[self.group][index]
        if self.group == "ichidan":
            return lemma[:-1] + _ICHIDAN[index]
        irregular = form in ("te", "ta") and (lemma.endswith("行く") or lemma == "いく")
        return lemma[:-1] + _GODAN["る" if irregular else lemma[-1]][index]


def form_of(token: Token, following: Token) -> Form | None:
    """With ``te`` and ``ta``, the form takes in the first character of the ``following`` word."""
    name = token.form[:2]
    if (
        name == "連用"
        and following.pos in ("助詞", "助動詞")
        and following.normal in ("て", "で", "た", "たり", "だり")
    ):
        return "te" if following.text[0] in "てで" else "ta"
    forms: dict[str, Form] = {"未然": "nai", "連用": "masu", "仮定": "ba", "意志": "volitional"}
    return "plain" if token.final else forms.get(name)


_PAIRS = """
開く/あく 開ける/あける, 閉まる/しまる 閉める/しめる, 始まる/はじまる 始める/はじめる,
終わる/おわる 終える/おえる, 入る/はいる 入れる/いれる, 出る/でる 出す/だす,
消える/きえる 消す/けす, 付く/つく 付ける/つける, 止まる/とまる 止める/とめる,
落ちる/おちる 落とす/おとす, 壊れる/こわれる 壊す/こわす, 起きる/おきる 起こす/おこす,
決まる/きまる 決める/きめる, 変わる/かわる 変える/かえる, 集まる/あつまる 集める/あつめる,
続く/つづく 続ける/つづける, 見つかる/みつかる 見つける/みつける, 上がる/あがる 上げる/あげる,
下がる/さがる 下げる/さげる, 並ぶ/ならぶ 並べる/ならべる, 増える/ふえる 増やす/ふやす,
減る/へる 減らす/へらす, 直る/なおる 直す/なおす, 治る/なおる 治す/なおす,
残る/のこる 残す/のこす, 届く/とどく 届ける/とどける, 育つ/そだつ 育てる/そだてる,
建つ/たつ 建てる/たてる, 立つ/たつ 立てる/たてる, 割れる/われる 割る/わる,
折れる/おれる 折る/おる, 切れる/きれる 切る/きる, 売れる/うれる 売る/うる,
焼ける/やける 焼く/やく, 汚れる/よごれる 汚す/よごす, 倒れる/たおれる 倒す/たおす,
動く/うごく 動かす/うごかす, 沸く/わく 沸かす/わかす, 乾く/かわく 乾かす/かわかす,
冷える/ひえる 冷やす/ひやす, 戻る/もどる 戻す/もどす, 回る/まわる 回す/まわす,
渡る/わたる 渡す/わたす, 掛かる/かかる 掛ける/かける, 見える/みえる 見る/みる,
聞こえる/きこえる 聞く/きく, 無くなる/なくなる 無くす/なくす, 伝わる/つたわる 伝える/つたえる,
助かる/たすかる 助ける/たすける, 進む/すすむ 進める/すすめる, 片付く/かたづく 片付ける/かたづける,
流れる/ながれる 流す/ながす, 生まれる/うまれる 生む/うむ, 受かる/うかる 受ける/うける,
広がる/ひろがる 広げる/ひろげる, 過ぎる/すぎる 過ごす/すごす, 破れる/やぶれる 破る/やぶる,
温まる/あたたまる 温める/あたためる, 貯まる/たまる 貯める/ためる, 覚める/さめる 覚ます/さます,
隠れる/かくれる 隠す/かくす, 外れる/はずれる 外す/はずす, 伸びる/のびる 伸ばす/のばす,
捕まる/つかまる 捕まえる/つかまえる, 間違う/まちがう 間違える/まちがえる, 乗る/のる 乗せる/のせる,
降りる/おりる 降ろす/おろす
"""
_GODAN_IN_IRU_OR_ERU = ("入る", "減る", "切る")


class Partner(NamedTuple):
    """One verb of a pair."""

    verb: Verb
    reading: str
    transitive: bool


def _partner(entry: str, transitive: bool) -> Partner:
    lemma, sound = entry.split("/")
    ichidan = sound[-1] == "る" and sound[-2] in "きぎちびみりえけげせてでべめれ" and lemma not in _GODAN_IN_IRU_OR_ERU
    return Partner(Verb(lemma, "ichidan" if ichidan else "godan"), sound, transitive)


PAIRS = [(_partner(first, False), _partner(second, True)) for first, second in map(str.split, _PAIRS.split(","))]
PARTNERS = {own.verb.lemma: other for pair in PAIRS for own, other in (pair, pair[::-1])}
"""For each verb of a pair, the other one."""


@cache
def partners(lemma: str) -> list[Verb]:
    """The other verb of each pair that has this one, spelt likewise: with its kanji, or in kana."""
    sides = [side for pair in PAIRS for side in (pair, pair[::-1])]
    in_kana = [other.verb._replace(lemma=other.reading) for own, other in sides if own.reading == lemma]
    return in_kana + [other.verb for own, other in sides if own.verb.lemma == lemma]
