import copy
import csv
import pickle
import random
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
OPENING = "4-4-4-4-4-4-4-4-4-4-4-4/SSSSSSNNNNNN/0-0/S/S"
OPENING_FOR_THREE = "4-4-4-4-4-4-4-4-4-4-4-4/SSSSEEEENNNN/0-0-0/S/S"
FINISHED = "0-0-0-0-0-0-0-0-0-0-0-0/SSSSSSNNNNNN/28-20/-/S"
SOUTH_WINS = "EaDaEfDeC"
ALL_RULES = ["", "last-eight=turn-end", "no-seeds=end", "last-eight=turn-end,no-seeds=end"]


def vectors(name):
    with open(ROOT / "vectors" / f"{name}.tsv", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    assert rows
    return rows


def score(text):
    return tuple(map(int, text.split("-")))


def clones(value):
    pickled = [pickle.loads(pickle.dumps(value, protocol)) for protocol in range(2, pickle.HIGHEST_PROTOCOL + 1)]
    return [copy.deepcopy(value), *pickled]


def played_out(game, seed):
    chooser = random.Random(seed)
    while not game.is_over:
        game.play(chooser.choice(game.legal_moves()))
    return game


def run_python(*arguments, timeout=300, **options):
    """The standard output of a new interpreter, which must succeed."""
    result = subprocess.run([sys.executable, *arguments], capture_output=True, text=True, timeout=timeout, **options)
    assert result.returncode == 0, result.stderr
    return result.stdout
