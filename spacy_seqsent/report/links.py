"""Addresses inside the page that list the reviews behind a number."""

from __future__ import annotations

from urllib.parse import urlencode

from .periods import Period
from .subjects import NEGATIVE, Subject
from .trend import Stretch


def link(
    subject: Subject | None = None,
    when: Period | Stretch | None = None,
    group: tuple[int, str] | None = None,
    **fields: object,
) -> str:
    """The query's keys are the fields of the page's filter form. `group` is a column and value."""
    if subject is NEGATIVE:
        fields["label"] = "negative"
    elif subject:
        fields["theme"] = subject.number
    if isinstance(when, Stretch):
        when = Period(when.first.first, when.last.last, "")
    if when:
        fields |= {"from": when.first, "to": when.last}
    if group:
        fields[f"by{group[0]}"] = group[1]
    return f"#reviews?{urlencode(fields)}"
