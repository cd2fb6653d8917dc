"""Ba-awa, a Ghanaian mancala, with the exact value of every move.

A pit is a number from 0 to 11 in sowing order, or its letter in `PITS`. Players are numbered from 0
in seat order: South and North, or South, East and North.

>>> import baawa
>>> game = baawa.Round()
>>> baawa.analyse(game).score
(28, 20)
>>> game.play(baawa.choose(game)).pit
0

`baawa.pettingzoo` and `baawa.openspiel` are imported separately, and each needs its extra.
"""

from ._analysis import Analysis, MoveValue, analyse, choose, exact_values
from ._batch import BatchEnv, TimeStep
from ._grading import Estimate, Grade, grade, grading_positions
from ._native import LEVELS, PITS, VERSION, IllegalMoveError, Match, Position, Round, Turn
from ._records import read_records
from ._review import Review, ReviewedMove, review

__version__: str = VERSION
del VERSION

__all__ = [
    "LEVELS",
    "PITS",
    "Analysis",
    "BatchEnv",
    "Estimate",
    "Grade",
    "IllegalMoveError",
    "Match",
    "MoveValue",
    "Position",
    "Review",
    "ReviewedMove",
    "Round",
    "TimeStep",
    "Turn",
    "analyse",
    "choose",
    "exact_values",
    "grade",
    "grading_positions",
    "read_records",
    "review",
]

# Pickles name a class by its module, and must go on loading when private modules move.
for _class in (Analysis, BatchEnv, Estimate, Grade, MoveValue, Review, ReviewedMove, TimeStep):
    _class.__module__ = __name__
del _class
