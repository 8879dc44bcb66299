import pytest
import regex

from engine import Edit
from engine.explanation import LOCALES, explain
from engine.languages.explainer import message_files
from engine.languages.zh.explain import grammar, order, uses
from engine.languages.zh.script import script_of


def why(marked, locale="en"):
    left, old, new, right = regex.split(r"[\[>\]]", marked)
    return explain(left + old + right, Edit(len(left), len(left + old), new), locale=locale)


RULES = {
    "measure-word.liang": "我要[二>两]杯咖啡。",
    "measure-word.er": "他们三月[两>二]号结婚。",
    "measure-word.kind": "这是一[个>种]习惯。",
    "measure-word.plural": "这[个>些]人都是学生。",
    "measure-word.action": "这本书我看了三[个>遍]。",
    "measure-word.noun": "她有一[個>條]裙子。",
    "measure-word.other": "老板，来一[张>碗]牛肉面！",
    "measure-word.missing": "她养了两[>只]猫。",
    "measure-word.own": "我住了三[个>]年。",
    "measure-word.double": "这[个>]本书很贵。",
    "measure-word.many": "我有很多[个>]朋友。",
    "measure-word.one": "这是[>一个]很大的问题。",
    "measure-word.uncounted": "我们都是[一个>]学生。",
    "measure-word.point": "我不认识[>那个]老师。",
    "de.manner": "他高兴[的>地]笑了。",
    "de.potential": "我听[的>得]懂。",
    "de.complement": "他跑[的>得]很快。",
    "de.copy": "他说汉语[>说]得很好。",
    "de.frame": "我是坐飞机来[了>的]。",
    "de.modifier": "这是老师[>的]书。",
    "de.kin": "我[的>]妈妈很忙。",
    "de.quantity": "我有很多[的>]朋友。",
    "de.unit": "他是汉语[的>]老师。",
    "de.in-word": "我觉[的>得]很好。",
    "negation.have": "我[不>没]有钱。",
    "negation.mei": "我昨天[不>没]去学校。",
    "negation.bu-state": "我以前[没>不]喜欢他。",
    "negation.bu": "我明天[没>不]去。",
    "negation.command": "你[不>别]说话！",
    "aspect.after-mei": "我没吃[了>]饭。",
    "aspect.habit": "我常常去[了>]公园。",
    "aspect.state": "我觉得[了>]很累。",
    "aspect.soon": "火车快要开[>了]。",
    "aspect.too": "这个太贵[>了]！",
    "aspect.added": "我去[>过]北京。",
    "comparison.no-degree": "他比我[很>]高。",
    "comparison.same": "我[比>跟]他一样高。",
    "comparison.same-end": "他像孩子[>一样]哭了。",
    "comparison.less": "我[不比>没有]他高。",
    "comparison.than": "今天[跟>比]昨天冷。",
    "comparison.growing": "天气越来越[很>]冷。",
    "comparison.order": "今天[冷比昨天>比昨天冷]。",
    "comparison.amount": "他比我[一点儿高>高一点儿]。",
    "copula.adjective": "她[是>很]漂亮。",
    "copula.degree": "她[是>]很漂亮。",
    "copula.hen": "我[>很]忙。",
    "copula.frame": "我[>是]昨天来的。",
    "conjunction.clauses": "她很聪明，[和>而且]很努力。",
    "conjunction.question": "你喝茶[或者>还是]咖啡？",
    "conjunction.statement": "茶[还是>或者]咖啡都可以。",
    "conjunction.swapped": "[因为>虽然]很累，但是我很开心。",
    "particle.one-question": "你是谁[吗>]？",
    "plural.counted": "三个学生[们>]来了。",
    "plural.people": "同学[>们]都来了。",
    "pronoun.third": "我妈妈说[他>她]很忙。",
    "pronoun.polite": "老师，[你>您]身体好吗？",
    "pronoun.self": "他只相信[他>自己]。",
    "pronoun.person": "[我>我们]都是学生。",
    "pronoun.owner": "这是[>我的]电脑。",
    "subject.missing": "下雨了，[>我们]不能去。",
    "subject.extra": "下雨了，[我>]不能去。",
    "object.causative": "这件事让[>我]很生气。",
    "object.preposition": "他对[>我]很好。",
    "object.missing": "请你帮助[>我]。",
    "noun.head": "我去过的[>地方]很多。",
    "noun.made": "抽烟[>的人]很多。",
    "complement.result": "我终于找[>到]了钥匙。",
    "complement.direction": "大家都笑了[>起来]。",
    "complement.change": "我没听[完>懂]。",
    "complement.extra": "我正在找[到>]工作。",
    "complement.potential": "菜太多，我[不吃>吃不]完。",
    "preposition.phrase": "我想[>跟她]结婚。",
    "preposition.swapped": "我家[从>离]学校很远。",
    "verb.pair": "他喜欢[踢>打]篮球。",
    "verb.after-phrase": "他给我们[>带来]很多麻烦。",
    "verb.missing": "我每天[>喝]咖啡。",
    "modal.added": "明天[>会]下雨。",
    "modal.added-both": "努力学习，[>才能]进步。",
    "adverb.removed": "我[也>]喜欢他。",
    "ba-bei.replaced": "这[做>让]我很高兴。",
    "localiser.added": "书在桌子[>上]。",
    "confusable.swapped": "她[穿>戴]着眼镜。",
    "confusable.character": "我们[参观>参加]了比赛。",
    "near-synonym.sense": "我每天[见>看]电视。",
    "sound-alike.same": "请[做>坐]。",
    "sound-alike.near": "我想[卖>买]一本书。",
    "look-alike.shape": "我[持>特]别喜欢猫。",
    "word-form.mirror": "工厂[产生>生产]汽车。",
    "word-form.reversed": "他是我的[友朋>朋友]。",
    "word-form.full": "谢谢你的帮[>助]。",
    "word-form.part": "我小时[>候]住在北京。",
    "script.mixed": "我们吃饭的[時>时]候不说话。",
    "word-form.doubled": "我想看[>看]。",
    "word-form.unknown": "我爱吃[古>巧]克力。",
    "repetition.twice": "我一直[一直>]很忙。",
    "word-order.negation": "他[把饭没>没把饭]吃完。",
    "word-order.place": "我[学习在图书馆>在图书馆学习]。",
    "word-order.result-place": "请把书[在桌子上放>放在桌子上]。",
    "word-order.ba": "蛋糕[吃了被弟弟>被弟弟吃了]。",
    "word-order.phrase": "我想[说话跟你>跟你说话]。",
    "word-order.duration": "我[三个小时等了>等了三个小时]。",
    "word-order.large-first": "会议[三点下午>下午三点]开始。",
    "word-order.time": "我[去北京明天>明天去北京]。",
    "word-order.aspect": "我没喝[这种茶过>过这种茶]。",
    "word-order.after-subject": "[也我>我也]想去。",
    "word-order.adverbs": "我们[都也>也都]想去。",
    "word-order.adverb": "我们[去一起>一起去]吧。",
    "word-order.modal": "你[给我能>能给我]打电话吗？",
    "word-order.modifier": "[首都的中国>中国的首都]是北京。",
    "word-order.localiser": "书在[上桌子>桌子上]。",
    "word-order.question": "[什么你喜欢>你喜欢什么]？",
    "word-order.separable": "我想睡[觉一会儿>一会儿觉]。",
    "word-order.about": "他[左右三十岁>三十岁左右]。",
}


@pytest.mark.parametrize(("rule", "marked"), RULES.items())
def test_each_rule_is_found_and_stated_in_every_locale(rule, marked):
    answers = [why(marked, locale) for locale in LOCALES]
    assert {answer.rule for answer in answers} == {rule}
    assert len({answer.reason for answer in answers}) == len(LOCALES)


@pytest.mark.parametrize(
    ("marked", "false_kind"),
    [
        ("我不太[>了]解他。", "aspect"),
        ("我[理>了]解这个城市。", "aspect"),
        ("为[>了]健康，我每天跑步。", "aspect"),
        ("我吃不[>了]这么多。", "aspect"),
        ("我经[>过]学校。", "aspect"),
        ("别[>着]急。", "aspect"),
        ("我睡不[>着]。", "aspect"),
        ("这个[>地]方很美。", "de"),
        ("他的目[>的]很清楚。", "de"),
        ("他[>得]了第一名。", "de"),
        ("抽烟的人容易[>得]癌症。", "de"),
        ("我明天[>得]上班。", "de"),
        ("我[>比]较喜欢茶。", "comparison"),
        ("我想看[>比]赛。", "comparison"),
        ("我有一[>把]伞。", "ba-bei"),
        ("这是社[>会]问题。", "modal"),
        ("北京是中国的首[>都]。", "adverb"),
        ("我[>只]有一个哥哥。", "measure-word"),
        ("我们晚[>上]见。", "localiser"),
        ("我现[>在]很忙。", "preposition"),
        ("我去银[航>行]取钱。", "look-alike"),
        ("我喜欢[狗>猫]。", "sound-alike"),
    ],
)
def test_a_character_inside_another_word_or_in_another_role_gets_no_such_rule(marked, false_kind):
    assert why(marked).kind != false_kind


def test_a_noun_is_named_only_if_it_is_the_one_that_is_counted():
    assert "裙子 is counted" in why("她买了一[个>条]妈妈喜欢的裙子。").reason
    assert "汉语" not in why("我买了一[个>本]汉语词典。").reason


def test_punctuation_that_changes_with_a_word_is_passed_over():
    assert why("我很累[>，但是]很开心。").rule == "conjunction.added"
    assert why("我很累[>，]很开心。").rule is None


def test_every_listed_rule_and_use_has_a_message():
    source = "".join(path.read_text(encoding="utf-8") for path in message_files("en"))
    blocks = regex.findall(r"^([\w-]+) =.*((?:\n +\..*)*)", source, regex.MULTILINE)
    messages = {name for name, _ in blocks}
    rules = {f"{name}.{rule}" for name, body in blocks for rule in regex.findall(r"\n +\.([\w-]+)", body)}
    used = {name for listed in uses.USES.values() for name, _ in listed}
    used |= {name for group in uses.CONTRASTS for name in group.values()}
    assert {name for name, _ in grammar.RULES + order.RULES} <= rules
    assert {f"use-{name}" for name in used} | set(uses.USES) <= messages


def test_english_messages_quote_only_characters_that_both_scripts_share():
    source = "".join(path.read_text(encoding="utf-8") for path in message_files("en"))
    assert [char for char in set(regex.findall(r"\p{Han}", source)) if script_of(char)] == []
