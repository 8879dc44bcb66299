"""The picture for ``/stats``. Its font ships with it, since a server may have none."""

import io
from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

FONT = Path(__file__).parent / "fonts" / "chart.otf"
_WIDTH, _MARGIN, _ROW, _PLOT = 1080, 60, 64, 280
_RED, _INK, _FAINT = "#c8372d", "#222222", "#9a9a9a"


def draw(
    kinds_title: str, kinds: Sequence[tuple[str, int]], trend_title: str, trend: Sequence[tuple[str, float | None]]
) -> bytes:
    """A PNG: a bar for each kind, and under them a column for each week that has a figure."""
    image = Image.new("RGB", (_WIDTH, 370 + _ROW * len(kinds) + _PLOT), "white")
    pen = ImageDraw.Draw(image)
    large, small = ImageFont.truetype(FONT, 40), ImageFont.truetype(FONT, 30)

    pen.text((_MARGIN, 70), kinds_title, _INK, large, "lm")
    left = _MARGIN + 24 + max(small.getlength(title) for title, _ in kinds)
    scale = (_WIDTH - _MARGIN - 80 - left) / max(count for _, count in kinds)
    for row, (title, count) in enumerate(kinds):
        middle, right = 150 + row * _ROW, left + count * scale
        pen.text((_MARGIN, middle), title, _INK, small, "lm")
        pen.rectangle((left, middle - 20, right, middle + 20), _RED)
        pen.text((right + 14, middle), str(count), _INK, small, "lm")

    top = 190 + _ROW * len(kinds)
    pen.text((_MARGIN, top), trend_title, _INK, large, "lm")
    floor, step = top + 90 + _PLOT, (_WIDTH - 2 * _MARGIN) / len(trend)
    scale = _PLOT / (max(rate or 0 for _, rate in trend) or 1)
    for column, (label, rate) in enumerate(trend):
        centre, height = _MARGIN + (column + 0.5) * step, (rate or 0) * scale
        pen.rectangle((centre - 0.3 * step, floor - height, centre + 0.3 * step, floor), _RED)
        pen.text((centre, floor - height - 14), "–" if rate is None else f"{rate:.1f}", _INK, small, "ms")
        pen.text((centre, floor + 34), label, _FAINT, small, "mm")
    pen.line((_MARGIN, floor, _WIDTH - _MARGIN, floor), _FAINT, 2)

    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()
