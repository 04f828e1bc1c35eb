import re

import pytest

import simcore
from simcore.report.formatting import short, short_count


@pytest.mark.parametrize(
    ("value", "count", "amount"),
    [
        (0, "0", "0"),
        (25_557_032, "25.6 M", "25.6 M"),
        (999_999_999, "1.00 B", "1.00 G"),
        (70.55e9 + 1, "70.6 B", "70.6 G"),
        (2e15, "2,000 T", "2.00 P"),
    ],
)
def test_counts_come_in_billions_and_amounts_in_giga(value, count, amount):
    assert (short_count(value), short(value)) == (count, amount)


def test_parameters_are_printed_in_billions(sim):
    assert "70.6 B" in sim("models", "show", "llama-3.1-70b").out
    generation = sim("predict", "llama-3.1-8b", "--hardware", "h100-sxm", "--output-len", 8)
    assert "8.03 B parameters" in generation.out


def test_a_plot_of_no_measured_run_is_refused():
    with pytest.raises(simcore.InputError, match="nothing to plot"):
        simcore.plot_comparisons([])


def test_the_memory_to_spare_adds_up_with_the_peak(sim):
    job = "predict llama-3.1-8b --hardware h100-sxm --mode train --adapter lora --seq-len 2k"
    (result,) = sim(*job.split(), "--json").results
    text = " ".join(sim(*job.split()).out.split())
    spare, slack = re.search(r"([\d.]+) GiB to spare.* gives back ([\d.]+) GiB", text).groups()
    counted_gib = result["peak_memory_gib"] - float(slack) + float(spare)
    assert counted_gib == pytest.approx(result["device_memory_gib"], abs=0.1)
