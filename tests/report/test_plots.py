import json

import pytest

import simcore
from simcore.report.plots.accuracy import plot_outcomes
from simcore.report.plots.throughput import plot_generation
from simcore.tables.columns import METRIC_UNITS
from simcore.tables.scores import ScoredFigure


def test_every_metric_of_a_table_names_its_axes():
    figure = plot_outcomes(ScoredFigure(metric, "h100", 1, 2, True) for metric in METRIC_UNITS)
    labels = {axes.get_xlabel() for axes in figure.axes}
    assert len(labels) == len(METRIC_UNITS) and "Measured power, W" in labels


def test_the_curve_of_a_generation_with_images_passes_through_its_prediction(tmp_path):
    size = {"hidden_size": 64, "intermediate_size": 128, "num_hidden_layers": 1}
    size["num_attention_heads"] = 2
    vision = size | {"model_type": "clip_vision_model", "image_size": 112, "patch_size": 14}
    text = size | {"model_type": "llama", "vocab_size": 1000, "max_position_embeddings": 2048}
    config = {"model_type": "llava", "text_config": text, "vision_config": vision}
    (tmp_path / "config.json").write_text(json.dumps(config))
    p = simcore.predict_multimodal(tmp_path, "l4", images=2, input_len=10, output_len=5)
    at_batch_one = plot_generation(p).axes[0].lines[0].get_ydata()[0]
    assert at_batch_one == pytest.approx(p.throughput)
