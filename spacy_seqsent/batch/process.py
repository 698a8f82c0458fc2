"""Settings for a process that is ours alone: the command's, or a worker's.

They must hold before spaCy is imported, so this module imports nothing of ours.
"""

import gc
import logging
import multiprocessing
import os
import signal
import threading


def tune_process() -> None:
    """Call before NumPy is imported."""
    # We parallelise by process. Matrices this small gain nothing from threads, which only compete.
    for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"):
        os.environ.setdefault(variable, "1")
    # Results are many small tuples with no cycles. By default, scanning them takes 6% of a run.
    gc.set_threshold(50_000)


def start_worker() -> None:
    """Leave Ctrl-C to the parent, and never outlive it."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    tune_process()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # The parent explains the wait for the compiler, and once is enough.
    logging.getLogger("spacy_seqsent.linear.compiled").disabled = True
    threading.Thread(target=watch, daemon=True).start()
