"""Time and peak memory for each feature through each interface, at the usual size and ten times it.

python -m benchmarks.interfaces, on a quiet Linux machine. The bot talks to the loopback stand-in for Telegram.
"""

import argparse
import asyncio
import random
import tempfile
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import suppress
from functools import partial
from itertools import count, cycle, islice
from pathlib import Path

import aiohttp
import regex

from benchmarks.interfaces_doors import Cost, command, running
from bot.cli.figures import markdown_table
from bot.review import access
from bot.review.record import Reviewer
from bot.settings import Settings
from bot.store import open_store
from engine.corpus.pairs import corpus_files, read_pairs
from tests.reviewed import log
from tests.stand_in.people import Person
from tests.stand_in.server import TOKEN, Telegram
from tests.stand_in.stage import MAINTAINER, free_port, until

CORPUS = Path(__file__).resolve().parents[1] / "corpora" / "zh"
FIRST = "我很高行认识你。"
LEARNER = 7
CLIENTS = 4
PATIENCE = 600

START = "Start, and check a sentence"
TEXT = "Check a text of 100 characters"
MANY = "Check 40 sentences"
FLOODED = "The same, while the API is flooded"
WORD = "Suggest in a text of 100 characters"
WORDS = "Suggest for 10 sentences"
WHY = "Explain 10 fixes"
IMPORT = "Import 10,000 pairs"
EXPORT = "Export them"
BACKUP = "Back them up"
REVIEW = "Open the review queue on them"
OWN = "Export a learner's 200 pairs"
STATS = "Chart them"
PRACTICE = "Practise them"
FEATURES = (START, TEXT, MANY, FLOODED, WORD, WORDS, WHY, IMPORT, EXPORT, BACKUP, REVIEW, OWN, STATS, PRACTICE)

Rows = AsyncIterator[tuple[str, str, Cost]]


class Work:
    """The inputs at one size, from the project's own pairs, and a data folder."""

    def __init__(self, folder: Path, scale: float) -> None:
        pairs = [pair for file in corpus_files([CORPUS], (".tsv",)) for pair in read_pairs(file)]
        random.Random(0).shuffle(pairs)
        sources = [pair.source for pair in pairs if regex.fullmatch(r"\p{Han}{4}[^\[\]]+[。！？]", pair.source)]
        self.folder, self.data, self._scale = folder, folder / "data", scale
        self.text = "".join(sources)[: self._size(100)]
        self.word = _bracketed(self.text)
        self.many = sources[: self._size(40)]
        self.words = [_bracketed(source) for source in sources[: self._size(10)]]
        self.wrong = [f"{n}月，{FIRST}" for n in range(self._size(10))]
        numbered = enumerate(islice(cycle(pairs), self._size(10_000)))
        self.pairs = [f"{n}：{pair.source}\t{n}：{pair.target}" for n, pair in numbered]

    def _size(self, usual: int) -> int:
        return max(1, round(usual * self._scale))

    def file(self, lines: Iterable[str]) -> Path:
        (path := self.folder / "input.tsv").write_text("\n".join(lines) + "\n", encoding="utf-8")
        return path

    def log_pairs(self) -> None:
        with open_store(self.data) as store, store.transaction() as db:
            for n in range(self._size(200)):
                log(db, LEARNER, f"{n}月，我买了一个衬衫。")

    def sign_in_token(self) -> str:
        with open_store(self.data) as store, store.transaction() as db:
            return access.new_link(db, Settings.model_construct(), Reviewer("benchmark")).partition("token=")[2]


def _bracketed(text: str) -> str:
    return f"{text[:2]}[{text[2:4]}]{text[4:]}"


async def through_command_line(work: Work) -> Rows:
    """It goes first, since the others need its pairs. Every figure includes the command's start."""
    run = partial(command, work.data)
    yield IMPORT, "command line", run("import", work.file(work.pairs))
    yield EXPORT, "command line", run("export", "--all")
    yield BACKUP, "command line", run("backup", work.folder / "copy.db")
    yield START, "command line", run("check", FIRST)
    yield TEXT, "command line", run("check", work.text)
    yield MANY, "command line", run("check", "--json", "--file", work.file(work.many))
    yield WORD, "command line", run("suggest", work.word)
    yield WORDS, "command line", run("suggest", "--json", "--file", work.file(work.words))


async def through_library(work: Work) -> Rows:
    async with running(work.data, library=True) as program:
        jobs = {START: ("check", [FIRST]), TEXT: ("check", [work.text]), MANY: ("check", work.many)}
        for feature, job in (jobs | {WORD: ("suggest", [work.word]), WORDS: ("suggest", work.words)}).items():
            yield feature, "library", await program.cost(partial(program.call, *job))
        await program.call("check", work.wrong)
        await program.call("explain", work.wrong[:1])
        yield WHY, "library", await program.cost(partial(program.call, "explain", work.wrong))


async def through_http(work: Work) -> Rows:
    port = free_port()
    async with _client(port) as client, running(work.data, web__port=str(port)) as server:

        async def first() -> None:
            await server.line("Serving at")
            await _post(client, "/", FIRST)

        yield START, "HTTP: page", await server.cost(first)
        for feature, door, path, text in (
            (TEXT, "API", "/api/check", work.text),
            (TEXT, "LanguageTool", "/v2/check", work.text),
            (TEXT, "page", "/", work.text),
            (WORD, "API", "/api/suggest", work.word),
            (WORD, "page, which checks too", "/", work.word),
        ):
            yield feature, f"HTTP: {door}", await server.cost(partial(_post, client, path, text), times=2)
        yield MANY, "HTTP: API", await server.cost(partial(_post_all, client, "/api/check", work.many))
        yield WORDS, "HTTP: API", await server.cost(partial(_post_all, client, "/api/suggest", work.words))
        (await client.post("/console/sign-in", data={"token": work.sign_in_token()})).release()

        async def review() -> None:
            await (await client.get("/console/")).read()

        yield REVIEW, "HTTP: console", await server.cost(review, times=3)


def _client(port: int) -> aiohttp.ClientSession:
    jar = aiohttp.CookieJar(unsafe=True)  # It takes a cookie from an address that has no name.
    return aiohttp.ClientSession(f"http://127.0.0.1:{port}", raise_for_status=True, cookie_jar=jar)


async def _post(client: aiohttp.ClientSession, path: str, text: str) -> None:
    body = {"json" if path.startswith("/api") else "data": {"text": text}}
    async with client.post(path, **body) as response:
        await response.read()


async def _post_all(client: aiohttp.ClientSession, path: str, texts: Iterable[str]) -> None:
    left = iter(texts)

    async def take_turns() -> None:
        for text in left:
            await _post(client, path, text)

    await asyncio.gather(*(take_turns() for _ in range(CLIENTS)))


async def through_bot(work: Work) -> Rows:
    work.log_pairs()
    port, ids = free_port(), count(1000)
    async with Telegram() as telegram:
        own = {"token": TOKEN, "base_url": telegram.url, "maintainers": str(MAINTAINER)}
        settings = {f"telegram__{name}": value for name, value in own.items()}

        async def say(texts: list[str], user: int | None = None, replies: int = 1) -> None:
            """Each from a learner of their own, unless ``user`` is given."""
            target = len(telegram.sent) + replies * len(texts)
            for text in texts:
                Person(telegram, user or next(ids), "Ann").write(text)
            await until(lambda: len(telegram.sent) >= target, PATIENCE)

        async def ask_why(cards: list) -> None:
            for card in cards:
                Person(telegram, card.chat_id, "Ann").tap(card, "Why?")
            await until(lambda: all("💡" in card.text for card in cards), PATIENCE)

        async with _client(port) as client, running(work.data, web__port=str(port), **settings) as bot:
            jobs: dict[str, Callable[[], Awaitable[None]]] = {
                START: partial(say, [FIRST]),
                TEXT: partial(say, [work.text]),
                MANY: partial(say, work.many),
                WORD: partial(say, [work.word]),
                WORDS: partial(say, work.words),
                REVIEW: partial(say, ["/review"], MAINTAINER),
                OWN: partial(say, ["/export"], LEARNER, replies=2),
                STATS: partial(say, ["/stats"], LEARNER),
                PRACTICE: partial(say, ["/practice"], LEARNER),
            }
            for feature, job in jobs.items():
                yield feature, "bot", await bot.cost(job)
            await say(work.wrong)
            yield WHY, "bot", await bot.cost(partial(ask_why, telegram.sent[-len(work.wrong) :]))
            flood = asyncio.create_task(_post_all(client, "/api/check", cycle([*work.many, (FIRST * 70)])))
            yield FLOODED, "bot", await bot.cost(jobs[MANY])
            flood.cancel()
            with suppress(asyncio.CancelledError):
                await flood


async def measure(scales: Iterable[float]) -> dict[tuple[str, str], list[Cost]]:
    costs: dict[tuple[str, str], list[Cost]] = {}
    for scale in scales:
        with tempfile.TemporaryDirectory() as folder:
            work = Work(Path(folder), scale)
            for through in (through_command_line, through_bot, through_http, through_library):
                async for feature, interface, cost in through(work):
                    costs.setdefault((feature, interface), []).append(cost)
    return costs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--scales", type=float, nargs="+", default=[1, 10], help="multiples of the usual size")
    scales = parser.parse_args().scales
    rows, previous = [], ""
    costs = asyncio.run(measure(scales))
    for feature, interface in sorted(costs, key=lambda key: (FEATURES.index(key[0]), key[1].lower())):
        own = costs[feature, interface]
        cells = [cell for c in own for cell in (f"{c.seconds:.3f}", f"{c.cpu_seconds:.2f}", f"{c.peak_mb:.0f}")]
        rows.append([feature * (feature != previous), interface, *cells])
        previous = feature
    columns = [name for scale in scales for name in (f"×{scale:g}: seconds", "CPU seconds", "peak MB")]
    print(markdown_table(["Feature, at the usual size", "Through", *columns], rows))


if __name__ == "__main__":
    main()
