"""The sentiment toward a target: a sum over the words near it, each as far as it bears on it."""
