"""One timed job in a process of its own: a request as JSON on standard input, and the timings on standard output.

The peer's Python runs this too, so nothing but the standard library is imported at the top.
"""

import json
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

WARM_UP = "我昨天买了一个衬衫。"
_PEER_BATCH = 32

One = Callable[[str], object]
Many = Callable[[list[str]], object]


def _peer(model: str) -> tuple[One, Many]:
    from pycorrector import MacBertCorrector  # type: ignore[import-not-found]

    corrector = MacBertCorrector(model)

    def one(text: str) -> str | None:
        try:
            return str(corrector.correct(text)["target"])
        except IndexError:
            return None

    def many(texts: list[str]) -> None:
        for first in range(0, len(texts), _PEER_BATCH):
            with suppress(IndexError):  # Raised after the model has run, so the batch's time still counts.
                corrector.correct_batch(texts[first : first + _PEER_BATCH], batch_size=_PEER_BATCH)

    return one, many


def _hongbi(precision: Any, many: bool) -> tuple[One, Many]:
    from engine import check_all, load

    corrector = load(precision=precision, many=many)
    return lambda text: corrector.check(text).corrected, lambda texts: list(check_all(corrector, texts))


def _encoder(precision: Any) -> One:
    from engine.bundle import Bundle
    from engine.languages import LANGUAGES
    from engine.neural.examiner import open_examiner
    from engine.stages import Setup

    language = LANGUAGES["zh"]
    examiner = open_examiner(Bundle(language.model), language, language.base_model, Setup(precision=precision))
    return lambda text: examiner.read(text).text


def _time(function: Callable[[Any], object], inputs: list[Any]) -> dict[str, list[Any]]:
    seconds, answers = [], []
    for each in inputs:
        start = time.perf_counter()
        answer = function(each)
        seconds.append(time.perf_counter() - start)
        answers.append(answer if isinstance(answer, str) else None)
    return {"seconds": seconds, "answers": answers}


def work(system: str, job: str, texts: list[str], peer_model: str) -> dict[str, list[Any]]:
    """``system`` is peer, int8 or float. ``job`` is singly, together or encoder."""
    if job == "encoder":
        one = _encoder(system)
    else:
        one, many = _peer(peer_model) if system == "peer" else _hongbi(system, many=job == "together")
    one(WARM_UP)
    return _time(many, [texts]) if job == "together" else _time(one, texts)


if __name__ == "__main__":
    print(json.dumps(work(**json.load(sys.stdin))))
