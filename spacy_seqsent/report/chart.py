"""The trend, drawn as SVG."""

from __future__ import annotations

import base64
import io

from .summary import Summary

#: Each line differs in marker and dash as well as in colour.
_LINES = {"positive": ("#1769aa", "o", "-"), "negative": ("#c2570c", "s", "--")}


def trend_image(summary: Summary, width: float, height: float) -> str:
    """A data address. As an image of its own, the chart's styles cannot reach the page."""
    from matplotlib import dates, rc_context, ticker
    from matplotlib.figure import Figure

    assert summary.days is not None
    trend, (earliest, latest) = summary.trend, summary.days
    spans = [(max(period.first, earliest), min(period.last, latest)) for period in trend]
    middles = dates.date2num([first + (last - first) / 2 for first, last in spans])
    with rc_context({"svg.hashsalt": "seqsent", "font.size": 9.5}):
        figure = Figure(figsize=(width, height), layout="constrained")
        axes = figure.subplots()
        for label, (colour, marker, dash) in _LINES.items():
            values, lows, highs = zip(*(t.share(label) for t in trend.values()), strict=True)
            axes.fill_between(middles, lows, highs, color=colour, alpha=0.13, linewidth=0)
            axes.plot(
                middles, values, dash, color=colour, marker=marker, ms=4, label=label, clip_on=False
            )
        locator = dates.AutoDateLocator(minticks=2, maxticks=max(int(width), 5))
        locator.intervald[dates.HOURLY] = [24]
        axes.xaxis.set_major_locator(locator)
        axes.xaxis.set_major_formatter(dates.ConciseDateFormatter(locator))
        axes.yaxis.set_major_formatter(ticker.PercentFormatter(1))
        axes.set_ylim(0, 1)
        axes.grid(axis="y", color="#e3e6ea")
        axes.spines[["top", "right", "left"]].set_visible(False)
        axes.tick_params(axis="y", length=0)
        axes.legend(loc="lower left", bbox_to_anchor=(0, 1), ncols=2, frameon=False)
        image = io.BytesIO()
        figure.savefig(image, format="svg", metadata={"Date": None})
    return "data:image/svg+xml;base64," + base64.b64encode(image.getvalue()).decode()
