"""A compact English tagger and dependency parser on plain arrays, and its tokenizer."""
