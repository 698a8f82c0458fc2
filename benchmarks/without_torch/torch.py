"""Thinc imports torch wherever it is installed, so benchmarks put this folder first on the path."""

raise ImportError("torch is hidden, so that times and memory are those of the plain install.")
