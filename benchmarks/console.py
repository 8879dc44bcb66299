"""How long the review console's pages take with many pairs.

    python -m benchmarks.console [--pairs 500000] [--keep FOLDER]

Nearly every pair waits, and has a decision from the charted weeks. About a third make an edit that few others do.
Times are medians over HTTP on loopback, and include the client's share.
"""

import argparse
import asyncio
import random
import re
import statistics
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from aiohttp import ClientSession, CookieJar, web
from aiohttp.test_utils import TestServer
from sqlalchemy import func, insert, select

from bot.review import access, rulings
from bot.review.figures import WEEKS
from bot.review.queue import Queue
from bot.review.record import Reviewer
from bot.settings import Settings
from bot.store import Store, open_store
from bot.store.likeness import edit_key
from bot.store.tables import Block, Decision, Learner, Pair, this_week
from bot.web.console import make_console
from tests.reviewed import Models

USERS, BLOCKED, BATCH, LENGTH, REPEATS = 5000, 20, 10_000, 25, 5
FIRST_USER = 1_000_000_000
REVIEWER = Reviewer("benchmark")
HAN = [chr(0x4E00 + at) for at in range(3000)]


def rows(count: int) -> Iterator[tuple[dict[str, Any], dict[str, Any]]]:
    rng = random.Random(1)
    prose = "".join(rng.choices(HAN, [1 / (rank + 3) for rank in range(len(HAN))], k=count + LENGTH))
    for number in range(1, count + 1):
        edit = rng.randrange(len(HAN) ** 2) if number % 2 else int(rng.paretovariate(0.4)) % len(HAN) ** 2
        old, new = (HAN[-1 - at] for at in divmod(edit, len(HAN)))
        head, tail = prose[number : number + 6], prose[number + 7 : number + LENGTH] + "。"
        shown = tuple(f"{head}{char}，" for char in (new, *HAN[:4]))
        rank = rng.choice([1, 1, 1, 1, 2, 3, 4, 5, None])
        source = f"{head}{old}，{tail}"
        target = shown[rank - 1] + tail if rank else source
        pair = {"id": number, "source": source, "target": target, "language": "zh", "corrected_by": "button"}
        pair |= {"user_id": FIRST_USER + rng.randrange(USERS), "edit_key": edit_key("zh", source, target, [(old, new)])}
        decision = {"pair_id": number, "start": 0, "end": 8, "replacement": target[:8], "corrected_by": "button"}
        decision |= {"shown": shown, "rank": rank, "sure": False, "week": this_week() - number % WEEKS}
        yield pair, decision | {"kind": f"kind-{edit % 30}" if rank else None}


def fill(store: Store, count: int) -> None:
    made = rows(count)
    with store.transaction() as db:
        run = db.connection().execute
        run(insert(Learner), [{"id": FIRST_USER + at} for at in range(USERS)])
        run(insert(Block), [{"user_id": FIRST_USER + at} for at in range(BLOCKED)])
        while batch := [row for _, row in zip(range(BATCH), made, strict=False)]:
            run(insert(Pair), [pair for pair, _ in batch])
            run(insert(Decision), [decision for _, decision in batch])
        for first in range(1, min(count, 500), 10):
            rulings.decide(db, REVIEWER, "approve", range(first, first + 10))


async def measure(settings: Settings, store: Store) -> None:
    with store.transaction() as db:
        token = access.new_link(db, settings, REVIEWER).rpartition("=")[2]
        learner = db.get_one(Learner, FIRST_USER + BLOCKED).pseudonym
        [largest] = Queue(db).groups(1, 100)
    pages = {
        "Queue": "./",
        "Queue, page 50": "./?page=50",
        "Queue, filtered": "./?by=button&outcome=changed&language=zh",
        "One learner": f"./?learner={learner}",
        "One edit, 100 sentences": f"./?edit={largest.key}",
        "Search, common": f"./?search={HAN[0]}",
        "Search, rare": f"./?search={HAN[400]}",
        "Search, no match": f"./?search={HAN[0]}龙虾",
        "Charts": "charts",
        "Lists": "lists",
        "Record": "record",
    }
    app = web.Application()
    app.add_subapp("/console", make_console(settings, store, Models()))
    jar = CookieJar(unsafe=True)
    async with TestServer(app) as server, ClientSession(server.make_url("/console/"), cookie_jar=jar) as client:
        page = await (await client.post("sign-in", data={"token": token})).text()
        form = [("token", re.findall(r'name="token" value="(\w+)"', page)[0]), ("action", "approve")]
        form += [("pairs", str(pair.id)) for pair in largest.pairs]

        async def timed(path: str, data: object = None) -> tuple[float, float]:
            cpu, clock = time.process_time(), time.perf_counter()
            async with client.request("POST" if data else "GET", path, data=data, allow_redirects=False) as response:
                response.raise_for_status()
                await response.read()
            return time.process_time() - cpu, time.perf_counter() - clock

        def report(name: str, times: list[tuple[float, float]]) -> None:
            print(f"| {name} |", *(f"{1000 * statistics.median(each):.0f} |" for each in zip(*times, strict=True)))

        print("| Page | CPU, ms | Clock, ms |\n|---|---|---|")
        for name, path in pages.items():
            report(name, [await timed(path) for _ in range(REPEATS)])
        report("Approving 100 sentences", [await timed("decide", form)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--pairs", type=int, default=500_000)
    parser.add_argument("--keep", type=Path, help="A folder to keep the made-up database in, for the next run.")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, open_store(options.keep or Path(scratch)) as store:
        with store.transaction() as db:
            count = db.scalar(select(func.count(Pair.id)))
        if not count:
            fill(store, options.pairs)
        print(f"{count or options.pairs:,} pairs")
        asyncio.run(measure(Settings(data_dir=store.data_dir), store))


if __name__ == "__main__":
    main()
