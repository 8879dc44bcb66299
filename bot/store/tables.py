"""The schema. Times are seconds since the epoch, and offsets are code points."""

import secrets
import time
from typing import Any, ClassVar, Literal

from pydantic import TypeAdapter
from sqlalchemy import (
    JSON,
    BigInteger,
    Dialect,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Text,
    TypeDecorator,
    event,
    text,
)
from sqlalchemy.engine.default import DefaultExecutionContext
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column, relationship

from bot.store.answers import Answer, Author
from bot.store.likeness import Change, changes_of, edit_key
from bot.store.pseudonyms import new_pseudonym
from engine import Check, Strictness
from engine.text.segments import Span

Mode = Literal["check", "guess", "blank", "hint", "ask", "fix"]
Role = Literal["card", "line", "prompt", "request", "notice", "review", "farewell"]
"""A ``line`` links to a card. A ``request`` is a card that waits for people. A ``farewell`` follows an erasure."""
Status = Literal["pending", "approved", "rejected"]
Action = Literal["approve", "edit", "reject", "block", "unblock", "add-term", "remove-term", "model"]

WEEK = 7 * 24 * 3600
_SERIAL = BigInteger().with_variant(Integer, "sqlite")
_NEVER_REUSED = {"sqlite_autoincrement": True}
_WAITING = text("lane IS NOT NULL")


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
    """An update. Once it is handled its ``payload`` and ``lane`` go; its key remains, so that a repeat is known.

    The updates of a ``lane``, which is a chat, are handled in order. A ``slow`` one needs the engine. An
    ``acknowledged`` press was answered on arrival. ``over_limit`` is the rate that its sender has passed.
    """

    __tablename__ = "inbox"
    __table_args__ = (Index("ix_inbox_lane", "lane", "id", sqlite_where=_WAITING, postgresql_where=_WAITING),)

    id: Mapped[int] = mapped_column(_SERIAL, primary_key=True)
    key: Mapped[str] = mapped_column(unique=True)
    payload: Mapped[dict[str, Any] | None]
    attempts: Mapped[int] = mapped_column(default=0)
    lane: Mapped[int | None]
    slow: Mapped[bool] = mapped_column(default=False)
    acknowledged: Mapped[bool] = mapped_column(default=False)
    over_limit: Mapped[int | None]


class Pace(Base):
    """How much one sender has asked in the minute from ``start``. The ``key`` is a keyed hash, and names nobody."""

    __tablename__ = "paces"

    key: Mapped[int] = mapped_column(_SERIAL, primary_key=True, autoincrement=False)
    start: Mapped[float]
    count: Mapped[int]


class Outgoing(Dated, Base):
    """A call to Telegram, stored with the change that caused it. ``fallback`` is sent if it is refused."""

    __tablename__ = "outbox"
    __table_args__ = (Index("ix_outbox_chat_id", "chat_id", "id"), _NEVER_REUSED)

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
    readings: Mapped[str | None]
    unlogged: Mapped[bool] = mapped_column(default=False)
    pseudonym: Mapped[str] = mapped_column(default=new_pseudonym, index=True)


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


def _edit_key(context: DefaultExecutionContext) -> int:
    row = context.get_current_parameters()  # type: ignore[no-untyped-call]
    return edit_key(row["language"], row["source"], row["target"])


class Pair(Dated, Base):
    """A sentence and its correction. ``unsettled`` are the spans of ``source`` that must not be taught as right.

    An imported pair's ``document`` is its file's name and, after a #, its essay's id if the file gives one.
    Pairs with the same ``edit_key`` are reviewed together.
    """

    __tablename__ = "pairs"
    __table_args__ = (
        Index("ix_pairs_queue", "status", "edit_key", "id", "user_id", "language", "corrected_by"),
        Index("ix_pairs_source", "source", postgresql_using="hash"),  # Its B-tree would refuse a long sentence.
        _NEVER_REUSED,
    )

    id: Mapped[int] = mapped_column(_SERIAL, primary_key=True)
    source: Mapped[str]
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
    edit_key: Mapped[int] = mapped_column(default=_edit_key)

    card: Mapped[Card | None] = relationship()
    decisions: Mapped[list["Decision"]] = relationship(
        back_populates="pair", cascade="all, delete-orphan", passive_deletes=True, order_by="Decision.start"
    )

    @property
    def refused(self) -> list[Change]:
        """The changes that came first on the card, where the learner kept their text."""
        kept = (each for each in self.decisions if each.kind is None and each.shown)
        return [change for each in kept for change in changes_of(self.source[each.start : each.end], each.shown[0])]


@event.listens_for(Pair, "before_insert")
@event.listens_for(Pair, "before_update")
def _set_edit_key(_mapper: object, _connection: object, pair: Pair) -> None:
    pair.edit_key = edit_key(
        pair.language, pair.source, pair.target, pair.refused if pair.source == pair.target else ()
    )


def this_week() -> int:
    return int(time.time() // WEEK)


class Decision(Base):
    """One answer on ``start:end`` of a pair's source. ``rank`` counts from 1, and ``sure`` is the ★.

    ``kind`` is None if the text was kept. ``memory``, ``due_at`` and ``quiz`` serve practice.
    """

    __tablename__ = "decisions"
    __table_args__ = (Index("ix_decisions_charts", "week", "corrected_by", "rank", "kind"), _NEVER_REUSED)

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
    week: Mapped[int] = mapped_column(default=this_week)

    pair: Mapped[Pair] = relationship(back_populates="decisions")


class Tally(Dated, Base):
    """The size of one checked message and how much of it was flagged, for the trend."""

    __tablename__ = "tallies"

    id: Mapped[int] = mapped_column(_SERIAL, primary_key=True)
    user_id: Mapped[int] = mapped_column(ForeignKey(Learner.id, ondelete="CASCADE"), index=True)
    characters: Mapped[int]
    flagged: Mapped[int]

    learner: Mapped[Learner] = relationship()


class Block(Dated, Base):
    """A user whose pairs stay out of the queue and out of training."""

    __tablename__ = "blocks"

    user_id: Mapped[int] = mapped_column(ForeignKey(Learner.id, ondelete="CASCADE"), primary_key=True)

    learner: Mapped[Learner] = relationship()


class Term(Dated, Base):
    """A word or name that is never flagged."""

    __tablename__ = "terms"

    language: Mapped[str] = mapped_column(primary_key=True)
    text: Mapped[str] = mapped_column(primary_key=True)


class Ruling(Dated, Base):
    """One thing that a maintainer decided. It holds no learner's text: that goes with the pairs in ``ruled_pairs``.

    ``user_id`` is who was blocked or unblocked. ``detail`` is the term, or what was done to a model.
    """

    __tablename__ = "rulings"
    __table_args__ = _NEVER_REUSED

    id: Mapped[int] = mapped_column(_SERIAL, primary_key=True)
    reviewer: Mapped[str | None]
    reviewer_id: Mapped[int | None]
    action: Mapped[Action]
    count: Mapped[int] = mapped_column(default=0)
    language: Mapped[str | None]
    detail: Mapped[str | None]
    user_id: Mapped[int | None] = mapped_column(ForeignKey(Learner.id, ondelete="SET NULL"), index=True)
    undone_at: Mapped[float | None]
    undone_by: Mapped[str | None]
    undone_by_id: Mapped[int | None]

    learner: Mapped[Learner | None] = relationship()


class RuledPair(Base):
    """A pair that a ruling changed, and what it was ``before``."""

    __tablename__ = "ruled_pairs"

    ruling_id: Mapped[int] = mapped_column(ForeignKey(Ruling.id, ondelete="CASCADE"), primary_key=True)
    pair_id: Mapped[int] = mapped_column(ForeignKey(Pair.id, ondelete="CASCADE"), primary_key=True, index=True)
    before: Mapped[dict[str, Any]]

    ruling: Mapped[Ruling] = relationship()
    pair: Mapped[Pair] = relationship()


class Notice(Base):
    """A message that any process may leave for the bot, which words it in its reader's language at ``due_at``."""

    __tablename__ = "notices"

    id: Mapped[int] = mapped_column(_SERIAL, primary_key=True)
    chat_id: Mapped[int]
    key: Mapped[str]
    slots: Mapped[dict[str, Any]]
    pair_id: Mapped[int | None] = mapped_column(ForeignKey(Pair.id, ondelete="CASCADE"), index=True)
    due_at: Mapped[float] = mapped_column(default=time.time)


class SignIn(Base):
    """A one-time link to the console, or the session that it became. Only the secret's ``digest`` is kept."""

    __tablename__ = "sign_ins"

    digest: Mapped[str] = mapped_column(primary_key=True)
    kind: Mapped[Literal["link", "session"]]
    reviewer: Mapped[str]
    reviewer_id: Mapped[int | None]
    expires_at: Mapped[float]
