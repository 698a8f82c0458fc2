import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import spacy_seqsent
from spacy_seqsent.linear.presence import row_sums

PROGRAM = """
import sys
sys.modules["torch"] = None
import spacy_seqsent
from numba.core import event

texts = ["I love it.", "", "Hi,\\nit isn t bad, but I wish it were quiet:) Thanks, Ann", "Rome"]
with event.install_recorder("numba:compile") as recorder:
    for nlp in (spacy_seqsent.load(), spacy_seqsent.load(parser=False)):
        for batch in (texts, *([text] for text in texts)):
            spacy_seqsent.predict(nlp, batch)
            spacy_seqsent.token_weights(nlp, nlp.pipe(batch))
loops = [e.data["dispatcher"].py_func for _, e in recorder.buffer if e.is_start]
names = [f"{f.__module__}.{f.__name__}" for f in loops if "seqsent" in f.__module__]
assert names and len(names) == len(set(names)), sorted(n for n in names if names.count(n) > 1)
print(nlp(texts[0])._.seqsent.label)
"""


def test_where_nothing_can_be_written_each_loop_is_compiled_once_and_the_wait_explained(tmp_path):
    source, package = Path(spacy_seqsent.__file__).parent, tmp_path / "spacy_seqsent"
    shutil.copytree(source, package, ignore=shutil.ignore_patterns("__pycache__"))
    # A file where each cache folder would go stops root too, as permissions would not.
    for folder in {path.parent for path in package.rglob("*.py")}:
        (folder / "__pycache__").touch()
    blocked = str(package / "__pycache__")
    env = {**os.environ, "HOME": blocked, "XDG_CACHE_HOME": blocked}
    env.pop("NUMBA_CACHE_DIR", None)
    command = [sys.executable, "-c", PROGRAM]
    result = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
    assert result.stdout.strip() == "positive", result.stderr
    assert result.stderr.count("is compiling") == 1 and "NUMBA_CACHE_DIR" in result.stderr


def test_a_later_process_reads_a_loop_from_the_cache_and_can_still_compile(tmp_path):
    program = """
import numba, numpy as np
from spacy_seqsent.linear.index import distinct
print(distinct(np.array([7, 3, 7], np.uint64))[1], numba.njit(lambda x: x.sum())(np.ones(2)))
"""
    env = {**os.environ, "NUMBA_CACHE_DIR": str(tmp_path)}
    command = [sys.executable, "-c", program]
    first, later = (subprocess.run(command, env=env, capture_output=True, text=True) for _ in "12")
    assert first.stdout.strip() == later.stdout.strip() == "[0 1 0] 2.0", later.stderr
    assert "is compiling" in first.stderr and "is compiling" not in later.stderr


def test_the_command_explains_the_wait_once_however_many_workers_compile(tmp_path):
    (tmp_path / "in.csv").write_text("review\n" + "The soup was cold.\nLovely staff.\n" * 20)
    env = {**os.environ, "NUMBA_CACHE_DIR": str(tmp_path / "cache")}
    arguments = ["analyze", "in.csv", "--out", "out.csv", "--workers", "2"]
    command = [sys.executable, "-m", "spacy_seqsent", *arguments]
    result = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
    assert result.returncode == 0 and result.stderr.count("is compiling") == 1, result.stderr


def test_a_row_that_does_not_exist_is_an_error():
    with pytest.raises(IndexError):
        row_sums(np.array([3]), np.ones((1, 1)), 2)
