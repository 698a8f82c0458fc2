"""Train and score a model on a table of labelled reviews."""
