"""Signing in to the console: a one-time link becomes a session."""

import hashlib
import hmac
import secrets
import time
from typing import Literal

from sqlalchemy import ColumnElement, delete, or_, select
from sqlalchemy.orm import Session

from bot.review.record import Reviewer
from bot.settings import Settings
from bot.store.tables import SignIn

LINK_MINUTES = 15
SESSION_SECONDS = 7 * 24 * 3600
_ANY_HOST = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def new_link(db: Session, settings: Settings, reviewer: Reviewer) -> str:
    web = settings.web
    host = _ANY_HOST.get(web.host, web.host)
    base = web.public_url or f"http://{f'[{host}]' if ':' in host else host}:{web.port}/"
    return f"{base}console/sign-in?token={_issue(db, 'link', reviewer, 60 * LINK_MINUTES)}"


def holder(db: Session, settings: Settings, kind: Literal["link", "session"], secret: str) -> Reviewer | None:
    found = db.execute(select(SignIn.reviewer, SignIn.reviewer_id).where(*_valid(settings, kind, secret))).first()
    return Reviewer(*found) if found else None


def redeem(db: Session, settings: Settings, token: str) -> str | None:
    """The secret of a new session. Of two requests with one link, only one gets it."""
    used = delete(SignIn).where(*_valid(settings, "link", token)).returning(SignIn.reviewer, SignIn.reviewer_id)
    found = db.execute(used).first()
    return _issue(db, "session", Reviewer(*found), SESSION_SECONDS) if found else None


def sign_out(db: Session, secret: str) -> None:
    db.execute(delete(SignIn).filter_by(digest=_digest(secret)))


def form_token(secret: str) -> str:
    """What a session's forms carry, to show that they are its own."""
    return hmac.new(secret.encode(), b"form", hashlib.sha256).hexdigest()


def _issue(db: Session, kind: Literal["link", "session"], reviewer: Reviewer, seconds: float) -> str:
    secret, now = secrets.token_hex(24), time.time()
    db.execute(delete(SignIn).where(SignIn.expires_at < now))
    who = {"reviewer": reviewer.name, "reviewer_id": reviewer.id}
    db.add(SignIn(digest=_digest(secret), kind=kind, expires_at=now + seconds, **who))
    return secret


def _valid(settings: Settings, kind: str, secret: str) -> tuple[ColumnElement[bool], ...]:
    """Someone who is taken off the list of maintainers is signed out by that."""
    trusted = or_(SignIn.reviewer_id.is_(None), SignIn.reviewer_id.in_(settings.telegram.maintainers))
    return SignIn.digest == _digest(secret), SignIn.kind == kind, SignIn.expires_at > time.time(), trusted


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
