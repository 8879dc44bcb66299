"""A store and a registry with tiny models, and a stand-in for the engine's training."""

from bot.learning.child import in_process
from bot.learning.job import Job
from bot.learning.registry import Registry
from bot.settings import Settings
from bot.store.tables import Learner, Pair
from engine.bundle import Bundle
from engine.retraining.layout import Retrained
from engine.retraining.outcome import Outcome, Scores, Trial, Verdict
from engine.retraining.record import Record, is_withdrawn, prints
from tests.scripted import Scripted


def make_model(folder, content, language="zh", engine="neural", lessons=()):
    folder.mkdir(parents=True, exist_ok=True)
    (model := Retrained(folder)).adapter.write_text(content, encoding="utf-8")
    if lessons:
        Record(rules=prints(lessons)).save(model)
    model.finish(language, [engine], base_model="bert")
    return Bundle(folder)


def open_scripted(folders):
    """A model that learnt 坏 does not open."""
    models, corrector = [Bundle(folder) for folder in folders], Scripted()
    if any("坏" in model.adapter.read_text(encoding="utf-8") for model in models):
        raise ValueError
    corrector.version = "+".join(model.version for model in models)
    return corrector


class School:
    """``passes`` is the next verdict. ``during`` is called in the middle of training."""

    def __init__(self, store, folder):
        self.store, self.folder, self.passes, self.during, self.calls = store, folder, True, lambda: None, []
        self.models = [make_model(folder / "start", "shipped").folder]
        self.configure()

    def configure(self, **values):
        self.settings = Settings(**{"data_dir": self.store.data_dir, "models": self.models, "languages": "zh"} | values)
        self.registry = Registry(self.settings, self.store)

    def judge(self, *_):
        scores = Scores(40, 50, 5), Scores(41 if self.passes else 30, 50, 5)
        return Verdict(self.passes, "So it was judged.", (Trial("checks", 100, *scores),))

    def train(self, start, champion, lessons, out, *, adapter_seconds, **_):
        self.calls.append(adapter_seconds)
        content = " ".join([start.version, *(lesson.target for lesson in lessons), str(adapter_seconds)])
        make_model(out, content, start.about["language"], lessons=lessons)
        self.during()
        adapter = "trained" if adapter_seconds else "shipped"
        return Outcome(self.judge(), is_withdrawn(champion, lessons), len(lessons), adapter)

    def add(self, target, user=1, language="zh"):
        with self.store.transaction() as db:
            db.merge(Learner(id=user))
            db.flush()
            db.add(Pair(source="错", target=target, language=language, by="typed", status="approved", user_id=user))

    def execute(self, statement):
        with self.store.transaction() as db:
            db.execute(statement)

    def job(self):
        return Job(self.registry, in_process)

    def learn(self, target, user=1):
        """The version that serves after one more pair and a run."""
        self.add(target, user)
        self.job().retrain()
        return self.serving

    @property
    def serving(self):
        return self.registry.in_service("zh").version

    @property
    def states(self):
        return [version.state for version in self.registry.versions()]

    @property
    def shelved(self):
        return {path.name for path in self.registry.shelf.folder.glob("*")}

    def holds(self, text):
        files = (path for path in self.registry.shelf.folder.rglob("*") if path.is_file())
        return any(text.encode() in path.read_bytes() for path in files)
