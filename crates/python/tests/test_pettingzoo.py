import numpy as np
import pettingzoo
import pytest
from helpers import OPENING, OPENING_FOR_THREE, SOUTH_WINS, clones, run_python, vectors
from pettingzoo.test import api_test, render_test, seed_test

import baawa
from baawa import PITS, IllegalMoveError
from baawa.pettingzoo import env, raw_env

OPTIONS = [
    {},
    {"players": 3},
    {"reward": "margin", "rules": "last-eight=turn-end,no-seeds=end"},
    {"max_rounds": 6, "goal": 8},
    {"max_rounds": 1000, "goal": 8},
    {"players": 3, "max_rounds": None, "goal": 8, "reward": "margin"},
]


def final_rewards(game, moves, **options):
    game.reset(options=options)
    rewards, actions = {}, iter(moves)
    for agent in game.agent_iter():
        _, reward, terminated, _, _ = game.last()
        assert terminated or reward == 0
        rewards[agent] = reward
        game.step(None if terminated else PITS.index(next(actions)))
    assert next(actions, None) is None
    return [rewards[agent] for agent in game.possible_agents]


# PettingZoo warns of the empty mask at an episode's end, and lets only its own games have a Dict space in silence.
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros", "ignore:Observation space for each agent")
@pytest.mark.parametrize("options", OPTIONS)
def test_pettingzoos_own_tests(options):
    api_test(env(**options), num_cycles=1000)
    seed_test(lambda: env(**options), num_cycles=500)


def test_pettingzoos_own_render_test():
    render_test(env)


def test_the_reward_comes_at_the_end_for_the_result_or_the_margin():
    assert final_rewards(env(), SOUTH_WINS) == [1, -1]
    assert final_rewards(env(reward="margin"), SOUTH_WINS) == [8, -8]
    assert final_rewards(env(), "FbBaFcAaBcDdCb") == [0, 0]
    row = next(row for row in vectors("repetitions") if row["score"] == "12-12-24")
    assert final_rewards(env(3), row["moves"], position=row["position"]) == [-0.5, -0.5, 1]
    assert final_rewards(env(3, reward="margin"), row["moves"], position=row["position"]) == [-6, -6, 12]


def test_a_match_pays_its_winner():
    for row in vectors("matches"):
        seats, opening = ("SN", OPENING) if row["players"] == "2" else ("SEN", OPENING_FOR_THREE)
        game = env(len(seats), max_rounds=None, goal=int(row["goal"]), rules=row["rules"])
        position = opening.replace("/S/S", f"/{row['first']}" * 2)
        rewards = final_rewards(game, row["moves"].replace(" ", ""), position=position)
        assert (rewards.index(1), sum(rewards)) == (seats.index(row["winner"]), 0)


def test_observations_show_the_position_the_legal_pits_and_the_rounds_to_come():
    game = env(max_rounds=200)
    game.reset()
    assert game.observe("player_0")["observation"][-1] == 199
    for letter in SOUTH_WINS:
        game.step(PITS.index(letter))
    assert game.agent_selection == "player_1"
    seen = game.observe("player_1")
    assert seen["observation"].tolist() == [*game.match.position.observation(1), 198]
    assert seen["action_mask"].tolist() == [0] * 7 + [1] * 5
    assert not game.observe("player_0")["action_mask"].any()
    assert game.state_space.contains(game.state())


@pytest.mark.parametrize(
    ("action", "error"), [(6, IllegalMoveError), (12, ValueError), (None, TypeError), (0.0, TypeError)]
)
def test_a_refused_action_changes_nothing(action, error):
    game = env()
    game.reset()
    with pytest.raises(error):
        game.step(action)
    assert (game.match, game.agent_selection) == (baawa.Match(max_rounds=1), "player_0")


@pytest.mark.parametrize("options", [{"players": 4}, {"reward": "win"}, {"render_mode": "window"}, {"max_rounds": 0}])
def test_bad_options_are_refused_at_once(options):
    with pytest.raises(ValueError, match=next(iter(options))):
        env(**options)


def test_a_copy_keeps_the_episode():
    game = raw_env(3)
    game.step(0)
    for other in clones(game):
        assert (other.match, other.agent_selection) == (game.match, "player_1")


def test_each_way_of_rendering_follows_the_play(capsys):
    games = {mode: env(render_mode=mode) for mode in ("ansi", "human", "rgb_array")}
    for game in games.values():
        game.reset()
    opening = games["rgb_array"].render()
    for game in games.values():
        game.step(0)
    diagram = baawa.Round(moves="A").position.diagram()
    assert games["ansi"].render() == diagram
    assert capsys.readouterr().out == f"{baawa.Position().diagram()}\n\n{diagram}\n\n"
    assert (opening.shape, opening.dtype) == ((336, 512, 3), np.uint8)
    assert not np.array_equal(opening, games["rgb_array"].render())


def test_the_extras_are_not_imported_with_the_package():
    assert run_python("-c", "import baawa, sys; print({'pettingzoo', 'pyspiel'} & set(sys.modules))") == "set()\n"


@pytest.mark.parametrize("name", ["baawa-v0", raw_env.metadata["name"], "baawa"])
def test_pettingzoos_registry_makes_it_with_its_options(name):
    assert final_rewards(pettingzoo.make("aec", name, reward="margin"), SOUTH_WINS) == [8, -8]
