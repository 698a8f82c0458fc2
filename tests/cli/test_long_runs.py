"""Workers, interruptions and clusters, with real processes."""

import os
import subprocess
import sys
import time
from pathlib import Path

import joblib
import pandas as pd
import psutil
import pytest

from spacy_seqsent.batch import run, workers
from spacy_seqsent.batch.journal import Journal, open_journal
from spacy_seqsent.tables.atomic import replacing_files

COMMAND = [sys.executable, "-m", "spacy_seqsent"]
JOURNAL = Path(".out.csv.seqsent-resume")


@pytest.fixture(scope="module")
def long_file(tmp_path_factory, seqsent, examples):
    """4,200 reviews, and the bytes that one undisturbed process writes for them."""
    folder = tmp_path_factory.mktemp("long")
    reviews = pd.concat([pd.read_csv(examples / "reviews.csv", dtype=str)] * 100)
    reviews["id"] = [f"{i:06}" for i in range(len(reviews))]
    reviews["review"] += " Order " + reviews["id"]
    reviews.to_csv(folder / "in.csv", index=False)
    seqsent("analyze", folder / "in.csv", "--out", folder / "out.csv", "--workers", 1)
    return folder / "in.csv", (folder / "out.csv").read_bytes()


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def after_chunks(monkeypatch, count, action):
    """Act once, when the run has finished `count` chunks."""
    record, calls = Journal.record, iter(range(1, 10_000))

    def record_then_act(*arguments):
        record(*arguments)
        if next(calls) == count:
            action()

    monkeypatch.setattr(Journal, "record", record_then_act)


def interrupt():
    raise KeyboardInterrupt


def test_only_a_large_file_gets_workers():
    assert workers.gainful_workers(500_000) == 1
    assert workers.gainful_workers(10**9) == joblib.cpu_count()


def test_a_killed_run_leaves_no_worker_and_resumes_to_the_same_result(seqsent, long_file):
    source, expected = long_file
    Path("out.csv").write_text("an earlier result")
    draft = Path(".out.csv.seqsent-partial")
    arguments = ["analyze", str(source), "--out", "out.csv"]
    with subprocess.Popen([*COMMAND, *arguments, "--workers", "2"]) as process:
        wait_for(lambda: draft.exists() and draft.stat().st_size > 10_000)
        children = psutil.Process(process.pid).children()
        process.kill()

    def alive(child):
        try:
            return child.status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    assert len(children) >= 2
    wait_for(lambda: not any(map(alive, children)))
    assert Path("out.csv").read_text() == "an earlier result"
    assert "Resumed" in seqsent(*arguments).output
    assert Path("out.csv").read_bytes() == expected
    assert os.listdir() == ["out.csv"]


def test_resuming_never_reuses_results_for_other_text_or_another_model(
    seqsent, save_csv, load_csv, monkeypatch
):
    monkeypatch.setattr(run, "_CHUNK_ROWS", 1)
    Path("topics.yml").write_text("power: battery")
    texts = [["text"], ["I love it."], ["The battery is great."], ["Fine."]]

    def interrupted_then(*options):
        save_csv("in.csv", texts)
        with monkeypatch.context() as patch:
            after_chunks(patch, 2, interrupt)
            seqsent("analyze", "in.csv", "--out", "out.csv", status=130)
        save_csv("in.csv", [texts[0], ["I hate it."], *texts[2:]])
        return seqsent("analyze", "in.csv", "--out", "out.csv", *options).output

    assert "Resumed: 1 row" in interrupted_then()
    assert load_csv("out.csv")[0]["seqsent_label"] == "negative"
    assert "Resumed" not in interrupted_then("--topics", "topics.yml")
    assert load_csv("out.csv")[1]["seqsent_opinions"].startswith("power")


def test_a_second_run_for_the_same_result_is_refused(seqsent, examples):
    with open_journal(Path("out.csv"), "first run"):
        said = seqsent("analyze", examples / "reviews.csv", "--out", "out.csv", status=1).stderr
        assert JOURNAL.exists()
    assert "Another run is writing out.csv" in said


def test_a_second_run_that_shares_any_output_is_refused(seqsent, examples):
    shared = Path("opinions.csv")
    with replacing_files([Path("first.csv"), shared]) as drafts:
        drafts[shared].write_text("the first run's")
        options = ["--out", "second.csv", "--opinions", shared]
        said = seqsent("analyze", examples / "reviews.csv", *options, status=1).stderr
    assert "Another run is writing opinions.csv" in said
    assert shared.read_text() == "the first run's"
    assert sorted(os.listdir()) == ["first.csv", "opinions.csv"]


def test_a_file_on_standard_input_is_not_overwritten():
    Path("in.csv").write_text("review\nI love it.\n")
    with open("in.csv") as file:
        command = [*COMMAND, "analyze", "-", "--out", "in.csv"]
        done = subprocess.run(command, stdin=file, capture_output=True, text=True)
    assert (done.returncode, "is an input" in done.stderr) == (1, True)
    assert Path("in.csv").read_text() == "review\nI love it.\n"


def test_a_fresh_run_on_repeated_texts_resumes_nothing(seqsent, save_csv, monkeypatch):
    monkeypatch.setattr(run, "_CHUNK_ROWS", 2)
    save_csv("in.csv", [["text"], *[["I love it."]] * 8])
    assert "Resumed" not in seqsent("analyze", "in.csv", "--out", "out.csv").output


@pytest.mark.parametrize("suffix", ["csv", "xlsx", "parquet"])
def test_a_full_disk_leaves_no_partial_file(seqsent, save_csv, suffix):
    resource = pytest.importorskip("resource")
    rows = [["text", "notes"], *(["I love it.", os.urandom(4000).hex()] for _ in range(200))]
    arguments = ["analyze", save_csv("in.csv", rows), "--text", "text"]
    seqsent(*arguments, "--out", f"out.{suffix}")
    earlier, limits = Path(f"out.{suffix}").read_bytes(), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (500_000, limits[1]))
    try:
        said = seqsent(*arguments, "--out", f"out.{suffix}", "--report", "a.html", status=1).stderr
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert "too large" in said
    assert Path(f"out.{suffix}").read_bytes() == earlier
    assert sorted(os.listdir()) == [f".out.{suffix}.seqsent-resume", "in.csv", f"out.{suffix}"]


# Dask's own deprecations and sockets are not ours to mend.
@pytest.mark.filterwarnings("ignore::ResourceWarning", "ignore:::distributed")
def test_a_cluster_that_loses_a_worker_gives_the_same_result(seqsent, long_file, monkeypatch):
    distributed = pytest.importorskip("distributed")
    source, expected = long_file
    reviews = pd.read_csv(source, dtype=str)
    Path("parts").mkdir()
    for part in range(12):
        reviews[part * 350 : (part + 1) * 350].to_parquet(f"parts/part.{part}.parquet", index=False)
    monkeypatch.setattr(run, "_CHUNK_ROWS", 200)
    with distributed.LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    ) as cluster:
        victim = psutil.Process(cluster.workers[0].pid)
        after_chunks(monkeypatch, 3, victim.kill)
        seqsent("analyze", "parts", "--out", "out.csv", "--scheduler", cluster.scheduler_address)
        assert not victim.is_running()
    assert Path("out.csv").read_bytes() == expected


def test_help_loads_no_heavy_library():
    said = subprocess.run(
        [sys.executable, "-X", "importtime", *COMMAND[1:], "analyze", "--help"],
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    imported = {line.split("|")[-1].strip() for line in said.stderr.splitlines()}
    assert "typer" in imported
    assert not imported & {"spacy", "numpy", "pandas", "pyarrow", "matplotlib"}


@pytest.mark.filterwarnings("ignore::ResourceWarning", "ignore:::distributed")
def test_a_cluster_with_no_workers_is_an_error_and_not_a_hang(seqsent, examples, monkeypatch):
    distributed = pytest.importorskip("distributed")
    monkeypatch.setattr(workers, "_PATIENCE_SECONDS", 0.2)
    with distributed.LocalCluster(
        n_workers=0, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    ) as cluster:
        options = ["--out", "out.csv", "--scheduler", cluster.scheduler_address]
        assert (
            "no workers" in seqsent("analyze", examples / "reviews.csv", *options, status=1).stderr
        )
    assert os.listdir() == []
