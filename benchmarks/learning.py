"""Does the bot learn? Simulated learners answer a corpus that the starting model has not seen.

python -m benchmarks.learning DATA --work FOLDER: DATA holds the Chinese train/, text/ and dev/. The same command
resumes after the last whole round; empty FOLDER after changing the code. docs/learning.md has the method.
"""

import argparse
import json
import random
import shutil
import time
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import engine
from benchmarks import learning_users as users
from benchmarks.learning_memory import remembering
from benchmarks.learning_plot import plot
from bot.learning.child import in_process
from bot.learning.job import Job
from bot.learning.registry import Registry
from bot.settings import Settings
from bot.store import open_store
from engine import loading, stages
from engine.bundle import Bundle
from engine.corpus.pairs import corpus_files, lines
from engine.corpus.references import Item, read_items
from engine.evaluation.candidates import fix_hits
from engine.evaluation.edits import BETA, score_edits
from engine.evaluation.sets import open_sets
from engine.languages import LANGUAGES

WRITTEN = Path(__file__).resolve().parents[1] / "corpora" / "zh"
UNSEEN = "spelling.tsv.gz"
START_ONE_IN = 16
BLOCK, LINES_A_TURN = 50, 10
"""The corpus keeps an essay's lines together, so it is split in blocks, and a user sends several lines in a row."""
HELD_OUT = 600
VANDAL = 1_000_000
DEV = {"mucgec": "edit_f0.5", "cged2020": "identification_f1", "sighan15": "alike_edits_f1", "correct": "false_alarms"}


@dataclass(frozen=True)
class Scenario:
    title: str
    users: int
    rounds: int
    pairs: int
    """In each round."""
    behaviour: users.Behaviour = users.honest
    reviewed: bool = False
    bad_pairs: int = 0
    """From one more user, all in the second round."""


SCENARIOS = {
    "reviewed": Scenario("200 users and a reviewer", 200, 4, 500, reviewed=True),
    "small": Scenario("20 users, no reviewer", 20, 12, 100),
    "poisoned": Scenario("30% random presses and a vandal", 20, 6, 100, users.careless, bad_pairs=500),
}


def train_start(data: Path, work: Path) -> Path:
    """A small model, from a sixteenth of the lines of every corpus but the unseen one."""
    if not Bundle(work / "start").manifest.exists():
        for name, folder in (("train", data / "train"), ("written", WRITTEN)):
            (work / name).mkdir(exist_ok=True)
            for path in corpus_files([folder], (".tsv", ".jsonl")):
                if path.name != UNSEEN:
                    kept = "".join(f"{line}\n" for _, line in islice(lines(path), 0, None, START_ONE_IN))
                    (work / name / path.name.removesuffix(".gz")).write_text(kept, "utf-8")
        folders = [work / "train"], work / "start", work / "checkpoints", [data / "text"], [work / "written"]
        loading.train("neural", stages.Job(LANGUAGES["zh"], *folders))
    return work / "start"


def split(data: Path) -> tuple[list[Item], list[Item]]:
    """What the learners send, and the held-out part. No corrected sentence is in both."""
    items = read_items(data / "train" / UNSEEN)
    blocks = [items[at : at + BLOCK] for at in range(0, len(items), BLOCK)]
    random.Random(0).shuffle(blocks)
    items = [item for block in blocks for item in block]
    held = {item.references for item in items[:HELD_OUT]}
    return [item for item in items[HELD_OUT:] if item.references not in held], items[:HELD_OUT]


class Simulation:
    def __init__(self, data: Path, start: Path, work: Path, one_in: int) -> None:
        self._start, self._work, self._one_in = start, work, one_in
        self._sent, self._held = split(data)
        self._dev = open_sets(data / "dev", list(DEV))

    def run(self, name: str, rounds: int | None) -> list[dict]:
        """A step for the start, and one for each round."""
        scenario, path = SCENARIOS[name], self._work / f"{name}.json"
        history = json.loads(path.read_text("utf-8")) if path.exists() else []
        for number in range(len(history), 1 + min(rounds or scenario.rounds, scenario.rounds)):
            # Each round works on a copy of the last one's folder, so that one which is cut short leaves nothing.
            earlier, last, folder = (self._work / f"{name}-{number - back}" for back in (2, 1, 0))
            for stale in (earlier, folder):
                shutil.rmtree(stale, ignore_errors=True)
            if number:
                shutil.copytree(last, folder)
            settings = Settings(data_dir=folder, models=[self._start], languages=["zh"], engine="neural")
            with open_store(folder) as store, remembering(Bundle(self._start), self._work / "memory.pickle"):
                history.append(self._round(scenario, Registry(settings, store), history))
            path.write_text(json.dumps(history, indent=1), "utf-8")
            print(f"{name} {number}, at {time.process_time():.0f} CPU s: {history[-1]}", flush=True)
        return history

    def _round(self, scenario: Scenario, registry: Registry, history: list[dict]) -> dict:
        if not history:
            return {"lines": 0, "pairs": 0, "outcome": "start", "figures": self._measure(registry, dev=True)}
        step, number = dict(history[-1]), len(history)
        corrector, rng = self._serving(registry), random.Random(number)
        with registry.store.transaction() as db:

            def send(pairs: int, turns: Iterator[tuple[int, Item]], behaviour: users.Behaviour) -> Iterator[int]:
                while pairs > 0:
                    user, item = next(turns)
                    check, [target] = corrector.check(item.source), item.references
                    yield (made := users.answer(db, user, check, target, behaviour, rng, reviewed=scenario.reviewed))
                    pairs -= made

            turns = ((1 + at // LINES_A_TURN % scenario.users, item) for at, item in enumerate(self._sent))
            logged = list(send(scenario.pairs, islice(turns, step["lines"], None), scenario.behaviour))
            step["lines"] += len(logged)
            if number == 2:
                logged += send(scenario.bad_pairs, ((VANDAL, item) for item in self._sent), users.vandal)
            step["pairs"] += sum(logged)
        # A new adapter costs more than all the rest, so with a reviewer only the last run is the weekly one.
        last = number == scenario.rounds
        run = Job(registry, runner=in_process).retrain(adapter=last or not scenario.reviewed)
        if run.outcome in ("failed", "skipped"):
            raise SystemExit(run.message)
        step |= {"outcome": run.outcome, "message": run.message}
        if run.outcome == "promoted" or last:
            step["figures"] = self._measure(registry, dev=last or not scenario.reviewed)
        return step

    def _serving(self, registry: Registry) -> engine.Corrector:
        return engine.load(registry.in_service("zh").folder, many=True)

    def _measure(self, registry: Registry, dev: bool) -> dict[str, float]:
        corrector = self._serving(registry)
        results = list(zip(self._held, engine.check_all(corrector, [item.source for item in self._held]), strict=True))
        figures = {"F0.5": score_edits(results).f(BETA), "hit@5": fix_hits(results).at_5}
        for name, each in self._dev.items() if dev else ():
            answers = each.answer(corrector, each.texts[:: self._one_in], None)
            report = each.score(list(zip(each.gold[:: self._one_in], answers, strict=True)))
            figures[name] = report.levels["normal"][DEV[name]]
        return {name: round(100 * value, 2) for name, value in figures.items()}


def table(history: list[dict]) -> str:
    columns = list(history[0]["figures"])
    rows = [["Round", "Pairs", "Outcome", *columns], ["---"] * (3 + len(columns))]
    for number, step in enumerate(history):
        figures = (f"{step['figures'][name]:.1f}" if name in step["figures"] else "" for name in columns)
        rows.append([str(number), f"{step['pairs']:,}", step["outcome"], *figures])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--work", type=Path, required=True, help="for the stores, the models and the figures")
    parser.add_argument("--start", type=Path, help="the starting model; by default one is trained into --work")
    parser.add_argument("--scenario", action="append", choices=SCENARIOS, help="by default all")
    parser.add_argument("--rounds", type=int, help="stop after so many")
    parser.add_argument("--one-in", type=int, default=1, help="measure on one item in so many of each dev set")
    options = parser.parse_args()
    work = options.work.resolve()
    work.mkdir(parents=True, exist_ok=True)
    start = (options.start or train_start(options.data, work)).resolve()
    simulation = Simulation(options.data, start, work, options.one_in)
    histories = {SCENARIOS[name].title: simulation.run(name, options.rounds) for name in options.scenario or SCENARIOS}
    for title, history in histories.items():
        print(f"\n{title}\n\n{table(history)}")
    plot(histories, work / "learning.png")


if __name__ == "__main__":
    main()
