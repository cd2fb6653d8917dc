"""Exact values and computer moves."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _native, _picture
from ._arguments import checked_seed
from ._native import Match, Position, Round

Game = Position | Round | Match | str


@dataclass(frozen=True, kw_only=True)
class MoveValue:
    """The exact value of one move.

    Attributes:
        pit: The move.
        score: The `Analysis.score` after this move.
        loss: The seeds that the move gives away, compared with the best move.
        after: The position after the move.
        end: Why the move ends the round, as in `Round.end`, or None if it does not.
    """

    pit: int
    score: tuple[int, ...]
    loss: int
    after: Position
    end: str | None


@dataclass(frozen=True, kw_only=True)
class Analysis:
    """The exact value of a position and of each of its moves.

    Attributes:
        position: The position that was analysed.
        score: Each player's seeds at the end of the round, under best play. With three players it is
            what each can force against the other two together, so it may add up to less than 48.
        moves: Every legal move, in sowing order.
    """

    position: Position
    score: tuple[int, ...]
    moves: tuple[MoveValue, ...]

    @property
    def best_moves(self) -> list[int]:
        """The pits that give nothing away."""
        return [move.pit for move in self.moves if move.loss == 0]

    def _repr_svg_(self) -> str:
        mover = self.position.to_move or 0
        notes = {move.pit: f"{move.score[mover]}{'' if move.loss else ' best'}" for move in self.moves}
        return _picture.svg(self.position, notes)


def analyse(game: Game, *, rules: str | None = None) -> Analysis:
    """Solve a position, a round, or the present round of a match.

    A round or match brings its history and house rules. A position has no history, and takes `rules`.
    Other threads run during the search, and Ctrl-C stops it.
    """
    return named(_native.analyse(game, rules))


def named(fields: "_native._Analysis") -> Analysis:
    """Give names to the fields of an analysis, as the compiled part returns them."""
    position, score, moves = fields
    values = (MoveValue(pit=pit, score=then, loss=loss, after=after, end=end) for pit, then, loss, after, end in moves)
    return Analysis(position=position, score=score, moves=tuple(values))


def choose(game: Game, level: str = "perfect", *, seed: int | None = None, rules: str | None = None) -> int:
    """Return the pit that the computer would play at one of the `LEVELS`. `game` is as in `analyse`.

    It chooses at random among moves that look equally good. The same seed, level and game always give
    the same pit. If the game is over, it raises ValueError.
    """
    return _native.choose(game, level, checked_seed(seed), rules)


def exact_values(
    games: Iterable[Game] | Iterable[NDArray[Any]] | NDArray[Any],
    *,
    rules: str | None = None,
    threads: int | None = None,
) -> NDArray[np.int8]:
    """Solve many positions, on all cores unless `threads` says otherwise.

    `games` holds what `analyse` takes, or observations, as a list or as the rows of an array. The answer
    has shape (len(games), 12): the mover's final seeds after each pit under best play, or -1 where the
    pit may not be played. So `max(axis=1)` is the value, and `argmax(axis=1)` is a best move.
    """
    if isinstance(games, np.ndarray) and games.dtype.kind not in "OUT":
        return _native.values_of_observations(_as_observations(games), rules, threads)
    if isinstance(games, Game):
        raise TypeError(f"exact_values takes a list of games, not one {type(games).__name__}")
    listed: list[Any] = list(games)
    if listed and all(isinstance(item, np.ndarray) for item in listed):
        return _native.values_of_observations(_as_observations(np.stack(listed)), rules, threads)
    return _native.values_of_games(listed, rules, threads)


def _as_observations(array: NDArray[Any]) -> NDArray[np.int8]:
    if array.dtype.kind not in "iuf":
        raise TypeError(f"observations must be numbers, not {array.dtype}")
    if array.ndim != 2:
        raise ValueError(f"observations must have shape (count, 42) or (count, 57), not {array.shape}")
    with np.errstate(invalid="ignore"):
        narrowed = np.ascontiguousarray(array, dtype=np.int8)
    if not np.array_equal(narrowed, array):
        raise ValueError("observations must hold whole numbers from 0 to 48, as they were before any scaling")
    return narrowed
