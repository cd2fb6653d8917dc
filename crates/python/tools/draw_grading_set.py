"""Print the positions of grading set 1. A test checks that python/baawa/grading-1.txt matches this output.

It depends only on the rules, exact values and `random.random`, whose sequence Python keeps fixed.
"""

import random
from collections.abc import Sequence
from typing import TypeVar

import baawa

SIZE = 2000
SEED = 1

Choice = TypeVar("Choice")


def pick(choices: Sequence[Choice], chance: random.Random) -> Choice:
    return choices[int(chance.random() * len(choices))]


def decisions(chance: random.Random) -> list[baawa.Position]:
    """The positions in which the choice mattered, from a round whose moves are half best and half random."""
    game, positions = baawa.Round(), []
    while not game.is_over:
        analysis = baawa.analyse(game.position)
        if len(analysis.best_moves) < len(analysis.moves):
            positions.append(game.position)
        game.play(pick(analysis.best_moves if chance.random() < 0.5 else game.legal_moves(), chance))
    return positions


def main() -> None:
    chance = random.Random(SEED)
    drawn: set[baawa.Position] = set()
    while len(drawn) < SIZE:
        # One position from each round, so that the samples are independent.
        position = pick(decisions(chance), chance)
        if position not in drawn:
            drawn.add(position)
            print(position)


if __name__ == "__main__":
    main()
