import hashlib
import re
import statistics

import numpy as np
import pytest
from helpers import ROOT, clones, run_python

import baawa
from baawa import IllegalMoveError


def uniform(observations, masks):
    return masks / masks.sum(axis=1, keepdims=True)


def test_set_1_and_its_values_never_change():
    positions = baawa.grading_positions(1)
    text = "".join(f"{position}\n" for position in positions)
    values = baawa.exact_values(positions)
    assert (
        hashlib.sha256(text.encode()).hexdigest() == "d722629f5f63a6078617fa5c5ce1327a7104186b1154a9b9fe0db3723008337b"
    )
    assert (
        hashlib.sha256(values.tobytes()).hexdigest()
        == "8972ff92ce62ee9583cec7cb854b1770f1b6037ba1c90bc8a19e51f36fca85af"
    )
    assert len(set(positions)) == 2000
    assert all(len(set(row[row >= 0])) > 1 for row in values)


def test_set_1_is_what_its_recipe_draws():
    drawn = run_python(ROOT / "crates/python/tools/draw_grading_set.py", timeout=900)
    assert drawn.split() == [str(position) for position in baawa.grading_positions(1)]


def test_perfect_play_has_no_error():
    result = baawa.grade(lambda observations, _: baawa.exact_values(observations).argmax(axis=1), batched=True)
    assert result == baawa.grade("perfect")
    assert (result.best_moves.interval, result.seeds_lost.mean, result.results_thrown.mean) == ((1, 1), 0, 0)
    assert set(clones(result)) == {result}


def test_the_figures_are_means_with_their_standard_errors():
    best, lost, thrown = [], [], []
    for position in baawa.grading_positions():
        analysis = baawa.analyse(position)
        could, did = analysis.score[position.to_move], analysis.moves[0].score[position.to_move]
        best.append(could == did)
        lost.append(could - did)
        thrown.append(could > 24 >= did or could == 24 > did)
    result = baawa.grade(lambda game: game.legal_moves()[0])
    for estimate, samples in [(result.best_moves, best), (result.seeds_lost, lost), (result.results_thrown, thrown)]:
        assert estimate.mean == pytest.approx(statistics.mean(samples))
        assert estimate.standard_error == pytest.approx(statistics.stdev(samples) / 2000**0.5)
    assert result == baawa.grade(lambda _, masks: masks.argmax(axis=1), batched=True)
    assert result == baawa.grade(lambda game: baawa.PITS[game.play(game.legal_moves()[0]).pit])


def test_probabilities_are_graded_by_their_expectation():
    shares = [
        len(analysis.best_moves) / len(analysis.moves) for analysis in map(baawa.analyse, baawa.grading_positions())
    ]
    assert baawa.grade(uniform, batched=True).best_moves.mean == pytest.approx(statistics.mean(shares))


def test_the_levels_are_graded_in_order():
    losses = [baawa.grade(level).seeds_lost.mean for level in baawa.LEVELS]
    assert losses == sorted(set(losses), reverse=True)


def test_a_policy_cannot_spoil_later_grades():
    def meddler(observations, masks):
        chances = uniform(observations, masks)
        observations[:], masks[:] = 0, True
        return chances

    assert baawa.grade(meddler, batched=True) == baawa.grade(uniform, batched=True)


@pytest.mark.parametrize(
    ("policy", "options", "error", "cause"),
    [
        (lambda game: 0, {}, IllegalMoveError, "the policy chose 0 in "),
        (lambda game: None, {}, TypeError, "the policy chose None in "),
        ("best", {}, ValueError, "'best' is not a level"),
        (3, {}, TypeError, "a function or a level, not int"),
        ("easy", {"version": 2}, ValueError, "no grading set 2"),
        (lambda _, masks: [0], {"batched": True}, ValueError, "shape (2000,) or (2000, 12), not (1,)"),
        (lambda _, masks: np.zeros(2000), {"batched": True}, TypeError, "must be integers"),
        (lambda _, masks: np.full(2000, -1), {"batched": True}, IllegalMoveError, "illegal pit in row 0"),
        (lambda _, masks: np.full((2000, 12), 1 / 12), {"batched": True}, IllegalMoveError, "illegal pit in row 0"),
        (lambda _, masks: masks * 1.0, {"batched": True}, ValueError, "add up to 1"),
        (lambda _, masks: masks * np.nan, {"batched": True}, ValueError, "add up to 1"),
    ],
)
def test_a_bad_policy_is_refused(policy, options, error, cause):
    with pytest.raises(error, match=re.escape(cause)):
        baawa.grade(policy, **options)
