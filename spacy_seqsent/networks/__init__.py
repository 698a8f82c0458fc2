"""Thinc layers, and the gradient descent that trains the networks made of them."""
