"""Why a fix was proposed, in the learner's interface language. All of it is plain text, to be escaped for display."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from fluent.runtime import FluentBundle, FluentResource

from engine.languages.explainer import Readings, Reason, Word, explainer_of, message_files
from engine.text.edit import Edit

__all__ = ["LOCALES", "Explanation", "Readings", "Word", "explain", "kind_of", "title_of"]

LOCALES = ("en", "zh-Hans", "zh-Hant", "ja")
"""Any other locale gets the first."""

_BARE_KINDS = {"M": "missing-word", "R": "extra-word", "S": "word-choice", "W": "misplaced-word"}


@dataclass(frozen=True, slots=True)
class Explanation:
    """``reason`` is a sentence or two. ``rule`` names the rule that it states; with None, it says that it has none.

    ``before`` and ``after`` are the whole words that change. One is empty if a word is only added or removed.
    """

    kind: str
    title: str
    reason: str
    rule: str | None
    before: tuple[Word, ...]
    after: tuple[Word, ...]


def explain(
    text: str, edit: Edit, language: str = "zh", *, locale: str, doubtful: bool = False, readings: Readings = "pinyin"
) -> Explanation:
    """Explain one edit of the user's own ``text``. A ``doubtful`` fix is given no rule."""
    kind, reason = _diagnose(text, edit, language)
    if doubtful or reason is None:
        rule, sentence = None, _say(locale, "doubtful-fix" if doubtful else "no-rule")
    else:
        rule, sentence = f"{kind}.{reason.rule}", _state(reason, locale)
    explainer = explainer_of(language)
    before, after = explainer.words(text, edit, readings) if explainer else ((), ())
    return Explanation(kind, title_of(kind, locale), sentence, rule, before, after)


def kind_of(text: str, edit: Edit, language: str = "zh") -> str:
    """A slug that is safe to store: the kind of the rule that holds, or else the edit's bare type."""
    return _diagnose(text, edit, language)[0]


def title_of(kind: str, locale: str) -> str:
    """A kind that another version stored, and that this one lacks, is called "Other"."""
    bundle = _bundle(locale)
    return _say(locale, kind if bundle.has_message(kind) and bundle.get_message(kind).value else "other-kind")


def _diagnose(text: str, edit: Edit, language: str) -> tuple[str, Reason | None]:
    explainer = explainer_of(language)
    reason = explainer.reason(text, edit) if explainer else None
    return reason.kind if reason else _BARE_KINDS[edit.kind(text)], reason


def _state(reason: Reason, locale: str) -> str:
    notes = {slot: _say(locale, name) for slot, name in reason.notes.items()}
    owner = reason.kind if reason.rule in _bundle(locale).get_message(reason.kind).attributes else "any-kind"
    return _say(locale, owner, reason.rule, {**reason.slots, **notes})


def _say(locale: str, name: str, attribute: str | None = None, slots: Mapping[str, str] | None = None) -> str:
    bundle = _bundle(locale)
    message = bundle.get_message(name)
    pattern = message.attributes[attribute] if attribute else message.value
    assert pattern is not None
    sentence, errors = bundle.format_pattern(pattern, dict(slots or {}))
    if errors:
        raise errors[0]
    return str(sentence)


@cache
def _bundle(locale: str) -> FluentBundle:
    if locale not in LOCALES:
        return _bundle(LOCALES[0])
    bundle = FluentBundle([locale], use_isolating=False)
    for path in message_files(locale):
        bundle.add_resource(FluentResource(path.read_text(encoding="utf-8")))
    return bundle
