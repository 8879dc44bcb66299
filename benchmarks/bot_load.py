"""The bot as a process of its own, through the loopback stand-in for Telegram.

python -m benchmarks.bot_load kills [--engine real]: nothing is lost or doubled under kill -9, 429s and 500s.
python -m benchmarks.bot_load speed [--engine scripted]: its rate and CPU time beside the bare engine's, the cores that
Telegram's ceiling takes, and how soon a press is acknowledged while the engine is busy.
"""

import argparse
import asyncio
import random
import statistics
import tempfile
import time
from itertools import cycle
from pathlib import Path

import psutil

import engine
from engine.corpus.pairs import corpus_files, read_pairs
from tests.scripted import Scripted
from tests.stand_in.process import BotProcess
from tests.stand_in.server import Telegram
from tests.stand_in.stage import is_idle, until
from tests.stand_in.storm import crowd, has_choices, storm

CORPUS = Path(__file__).resolve().parents[1] / "corpora" / "zh"
WARM_UP = 20
PRESSES, PRESSES_A_SECOND = 100, 8
BACKLOG = 50
CEILING = 30
"""Messages a second that Telegram lets a bot send."""


async def kills(folder: Path, engine_name: str, messages: int) -> dict[str, float]:
    load = {"messages": messages, "chats": messages // 10, "kills": messages // 100}
    async with Telegram() as telegram, BotProcess(telegram, folder, engine_name) as bot:
        return await storm(telegram, folder, bot.restart, **load, fault_rate=0.04)


def cpu_ms(process: psutil.Process) -> float:
    return 1000 * sum(process.cpu_times()[:2])


def bare_rate(engine_name: str, texts: list[str], seconds: float) -> tuple[int, float, float]:
    """How many of the texts the engine alone checks in about that time, on all cores; how many a second; and the CPU
    milliseconds for each.
    """
    checks = engine.check_all(engine.load(many=True) if engine_name == "real" else Scripted(), texts)
    for _ in range(WARM_UP):
        next(checks)
    start, count, used = time.monotonic(), 0, cpu_ms(psutil.Process())
    for _ in checks:
        count += 1
        if time.monotonic() - start > seconds:
            break
    return count, count / (time.monotonic() - start), (cpu_ms(psutil.Process()) - used) / count


async def speed(folder: Path, engine_name: str, texts: list[str], count: int) -> dict[str, float]:
    started = time.monotonic()
    async with Telegram() as telegram, BotProcess(telegram, folder, engine_name) as bot:
        await until(lambda: telegram.called("getUpdates"), 600)
        start_up = time.monotonic() - started
        writers, pressers = cycle(crowd(telegram, 500)), crowd(telegram, PRESSES, first_id=1000)

        async def answer(batch: list[str], people) -> float:
            start, target = time.monotonic(), len(telegram.sent) + len(batch)
            for text, person in zip(batch, people, strict=False):
                person.write(text)
            await until(lambda: len(telegram.sent) >= target, 600, every=0.02)
            return len(batch) / (time.monotonic() - start)

        await answer(texts[:WARM_UP], writers)
        process, batch = psutil.Process(bot.child.pid), texts[WARM_UP : WARM_UP + count]
        used = cpu_ms(process)
        rate = await answer(batch, writers)
        message_ms = (cpu_ms(process) - used) / len(batch)

        await answer(["我很高行认识你。"] * PRESSES, pressers)
        await until(lambda: is_idle(telegram, folder))
        cards = [card for card in telegram.sent[-PRESSES:] if has_choices(card)]
        pressed, more, asked = {}, cycle(texts[::-1]), len(telegram.sent)
        for card in cards:
            while asked < len(telegram.sent) + BACKLOG:
                next(writers).write(next(more))
                asked += 1
            await asyncio.sleep(1 / PRESSES_A_SECOND)
            pressed[pressers[card.chat_id - 1000].tap(card, "1 ")] = time.monotonic()
        await until(lambda: not telegram.queries)
        waits = [1000 * (telegram.answers[query][0] - at) for query, at in pressed.items()]
        status = await asyncio.to_thread(Path(f"/proc/{bot.child.pid}/status").read_text)
    return {
        "start-up, s": start_up,
        "peak memory, MB": int(status.partition("VmHWM:")[2].split()[0]) / 1024,
        "bot, messages a second": rate,
        "bot, CPU ms a message": message_ms,
        f"cores for {CEILING} messages a second": CEILING * message_ms / 1000,
        "presses": len(waits),
        "press acknowledged, median ms": statistics.median(waits),
        "press acknowledged, 95th percentile ms": statistics.quantiles(waits, n=20)[-1],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("part", choices=["kills", "speed"])
    parser.add_argument("--engine", choices=["scripted", "real"])
    parser.add_argument("--messages", type=int, default=2000, help="for speed, the most")
    parser.add_argument("--seconds", type=float, default=15, help="how long the bare engine is timed")
    parser.add_argument("--sentences", type=Path, default=CORPUS, help="a TSV file or a folder; the first column")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        if options.part == "kills":
            figures = asyncio.run(kills(Path(folder), options.engine or "scripted", options.messages))
        else:
            texts = [pair.source for file in corpus_files([options.sentences], (".tsv",)) for pair in read_pairs(file)]
            texts = random.Random(0).sample(texts, min(len(texts), WARM_UP + options.messages))
            count, bare, engine_ms = bare_rate(options.engine or "real", texts, options.seconds)
            figures = {
                "messages": count,
                "mean characters": statistics.mean(map(len, texts)),
                "bare engine, a second": bare,
                "bare engine, CPU ms a message": engine_ms,
            }
            figures |= asyncio.run(speed(Path(folder), options.engine or "real", texts, count))
            figures["bot's share of the bare rate, %"] = 100 * figures["bot, messages a second"] / bare
    for name, figure in figures.items():
        print(f"{name:42}{round(figure, 2):>10}")


if __name__ == "__main__":
    main()
