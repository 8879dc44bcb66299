"""The challengers that one run can make, each a whole model in a folder of its own."""

import shutil
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from engine.bundle import Bundle
from engine.corrector import check_all
from engine.loading import open_model
from engine.neural.examiner import open_examiner
from engine.neural.graphs import build_folder
from engine.ngram.querying import open_ngrams
from engine.pipeline import Pipeline
from engine.rank.ranker import Ranker
from engine.retraining.agreement import Frequency, agree
from engine.retraining.holdout import held_out
from engine.retraining.layout import Retrained
from engine.retraining.lessons import Choice, Lesson
from engine.retraining.ranking import refit
from engine.retraining.record import Prints, Record, prints
from engine.retraining.rules import Rules
from engine.retraining.tables import extend_phrases, write_local_ngrams
from engine.retraining.trust import Taught, weigh
from engine.stages import Report, Setup
from engine.text.segments import WINDOW
from engine.training.ranking import label, load_rows

_ADAPTER_EXAMPLES, _RANKER_EXAMPLES, _RECHECKED = 30_000, 1500, 1000
"""The most that are put through the network, newest first. The tables and the rules take all."""


def _is_plain(lesson: Lesson) -> bool:
    """A sentence or two that were approved as they stood, and never had a card."""
    whole = not (lesson.choices or lesson.unsettled) and len(lesson.source) <= 2 * WINDOW
    return lesson.approved and lesson.source == lesson.target and whole


@dataclass
class Drafts:
    shipped: Bundle
    lessons: Sequence[Lesson]
    scratch: Path
    setup: Setup
    report: Report
    _tuned: Retrained | None = field(default=None, init=False)

    @cached_property
    def _everything(self) -> list[Taught]:
        self.report("Weighing the pairs", 0, 1, "")
        taught = weigh(self._with_flags(), self.shipped.language)
        self.report("Weighing the pairs", 1, 1, "")
        return taught

    def _with_flags(self) -> list[Lesson]:
        """A plain pair refuses what the shipped model flags in it."""
        texts = [lesson.source for lesson in self.lessons if _is_plain(lesson)][-_RECHECKED:]
        refusals = {}
        if texts:
            pipeline = Pipeline([open_model(self.shipped, None, self.setup)])
            for check in check_all(pipeline, texts, language=self.shipped.language.code):
                text = check.text
                flags = ((s.start, s.end, s.candidates[0].text) for s in check.flagged)
                refusals[text] = tuple(Choice(a, b, text[a:b], first=first) for a, b, first in flags)
        return [
            replace(each, choices=refusals[each.source]) if _is_plain(each) and each.source in refusals else each
            for each in self.lessons
        ]

    @cached_property
    def _taught(self) -> list[Taught]:
        """All but the held-out authors'."""
        held = held_out(self.lessons)
        return [each for each in self._everything if each.lesson.author not in held]

    @cached_property
    def _approved(self) -> list[Taught]:
        """Each sentence once, and none that is kept for the ranker, which must learn from honest output."""
        return list({t.example: t for t in self._taught if t.lesson.approved and not t.example.held_out}.values())

    @cached_property
    def _frequency(self) -> Frequency:
        ngrams = open_ngrams(self.shipped.ngrams)
        return lambda wording: float(10 ** ngrams.score(" ".join(wording), bos=False, eos=False))

    @cached_property
    def _rules(self) -> tuple[Rules, Rules]:
        """For serving, and for the trial. What a maintainer approves must take effect, whoever is held out."""
        rules = agree(self._everything, self._frequency)
        return rules, rules if len(self._taught) == len(self._everything) else agree(self._taught, self._frequency)

    @cached_property
    def _prints(self) -> tuple[Prints, Prints]:
        """Of all the lessons, and of those that are not held out."""
        held = held_out(self.lessons)
        return prints(self.lessons), prints(lesson for lesson in self.lessons if lesson.author not in held)

    @cached_property
    def adapter_prints(self) -> Prints:
        """What a new adapter would learn from. Unreviewed text never reaches it, for it writes what users read."""
        return prints(each.lesson for each in self._approved[:_ADAPTER_EXAMPLES])

    def tuned(self, seconds: float) -> Retrained | None:
        """With every part new. None if the time was too short to train at all."""
        from engine.retraining.adapter import fine_tune

        examples = [each.example for each in self._approved[:_ADAPTER_EXAMPLES]]
        model = self._copy(self.shipped)
        if not fine_tune(self.shipped, self._base_of(model), examples, seconds, model.adapter, self.report):
            return None
        self._tuned = model
        return self._refitted(model, self.adapter_prints)

    def unbuild(self) -> None:
        """Remove the new adapter's build from the cache, where nothing else would know of it."""
        if model := self._tuned:
            cache = self.setup.cache or user_cache_path("hongbi")
            build = build_folder(model.adapter, self._base_of(model), model.language.code, cache)
            shutil.rmtree(build, ignore_errors=True)

    def refitted(self, lender: Bundle) -> Retrained:
        """With the adapter of ``lender``, and all the other parts new."""
        model = self._copy(self.shipped)
        shutil.copyfile(lender.adapter, model.adapter)
        return self._refitted(model, Record.of(lender).adapter)

    def _refitted(self, model: Retrained, learnt: Prints) -> Retrained:
        """Its adapter has ``learnt`` from those lessons."""
        approved = [each.example for each in self._approved]
        self.report("Tables", 0, 1, "")
        extend_phrases(model, approved, [each for each in self._taught if not each.lesson.approved], self._rules[1])
        share = write_local_ngrams(model, approved)
        self.report("Tables", 1, 1, "")
        about = {"local_share": share} if share else {}
        self._refit_ranker(self._finished(model, self.shipped, about))
        self._write_rules(model, learnt, learnt | self._prints[1])
        return self._finished(model, self.shipped, about)

    def ruled(self, base: Bundle) -> Retrained:
        """With new rules, and the weights of ``base``."""
        model, record = self._copy(base), Record.of(base)
        self._write_rules(model, record.adapter, record.weights)
        return self._finished(model, base, {})

    def wary(self, made: Sequence[Bundle], champion: Bundle) -> Iterator[Retrained]:
        """Each of those ``made``, without the rules that only users vouch for and that are not in service yet."""
        approved = [each for each in self._everything if each.lesson.approved]
        if len(approved) == len(self._everything):
            return
        serving = Retrained(champion.folder)
        known = [agree(approved, self._frequency), *([Rules.load(serving.rules)] if serving.has(serving.rules) else [])]
        rules, trial_rules = (each.among(*known) for each in self._rules)
        for base in made if len(rules) < len(self._rules[0]) else ():
            model = self._copy(base)
            rules.save(model.rules)
            if model.trial_rules.exists():
                trial_rules.save(model.trial_rules)
            yield self._finished(model, base, {})

    def _refit_ranker(self, model: Retrained) -> None:
        approved = [each for each in self._taught if each.lesson.approved and each.example.held_out]
        answers = [each for each in self._taught if not each.lesson.approved and each.weight]
        if not (chosen := approved[:_RANKER_EXAMPLES] + answers[:_RANKER_EXAMPLES]):
            return
        examiner = open_examiner(model, model.language, self._base_of(model), self.setup)
        labelled = []
        for done, each in enumerate(chosen, 1):
            labelled += [replace(segment, weight=each.weight) for segment in label(examiner, each.example)]
            self.report("Ranker", done, len(chosen), "")
        if labelled:
            refit(Ranker.load(self.shipped.ranker), load_rows(self.shipped.rows).rows, labelled).save(model.ranker)

    def _write_rules(self, model: Retrained, adapter: Prints, weights: Prints) -> None:
        rules, trial_rules = self._rules
        rules.save(model.rules)
        model.trial_rules.unlink(missing_ok=True)
        if trial_rules is not rules:
            trial_rules.save(model.trial_rules)
        Record(adapter, weights, weights | self._prints[1], weights | self._prints[0]).save(model)

    def _base_of(self, model: Bundle) -> str:
        return model.base_model(self.setup.base_model)

    def _copy(self, base: Bundle) -> Retrained:
        model = Retrained(Path(tempfile.mkdtemp(dir=self.scratch)))
        base.copy_to(model)
        return model

    def _finished(self, model: Retrained, base: Bundle, about: dict[str, Any]) -> Retrained:
        about = {"start": base.version, **base.about, **about}
        model.finish(about.pop("language"), about.pop("engines"), **about)
        return Retrained(model.folder)
