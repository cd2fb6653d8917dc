"""Random playouts on one thread: `baawa bench` beside OpenSpiel's C++ oware under evaluate_bots."""

import json
import subprocess
import time

import pyspiel

GAMES = 20_000
REPEATS = 3


def oware_moves_a_second() -> float:
    game = pyspiel.load_game("oware")
    bots = [pyspiel.make_uniform_random_bot(player, player) for player in range(2)]
    moves, started = 0, time.perf_counter()
    for seed in range(GAMES):
        state = game.new_initial_state()
        assert sum(pyspiel.evaluate_bots(state, bots, seed)) == 0
        moves += state.move_number()
    return moves / (time.perf_counter() - started)


def main() -> None:
    command = ["cargo", "run", "--quiet", "--release", "--", "bench", "--json"]
    figures = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE, timeout=1800).stdout)
    ours = figures["playout_moves_per_second"]
    theirs = max(oware_moves_a_second() for _ in range(REPEATS))
    print(f"baawa {ours / 1e6:.1f} million moves a second, oware {theirs / 1e6:.2f} million: {ours / theirs:.1f}x")


if __name__ == "__main__":
    main()
