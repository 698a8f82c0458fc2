"""The few plain sentences that open the report."""

from __future__ import annotations

import datetime
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..tables.table import plural
from ..themes.theme import COMPLAINT, PRAISE, REQUEST
from .changes import NEWS_DAYS, SPIKE
from .findings import Finding, Findings
from .groups import Comparison, Excess
from .links import link
from .subjects import NEGATIVE, Subject
from .trend import Trend
from .wording import change_phrase, percent, rating_gap, rating_unit


class Part(NamedTuple):
    text: str
    #: The address of the reviews behind it.
    link: str = ""
    is_name: bool = False


Parts = Iterator[Part]
# A share stays on its name's line.
_OPEN = "\u00a0("


class Headline(NamedTuple):
    heading: str
    #: The id of the section that has the rest.
    section: str
    parts: Sequence[Part]

    @property
    def text(self) -> str:
        return " ".join("".join(part.text for part in self.parts).split())


def headlines(findings: Findings) -> list[Headline]:
    if not findings.reviews:
        return []
    found = [("Fix first", "fix", _complaints(findings))]
    if findings.trend:
        found.append(("Over time", "changes", _changes(findings, findings.trend)))
    for comparison, standouts in zip(findings.comparisons, findings.standouts, strict=True):
        section = f"by-{comparison.position}"
        found.append((f"By {comparison.column}", section, _places(findings, comparison, standouts)))
    if praise := findings.themes[PRAISE]:
        found.append(("Keep", "keep", _sentence(findings, "People praise ", praise[:3])))
    if requests := [x for x in findings.themes[REQUEST] if not x.subject.is_rest]:
        found.append(("Asked for", "asked", _sentence(findings, "People ask for ", requests[:2])))
    return [Headline(heading, section, list(parts)) for heading, section, parts in found]


def _name(subject: Subject, *, opens: bool = False) -> Part:
    name = subject.title[:1].upper() + subject.title[1:] if opens else subject.title
    return Part(name if subject is NEGATIVE or subject.is_word else f"“{name}”", is_name=True)


def _share(findings: Findings, x: Finding) -> Parts:
    noun = findings.reviews_noun(x.subject)
    yield from (Part(_OPEN), Part(percent(x.rate.share), link(x.subject)))
    yield Part(")" if noun == "reviews" else f" of {noun})")


def _sentence(findings: Findings, opening: str, themes: Sequence[Finding]) -> Parts:
    for i, x in enumerate(themes):
        yield Part(opening if i == 0 else " and " if i == len(themes) - 1 else ", ")
        yield _name(x.subject)
        yield from _share(findings, x)
    yield Part(".")


def _complaints(findings: Findings) -> Parts:
    complaints = findings.themes[COMPLAINT]
    if not complaints:
        yield Part("No complaint recurs enough to name.")
        if negative := findings.labels["negative"]:
            yield Part(" Read the ")
            yield from (Part(plural(negative, "negative review"), link(NEGATIVE)), Part("."))
        return
    first, behind = complaints[0], link(complaints[0].subject)
    yield _name(first.subject, opens=True)
    if first.subject.source == "topics":
        yield Part(" is criticised most, in ")
    else:
        yield Part(
            " costs the most. It is in " if first.stars else " is the commonest complaint, in "
        )
    yield Part(plural(first.rate.reviews), behind)
    yield from _share(findings, first)
    if first.stars and findings.scale:
        cost = f"{rating_gap(first.stars, findings.scale)} {rating_unit(findings.scale)}"
        yield from (Part(" and takes "), Part(cost, behind), Part(" off the average rating"))
    yield Part(".")
    if following := complaints[1:3]:
        yield from _sentence(
            findings, " Next come " if following[1:] else " Next comes ", following
        )
    commonest = max(complaints, key=lambda x: x.rate.reviews)
    if commonest not in complaints[:3]:
        yield from _sentence(findings, " The commonest complaint is ", [commonest])


def _changes(findings: Findings, trend: Trend) -> Parts:
    """The verdict and the most urgent complaints, bad news first, or else whatever there is."""
    changes = findings.changes
    oldest = trend.tested.periods[-1].last - datetime.timedelta(NEWS_DAYS)
    news = [x for x in changes if not x.mix and x.during.last.last >= oldest]
    overall = [x for x in news if x.subject is NEGATIVE and x.direction != SPIKE]
    complaints = [x for x in news if x.subject.kind == COMPLAINT]
    complaints.sort(key=lambda x: (not x.is_worse, x.direction == SPIKE))
    told = [*overall, *complaints][:2] or changes[:1]
    if not told:
        yield Part("Nothing has lately risen or fallen by more than chance explains.")
    elif not any(x.subject is NEGATIVE and x.direction != SPIKE for x in changes):
        yield Part("The share of negative reviews shows no lasting change.\n")
    for i, change in enumerate(told):
        subject, during, usual = change.subject, change.during, change.usual
        verb = " are" if subject is NEGATIVE or subject.is_word else " is"
        yield Part("\n" * bool(i) + "Praise for " * (subject.kind == PRAISE))
        yield _name(subject, opens=subject.kind != PRAISE)
        yield Part(f"{verb * (change.direction != SPIKE)} {change_phrase(change, trend)}: ")
        yield Part(percent(during.rate.share), link(subject, during))
        yield Part(f" of {findings.reviews_noun(subject)}, against ")
        yield Part(percent(usual.rate.share), link(subject, usual))
        yield Part(" before." if usual.first < during.first else " after.")
        if change.mix:
            yield Part(f" A different mix of {change.mix} explains it.")


def _places(findings: Findings, comparison: Comparison, standouts: Sequence[Excess]) -> Parts:
    worst = [x for g in comparison.groups[:1] for x in g.unusual if x.subject is NEGATIVE]
    told = [*worst, *standouts[: 2 - len(worst)]]
    if not told:
        yield Part("No group draws more of any one complaint than chance explains.")
    for i, x in enumerate(told):
        yield Part("\n" * bool(i))
        yield Part("It") if i and x.value == told[0].value else Part(x.value, is_name=True)
        if x.subject is NEGATIVE:
            yield Part(" fares worst: ")
        else:
            yield from (Part(" stands out for "), _name(x.subject), Part(": "))
        yield Part(percent(x.rate.share), link(x.subject, group=(comparison.position, x.value)))
        yield Part(f" of its {findings.reviews_noun(x.subject)}")
        yield Part(f"{' are negative' * (x.subject is NEGATIVE)}, against ")
        elsewhere = link(x.subject, group=(comparison.position, x.value), others=1)
        yield from (Part(percent(x.elsewhere.share), elsewhere), Part(" elsewhere."))
