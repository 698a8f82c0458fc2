"""The experiments behind docs/papers.md."""
