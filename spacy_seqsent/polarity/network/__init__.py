"""The network that reads words in context, for a text and for each part of it."""
