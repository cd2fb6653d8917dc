import re

import numpy as np
import pytest
from helpers import FINISHED, OPENING, SOUTH_WINS, clones, score, vectors

import baawa
from baawa import PITS, Match, Position, Round


def move_scores(row):
    return {PITS.index(move[0]): score(move[2:]) for move in row["moves"].split()}


def test_the_opening():
    analysis = baawa.analyse("start")
    assert analysis == baawa.analyse(Position()) == baawa.analyse(Round()) == baawa.analyse(Match())
    assert (analysis.position, analysis.score, analysis.best_moves) == (Position(), (28, 20), [0])
    assert [move.loss for move in analysis.moves] == [0, 4, 4, 4, 4, 4]
    assert analysis.moves[0].after == Round(moves="A").position
    assert set(clones(analysis)) == {analysis}
    assert analysis._repr_svg_().count("best") == 1


def test_a_finished_round_has_a_score_and_no_moves():
    analysis = baawa.analyse(Round(moves=SOUTH_WINS))
    assert (analysis.score, analysis.moves, analysis.best_moves) == ((28, 20), (), [])
    assert baawa.exact_values([FINISHED]).tolist() == [[-1] * 12]
    assert baawa.exact_values([]).shape == baawa.exact_values(np.zeros((0, 42))).shape == (0, 12)


def test_every_value_of_the_vectors():
    for row in vectors("values"):
        analysis = baawa.analyse(row["position"], rules=row["rules"])
        assert analysis.score == score(row["score"])
        assert {move.pit: move.score for move in analysis.moves} == move_scores(row)


def test_labels_agree_with_the_vectors_from_positions_and_from_observations():
    groups = {}
    for row in vectors("values"):
        groups.setdefault((row["rules"], Position(row["position"]).players), []).append(row)
    for (rules, _), rows in groups.items():
        positions = [Position(row["position"]) for row in rows]
        expected = np.full((len(rows), 12), -1)
        for index, (row, position) in enumerate(zip(rows, positions, strict=True)):
            for pit, seeds in move_scores(row).items():
                expected[index, pit] = seeds[position.to_move]
        observations = np.stack([position.observation() for position in positions])
        assert np.array_equal(baawa.exact_values(iter(positions), rules=rules, threads=3), expected)
        assert np.array_equal(baawa.exact_values(list(observations), rules=rules, threads=1), expected)
        tensor = np.asfortranarray(observations, dtype=np.float32)
        assert np.array_equal(baawa.exact_values(tensor[::-7], rules=rules), expected[::-7])


def test_a_round_brings_its_history_and_a_position_has_none():
    for row in vectors("history"):
        game = Round(row["position"], row["moves"])
        match = Match.from_record(f'[FEN "{row["position"]}"] {row["moves"]}')
        assert baawa.analyse(game).score == baawa.analyse(match).score == score(row["score"])
        assert baawa.analyse(game.position).score == score(row["bare"])
        labels = baawa.exact_values([game, game.position]).max(axis=1)
        assert labels.tolist() == [score(row[column])[game.to_move] for column in ("score", "bare")]


@pytest.mark.parametrize("level", baawa.LEVELS)
def test_a_seed_repeats_a_levels_match(level):
    def play(seed):
        match = Match(max_rounds=2)
        while not match.is_over:
            match.play(baawa.choose(match, level, seed=seed))
        return match.to_record()

    assert play(1) == play(1)


def test_without_a_seed_the_choice_varies():
    assert len({baawa.choose("start", "beginner") for _ in range(100)}) > 1


def test_perfect_gives_nothing_away():
    for row in vectors("values")[::10]:
        game = Round(row["position"], rules=row["rules"])
        assert move_scores(row)[baawa.choose(game)][game.to_move] == score(row["score"])[game.to_move]


def observed(index, value):
    observations = np.stack([Position().observation()] * 2).astype(float)
    observations[1, index] = value
    return observations


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: baawa.analyse(None), TypeError, "a Round or a Match, not NoneType"),
        (lambda: baawa.analyse(Round(), rules="no-seeds=end"), ValueError, "but the game is played with"),
        (lambda: baawa.choose("start", "best"), ValueError, "'best' is not a level"),
        (lambda: baawa.choose("start", seed=-1), ValueError, "seed must be from 0"),
        (lambda: baawa.choose("start", seed=1.5), TypeError, "seed must be an int, not float"),
        (lambda: baawa.choose(FINISHED), ValueError, "the game is over"),
        (lambda: baawa.exact_values(OPENING), TypeError, "a list of games, not one str"),
        (lambda: baawa.exact_values([OPENING, "x"]), ValueError, "game 1: 'x' is not a position"),
        (lambda: baawa.exact_values([OPENING, 3]), TypeError, "game 1: expected a Position"),
        (lambda: baawa.exact_values([OPENING], threads=0), ValueError, "threads must be from 1"),
        (lambda: baawa.exact_values(Position().observation()), ValueError, "not (42,)"),
        (lambda: baawa.exact_values(np.zeros((2, 12))), ValueError, "42 or 57 entries, not 12"),
        (lambda: baawa.exact_values(np.zeros((2, 42), bool)), TypeError, "must be numbers"),
        (lambda: baawa.exact_values(observed(0, 0.5)), ValueError, "whole numbers"),
        (lambda: baawa.exact_values(observed(0, np.nan)), ValueError, "whole numbers"),
        (lambda: baawa.exact_values(observed(0, 260)), ValueError, "whole numbers"),
        (lambda: baawa.exact_values(observed(0, 5)), ValueError, "observation 1 is no position: the pits and"),
        (lambda: baawa.exact_values(observed(24, 1)), ValueError, "one owner for each pit"),
    ],
)
def test_bad_arguments_name_their_cause(call, error, cause):
    with pytest.raises(error, match=re.escape(cause)):
        call()
