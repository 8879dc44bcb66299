"""What a retrained model holds besides the files of any other."""

from pathlib import Path

from engine.bundle import Bundle


class Retrained(Bundle):
    @property
    def rules(self) -> Path:
        return self.folder / "rules.json.gz"

    @property
    def trial_rules(self) -> Path:
        """The rules that stand without the held-out users, for judging on their pairs."""
        return self.folder / "trial-rules.json.gz"

    @property
    def local_ngrams(self) -> Path:
        return self.folder / "local.arpa.gz"

    @property
    def record(self) -> Path:
        return self.folder / "record.npz"

    def has(self, file: Path) -> bool:
        """By the manifest, since a folder may still hold an earlier model's files."""
        return self.manifest.exists() and file.name in self.about["files"]
