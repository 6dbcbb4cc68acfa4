import subprocess
import sys

LITTER = """
import gc
from types import SimpleNamespace
from bot.operating.garbage import tune_collector

def freed():
    return sum(generation["collected"] for generation in gc.get_stats())

def litter(in_hand, cycles):
    desk.in_hand = in_hand
    gc.collect()
    before = freed()
    for _ in range(cycles):
        cycle = []
        cycle.append(cycle)
    print(freed() - before)

tune_collector(desk := SimpleNamespace(in_hand=0))
litter(1, 10_000)
litter(100, 10_000)
litter(100, 200_000)
litter(1, 10_000)
"""


def test_the_collector_waits_only_while_a_crowd_is_in_hand_and_not_for_ever():
    """In a process of its own, since the setting is the whole process's."""
    printed = subprocess.check_output([sys.executable, "-c", LITTER])
    alone, in_a_crowd, in_a_long_crowd, afterwards = map(int, printed.split())
    assert min(alone, afterwards) > 5000
    assert in_a_crowd == 0
    assert in_a_long_crowd > 150_000
