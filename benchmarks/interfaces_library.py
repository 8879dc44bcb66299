"""A program that uses the library. Each line of its input names a job and its texts."""

import json
import sys

from engine import Check, check_all, load
from engine.explanation import explain


def main() -> None:
    corrector, checks = load(), list[Check]()
    for job, texts in map(json.loads, sys.stdin):
        if job == "check":
            checks = list(check_all(corrector, texts))
        elif job == "suggest":
            for text in texts:
                corrector.suggest(text)
        else:
            for check in [check for check in checks if check.text in texts]:
                explain(check.text, check.edits[0], check.language, locale="en")
        print("done", flush=True)


if __name__ == "__main__":
    main()
