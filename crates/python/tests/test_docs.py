import ast
import doctest
import inspect
import re
from pathlib import Path

import pytest
from helpers import ROOT, run_python

import baawa
import baawa.openspiel
import baawa.pettingzoo


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```$", (ROOT / page).read_text(encoding="utf-8"), re.M | re.S)


def test_the_examples_in_the_docs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    session = "\n".join(blocks("docs/python.md", "pycon") + blocks("README.md", "pycon"))
    outcome = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(session, {}, "docs", None, 0))
    assert (outcome.failed, outcome.attempted > 30) == (0, True)
    for script in blocks("docs/python.md", "python") + blocks("README.md", "python"):
        run_python("-c", script)


def test_the_example_in_the_packages_docstring():
    outcome = doctest.testmod(baawa)
    assert (outcome.failed, outcome.attempted > 0) == (0, True)


@pytest.mark.parametrize("module", [baawa, baawa.openspiel, baawa.pettingzoo])
def test_every_public_name_is_in_the_manual(module):
    manual = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    assert [name for name in module.__all__ if not re.search(rf"\b{name}\b", manual)] == []


def test_editors_and_help_show_the_same_docstrings():
    stub = ast.parse(Path(baawa.__file__).with_name("_native.pyi").read_text(encoding="utf-8"))
    classes = [node for node in stub.body if isinstance(node, ast.ClassDef) and node.name in baawa.__all__]
    assert classes
    for node in classes:
        actual = getattr(baawa, node.name)
        assert ast.get_docstring(node) == inspect.getdoc(actual)
        for member in node.body:
            if isinstance(member, ast.FunctionDef) and not member.name.startswith("_"):
                assert ast.get_docstring(member) == inspect.getdoc(getattr(actual, member.name)) is not None


def test_the_training_example_learns_and_draws_its_plot(tmp_path):
    output = run_python(ROOT / "crates/python/examples/train.py", "--steps", "200", cwd=tmp_path, timeout=900)
    losses = [float(loss) for loss in re.findall(r"([\d.]+) ± [\d.]+ seeds lost", output)]
    assert losses[-1] < 0.7 * losses[0]
    assert (tmp_path / "training.png").read_bytes().startswith(b"\x89PNG")


def test_the_mcts_benchmark_plays_every_level():
    lines = run_python(ROOT / "crates/python/benches/mcts.py", "--rounds", "2", "--simulations", "10").splitlines()
    assert [(line.split()[0], sum(map(int, line.split()[1:4]))) for line in lines[1:]] == [
        (level, 2) for level in baawa.LEVELS
    ]
