"""How a word is read where it stands, and what it means when read so."""

from collections.abc import Sequence

from engine.languages.explainer import Readings, Word
from engine.languages.zh.dictionary import Entry, look_up, shorten
from engine.languages.zh.patterns import find
from engine.languages.zh.words import Token

# Words with several common readings. The first pattern that fits wins.
_IN_CONTEXT = {
    "了": (("V (不|得) [_]", "liao3"), ("[_]", "le5")),
    "得": (("(R|D|T|#) [_] (D|P|V)", "dei3"), ("(V|A|N) [_] _", "de5"), ("[_] (了|N|M)", "de2"), ("[_]", "de5")),
    "地": (("(的|Q|K|P|扫|种|拖|#) [_]", "di4"), ("[_] (V|P|D|A|X)", "de5"), ("[_] (L|#)", "di4"), ("[_]", "de5")),
    "着": (("((睡|找|猜) (不|得)?|V 不) [_]", "zhao2"), ("[_]", "zhe5")),
    "的": (("[_]", "de5"),),
    "过": (("V [_]", "guo5"), ("[_]", "guo4")),
    "只": (("(M|K) [_] (?!是|有|X)", "zhi1"), ("[_]", "zhi3")),
    "还": (("[_] (给|了|钱|书|#)", "huan2"), ("[_]", "hai2")),
    "长": (("(G|多) [_]", "chang2"), ("[_] (得|了|着|在|高|大|出|胖)", "zhang3"), ("[_]", "chang2")),
    "为": (("(以 _+|称|选|变|分|视|改|定) [_]", "wei2"), ("[_]", "wei4")),
    "行": (("M [_]", "hang2"), ("[_]", "xing2")),
    "种": (("(M|K) [_]", "zhong3"), ("[_] (了|着|过|树|花|菜|的|在)", "zhong4"), ("[_]", "zhong3")),
    "教": (("[_]", "jiao1"),),
    "干": (("[_] (什么|了|得|完|活)", "gan4"), ("(G|晒|擦) [_]", "gan1"), ("[_]", "gan4")),
    "弹": (("[_]", "tan2"),),
    "倒": (("V [_]", "dao3"), ("[_]", "dao4")),
    "背": (("[_] (着|包)", "bei1"), ("[_]", "bei4")),
    "空": (("(有|没|没有) [_]", "kong4"), ("[_]", "kong1")),
    "场": (("[_]", "chang3"),),
    "应": (("[_]", "ying1"),),
    "啊": (("_ [_]", "a5"),),
    "吧": (("[_]", "ba5"),),
    "吗": (("[_]", "ma5"),),
}


def describe(tokens: Sequence[Token], word: Token, written: str, readings: Readings) -> Word:
    """One word of a sentence; ``written`` is that word in the writer's script. Zhuyin follows Taiwan's readings."""
    entry = _entry_of(tokens, word, written)
    syllables = entry.taiwan_syllables if entry and readings == "zhuyin" else syllables_of(tokens, word, written)
    return Word(written, _spell(syllables, readings), _gloss_of(tokens, word, entry) if entry else "")


def syllables_of(tokens: Sequence[Token], word: Token, written: str) -> Sequence[str]:
    entry = _entry_of(tokens, word, written)
    return entry.syllables if entry else [_usual_syllable(char) for char in word.text]


def _entry_of(tokens: Sequence[Token], word: Token, written: str) -> Entry | None:
    entries = look_up(word.text)
    if len(entries) > 1 and written != word.text:
        entries = tuple(entry for entry in entries if entry.traditional == written and entry.senses) or entries
    if len(entries) > 1 and len(word.text) == 1:
        fitting = (syllable for pattern, syllable in _IN_CONTEXT.get(word.text, ()) if _fits(pattern, tokens, word))
        syllable = next(fitting, None) or _usual_syllable(word.text)
        entries = tuple(entry for entry in entries if entry.syllables == (syllable,) and entry.senses) or entries
    return entries[0] if entries else None


def _gloss_of(tokens: Sequence[Token], word: Token, entry: Entry) -> str:
    """A measure word's own sense is seldom the dictionary's first."""
    if not _fits("(M|K) [Q]", tokens, word):
        return entry.gloss
    senses = [sense for other in look_up(word.text) if other.syllables == entry.syllables for sense in other.senses]
    return shorten([sense for sense in senses if "classifier" in sense]) or entry.gloss


def _fits(pattern: str, tokens: Sequence[Token], word: Token) -> bool:
    at = tokens.index(word)
    return find(pattern, tokens[:at], [word], tokens[at + 1 :]) is not None


def _spell(syllables: Sequence[str], readings: Readings) -> str:
    """Numbered syllables as pinyin with tone marks, or as zhuyin."""
    from pypinyin.contrib.tone_convert import to_tone  # Loads its dictionaries on import.
    from pypinyin.style.bopomofo import BopomofoConverter

    marked = [to_tone(syllable.lower().replace("u:", "v")) for syllable in syllables]
    if readings != "zhuyin":
        return " ".join(marked).replace(" r ", "r ").removesuffix(" r") + "r" * (marked[-1:] == ["r"])
    zhuyin = ("ㄦ" if syllable == "r" else BopomofoConverter().to_bopomofo(syllable) for syllable in marked)
    return " ".join(f"˙{syllable[:-1]}" if syllable.endswith("˙") else syllable for syllable in zhuyin)


def _usual_syllable(char: str) -> str:
    from pypinyin import Style, lazy_pinyin

    return lazy_pinyin(char, Style.TONE3, neutral_tone_with_five=True)[0].replace("v", "u:")
