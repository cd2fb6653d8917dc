"""Steps thousands of rounds in one call."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arguments import checked_seed
from ._native import Position, Round

_PICKLE_VERSION = 1


@dataclass(frozen=True, eq=False)
class TimeStep:
    """The state of every game of a `BatchEnv`. Each array has a row for each game. Later steps do not change it.

    Where `terminated` is true, `reward` belongs to the round that ended, and the other arrays already
    show the next one.

    Attributes:
        observation: The mover's `Position.observation`, as int8.
        action_mask: Twelve booleans, true for the pits that may be played.
        player: The player to move, as int8.
        reward: A float32 for each player, in seat order. It is zero until a round ends.
        terminated: Whether this step ended a round.
    """

    observation: NDArray[np.int8]
    action_mask: NDArray[np.bool_]
    player: NDArray[np.int8]
    reward: NDArray[np.float32]
    terminated: NDArray[np.bool_]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, TimeStep):
            return NotImplemented
        return all(np.array_equal(array, getattr(other, name)) for name, array in vars(self).items())


class BatchEnv:
    """Many rounds, stepped together. A round that ends is replaced by a new round in the same step.

    Use it from one Python thread at a time: a call that overlaps a step raises RuntimeError.

    Args:
        size: The number of games, at most 4,194,304.
        players: 2 (the default) or 3.
        rules: House rules, as in `Round`.
        reward: "result" pays 1 for a win, 0 for a draw, and -1 shared among those who lose.
            "margin" pays a player's seeds minus the mean of the other players' seeds.
        starts: Each new round begins from a random one of these positions. The default is the opening.
        seed: Makes the choice of starts, and `random_actions`, repeatable.
        threads: By default, one for each core. Results do not depend on it.
    """

    def __init__(
        self,
        size: int,
        *,
        players: int | None = None,
        rules: str = "",
        reward: str = "result",
        starts: Iterable[Position | str] | None = None,
        seed: int | None = None,
        threads: int | None = None,
    ) -> None:
        if isinstance(starts, Position | str):
            raise TypeError(f"starts must be a list of positions, not one {type(starts).__name__}")
        listed = None if starts is None else list(starts)
        self._batch = _native.Batch(size, players, rules, reward, listed, checked_seed(seed), threads)
        self._size = int(size)
        self._options = {"players": players, "rules": rules, "reward": reward, "starts": listed, "threads": threads}

    def reset(self, *, seed: int | None = None) -> TimeStep:
        """Begin every round again. With a seed, all that follows is repeatable."""
        return TimeStep(*self._batch.reset(None if seed is None else checked_seed(seed)))

    def step(self, actions: ArrayLike) -> TimeStep:
        """Play one pit, a number from 0 to 11, in each game.

        A wrong type raises TypeError, a wrong shape ValueError, and an illegal pit IllegalMoveError.
        Every game is then as it was.
        """
        pits = np.asarray(actions)
        if pits.dtype.kind not in "iu":
            raise TypeError(f"actions must be integers, not {pits.dtype}")
        if pits.shape != (self._size,):
            raise ValueError(f"actions must have shape ({self._size},), not {pits.shape}")
        return TimeStep(*self._batch.step(np.array(pits, np.int64)))

    def random_actions(self) -> NDArray[np.int64]:
        """Draw a legal pit for each game, all equally likely."""
        return self._batch.random_actions()

    def exact_values(self) -> NDArray[np.int8]:
        """Label every game as `baawa.exact_values` does, with each round's history taken into account."""
        return self._batch.exact_values()

    def round(self, index: int) -> Round:
        """Return a copy of one game, to look at or analyse."""
        if not -self._size <= index < self._size:
            raise IndexError(f"there is no game {index} in a batch of {self._size}")
        return self._batch.round(index % self._size)

    def __len__(self) -> int:
        return self._size

    def __repr__(self) -> str:
        first = self.round(0)
        return f"<BatchEnv of {self._size} rounds for {first.position.players} players, {first.rules}>"

    def __getstate__(self) -> dict[str, Any]:
        return {"version": _PICKLE_VERSION, "size": self._size, "options": self._options, "games": self._batch.save()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        if state["version"] > _PICKLE_VERSION:
            raise ValueError("this BatchEnv was pickled by a newer release of baawa")
        BatchEnv.__init__(self, state["size"], **state["options"])
        self._batch.restore(*state["games"])
