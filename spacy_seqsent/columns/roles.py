"""What a column's question asked for: praise or a complaint."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import Literal

from ..tables import names

Role = Literal["praise", "complaint"]

_NAMES: dict[Role, frozenset[str]] = {
    "praise": frozenset("pro positive like liked love good advantage strength praise 优点".split()),
    "complaint": frozenset(
        "con negative dislike disliked hate bad disadvantage weakness drawback complaint "
        "improvement suggestion 缺点".split()
    ),
}
#: Words that may stand beside those, as in `Negative_Review`.
_BESIDE = names.TEXT | set("point aspect thing part the for area customer guest employee".split())
_ASKS_FOR_COMPLAINT = re.compile(
    r"\bimprov\w+|\b(?:do|done|doing|be|been|make|made)\b.*\b(?:better|differently)\b|\bdislike|"
    r"(?:n['’]?t|\bnot)(?: you)? (?:like|enjoy|work|go(?: so)? well|so good|good)|\bleast\b|"
    r"\b(?:you|we) change|\bworst\b|\bwent wrong|\bfrustrat|\bdisappoint|\bdissatisf|\bmissing\b|"
    r"\bcomplain|\bweakness|\bhate\b"
)
_ASKS_FOR_PRAISE = re.compile(
    r"\b(?:you|most) (?:like|love|enjoy|value|appreciate)d?\b(?! to\b| us to\b)|"
    r"\bbest (?:thing|part)|"
    r"\b(?:was|is) (?:good|great|best)\b|\b(?:do|did|doing|done|went|worked|works) well\b|"
    r"\bfavou?rite (?:thing|part)|\bstrengths?\b|\bhighlights?\b|\bsatisfied\b(?=.*\bdissatisf)|"
    r"\blike\b(?=.*\bdislike)|\bmost (?:useful|valuable|helpful)"
)
#: A question of this shape invites either side, or is answered by yes or no.
_OPEN_TO_BOTH = re.compile(
    r"\bcomments?\b.*\b(?:or|and)\b|\b(?:or|and)\b.*\bcomments?\b|^how (?:did|do|has|have)\b|"
    r"\bwould you like\b(?!.*\b(?:improv|chang))|\bproblems\b.*\bsolv"
)


@lru_cache(maxsize=1024)
def role_of(header: str) -> Role | None:
    """The role of `cons` or of "What did you like most?". None where it asks for both."""
    words = names.name_words(header) - _BESIDE
    for role, plain in _NAMES.items():
        if words and words <= plain:
            return role
    question = " ".join(header.casefold().replace("_", " ").split())
    if not names.is_question(question) or _OPEN_TO_BOTH.search(question):
        return None
    complaint = _ASKS_FOR_COMPLAINT.search(question)
    # "What did you like least?" and "What didn't you like?" only seem to ask for praise.
    affirmed = re.sub(r"(?:n['’]?t|\bnot)(?: \w+){1,3}|\w+ (?:the )?least|least \w+", "", question)
    praise = _ASKS_FOR_PRAISE.search(affirmed.replace("would you like", ""))
    if bool(complaint) == bool(praise):
        return None
    return "complaint" if complaint else "praise"
