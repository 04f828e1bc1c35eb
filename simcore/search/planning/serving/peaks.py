"""Load over time: a trace's busiest stretch, and the hours of a day."""

import os
import re
from pathlib import Path
from typing import NamedTuple

import numpy as np

from simcore.errors import InputError
from simcore.graph.kernel import Array
from simcore.io.quantities import PLAIN
from simcore.io.table_files import located, read_table
from simcore.predict.serving.traffic import Traffic

PEAK_S = 60.0
HOURS = 24
# A stretch is made longer until it has this many requests, and this many beyond a percentile.
_FEWEST_REQUESTS, _TAIL_REQUESTS = 100, 5


class TracePeak(NamedTuple):
    arrival_s: Array
    first: int  # of the busiest stretch
    length: int
    hourly_shares: tuple[float, ...]  # of the busiest hour; none if the trace is short

    def rate_of(self, first: int, count: int) -> float:
        span_s = self.arrival_s[first + count - 1] - self.arrival_s[first]
        return float((count - 1) / max(span_s, 1e-3))

    @property
    def rate(self) -> float:
        return self.rate_of(self.first, self.length)

    @property
    def mean_rate(self) -> float:
        return self.rate_of(0, len(self.arrival_s))

    def around(self, wanted: int) -> tuple[int, int]:
        """The first request and the number of a run that holds the peak, and most of all what
        leads up to it."""
        total = len(self.arrival_s)
        count = min(max(wanted, 2 * self.length), total)
        lead = 3 * (count - self.length) // 4
        return min(max(self.first - lead, 0), total - count), count


def find_peak(trace: Traffic, peak_s: float, percentile: float | None, name: str) -> TracePeak:
    """Prompts and answers each count for half of the work."""
    times_s, total = trace.arrival_s, len(trace)
    if not times_s[-1]:
        raise InputError(f"All of {name} arrives at once. A plan needs requests over time.")
    work = trace.input_len / trace.input_len.mean() + trace.output_len / trace.output_len.mean()
    fewest = max(_FEWEST_REQUESTS, round(_TAIL_REQUESTS * 100 / (100 - (percentile or 0))))
    fewest = min(fewest, total)
    starts = np.arange(total - fewest + 1)
    ends = np.maximum(np.searchsorted(times_s, times_s[starts] + peak_s), starts + fewest)
    done = np.concatenate([[0], np.cumsum(work)])
    spans_s = np.maximum(times_s[ends - 1] - times_s[starts], peak_s)
    first = int(np.argmax((done[ends] - done[starts]) / spans_s))
    return TracePeak(times_s, first, int(ends[first]) - first, _hourly_shares(times_s, work))


def _hourly_shares(times_s: Array, work: Array) -> tuple[float, ...]:
    """From the trace's start. Each hour of the day is as on its busiest day."""
    hours = round(times_s[-1] / 3600)
    if hours < HOURS:
        return ()
    by_hour = np.bincount((times_s // 3600).astype(int), work, hours)[:hours]
    day = np.array([by_hour[hour::HOURS].max() for hour in range(HOURS)])
    return tuple((day / day.max()).tolist())


def read_daily_profile(text: str) -> tuple[float, ...]:
    """Requests a second in each hour."""
    path = Path(text).expanduser()
    # Path.is_file raises on a name that is too long, as 24 numbers can be.
    if os.path.isfile(path) or re.search(r"\.[a-z]{3,4}$", text.lower()):  # noqa: PTH113
        rates = _rates_in(path)
    else:
        try:
            rates = [PLAIN.parse(word) for word in text.replace(",", " ").split()]
        except InputError as error:
            raise InputError(f"daily_profile is a file or 24 numbers, and each {error}") from None
    if len(rates) != HOURS:
        raise InputError(f"daily_profile needs a rate for each of 24 hours, and has {len(rates)}.")
    if min(rates) < 0 or not 1e-6 <= max(rates) <= 1e12:
        raise InputError("daily_profile needs rates from zero to 1e12, and one above zero.")
    return tuple(rates)


def _rates_in(path: Path) -> list[float]:
    rates: dict[int, float] = {}
    for row in read_table(path, ["hour", "request_rate"], ["request_rate"]).rows:
        with located(f"{path}, line {row.line}"):
            hour = re.fullmatch(r"(\d{1,2})(:00){0,2}([.,]0+)?", row.text("hour"))
            if not hour or int(hour[1]) >= HOURS or int(hour[1]) in rates:
                raise InputError(f"each hour from 0 to 23 comes once, not {row.text('hour')!r}.")
            if (rate := row.number("request_rate")) is None:
                raise InputError("request_rate is missing. For no load, write 0.")
        rates[int(hour[1])] = rate
    return [rates[hour] for hour in sorted(rates)]
