"""The spaCy components, their storage on a Doc, and the `seqsent` view."""
