"""Which of a model's labels name a sentiment, however they are spelt."""

from functools import cache

POSITIVE, NEGATIVE, NEUTRAL = "positive", "negative", "neutral"
# In the order of the networks' logits.
LABELS = (NEGATIVE, NEUTRAL, POSITIVE)
_SENTIMENTS = {spelling: label for label in LABELS for spelling in (label, label[:3])}


def sentiment_of(label: str) -> str | None:
    return _SENTIMENTS.get(label.lower())


@cache
def signed_labels(labels: tuple[str, ...]) -> tuple[str, str] | None:
    """The positive and the negative label, if there are both."""
    named = {sentiment_of(label): label for label in labels}
    return (named[POSITIVE], named[NEGATIVE]) if POSITIVE in named and NEGATIVE in named else None
