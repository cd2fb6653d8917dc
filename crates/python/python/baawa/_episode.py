"""What the PettingZoo and OpenSpiel adapters share: an episode is a match, by default of one round."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._native import PITS, Match

SEEDS = sum(Match().position.pits)


def observe(match: Match, player: int) -> NDArray[np.signedinteger[Any]]:
    """The position as a player sees it. A match of limited length adds the number of rounds to come."""
    observation = match.position.observation(player)
    if match.max_rounds in (None, 1):
        return observation
    return _with_rounds(observation, match.max_rounds, match.max_rounds - match.round_number)


def ceiling(match: Match) -> NDArray[np.signedinteger[Any]]:
    """The most that each entry of an observation can be."""
    pits, players = len(PITS), match.position.players
    most = np.repeat(np.array([SEEDS, 1, SEEDS, 1], np.int8), [pits, pits * players, players, 2 * players])
    if match.max_rounds in (None, 1):
        return most
    return _with_rounds(most, match.max_rounds, match.max_rounds - 1)


def _with_rounds(vector: NDArray[np.int8], max_rounds: int, rounds: int) -> NDArray[np.signedinteger[Any]]:
    return np.append(vector, np.array(rounds, np.min_scalar_type(-max_rounds)))
