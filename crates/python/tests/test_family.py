"""Nam-Nam, Obridjie and the other rules for two."""

import itertools

import numpy as np
import pyspiel
import pytest
from helpers import clones, played_out, score, vectors
from pettingzoo.test import api_test

import baawa
import baawa.openspiel
import baawa.pettingzoo
from baawa import PITS, BatchEnv, IllegalMoveError, Match, Position, Round

SIXTEEN = [
    f"last-eight={last_eight},no-seeds={no_seeds}"
    for last_eight, no_seeds in itertools.product(
        ["at-once", "turn-end", "play-on", "never"], ["pass", "end", "share", "feed"]
    )
]
MUST_FEED = "3-1-1-0-0-3-0-0-0-0-0-0/SSSSSSNNNNNN/20-20/S/S"


def test_the_turns_and_rounds_of_the_vectors():
    for row in vectors("family-turns"):
        turn = Round(row["position"], rules=row["rules"]).play(row["pit"])
        assert (str(turn.after), turn.end or "open") == (row["after"], row["end"])
    for row in vectors("family-rounds"):
        game = Round(row["position"], row["moves"], rules=row["rules"])
        assert (game.score, game.end) == (score(row["score"]), row["end"])


def test_the_values_of_the_sister_games():
    for rules, final in [("nam-nam", (20, 28)), ("obridjie", (22, 26))]:
        assert baawa.analyse("start", rules=rules).score == final
    rows = [row for row in vectors("family-values") if row["played"] != "-"]
    assert rows
    for row in rows:
        analysis = baawa.analyse(Round(row["position"], row["played"], rules=row["rules"]))
        assert " ".join(f"{PITS[move.pit]}={move.score[0]}-{move.score[1]}" for move in analysis.moves) == row["moves"]


def test_a_pit_that_does_not_feed_is_illegal_everywhere():
    position = Position(MUST_FEED, "nam-nam")
    game = Round(position, rules="nam-nam")
    assert game.legal_moves() == position.legal_moves("nam-nam") == [5]
    with pytest.raises(IllegalMoveError, match="must be fed"):
        game.play("A")
    for subject in [[position], position.observation()[None]]:
        assert np.flatnonzero(baawa.exact_values(subject, rules="nam-nam")[0] >= 0).tolist() == [5]
    with pytest.raises(ValueError, match="must be fed"):
        BatchEnv(1, rules="nam-nam", starts=[position]).step([0])
    for use in [Position, Round, baawa.analyse]:
        with pytest.raises(ValueError, match="8"):
            use(MUST_FEED)


@pytest.mark.parametrize("rules", SIXTEEN)
def test_games_pickle_at_every_stage(rules):
    game = played_out(Match(rules=rules, max_rounds=2), seed=1)
    assert all(clone == game for clone in clones(game))
    for turn in game.rounds[0].turns:
        assert {turn} == {*clones(turn), eval(repr(turn), vars(baawa))}


@pytest.mark.parametrize("rules", SIXTEEN)
def test_a_batch_plays_as_rounds_do(rules):
    env, games = BatchEnv(8, rules=rules, seed=1), [Round(rules=rules) for _ in range(8)]
    for _ in range(300):
        actions = env.random_actions()
        step = env.step(actions)
        for index, action in enumerate(actions):
            games[index].play(action)
            assert step.terminated[index] == games[index].is_over
            games[index] = Round(rules=rules) if games[index].is_over else games[index]
            assert np.flatnonzero(step.action_mask[index]).tolist() == games[index].legal_moves()
    assert clones(env)[-1].exact_values().tolist() == baawa.exact_values(games).tolist()


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize(("last_eight", "no_seeds"), [("play-on", "feed"), ("never", "share")])
def test_the_adapters_pass_their_libraries_checks(last_eight, no_seeds):
    api_test(baawa.pettingzoo.env(rules=f"last-eight={last_eight},no-seeds={no_seeds}", max_rounds=2))
    game = pyspiel.load_game("baawa", {"last_eight": last_eight, "no_seeds": no_seeds})
    pyspiel.random_sim_test(game, num_sims=3, serialize=False, verbose=False)


@pytest.mark.parametrize("make", [Round, Match, baawa.pettingzoo.env, lambda **options: BatchEnv(1, **options)])
def test_three_players_are_told_why_not(make):
    with pytest.raises(ValueError, match="Nam-Nam is for two players only"):
        make(players=3, rules="nam-nam")
