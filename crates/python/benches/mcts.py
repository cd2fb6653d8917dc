"""OpenSpiel's MCTS bot against each computer level, with the start alternating."""

import argparse
import statistics

import pyspiel

import baawa
from baawa.openspiel import LevelBot


def mcts_return(level: str, simulations: int, number: int) -> float:
    game = pyspiel.load_game("baawa")
    mcts = pyspiel.MCTSBot(
        game,
        pyspiel.RandomRolloutEvaluator(n_rollouts=1, seed=number),
        uct_c=2,
        max_simulations=simulations,
        max_memory_mb=100,
        solve=True,
        seed=number,
        verbose=False,
    )
    seat, bots = number % 2, [LevelBot(level, seed=number)]
    bots.insert(seat, mcts)
    return float(pyspiel.evaluate_bots(game.new_initial_state(), bots, number)[seat])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=100, help="against each level (default: %(default)s)")
    parser.add_argument("--simulations", type=int, default=1000, help="for each move (default: %(default)s)")
    options = parser.parse_args()
    print("level     won drawn lost  MCTS's score, with its 95% interval")
    for level in baawa.LEVELS:
        returns = [mcts_return(level, options.simulations, number) for number in range(options.rounds)]
        error = statistics.stdev(returns) / len(returns) ** 0.5
        score = baawa.Estimate(mean=(statistics.mean(returns) + 1) / 2, standard_error=error / 2)
        print(f"{level:9}{returns.count(1):4}{returns.count(0):6}{returns.count(-1):5}  {score:.0%}", flush=True)


if __name__ == "__main__":
    main()
