import copy
import re

import numpy as np
import pytest
from helpers import ALL_RULES, FINISHED, OPENING, OPENING_FOR_THREE, SOUTH_WINS, clones, score, vectors

import baawa
from baawa import PITS, BatchEnv, IllegalMoveError, Position, Round


def starts(players):
    positions = (Position(row["position"]) for row in vectors("values") + vectors("turns"))
    return [position for position in positions if position.players == players]


def trace(env, steps):
    return [env.step(env.random_actions()) for _ in range(steps)]


@pytest.mark.parametrize("rules", ALL_RULES)
@pytest.mark.parametrize("players", [2, 3])
def test_a_batch_plays_as_single_rounds_do(players, rules):
    env = BatchEnv(300, starts=starts(players), rules=rules, reward="margin", seed=1)
    state = env.reset()
    games = [env.round(index) for index in range(len(env))]
    assert len({game.start for game in games}) > 100
    for _ in range(30):
        assert np.array_equal(state.observation, [game.position.observation() for game in games])
        assert [np.flatnonzero(mask).tolist() for mask in state.action_mask] == [game.legal_moves() for game in games]
        assert state.player.tolist() == [game.to_move for game in games]
        actions = env.random_actions()
        state = env.step(actions)
        for index, game in enumerate(games):
            game.play(actions[index])
            assert state.terminated[index] == game.is_over
            margins = [seeds - (48 - seeds) / (players - 1) if game.is_over else 0 for seeds in game.score]
            assert state.reward[index].tolist() == margins
            if game.is_over:
                games[index] = env.round(index)
                assert games[index].turns == ()


def test_a_repetition_ends_a_round_every_time():
    for row in vectors("repetitions"):
        env = BatchEnv(1, starts=[row["position"]])
        seeds = score(row["score"])
        for _ in range(2):
            states = [env.step([PITS.index(letter)]) for letter in row["moves"]]
            assert [state.terminated[0] for state in states] == [False] * (len(states) - 1) + [True]
            assert states[-1].reward[0].tolist() == [1 if own == max(seeds) else -1 / (len(seeds) - 1) for own in seeds]


def test_a_finished_round_pays_and_shows_the_next():
    env = BatchEnv(1)
    first = env.reset()
    *_, last = (env.step([PITS.index(letter)]) for letter in SOUTH_WINS)
    assert (first.reward.tolist(), last.reward.tolist()) == ([[0, 0]], [[1, -1]])
    assert np.array_equal(last.observation, first.observation)
    assert [array.dtype.name for array in vars(last).values()] == ["int8", "bool", "int8", "float32", "bool"]


def test_results_depend_on_the_seed_and_not_on_the_threads():
    def run(seed, threads):
        return trace(BatchEnv(3001, starts=starts(2), seed=seed, threads=threads), 40)

    assert run(7, 1) == run(7, 2) == run(7, 5) == run(7, None) != run(8, 1)


def test_a_seeded_reset_repeats_and_an_unseeded_one_goes_on():
    env = BatchEnv(50, starts=starts(3))
    first, again = ([env.reset(seed=3), *trace(env, 20), env.reset()] for _ in range(2))
    assert first == again
    assert first[0] != first[-1]


def test_random_actions_are_even():
    counts = np.bincount(BatchEnv(60_000, seed=0).random_actions(), minlength=12)
    assert np.all(abs(counts[:6] - 10_000) < 400)
    assert not counts[6:].any()


def test_labels_know_each_rounds_history():
    for row in vectors("history"):
        env = BatchEnv(2, starts=[row["position"]])
        *_, state = (env.step([PITS.index(letter)] * 2) for letter in row["moves"])
        assert env.round(-1) == Round(row["position"], row["moves"])
        assert env.exact_values().max(axis=1).tolist() == [score(row["score"])[state.player[0]]] * 2
        assert np.array_equal(env.exact_values() >= 0, state.action_mask)
        assert baawa.exact_values(state.observation)[0].max() == score(row["bare"])[state.player[0]]


def test_a_copy_goes_on_as_the_original_does():
    env = BatchEnv(600, starts=starts(3), rules="last-eight=turn-end", reward="margin")
    state = trace(env, 9)[-1]
    assert all(other == state for other in clones(state))
    others = [*clones(env), copy.copy(env)]
    expected = trace(env, 30)
    assert all(trace(other, 30) == expected for other in others)


def test_actions_may_have_any_integer_type_and_layout():
    expected = BatchEnv(3).step([0, 2, 4])
    for actions in [(0, 2, 4), np.arange(6)[::2], np.array([0, 2, 4], np.uint8), np.array([0, 2, 4], ">i4")]:
        assert BatchEnv(3).step(actions) == expected


@pytest.mark.parametrize(
    ("spoil", "error", "cause"),
    [
        (lambda actions: actions[:-1], ValueError, "must have shape (1000,), not (999,)"),
        (lambda actions: actions[:, None], ValueError, "not (1000, 1)"),
        (lambda actions: 0, ValueError, "not ()"),
        (lambda actions: actions.astype(float), TypeError, "must be integers, not float64"),
        (lambda actions: actions > 0, TypeError, "not bool"),
        (lambda actions: None, TypeError, "must be integers"),
        (lambda actions: ["a"] * 1000, TypeError, "must be integers"),
        (lambda actions: [*actions[:-1], 12], IllegalMoveError, "game 999: 12 is not a pit"),
        (lambda actions: [*actions[:-1], -1], IllegalMoveError, "game 999: -1 is not a pit"),
        (lambda actions: [*actions[:-1], 262], IllegalMoveError, "game 999: 262 is not a pit"),
        (lambda actions: [*actions[:-1], 0], IllegalMoveError, "game 999: action 0 is illegal: pit A belongs to South"),
    ],
)
def test_a_refused_step_leaves_every_game_as_it_was(spoil, error, cause):
    env = BatchEnv(1000, seed=2)
    trace(env, 1)
    actions = env.random_actions()
    untouched = copy.deepcopy(env)
    with pytest.raises(error, match=re.escape(cause)):
        env.step(spoil(actions))
    assert trace(env, 20) == trace(untouched, 20)


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: BatchEnv(0), ValueError, "size must be from 1 to 4194304, not 0"),
        (lambda: BatchEnv(10**12), ValueError, "size must be from 1"),
        (lambda: BatchEnv(2.0), TypeError, "size must be an int"),
        (lambda: BatchEnv(2, reward="win"), ValueError, "reward must be 'result' or 'margin'"),
        (lambda: BatchEnv(2, threads=-1), ValueError, "threads must be from 1"),
        (lambda: BatchEnv(2, starts=OPENING), TypeError, "a list of positions"),
        (lambda: BatchEnv(2, starts=[]), ValueError, "at least one position"),
        (lambda: BatchEnv(2, starts=[FINISHED]), ValueError, "which is over"),
        (lambda: BatchEnv(2, starts=[OPENING, OPENING_FOR_THREE]), ValueError, "same number of players"),
        (lambda: BatchEnv(2, starts=[OPENING], players=3), ValueError, "contradicts the position"),
        (lambda: BatchEnv(2).round(2), IndexError, "no game 2 in a batch of 2"),
    ],
)
def test_bad_arguments_name_their_cause(call, error, cause):
    with pytest.raises(error, match=re.escape(cause)):
        call()
