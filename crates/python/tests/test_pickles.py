"""What a release has pickled must load in every later one. Add a file for a new release, and change none."""

import pickle
from pathlib import Path

from helpers import OPENING_FOR_THREE

import baawa


def test_the_pickles_of_0_1_0():
    stored = pickle.loads((Path(__file__).parent / "pickles" / "0.1.0.pickle").read_bytes())
    game = baawa.Round(moves="Bb", rules="no-seeds=end")
    assert stored["round"] == game
    assert (stored["position"], stored["turn"]) == (game.position, game.turns[-1])
    assert stored["match"] == baawa.Match.from_record('[South "Player 1"] [Goal "8"] A {a comment} a')
    assert stored["review"].moves[0].analysis == baawa.analyse("start", rules="no-seeds=end")
    assert (stored["grade"].version, stored["grade"].best_moves.mean) == (1, 1)

    env = baawa.BatchEnv(3, starts=[OPENING_FOR_THREE], reward="margin", seed=1)
    assert stored["step"] == env.step([0, 1, 2])
    for _ in range(30):
        assert stored["env"].step(stored["env"].random_actions()) == env.step(env.random_actions())
