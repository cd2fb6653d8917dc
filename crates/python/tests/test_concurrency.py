"""The GIL, Ctrl-C and forks. Each runs in an interpreter of its own, so that a fault cannot hang the rest."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from helpers import run_python, vectors

import baawa

# The main thread never yields the GIL of its own accord, so the other thread sends its signal only if
# the call releases it. Each call is hours of work, so it returns in time only if the signal stops it.
INTERRUPTED = """
import os, random, signal, sys, threading
import baawa

signal.signal(signal.SIGINT, signal.default_int_handler)
chooser = random.Random(0)

def hard_position():
    pits = [0] * 12
    for _ in range(48):
        pits[chooser.randrange(12)] += 1
    return "-".join(map(str, pits)) + "/SENSENSENSEN/0-0-0/S/S"

positions = [hard_position() for _ in range(20_000)] * 20
env = baawa.BatchEnv(len(positions), starts=positions[:20_000], threads={threads})
begun = threading.Event()
threading.Thread(target=lambda: (begun.wait(), os.kill(os.getpid(), signal.SIGINT)), daemon=True).start()
sys.setswitchinterval(1000)
try:
    begun.set()
    {call}
except KeyboardInterrupt:
    print(baawa.analyse("start").score)
"""

FORKED = """
import copy, multiprocessing
import baawa

env = baawa.BatchEnv(2000, seed=1, threads=3)
spare = baawa.BatchEnv(2000, threads=3)

def work(_=None):
    globals().pop("spare", None)
    states = [env.step(env.random_actions()) for _ in range(9)]
    return states[-1], baawa.exact_values(states[-1].observation[:50], threads=2).tolist()

env.step(env.random_actions())
baawa.exact_values(["start"] * 2, threads=2)
with multiprocessing.get_context("fork").Pool(1) as pool:
    in_child = pool.apply_async(work).get(200)
print(in_child == work())
"""


@pytest.mark.parametrize("threads", [1, 3])
@pytest.mark.parametrize("call", ["env.exact_values()", "baawa.exact_values(positions, threads={threads})"])
def test_long_work_releases_the_gil_and_stops_at_ctrl_c(call, threads):
    script = INTERRUPTED.format(call=call.format(threads=threads), threads=threads)
    assert run_python("-c", script) == "(28, 20)\n"


def test_a_forked_child_can_go_on_with_its_parents_batch():
    assert run_python("-c", FORKED) == "True\n"


def test_python_threads_can_analyse_at_once():
    rows = vectors("values")[::5]
    with ThreadPoolExecutor(4) as pool:
        scores = pool.map(lambda row: baawa.analyse(row["position"], rules=row["rules"]).score, rows)
    assert ["-".join(map(str, score)) for score in scores] == [row["score"] for row in rows]
