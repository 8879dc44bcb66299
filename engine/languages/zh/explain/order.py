"""Rules for two stretches of words that change places: ``[now first → now second]``."""

import regex

from engine.languages.explainer import Reason
from engine.languages.zh.dictionary import look_up
from engine.languages.zh.explain.change import Change
from engine.languages.zh.explain.grammar import RESULT
from engine.languages.zh.patterns import find
from engine.languages.zh.words import classes_of
from engine.text.edit import pivot

_PREDICATE = "(D|X)* (P _+)? (V|A) _*"
_VERB = "(D|X)* (P _+)? V _*"
_SPAN = (
    "(M Q? (半|多)? (小时|钟头|分钟|天|年|星期|月|周|次|遍|趟) 半?"
    "|多久|多 长 时间|半天|一会儿|很 久|很久|一下|半年|一年|一天|两天|两年|半小时)"
)
_WHEN = (
    "(每 _|几点|这 个 周末|M (年|天|个 月) (前|后)|"
    "(上|下|这|那) 个? (星期|月|周)|上个月|下个月|T|M (点|点钟|号|月) (半|M 分)?|一点|两点)+"
)
_THING = "(M|K|Q|A|N|R|的|W)* (N|R|W)"

_POTENTIAL = regex.compile(f"(.{{1,2}})不(?:{RESULT}|[上下起动了着出进回过开])")

RULES = (
    ("comparison.order", "[(比|没有|跟|和) _+ → (更|还|一样)? A (一点|一点儿|一些|得 多|多 了)?]"),
    ("comparison.amount", "比 _+ [A → (一点|一点儿|一些|得 多|多 了|很多|M _)]"),
    ("word-order.negation", "[B → (把|被|给|跟|和|对) _*] _* (V|A)"),
    ("word-order.place", f"[在 (?!T)((?!时候|时|以前|以后)_)+ → {_VERB}]"),
    ("word-order.result-place", "[(住|放|坐|站|躺|挂|写|停|掉|留|生|出生) → (在|到) _+]"),
    ("word-order.ba", f"[(把|被) _+ → {_VERB}]"),
    ("word-order.phrase", f"[(?!在|于|当)P _+ → {_PREDICATE}]"),
    ("word-order.duration", f"[V (了|过)? _{{0,2}} → {_SPAN}]"),
    ("word-order.duration-object", f"V (了|过)? [{_SPAN} 的? → N+]"),
    ("word-order.large-first", f"[{_WHEN} → {_WHEN}]"),
    ("word-order.large-first", "[(?!L|W)S → (?!L|W)S]"),
    ("word-order.about", "[(M Q?|M _) → (左右|多|半)]"),
    ("word-order.time", f"[(在? {_WHEN}|_+ (时候|时|以前|以后|之前|之后)) → R? {_VERB}]"),
    ("word-order.time-place", f"[{_WHEN} → 在 _+]"),
    ("word-order.aspect", "V [(了|过|着) → (?!了|过|着)_+]"),
    ("word-order.result-le", f"V [({RESULT}|在|给) → 了]"),
    ("word-order.result", f"V [{RESULT} → {_THING}]"),
    ("word-order.final", "V [_+ → 了] (吗|吧)? #"),
    ("word-order.final", "[_+ → (吗|吧|呢)] #"),
    ("word-order.manner", f"[(_+ 地|这样|那样|这么|那么|怎么|怎样) → {_VERB}]"),
    ("word-order.after-subject", f"[{_THING} → (也|都|就|才|还|又|再|却|只|一直|已经|常常|不)+] (D|X|P|V|A)"),
    ("word-order.adverbs", "[也 → D]"),
    ("word-order.scope", "[(B → D|D → B)] (X|V|A|P)"),
    ("word-order.adverb", f"[D+ → {_PREDICATE}]"),
    ("word-order.adverb", "[D+ → (X|P _+)] D* (V|A)"),
    ("word-order.much", "[(多|少|早|晚|快) → V (了|过)?]"),
    ("word-order.modal", "[B? X → (P _+|_+ 地)] D* V"),
    ("word-order.modal", "[B? X → (?!X)V _*]"),
    ("word-order.modal", "[B? X → D+] V"),
    ("word-order.modifier", f"[_+ 的 → {_THING}]"),
    ("word-order.quantity", "[(K? M Q|K Q|很多|许多|一些|这些|那些) → A? N+] (?!的)"),
    ("word-order.owner", "[(R|N) 的? → (K? M Q|K Q|这些|那些)] A? N"),
    ("word-order.localiser", "[N+ → L]"),
    ("word-order.existence", "# [_* (L|S) → (有|没有) _+]"),
    ("word-order.question", "# [(R|N|K) _* → (在|从)? W (Q|N)?]"),
    ("word-order.conjunction", "# [C → (R|N)+]"),
    ("word-order.subject", f"# C? [{_THING} → {_PREDICATE}] (了|吗)? #"),
    ("word-order.means", "[(坐|骑|开车|走路|搭|乘) _* → (去|来|到|回|上班|上学|回家) _*]"),
    ("word-order.object", f"(?!的)(_|#) [(D|X)* (?!过)V (了|过|着)? → {_THING}] (了|吗|吧|呢)? #"),
)


def order_reason(change: Change) -> Reason | None:
    old, new = change.old, change.new
    if len(new.words) == 3 and new.words[1].text == "的" and old.text == "".join(t.text for t in new.words[::-1]):
        return Reason("word-order", "modifier", {"first": new.show(new.words[:2]), "second": new.show(new.words[2:])})
    cut = pivot(new.text, old.text)
    if cut is None or not new.breaks_at(new.start + cut):
        return None
    first, second = new.between(new.start, new.start + cut), new.between(new.start + cut, new.end)
    slots = {"first": new.show(first), "second": new.show(second)}
    if new.left and len(second) == 1 and _is_separable(new.left[-1].text, second[0].text):
        return Reason("word-order", "separable", slots | {"verb": new.show(new.left[-1:]) + slots["second"]})
    for name, pattern in RULES:
        if find(pattern, new.left, first, second, new.right) is not None:
            kind, rule = name.split(".")
            return Reason(kind, rule, slots)
    return None


def potential_reason(change: Change) -> Reason | None:
    """不吃完 becomes 吃不完, which the dictionary may hold as one word."""
    moved = _POTENTIAL.match(change.new.text + "".join(token.text for token in change.new.right))
    if moved and "V" in classes_of(moved[1]) and change.old.text.startswith(f"不{moved[1]}"):
        return Reason("complement", "potential")
    return None


def _is_separable(verb: str, rest: str) -> bool:
    """Whether the two characters make one verb, and the second can be the object of the first."""
    is_object = "N" in classes_of(rest) or rest in ("面", "觉", "婚", "泳", "澡", "忙", "步", "舞", "试", "会", "天")
    is_verb = any(sense.startswith("to ") for entry in look_up(verb + rest) for sense in entry.senses)
    return len(verb) == len(rest) == 1 and is_object and is_verb
