"""The models that the settings name, from which every retrain starts."""

from typing import TYPE_CHECKING

from engine import ModelError
from engine.bundle import Bundle
from engine.stages import EngineName

if TYPE_CHECKING:
    from bot.settings import Settings


def base_model(settings: "Settings") -> str | None:
    folder = settings.base_model
    if folder and not folder.is_dir():
        raise ModelError(f"The setting base_model names {folder}, which is not a folder; correct it or remove it.")
    return str(folder.resolve()) if folder else None


def require_fixes(start: Bundle, engine: EngineName | None) -> None:
    if (engine or start.engines[0]) == "ensemble":
        raise ModelError(f"The model in {start.folder} finds errors but offers no fixes; take it out of `models`.")


def learns(start: Bundle, engine: EngineName | None) -> bool:
    """Only the neural engine is retrained and judged, so any other serves from its starting model."""
    return (engine or start.engines[0]) == "neural"
