"""Run in a clean environment, to check an install that has no extras."""

import importlib
import sys
from pathlib import Path

import baawa

package = Path(baawa.__file__).parent
assert package.is_relative_to(sys.prefix), package
assert all((package / name).is_file() for name in ("py.typed", "_native.pyi"))
assert baawa.analyse(baawa.Round()).score == (28, 20)
assert baawa.BatchEnv(2).step([0, 1]).player.tolist() == [1, 1]
assert len(baawa.grading_positions()) == 2000

for extra in ("pettingzoo", "openspiel"):
    advice = ""
    try:
        importlib.import_module(f"baawa.{extra}")
    except ModuleNotFoundError as error:
        advice = str(error)
    assert f'pip install "baawa[{extra}]"' in advice
