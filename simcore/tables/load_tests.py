"""A user's load tests: rows of a table, or the results that a load generator saved."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from simcore.errors import InputError
from simcore.fit.load_tests import WEIGHTS, LoadTest
from simcore.hardware.catalogue import find_profile
from simcore.io.documents import json_records
from simcore.io.files import read_text
from simcore.io.table_files import located, read_table
from simcore.io.table_formats import is_typed, suffix_of
from simcore.predict.generation.engines import engine_definition, names_a_file
from simcore.tables.benchmark_results import BenchmarkResult, benchmark_results
from simcore.tables.columns import ALIASES, METRIC_UNITS, NUMERIC
from simcore.tables.runs import TableContext, unread_warnings
from simcore.transformer.load import catalogue_name, is_llm, load_transformer

_MOST_FAILED_SHARE = 0.1


def read_load_tests(
    path: Path, model: str | None, hardware: str | None, flags: Mapping[str, Any]
) -> list[LoadTest]:
    """`model`, `hardware` and `flags` fill in what the file does not say."""
    text, tests = "" if is_typed(path) else read_text(path), []
    if suffix_of(path) in (".json", ".jsonl") or text.lstrip()[:1] in ("{", "["):
        for line, record in json_records(text, path):
            with located(where := f"{path}, line {line}"):
                tests += [
                    _saved_test(where, result, model, hardware, flags)
                    for result in benchmark_results(record)
                    if _is_chosen(result.settings, flags)
                ]
    else:
        tests = _table_tests(path, model, hardware, flags)
    if not tests:
        raise InputError(f"{path} has no load test{' of that engine' * ('engine' in flags)}.")
    for test in tests:
        if not test.measured:
            raise InputError(f"{test.where} has no measurement. Give one of {', '.join(WEIGHTS)}.")
        if names_a_file(flags.get("engine")):  # an earlier refit is the start of this one
            test.settings.update(engine=flags["engine"], engine_version=None)
    return tests


def _table_tests(
    path: Path, model: str | None, hardware: str | None, flags: Mapping[str, Any]
) -> list[LoadTest]:
    context = TableContext(path.parent, hardware, flags)
    table = read_table(path, ["input_len", "output_len"], NUMERIC, ALIASES)
    tests = []
    for row in table.rows:
        if not _is_chosen({name: row.text(name) for name in ("engine", "engine_version")}, flags):
            continue
        with located(where := f"{path}, line {row.line}"):
            if not (name := row.text("model") or model):
                raise InputError("model is blank. Fill it in, or give --model.")
            config = load_transformer(name, path.parent if row.text("model") else Path())
            measured = {m: row.positive(m, METRIC_UNITS[m]) for m in WEIGHTS if row.text(m)}
            settings, profile = context.settings_of(row, "serving"), context.device(row).profile
            notes = tuple(unread_warnings(row, "serving"))
            tests.append(LoadTest(where, config, profile, settings, measured, notes))
    unread = table.unread_columns()
    return [test._replace(warnings=(*test.warnings, *unread)) for test in tests]


def _is_chosen(stated: Mapping[str, Any], flags: Mapping[str, Any]) -> bool:
    engine, version = flags.get("engine"), flags.get("engine_version")
    if version and stated.get("engine_version") not in (None, "", version):
        return False
    if not engine or names_a_file(engine) or not stated.get("engine"):
        return True
    wanted = engine_definition(engine)
    return str(stated["engine"]).lower() in (wanted.name, *wanted.aliases)


def _saved_test(
    where: str,
    result: BenchmarkResult,
    model: str | None,
    hardware: str | None,
    flags: Mapping[str, Any],
) -> LoadTest:
    if not (hardware := result.hardware or hardware):
        raise InputError("The file does not name the hardware. Give --hardware.")
    settings = {**flags, **{k: v for k, v in result.settings.items() if v is not None}}
    if result.failed > _MOST_FAILED_SHARE * (result.failed + settings.get("num_requests", 0)):
        raise InputError(f"{result.failed} of its requests failed, so its load is unknown.")
    notes = {
        f"{where}: {result.failed} requests failed, and are left out.": result.failed,
        "The files do not name the engine, so the device's usual one is refitted. Give --engine.": (
            "engine" not in settings
        ),
    }
    config = load_transformer(model or _model_named(result.model))
    if (left := len(config.layers) - (result.gpu_layers or len(config.layers))) > 0:
        settings |= {"offload": "layers", "offload_layers": left}
    return LoadTest(
        where,
        config,
        find_profile(str(hardware)),
        settings,
        {name: value for name, value in result.measured.items() if value},
        tuple(text for text, applies in notes.items() if applies),
    )


def _model_named(model_id: str) -> str:
    if model_id and is_llm(model_id):
        return model_id
    if name := catalogue_name(model_id):
        return name
    raise InputError(
        f"Its model, {model_id[:80]!r}, is not in `sim models list`. Give --model: a name, a "
        "config.json or huggingface:ID."
    )
