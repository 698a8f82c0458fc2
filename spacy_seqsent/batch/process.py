"""Settings for a process that is ours alone: the command's, or a worker's."""

import gc
import os


def tune_process() -> None:
    """Call before NumPy is imported."""
    # We parallelise by process. Matrices this small gain nothing from threads, which only compete.
    for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"):
        os.environ.setdefault(variable, "1")
    # Results are many small tuples with no cycles. By default, scanning them takes 6% of a run.
    gc.set_threshold(50_000)
