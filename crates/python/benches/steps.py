"""Random steps a second, beside OpenSpiel's C++ oware driven from the same Python loop."""

import os
import random
import statistics
import time
from collections.abc import Callable

import pyspiel

import baawa

REPEATS = 7
SECONDS = 0.4
SIZE = 4096
BASELINE = "OpenSpiel oware, Python loop"

Work = Callable[[], int]
"""Plays for a moment, checks the outcome, and returns the number of steps."""


def oware() -> Work:
    game, choice = pyspiel.load_game("oware"), random.Random(0).choice

    def work() -> int:
        state, steps = game.new_initial_state(), 0
        while not state.is_terminal():
            state.apply_action(choice(state.legal_actions()))
            steps += 1
        assert sum(state.returns()) == 0
        return steps

    return work


def single() -> Work:
    choice = random.Random(0).choice

    def work() -> int:
        game, steps = baawa.Round(), 0
        while not game.is_over:
            game.play(choice(game.legal_moves()))
            steps += 1
        assert sum(game.score) == 48
        return steps

    return work


def batch(threads: int | None) -> Work:
    env = baawa.BatchEnv(SIZE, seed=0, threads=threads)

    def work() -> int:
        for _ in range(20):
            state = env.step(env.random_actions())
        assert state.terminated.any()
        assert state.reward.sum() == 0
        assert state.observation[-1].tolist() == env.round(-1).position.observation().tolist()
        return 20 * SIZE

    return work


def labels() -> Work:
    env = baawa.BatchEnv(SIZE, seed=0)

    def work() -> int:
        for _ in range(20):
            state = env.step(env.random_actions())
        assert ((env.exact_values() >= 0) == state.action_mask).all()
        return SIZE

    return work


def rate(work: Work) -> float:
    started, steps = time.perf_counter(), 0
    while (elapsed := time.perf_counter() - started) < SECONDS:
        steps += work()
    return steps / elapsed


def main() -> None:
    works = {
        BASELINE: oware(),
        "Round, Python loop": single(),
        f"BatchEnv({SIZE}), one thread": batch(1),
        f"BatchEnv({SIZE}), {os.cpu_count()} threads": batch(None),
    }
    # They take turns, so that a change in the machine's load falls on all alike.
    runs = [{name: rate(work) for name, work in works.items()} for _ in range(REPEATS)]
    medians = {name: statistics.median(run[name] for run in runs) for name in works}
    for name, median in medians.items():
        print(f"{name:32}{median / 1e6:7.2f} million steps a second {median / medians[BASELINE]:6.1f}x")
    print(f"{'BatchEnv.exact_values':32}{rate(labels()):7.0f} positions a second")


if __name__ == "__main__":
    main()
