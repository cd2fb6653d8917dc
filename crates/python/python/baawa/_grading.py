"""An agent's exact error on a fixed set of positions."""

import functools
import math
from collections.abc import Callable
from dataclasses import dataclass
from importlib import resources
from typing import Any, Literal, SupportsIndex, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._analysis import choose, exact_values
from ._native import PITS, IllegalMoveError, Position, Round

Policy = Callable[[Round], SupportsIndex | str]
BatchPolicy = Callable[[NDArray[np.int8], NDArray[np.bool_]], ArrayLike]

_VERSIONS = (1,)
_STANDARD_ERRORS_IN_95_PER_CENT = 1.96
_ROUNDING = 1e-3


@dataclass(frozen=True, kw_only=True)
class Estimate:
    """A mean over the positions of a grading set, and its standard error."""

    mean: float
    standard_error: float

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% confidence interval, by the normal approximation."""
        reach = _STANDARD_ERRORS_IN_95_PER_CENT * self.standard_error
        return self.mean - reach, self.mean + reach

    def __format__(self, spec: str) -> str:
        spec = spec or ".3f"
        return f"{self.mean:{spec}} ± {self.interval[1] - self.mean:{spec}}"

    def __str__(self) -> str:
        return format(self)


@dataclass(frozen=True, kw_only=True)
class Grade:
    """How far a policy is from perfect. `str` gives the figures with their 95% intervals.

    Attributes:
        best_moves: The share of its moves that give nothing away.
        seeds_lost: The seeds that it gives away per move.
        results_thrown: The share of its moves that turn a win into a draw or loss, or a draw into a loss.
        version: The grading set.
        positions: How many positions that set has.
    """

    best_moves: Estimate
    seeds_lost: Estimate
    results_thrown: Estimate
    version: int
    positions: int

    def __str__(self) -> str:
        return (
            f"best moves      {self.best_moves:.1%}\n"
            f"seeds lost      {self.seeds_lost:.2f} a move\n"
            f"results thrown  {self.results_thrown:.1%}\n"
            f"(grading set {self.version}, {self.positions} positions, 95% intervals)"
        )


def grading_positions(version: int = 1) -> list[Position]:
    """Return the positions of a grading set, for example to keep them out of training. A set never changes."""
    if type(version) is not int or version not in _VERSIONS:
        raise ValueError(f"there is no grading set {version!r}: the newest is {_VERSIONS[-1]}")
    text = resources.files("baawa").joinpath(f"grading-{version}.txt").read_text(encoding="ascii")
    return [Position(line) for line in text.split()]


@overload
def grade(policy: Policy | str, *, batched: Literal[False] = False, version: int = 1) -> Grade: ...
@overload
def grade(policy: BatchPolicy, *, batched: Literal[True], version: int = 1) -> Grade: ...
def grade(policy: Callable[..., Any] | str, *, batched: bool = False, version: int = 1) -> Grade:
    """Measure a two-player policy against the exact values of a fixed set of positions.

    Args:
        policy: A function that takes a `Round` and returns a pit, or the name of one of the `LEVELS`.
        batched: If true, the policy is called once, as `policy(observations, action_masks)`. It returns
            a pit for each row, or twelve probabilities for each row, which are graded by their expectation.
        version: The grading set. Version 1 has 2,000 positions of a first round under the default rules.

    An illegal move raises IllegalMoveError, with the position.
    """
    if not callable(policy) and (batched or not isinstance(policy, str)):
        raise TypeError(f"policy must be a function{'' if batched else ' or a level'}, not {type(policy).__name__}")
    positions = grading_positions(version)
    values = _values(version)
    legal = values >= 0
    if isinstance(policy, str):
        answers: Any = [choose(position, policy, seed=seed) for seed, position in enumerate(positions)]
    elif batched:
        answers = policy(np.stack([position.observation() for position in positions]), legal.copy())
    else:
        answers = [_ask(policy, position) for position in positions]
    chances = _chances(np.asarray(answers), legal, positions)

    losses = values.max(axis=1, keepdims=True) - values
    results = np.array([_native.result_of(seeds) for seeds in range(values.max() + 1)])[values.clip(0)]
    return Grade(
        best_moves=_estimate(chances, losses == 0),
        seeds_lost=_estimate(chances, losses),
        results_thrown=_estimate(chances, results < results.max(axis=1, keepdims=True)),
        version=version,
        positions=len(positions),
    )


@functools.cache
def _values(version: int) -> NDArray[np.int8]:
    return exact_values(grading_positions(version))


def _ask(policy: Policy, position: Position) -> int:
    answer = policy(Round(position))
    try:
        return Round(position).play(answer).pit
    except (IllegalMoveError, TypeError) as error:
        raise type(error)(f"the policy chose {answer!r} in {position}: {error}") from None


def _chances(answers: NDArray[Any], legal: NDArray[np.bool_], positions: list[Position]) -> NDArray[np.float64]:
    """The probability of each pit in each position."""
    if answers.shape == (len(positions),):
        if answers.dtype.kind not in "iu":
            raise TypeError(f"the policy's pits must be integers, not {answers.dtype}")
        answers = answers[:, None] == np.arange(len(PITS))
    elif answers.shape != legal.shape:
        raise ValueError(f"the policy must return shape ({len(positions)},) or {legal.shape}, not {answers.shape}")
    elif answers.dtype.kind not in "biuf":
        raise TypeError(f"the policy's probabilities must be numbers, not {answers.dtype}")
    elif not (np.all(answers >= 0) and np.allclose(answers.sum(axis=1, dtype=np.float64), 1, atol=_ROUNDING)):
        raise ValueError("the policy's probabilities must not be negative, and each row must add up to 1")
    chances = np.where(legal, answers, 0).astype(np.float64)
    totals = chances.sum(axis=1, keepdims=True)
    faulty = np.flatnonzero(totals < 1 - 2 * _ROUNDING)
    if faulty.size:
        position = positions[faulty[0]]
        raise IllegalMoveError(
            f"the policy chose an illegal pit in row {faulty[0]}: {position} allows only {position.legal_moves()}"
        )
    chances /= totals
    return chances


def _estimate(chances: NDArray[np.float64], by_pit: NDArray[Any]) -> Estimate:
    samples = (chances * by_pit).sum(axis=1)
    return Estimate(mean=float(samples.mean()), standard_error=float(samples.std(ddof=1)) / math.sqrt(len(samples)))
