"""Crontab lines as APScheduler's triggers."""

import re
from datetime import datetime, tzinfo

from apscheduler.triggers.base import BaseTrigger
from apscheduler.triggers.combining import OrTrigger
from apscheduler.triggers.cron import CronTrigger
from tzlocal import get_localzone

_DAYS = ("sun", "mon", "tue", "wed", "thu", "fri", "sat", "sun")
_DAY = rf"[0-7]|{'|'.join(_DAYS)}"
_RANGE = re.compile(rf"(?:\*|({_DAY})(?:-({_DAY}))?)(?:/([1-7]))?")


def trigger(line: str) -> BaseTrigger:
    """As cron reads it. APScheduler's own reading counts from Monday, and wants both kinds of day to match."""
    minute, hour, day, month, weekday = line.lower().split()
    days = [{"day": day}, {"day_of_week": ",".join(name for part in weekday.split(",") for name in _names(part))}]
    if day.startswith("*") or weekday.startswith("*"):
        days = [days[0] | days[1]]
    return OrTrigger([CronTrigger(minute=minute, hour=hour, month=month, timezone=zone(), **each) for each in days])


def next_time(line: str, after: float) -> datetime | None:
    fires: datetime | None = trigger(line).get_next_fire_time(None, datetime.fromtimestamp(int(after) + 1, zone()))
    return fires


def zone() -> tzinfo | None:
    """The machine's. A ``TZ`` such as CST-8 names no zone, and gives only an offset."""
    try:
        return get_localzone()
    except LookupError:
        return datetime.now().astimezone().tzinfo


def _names(part: str) -> tuple[str, ...]:
    if not (match := _RANGE.fullmatch(part)):
        raise ValueError(f"{part} is no day of the week")
    first, last, step = match.groups()
    start = _number(first or "0")
    end = _number(last or (first if first and not step else "7"))
    return _DAYS[start : (7 if end == 0 < start else end) + 1 : int(step or 1)]


def _number(day: str) -> int:
    return int(day) if day.isdigit() else _DAYS.index(day)
