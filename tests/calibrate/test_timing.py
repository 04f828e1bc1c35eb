import itertools
from types import SimpleNamespace

import pytest

from calibrate.backends.cpu import read_caches
from calibrate.timing import repeat_until_stable


def scripted(timings):
    """A back end whose calls take the given (seconds, seconds stolen)."""
    state, remaining = SimpleNamespace(now=0.0, stolen=0.0), iter(timings)

    def measure():
        seconds, stolen = next(remaining)
        state.now += seconds
        state.stolen += stolen
        return seconds

    return SimpleNamespace(clock=lambda: state.now, stolen_seconds=lambda: state.stolen), measure


def test_steady_timings_stop_early():
    assert len(repeat_until_stable(*scripted(itertools.repeat((0.3, 0))), max_s=100).seconds) == 5


def test_unsteady_timings_stop_at_the_limit():
    repeats = repeat_until_stable(*scripted(itertools.cycle([(0.25, 0), (0.75, 0)])), max_s=10)
    assert sum(repeats.seconds) == pytest.approx(10)


def test_one_slow_call_is_not_repeated():
    assert repeat_until_stable(*scripted([(5.0, 0)]), max_s=1).seconds == [5.0]


def test_stolen_stretches_are_set_aside():
    repeats = repeat_until_stable(*scripted([(0.9, 0.5)] * 8 + [(0.3, 0)] * 8), max_s=100)
    assert (repeats.median, len(repeats.disturbed)) == (0.3, 8)


def test_caches_count_only_the_instances_in_use(tmp_path):
    for cpu in range(4):
        entries = [
            (1, "Data", "32K", cpu),
            (1, "Instruction", "64K", cpu),
            (3, "Unified", "16384K", "0-3"),
        ]
        for index, values in enumerate(entries):
            folder = tmp_path / f"cpu{cpu}" / "cache" / f"index{index}"
            folder.mkdir(parents=True)
            for name, value in zip(
                ("level", "type", "size", "shared_cpu_list"), values, strict=True
            ):
                (folder / name).write_text(f"{value}\n")
    assert read_caches(tmp_path, threads=2) == (("L1", 2**15, 2), ("L3", 2**24, 1))
