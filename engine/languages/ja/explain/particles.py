"""Rules for particles, and for この and これ."""

import regex

from engine.languages.explainer import Reason
from engine.languages.ja.change import Change
from engine.languages.ja.words import POINTING, QUESTION_WORDS, Token

_USES = {
    "は": "topic",
    "が": "subject",
    "を": "object",
    "に": "target",
    "で": "setting",
    "へ": "direction",
    "と": "with",
    "の": "link",
    "も": "also",
    "や": "list",
    "から": "from",
    "まで": "until",
    "より": "than",
    "しか": "only",
}
_BY_PREDICATE = {
    ("に", "stays"): {"居る", "有る", "住む", "泊まる", "勤める", "座る", "置く"},
    ("に", "arrives"): {"行く", "来る", "帰る", "着く", "入る", "乗る", "戻る", "通う", "登る", "留学"},
    ("に", "becomes"): {"成る"},
    ("に", "meets"): {"会う", "上げる", "電話", "似る"},
    ("が", "felt"): {"好き", "大好き", "嫌い", "上手", "下手", "得意", "苦手", "欲しい", "分かる", "出来る", "要る"},
    ("が", "exists"): {"居る", "有る"},
    ("を", "path"): {"歩く", "走る", "渡る", "通る", "飛ぶ", "曲がる", "散歩", "出る", "降りる", "卒業"},
}
_TIMES = ("時", "分", "曜日", "曜", "月", "年", "日")
_UNMARKED_TIME = regex.compile("[今毎][日朝晩週月年]|[来先][週月]|[明昨]日|[去来]年|最近")
_SPELT = {("わ", "は"), ("お", "を"), ("え", "へ")}


def particle_reason(change: Change) -> Reason | None:
    old, new, before, after = change.old, change.new, change.before, change.after
    slots = {"old": old, "new": new, "word": before.text}
    if any(word.pos != "助詞" for word in change.words) or before.sub == "接続助詞":
        return None
    if (old, new) in _SPELT:
        return Reason("case-particle", "spelt", slots)
    if new == "の" and before.final and after.pos == "助詞":
        return Reason("case-particle", "nominal", slots)
    if not new and old in ("に", "で") and _UNMARKED_TIME.fullmatch(before.normal):
        return Reason("case-particle", "no-time", slots)
    if not new and old in ("を", "が", "は") and "も" in (before.text, after.text):
        return Reason("case-particle", "with-mo", slots)
    if not new and old in ("の", "な") and before.pos == "連体詞":
        return Reason("case-particle", "direct", slots)
    if (old, new) == ("は", "が") and before.normal in QUESTION_WORDS:
        return Reason("case-particle", "question", slots)
    if (old and old not in _USES) or (new and (new not in _USES or change.words[0].sub in ("接続助詞", "終助詞"))):
        return None
    notes = {"oldUse": f"marks-{_USES[old]}"} if old else {}
    if new:
        if change.words[0].sub == "準体助詞":
            return None
        notes["newUse"] = f"marks-{_use(new, before, change.right)}"
    return Reason("case-particle", "swapped" if old and new else "added" if new else "removed", slots, notes)


def _use(particle: str, before: Token, right: list[Token]) -> str:
    """The particle's use here, where the words beside it show one, and otherwise its uses in general."""
    if particle == "と" and before.final:
        return "quote"
    if particle == "に" and before.verb:
        return "purpose"
    if particle == "に" and before.text.endswith(_TIMES) and before.detail in ("助数詞可能", "副詞可能", "助数詞"):
        return "time"
    predicate = right[0].normal if right else ""
    uses = (use for (own, use), words in _BY_PREDICATE.items() if own == particle and predicate in words)
    return next(uses, _USES[particle])


def pointing_reason(change: Change) -> Reason | None:
    old, new = change.old, change.new
    if POINTING.get(new) == old.removesuffix("の") and change.after.content:
        return Reason("demonstrative", "noun", {"old": POINTING[new], "new": new})
    return Reason("demonstrative", "alone", {"old": old, "new": new}) if POINTING.get(old) == new else None
