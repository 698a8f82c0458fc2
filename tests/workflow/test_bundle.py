"""`spacy project run bundle` at toy size, in a copy of the project."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import srsly

from scripts.steps.assets import checksum
from tests.workflow.toy_data import reviews, toy_file

ROOT = Path(__file__).parents[2]
TEACHER = re.compile(
    r'"((?:FacebookAI|distilbert|intfloat|nlptown|sentence-transformers)/[\w.-]+)"'
)
KEPT_LINES, KEPT_TRADES = 60, 2
# By script: what is put in place of its sizes. en_core_web_sm stands in for en_core_web_trf.
TOY_SETTINGS = {
    "parser_teach": """
SHARD_TEXTS = 40
load_teacher = lambda: spacy.load("en_core_web_sm", exclude=["ner", "lemmatizer"])
parse = lambda nlp, texts: list(nlp.pipe(texts))""",
    "parser_vectors": """_build = lambda data: (["good", "bad"], np.eye(2, WIDTH, dtype="f"))""",
    "subsequences": "N_PATTERNS, MIN_SUPPORT = 20, 5",
    "polarity_counterfactuals": "PER_FRAME = 1",
    "polarity_additions": "PER_FRAME, WORDINGS_PER_FRAME, COMPOSED_PER_TRADE = 1, 1, 5",
    "polarity_network": "EPOCHS, N_JOINED, N_TURNED = 4, 20, 20",
    "polarity_ratings": "N_JOINED, N_REWORDED = 20, 20",
    "theme_texts": "_PROS_OR_CONS = 4",
    "theme_teacher": "_EPOCHS = {name: dict.fromkeys(own, 1) for name, own in _EPOCHS.items()}",
    "target_weights": "PER_FRAME, EPOCHS = 1, 1",
}


def write_data(project):
    """Toy files for the workflow's assets, and their checksums in project.yml."""
    settings = srsly.read_yaml(ROOT / "project.yml")
    for asset in settings["assets"]:
        for name in asset["contents"] if "bundle" in asset["used_by"] else ():
            path = project / "data" / asset["folder"] / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content := toy_file(f"{asset['folder']}/{name}"))
            asset["contents"][name] = checksum({name: content})
    srsly.write_yaml(project / "project.yml", settings)


def shrink(scripts):
    for name, settings in TOY_SETTINGS.items():
        path = scripts / f"{name}.py"
        module, guard, rest = path.read_text("utf-8").partition("\nif __name__")
        path.write_text(f"{module}\n{settings}\n{guard}{rest}", "utf-8")
    patterns = ("polarity_text/written/*", "language_text/*/*", "theme_text/*/names/*")
    for path in (path for pattern in patterns for path in scripts.glob(pattern)):
        lines = path.read_text("utf-8").splitlines()
        path.write_text("\n".join(lines[:: len(lines) // KEPT_LINES + 1]), "utf-8")
    for folder in scripts.glob("theme_text/*/"):
        names = sorted(path.name for path in folder.glob("*.txt"))
        kept = {*names[:KEPT_TRADES], *[name for name in names if "opposites" in name][:1]}
        for path in folder.rglob("*.txt"):
            if path.name not in kept and path.parent.name != "names":
                path.unlink()


def run(project, *arguments):
    # Offline, so that a teacher with no toy in its place fails.
    env = {**os.environ, "PYTHONPATH": str(project), "HF_HUB_OFFLINE": "1"}
    command = [sys.executable, *arguments]
    result = subprocess.run(command, cwd=project, env=env, capture_output=True, encoding="latin-1")
    assert result.returncode == 0, result.stdout[-2000:] + result.stderr[-4000:]
    return result.stdout


def make_project(folder):
    from tests.workflow.toy_teachers import write_encoders, write_word_vectors

    for name in ("scripts", "spacy_seqsent"):
        shutil.copytree(ROOT / name, folder / name)
    # The workflow must build every file of weights from nothing.
    for path in folder.glob("spacy_seqsent/models/*/*.msgpack"):
        path.unlink()
    shrink(folder / "scripts/bundle")
    write_data(folder)
    sources = " ".join(path.read_text("utf-8") for path in folder.glob("scripts/bundle/*.py"))
    texts = [text for name in range(20) for _, text in reviews(name)]
    write_encoders(folder, set(TEACHER.findall(sources)), texts)
    write_word_vectors(folder, texts)


def test_the_workflow_builds_every_bundled_file_and_they_read_a_review(tmp_path):
    pytest.importorskip("transformers")
    make_project(tmp_path)
    run(tmp_path, "-m", "spacy", "project", "run", "bundle", ".", "--vars.data", "data")

    pattern = "spacy_seqsent/models/*/*.msgpack"
    built, bundled = ({p.relative_to(top) for p in top.glob(pattern)} for top in (tmp_path, ROOT))
    assert built == bundled
    code = """if True:
        import os, spacy_seqsent
        assert spacy_seqsent.__file__.startswith(os.getcwd())
        nlp = spacy_seqsent.load()
        for doc in nlp.pipe(["The soup was tasty.", "The soup was awful."]):
            print(doc._.seqsent.score, spacy_seqsent.toward(nlp, doc[1:2]).score)
    """
    praise, _, complaint, _ = map(float, run(tmp_path, "-c", code).split())
    assert praise > complaint
