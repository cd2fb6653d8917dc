"""Ba-awa as a PettingZoo AEC environment. It needs the extra: `pip install "baawa[pettingzoo]"`.

Importing this registers it: `pettingzoo.make("aec", "baawa-v0", players=3)` is `env(players=3)`.
"""

from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from . import _episode, _native, _picture
from ._native import PITS, Match, Position

try:
    from gymnasium import logger, spaces
    from pettingzoo import AECEnv, register
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(f'{error}: run pip install "baawa[pettingzoo]"', name=error.name) from error

__all__ = ["env", "raw_env"]

_Observation = dict[str, NDArray[Any]]


def env(
    players: int | None = None,
    *,
    max_rounds: int | None = 1,
    goal: int = 10,
    rules: str = "",
    reward: str = "result",
    render_mode: str | None = None,
) -> AECEnv[str, _Observation, SupportsIndex | None]:
    """Make the environment, wrapped so that it must be reset before use.

    The agents are "player_0" (South), "player_1" and so on, and an action is a pit from 0 to 11. An
    illegal action raises IllegalMoveError and changes nothing. An observation has an "action_mask", and
    the agent's `Position.observation` as "observation": all that the value depends on, except the round's
    history. A match of limited length adds one entry, the number of rounds after this one.

    Args:
        players: 2 (the default) or 3.
        max_rounds: 1 makes an episode one round. More makes it a match, and None a match without limit.
        goal: The pits that win a match.
        rules: House rules, as in `Round`.
        reward: "result" or "margin", as in `BatchEnv`. It is paid at the episode's end, for its last round.
        render_mode: "ansi" returns text, "human" prints it after every step, and "rgb_array" returns pixels.
    """
    return OrderEnforcingWrapper(
        raw_env(players, max_rounds=max_rounds, goal=goal, rules=rules, reward=reward, render_mode=render_mode)
    )


class raw_env(AECEnv[str, _Observation, SupportsIndex | None]):  # noqa: N801 (PettingZoo's name for it)
    """The environment without a wrapper. See `env`."""

    metadata = {  # noqa: RUF012 (the base class makes it an instance variable)
        "name": "baawa_v0",
        "render_modes": ["ansi", "human", "rgb_array"],
        "render_fps": 2,
        "is_parallelizable": False,
    }

    def __init__(
        self,
        players: int | None = None,
        *,
        max_rounds: int | None = 1,
        goal: int = 10,
        rules: str = "",
        reward: str = "result",
        render_mode: str | None = None,
    ) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        if render_mode is not None and render_mode not in self.metadata["render_modes"]:
            raise ValueError(f"render_mode must be None or one of {self.metadata['render_modes']}, not {render_mode!r}")
        self.render_mode = render_mode
        self._match = Match(players=players, goal=goal, max_rounds=max_rounds, rules=rules)
        self._reward = reward
        self.possible_agents = [f"player_{player}" for player in range(self._match.position.players)]
        self.action_spaces = {agent: spaces.Discrete(len(PITS)) for agent in self.possible_agents}
        self.observation_spaces = {agent: self._observation_space() for agent in self.possible_agents}
        self.state_space = self._box()
        self._begin(self._match)

    @property
    def match(self) -> Match:
        """A copy of the episode so far, history included, for `analyse`, `choose` or `review`."""
        return self._match.copy()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        """Return the space of an agent's observations."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        """Return the space of the twelve pits."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Begin an episode, from `options["position"]` if given. The game has no chance, so `seed` is unused."""
        start: Position | str | None = (options or {}).get("position")
        last = self._match
        self._begin(
            Match(start, players=self.max_num_agents, goal=last.goal, max_rounds=last.max_rounds, rules=last.rules)
        )
        if self.render_mode == "human":
            self.render()

    def step(self, action: SupportsIndex | None) -> None:
        """Play a pit for the selected agent, or retire it with None once the episode is over."""
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action is None:
            raise TypeError(f"{agent} is to move, so the action must be a pit, not None")
        self._match.play(action)
        self._note_state()
        self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> _Observation:
        """Return what an agent sees. Its mask is empty unless it is to move."""
        if agent not in self.possible_agents:
            raise ValueError(f"{agent!r} is not an agent: the agents are {self.possible_agents}")
        player = self.possible_agents.index(agent)
        mask = np.zeros(len(PITS), np.int8)
        if player == self._match.to_move:
            mask[self._match.legal_moves()] = 1
        return {"observation": _episode.observe(self._match, player), "action_mask": mask}

    def state(self) -> NDArray[Any]:
        """Return South's observation: nothing is hidden in this game."""
        return _episode.observe(self._match, 0)

    def render(self) -> str | NDArray[np.uint8] | None:
        """Draw the board as `render_mode` asks."""
        position = self._match.position
        if self.render_mode == "rgb_array":
            return _picture.pixels(position)
        if self.render_mode == "ansi":
            return position.diagram()
        if self.render_mode == "human":
            print(position.diagram(), end="\n\n")
        else:
            logger.warn("render() draws nothing, because the environment was made without a render_mode")
        return None

    def close(self) -> None:
        """Do nothing: the environment holds no window or file."""

    def _observation_space(self) -> spaces.Space[Any]:
        return spaces.Dict(observation=self._box(), action_mask=spaces.Box(0, 1, (len(PITS),), np.int8))

    def _box(self) -> spaces.Box:
        most = _episode.ceiling(self._match)
        return spaces.Box(np.zeros_like(most), most, dtype=most.dtype.type)

    def _begin(self, match: Match) -> None:
        self._match = match
        self.agents = list(self.possible_agents)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._note_state()

    def _note_state(self) -> None:
        self.rewards = dict(zip(self.agents, _native.rewards(self._match, self._reward), strict=True))
        self.terminations = dict.fromkeys(self.agents, self._match.is_over)
        self.agent_selection = self.agents[self._match.to_move or 0]


register("aec", "baawa-v0", entry_point=f"{__name__}:env")
