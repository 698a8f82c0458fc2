"""Holds the manual to the code: its examples, its links and its reference."""

import inspect
import json
import pkgutil
import re
import shlex
import shutil
from importlib import import_module
from importlib.metadata import distribution
from pathlib import Path

import pytest
import spacy
from typer.testing import CliRunner

import spacy_seqsent
from spacy_seqsent.cli.app import app

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLE = re.compile(
    r"(?<!<!-- not run -->\n)^```python\n(.*?)^```\n(?:\n```text\n(.*?)^```)?", re.M | re.S
)
REFERENCE = (ROOT / "docs/reference.md").read_text("utf-8")
FACTORIES = distribution("spacy-seqsent").entry_points.select(group="spacy_factories").names


def examples(page):
    """The tutorial's need the files that its commands write, so it has a test of its own."""
    return [] if page.name == "tutorial.md" else EXAMPLE.findall(page.read_text("utf-8"))


@pytest.mark.parametrize("page", list(filter(examples, PAGES)), ids=lambda page: page.name)
def test_examples(page, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    names = {"__name__": "example"}
    for code, printed in examples(page):
        exec(compile(code, page.name, "exec"), names)
        output = capsys.readouterr().out
        assert not printed or output == printed


def test_the_readme_shows_the_themes_that_its_command_prints(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(ROOT / "examples", "examples")
    readme = PAGES[0].read_text("utf-8")
    command, shown = re.findall(r"^seqsent (.*?)\n.*?```text\n(.*?)```", readme, re.M | re.S)[0]
    printed = CliRunner().invoke(app, shlex.split(command), catch_exceptions=False).output
    # New weights move the counts a little, so only the names must hold.
    names = re.findall(r"[:,] ([a-z ]+ \()", shown)
    assert names and [name for name in names if name not in printed] == []


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    broken = []
    for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", page.read_text("utf-8")):
        file, _, anchor = link.partition("#")
        target = page.parent / (file or page.name)
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(link)
    assert broken == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


def section(name):
    [text] = re.findall(rf"^### `{re.escape(name)}`\n(.*?)^##", REFERENCE, re.M | re.S)
    return text


def as_written(name, function):
    """Such as `explain(nlp, doc, label=None)`."""
    parameters = [
        p.name if p.default is p.empty else f"{p.name}={p.default!r}"
        for p in inspect.signature(function).parameters.values()
    ]
    return f"`{name}({', '.join(parameters)})`" if parameters else f"`{name}`"


@pytest.mark.parametrize("factory", sorted(FACTORIES))
def test_the_reference_gives_each_setting_and_its_default(factory):
    defaults = spacy.blank("en").get_factory_meta(factory).default_config
    rows = re.findall(r"^\| (`.*?`) \| (?:`(.*?)` )?\|", section(factory), re.M)
    documented = {
        name.strip("`"): json.loads(default) if default else defaults.get(name.strip("`"))
        for names, default in rows
        for name in names.split(", ")
    }
    assert documented == defaults


def test_the_reference_gives_each_function():
    public = {name: getattr(spacy_seqsent, name) for name in spacy_seqsent.__all__}
    public["mining.prefixspan"] = spacy_seqsent.mining.prefixspan
    expected = {as_written(name, f) for name, f in public.items() if inspect.isfunction(f)}
    assert set(re.findall(r"^\| (`[a-z_.]+\(.*?\)`)", REFERENCE, re.M)) == expected


def test_the_reference_gives_each_registered_function():
    for module in pkgutil.iter_modules(import_module("spacy_seqsent.features").__path__):
        import_module(f"spacy_seqsent.features.{module.name}")
    spacy.blank("en")
    expected = {
        as_written(name.removeprefix("spacy_seqsent."), function)
        for registry in (spacy.registry.misc, spacy.registry.tokenizers)
        for name, function in registry.get_all().items()
        if name.startswith("spacy_seqsent.")
    }
    assert set(re.findall(r"`\w+\.v\d.*?`", REFERENCE)) == expected


def test_the_reference_gives_each_attribute():
    nlp = spacy_seqsent.load()
    themes = nlp.add_pipe("seqsent_themes", config={"themes": {"quality": []}}).themes
    doc = nlp("I highly recommend this great kettle, and would buy it again. It is well made.")
    view, why = doc._.seqsent, spacy_seqsent.explain(nlp, doc)
    records = (view.opinions[0], view.subsequences[0], why, why.evidence[0])
    records += (view.themes[0], themes, themes[0], spacy_seqsent.toward(nlp, doc[5:6]))
    records += (spacy_seqsent.predict(nlp, [doc.text]),)
    objects = {type(record).__name__: record for record in records}
    objects |= {"doc._.seqsent": view, "span._.seqsent": doc[:2]._.seqsent}
    classes = {name for name in spacy_seqsent.__all__ if name[0].isupper()}
    assert classes <= {*objects, *(type(instance).__name__ for instance in objects.values())}
    missing = [
        f"{name}.{attribute}"
        for name, instance in objects.items()
        for attribute in set(dir(instance)) - {"doc", "span"}
        if not attribute.startswith("_") and f"`{attribute}`" not in section(name)
    ]
    assert missing == []
