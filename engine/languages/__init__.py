"""One folder for each language."""

from engine.languages.base import Language
from engine.languages.ja import Japanese
from engine.languages.zh import Chinese

LANGUAGES: dict[str, Language] = {language.code: language for language in [Chinese(), Japanese()]}
