"""How many fixes get a rule from Why?, and how often its kinds agree with the TOCFL corpus's types.

python -m benchmarks.explanations references MuCGEC_dev.txt
python -m benchmarks.explanations checks saved-output-of-hongbi-check.jsonl
python -m benchmarks.explanations tocfl tocfl.jsonl.gz
"""

import json
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

import regex
import typer

from engine.corpus.pairs import lines
from engine.corpus.references import read_items
from engine.explanation import explain, kind_of
from engine.text.align import align
from engine.text.edit import Edit

LEXICAL = ("near-synonym.", "confusable.character", "word-form.")
"""Rules that rest on the dictionary alone: they name the confusion, but leave the difference to the glosses."""

# The TOCFL types that each kind stands for, without their first letter (M, R or S). W is any type of word order.
TOCFL_TYPES = {
    "measure-word": {"cl", "det", "num"},
    "de": {"de", "form"},
    "aspect": {"asp"},
    "negation": {"adv"},
    "adverb": {"adv"},
    "modal": {"aux"},
    "copula": {"shi", "you", "form"},
    "conjunction": {"conj", "form", "time", "np"},
    "preposition": {"p", "pp", "form"},
    "localiser": {"loc"},
    "subject": {"sub", "pron"},
    "object": {"obj", "n", "pron"},
    "noun": {"n", "np"},
    "verb": {"v"},
    "complement": {"v"},
    "word-order": {"W"},
}

app = typer.Typer(help=__doc__, add_completion=False)


@app.command()
def references(path: Path) -> None:
    """The edits that each sentence's references make, each counted once."""
    _report(
        (item.source, edit, "zh")
        for item in read_items(path)
        for edit in {edit for target in item.references for edit in align(item.source, target)}
    )


@app.command()
def checks(path: Path) -> None:
    """The engine's own fixes, from the output of `hongbi check --json`."""
    results = (json.loads(line) for _, line in lines(path))
    _report((r["text"], edit, r["language"]) for r in results for edit in align(r["text"], r["corrected"]))


@app.command()
def tocfl(path: Path) -> None:
    """For each kind, the share of its edits to which the corpus's annotators gave a matching type."""
    given: Counter[str] = Counter()
    agreed: Counter[str] = Counter()
    for _, line in lines(path):
        item = json.loads(line)
        for start, end, replacement, label in item["edits"]:
            kind = kind_of(item["source"], Edit(start, end, replacement))
            if kind in TOCFL_TYPES:
                given[kind] += 1
                agreed[kind] += ("W" if label.startswith("W") else label[1:]) in TOCFL_TYPES[kind]
    for kind, count in given.most_common():
        _row(kind, agreed[kind], count)
    _row("all", agreed.total(), given.total())


def _report(fixes: Iterable[tuple[str, Edit, str]]) -> None:
    rules = [
        explain(text, edit, language, locale="en").rule or ""
        for text, edit, language in fixes
        if regex.search(r"\w", text[edit.start : edit.end] + edit.replacement)
    ]
    for kind, count in Counter(rule.partition(".")[0] for rule in rules if rule).most_common():
        _row(kind, count, len(rules))
    _row("any rule", sum(map(bool, rules)), len(rules))
    _row("not lexical", sum(bool(rule) and not rule.startswith(LEXICAL) for rule in rules), len(rules))


def _row(name: str, count: int, total: int) -> None:
    print(f"{name:14}{count:6} of {total:6}{count / max(total, 1):8.1%}")


if __name__ == "__main__":
    app()
