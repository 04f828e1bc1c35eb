import json

import numpy as np
import pytest

from simcore import simulate_serving
from simcore.errors import InputError
from simcore.predict.serving.load_generator import arrival_times, parse_lengths
from simcore.predict.serving.traces import read_trace


def numbers():
    return np.random.default_rng(0)


@pytest.mark.parametrize(
    ("pattern", "least", "most"), [("fixed", 0, 1e-9), ("poisson", 0.98, 1.02), ("burst", 2.4, 3)]
)
@pytest.mark.parametrize("rate", [0.5, 3000])
def test_arrivals_keep_their_rate_and_differ_in_how_even_they_are(pattern, least, most, rate):
    gaps = np.diff(arrival_times(pattern, rate, 20_000, 8, numbers()))
    assert gaps.mean() == pytest.approx(1 / rate, rel=0.02)
    assert least <= gaps.std() / gaps.mean() <= most


@pytest.mark.parametrize(
    ("text", "mean", "deviation"),
    [
        ("fixed:2k", 2048, 0),
        ("uniform:1,3", 2, (2 / 3) ** 0.5),
        ("Normal: 500, 100", 500, 100),
        ("lognormal:500,300", 500, 300),
    ],
)
def test_lengths_have_the_mean_and_deviation_asked_for(text, mean, deviation):
    lengths = parse_lengths(text, "input_dist").sample(5000, numbers())
    assert (lengths.mean(), lengths.std()) == pytest.approx((mean, deviation), rel=0.01)


def test_a_wide_normal_never_gives_an_empty_request():
    assert parse_lengths("normal:5,100", "input_dist").sample(100, numbers()).min() == 1


@pytest.mark.parametrize(
    "text",
    ["512", "uniform:9", "uniform:9,3", "normal:0,1", "normal:5,-1", "zipf:1,2", "fixed:nan"],
)
def test_bad_lengths_are_refused(text):
    with pytest.raises(InputError, match="input_dist"):
        parse_lengths(text, "input_dist")


def trace_of(tmp_path, content):
    path = tmp_path / "trace.txt"
    path.write_text(content if isinstance(content, str) else "\n".join(map(json.dumps, content)))
    return read_trace(path)[0]


@pytest.mark.parametrize(
    "content",
    [
        "arrival_s,input_len,output_len\n11.5,200,20\n10,100,10\n",
        "Arrival ms;Prompt tokens;Completion tokens\n0;100;10\n1500;200;20\n",
        "TIMESTAMP,ContextTokens,GeneratedTokens\n"
        "2023-11-16 18:15:46.6805900,100,10\n2023-11-16 18:15:48.1805900,200,20\n",
        [
            {"arrival_s": 0, "input_len": 100, "output_len": 10},
            {"arrival_s": 1.5, "input_len": 200, "output_len": 20, "note": "kept out"},
        ],
        [
            {"timestamp": 0, "input_length": 100, "output_length": 10, "hash_ids": []},
            {"timestamp": 1500, "input_length": 200, "output_length": 20, "hash_ids": []},
        ],
    ],
)
def test_traces_are_read_as_their_makers_write_them(tmp_path, content):
    traffic = trace_of(tmp_path, content)
    assert traffic.arrival_s == pytest.approx([0, 1.5])
    assert (traffic.input_len.tolist(), traffic.output_len.tolist()) == ([100, 200], [10, 20])


def test_a_conversations_turns_share_what_they_have_in_common(tmp_path):
    content = "input_len,output_len,prefix_id,prefix_len\n99,5,a,64\n199,5,a,128\n50,5,,\n"
    assert trace_of(tmp_path, content).prefixes == [(("a", 64),), (("a", 64), ("a", 128)), ()]


def test_hashes_name_blocks_of_the_prompt(tmp_path):
    lines = [{"input_length": 1400, "output_length": 1, "hash_ids": [7, 8, 9]}]
    assert trace_of(tmp_path, lines).prefixes == [(("7", 512), ("8", 1024), ("9", 1536))]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("input_len,output_len\n5,5\n0,5\n", "line 3: input_len should be a whole number"),
        ("input_len,output_len\n5,2.5\n", "output_len should be a whole number"),
        ("input_len\n5\n", "columns input_len, output_len"),
        ("arrival_s,input_len,output_len\n,5,5\n", "arrival_s should be a number"),
        ("input_len,output_len\n", "should hold from 1"),
        ("a,b\n1,2\n", "needs a header"),
        ('{"input_len": 5, "output_len": 5}\n{"input_len": 5, "outp', "cut short"),
        ('{"input_len": 5, "output_len": 5}\n\n{"input_len": NaN}', "line 3: input_len"),
        (
            '{"input_len": 5, "output_len": 5}\n{"time": 1, "input_len": 5, "output_len": 5}',
            "no time",
        ),
        ("[1, 2]", "keys and values"),
    ],
)
def test_a_bad_trace_is_refused_with_its_line(tmp_path, content, message):
    with pytest.raises(InputError, match=message):
        trace_of(tmp_path, content)


@pytest.mark.parametrize(("count", "warns"), [(20, True), (40, False)])
def test_a_run_too_short_for_a_second_turn_says_so(count, warns):
    load = {"request_rate": 1, "turns": 4, "input_len": 8, "output_len": 8, "num_requests": count}
    warnings = simulate_serving("qwen3-4b", "l4", **load).warnings
    assert any("second turn" in text for text in warnings) == warns
