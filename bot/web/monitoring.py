"""``/metrics``, for Prometheus. No label ever holds anything that a user wrote."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import suppress
from http import HTTPStatus

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler
from prometheus_client import REGISTRY, Histogram, generate_latest
from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.exposition import CONTENT_TYPE_PLAIN_0_0_4
from sqlalchemy.exc import SQLAlchemyError

from bot.review.figures import WEEKS, figures
from bot.store import Store
from bot.store.backlog import backlog
from engine import Corrector, HongbiError
from engine.result import CHOICES

_BUCKETS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60)
_UPDATES = Histogram(
    "hongbi_update_seconds", "From a Telegram update's arrival until its answer is stored.", ["kind"], buckets=_BUCKETS
)
_REQUESTS = Histogram(
    "hongbi_http_request_seconds", "From an HTTP request to its answer.", ["route", "status"], buckets=_BUCKETS
)


def observe_update(kind: str, seconds: float) -> None:
    _UPDATES.labels(kind).observe(seconds)


@web.middleware
async def timed(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Labelled by the route's pattern, never by the address, which may hold a key or anything at all."""
    start, status = time.monotonic(), HTTPStatus.INTERNAL_SERVER_ERROR.value
    try:
        response = await handler(request)
        status = response.status
        return response
    except web.HTTPException as error:
        status = error.status
        raise
    finally:
        resource = request.match_info.route.resource
        _REQUESTS.labels(resource.canonical if resource else "other", status).observe(time.monotonic() - start)


class Monitoring:
    def __init__(self, store: Store, corrector: Corrector) -> None:
        self._store, self._corrector = store, corrector
        self.routes = [web.get("/metrics", self._report)]

    async def _report(self, _request: web.Request) -> web.Response:
        body = await asyncio.to_thread(generate_latest, self)
        return web.Response(body=body, headers={hdrs.CONTENT_TYPE: CONTENT_TYPE_PLAIN_0_0_4})

    def collect(self) -> Iterator[Metric]:
        yield from REGISTRY.collect()
        models = dict.fromkeys(self._corrector.version.split("+"), 1.0)
        yield _gauge("hongbi_model_info", "The models in service.", "version", models)
        stored = []
        with suppress(SQLAlchemyError, HongbiError):
            stored = list(self._stored())
        yield GaugeMetricFamily("hongbi_database_up", "Whether the database could be read.", bool(stored))
        yield from stored

    def _stored(self) -> Iterator[Metric]:
        """These are the database's, so every replica gives the same."""
        with self._store.transaction() as db:
            waiting, counts = backlog(db), figures(db).answers
        sizes: dict[str, float] = {"updates": waiting.updates, "replies": waiting.replies}
        yield _gauge("hongbi_backlog", "Updates not yet handled, and replies not yet sent.", "queue", sizes)
        yield GaugeMetricFamily("hongbi_backlog_age_seconds", "How long the oldest has waited.", waiting.oldest_seconds)
        ranks = range(1, CHOICES + 1)
        answers = {str(answer): float(counts[answer]) for answer in (*ranks, "kept", "typed")}
        yield _gauge("hongbi_answers", f"Learners' answers in {WEEKS} weeks: a rank, kept or typed.", "answer", answers)
        share = sum(counts[rank] for rank in ranks) / counts.total() if counts else float("nan")
        yield GaugeMetricFamily("hongbi_acceptance_ratio", "The share of those answers that took a fix.", share)


def _gauge(name: str, about: str, label: str, values: dict[str, float]) -> Metric:
    gauge = GaugeMetricFamily(name, about, labels=[label])
    for key, value in values.items():
        gauge.add_metric([key], value)
    return gauge
