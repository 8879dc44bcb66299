"""``hongbi train --engine ensemble``. It takes seconds, so it keeps no checkpoints."""

import json
from dataclasses import asdict

from engine.bundle import drafted
from engine.diagnosis.classifiers import SUBMITTED, Fitted
from engine.diagnosis.engine import DETECTOR, IDENTIFIER, TRIGRAMS
from engine.diagnosis.sentences import balanced, read_sentences
from engine.errors import InputError
from engine.forest import Forest
from engine.stages import Job

_STAGE = "Fitting the ensemble"


def train(job: Job) -> None:
    if job.language.code != "zh":
        raise InputError(f"The ensemble engine has tags for Chinese only, and none for {job.language.name}.")
    sentences = balanced(read_sentences(job.corpus, job.language), job.seed)
    job.report(_STAGE, 0, 1, f"{len(sentences):,} sentences")
    fitted = Fitted.to(sentences, SUBMITTED, probability=True, seed=job.seed)
    with drafted(job.out, job.checkpoints) as draft:
        Forest.of(fitted.detector).save(draft.folder / DETECTOR)
        Forest.of(fitted.identifier).save(draft.folder / IDENTIFIER)
        (draft.folder / TRIGRAMS).write_text(json.dumps(asdict(fitted.features)), encoding="utf-8")
        types = fitted.identifier.classes_.tolist()
        draft.finish(job.language.code, ["ensemble"], types=types, sentences=len(sentences), seed=job.seed)
    job.report(_STAGE, 1, 1, "")
