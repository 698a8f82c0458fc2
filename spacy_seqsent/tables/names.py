"""The words by which exports name their columns."""

import re

TEXT = frozenset(
    "text body content comment review feedback message verbatim sentence tweet response answer "
    "opinion 评论 评价 内容 評論 评论内容 评价内容".split()
)
TITLE = frozenset("title summary headline subject heading 标题".split())
RATING = frozenset("rating star score overall rate rated nps csat 评分 星级".split())
LABEL = frozenset("label sentiment polarity positive liked target class 标签".split())
DATE = frozenset(
    "date time timestamp datetime created posted published submitted at 日期 时间".split()
)

#: Beside a review, these are the shop's reply to it. In a survey they are the review.
ANSWER = frozenset("response answer".split())
#: A column that holds one of these words is about the review, and is not the review.
NOT_REVIEW = frozenset(
    "id url link name author user reviewer email product item reply owner developer "
    "seller business management source language type count seqsent".split()
)
#: Words that make a "rating" or "score" something other than this review's stars.
NOT_RATING = frozenset(
    "id count number num total average avg mean helpful helpfulness vote upvote confidence "
    "date time seqsent".split()
)
#: Words that make a date something other than the day of the review.
NOT_REVIEW_DATE = frozenset(
    "reply replied response updated modified crawled scraped added seen birth zone".split()
)

_NAMING = (
    TEXT | TITLE | RATING | DATE | {"id", "name", "product", "description", "label", "sentiment"}
)
_QUALIFIERS = frozenset("customer verified user full raw of the your".split())


def name_words(name: str) -> frozenset[str]:
    """The words of `reviewText`, `review_text` or `Reviews.Text`, in the singular."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|(?i:(?<=review)(?=text|body|time|date))", " ", name)
    words = re.findall(r"[^\W\d_]+", spaced.casefold())
    return frozenset(w[:-1] if len(w) > 3 and re.search(r"[^su]s$", w) else w for w in words)


def is_column_name(cell: str) -> bool:
    """True of "Review text" and "app_rating", and not of a short review such as "Good product"."""
    words = name_words(cell) if len(cell) <= 40 and not cell.endswith((".", "!", ":")) else None
    if not words or not words & _NAMING:
        return False
    return " " not in cell or words <= _NAMING | _QUALIFIERS | NOT_REVIEW


def is_text_name(cell: str) -> bool:
    words = name_words(cell)
    return bool(words & TEXT) and words <= TEXT | _QUALIFIERS
