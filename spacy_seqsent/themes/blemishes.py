"""What spoils a text as a quote."""

import re

# Bytes that were lost or misread, markup, addresses and long numbers, and shouting.
BLEMISH = re.compile(
    r"\ufffd|[ÃÂâï][^\x00-\x7f]|&#?\w+;|<\w|@|://|www\.|\d[\d -]{4}\d|[A-Z][A-Z ]{11}"
)
