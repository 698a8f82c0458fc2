"""The words by which exports name their columns."""

import re

TEXT = frozenset(
    "text body content comment review feedback message verbatim sentence tweet response answer "
    "opinion 评论 评价 内容 評論 评论内容 评价内容".split()
)
TITLE = frozenset("title summary headline subject heading 标题".split())
RATING = frozenset("rating star score overall rate rated nps csat satisfaction 评分 星级".split())
#: Recommended or not.
VERDICT = frozenset("recommend recommended recommendation voted".split())
LABEL = frozenset("label sentiment polarity positive liked target class 标签".split())
WRITING_DATE = frozenset("created posted published submitted submit written recorded".split())
DATE = WRITING_DATE | frozenset("date time timestamp datetime at 日期 时间".split())

#: Beside a review, these are the shop's reply to it. In a survey they are the review.
ANSWER = frozenset("response answer".split())
#: A column with one of these words is the shop's, and never the review.
REPLY = frozenset(
    "reply replie replied owner developer seller management manager merchant vendor admin "
    "回复".split()
)
#: These make a column the review only beside a word of `TEXT`, as in `user_review`.
WRITER = frozenset("product user customer".split())
#: A column that holds one of these words is about the review, and is not the review.
NOT_REVIEW = REPLY | frozenset(
    "id url link name author user reviewer email product item business source language type count "
    "question seqsent".split()
)
#: Words that mark a second version of a text.
VERSION = frozenset(
    "clean cleaned processed preprocessed lemmatized stemmed tokenized lower original translated "
    "translation html".split()
)
#: Words that make a "rating" or "score" something other than this review's stars.
NOT_RATING = frozenset(
    "id count number num total average avg mean helpful helpfulness vote upvote confidence "
    "date time price cost amount night nightly hourly daily tax max best worst seqsent".split()
)
#: Words that make a date something other than the day of the review.
NOT_REVIEW_DATE = REPLY | frozenset(
    "response crawled scraped exported added seen zone birth birthday birthdate dob born join "
    "joined joining since member membership registered registration signup signed account hire "
    "hired release released expiry played login".split()
)
#: The day of an edit stands in only where the file has no other.
EDIT_DATE = frozenset("update updated modified edited".split())

_QUESTION = re.compile(
    r"[?？]|^\W*(?:q?\d+\W+)?(?:what|why|how|please|tell us|describe|any|anything|is there|"
    r"do you|did you|would you)[ _]\w",
    re.IGNORECASE,
)

_NAMING = (
    TEXT | TITLE | RATING | DATE | {"id", "name", "product", "description", "label", "sentiment"}
)
_QUALIFIERS = frozenset("customer verified user full raw of the your".split())


def name_words(name: str) -> frozenset[str]:
    """The words of `reviewText`, `review_text` or `Reviews.Text`, in the singular."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|(?i:(?<=review)(?=text|body|time|date|title))", " ", name)
    words = re.findall(r"[^\W\d_]+", spaced.casefold())
    return frozenset(w[:-1] if len(w) > 3 and re.search(r"[^su]s$", w) else w for w in words)


def is_column_name(cell: str) -> bool:
    """True of "Review text" and "app_rating", and not of a short review such as "Good product"."""
    words = name_words(cell) if len(cell) <= 40 and not cell.endswith((".", "!", ":")) else None
    if not words or not words & _NAMING:
        return False
    return " " not in cell or words <= _NAMING | _QUALIFIERS | NOT_REVIEW


def is_question(name: str) -> bool:
    return _QUESTION.search(name) is not None


def is_text_name(cell: str) -> bool:
    words = name_words(cell)
    return bool(words & TEXT) and words <= TEXT | _QUALIFIERS
