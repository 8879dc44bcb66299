"""What ``hongbi doctor`` looks at. It makes and migrates no database, and changes nothing at Telegram."""

import asyncio
import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Literal

from platformdirs import user_cache_path
from sqlalchemy.exc import DatabaseError
from telegram import User, WebhookInfo
from telegram.error import InvalidToken, TelegramError

from bot import web
from bot.chat.client import Client
from bot.learning.registry import Registry
from bot.learning.resources import shortage
from bot.learning.serving import Opener
from bot.learning.starting import require_fixes
from bot.listening import PortInUseError, listen
from bot.settings import OFF, ConfigError, Settings, config_file
from bot.store import connect, schema
from bot.store.backlog import backlog
from bot.store.sqlite import FILE_NAME
from engine import HongbiError, ModelError
from engine.bundle import Bundle
from engine.loading import bundles

State = Literal["ok", "note", "FAIL"]
Said = Iterator[tuple[State, str]]

_RECENT = timedelta(minutes=10)
"""Telegram goes on showing a webhook's last error after it has passed."""
_PRIVACY = (
    "Privacy mode is on: /check works in groups, but automatic checking needs the bot to be a group's admin, "
    "or /setprivacy turned off at @BotFather."
)


@dataclass(frozen=True, slots=True)
class Finding:
    topic: str
    state: State
    text: str


def examine(settings: Settings, opener: Opener) -> Iterator[Finding]:
    """A failure under one topic does not hide the others."""
    doctor = _Doctor(settings, opener)
    topics: dict[str, Callable[[], Said]] = {
        "settings": doctor.settings,
        "telegram": doctor.telegram,
        "database": doctor.database,
        "models": doctor.models,
    }
    for topic, look in topics.items():
        try:
            yield from (Finding(topic, *said) for said in look())
        except HongbiError as error:
            yield Finding(topic, "FAIL", str(error))


class _Doctor:
    def __init__(self, settings: Settings, opener: Opener) -> None:
        self._settings, self._opener = settings, opener
        self._in_service: list[Bundle] = []

    def settings(self) -> Said:
        file = config_file()
        yield "ok", f"Read from {file} and the variables." if file else "There is no config.toml; the variables apply."
        yield "note" if self._settings.web.public else "ok", web.audience(self._settings)
        try:
            listen(self._settings.web).close()
        except PortInUseError:
            yield "note", f"Port {self._settings.web.port} is in use, as it is while Hongbi runs."

    def telegram(self) -> Said:
        own = self._settings.telegram
        if not own.token:
            yield "note", "There is no token, so the bot will not run; send /newbot to @BotFather to get one."
            return
        me, hook = asyncio.run(_ask(Client(own.token.get_secret_value(), own.base_url)))
        yield "ok", f"The token is that of @{me.username}."
        if me.can_read_all_group_messages:
            yield "ok", "Privacy mode is off, so automatic checking works in any group."
        else:
            yield "note", _PRIVACY
        if not me.supports_inline_queries:
            yield "note", "Inline mode is off; /setinline at @BotFather turns it on."
        if not own.maintainers:
            yield "note", "telegram.maintainers is empty, so nobody can review pairs in Telegram."
        yield _delivery(own.webhook_url or "", hook)

    def database(self) -> Said:
        settings = self._settings
        file = settings.data_dir.absolute() / FILE_NAME
        folder = next(path for path in file.parents if os.access(path, os.F_OK))
        if not (folder.is_dir() and os.access(folder, os.W_OK | os.X_OK)):
            raise ConfigError(f"Cannot write to {folder}; set data_dir to a folder that you can write to.")
        if file.exists() and settings.database_url:
            raise ConfigError(f"database_url is set, but there is {file} too; run `hongbi move-database`.")
        if file.exists() and not os.access(file, os.R_OK | os.W_OK):
            raise ConfigError(f"Cannot write to {file}; give it to the user who runs Hongbi.")
        if not (file.exists() or settings.database_url):
            yield "ok", f"The first start will make {file}."
            return
        with connect(settings.data_dir, settings.database_url) as store:
            try:
                with store.transaction() as db:
                    waiting = backlog(db) if schema.is_current(schema.revision_of(db.connection())) else None
                if waiting is None:
                    yield "note", f"The next start will bring {store.name} up to date."
                    return
                with suppress(ModelError):  # It is told under the models.
                    registry = Registry(settings, store)
                    self._in_service = [registry.in_service(language) for language in registry.starts]
            except schema.NewerSchemaError as error:
                raise HongbiError(f"Cannot open {store.name}: {error}.") from error
            except DatabaseError as error:
                raise HongbiError(f"Cannot read {store.name}: {error.orig}; see `hongbi restore --help`.") from error
        yield "ok", f"{store.name} is up to date; {waiting.updates:,} updates and {waiting.replies:,} replies wait."

    def models(self) -> Said:
        settings = self._settings
        for bundle in self._in_service or bundles(settings.models, settings.languages):
            yield self._tried(bundle)
        wanted = settings.retraining.weekly != OFF
        if wanted or settings.retraining.nightly != OFF:
            with suppress(OSError):  # A folder that cannot be read has been reported.
                if lack := shortage(settings.data_dir, user_cache_path("hongbi"), 0, adapter=wanted):
                    yield "note", f"Retraining would be put off now: {lack}."

    def _tried(self, bundle: Bundle) -> tuple[State, str]:
        try:
            require_fixes(bundle, self._settings.engine)
            language = bundle.language
            self._opener([bundle.folder]).check(language.examples[0], language=language.code)
        except HongbiError as error:
            return "FAIL", str(error)
        except Exception as error:  # Each kind of damaged file raises its own library's error.
            return "FAIL", f"The model in {bundle.folder} is damaged ({type(error).__name__}); roll back, or reinstall."
        return "ok", f"{bundle.version} opens, and checks a sentence."


async def _ask(bot: Client) -> tuple[User, WebhookInfo]:
    """No cause is chained, since PTB's errors may hold the token."""
    try:
        await bot.initialize()
        return bot.bot, await bot.get_webhook_info()
    except InvalidToken:
        raise ConfigError("Telegram refused the token; copy it again from @BotFather into telegram.token.") from None
    except TelegramError:
        raise ConfigError("Cannot reach Telegram; check the network, and telegram.base_url if you set it.") from None
    finally:
        await bot.shutdown()


def _delivery(wanted: str, hook: WebhookInfo) -> tuple[State, str]:
    """Another program's webhook address may hold its secret, so none is shown."""
    if hook.url != wanted:
        way = "telegram.webhook_url" if wanted else "polling"
        return "note", f"Telegram has {'another' if hook.url else 'no'} webhook; the next start will switch to {way}."
    failing = hook.last_error_date and datetime.now(UTC) - hook.last_error_date < _RECENT
    if wanted and failing and hook.pending_update_count:
        return "FAIL", f"{hook.pending_update_count:,} updates cannot reach the webhook: {hook.last_error_message!r}."
    return "ok", f"Updates come by {'webhook' if wanted else 'polling'}; Telegram holds {hook.pending_update_count:,}."
