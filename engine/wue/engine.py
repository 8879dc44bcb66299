"""The thesis's system as an engine. It replaces one word by another, and mends nothing else."""

from collections.abc import Sequence
from zipfile import BadZipFile

from safetensors import SafetensorError

from engine.bundle import Bundle
from engine.errors import ModelError
from engine.parsing.parser import Parser
from engine.stages import Finding, Setup
from engine.text.protect import WORD
from engine.text.segments import Span
from engine.wue.calibration import Calibration
from engine.wue.clauses import Clause, clauses_of, runs
from engine.wue.examiner import Examiner
from engine.wue.recipe import Recipe
from engine.wue.reranking import harmonic, ranks
from engine.wue.resources import Resources
from engine.wue.stages import CALIBRATION, PARSER, Stages
from engine.wue.storage import read_json

_BLANK_WEIGHT = 0.7
"""KenLM's weight against context2vec, where there is no wrong word to start from. It is the better of the two."""


class WueEngine:
    def __init__(self, bundle: Bundle) -> None:
        self.language, self.version = bundle.language, bundle.version
        self._parser = Parser.open(bundle.folder / PARSER, self.language.code)
        file = bundle.folder.joinpath
        self._stages = Stages(file, Resources(file, Recipe(**bundle.about["recipe"])))
        self._examiner = Examiner(self._stages, self.language)
        self._calibration = Calibration(**read_json(file(CALIBRATION)))
        # One forced check opens every part now, so that threads only ever read them.
        word = self._stages.resources.lexicon.candidates[0]
        self.examine(word, [(0, len(word))], (0, len(word)))
        self.suggest(word, 0, len(word))

    def examine(self, text: str, segments: Sequence[Span], forced: Span | None = None) -> list[Finding]:
        (sentence,) = self._parser.parse(self._parser.words([text]))
        clauses, scope, findings = clauses_of(sentence), self._examiner.scope(text), []
        for segment in segments:
            own = (clause for clause in clauses if clause.start < segment[1] and segment[0] < clause.end)
            found = [self._examiner.evidence(clause, scope, segment, segment == forced) for clause in own]
            rows = {edit: row for evidence in found for edit, row in evidence.rows.items()}
            findings.append(Finding(sum(evidence.suspicion for evidence in found), self._calibration.chances(rows)))
        return findings

    def score(self, finding: Finding, rate: float) -> float:
        return self._calibration.score(finding.chances.values())

    def suggest(self, text: str, start: int, end: int) -> list[tuple[str, float]]:
        """Stage 3 alone. A score is the word's share of the inverse ranks of the five."""
        resources, wrong = self._stages.resources, "".join(filter(self.language.editable, text[start:end]))
        clause, position = self._clause(text[:start], wrong or WORD, text[end:])
        if wrong:
            fits, weight = self._stages.corrector.cosines(clause, position), self._stages.weight
        else:
            fits, weight = resources.context.scores(clause.words, position), _BLANK_WEIGHT
        fluency = resources.ngrams.scores(clause.words, position)
        means = harmonic(ranks(fluency, resources.lexicon, wrong), ranks(fits, resources.lexicon, wrong), weight)
        best = {resources.lexicon.candidates[at]: 1 / float(means[at]) for at in self._examiner.best(means, wrong)}
        return [(word, inverse / sum(best.values())) for word, inverse in best.items()]

    def _clause(self, left: str, word: str, right: str) -> tuple[Clause, int]:
        """The clause around a word, which stays one however the segmenter would cut it, and its place there."""
        before, after = self._parser.words([left, right])
        words = [*before, word, *after]
        (tagged,) = self._parser.tag([words])
        run = next(run for run in runs(words) if len(before) in run)
        return Clause(0, [words[at] for at in run], [tagged[at].tag for at in run]), len(before) - run.start


def open_engine(bundle: Bundle, setup: Setup) -> WueEngine:
    try:
        return WueEngine(bundle)
    except (OSError, EOFError, ValueError, LookupError, TypeError, RuntimeError, BadZipFile, SafetensorError) as error:
        raise ModelError(f"The model in {bundle.folder} is damaged; copy it again, or train it again.") from error
