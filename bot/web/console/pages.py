"""What the console shows."""

from collections import defaultdict

from aiohttp import web

from bot.learning.registry import Version
from bot.review import lists as review_lists
from bot.review import record as review_record
from bot.review.figures import figures
from bot.review.queue import MAX_MATCHES, Filter, Queue, pseudonyms
from bot.web.console import plots
from bot.web.console.visit import Visit

GROUPS, IN_VIEW = 12, 5
IN_ONE_GROUP = 100
MAX_COUNTED = 100_000
RULINGS, PAIRS_IN_RULING = 30, 3
VERSIONS = 12


def queue(visit: Visit) -> web.Response:
    db, address = visit.db, visit.address
    found = Queue(db, Filter(**address.model_dump(exclude={"page", "done"})))
    before = address.page - 1
    if address.edit is None:
        groups = found.groups(GROUPS + 1, IN_VIEW, skip=before * GROUPS)
        groups, more = groups[:GROUPS], len(groups) > GROUPS
    else:
        groups = found.groups(1, IN_ONE_GROUP, skip_pairs=before * IN_ONE_GROUP)
        more = any(group.size > address.page * IN_ONE_GROUP for group in groups)
    return visit.show(
        "queue",
        count=found.count(MAX_COUNTED + 1),
        counted=MAX_COUNTED,
        cut=MAX_MATCHES if found.is_cut else None,
        groups=groups,
        more=more,
        names=pseudonyms(db, [pair for group in groups for pair in group.pairs]),
        blocked=address.learner and review_lists.is_blocked(db, address.learner),
        last=review_record.last_to_undo(db, visit.reviewer),
        languages=visit.settings.languages,
    )


def charts(visit: Visit) -> web.Response:
    found = figures(visit.db)
    return visit.show(
        "charts",
        weeks=len(found.weeks),
        answered=found.answers.total(),
        ranks=plots.ranks(found),
        kept=plots.kept(found),
        kinds=plots.kinds(found),
        scores=plots.scores(visit.control.versions(), VERSIONS),
    )


def models(visit: Visit) -> web.Response:
    by_language: dict[str, list[Version]] = defaultdict(list)
    for version in visit.control.versions():
        if version.state != "pruned":
            by_language[version.language].insert(0, version)
    runs = visit.control.runs()
    return visit.show("models", models=by_language, runs=runs, running=any(run.finished_at is None for run in runs))


def lists(visit: Visit) -> web.Response:
    blocks, terms = review_lists.blocks(visit.db), review_lists.terms(visit.db)
    return visit.show(
        "lists", blocks=blocks, terms=terms, languages=visit.settings.languages, longest=review_lists.MAX_TERM
    )


def record(visit: Visit) -> web.Response:
    rulings = review_record.recent(visit.db, RULINGS + 1, (visit.address.page - 1) * RULINGS)
    shown = [(each, review_record.ruled_pairs(visit.db, each.id, PAIRS_IN_RULING)) for each in rulings[:RULINGS]]
    return visit.show("record", rulings=shown, more=len(rulings) > RULINGS)
