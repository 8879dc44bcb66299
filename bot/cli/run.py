"""``hongbi run``."""

import signal
from contextlib import suppress

from bot.cli.options import open_corrector


def run() -> None:
    """Run the bot and the try-it page. With no Telegram token, run the page alone."""
    import asyncio

    from bot.logs import logging_without
    from bot.service import serve, stopped_by_signals
    from bot.settings import load_settings
    from bot.web import listen

    settings = load_settings()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that it stops a first build, as Ctrl-C does.

    # The port is taken first, so that a busy one is reported before the model is built.
    with suppress(KeyboardInterrupt), logging_without(settings.telegram.token), listen(settings.web) as listener:
        corrector = open_corrector(settings, many=settings.telegram.token is not None)

        async def until_signalled() -> None:
            await serve(settings, corrector, listener, stopped_by_signals())

        asyncio.run(until_signalled())
