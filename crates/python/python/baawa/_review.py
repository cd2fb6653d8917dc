"""Played moves, measured against best play."""

from dataclasses import dataclass

from . import _native
from ._analysis import Analysis, named
from ._native import Match, Round


@dataclass(frozen=True, kw_only=True)
class ReviewedMove:
    """A move that was played.

    Attributes:
        player: Who played the move.
        pit: The move.
        loss: The seeds that the move gave away, compared with the best move.
        is_turning_point: Whether the move made the round's result worse for the player.
        verdict: What the move did, in English. The wording may change.
        idea: For a move that gave seeds away, the name of the idea that the verdict teaches, such as
            "keep-seeds-at-home". It is None if the verdict teaches none.
        analysis: The position before the move, with the value of every move.
    """

    player: int
    pit: int
    loss: int
    is_turning_point: bool
    verdict: str
    analysis: Analysis
    idea: str | None = None


@dataclass(frozen=True, kw_only=True)
class Review:
    """Every move of a round or match, measured against best play.

    Attributes:
        moves: The moves in the order of play.
        accuracy: For each player, the share of best moves among the turns on which the choice mattered,
            or None if there was no such turn.
        seeds_lost: For each player, the seeds given away in all.
    """

    moves: tuple[ReviewedMove, ...]
    accuracy: tuple[float | None, ...]
    seeds_lost: tuple[int, ...]


def review(game: Round | Match, *, threads: int | None = None) -> Review:
    """Review a round, or every round of a match, finished or not.

    Rounds are shared among all cores unless `threads` says otherwise.
    """
    moves, accuracy, seeds_lost = _native.review(game, threads)
    reviewed = (
        ReviewedMove(
            player=player, pit=pit, loss=loss, is_turning_point=turns, verdict=words, idea=idea, analysis=named(fields)
        )
        for player, pit, loss, turns, words, idea, fields in moves
    )
    return Review(moves=tuple(reviewed), accuracy=tuple(accuracy), seeds_lost=tuple(seeds_lost))
