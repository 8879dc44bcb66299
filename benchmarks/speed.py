"""The engine's speed and memory, as Markdown tables. Run it on a quiet machine."""

import argparse
import os
import platform
import random
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from statistics import mean, median, quantiles

import regex
import speed_runs as runs
from speed_peer import PYCORRECTOR
from speed_runs import Run

from bot.cli.figures import print_table
from engine import HongbiError
from engine.corpus.pairs import corpus_files, lines
from engine.corpus.references import Item, read_items
from engine.evaluation.edits import BETA, score_texts

_DEV = Path(__file__).resolve().parents[2] / "shared" / "data" / "zh" / "dev"
_SEED = 0
_LENGTHS = (10, 100, 1000, 4096)
_PASSES, _PASS_LENGTH = 50, 22
_PARTS = ("peer", "doors", "float", "length", "japanese")
_NOT_HAN = regex.compile(r"\P{Han}+")


@dataclass(frozen=True, slots=True)
class Sample:
    """Both lists are shuffled."""

    learners: list[Item]
    correct: list[Item]

    @classmethod
    def read(cls, folder: Path, learners: str = "MuCGEC_dev.txt") -> "Sample":
        lists = [read_items(folder / name) for name in (learners, "correct.txt")]
        return cls(*(random.Random(_SEED).sample(items, len(items)) for items in lists))

    def mixed(self, count: int | None = None) -> list[str]:
        """A learner's sentence and a correct one, by turns."""
        return [item.source for pair in zip(self.learners, self.correct, strict=False) for item in pair][:count]


def compare(texts: list[str], with_peer: bool, with_doors: bool) -> None:
    """The peer goes first, so that the sentences on which it fails are left out of every run."""
    singly, together, left_out = {}, {}, 0
    if with_peer:
        peer = runs.library("peer", "singly", texts)
        kept = [index for index, answer in enumerate(peer.answers) if answer is not None]
        texts, left_out = [texts[index] for index in kept], len(texts) - len(kept)
        singly[PYCORRECTOR] = Run([peer.seconds[index] for index in kept], peer.peak_mb)
        together[PYCORRECTOR] = runs.library("peer", "together", texts)
    singly["Library"] = runs.library("int8", "singly", texts)
    together["Library"] = runs.library("int8", "together", texts)
    starts = {}
    if with_doors:
        singly["Try-it page"], starts["hongbi run"], serving_mb = runs.page(texts)
        starts["hongbi check"] = runs.start_up()
        whole = together["Command line, with start-up"] = runs.command_line(texts)
        together["Command line, less start-up"] = Run([whole.seconds[0] - starts["hongbi check"]], whole.peak_mb)

    print(f"\n## One at a time\n\n{len(texts)} sentences of {mean(map(len, texts)):.0f} characters on average.")
    if with_peer:
        print(f"The peer fails on {left_out} more, which are left out.")
    _print_singly(singly)
    if with_doors:
        print(f"\nPeaks include start-up. After its last answer the server holds {serving_mb:,.0f} MB.")
    print("\n## From a file")
    if with_peer:
        print("\nThe ratio is to the quicker of the peer's two ways, since its padded batches can be the slower.")
    peer_best = min(sum(way[PYCORRECTOR].seconds) for way in (singly, together)) if with_peer else None
    print_table(
        ["Through", "Sentences a second", "Times the peer's", "Peak MB"],
        (
            [name, f"{len(texts) / run.seconds[0]:.1f}", _ratio(peer_best, run.seconds[0]), round(run.peak_mb)]
            for name, run in together.items()
        ),
    )
    if starts:
        print("\n## From start to the first answer")
        print_table(["Command", "Seconds"], ([name, f"{seconds:.2f}"] for name, seconds in starts.items()))


def _print_singly(found: dict[str, Run]) -> None:
    peer = found.get(PYCORRECTOR)
    print_table(
        ["Through", "Sentences a second", "Times the peer's", "Median ms", "Of the peer's", "95% ms", "Peak MB"],
        (
            [
                name,
                f"{1 / mean(run.seconds):.1f}",
                _ratio(sum(peer.seconds) if peer else None, sum(run.seconds)),
                _ms(median(run.seconds)),
                _ratio(median(run.seconds), median(peer.seconds) if peer else None),
                _ms(quantiles(run.seconds, n=20, method="inclusive")[-1]),
                round(run.peak_mb),
            ]
            for name, run in found.items()
        ),
    )


def precision(sample: Sample, count: int) -> None:
    texts = sample.mixed(count)
    learners = sample.learners[: len(texts[::2])]
    passes = _cut(_NOT_HAN.sub("", "".join(sample.mixed())), _PASS_LENGTH)[:_PASSES]
    whole, encoder = (
        [runs.library(system, job, given) for system in ("int8", "float")]
        for job, given in (("singly", texts), ("encoder", passes))
    )

    def speeds(name: str, seconds: Iterable[float]) -> list[str]:
        quick, slow = seconds
        return [name, _ms(quick), _ms(slow), f"{_ratio(slow, quick)} times as fast"]

    ours, exact = (100 * score_texts(zip(learners, map(str, run.answers[::2]), strict=True)).f(BETA) for run in whole)
    same = sum(a == b for a, b in zip(*(run.answers for run in whole), strict=True))
    print(f"\n## Int8 against float torch\n\n{len(texts)} sentences; both correct {same} of them in the same way.")
    print_table(
        ["Measure", "Int8", "Float", "Int8 is"],
        [
            speeds("One sentence end to end, mean ms", (mean(run.seconds) for run in whole)),
            speeds(f"One encoder pass over {_PASS_LENGTH} characters, median ms", (median(r.seconds) for r in encoder)),
            [f"F0.5 on the {len(learners)} learners' sentences", f"{ours:.2f}", f"{exact:.2f}", f"{ours - exact:+.2f}"],
        ],
    )


def length(sample: Sample, longest: int) -> None:
    """The same text is cut to each length, so that only the length differs."""
    whole = "".join(sample.mixed())
    cases = [(f"{size:,}", _cut(whole[:longest], size)) for size in _LENGTHS if size <= longest]
    cases.append((f"{longest:,}, unpunctuated", [_NOT_HAN.sub("", whole)[:longest]]))
    seconds = iter(runs.library("int8", "singly", [text for _, texts in cases for text in texts]).seconds)
    means = [mean(islice(seconds, len(texts))) for _, texts in cases]
    print("\n## Time by length")
    print_table(
        ["Characters", "Texts", "Mean ms", "Ms a character"],
        (
            [name, len(texts), _ms(taken), f"{1000 * taken / len(texts[0]):.2f}"]
            for (name, texts), taken in zip(cases, means, strict=True)
        ),
    )


def languages(samples: dict[str, list[str]]) -> None:
    rows = []
    for name, texts in samples.items():
        run = runs.command_line(texts)
        rows.append([name, round(mean(map(len, texts))), f"{len(texts) / run.seconds[0]:.1f}", round(run.peak_mb)])
    print("\n## Each language from a file, with start-up")
    print_table(["Language", "Characters", "Sentences a second", "Peak MB"], rows)


def memory(folder: Path, count: int) -> None:
    """The shortest lines of the correct text, shuffled. None repeats, so no cache can hide its growth."""
    distinct = dict.fromkeys(line for path in corpus_files([folder], (".txt",)) for _, line in lines(path))
    shortest = sorted(distinct, key=len)[:count]
    resident, peak = runs.memory(random.Random(_SEED).sample(shortest, len(shortest)))
    rows: list[Sequence[str | float]] = [[done, round(mb)] for done, mb in resident.items()]
    print(f"\n## Memory over a file of {len(shortest):,} lines")
    print_table(["Lines answered", "Resident MB"], [*rows, ["Peak over all", round(peak)]])


def _cut(text: str, size: int) -> list[str]:
    return [text[start : start + size] for start in range(0, len(text) - size + 1, size)]


def _ms(seconds: float) -> str:
    return f"{1000 * seconds:,.1f}"


def _ratio(above: float | None, below: float | None) -> str:
    return f"{above / below:.2f}" if above and below else ""


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < _LENGTHS[0]:
        raise argparse.ArgumentTypeError(f"give a whole number from {_LENGTHS[0]} up")
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", default=_DEV, help="holds MuCGEC_dev.txt and correct.txt")
    parser.add_argument(
        "--part",
        action="append",
        choices=_PARTS,
        help="peer: the library against pycorrector; doors: the library, command line and page; "
        "float: int8 against float torch; length: time by length; japanese: beside Chinese. "
        "By default all, unless --memory is given",
    )
    parser.add_argument("--sentences", type=_count, default=300, metavar="N", help="for peer and doors (300)")
    parser.add_argument(
        "--float-sentences", type=_count, default=60, metavar="N", help="for float (60); 2268 takes all of MuCGEC"
    )
    parser.add_argument("--longest", type=_count, default=_LENGTHS[-1], metavar="N", help="for length (4096)")
    parser.add_argument("--memory", type=_count, metavar="LINES", help="watch memory over a file of this many lines")
    given = parser.parse_args()
    parts = given.part or (() if given.memory else _PARTS)
    sample = Sample.read(given.folder)
    runs.start_up(1)  # Builds the model if need be, and brings its files into the page cache.
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}; strictness normal.")
    if "peer" in parts or "doors" in parts:
        compare(sample.mixed(given.sentences), "peer" in parts, "doors" in parts)
    if "float" in parts:
        precision(sample, given.float_sentences)
    if "length" in parts:
        length(sample, given.longest)
    if "japanese" in parts:
        japanese = Sample.read(given.folder.resolve().parents[1] / "ja" / "dev", "learner.tsv")
        languages({"Chinese": sample.mixed(given.sentences), "Japanese": japanese.mixed(given.sentences)})
    if given.memory:
        memory(given.folder.resolve().parent / "text", given.memory)


if __name__ == "__main__":
    try:
        main()
    except HongbiError as error:
        sys.exit(str(error))
