from datetime import datetime

import pytest

from bot import cron
from bot.settings import ConfigError, load_settings


@pytest.mark.parametrize(
    ("line", "days"),
    [
        ("0 3 * * 0", [7, 14, 21]),
        ("0 3 * * 7", [7, 14, 21]),
        ("0 3 * * SUN", [7, 14, 21]),
        ("0 3 * * 1", [1, 8, 15]),
        ("0 3 * * 0-2", [1, 2, 7]),
        ("0 3 * * sat-sun", [6, 7, 13]),
        ("0 3 * * */3", [3, 6, 7]),
        ("0 3 2 * fri", [2, 5, 12]),
    ],
)
def test_days_are_read_as_cron_reads_them(line, days):
    times = [datetime(2027, 3, 1, tzinfo=cron.zone())]  # A Monday.
    for _ in days:
        times.append(cron.next_time(line, times[-1].timestamp()))
    assert [(each.day, each.hour) for each in times[1:]] == [(day, 3) for day in days]


@pytest.mark.parametrize("line", ["daily", "0 25 * * *", "0 3 * * 8", "0 3 * * 5-2", "0 0 3 * * *", "0 3 30 2 *"])
def test_a_wrong_line_is_named(monkeypatch, line):
    monkeypatch.setenv("HONGBI_RETRAINING__NIGHTLY", line)
    with pytest.raises(ConfigError, match="HONGBI_RETRAINING__NIGHTLY is not valid: it "):
        load_settings()
