"""The ARPA text format."""

import gzip
import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np

from engine.files import atomically
from engine.ngram.counts import START, count_ngrams, number_tokens
from engine.ngram.kneser_ney import Floats, estimate

ORDER, PRUNE = 5, (0, 1, 1, 2, 2)


def write_ngrams(
    sentences: Iterable[Sequence[str]], path: Path, order: int = ORDER, prune: Sequence[int] = PRUNE
) -> None:
    """The same as ``write_arpa``, gzipped, as ``open_ngrams`` takes it."""
    with tempfile.TemporaryDirectory() as folder:
        plain = Path(folder) / "ngrams.arpa"
        write_arpa(sentences, plain, order, prune)
        path.write_bytes(gzip.compress(plain.read_bytes(), 6, mtime=0))


def write_arpa(
    sentences: Iterable[Sequence[str]], path: Path, order: int = ORDER, prune: Sequence[int] = PRUNE
) -> None:
    """Estimate a model of the sentences' tokens; a string is a sentence of characters.

    White space only separates tokens, as it does in a query. An n-gram seen ``prune[n - 1]`` times
    or fewer is left out; the last limit serves for every order above it.
    """
    if order < 2 or not prune or list(prune) != sorted(prune):
        raise ValueError(f"Expected an order of 2 or more and limits that never fall, not {order} and {prune}.")
    vocabulary, text = number_tokens(sentences)
    orders = count_ngrams(text, len(vocabulary), order)
    estimates = list(estimate(orders, [prune[min(n, len(prune) - 1)] for n in range(order)]))
    estimates[0].probability[START] = 1
    tokens = np.array(vocabulary, dtype=object)
    names = tokens
    with atomically(path) as scratch, scratch.open("w", encoding="utf-8", newline="\n") as file:
        file.write("\\data\\\n")
        file.writelines(f"ngram {n}={each.kept.sum()}\n" for n, each in enumerate(estimates, 1))
        for n, (counts, each) in enumerate(zip(orders, estimates, strict=True), 1):
            if n > 1:
                contexts, names = names[counts.context[each.kept]], np.empty(len(each.kept), dtype=object)
                names[each.kept] = contexts + " " + tokens[counts.token[each.kept]]
            columns = [_logs(each.probability[each.kept]), names[each.kept]]
            if n < order:
                columns.append(_logs(estimates[n].context_backoff[each.kept]))
            file.write(f"\n\\{n}-grams:\n")
            file.writelines("\t".join(row) + "\n" for row in zip(*columns, strict=True))
        file.write("\n\\end\\\n")


def _logs(values: Floats) -> Iterable[str]:
    return map("{:.6g}".format, np.log10(values).tolist())
