"""Text in, corrections out."""

from engine.corrector import Corrector, check_all
from engine.errors import HongbiError, InputError, ModelError
from engine.loading import load
from engine.result import Candidate, Check, Segment, Strictness, Suggestion, Suggestions
from engine.text.edit import Edit, Mark

__all__ = [
    "Candidate",
    "Check",
    "Corrector",
    "Edit",
    "HongbiError",
    "InputError",
    "Mark",
    "ModelError",
    "Segment",
    "Strictness",
    "Suggestion",
    "Suggestions",
    "check_all",
    "load",
]
