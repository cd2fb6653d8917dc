"""Train a small network on exact labels, and plot its exact error falling. It needs matplotlib.

Random play supplies positions, the solver labels them, and the network learns to favour the best moves.
The positions of the grading set are kept out of its training.
"""

import argparse
import itertools

import numpy as np
from matplotlib.figure import Figure
from numpy.typing import NDArray

import baawa

Floats = NDArray[np.float32]
Observations = NDArray[np.int8]
Masks = NDArray[np.bool_]

HIDDEN = 256
BATCH = 256
LEARNING_RATE = 0.004
MOST_SEEDS = 12
GRADES = 20


def features(observations: Observations) -> Floats:
    """Encode the starter and each pit's seeds. Seeds are one-hot, because one more can change a whole relay."""
    seeds = np.eye(MOST_SEEDS + 1, dtype=np.float32)[observations[:, :12].clip(max=MOST_SEEDS)]
    return np.hstack([seeds.reshape(len(observations), -1), observations[:, -2:]], dtype=np.float32)


class Agent:
    """Two hidden layers and a softmax over the legal pits, trained with Adam."""

    def __init__(self, inputs: int, random: np.random.Generator) -> None:
        shapes = itertools.pairwise([inputs, HIDDEN, HIDDEN, 12])
        self.weights = [random.normal(0, shape[0] ** -0.5, shape).astype(np.float32) for shape in shapes]
        self.moments = [(np.zeros_like(weights), np.zeros_like(weights)) for weights in self.weights]

    def forward(self, observations: Observations, masks: Masks) -> tuple[list[Floats], Floats]:
        """The input of each layer, and the logits."""
        layers = [features(observations)]
        for weights in self.weights[:-1]:
            layers.append((layers[-1] @ weights).clip(min=0))
        return layers, np.where(masks, layers[-1] @ self.weights[-1], -np.inf)

    def policy(self, observations: Observations, masks: Masks) -> NDArray[np.intp]:
        pits: NDArray[np.intp] = self.forward(observations, masks)[1].argmax(axis=1)
        return pits

    def learn(self, observations: Observations, values: NDArray[np.int8], rate: float) -> None:
        layers, logits = self.forward(observations, values >= 0)
        error = softmax(logits) - softmax(np.where(values >= 0, values.astype(np.float32), -np.inf))
        for layer, weights, (mean, square) in zip(layers[::-1], self.weights[::-1], self.moments[::-1], strict=True):
            gradient = layer.T @ error
            error = (error @ weights.T) * (layer > 0)
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 - square)
            weights -= rate * mean / (np.sqrt(square) + 1e-6)


def softmax(logits: Floats) -> Floats:
    powers: Floats = np.exp(logits - logits.max(axis=1, keepdims=True))
    powers /= powers.sum(axis=1, keepdims=True)
    return powers


def labelled_positions(moves: int) -> tuple[Observations, NDArray[np.int8]]:
    env = baawa.BatchEnv(moves // 50, seed=0)
    seen = np.concatenate([env.step(env.random_actions()).observation for _ in range(50)])
    held_out = {position.observation().tobytes() for position in baawa.grading_positions()}
    fresh = dict.fromkeys(key for row in seen if (key := row.tobytes()) not in held_out)
    observations = np.frombuffer(b"".join(fresh), np.int8).reshape(len(fresh), -1)
    values = baawa.exact_values(observations)
    choice_matters = ((values >= 0) & (values < values.max(axis=1, keepdims=True))).any(axis=1)
    return observations[choice_matters], values[choice_matters]


def plot(grades: dict[int, baawa.Grade], path: str) -> None:
    figure = Figure(figsize=(7, 4), layout="constrained")
    axes = figure.subplots()
    losses = [grade.seeds_lost for grade in grades.values()]
    axes.plot(list(grades), [loss.mean for loss in losses], label="the agent, with its 95% interval")
    axes.fill_between(list(grades), *np.transpose([loss.interval for loss in losses]), alpha=0.25)
    for level in ("beginner", "easy", "medium", "hard"):
        loss = baawa.grade(level).seeds_lost.mean
        axes.axhline(loss, color="grey", linestyle=":", linewidth=1)
        axes.annotate(level, (1.01, loss), xycoords=axes.get_yaxis_transform(), va="center", color="dimgrey")
    axes.set(
        xlabel="Training steps", ylabel="Seeds lost per move", ylim=(0, None), title="Exact error on grading set 1"
    )
    axes.legend(loc="upper right")
    figure.savefig(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=12_000, help="of training (default: %(default)s)")
    parser.add_argument("--plot", default="training.png", help="the file to write (default: %(default)s)")
    options = parser.parse_args()
    if options.steps < GRADES:
        parser.error(f"--steps must be at least {GRADES}")

    observations, values = labelled_positions(80 * options.steps)
    print(f"Labelled {len(values)} positions")
    random = np.random.default_rng(0)
    agent, grades = Agent(features(observations[:1]).shape[1], random), {}
    for step in range(options.steps + 1):
        if step % (options.steps // GRADES) == 0:
            grade = grades[step] = baawa.grade(agent.policy, batched=True)
            print(f"step {step:6}: {grade.seeds_lost:.2f} seeds lost a move, {grade.best_moves:.1%} best moves")
        rows = random.integers(len(values), size=BATCH)
        agent.learn(observations[rows], values[rows], LEARNING_RATE * (1 - step / options.steps))
    plot(grades, options.plot)
    print(f"Wrote {options.plot}")


if __name__ == "__main__":
    main()
