"""How the console's templates put pairs and rulings."""

from datetime import UTC, datetime

from bot.presentation import Pieces, changes
from bot.store.likeness import Change, changes_of
from bot.store.tables import Decision, Pair, Ruling
from engine.languages import LANGUAGES
from engine.text.align import align

AUTHORS = {"button": "Button", "typed": "Typed", "peer": "Peer", "maintainer": "Maintainer", "import": "Import"}
STATUSES = {"pending": "Waiting", "approved": "Approved", "rejected": "Rejected"}
OUTCOMES = {"changed": "Changed", "kept": "Unchanged"}
_VERBS = {"approve": "Approved", "edit": "Edited and approved", "reject": "Rejected"}
_CONTEXT = 2


def difference(source: str, target: str) -> Pieces:
    return changes(source, align(source, target))


def shared_changes(pair: Pair) -> list[Change]:
    """What its group makes, or refuses."""
    return changes_of(pair.source, pair.target) or pair.refused


def candidates(pair: Pair, decision: Decision) -> list[tuple[Pieces, bool]]:
    """Each with a little of the text around it, and whether it was the one chosen."""
    original = pair.source[decision.start : decision.end]
    return [(_brief(difference(original, each)), each == decision.replacement) for each in decision.shown]


def _brief(pieces: Pieces) -> Pieces:
    if len(pieces) > 1 and pieces[0][0] == "kept":
        pieces[0] = "kept", pieces[0][1][-_CONTEXT:]
    if len(pieces) > 1 and pieces[-1][0] == "kept":
        pieces[-1] = "kept", pieces[-1][1][:_CONTEXT]
    return pieces


def sentences(count: int) -> str:
    return f"{count:,} sentence{'' if count == 1 else 's'}"


def deed(ruling: Ruling) -> str:
    match ruling.action:
        case "block" | "unblock":
            return (
                f"{ruling.action.capitalize()}ed {ruling.learner.pseudonym if ruling.learner else 'an erased learner'}"
            )
        case "add-term":
            return f"Added “{ruling.detail}” to the terms never to flag"
        case "remove-term":
            return f"Removed “{ruling.detail}” from the terms never to flag"
        case "model":
            return (ruling.detail or "").removesuffix(".")
    return f"{_VERBS[ruling.action]} {sentences(ruling.count)}"


def language(code: str) -> str:
    return LANGUAGES[code].name if code in LANGUAGES else code


def moment(seconds: float) -> str:
    return f"{datetime.fromtimestamp(seconds, UTC):%Y-%m-%d %H:%M} UTC"
