"""The polarity classifier: features joined to weights, its training, and its evidence."""
