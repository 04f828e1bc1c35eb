"""The Python API blames its input, whatever it is given."""

import pytest

import calibrate
import simcore

LLM = "qwen3-4b"
CALLS = {
    "hardware": lambda x: simcore.predict("mlp", x),
    "like": lambda x: simcore.predict("mlp", "l4", like=x),
    "model": lambda x: simcore.predict_generation(x, "l4"),
    "config": lambda x: simcore.simulate_serving(config=x),
    "requests": lambda x: simcore.ComputeEngine("l4", LLM).calculate_iteration_time(x, [1]),
    "script": lambda x: simcore.predict_script(x, "l4"),
    "snapshots": lambda x: simcore.advise(snapshots=x),
    "run": lambda x: simcore.advise(run=x),
    "path": simcore.read_snapshots,
    "bench": calibrate.run_bench,
    **{name: getattr(simcore, name) for name in simcore.__all__ if name.startswith("plot_")},
}


@pytest.mark.parametrize("name", CALLS)
@pytest.mark.parametrize("value", [5, [object()]], ids=["number", "list"])
def test_a_wrong_type_is_an_input_error(name, value):
    with pytest.raises(simcore.InputError):
        CALLS[name](value)


@pytest.mark.parametrize("fields", [{"step_ms": True}, {"step_ms": 3, "batch": True}])
def test_true_is_no_number(fields):
    with pytest.raises(simcore.InputError, match="should be a number"):
        simcore.predict("mlp", "l4", like=simcore.Measurement(hardware="t4", **fields))


@pytest.mark.parametrize("grid", [{"batch": [1, 2]}, "no"])
def test_a_grid_that_holds_values_is_not_taken_for_true(grid):
    with pytest.raises(simcore.InputError, match="grid should be True or False"):
        simcore.sweep(LLM, "l4", output_len=8, grid=grid)


def test_a_huge_range_is_refused_before_it_is_built():
    for settings in ({"batch": range(1, 10**12)}, {"tp": range(1, 10**12)}):
        with pytest.raises(simcore.InputError, match="points"):
            simcore.sweep(LLM, "l4", output_len=8, **settings)
