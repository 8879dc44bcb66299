"""Plain and polite style, which are both right."""

from collections.abc import Sequence

import regex

from engine.languages.ja.verbs import Form, Verb
from engine.languages.ja.words import EDGE, Token

_LINK = regex.compile("[がし]|から|けど|けれど|ので|のに")
_CLOSES = rf"(?=$|[^\p{{Han}}\p{{Hiragana}}\p{{Katakana}}]|[ねよ]|か(?!も)|{_LINK.pattern})"
_POLITE: dict[str, tuple[Form, str]] = {
    "ませんでした": ("nai", "なかった"),
    "ましょう": ("volitional", ""),
    "ました": ("ta", ""),
    "ません": ("nai", "ない"),
    "ます": ("plain", ""),
}
_POLITE_ENDING = regex.compile(f"(?:{'|'.join(_POLITE)}){_CLOSES}")
_COPULA = regex.compile(f"(でした|であった|だった)|(です|である|だ){_CLOSES}")
_FORMAL = {"でしょう": "だろう", "じゃ": "では", "けれど": "けど", "ている": "てる", "ていた": "てた", "ていな": "てな"}
_FORMAL_WORD = regex.compile("|".join(_FORMAL))


def plain(words: Sequence[Token]) -> str:
    """The text with each well-formed predicate in one style. An ill-formed one stays as it is."""
    text, written, done = "".join(word.text for word in words), "", 0
    for before, word in zip([EDGE, *words], words, strict=False):
        if word.start < done:
            continue
        part, done = word.text, word.end
        verb = Verb.of(word)
        if verb and word.text == verb.form("masu") and (polite := _POLITE_ENDING.match(text, word.end)):
            form, ending = _POLITE[polite[0]]
            part, done = ("" if form == "nai" and word.normal == "有る" else verb.form(form)) + ending, polite.end()
        elif word.pos == "助動詞" and (copula := _COPULA.match(text, word.start)):
            if before.nominal or before.pos in ("形状詞", "助詞", "副詞"):
                done = copula.end()
                part = "だった" if copula[1] else "だ" if _LINK.match(text, done) else ""
            elif copula[0] == "です" and ((before.adjective and before.final) or written.endswith("かった")):
                part = ""
        elif word.sub == "準体助詞":
            part = "の" if text.startswith(("です", "だ", "で"), word.end) else part
        written += part
    return _FORMAL_WORD.sub(lambda match: _FORMAL[match[0]], written)
