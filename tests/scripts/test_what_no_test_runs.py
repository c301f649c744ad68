"""The Docker image and the benchmarks are not run by the tests, so these check that they fit the code."""

import ast
from importlib import import_module
from pathlib import Path

ROOT = Path(__file__).parents[2]
PACKAGES = {path.parent.name for path in ROOT.glob("*/__init__.py")} - {"tests", "benchmarks"}


def test_the_docker_image_is_given_every_package():
    allowed = (ROOT / ".dockerignore").read_text().splitlines()
    assert "bot" in PACKAGES and [name for name in PACKAGES if f"!{name}" not in allowed] == []


def test_whatever_a_benchmark_imports_from_the_project_is_there():
    imports = [
        (node.module, alias.name)
        for path in ROOT.glob("benchmarks/*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.ImportFrom) and node.module.partition(".")[0] in {*PACKAGES, "tests"}
        for alias in node.names
    ]
    assert len(imports) > 50
    for module, name in imports:
        assert hasattr(import_module(module), name) or import_module(f"{module}.{name}")
