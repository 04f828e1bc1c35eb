"""Requests as servers and other simulators log them."""

import gzip
import json

import pytest

from simcore import InputError, simulate_serving
from simcore.predict.serving.traces import read_trace

START_S = 1_760_000_000


@pytest.mark.parametrize(
    ("column", "per_second", "start_s"),
    [
        ("arrival_time_ns", 10**9, 0),
        ("timestamp_us", 10**6, 0),
        *(("timestamp", 1000**power, START_S) for power in range(4)),
    ],
)
def test_times_in_any_unit(tmp_path, column, per_second, start_s):
    lines = (
        {"input_toks": 9, "output_toks": 3, column: (start_s + s) * per_second} for s in (1, 3)
    )
    text = "".join(json.dumps(line) + "\n" for line in lines)
    (tmp_path / "t.jsonl.gz").write_bytes(gzip.compress(text.encode()))
    assert read_trace(tmp_path / "t.jsonl.gz")[0].arrival_s.tolist() == pytest.approx([0, 2])


@pytest.mark.parametrize(
    ("column", "good", "bad"),
    [
        ("note", "5,a", "0,b"),
        ("status", "5,200", "5,503"),
        ("success", "5,true", ",false"),
        ("error", "5,", ",timed out"),
        ("error", "5,nan", "NaN,refused"),
        ("status", "5,OK", "5,500 Internal Server Error"),
        ("status", "5,completed", "None,timed out"),
        ("success", "5,Y", "5,failed"),
        ("status,error", "5,200,", "5,HTTP 503,"),
    ],
)
def test_failed_requests_are_skipped_with_a_warning(tmp_path, column, good, bad):
    rows = [f'{time},"0,1",40,{cells}' for time, cells in ((0.25, good), (1, bad), (14.125, good))]
    header = f"Timestamp,gpus,Request tokens,Response tokens,{column}"
    (tmp_path / "t.csv").write_text("\n".join([header, *rows, ""]))
    result = simulate_serving("qwen3-4b", "h100-sxm", trace=tmp_path / "t.csv")
    assert (result.completed, round(result.duration_s)) == (2, 14)
    skipped, unread = result.warnings
    assert "1 failed" in skipped
    assert "not read: gpus." in unread


def trace_of(tmp_path, column, *values):
    lines = (json.dumps({"input_len": 9, "output_len": 3, column: value}) for value in values)
    (tmp_path / f"{column}.jsonl").write_text("\n".join(lines))
    return read_trace(tmp_path / f"{column}.jsonl")[0]


def test_an_empty_error_is_none_and_an_unknown_status_is_named(tmp_path):
    assert trace_of(tmp_path, "error", {}, [], None, float("nan")).notes == ()
    (note,) = trace_of(tmp_path, "status", "ok", 200, "rate_limited").notes
    assert "marked 'rate_limited' are taken as served" in note


def test_dates_have_no_unit_and_a_doubtful_unit_is_named(tmp_path):
    dates = "2025-01-01 00:00:00", "2025-01-01 00:00:10"
    assert trace_of(tmp_path, "timestamp_ms", *dates).arrival_s.tolist() == [0, 10]
    assert trace_of(tmp_path, "timestamp_s", 0, 250_000).notes == ()
    (note,) = trace_of(tmp_path, "timestamp", 0, 250_000).notes
    assert "250,000 s apart" in note


@pytest.mark.parametrize("load", ["rate", "concurrency"])
def test_another_load_than_the_traces_needs_its_size(tmp_path, load):
    (tmp_path / "t.csv").write_text("input_len,output_len\n9,3\n")
    with pytest.raises(InputError, match=f"The load is {load}, so give"):
        simulate_serving("qwen3-4b", "l4", trace=tmp_path / "t.csv", load=load)
