"""The service's log, which never holds a secret."""

import logging
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from engine import HongbiError


class _Redacting(logging.Formatter):
    """Works on the finished line, because libraries put the token in URLs, exceptions and tracebacks."""

    def __init__(self, secrets: Sequence[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S")
        self._secrets = secrets

    def redact(self, text: str) -> str:
        for secret in self._secrets:
            text = text.replace(secret, "<secret>")
        return text

    def format(self, record: logging.LogRecord) -> str:
        return self.redact(super().format(record))


@contextmanager
def logging_without(secrets: Sequence[str]) -> Iterator[None]:
    """Logs our news and everyone's warnings to standard error. A crash is reported the same way."""
    handler, formatter = logging.StreamHandler(), _Redacting(secrets)
    handler.setFormatter(formatter)
    logging.root.addHandler(handler)
    logging.getLogger("bot").setLevel(logging.INFO)
    try:
        yield
    except HongbiError as error:
        raise HongbiError(formatter.redact(str(error))) from None
    except Exception:
        logging.getLogger(__name__).exception("Hongbi has crashed.")
        raise SystemExit(1) from None
    finally:
        logging.root.removeHandler(handler)


def describe(error: BaseException) -> str:
    """The type and the traceback for a log, without the message, which may quote a user."""
    return f"{type(error).__name__}\n{''.join(traceback.format_tb(error.__traceback__))}"
