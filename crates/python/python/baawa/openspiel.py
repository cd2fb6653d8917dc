"""Importing this registers the game "baawa" with OpenSpiel. It needs the extra: `pip install "baawa[openspiel]"`.

An action is a pit from 0 to 11. The parameters of `pyspiel.load_game` are:

    players     2 or 3
    max_rounds  1, the default, makes an episode one round; up to 100 makes it a match
    goal        the pits that win a match, 10 by default
    last_eight  "at-once", "turn-end", "play-on" (Nam-Nam) or "never" (Obridjie)
    no_seeds    "pass", "end", "feed" (Nam-Nam) or "share" (Obridjie)
    reward      "result" or "margin", as in `BatchEnv`
    max_turns   0, the default, sets no limit; otherwise an episode ends as a draw after this number of turns

The observation tensor is the player's `Position.observation`: all that the value depends on, except the
round's history. A match adds one entry, the number of rounds after this one. It leaves out `max_turns`.
A state's `match` is a copy of its episode as a `Match`, history included, for `analyse`, `choose` or `review`.
"""

import random
from typing import Any

import numpy as np

from . import _episode, _native
from ._analysis import choose
from ._native import PITS, Match

try:
    import pyspiel
    from open_spiel.python.observation import IIGObserverForPublicInfoGame
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(f'{error}: run pip install "baawa[openspiel]"', name=error.name) from error

__all__ = ["LevelBot"]

# OpenSpiel keeps a game's length in 32 bits.
_MOST_ROUNDS = 100

_DEFAULTS: dict[str, Any] = {
    "players": 2,
    "max_rounds": 1,
    "goal": 10,
    "last_eight": "at-once",
    "no_seeds": "pass",
    "reward": "result",
    "max_turns": 0,
}

_TYPE = pyspiel.GameType(
    short_name="baawa",
    long_name="Ba-awa",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.DETERMINISTIC,
    information=pyspiel.GameType.Information.PERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=3,
    min_num_players=2,
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification=_DEFAULTS,
)


# Pickles of games and states name these two classes, so they keep their names.
class _Game(pyspiel.Game):
    def __init__(self, params: dict[str, Any] | None = None) -> None:
        chosen = _DEFAULTS | (params or {})
        players, max_rounds = chosen["players"], chosen["max_rounds"]
        if not 1 <= max_rounds <= _MOST_ROUNDS:
            raise ValueError(f"max_rounds must be from 1 to {_MOST_ROUNDS} in OpenSpiel, not {max_rounds}")
        self.max_turns = chosen["max_turns"]
        if self.max_turns < 0:
            raise ValueError(f"max_turns must be 0, for no cap, or more, not {self.max_turns}")
        rules = f"last-eight={chosen['last_eight']},no-seeds={chosen['no_seeds']}"
        self.opening = Match(players=players, goal=chosen["goal"], max_rounds=max_rounds, rules=rules)
        self.reward = chosen["reward"]
        least, most = _native.reward_range(self.opening, self.reward)
        longest = max_rounds * _native.longest_round(self.opening)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(PITS),
            max_chance_outcomes=0,
            num_players=players,
            min_utility=least,
            max_utility=most,
            utility_sum=0.0,
            max_game_length=min(longest, self.max_turns or longest),
        )
        super().__init__(_TYPE, info, chosen)

    def __reduce__(self) -> tuple[Any, ...]:
        return _Game, (self.get_parameters(),)

    def new_initial_state(self) -> "_State":
        return _State(self)

    def make_py_observer(
        self, iig_obs_type: pyspiel.IIGObservationType | None = None, params: dict[str, Any] | None = None
    ) -> object:
        if iig_obs_type is not None and (iig_obs_type.perfect_recall or not iig_obs_type.public_info):
            return IIGObserverForPublicInfoGame(iig_obs_type, params)
        if params:
            raise ValueError(f"the observer takes no parameters, but was given {params}")
        return _Observer(self.opening)


class _State(pyspiel.State):
    # An older pickle lacks this attribute, and then has no limit on its turns.
    _turns_left: int | None = None

    def __init__(self, game: _Game) -> None:
        super().__init__(game)
        self._match: Match = game.opening.copy()
        self._reward: str = game.reward
        self._turns_left = game.max_turns or None

    @property
    def match(self) -> Match:
        return self._match.copy()

    def current_player(self) -> int:
        mover = self._match.to_move
        return int(pyspiel.PlayerId.TERMINAL) if mover is None or self._turns_left == 0 else mover

    def _legal_actions(self, player: int) -> list[int]:
        return self._match.legal_moves()

    def _apply_action(self, action: int) -> None:
        if self._turns_left == 0:
            raise _native.IllegalMoveError("the episode has reached max_turns")
        self._match.play(action)
        if self._turns_left is not None:
            self._turns_left -= 1

    def _action_to_string(self, player: int, action: int) -> str:
        if not 0 <= action < len(PITS):
            raise ValueError(f"{action} is not a pit: the pits are 0 to 11")
        return PITS[action]

    def is_terminal(self) -> bool:
        return self._match.is_over or self._turns_left == 0

    def returns(self) -> list[float]:
        return _native.rewards(self._match, self._reward)

    def __str__(self) -> str:
        position = str(self._match.position)
        return position if self._match.max_rounds == 1 else f"{position} round {self._match.round_number}"


class _Observer:
    def __init__(self, opening: Match) -> None:
        self.tensor = np.zeros_like(_episode.ceiling(opening), dtype=np.float32)
        self.dict = {"observation": self.tensor}

    def set_from(self, state: _State, player: int) -> None:
        self.tensor[:] = _episode.observe(state._match, player)

    def string_from(self, state: _State, player: int) -> str:
        return str(state)


class LevelBot(pyspiel.Bot):
    """An OpenSpiel bot that plays any seat at one of the `LEVELS`. A seed makes its games repeatable."""

    def __init__(self, level: str = "perfect", *, seed: int | None = None) -> None:
        super().__init__()
        if level not in _native.LEVELS:
            raise ValueError(f"{level!r} is not a level: the levels are {', '.join(_native.LEVELS)}")
        self._level = level
        self._random = random.Random(seed)

    def step(self, state: pyspiel.State) -> int:
        """Return its action in a state of the game "baawa"."""
        return choose(state.match, self._level, seed=self._random.getrandbits(64))

    def restart_at(self, state: pyspiel.State) -> None:
        """Do nothing: the bot keeps no memory of a game."""


pyspiel.register_game(_TYPE, _Game)
