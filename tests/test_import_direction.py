import ast
from pathlib import Path

import spacy_seqsent

PACKAGE = Path(spacy_seqsent.__file__).parent
TOP_DOWN = (
    "papers cli report training batch columns tables pipes themes polarity features opinions "
    "parser syntax lang mining networks linear"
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


def test_no_module_reaches_another_through_the_public_names():
    """They load on first use, which would hide an import that points up."""
    public = [[PACKAGE.name], *([PACKAGE.name, name] for name in spacy_seqsent._HOMES)]
    assert [p.name for p in PACKAGE.rglob("*.py") if any(n in public for n in imports(p))] == []


def test_above_the_pipes_only_the_command_defers_our_own_imports():
    deferring = {
        path.relative_to(PACKAGE).as_posix()
        for folder in TOP_DOWN[: TOP_DOWN.index("pipes")]
        for path in (PACKAGE / folder).rglob("*.py")
        for function in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(function, ast.FunctionDef)
        if any(isinstance(node, ast.ImportFrom) and node.level for node in ast.walk(function))
    }
    # A folder may hold Parquet, which is an extra.
    assert deferring == {"cli/app.py", "tables/formats/folder.py"}
