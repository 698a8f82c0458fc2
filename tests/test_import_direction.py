import ast
from pathlib import Path

import spacy_seqsent

PACKAGE = Path(spacy_seqsent.__file__).parent
TOP_DOWN = (
    "cli report training batch columns tables pipes themes polarity features opinions parser "
    "syntax lang mining networks linear"
).split()


def imports(path):
    """The dotted names that a module imports, with relative ones resolved."""
    package = path.relative_to(PACKAGE.parent).parts[:-1]
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = list(package[: len(package) - node.level + 1]) if node.level else []
            module = node.module.split(".") if node.module else []
            yield from ([*base, *module, alias.name] for alias in node.names)


def test_every_folder_has_a_place():
    assert {path.parent.name for path in PACKAGE.glob("*/*.py")} == set(TOP_DOWN)


def test_imports_point_down():
    upward = [
        (path.name, ".".join(name))
        for rank, folder in enumerate(TOP_DOWN)
        for path in (PACKAGE / folder).rglob("*.py")
        for name in imports(path)
        if name[0] == PACKAGE.name and set(name[1:2]) & set(TOP_DOWN[:rank])
    ]
    assert not upward


def test_the_array_cores_know_nothing_of_spacy():
    for folder in ("mining", "networks", "linear"):
        for path in (PACKAGE / folder).rglob("*.py"):
            assert "spacy" not in {name[0] for name in imports(path)}, path
