"""What a function word does where it stands, and what sets apart the words that learners mix up.

A use is the message ``use-{name}``. It is said of a word only where the word's pattern fits.
"""

from dataclasses import dataclass, replace

from engine.languages.explainer import Reason
from engine.languages.zh.explain.change import Change, Side
from engine.languages.zh.patterns import find
from engine.languages.zh.words import is_function_word

_VERB = "(D|X|P|V|A)"
_NOUN = "(?!U|C|L)_"
_ANY = "(?!U)_"
_FULL_VERB = "(?!X)V"
_PLAIN = ("conjunction", "preposition", "modal", "ba-bei", "copula", "adverb")
"""Kinds whose use explains the fix even where a word with no listed use is replaced."""

USES = {
    "aspect": (
        ("le-done", f"{_FULL_VERB} [了] (?!吗|吧|呢|啊)_"),
        ("le-new", "(?!不|得)_ [了] (吗|吧|呢|啊)? #"),
        ("le", "(?!不|得)_ [了]"),
        ("guo", f"{_FULL_VERB} [过]"),
        ("zhe", f"(?!睡|找){_FULL_VERB} [着]"),
        ("ongoing", "[(正在|正)] (V|P)"),
        ("ongoing", "(R|D|T) [在] (?!N|S|L)V ((?!L|时|时候|方面|的)_)* #"),
        ("ongoing", "(一直|还|都|也|正|已经) [在] (?!N|S|L|D)(V|P) ((?!L|时|时候|方面)_)* #"),
    ),
    "de": (
        ("de-noun", "_ [(的|之)] _"),
        ("de-end", "_ [的] #"),
        ("de-manner", "(A|D|V) [地] (V|P|D|A)"),
        ("de-complement", "(V|A) [得] (G|A|B|W|D|这么|那么)"),
    ),
    "copula": (
        ("shi", "[(是|就是)] _"),
        ("shi", "(N|V|的) [(是|就是)] #"),
        ("you", "[有] (?!V)_"),
        ("you", "[有] N"),
    ),
    "modal": (
        ("hui", f"(?!M|K|Q|的)(_|#) [会] {_ANY}"),
        ("neng", f"[(能|能够)] {_ANY}"),
        ("keyi", "[(可以|可)] (V|P|D)"),
        ("keyi", "[可以]"),
        ("yao", f"[要] {_VERB}"),
        ("xiang", "[(想|想要)] (V|P)"),
        ("should", f"[(应|该)] {_VERB}"),
        ("should", "[(应该|应当)]"),
        ("must", f"[必须] {_VERB}"),
        ("must", "(R|D|T) [得] (V|P)"),
        ("maybe", f"(?!的|Q|K|有)(_|#) [(可能|也许)] {_ANY}"),
    ),
    "negation": (
        ("bu", f"[不] {_VERB}"),
        ("mei", "[(没|没有)] _"),
    ),
    "preposition": (
        ("topic-view", "(对|对于) _+ [(来说|而言)]"),
        ("topic-view", "[(对|对于)] _+ (来说|而言)"),
        ("zai", f"[在] ((?!V|P){_NOUN}|比较)"),
        ("zai", "[在] _+ (L|时|时候|方面|以前|以后|之前|之后)"),
        ("cong", f"[从] {_NOUN}"),
        ("li", f"[离] {_NOUN}"),
        ("dui", f"(?!M|K|G|B)(_|#) [(对|对于)] {_NOUN}"),
        ("gei", f"[给] {_NOUN}"),
        ("with", f"[跟] {_NOUN}"),
        ("towards", f"[(向|往|朝)] ({_NOUN}|L)"),
        ("dao", "(?!V)(_|#) [到] (S|N|T|M|K)"),
        ("for", f"(?!V)(_|#) [(为|替)] {_NOUN} _* V"),
        ("purpose", "[为了] _"),
        ("about", "[关于] _"),
        ("means", f"[(用|以|通过)] {_NOUN} _* V"),
        ("according", "[(按照|根据|按)] _"),
        ("along", "[随着] _"),
        ("you-by", f"[由] {_NOUN}"),
        ("yu", "(V|A) [于] _"),
        ("except", "[除了] _"),
        ("except", "除了 _+ [(以外|之外|外)]"),
        ("start", "从 _+ [(开始|起)]"),
    ),
    "ba-bei": (
        ("ba", "(?!M|K)(_|#) [把] _+ V"),
        ("bei", "[被] _* V"),
        ("cause", f"[(让|使|令|使得)] _+ {_VERB}"),
        ("invite", f"R D* X? [请] (R|N) {_VERB}"),
    ),
    "localiser": (
        ("on", "(?!V)(N|R) [(上|上面)]"),
        ("on", "(在|从) _* N [上]"),
        ("in", "(?!V)N [(里|里面|中|内|之中|当中)]"),
        ("in", "(在|从) _+ [(里|里面|中|内|之中|当中)]"),
        ("between", "(N|R) [之间]"),
        ("respect", "(N|R) [方面]"),
        ("under", "在 _+ (情况|条件|环境|帮助|影响|指导|教育|状态|压力) [下]"),
        ("at-person", "(?!S)(R|N) [(这里|那里|这儿|那儿)]"),
    ),
    "conjunction": (
        ("and", f"_ [(和|与|及|以及)] {_NOUN}"),
        ("or", "[(或|或者|或是)] _"),
        ("moreover", "[(而且|并且)]"),
        ("moreover", "[并] (?!B)(V|P)"),
        ("moreover", "# [(还有|另外|此外)]"),
        ("er", "[而] _"),
        ("but", "[(但|但是|可是|不过|然而)]"),
        ("rather", "[而是] _"),
        ("because", "[(因为|由于)] _"),
        ("because", "[因] _+ 而"),
        ("so", "[(所以|因此|于是|因而)]"),
        ("if", "[(如果|要是|假如|若)] _"),
        ("if", "(?!R|说|讲)_ [的话] #"),
        ("although", "[(虽然|尽管)] _"),
        ("even-if", "[(即使|就算|哪怕)] _"),
        ("no-matter", "[(无论|不管|不论)] _"),
        ("enough", "[只要] _"),
        ("only-if", "[只有] _+ #? _* 才"),
        ("not-only", "[(不但|不仅)] _"),
        ("both", "[既] _+ #? _* (又|也)"),
        ("in-that-case", "(如果|要是|假如|既然|的话) (_|#)* # [(那么|那)] (?!Q|M|A)_"),
        ("what-is-more", "[甚至] _"),
        ("example", "# [(比如|例如|比如说)]"),
        ("since", "[既然] _"),
        ("then", "[然后]"),
        ("otherwise", "[(否则|不然)]"),
        ("even", "[连] _+ (都|也)"),
        ("when", "_ [(的 时候|时)]"),
        ("when", "[当] _+ (时候|时)"),
        ("after", "(?!C)_ [(以后|之后|后)] (#|R|D)"),
    ),
    "adverb": (
        ("jiu-result", f"(如果|要是|假如|只要|既然|的话) (_|#)* [(就|便)] {_VERB}"),
        ("jiu", f"[(就|便)] ({_VERB}|M)"),
        ("cai-only", f"(只有|必须) (_|#)* [才] {_VERB}"),
        ("cai", f"[才] ({_VERB}|M)"),
        ("dou-every", f"(每|每天|每年|所有|任何|一切|无论|不管|不论|连) (_* #)? _* [都] {_VERB}"),
        ("dou", f"[都] {_ANY}"),
        ("ye-even", f"(即使|就算|哪怕|连|无论|不管|不论|再|W) (_* #)? _* [也] {_VERB}"),
        ("ye", f"[也] {_ANY}"),
        ("hai", f"[还] (?!给){_VERB}"),
        ("still", f"(?<!是 _+ #?) [(还是|仍然|仍|依然)] {_VERB}"),
        ("again-past", f"[又] {_VERB}"),
        ("again-future", "[再] (V|P|X)"),
        ("only", f"(?!M|K)(_|#) [(只|只是|仅)] {_VERB}"),
        ("que", f"[却] {_VERB}"),
        ("already", "[(已经|已)] _"),
        ("all-along", "[一直] _"),
        ("first", "[先] (V|P)"),
        ("once", "[(曾经|曾)] (V|P)"),
        ("often", f"[(常常|经常|常)] {_VERB}"),
        ("surely", "[(一定|肯定)] (X|D|P|是|有)"),
        ("each-other", "[(互相|相互)] V"),
        ("together", "[一起] V"),
        ("very", "[(很|非常|十分)] (A|V|X|B)"),
        ("too", "[太] (A|V)"),
        ("really", "[真] (A|V)"),
        ("more", "[(更|更加)] (A|V|X)"),
        ("most", "[最] (A|V)"),
        ("rather-degree", "[比较] A"),
        ("growing", "[(越来越|越)] _"),
        ("slightly", "[(有点|有点儿)] (A|V|B)"),
        ("little", "(A|V) [(一点|一点儿)]"),
        ("briefly", "V [一下]"),
    ),
    "verb": (
        ("in-order", "(P|V) _+ [(来|去)] (?!X)V"),
        ("go-to-do", "(R|X|D) [去] (?!X)V"),
        ("like", "[像] _+ (一样|那样|这样|似的|那么)"),
        ("like", "像 _+ [(那样|这样|似的)]"),
    ),
    "particle": (
        ("ma", "_ [吗] #"),
        ("ne", "_ [呢] #"),
        ("ba-suggest", "_ [吧] #"),
        ("men", "N [们]"),
        ("suo", "(?!M|K)(_|#) [所] X? V _? 的"),
        ("etc", "、 _+ [等]"),
        ("etc", "N [等等]"),
    ),
    "pronoun": (
        ("this", "[(这|这些|这里|这儿|这样|这么)]"),
        ("that", "(?!#)_ [(那|那么)]"),
        ("that", "[(那些|那里|那儿|那样)]"),
        ("that", "[那] (Q|M)"),
        ("self", "[自己]"),
        ("each", "[每] _"),
        ("some", "[(一些|有些)] (N|A)"),
        ("which", "[(哪|哪儿|哪里)]"),
    ),
}

# Each group maps its words to their uses, which are said only to set one of the group against another.
CONTRASTS = (
    {"知道": "know-fact", "认识": "know-person", "了解": "know-well", "理解": "understand"},
    {"以为": "assume", "认为": "hold", "觉得": "feel", "想": "think"},
    {"想": "think", "希望": "hope"},
    {"说": "say", "告诉": "tell", "问": "ask", "请": "invite"},
    {"穿": "wear", "戴": "wear-on", "带": "bring"},
    {"来": "come", "去": "go"},
    {"大": "size", "小": "size", "多": "amount", "少": "amount", "高": "level", "低": "level"},
    {"经验": "know-how", "经历": "live-through"},
    {"参观": "visit-place", "访问": "visit-person", "拜访": "visit-person", "旅行": "travel", "旅游": "travel"},
    {"合适": "suitable", "适合": "suit", "适应": "adapt"},
    {"发展": "develop", "发达": "developed"},
    {"发生": "happen", "产生": "give-rise", "生产": "manufacture", "造成": "cause-harm"},
    {"帮忙": "no-object", "帮": "with-object", "帮助": "with-object"},
    {"见面": "no-object", "见": "with-object"},
    {"刚": "just", "刚刚": "just", "刚才": "moment-ago"},
    {"后来": "later-past", "以后": "later", "然后": "then"},
    {"时间": "time-span", "时候": "time-point"},
    {"几": "how-few", "多少": "how-many"},
    {"有点": "slightly", "有点儿": "slightly", "一点": "little", "一点儿": "little"},
    {"只有": "only-if", "只要": "enough"},
    {"又": "again-past", "再": "again-future"},
    {"是": "shi", "有": "you", "在": "zai"},
)


@dataclass(frozen=True, slots=True)
class _Use:
    kind: str
    message: str


def use_reason(change: Change) -> Reason | None:
    """Says what the function word does that was added, removed or put in another's place."""
    old, new = _use_of(change.old), _use_of(change.new)
    if not new and not change.old.text and len(change.new.words) == 2:
        return _both_added(change.new)
    if new and not change.old.text:
        return Reason(new.kind, "added", change.slots, {"newUse": new.message})
    if old and not change.new.text:
        return Reason(old.kind, "removed", change.slots, {"oldUse": old.message})
    if old and new and old.message != new.message:
        return Reason(new.kind, "swapped", change.slots, {"oldUse": old.message, "newUse": new.message})
    if new and not old and len(change.old.words) == 1 and (new.kind in _PLAIN or is_function_word(change.old.text)):
        return Reason(new.kind, "replaced", change.slots, {"newUse": new.message})
    return None


def contrast_reason(change: Change) -> Reason | None:
    for group in CONTRASTS:
        old, new = group.get(change.old.text), group.get(change.new.text)
        if old and new and old != new:
            return Reason("confusable", "swapped", change.slots, {"oldUse": f"use-{old}", "newUse": f"use-{new}"})
    return None


def _both_added(side: Side) -> Reason | None:
    first, second = (replace(side, start=token.start, end=token.end) for token in side.words)
    one, other = _use_of(first), _use_of(second)
    if not one or not other:
        return None
    slots = {"first": first.shown, "second": second.shown}
    return Reason(other.kind, "added-both", slots, {"firstUse": one.message, "secondUse": other.message})


def _use_of(side: Side) -> _Use | None:
    parts = side.left, side.words, side.right
    for kind, uses in USES.items():
        for name, pattern in uses:
            if find(pattern, *parts) is not None:
                return _Use(kind, f"use-{name}")
    return None
