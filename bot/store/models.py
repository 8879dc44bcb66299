"""The schema of retraining: which models there are, which runs made them, and when each job last ran."""

import time
from typing import Any, Literal

from sqlalchemy import UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from bot.store.tables import _SERIAL, Base

Origin = Literal["base", "tables", "adapter", "installed"]
Cause = Literal["nightly", "weekly", "manual", "install"]
Ending = Literal["failed", "skipped", "promoted", "refused", "withdrawn", "unchanged", "interrupted"]
"""In the order in which one language's ending stands for the whole run."""


class Model(Base):
    """One version in the line that starts from the model ``base``. Its files exist while it is ``kept``.

    The one with the highest ``turn`` serves, and a rollback takes that one's turn away.
    ``lessons`` is a digest of all that it was taught.
    """

    __tablename__ = "models"
    __table_args__ = (UniqueConstraint("base", "version"),)

    id: Mapped[int] = mapped_column(_SERIAL, primary_key=True)
    language: Mapped[str]
    base: Mapped[str]
    version: Mapped[str]
    origin: Mapped[Origin]
    pairs: Mapped[int] = mapped_column(default=0)
    lessons: Mapped[str | None]
    scores: Mapped[dict[str, Any] | None]
    turn: Mapped[int | None]
    kept: Mapped[bool] = mapped_column(default=True)
    created_at: Mapped[float] = mapped_column(default=time.time)


class ModelFile(Base):
    """A retrained model's file, where replicas share no disk. With SQLite there are none."""

    __tablename__ = "model_files"

    version: Mapped[str] = mapped_column(primary_key=True)
    name: Mapped[str] = mapped_column(primary_key=True)
    content: Mapped[bytes]


class Run(Base):
    """One retrain. ``active`` is true while it runs and then None, so that its uniqueness allows one at a time."""

    __tablename__ = "runs"

    id: Mapped[int] = mapped_column(_SERIAL, primary_key=True)
    cause: Mapped[Cause]
    active: Mapped[bool | None] = mapped_column(unique=True)
    started_at: Mapped[float] = mapped_column(default=time.time)
    seen_at: Mapped[float] = mapped_column(default=time.time)
    finished_at: Mapped[float | None]
    outcome: Mapped[Ending | None]
    message: Mapped[str] = mapped_column(default="")


class Duty(Base):
    """When a scheduled job last began, with which starting models, and how many of its ``tries`` have not ended."""

    __tablename__ = "duties"

    name: Mapped[str] = mapped_column(primary_key=True)
    begun_at: Mapped[float]
    basis: Mapped[str]
    tries: Mapped[int] = mapped_column(default=0)
