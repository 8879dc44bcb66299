"""``hongbi doctor``."""

from bot.cli.options import opener
from engine import HongbiError


def doctor() -> None:
    """Check the settings, the token, privacy mode, the database and the models."""
    from bot.doctor import examine
    from bot.settings import load_settings

    settings, failures = load_settings(), 0
    for finding in examine(settings, opener(settings, many=False)):
        print(f"{finding.state:5}{finding.topic:10}{finding.text}", flush=True)
        failures += finding.state == "FAIL"
    if failures:
        raise HongbiError(f"{failures} of the checks failed.")
