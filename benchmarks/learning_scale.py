"""What a nightly run costs on a large store.

python -m benchmarks.learning_scale DATA [--pairs 500000]: DATA holds the Chinese train/. Each pair joins a clause of
one corpus pair to a clause of another, so that no two are alike. All are approved, which is the dearest case.
"""

import argparse
import random
import resource
import tempfile
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from bot.learning.child import in_process
from bot.learning.job import Job
from bot.learning.registry import Registry
from bot.settings import Settings
from bot.store import open_store
from bot.store.exchange import add_pairs
from engine.corpus.pairs import corpus_files, read_pairs
from engine.corpus.record import Record

ESSAY = 20


def records(data: Path) -> Iterator[Record]:
    pairs = (pair for path in corpus_files([data / "train"], (".tsv",)) for pair in read_pairs(path))
    cut = ([text.rstrip("。").split("，") for text in (pair.source, pair.target)] for pair in pairs)
    clauses = [clause for sides in cut if len(sides[0]) == len(sides[1]) for clause in zip(*sides, strict=True)]
    rng = random.Random(0)
    while True:
        document = str(rng.getrandbits(64))
        for _ in range(ESSAY):
            source, target = ("，".join(side) + "。" for side in zip(*rng.sample(clauses, 2), strict=True))
            yield Record(source, target, "zh", document=document)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--pairs", type=int, default=500_000)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, open_store(Path(folder)) as store:
        added, _ = add_pairs(store, islice(records(options.data), options.pairs), "made", approve=True)
        start = time.process_time()

        def report(stage: str, done: int, total: int, _remark: str) -> None:
            if done == total:
                peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6
                print(f"{time.process_time() - start:5.0f} CPU s, peak {peak:.1f} GB: {stage}", flush=True)

        registry = Registry(Settings(data_dir=Path(folder), languages=["zh"]), store)
        print(Job(registry, in_process, report).retrain().message)
        report(f"all of {added:,} pairs", 1, 1, "")


if __name__ == "__main__":
    main()
