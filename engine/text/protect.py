"""The one place that says which text is never corrected."""

import regex

WORD, NUMBER, EMOJI = "a", "3", "~"
"""The one character that stands for each kind of protected span in the models' view."""

_LETTER = r"[[\p{L}\p{M}]--[\p{Han}\p{Hiragana}\p{Katakana}ー\p{Variation_Selector}]]"
_LINK_TAIL = r"[^\s，。！？；、（）「」“”<>]"

PROTECTED = regex.compile(
    rf"""(?P<word>
        ```.+?``` | `[^`\n]+`
      | (?:(?i:https?|ftp|tg)://|www\.){_LINK_TAIL}+
      | \#[\p{{L}}\p{{N}}_]+
      | [@/]?[\d_]*+{_LETTER}(?:[-.'’_@/:+&=?%]*+(?:{_LETTER}|\d))*+
    )
    | (?P<number> \d++(?:[.,:/．-]\d++)*+[%％]? )
    | (?P<emoji> (?:(?=[\p{{Extended_Pictographic}}\p{{Regional_Indicator}}])\X)++ )""",
    regex.VERBOSE | regex.DOTALL | regex.V1,
)
"""Code, links, hashtags, mentions and words of other alphabets; numbers; emoji."""

STAND_INS = {"word": WORD, "number": NUMBER, "emoji": EMOJI}
