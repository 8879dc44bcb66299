"""``hongbi run``."""

import signal
from contextlib import suppress

from bot.cli.options import opener
from bot.learning.starting import require_fixes


def run() -> None:
    """Run the bot, the web server and scheduled retraining. With no Telegram token, run the last two alone."""
    import asyncio

    from bot.learning.control import Control
    from bot.learning.registry import Registry
    from bot.learning.serving import Serving
    from bot.logs import logging_without
    from bot.service import serve, stopped_by_signals
    from bot.settings import load_settings
    from bot.store import open_store
    from bot.web import listen

    settings = load_settings()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that it stops a first build, as Ctrl-C does.

    # The port is taken first, so that a busy one is reported before the model is built.
    with (
        suppress(KeyboardInterrupt),
        logging_without(settings.telegram.token),
        listen(settings.web) as listener,
        open_store(settings.data_dir) as store,
    ):
        registry = Registry(settings, store)
        for start in registry.starts.values():
            require_fixes(start, settings.engine)
        control = Control(registry, Serving(registry, opener(settings, many=settings.telegram.token is not None)))

        async def until_signalled() -> None:
            await serve(settings, control, listener, stopped_by_signals())

        asyncio.run(until_signalled())
