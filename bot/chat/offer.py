"""The languages that the settings enable, as one learner hears of them."""

from dataclasses import dataclass

from bot.chat.voice import Voice
from bot.settings import Settings
from bot.store.tables import Learner
from engine.languages import LANGUAGES
from engine.languages.base import Language


@dataclass(frozen=True, slots=True)
class Offer:
    """``chosen`` is the language that the learner set, for as long as it is enabled."""

    languages: tuple[Language, ...]
    chosen: str | None
    t: Voice

    @classmethod
    def of(cls, settings: Settings, learner: Learner | None) -> "Offer":
        chosen = learner.language if learner and learner.language in settings.languages else None
        return cls(tuple(LANGUAGES[code] for code in settings.languages), chosen, Voice.of(learner))

    @property
    def studied(self) -> Language:
        """The language of the examples."""
        return LANGUAGES[self.chosen] if self.chosen else self.languages[0]

    def name(self, code: str) -> str:
        return self.t(f"language.{code}")

    def example(self) -> str:
        return self._in_script(self.studied.examples[0])

    def say(self, key: str, **values: str | int) -> str:
        """A message that may name the languages, or give examples."""
        names = self.t("language.or").join(self.name(each.code) for each in self.languages)
        word, gap = map(self._in_script, (self.studied.word_example, self.studied.gap_example))
        return self.t(key, languages=names, example=self.example(), word=word, gap=gap, **values)

    def _in_script(self, text: str) -> str:
        language, script = self.studied, self.t("script.own")
        return language.unfold(text, script, "") if script in language.scripts[1:] else text
