import pickle
from pathlib import Path

import numpy as np
import pyspiel
import pytest
from helpers import SOUTH_WINS, clones
from open_spiel.python import rl_environment

import baawa
from baawa.openspiel import LevelBot

GAMES = [
    "baawa",
    "baawa(players=3)",
    "baawa(max_turns=9)",
    "baawa(reward=margin,last_eight=turn-end,no_seeds=end)",
    "baawa(max_rounds=6,goal=8)",
    "baawa(players=3,max_rounds=3,reward=margin)",
]


def after(name, moves):
    state = pyspiel.load_game(name).new_initial_state()
    for letter in moves:
        state.apply_action(state.string_to_action(letter))
    return state


@pytest.mark.parametrize("name", GAMES)
def test_openspiels_own_test(name):
    pyspiel.random_sim_test(pyspiel.load_game(name), num_sims=20, serialize=True, verbose=False)


def test_returns_are_the_result_or_the_margin():
    assert after("baawa", SOUTH_WINS[:-1]).returns() == [0, 0]
    assert after("baawa", SOUTH_WINS).returns() == [1, -1]
    assert after("baawa(reward=margin)", SOUTH_WINS).returns() == [8, -8]
    assert not after("baawa(max_rounds=2)", SOUTH_WINS).is_terminal()


@pytest.mark.parametrize(
    ("parameters", "least", "most", "length"),
    [
        ({}, -1, 1, 8_496_068),
        ({"max_turns": 200}, -1, 1, 200),
        ({"max_turns": 10**9}, -1, 1, 8_496_068),
        ({"players": 3}, -0.5, 1, 12_690_372),
        ({"reward": "margin", "max_rounds": 2}, -48, 48, 2 * 8_496_068),
        ({"players": 3, "reward": "margin", "max_rounds": 100}, -24, 48, 100 * 12_690_372),
    ],
)
def test_the_bounds(parameters, least, most, length):
    game = pyspiel.load_game("baawa", parameters)
    assert (game.min_utility(), game.max_utility(), game.max_game_length()) == (least, most, length)


@pytest.mark.parametrize(("reward", "won"), [("result", [1, -1]), ("margin", [8, -8])])
def test_an_episode_that_the_cap_cuts_short_is_drawn(reward, won):
    turns = len(SOUTH_WINS)
    assert after(f"baawa(reward={reward},max_turns={turns})", SOUTH_WINS).returns() == won
    cut = after(f"baawa(reward={reward},max_turns={turns - 1})", SOUTH_WINS[:-1])
    for state in [cut, cut.clone(), *clones(cut)]:
        assert (state.is_terminal(), state.legal_actions(), state.returns()) == (True, [], [0, 0])
        with pytest.raises(baawa.IllegalMoveError, match="max_turns"):
            state.apply_action(baawa.PITS.index(SOUTH_WINS[-1]))


def test_a_state_that_was_pickled_without_a_cap_plays_on():
    state = pickle.loads((Path(__file__).parent / "pickles" / "uncapped-state.pickle").read_bytes())
    for letter in SOUTH_WINS[1:]:
        state.apply_action(baawa.PITS.index(letter))
    assert state.returns() == [8, -8]


def test_observations_are_those_of_the_position():
    state = after("baawa(players=3)", "A")
    position = baawa.Round(players=3, moves="A").position
    for player in range(3):
        assert np.array_equal(state.observation_tensor(player), position.observation(player))
        assert state.observation_string(player) == str(position)
    assert after("baawa(max_rounds=6)", SOUTH_WINS).observation_tensor(0)[42:] == [4]


@pytest.mark.parametrize("name", GAMES)
def test_games_and_states_survive_copying(name):
    state = after(name, "A")
    for other in [state.clone(), *clones(state)]:
        assert (other.match, other.history()) == (state.match, [0])
        other.apply_action(other.legal_actions()[0])
        assert other.match != state.match
    game = pickle.loads(pickle.dumps(state.get_game()))
    assert game.new_initial_state().match == after(name, "").match


def test_an_illegal_action_changes_nothing():
    state = after("baawa", "A")
    with pytest.raises(baawa.IllegalMoveError, match="belongs to South"):
        state.apply_action(0)
    assert (state.history(), state.match) == ([0], after("baawa", "A").match)


@pytest.mark.parametrize(
    "parameter", ["players=4", "max_rounds=101", "max_rounds=0", "reward=win", "goal=3", "max_turns=-1"]
)
def test_bad_parameters_are_named(parameter):
    with pytest.raises(ValueError, match=parameter.split("=")[0]):
        pyspiel.load_game(f"baawa({parameter})")


def test_openspiels_learning_environment_runs_an_episode():
    env = rl_environment.Environment("baawa")
    step = env.reset()
    for letter in SOUTH_WINS:
        step = env.step([baawa.PITS.index(letter)])
    assert (step.last(), step.rewards) == (True, [1, -1])


def test_perfect_beats_openspiels_mcts_as_the_starter():
    game = pyspiel.load_game("baawa")
    mcts = pyspiel.MCTSBot(game, pyspiel.RandomRolloutEvaluator(1, 0), 2, 100, 100, True, 0, False)
    for seed in range(3):
        assert pyspiel.evaluate_bots(game.new_initial_state(), [LevelBot(seed=seed), mcts], seed) == [1, -1]
    with pytest.raises(ValueError, match="'best' is not a level"):
        LevelBot("best")
