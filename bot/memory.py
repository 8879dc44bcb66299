"""How the process manages its memory."""

import atexit
import ctypes
import gc
import sys

_USUAL = gc.get_threshold()
_RARELY = (100_000, 50)
_M_ARENA_MAX, _ARENAS = -8, 2


def start() -> None:
    """A start makes little garbage, and searching what it loads for some took a quarter of a short command's time."""
    gc.set_threshold(*_RARELY)
    atexit.register(gc.freeze)
    # glibc gives each thread a heap of its own, in which what one has freed is of no use to the others.
    _ask_glibc("mallopt", _M_ARENA_MAX, _ARENAS)


def settle() -> None:
    """For a process that will run for long: garbage is collected as usual, and what is loaded is left alone."""
    gc.freeze()
    gc.set_threshold(*_USUAL)


def give_back() -> None:
    """glibc keeps what an old model freed, so that a few promotions would double the bot's memory."""
    _ask_glibc("malloc_trim", 0)


def _ask_glibc(name: str, *arguments: int) -> None:
    if sys.platform == "linux" and (function := getattr(ctypes.CDLL(None), name, None)):
        function(*arguments)
