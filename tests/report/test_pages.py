import base64
import re

import pytest
from IPython.core.formatters import DisplayFormatter

import simcore
from simcore.hardware.catalogue import write_profile

AWKWARD = "<script>[bold]$\\frac$&"


@pytest.fixture
def awkward_model(tmp_path):
    folder = tmp_path / AWKWARD.replace("<", "(").replace(">", ")").replace("\\", "")
    folder.mkdir()
    (folder / "net.py").write_text(
        "from collections import OrderedDict\nfrom torch import nn\n"
        "layer = nn.Linear(2**15, 2**15, device='meta')\n"
        f"def build(): return nn.Sequential(OrderedDict([({AWKWARD!r}, layer)]))\n"
    )
    return f"{folder / 'net.py'}:build"


def plots_in(page):
    return [base64.b64decode(data).decode() for data in re.findall(r'base64,([^"]+)"', page)]


def test_a_page_holds_its_plots_and_users_text_stays_text(sim, tmp_path, awkward_model):
    flags = ["--shape", "B,32768", "--hardware", "t4", "--set", "memory_gib=5.4"]
    done = sim("predict", awkward_model, *flags, "--html", tmp_path / "page.html")
    page = (tmp_path / "page.html").read_text()
    assert AWKWARD in done.out
    assert "&lt;script&gt;[bold]$\\frac$&amp;" in page
    assert not re.search("<script|<link|https?:", page)
    assert all(
        label in "".join(plots_in(page)) for label in ("TFLOP/s", "Peak memory", "in a step")
    )


@pytest.mark.parametrize(
    ("flags", "label"),
    [(["--output-len", 8], "Output tokens/s"), (["--mode", "train", "--n-devices", 8], "ms")],
)
def test_larger_jobs_have_pages(sim, tmp_path, flags, label):
    done = sim("predict", "llama-3.1-8b", "--hardware", "h200", *flags, "--html", tmp_path / "p")
    own, memory = plots_in((tmp_path / "p").read_text())
    assert (done.status, label in own, "Peak memory" in memory) == (0, True, True)


def test_a_profile_shows_its_title_as_text(sim, tmp_path):
    profile = simcore.load_hardware("t4").model_copy(update={"title": AWKWARD})
    write_profile(profile, tmp_path / "p.yaml")
    assert AWKWARD in sim("hardware", "show", tmp_path / "p.yaml").out
    assert "&lt;script&gt;" in profile._repr_html_()


@pytest.mark.parametrize(
    "result",
    [
        lambda: simcore.predict("mlp", "h200-sxm"),
        lambda: simcore.predict_generation("llama-3.1-8b", "h200-sxm"),
        lambda: simcore.predict_training("llama-3.1-8b", "h200-sxm", n_devices=8),
        lambda: simcore.simulate_serving(
            "llama-3.1-8b", "h200-sxm", concurrency=2, input_len=8, output_len=8
        ),
        lambda: simcore.plan_inference("mlp", "h200-sxm", throughput=10),
        lambda: simcore.advise("mlp", "h200-sxm"),
        lambda: simcore.load_hardware("h200-sxm"),
    ],
)
def test_results_show_themselves_in_jupyter_and_in_print(result):
    shown, _ = DisplayFormatter().format(answer := result())
    assert str(answer) == shown["text/plain"]
    assert "<table>" in shown["text/html"] and "h200-sxm" in shown["text/html"]
    assert "───" in shown["text/plain"]


def test_the_bars_of_a_layer_plot_add_up_to_the_step():
    p = simcore.predict("small-transformer", "h100-sxm", mode="train")
    bars = simcore.plot_layers(p).axes[0].patches
    assert sum(bar.get_width() for bar in bars) == pytest.approx(p.step_ms)


def test_a_throughput_plot_marks_what_does_not_fit():
    frame = simcore.sweep("llama-3.1-8b", "l4", batch=[1, 8, 4096], output_len=64)
    every, fitting = simcore.plot_throughput(frame).axes[0].lines
    assert (list(every.get_xdata()), list(fitting.get_xdata())) == ([1, 8, 4096], [1, 8])
