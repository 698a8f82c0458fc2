"""`spacy project run all` on a small corpus, in a copy of the project."""

import os
import random
import re
import shlex
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
import srsly
from spacy.tokens import DocBin

from scripts.evaluation.folds import cross_validate, read_folds, splits, untrained
from scripts.papers import edg, leak, page, thesis
from scripts.steps.assets import checksum, read_files
from scripts.steps.package import PLUGIN_SOURCES
from spacy_seqsent.pipes.base import steps_of

ROOT = Path(__file__).parents[2]
PROJECT = srsly.read_yaml(ROOT / "project.yml")
WORDS = {"pos": ["excellent", "wonderful", "charming"], "neg": ["poor", "boring", "awful"]}


def write_corpus(folder):
    rng = random.Random(0)
    for label, words in WORDS.items():
        (folder / label).mkdir(parents=True)
        for number in range(0, 1000, 50):
            topics = rng.sample(["plot", "acting", "music", "script"], 2)
            text = f"the {topics[0]} is really quite {rng.choice(words)} . \n"
            text += f"i think that it has {rng.choice(words)} {topics[1]} . \n"
            (folder / label / f"cv{number:03}_1.txt").write_text(text, "utf-8")


def run(project, *arguments):
    command = [sys.executable, "-m", "spacy", "project", "run", *arguments]
    return subprocess.run(command, cwd=project, capture_output=True, encoding="latin-1")


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    for name in ("configs", "scripts", "spacy_seqsent"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("*.pyc"))
    for name in PLUGIN_SOURCES:
        shutil.copy(ROOT / name, folder)
    reviews = folder / "my data" / "movie_reviews"
    write_corpus(reviews)
    [(pattern, real)] = PROJECT["assets"][0]["contents"].items()
    settings = (ROOT / "project.yml").read_text("utf-8")
    small = settings.replace(real, checksum(read_files(reviews, pattern)))
    (folder / "project.yml").write_text(small, "utf-8")
    result = run(folder, "all", ".", "--vars.data", "my data")
    assert result.returncode == 0, result.stdout + result.stderr
    return folder


def test_the_trained_pipeline_scores_the_test_fold(project):
    metrics = srsly.read_json(project / "training/default/metrics.json")
    assert metrics["cats_accuracy"] == 1
    assert metrics["dep_las"] is None


def test_a_second_run_skips_every_step(project):
    assert run(project, "all", ".", "--vars.data", "my data").stdout.count("Skipping") == 6


def test_missing_data_is_named_and_stops_the_run(project, tmp_path):
    result = run(project, "all", ".", "--vars.data", str(tmp_path))
    assert result.returncode != 0
    assert f"{tmp_path / 'movie_reviews'}" in result.stderr
    assert "scripts.steps.convert" not in result.stdout


def test_a_step_takes_its_arguments_as_windows_splits_them(project, tmp_path):
    line = f'-m scripts.steps.convert --data "my data" --out "{tmp_path / "reviews.jsonl"}"'
    subprocess.run([sys.executable, *shlex.split(line, posix=False)], cwd=project, check=True)
    assert len(list(srsly.read_jsonl(tmp_path / "reviews.jsonl"))) == 40


def test_only_scripts_that_strip_quotes_get_quoted_arguments():
    lines = [line for step in PROJECT["commands"] for line in step["script"] if '"' in line]
    assert lines
    for line in lines:
        module = shlex.split(line, posix=False)[2]
        assert module.startswith("scripts."), line
        assert "    run(main" in (ROOT / f"{module.replace('.', '/')}.py").read_text("utf-8")


def test_data_files_are_named_one_by_one():
    """A download may hold more files than are used. Only Pang & Lee's folders are read whole."""
    patterns = [name for asset in PROJECT["assets"] for name in asset["contents"] if "*" in name]
    assert patterns == ["*/cv*.txt"]


@pytest.mark.parametrize("workflow", PROJECT["workflows"])
def test_each_step_needs_only_the_repository_and_the_steps_before_it(workflow):
    def filled(text):
        return re.sub(r"\$\{vars\.(\w+)}", lambda match: PROJECT["vars"][match[1]], text)

    steps = {step["name"]: step for step in PROJECT["commands"]}
    generated = [filled(path) for step in steps.values() for path in step["outputs"]]
    made = [PROJECT["vars"]["data"]]
    for step in map(steps.get, PROJECT["workflows"][workflow]):
        modules = re.findall(r"-m (scripts\S+)", " ".join(step["script"]))
        for path in [*map(filled, step["deps"]), *(m.replace(".", "/") + ".py" for m in modules)]:
            is_source = (ROOT / path).exists() and not path.startswith(tuple(generated))
            assert is_source or path.startswith(tuple(made)), (step["name"], path)
        made += map(filled, step["outputs"])


def test_the_two_wheels_analyse_a_review_outside_the_project(project, tmp_path):
    wheels = list((project / "wheels").glob("*.whl"))
    assert len(wheels) == 2
    for wheel in wheels:
        with zipfile.ZipFile(wheel) as archive:
            archive.extractall(tmp_path)
    code = """if True:
        import os, spacy, spacy_seqsent
        assert spacy_seqsent.__file__.startswith(os.getcwd())
        nlp = spacy.load("en_movie_reviews")
        assert any("seqsent" in name for name in nlp.meta["requirements"])
        doc = nlp("I think that the plot is really quite boring.")
        result = doc._.seqsent
        print(result.label, result.clauses, result.opinions, result.subsequences[0].pattern)
        assert spacy_seqsent.explain(nlp, doc).margin < 0
    """
    env = {**os.environ, "PYTHONPATH": str(tmp_path)}
    output = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, env=env)
    assert output.startswith(b"negative [I think, that the plot is really quite boring.] [(plot, ")


@pytest.mark.parametrize("config", ["default", "thesis", "edg"])
def test_every_polarity_config_learns_on_held_out_folds(project, config):
    *earlier, polarity = steps_of(untrained(ROOT / f"configs/{config}.cfg"))
    first_split = next(splits(read_folds(project / "corpus/parsed")))
    assert cross_validate(earlier, {"": polarity}, [first_split]) == {"": [100]}


def test_the_papers_page_is_written_from_the_experiments(project, tmp_path):
    parsed = tmp_path / "parsed/train"
    parsed.mkdir(parents=True)
    folds = sorted((project / "corpus/parsed").glob("*/*.spacy"))
    for number in range(2):
        merged = DocBin().from_disk(folds[number])
        for path in folds[number + 2 :: 2]:
            merged.merge(DocBin().from_disk(path))
        merged.to_disk(parsed / f"fold-{number}.spacy")

    thesis.main(parsed.parent, tmp_path / "thesis.json")
    leak.main(parsed.parent, tmp_path / "leak.json")
    edg.main(parsed.parent, "en", tmp_path / "edg-en.json", seeds=1)
    shutil.copy(tmp_path / "edg-en.json", tmp_path / "edg-zh.json")
    page.main(metrics=tmp_path, docs=tmp_path)
    assert "| unigrams | 85.0 | 100.0" in (tmp_path / "papers.md").read_text("utf-8")
    assert len(list(tmp_path.glob("**/*.svg"))) == 2
