"""The held-out figures of each scenario, round by round."""

from pathlib import Path

from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

_LINES = {"F0.5": "#c8372d", "hit@5": "#2d5fa8"}


def plot(histories: dict[str, list[dict]], path: Path) -> None:
    """``histories`` are by title. A filled point is a round in which a model was promoted."""
    figure = Figure(figsize=(3.6 * len(histories), 3.4), layout="constrained")
    [panels] = figure.subplots(1, len(histories), sharey=True, squeeze=False)
    for axes, (title, history) in zip(panels, histories.items(), strict=True):
        pairs = [step["pairs"] for step in history]
        for name, colour in _LINES.items():
            values = [step["figures"][name] for step in history]
            faces = [colour if step["outcome"] == "promoted" else "white" for step in history]
            axes.plot(pairs, values, color=colour, label=name)
            axes.scatter(pairs, values, 22, faces, edgecolors=colour, zorder=3)
            offset = 0, 7 if name == "hit@5" else -14
            for at, side in ((0, "left"), (-1, "right")):
                place = pairs[at], values[at]
                axes.annotate(f"{values[at]:.1f}", place, offset, textcoords="offset points", ha=side, color=colour)
        axes.set_title(title, fontsize=10)
        axes.set_xlabel("Pairs logged")
        axes.xaxis.set_major_locator(MaxNLocator(5))
        axes.margins(y=0.15)
        axes.spines[["top", "right"]].set_visible(False)
    panels[0].set_ylabel("On the held-out part")
    panels[-1].legend(frameon=False)
    figure.savefig(path, dpi=130)
