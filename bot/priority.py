"""Which threads get a core first."""

import os
import sys


def give_way(steps: int) -> None:
    """Lowers the calling thread's priority. Only Linux has one for each thread."""
    if sys.platform == "linux":
        os.nice(steps)
