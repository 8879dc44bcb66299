"""Which updates are stored, and as what. All that a replica needs in order to handle one is in its row."""

import json
import logging
import time
from typing import Any

from sqlalchemy import Executable, bindparam, select
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.orm import Session
from telegram import Update

from bot.chat import flood
from bot.chat.routes import Route, route
from bot.chat.turn import Services, Turn
from bot.logs import describe
from bot.store.dialects import Inserter, upserting
from bot.store.tables import Incoming

log = logging.getLogger(__name__)

Arrival = tuple[Incoming, Update]

_NO_CHAT = 1 << 56
"""Added to a user's id, it is a lane that no chat has."""
_WHEREABOUTS = ("chat", "date", "message_id", "message_thread_id", "is_topic_message")
_KNOWN = select(Incoming.key).where(Incoming.key.in_(bindparam("keys", expanding=True)))
_WAITING = select(Incoming.id).where(Incoming.lane == bindparam("lane")).limit(1)


def store_updates(services: Services, payloads: list[dict[str, Any]], db: Session) -> list[Arrival]:
    """Those that are new, have a handler, and are not part of a flood that has been refused already."""
    arrived = {_key(payload): payload for payload in payloads}
    known = set(db.connection().scalars(_KNOWN, {"keys": list(arrived)}))
    routed = [(key, _route(services, db, payload)) for key, payload in arrived.items() if key not in known]
    stored = (_store(services, db, key, arrived[key], *found) for key, found in routed if found)
    return [arrival for arrival in stored if arrival]


def _route(services: Services, db: Session, payload: dict[str, Any]) -> tuple[Update, Route] | None:
    try:
        json.dumps(payload, ensure_ascii=False).encode()  # Half a surrogate pair could not be stored.
        update = Update.de_json(payload, services.bot)
        way = route(Turn(services, db, update))
    except SQLAlchemyError:
        raise
    except Exception as error:
        log.error("Skipped an update that cannot be read: %s", describe(error))
        return None
    return (update, way) if way else None


def _store(
    services: Services, db: Session, key: str, payload: dict[str, Any], update: Update, way: Route
) -> Arrival | None:
    connection, chat, user = db.connection(), update.effective_chat, update.effective_user
    limit, excess = flood.count(connection, update, services.bot.token)
    if excess > 1 and (update.message or update.edited_message):
        return None
    lane = chat.id if chat else _NO_CHAT + (user.id if user else 0)
    # In private, whatever a press has to say also shows on its card, so the spinner need not wait.
    is_private_press = bool(update.callback_query and chat and chat.id > 0)
    values = {
        "key": key,
        "payload": _trim(payload, way),
        "lane": lane,
        "slow": way.slow and not excess,
        "acknowledged": is_private_press and (way.slow or connection.scalar(_WAITING, {"lane": lane}) is not None),
        "over_limit": limit if excess else None,
        "attempts": 0,
        "created_at": time.time(),
    }
    number = connection.scalar(_adding(connection), values)
    return (Incoming(id=number, **values), update) if number else None


@upserting
def _adding(insert: Inserter) -> Executable:
    """The same update may be arriving at another replica."""
    return insert(Incoming).on_conflict_do_nothing().returning(Incoming.id)


def _key(payload: dict[str, Any]) -> str:
    """Ids may restart after a quiet week, so an update is known by its own id and date as well."""
    body: dict[str, Any] = next((value for value in payload.values() if isinstance(value, dict)), {})
    return f"{payload['update_id']}:{body.get('id') or body.get('message_id')}:{body.get('date')}"


def _trim(payload: dict[str, Any], way: Route) -> dict[str, Any]:
    """Without what the handler does not read: the message that it replies to, or the text under a button."""
    unwanted = () if way.reads_reply else ("reply_to_message", "quote")
    kind, body = next((kind, body) for kind, body in payload.items() if isinstance(body, dict))
    body = {name: part for name, part in body.items() if name not in unwanted}
    if "message" in body:
        body["message"] = {name: part for name, part in body["message"].items() if name in _WHEREABOUTS}
    return payload | {kind: body}
