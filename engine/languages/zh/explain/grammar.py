"""Rules for words that are added, removed or replaced: ``[old → new]``. The first that fits is given."""

from engine.languages.explainer import Reason
from engine.languages.zh.dictionary import look_up
from engine.languages.zh.explain.change import Change
from engine.languages.zh.patterns import find
from engine.languages.zh.words import Token

_DE = "(的|得|地)?"
_NEGATIVE = "(不|没|没有)"
_HEAD = "(_{1,5} 的)? A? (?<noun>N) (?!N|的)"
_STATE = "(是|觉得|认为|以为|喜欢|希望|像|属于|姓|想要|打算|需要)"
_HABIT = "(常常|经常|常|总是|往往|每天|每年|每 _)"
_CLAUSE = "# C? T?"
_PERSONAL = "(我|你|您|他|她|它|我们|你们|他们|她们|它们|人们|大家)"
_THIRD = "(他|她|它|他们|她们|它们)"
_KIN = "(爸爸|妈妈|父亲|母亲|父母|哥哥|姐姐|弟弟|妹妹|爷爷|奶奶|家|家人|朋友|男朋友|女朋友|学校|公司|班|国家)"
RESULT = "(到|见|完|好|懂|成|住|错|清楚|掉|光|满|饱|醒)"
DIRECTION = "(起来|出来|出去|下去|下来|上来|上去|过来|过去|进来|进去|回来|回去|出|起|进|回|来|去)"
_ACTION = "(?!X|是|有|没有|在|来|去)(?<verb>V)"
_PAIRED = "(打|踢|弹|拉|做|开|上|过|交|犯|提|起|刷|受到|取得|得到|提高|达到|实现|养成|采取|引起|进行|举行|保持|满足)"
_NO_VERB = "((?!V|A)_)"

RULES = (
    ("measure-word.liang", "(?!第)(_|#) [二 → 两] (Q|天|年|周|点|小时|分钟)"),
    ("measure-word.er", "[两 → 二] (月|号|楼|年级|十)"),
    ("measure-word.er", "[(十 两|第 两) → (十二|第二)]"),
    ("measure-word.kind", "(M|K) [Q → (种|类)]"),
    ("measure-word.plural", "(这|那|哪) [Q → 些]"),
    ("measure-word.plural", "[(这|那|一) Q → (这些|那些|一些)]"),
    ("measure-word.action", "(M|K) [Q → (次|遍|趟|回)]"),
    ("measure-word.noun", f"(M|K) (大|小)? [Q → Q] {_HEAD}"),
    ("measure-word.other", "(M|K) [Q → Q]"),
    ("measure-word.missing", "(?<number>M|这|那|每|哪) [→ Q] _"),
    ("measure-word.own", "(M|K) [Q →] (?<noun>天|年|岁|分钟|次|周|秒)"),
    ("measure-word.double", "(M|K) [个 →] (?<other>(?!N|V)Q) _"),
    ("measure-word.many", "(?<number>很多|许多|不少|一些|这些|那些) [Q →] _"),
    ("measure-word.one", "(?!M|K)(_|#) [→ 一 Q] (A|N|G|_{1,6} 的)"),
    ("measure-word.one", "(是|有|买|找|当) [→ 个] (A|N|G)"),
    ("measure-word.uncounted", "(?!M|K)(_|#) [一 (个|种) →] _"),
    ("measure-word.point", "[→ (这|那) Q] _"),
    ("de.manner", "(?!R|P|K|Q)_ [(的|得|着)? → 地] (D|X)* (P _{1,6})? V"),
    ("de.manner", "(?!R|P|K|Q)_ [(的|得) → 地] (?!的|L|N #)_"),
    ("de.potential", f"(?<verb>V) [{_DE} → 得] (?!好|清楚|满|饱|光)({RESULT}|{DIRECTION}|了|动|下|上)"),
    ("de.complement", "(?!X|容易)(V|A) [(的|地|了|着)? → 得] (G|A|B|W|D|R|像|让|跟|比|多|(?!N)V)"),
    ("de.complement", "(V|A) [(的|地) → 得] (?!N|了|到)_"),
    ("de.copy", "V _{0,3} [→ V] 得 (G|A|B|W|D)"),
    ("de.frame", "是 _+ [(了|得|地)? → 的] (吗|呢|吧|啊)? #"),
    ("de.modifier", "_ [(得|地|了|之)? → 的] (M Q?|K Q?|G|A)* (N|V|R|T|A)"),
    ("de.kin", f"(?<owner>R) [的 →] (?<noun>{_KIN})"),
    ("de.quantity", "(?<number>(M|K) Q|很多|许多|不少|一些|这些|那些) [的 →] _"),
    ("de.unit", "(?!V)(?<first>N|A) [的 →] (?!V)(?<noun>N)"),
    ("negation.have", "[不 _ → (没|没有) _?]"),
    ("negation.mei", "[从来不 → 从来没]"),
    ("negation.mei", "[不 → (没|没有)] (?!是|X)(V|P)"),
    ("negation.bu-state", f"[(没|没有) → 不] D? (?<verb>{_STATE}|X|A|知道|认识|了解)"),
    ("negation.bu", "[(没|没有) → 不] (V|P|D|A)"),
    ("negation.command", f"[{_NEGATIVE} → (别|不要)] (V|P|D)"),
    ("aspect.after-mei", "(?<negation>没|没有) (P _{1,3})? V _{0,4} [了 →]"),
    ("aspect.habit", f"(?<habit>{_HABIT}) _{{0,5}} V _{{0,3}} [了 →]"),
    ("aspect.state", f"(?<verb>{_STATE}) [(了|着|过) →] _"),
    ("aspect.soon", "(快|快要|就 要) _{1,5} [→ 了] #"),
    ("aspect.too", "太 (A|V) [→ 了] #"),
    ("comparison.no-degree", "比 _{1,6} [(很|非常|太|真|十分|特别|比较|最|挺) → (更|还|更加)?] (A|V)"),
    ("comparison.same", "[比 → (跟|和|与)] _{1,6} (?<same>一样|不一样|相同|不同|差不多)"),
    ("comparison.same-end", "(?<link>跟|和|像|与) _{1,8} [→ 一样]"),
    ("comparison.less", "[不 比 → 没有] _{1,6} A"),
    ("comparison.than", "[(P|C)? → 比] _{1,6} (A|更|还)"),
    ("comparison.growing", "(?<more>越来越|越) [G →] (A|V)"),
    ("copula.degree", "(R|N|T|D) [是 →] (?<degree>G) (?<adjective>A|V) #"),
    ("copula.adjective", "(R|N|T|D) [是 → G?] G* (?<adjective>A) (了|吗|呢)? #"),
    ("copula.hen", "(R|N|T|也|都) [→ 很] (?<adjective>A) #"),
    ("copula.frame", "_ [→ 是] ((?!是)_)+ 的 (吗|呢|吧|啊)? #"),
    ("conjunction.clauses", "(#|V _*) [(和|跟) → (而且|并且|并|也|还|然后|又)] R? D* (V|A|X|P)"),
    ("conjunction.clauses", "# [(和|跟) →] R? D* (V|A|X)"),
    ("conjunction.question", "[(或者|或|或是) → 还是]"),
    ("conjunction.statement", "[还是 → (或者|或|或是)]"),
    ("particle.one-question", "(?<question>W|是不是|有没有|还是|V 不 V|X 不 X|A 不 A) _* [吗 → 呢?] #"),
    ("plural.counted", "(?<number>M Q|很多|许多|不少|一些|这些|那些|所有) _{0,3} N [们 →]"),
    ("plural.people", "N [→ 们]"),
    ("pronoun.third", f"[{_THIRD} → {_THIRD}]"),
    ("pronoun.polite", "[(你 → 您|您 → 你)]"),
    ("pronoun.self", f"[{_PERSONAL} → 自己]"),
    ("pronoun.person", f"[{_PERSONAL} → {_PERSONAL}]"),
    ("subject.missing", f"{_CLAUSE} [→ {_PERSONAL}] T? (D|X|P|V|C)"),
    ("subject.missing", f"(T|每 次|C|如果|时|后) [→ {_PERSONAL}] (D|X|P|V)"),
    ("subject.extra", f"{_CLAUSE} [{_PERSONAL} →] T? (D|X|P|V)"),
    ("subject.missing", f"(觉得|认为|希望|知道|说|相信|发现) [→ {_PERSONAL}] (D|X|P|V)"),
    ("subject.missing", f"{_CLAUSE} [→ (?!V|A|T|D)(N|这)] (D|X|是)"),
    ("object.causative", "(?<verb>让|使|请|叫|令) [→ (R|人)] (D|X|P|V|A)"),
    ("object.preposition", "(?<verb>对|给|跟|向|替|把) [→ (R|(?!V|A)N)] (?!N)(D|X|V|A|来说)"),
    ("object.missing", f"(?!的)(_|#) {_ACTION} (了|过|着)? [→ (R|(?!V|A|T)N)] (了|吗|吧|呢|的话)? #"),
    ("noun.head", "(?<!是 _*) 的 [→ (?!A|T)N] (#|D|X|是|L|很多|不少)"),
    ("noun.made", "(V|A|N|R) [→ 的 (?!时候)N] (#|D|X|是|L|V|A|P|很多|不少|吗|呢)"),
    ("pronoun.owner", "[→ R 的] A? N"),
    ("complement.result", f"{_ACTION} (不|得)? [→ {RESULT}]"),
    ("complement.direction", f"{_ACTION} (不|得|了)? [→ (?!来|去){DIRECTION}] (?!V)"),
    ("complement.direction", f"{_ACTION} [→ (来|去)] (了|吧|吗)? #"),
    ("complement.change", f"{_ACTION} (不|得)? [({RESULT}|{DIRECTION}) → ({RESULT}|{DIRECTION})]"),
    ("complement.extra", f"{_ACTION} [({RESULT}|{DIRECTION}) →] (?!(?!N)V)"),
    ("preposition.phrase", "[→ (?<preposition>跟|和|给|对|向|为|替) (R|(?!V|A)N)+] D* X? V"),
    ("verb.pair", f"[V → {_PAIRED}] (了|过|着)? (M Q)? A? (?<noun>N) (?!N|的)"),
    (
        "verb.after-phrase",
        f"(?<preposition>对|给|为|向) {_NO_VERB}+ (?<!的) [→ (?!是|有|在|X|P|L|来|到)V] (M Q?)? (_+ 的|A)? N #",
    ),
    ("verb.missing", f"# {_NO_VERB}* [→ (?!是|有|在|X|P|L)V] {_NO_VERB}+ #"),
    ("verb.after-modal", f"(?<modal>X) D? [→ (?!是|有|在|X|P|L)V] {_NO_VERB}+ #"),
)


def grammar_reason(change: Change) -> Reason | None:
    setting = change.setting
    parts = setting.left, change.old.words, change.new.words, setting.right
    for name, pattern in RULES:
        groups = find(pattern, *parts)
        if groups is None or not _holds(name, change, groups):
            continue
        kind, rule = name.split(".")
        return Reason(kind, rule, change.slots | {slot: setting.show(tokens) for slot, tokens in groups.items()})
    return None


def _holds(name: str, change: Change, groups: dict[str, list[Token]]) -> bool:
    """What a few rules claim beyond the reach of a pattern."""
    match name:
        case "measure-word.noun":
            return any(change.new.text in entry.measure_words for entry in look_up(groups["noun"][0].text))
        case "de.copy":
            return any(change.new.text in token.text for token in change.new.left[-4:])
        case "negation.have":
            return change.old.text.startswith("不有")
    return True
