"""Rules for the forms of verbs, adjectives and the copula."""

from engine.languages.explainer import Reason
from engine.languages.ja.change import Change
from engine.languages.ja.verbs import Verb, form_of
from engine.languages.ja.words import FUTURE, PAST, Token

_NA_ENDINGS = {
    "な": "na-noun",
    "に": "na-adverb",
    "で": "na-te",
    "じゃ": "na-not",
    "だっ": "na-past",
    "でし": "na-past",
}
_TENSES = {("ます", "ました"), ("です", "でした"), ("だ", "だった")}


def _slots(change: Change, word: Token) -> dict[str, str]:
    return {"old": change.old, "new": change.new, "word": word.lemma, "next": change.next_to(word).text}


def tense_reason(change: Change) -> Reason | None:
    old, new, lead = change.old, change.new, change.text[: change.edit.start].rpartition("。")[2]
    verb = Verb.of(change.head)
    tenses = _TENSES | ({(verb.lemma, verb.form("ta"))} if verb else set())
    if change.after.pos != "補助記号" and change.after.sub != "終助詞":
        return None
    if (old, new) in tenses and (time := PAST.search(lead)):
        return Reason("tense", "past", {"new": new, "word": time[0]})
    if (new, old) in tenses and (time := FUTURE.search(lead)):
        return Reason("tense", "future", {"new": new, "word": time[0]})
    return None


def verb_reason(change: Change) -> Reason | None:
    describes = change.before.final and (change.before.verb or change.before.lemma == "た") and change.after.nominal
    if describes and not change.words and change.old in ("の", "な"):
        return Reason("verb-form", "direct", {"old": change.old})
    word = change.head
    following = change.next_to(word)
    verb, form = Verb.of(word), form_of(word, following)
    if not verb or not form or not change.corrected.startswith(verb.form(form), word.start):
        return None
    slots = _slots(change, word) | {"form": verb.form(form)}
    untouched = change.edit.start >= word.start + len(verb.form(form))
    if untouched and (change.words or form in ("plain", "te", "ta")):
        return None
    if verb.lemma in ("する", "くる") and not change.text.startswith(tuple("すしさせくきこ"), word.start):
        return None
    # A slip inside the root is one of spelling.
    if change.edit.start < word.start + len(verb.lemma) - (1 if verb.group in ("godan", "ichidan") else 2):
        return None
    if form in ("plain", "masu", "nai") and following.pos == "補助記号":
        return None
    return Reason("te-form" if form == "te" else "verb-form", form, slots)


def adjective_reason(change: Change) -> Reason | None:
    word, old = change.head, change.old
    if word.pos == "形状詞" or word.detail == "形状詞可能":
        return _na_adjective(change, word)
    if change.words and change.words[0].adjective:
        word = change.words[0]
    if not word.adjective:
        return None
    slots, following = _slots(change, word) | {"form": word.text}, change.next_to(word)
    if word.final and change.after.nominal and old.removeprefix(change.new[:-1]).lstrip("い") in ("の", "な"):
        return Reason("adjective-class", "i-direct", slots)
    if word.final and word in change.words and old == word.text[:-1]:
        return Reason("adjective-class", "i-whole", slots)
    if word.final and old == "だ" and not change.words:
        return Reason("adjective-class", "i-no-da", slots)
    if word.final and old.startswith("でし") and change.new == "です":
        return Reason("adjective-class", "i-past", slots | {"form": word.text[:-1] + "かっ"})
    if change.edit.start < word.start + len(word.lemma) - 1 and word.normal != "良い":
        return None
    if word in change.words or not (change.words or word.final):
        if word.text.endswith("かっ"):
            return Reason("adjective-class", "i-past", slots)
        if word.text.endswith("く"):
            rule = "i-te" if following.text == "て" else "i-not" if following.normal in ("無い", "有る") else "i-adverb"
            return Reason("adjective-class", rule, slots)
    return None


def _na_adjective(change: Change, word: Token) -> Reason | None:
    ending = change.next_to(word)
    if word in change.words or word.sub == "助動詞語幹" or ending.start >= change.edit.start + max(1, len(change.new)):
        return None
    rule = _NA_ENDINGS.get(ending.text)
    beyond = change.next_to(ending)
    if ending.text == "で" and beyond.text == "は":
        rule = "na-not"
    if rule is None or beyond.sub == "準体助詞" or (rule == "na-te" and beyond.normal == "有る"):
        return None
    return Reason("adjective-class", rule, _slots(change, word))


def copula_reason(change: Change) -> Reason | None:
    old, new, before, after = change.old, change.new, change.before, change.after
    slots = {"old": old, "word": before.text, "next": after.text}
    noun = before.nominal or before.pos == "形状詞"
    if new == "な" and noun and after.sub == "準体助詞":
        return Reason("copula-form", "na-no", slots)
    if new == "だ" and noun and after.text in ("と", "から", "けど", "し", "が", "そう"):
        return Reason("copula-form", "needed", slots)
    if not new and old in ("だ", "です") and before.final and (before.verb or before.lemma == "た"):
        return Reason("copula-form", "after-verb", slots)
    if not new and old == "だ" and noun and after.text in ("か", "でしょう", "だろう", "らしい", "みたい", "です"):
        return Reason("copula-form", "dropped", slots)
    return None
