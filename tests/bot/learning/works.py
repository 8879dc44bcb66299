"""What the tests' child processes do. As a module, this file is a parent whose child never ends."""

import os
import signal
import subprocess
import sys
import threading

from bot.learning.child import in_child


def introduce(tell):
    tell((os.getpid(), os.nice(0)))


def die(tell):
    os.kill(os.getpid(), signal.SIGKILL)


def linger(tell):
    with subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"]) as helper:
        tell(f"{os.getpid()} {helper.pid}")


if __name__ == "__main__":
    in_child(linger, lambda pids: print(pids, flush=True), threading.Event(), 600)
