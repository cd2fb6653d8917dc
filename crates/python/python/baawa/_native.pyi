from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar, Self, SupportsIndex, TypeAlias, final

import numpy as np
from numpy.typing import NDArray

__all__ = [
    "LEVELS",
    "MAX_RECORD_BYTES",
    "PITS",
    "VERSION",
    "Batch",
    "IllegalMoveError",
    "Match",
    "Position",
    "Round",
    "Turn",
    "analyse",
    "choose",
    "longest_round",
    "read_records",
    "result_of",
    "review",
    "reward_range",
    "rewards",
    "values_of_games",
    "values_of_observations",
]

LEVELS: tuple[str, ...]
MAX_RECORD_BYTES: int
PITS: str
VERSION: str

class IllegalMoveError(ValueError):
    """A move was refused, and nothing has changed."""

@final
class Position:
    """A moment of a round, without its history. It cannot be changed, and can be hashed.

    The text is "start" or pits/owners/stores/to move/starter, which `str` gives back:
    "4-4-4-4-4-4-4-4-4-4-4-4/SSSSSSNNNNNN/0-0/S/S". An impossible position raises ValueError.
    A position that only other rules allow, such as the last eight of Nam-Nam, needs those `rules`.
    """
    def __new__(cls, text: str = "start", rules: str = "") -> Self: ...
    @property
    def players(self) -> int:
        """2 or 3: how many players the match began with."""
    @property
    def pits(self) -> tuple[int, ...]:
        """The seeds in each pit, in sowing order from A."""
    @property
    def owners(self) -> tuple[int, ...]:
        """The player who owns each pit."""
    @property
    def stores(self) -> tuple[int, ...]:
        """The seeds that each player has captured."""
    @property
    def to_move(self) -> int | None:
        """The player to move, or None if the round is over."""
    @property
    def starter(self) -> int:
        """The player who began the round, and so by default gets the last eight."""
    def legal_moves(self, rules: str = "") -> list[int]:
        """The pits that may be played under these rules, in order."""
    def observation(self, player: SupportsIndex | None = None) -> NDArray[np.int8]:
        """The position as one player sees it: by default the mover, or South if the round is over.

        It is an int8 vector of 12 + 15 * players entries: the seeds in each pit, twelve flags for
        each player's pits, the stores, a flag for the mover and a flag for the starter. Players come
        in turn order, beginning with the observer. It holds all that the position's value depends
        on, except the round's history, which matters only where a board could be repeated.
        """
    def diagram(self) -> str:
        """The board as lines of text, to print."""
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Turn:
    """A turn that has been played. `Round.play` and `Match.play` return one."""
    def __new__(cls, player: int, pit: int, captured: Sequence[int], end: str | None, after: Position) -> Self: ...
    @property
    def player(self) -> int:
        """Who moved."""
    @property
    def pit(self) -> int:
        """The pit that was played."""
    @property
    def captured(self) -> tuple[int, ...]:
        """The seeds that each player captured in fours, without those taken at the round's end."""
    @property
    def end(self) -> str | None:
        """Why the round ended, as in `Round.end`, or None if it goes on."""
    @property
    def after(self) -> Position:
        """The position that the turn left."""
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Round:
    """One round. It remembers its moves, because a repeated board ends the round.

    It begins from `position` (a Position or its text), or else from the opening for `players`,
    two by default. `moves` are played at once: letters such as "A a A", or pit numbers. `rules`
    names a game, such as "nam-nam", or house rules, as in "last-eight=turn-end,no-seeds=end".
    """

    __hash__: ClassVar[None]  # type: ignore[assignment]
    def __new__(
        cls,
        position: Position | str | None = None,
        moves: Iterable[SupportsIndex | str] | None = None,
        *,
        players: int | None = None,
        rules: str = "",
    ) -> Self: ...
    @property
    def rules(self) -> str:
        """The house rules, in full."""
    @property
    def start(self) -> Position:
        """The position that play began from."""
    @property
    def position(self) -> Position:
        """The present position."""
    @property
    def turns(self) -> tuple[Turn, ...]:
        """The turns so far, oldest first."""
    @property
    def to_move(self) -> int | None:
        """The player to move, or None if the round is over."""
    @property
    def is_over(self) -> bool:
        """Whether the round has ended."""
    @property
    def score(self) -> tuple[int, ...]:
        """The seeds that each player has captured; the final score once the round is over."""
    @property
    def winner(self) -> int | None:
        """The player who won, or None during play and after a draw."""
    @property
    def end(self) -> str | None:
        """ "last-eight", "last-four", "endless-sowing", "repetition" or "no-seeds", if a turn has ended the round."""
    def legal_moves(self) -> list[int]:
        """The pits that may be played, in order. It is empty only when the round is over."""
    def play(self, pit: SupportsIndex | str) -> Turn:
        """Play a pit, given by number or letter. An illegal one raises IllegalMoveError."""
    def undo(self) -> Turn:
        """Take back the last turn and return it. If there is none, raise IndexError."""
    def copy(self) -> Round:
        """Return an independent copy of the round."""
    def __copy__(self) -> Round: ...
    def __deepcopy__(self, memo: object, /) -> Round: ...
    def __getnewargs_ex__(self) -> tuple[tuple[str, str], dict[str, str]]: ...
    def __eq__(self, other: object, /) -> bool: ...

@final
class Match:
    """A series of rounds in which pits change hands, with the tags and comments of its record.

    It is won by owning `goal` pits (7 to 12, by default 10), or the most pits after `max_rounds`.
    `first` is the player who starts. `position`, `players` and `rules` are as in Round.
    When a round ends and the match does not, the next round is laid out at once.
    """

    __hash__: ClassVar[None]  # type: ignore[assignment]
    def __new__(
        cls,
        position: Position | str | None = None,
        *,
        players: int | None = None,
        goal: int | None = None,
        max_rounds: int | None = None,
        first: int | None = None,
        rules: str = "",
    ) -> Self: ...
    @classmethod
    def from_record(cls, record: str | bytes) -> Match:
        """Read the record of one match, from text or from a file's bytes in any common encoding.

        A fault raises ValueError, with its line and column. Anything doubtful gives a UserWarning.
        """
    def to_record(self) -> str:
        """The match as the text of an .ogn file, with any comments and variations that were read."""
    @property
    def tags(self) -> Mapping[str, str]:
        """A read-only copy of the record's tags, such as "South", apart from the match's settings."""
    def set_tag(self, name: str, value: str | None) -> None:
        """Add or replace a tag, or remove it if the value is None."""
    @property
    def goal(self) -> int:
        """The pits that win the match."""
    @property
    def max_rounds(self) -> int | None:
        """The most rounds that the match may have, or None if there is no limit."""
    @property
    def rules(self) -> str:
        """The house rules, in full."""
    @property
    def rounds(self) -> tuple[Round, ...]:
        """Copies of all the rounds, oldest first, the present one included."""
    @property
    def round_number(self) -> int:
        """The number of the present round, counted from 1."""
    @property
    def position(self) -> Position:
        """The present position."""
    @property
    def to_move(self) -> int | None:
        """The player to move, or None if the match is over."""
    @property
    def is_over(self) -> bool:
        """Whether the match has ended."""
    @property
    def standing(self) -> tuple[int, ...]:
        """How many pits each player owns in this round, or won in the final round."""
    @property
    def winner(self) -> int | None:
        """The player who won, or None during play and after a draw."""
    def legal_moves(self) -> list[int]:
        """The pits that may be played, in order. It is empty only when the match is over."""
    def play(self, pit: SupportsIndex | str) -> Turn:
        """Play a pit, given by number or letter. An illegal one raises IllegalMoveError."""
    def undo(self) -> Turn:
        """Take back the last turn, even one that ended a round. If there is none, raise IndexError."""
    def copy(self) -> Match:
        """Return an independent copy of the match."""
    def __copy__(self) -> Match: ...
    def __deepcopy__(self, memo: object, /) -> Match: ...
    def __eq__(self, other: object, /) -> bool: ...

@final
class Batch:
    def __new__(
        cls,
        size: int,
        players: int | None,
        rules: str,
        reward: str,
        starts: list[Position | str] | None,
        seed: int,
        threads: int | None,
    ) -> Self: ...
    def reset(self, seed: int | None) -> _Arrays: ...
    def step(self, actions: NDArray[np.int64]) -> _Arrays: ...
    def random_actions(self) -> NDArray[np.int64]: ...
    def exact_values(self) -> NDArray[np.int8]: ...
    def round(self, index: int) -> Round: ...
    def save(self) -> tuple[int, int, list[tuple[int, str]]]: ...
    def restore(self, seed: int, draws: int, games: list[tuple[int, str]]) -> None: ...

_Arrays: TypeAlias = tuple[
    NDArray[np.int8], NDArray[np.bool_], NDArray[np.int8], NDArray[np.float32], NDArray[np.bool_]
]
_Game: TypeAlias = Position | Round | Match | str
_Move: TypeAlias = tuple[int, tuple[int, ...], int, Position, str | None]
_Analysis: TypeAlias = tuple[Position, tuple[int, ...], list[_Move]]
_Reviewed: TypeAlias = tuple[int, int, int, bool, str, str | None, _Analysis]

def analyse(game: _Game, rules: str | None) -> _Analysis: ...
def review(game: Round | Match, threads: int | None) -> tuple[list[_Reviewed], list[float | None], list[int]]: ...
def choose(game: _Game, level: str, seed: int, rules: str | None) -> int: ...
def values_of_games(games: Iterable[_Game], rules: str | None, threads: int | None) -> NDArray[np.int8]: ...
def values_of_observations(
    observations: NDArray[np.int8], rules: str | None, threads: int | None
) -> NDArray[np.int8]: ...
def read_records(source: bytes) -> list[Match]: ...
def rewards(game: Match, reward: str) -> list[float]: ...
def reward_range(game: Match, reward: str) -> tuple[float, float]: ...
def result_of(seeds: int) -> float: ...
def longest_round(game: Match) -> int: ...
