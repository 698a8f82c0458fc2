"""Topic and opinion pairs: rules, word lists, and a trained extractor."""

METHODS = ("mixed", "rules", "paper", "extractor")
