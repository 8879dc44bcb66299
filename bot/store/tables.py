"""The schema. Times are seconds since the epoch, and offsets are code points."""

import secrets
import time
from typing import Any, ClassVar, Literal

from pydantic import TypeAdapter
from sqlalchemy import JSON, BigInteger, Dialect, Double, ForeignKey, Integer, MetaData, Text, TypeDecorator
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column, relationship

from bot.store.answers import Answer, Author
from engine import Check, Strictness
from engine.text.segments import Span

Mode = Literal["check", "guess", "blank", "hint", "ask", "fix"]
Role = Literal["card", "line", "prompt", "request", "notice", "farewell"]
"""A ``line`` links to a card. A ``request`` is a card that waits for people. A ``farewell`` follows an erasure."""
Status = Literal["pending", "approved", "rejected"]

_SERIAL = BigInteger().with_variant(Integer, "sqlite")
_NEVER_REUSED = {"sqlite_autoincrement": True}


class Typed(TypeDecorator[Any]):
    """A JSON column that holds a typed value. Assign a new value to change it."""

    impl = JSON
    cache_ok = True

    def __init__(self, shape: Any) -> None:
        super().__init__()
        self.shape = shape
        self._adapter = TypeAdapter(shape)

    def process_bind_param(self, value: Any, dialect: Dialect) -> Any:
        return self._adapter.dump_python(value, mode="json")

    def process_result_value(self, value: Any, dialect: Dialect) -> Any:
        return self._adapter.validate_python(value)


class Base(DeclarativeBase):
    metadata = MetaData(
        naming_convention={
            "ix": "ix_%(column_0_label)s",
            "uq": "uq_%(table_name)s_%(column_0_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "pk": "pk_%(table_name)s",
        }
    )
    type_annotation_map: ClassVar = {
        int: BigInteger,
        float: Double,
        str: Text,
        Literal: Text,
        dict[str, Any]: JSON(none_as_null=True),
    }


class Dated:
    created_at: Mapped[float] = mapped_column(default=time.time, index=True)


class Incoming(Dated, Base):
    """An update. Once it is handled only its key remains, so that a repeat is known."""

    __tablename__ = "inbox"

    id: Mapped[int] = mapped_column(_SERIAL, primary_key=True)
    key: Mapped[str] = mapped_column(unique=True)
    payload: Mapped[dict[str, Any] | None]
    attempts: Mapped[int] = mapped_column(default=0)


class Outgoing(Dated, Base):
    """A call to Telegram, stored with the change that caused it. ``fallback`` is sent if it is refused."""

    __tablename__ = "outbox"
    __table_args__ = _NEVER_REUSED

    id: Mapped[int] = mapped_column(_SERIAL, primary_key=True)
    chat_id: Mapped[int]
    method: Mapped[str]
    params: Mapped[dict[str, Any]]
    file: Mapped[bytes | None]
    fallback: Mapped[dict[str, Any] | None]
    role: Mapped[Role | None]
    card_id: Mapped[str | None]
    revision: Mapped[int | None]


class Learner(Base):
    """One user's settings. None stands for the default; that of ``locale`` follows ``telegram_language``."""

    __tablename__ = "learners"

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    telegram_language: Mapped[str | None]
    locale: Mapped[str | None]
    language: Mapped[str | None]
    script: Mapped[str | None]
    strictness: Mapped[Strictness | None]
    readings: Mapped[Literal["pinyin", "zhuyin"] | None]
    unlogged: Mapped[bool] = mapped_column(default=False)


class Group(Base):
    """``topics`` is None for all of them. ``cooldown`` is the minutes between automatic corrections of a member."""

    __tablename__ = "groups"

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    automatic: Mapped[bool] = mapped_column(default=False)
    full_cards: Mapped[bool] = mapped_column(default=False)
    paused: Mapped[bool] = mapped_column(default=False)
    topics: Mapped[tuple[int, ...] | None] = mapped_column(Typed(tuple[int, ...] | None))
    cooldown: Mapped[int]
    corrected_at: Mapped[float] = mapped_column(default=0)


class Member(Base):
    """Someone who asked a group's automatic checking to cover them."""

    __tablename__ = "members"

    group_id: Mapped[int] = mapped_column(
        ForeignKey(Group.id, ondelete="CASCADE", onupdate="CASCADE"), primary_key=True
    )
    user_id: Mapped[int] = mapped_column(primary_key=True)
    language: Mapped[str]
    corrected_at: Mapped[float] = mapped_column(default=0)

    group: Mapped[Group] = relationship()


class Post(Base):
    """A message of the bot's that will be edited, replied to or cleared away."""

    __tablename__ = "posts"

    chat_id: Mapped[int] = mapped_column(primary_key=True)
    message_id: Mapped[int] = mapped_column(primary_key=True)
    role: Mapped[Role]
    card_id: Mapped[str | None] = mapped_column(ForeignKey("cards.id", ondelete="CASCADE"), index=True)
    revision: Mapped[int | None]
    clear_at: Mapped[float | None] = mapped_column(index=True)

    card: Mapped["Card | None"] = relationship()


class Vote(Base):
    """One person's agreement with a fix, or with a sentence that was asked about."""

    __tablename__ = "votes"

    card_id: Mapped[str] = mapped_column(ForeignKey("cards.id", ondelete="CASCADE"), primary_key=True)
    user_id: Mapped[int] = mapped_column(primary_key=True)


class Card(Dated, Base):
    """A text in hand, from the message ``message_id`` of ``chat_id``.

    ``user_id`` may answer it, and is None for an anonymous sender. Only a text that is their ``own`` is
    logged. An ``unasked`` card comes of automatic checking. ``answers`` has an entry for each act, so that
    Undo drops the last. Buttons carry the ``revision``. A fix by a person (the helper) waits in ``proposed``.
    """

    __tablename__ = "cards"

    id: Mapped[str] = mapped_column(primary_key=True)
    revision: Mapped[int] = mapped_column()
    mode: Mapped[Mode]
    user_id: Mapped[int | None] = mapped_column(ForeignKey(Learner.id, ondelete="CASCADE"), index=True)
    own: Mapped[bool]
    unasked: Mapped[bool] = mapped_column(default=False)
    chat_id: Mapped[int]
    thread_id: Mapped[int | None]
    message_id: Mapped[int | None] = mapped_column(index=True)
    written: Mapped[str]
    protected: Mapped[tuple[Span, ...]] = mapped_column(Typed(tuple[Span, ...]))
    strictness: Mapped[Strictness]
    check: Mapped[Check] = mapped_column(Typed(Check))
    model: Mapped[str]
    hint: Mapped[str | None]
    answers: Mapped[tuple[tuple[Answer, ...], ...]] = mapped_column(Typed(tuple[tuple[Answer, ...], ...]))
    proposed: Mapped[tuple[Answer, ...]] = mapped_column(Typed(tuple[Answer, ...]))
    helper_id: Mapped[int | None]
    helper_name: Mapped[str | None]
    note: Mapped[str | None]

    learner: Mapped[Learner | None] = relationship()
    posts: Mapped[list[Post]] = relationship(viewonly=True)
    votes: Mapped[list[Vote]] = relationship(cascade="all, delete-orphan", passive_deletes=True)

    __mapper_args__ = {"version_id_col": revision, "version_id_generator": False}  # noqa: RUF012

    def __init__(self, **values: Any) -> None:
        fresh = {"revision": 0, "written": "", "protected": (), "strictness": "normal", "answers": (), "proposed": ()}
        super().__init__(id=secrets.token_hex(8), **fresh | values)


class Pair(Dated, Base):
    """A sentence and its correction. ``unsettled`` are the spans of ``source`` that must not be taught as right.

    An imported pair's ``document`` is its file's name and, after a #, its essay's id if the file gives one.
    """

    __tablename__ = "pairs"
    __table_args__ = _NEVER_REUSED

    id: Mapped[int] = mapped_column(_SERIAL, primary_key=True)
    source: Mapped[str] = mapped_column(index=True)
    target: Mapped[str]
    language: Mapped[str]
    by: Mapped[Author] = mapped_column("corrected_by")
    status: Mapped[Status] = mapped_column(default="pending", index=True)
    unsettled: Mapped[tuple[Span, ...]] = mapped_column(Typed(tuple[Span, ...]), default=())
    model: Mapped[str | None]
    document: Mapped[str | None]
    user_id: Mapped[int | None] = mapped_column(ForeignKey(Learner.id, ondelete="CASCADE"), index=True)
    helper_id: Mapped[int | None]
    agreed: Mapped[int] = mapped_column(default=0)
    card_id: Mapped[str | None] = mapped_column(ForeignKey(Card.id, ondelete="SET NULL"), index=True)
    card_offset: Mapped[int | None]

    card: Mapped[Card | None] = relationship()
    decisions: Mapped[list["Decision"]] = relationship(
        back_populates="pair", cascade="all, delete-orphan", passive_deletes=True, order_by="Decision.start"
    )


class Decision(Base):
    """One answer on ``start:end`` of a pair's source. ``rank`` counts from 1, and ``sure`` is the ★.

    ``kind`` is None if the text was kept. ``memory``, ``due_at`` and ``quiz`` serve practice.
    """

    __tablename__ = "decisions"
    __table_args__ = _NEVER_REUSED

    id: Mapped[int] = mapped_column(_SERIAL, primary_key=True)
    pair_id: Mapped[int] = mapped_column(ForeignKey(Pair.id, ondelete="CASCADE"), index=True)
    start: Mapped[int]
    end: Mapped[int]
    replacement: Mapped[str]
    by: Mapped[Author] = mapped_column("corrected_by")
    shown: Mapped[tuple[str, ...]] = mapped_column(Typed(tuple[str, ...]))
    rank: Mapped[int | None]
    sure: Mapped[bool]
    kind: Mapped[str | None]
    memory: Mapped[str | None]
    due_at: Mapped[float] = mapped_column(default=time.time)
    quiz: Mapped[tuple[str, ...]] = mapped_column(Typed(tuple[str, ...]), default=())

    pair: Mapped[Pair] = relationship(back_populates="decisions")


class Tally(Dated, Base):
    """The size of one checked message and how much of it was flagged, for the trend."""

    __tablename__ = "tallies"

    id: Mapped[int] = mapped_column(_SERIAL, primary_key=True)
    user_id: Mapped[int] = mapped_column(ForeignKey(Learner.id, ondelete="CASCADE"), index=True)
    characters: Mapped[int]
    flagged: Mapped[int]

    learner: Mapped[Learner] = relationship()
