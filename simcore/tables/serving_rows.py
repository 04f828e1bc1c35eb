"""Rows of load tests: an LLM server under a load."""

from typing import Any

from simcore.errors import InputError
from simcore.llm.engines import names_a_file
from simcore.llm.load import load_shape
from simcore.serving import step_mix
from simcore.serving.scenario import Scenario, prepare_measured
from simcore.serving.settings import NAMES
from simcore.serving.summary import mean_figures, with_ranges
from simcore.storage.table_files import Row
from simcore.tables.answers import Answer, TableContext, row_settings


def answer_row(row: Row, context: TableContext) -> Answer:
    scenario = scenario_of(row, context)
    run = scenario.run()
    figures = with_ranges(mean_figures(run), scenario, run)
    return Answer(row, figures, warnings=scenario.warnings)


def step_mixes(row: Row, context: TableContext) -> dict[str, step_mix.StepMix]:
    """By figure, the steps that it is a sum of."""
    return step_mix.step_mixes(scenario_of(row, context), row.number("tpot_ms"))


def settings_of(row: Row, context: TableContext) -> dict[str, Any]:
    settings = row_settings(row, NAMES, context.defaults)
    if row.text("trace"):
        settings["trace"] = context.folder / row.text("trace")
    if names_a_file(row.text("engine")):
        settings["engine"] = context.folder / row.text("engine")
    return settings


def scenario_of(row: Row, context: TableContext) -> Scenario:
    if not row.text("model"):
        raise InputError("model is blank. Name one from `sim models list`, or a config file.")
    shape, profile = load_shape(row.text("model"), context.folder), context.device(row).profile
    return prepare_measured(shape, profile, settings_of(row, context))
