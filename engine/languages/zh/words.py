"""Simplified text as words, each with the parts of speech that it can be.

A class is one letter. Open classes come from jieba and the dictionary, closed ones from the lists below:

    V verb      A adjective   N noun        S place        T time       R personal pronoun   K this, that, each
    M number    Q measure     L localiser   P preposition  X modal      C conjunction        W question word
    D adverb    G degree      B negation    U particle     Z the punctuation that ends a clause
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

import regex
import rjieba

from engine.languages.zh.dictionary import look_up
from engine.text.protect import NUMBER, WORD

_MEASURES = (
    "个 件 条 张 本 只 位 名 种 些 次 遍 趟 场 部 家 间 所 座 台 辆 架 艘 把 支 枝 根 块 片 杯 瓶 碗 盘 双 对 副 套 "
    "份 封 篇 首 句 段 节 堂 门 项 道 顿 棵 颗 朵 头 匹 口 层 栋 幅 顶 群 批 类 笔 届 粒 束 串 盒 包 箱 袋 页 阵 "
    "股 滴 枚 盏 扇 面 列 班 则 番 回 声 斤 公斤 米 公里 元 岁 壶 桶 幢 户 样 排 堆"
)
_CLOSED = {
    "R": "我 你 您 他 她 它 我们 你们 他们 她们 它们 咱们 自己 大家 别人 人们",
    "K": "这 那 每 某 各 哪 这些 那些 这样 那样 这么 那么",
    "W": "什么 谁 哪 哪儿 哪里 怎么 怎么样 怎样 为什么 几 多少 多久 如何",
    "M": "几 半 多少 很多 许多 不少 好几 一些 一点 一点儿",
    "L": "上 下 里 中 内 外 上面 下面 里面 外面 前面 后面 上边 下边 里边 外边 前边 后边 旁边 中间 之间 之中 当中 附近",
    "P": "在 从 对 给 跟 和 与 向 往 离 把 被 比 为 为了 对于 关于 由 以 于 用 替 按照 根据 通过 随着 朝 除了 当",
    "X": "会 能 能够 可以 要 想 应该 应 该 应当 必须 愿意 敢 肯 可能 得",
    "C": "和 与 及 以及 或 或者 或是 还是 而 而且 并 并且 但 但是 可是 不过 然而 因为 由于 所以 因此 于是 如果 要是 "
    "假如 虽然 尽管 即使 就算 哪怕 无论 不管 不论 只要 只有 不但 不仅 既然 然后 而是 否则 不然 另外 此外",
    "G": "很 非常 太 真 挺 更 最 十分 特别 比较 相当 有点 有点儿 越来越 极 更加 这么 那么",
    "B": "不 没 没有 别 不要",
    "D": "也 都 就 才 还 又 再 只 却 已经 已 曾经 一直 一起 一定 常常 经常 常 总是 往往 先 刚 刚刚 正在 正 马上 "
    "终于 还是 真的 互相 一共 几乎 从来 到底 究竟 当然 并 越 必须 可能 仍然 甚至 渐渐 逐渐 好好 便 尽量 永远",
    "U": "的 地 得 了 着 吗 呢 吧 啊 呀 嘛 啦 们 之 所 的话 来说 而言",
    "T": "时候 时 以前 以后 之前 之后 刚才 后来 最近 平时 每天 每年 小时候 周末 有时候 有时",
    "S": "这里 那里 这儿 那儿 哪儿 哪里",
}
_CLASSES_OF_CLOSED = {
    word: "".join(letter for letter, words in _CLOSED.items() if word in words.split())
    for words in _CLOSED.values()
    for word in words.split()
}
_ALSO = {"V": "在 给 用 要 想 没有 上 下 当 通过 比较 会", "A": "特别 对 一样 不同 多 少", "N": "时候", "U": "过"}
_TAGS = {
    "V": ("v", "vn", "vd"),
    "A": ("a", "ad", "an", "z", "b", "i"),
    "N": ("n", "nr", "nrt", "nrfg", "ns", "nt", "nz", "vn", "an", "s", "j"),
    "S": ("ns", "s"),
    "T": ("t",),
    "D": ("d",),
}
_NUMBER = regex.compile(rf"第?[{NUMBER}零一二两三四五六七八九十百千万亿几]+")
_DATE = regex.compile(r"(?:星期|周|礼拜)[一二三四五六日天]|[一二三四五六七八九十]+月")
_ADVERB_GLOSS = regex.compile(r"\w+ly\b")

# The dictionary lists these, but in a sentence they are nearly always two words.
_PHRASE = regex.compile(
    r"(?!一[点些面样道]|[这那][些样])(第?[一二两三四五六七八九十几]+|[这那每哪某各])"
    rf"({_MEASURES.replace(' ', '|')})"
    r"|([不都就也才还])([会能想敢])|([就也还])(要)|([不都也才])(是)|([不很太])([好大少高对])|(太)(多)"
    r"|([听看做吃找买])(得|不)?(懂|完|到|见|清楚)|(二|两)(号|月)"
    r"|([到好完对死])(了)|([活穿有])(着)|(把)(门)|(在)([家外下])|([我你])([去的等])|(都)(有|会)|(中|上)(的)"
)


@dataclass(frozen=True, slots=True)
class Token:
    text: str
    start: int
    classes: str

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def tokenise(folded: str) -> list[Token]:
    """The words of a view's text, in order and without gaps."""
    tokens, start = [], 0
    for run in regex.findall(r"\p{Han}+|.", folded, regex.DOTALL):
        for piece in rjieba.cut(run, False) if regex.match(r"\p{Han}", run) else [run]:
            for word in _split(piece):
                tokens.append(Token(word, start, classes_of(word)))
                start += len(word)
    return tokens


def is_known(word: str) -> bool:
    """Whether the dictionary, or jieba's far longer list of words and phrases, has it."""
    return bool(look_up(word)) or rjieba.has_word(word)


def is_function_word(word: str) -> bool:
    return word in _CLASSES_OF_CLOSED or word in ("是", "有", "个", "过") or bool(_NUMBER.fullmatch(word))


def _split(piece: str) -> Iterator[str]:
    """jieba keeps many phrases whole (看过, 本书); cut them into the dictionary's words."""
    while piece:
        size = next(
            size
            for size in range(len(piece), 0, -1)
            if size == 1
            or piece[:size] in _CLASSES_OF_CLOSED
            or _NUMBER.fullmatch(piece[:size])
            or look_up(piece[:size])
        )
        phrase = _PHRASE.fullmatch(piece[:size])
        yield from filter(None, phrase.groups()) if phrase else [piece[:size]]
        piece = piece[size:]


@lru_cache(maxsize=1 << 13)
def classes_of(word: str) -> str:
    if word in "，。！？；：…\n~":
        return "Z"
    if word == WORD:
        return "N"
    if _NUMBER.fullmatch(word):
        return "MW" if word == "几" else "M"
    classes = set(_CLASSES_OF_CLOSED.get(word) or _open_classes(word))
    classes |= {letter for letter, words in _ALSO.items() if word in words.split()}
    if word in _MEASURES.split():
        classes.add("Q")
    if classes & set("GB"):
        classes.add("D")
    return "".join(sorted(classes))


def _open_classes(word: str) -> set[str]:
    entries = look_up(word)
    if not entries:
        return set()
    if _DATE.fullmatch(word):
        return {"T"}
    tagged = rjieba.tag(word, False)
    tag = tagged[0][1] if len(tagged) == 1 else ""
    classes = {letter for letter, tags in _TAGS.items() if tag in tags}
    senses = [regex.sub(r"^\(.*?\) ", "", sense) for sense in entries[0].senses]
    verbal = [sense.startswith("to ") for sense in senses]
    if any(verbal[: 1 if len(word) == 1 and classes else 3]):
        classes.add("V")
    elif tag == "v" and senses:
        classes.add("A")
    if entries[0].measure_words:
        classes.add("N")
    elif verbal and all(verbal) and tag != "vn":
        classes -= {"N", "S"}
    if not entries[0].is_name and tag == "ns":
        classes.discard("S")
    if classes or tag[:1] in set("ucprmfyeo"):
        return classes
    return {"D" if senses and _ADVERB_GLOSS.fullmatch(senses[0]) else "N"}
