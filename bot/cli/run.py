"""``hongbi run``."""

import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from importlib import import_module

from bot import memory
from bot.cli.options import opener
from bot.learning.starting import require_fixes


def run() -> None:
    """Run the bot, the web server and scheduled retraining. With no Telegram token, run the last two alone."""
    import asyncio

    from bot.learning.control import Control
    from bot.learning.registry import Registry
    from bot.learning.serving import Serving
    from bot.listening import listen
    from bot.logs import logging_without
    from bot.settings import load_settings
    from bot.store import open_store

    settings = load_settings()
    has_bot = settings.telegram.token is not None
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that it stops a first build, as Ctrl-C does.

    # The port is taken first, so that a busy one is reported before the model is built.
    with (
        suppress(KeyboardInterrupt),
        logging_without(settings.secrets),
        listen(settings.web) as listener,
        open_store(settings.data_dir, settings.database_url) as store,
    ):
        registry = Registry(settings, store)
        for start in registry.starts.values():
            require_fixes(start, settings.engine)
        with ThreadPoolExecutor(1) as meanwhile:
            meanwhile.map(import_module, ["bot.service", "bot.chat"] if has_bot else ["bot.service"])
            control = Control(registry, Serving(registry, opener(settings, many=has_bot)))
        from bot.service import serve, stopped_by_signals

        memory.settle()

        async def until_signalled() -> None:
            await serve(settings, control, listener, stopped_by_signals())

        asyncio.run(until_signalled())
