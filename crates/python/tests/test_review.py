import pytest
from helpers import clones, played_out

import baawa
from baawa import Match, Round


def test_a_thrown_win_is_a_turning_point():
    review = baawa.review(Round(moves="B"))
    (move,) = review.moves
    assert (move.player, move.pit, move.loss, move.is_turning_point) == (0, 1, 4, True)
    assert move.analysis == baawa.analyse("start")
    assert "Best was A" in move.verdict
    assert baawa.review(Round(moves="Da")).moves[1].idea == "give-no-four"
    assert baawa.review(Round(moves="A")).moves[0].idea is None
    assert (review.accuracy, review.seeds_lost) == ((0, None), (4, 0))
    assert set(clones(review)) == {review}


def test_best_play_and_no_play_have_no_fault():
    game = Round()
    assert baawa.review(game) == baawa.Review(moves=(), accuracy=(None, None), seeds_lost=(0, 0))
    while not game.is_over:
        game.play(baawa.choose(game, seed=0))
    review = baawa.review(game)
    assert (review.accuracy, review.seeds_lost) == ((1, 1), (0, 0))
    assert not any(move.is_turning_point for move in review.moves)


def test_the_losses_explain_the_score():
    game = played_out(Round(), seed=3)
    south, north = baawa.review(game).seeds_lost
    assert game.score[0] == 28 - south + north


@pytest.mark.parametrize("players", [2, 3])
def test_a_matchs_review_is_that_of_its_rounds(players):
    match = played_out(Match(players=players, max_rounds=4), seed=5)
    whole, parts = baawa.review(match, threads=3), [baawa.review(game) for game in match.rounds]
    assert list(whole.moves) == [move for part in parts for move in part.moves]
    for player in range(players):
        own = [move for move in whole.moves if move.player == player]
        choices = [move.loss == 0 for move in own if any(other.loss for other in move.analysis.moves)]
        assert whole.accuracy[player] == sum(choices) / len(choices)
        assert whole.seeds_lost[player] == sum(move.loss for move in own)


def test_a_position_has_no_moves_to_review():
    with pytest.raises(TypeError, match="a Round or a Match, not Position"):
        baawa.review(baawa.Position())
