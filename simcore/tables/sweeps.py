"""Predictions for many settings at once, as a DataFrame."""

from __future__ import annotations

import math
import os
import warnings
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
import pandas as pd

from simcore.cost.device import device_of
from simcore.errors import InputError, expect
from simcore.predict.generation.compute_engine import compute_engine
from simcore.predict.generation.prediction import generation_figures
from simcore.predict.jobs import job_kind, kind_by_names, predict_job
from simcore.predict.model_source import is_encoder_decoder, model_source
from simcore.search.planning.rents import at_own_rents
from simcore.specs.generation import EngineSpec, GenerationSpec
from simcore.specs.step import StepSpec
from simcore.transformer.load import transformer_of
from simcore.workloads.unused_settings import NO_EFFECT

Values = np.ndarray[Any, Any]
MOST_POINTS = 20_000_000
# Each point of another kind may need a trace of its own, which takes seconds.
MOST_STEP_POINTS = 10_000
# Small enough that a chunk's temporaries stay in a core's cache.
_CHUNK = 16384
# Where one device's price is a setting, its column keeps that meaning, and this is the figure's.
_HOURLY_IN_ALL = "usd_per_hour_in_all"


_FIGURES = (
    *(f"{name}_ms{end}" for name in ("ttft", "tpot", "total") for end in ("", "_low", "_high")),
    "throughput",
    "throughput_low",
    "throughput_high",
    "decode_tokens_per_s",
    "floor_ms",
    "flops_utilization",
    "bandwidth_utilization",
    "peak_memory_gib",
    *(f"power_w{end}" for end in ("", "_low", "_high")),
    "joules_per_token",
    "usd_per_million_tokens",
    "usd_per_hour",
)


def sweep(model: Any, hardware: Any, *, grid: bool = False, **settings: Any) -> pd.DataFrame:
    """A row for each point, with its settings and figures.

    The model, the hardware and any setting may be a list or an array. They broadcast as NumPy's
    arrays do; with `grid=True`, every combination is taken. A point gets the answer that the same
    flags would. With `input_len` or `output_len`, a million points take seconds. A point that
    cannot be predicted has its reason in `problem`.

    Costs are at the lowest listed rents, or at yours: `usd_per_hour` for one device, as a number,
    an array or a mapping by device, or else `prices` and `provider` as in a plan.
    """
    expect("grid", grid, int | np.bool_ | None, "True or False, with the lists as settings")
    given = {name: value for name, value in settings.items() if value is not None}
    by_device = isinstance(given.get("usd_per_hour"), Mapping)
    of_prices = ("prices", "provider", *["usd_per_hour"] * by_device)
    prices = {name: given.pop(name) for name in of_prices if name in given}
    for name, value in given.items():
        if isinstance(value, range) and value[MOST_POINTS:]:
            raise InputError(f"A sweep takes up to {MOST_POINTS:,} points. Shorten {name}.")
    # A generation's own sizes are costed as arrays. All else is one of a few choices.
    sizes: dict[str, Any] = {}
    plain = kind_by_names(given) == "generation" and "offload" not in given
    if plain and not _has_encoder(model, given):
        own = GenerationSpec.settings().keys() - EngineSpec.names()
        fields = GenerationSpec.model_fields
        sizes = {
            n: given.get(n, fields[n].default)
            for n, one in GenerationSpec.settings().items()
            if n in own and one.kind in (int, float)
        }
        sizes = {name: _numbers(name, value) for name, value in sizes.items() if value is not None}
    lists = [name for name, one in StepSpec.settings().items() if one.kind is list]
    fixed = {name: given.pop(name) for name in lists if name in given}

    choices: dict[str, list[Any]] = {}
    arrays = {}
    leading = {
        name: value for name, value in sizes.items() if GenerationSpec.model_fields[name].default
    }
    for name, value in ({"model": model, "hardware": hardware} | leading | given).items():
        if name in sizes:
            arrays[name] = sizes[name]
        else:
            choices[name], codes = _coded(value)
            arrays[name] = codes.astype(np.min_scalar_type(-len(choices[name]) - 1))
    columns = _flattened(arrays, grid, MOST_POINTS if sizes else MOST_STEP_POINTS)
    choices["hardware"] = [device_of(one).profile for one in choices["hardware"]]
    if prices:
        choices["hardware"], notes = at_own_rents(choices["hardware"], prices)
        for note in notes:
            warnings.warn(note, stacklevel=2)
    return (_of_generations if sizes else _point_by_point)(columns, choices, fixed)


def _has_encoder(model: Any, settings: dict[str, Any]) -> bool:
    names = (name for name in _coded(model)[0] if isinstance(name, str | os.PathLike))
    return "images" in settings or any(is_encoder_decoder(model_source(name)) for name in names)


def _point_by_point(
    columns: dict[str, Values], choices: dict[str, list[Any]], fixed: dict[str, Any]
) -> pd.DataFrame:
    sources, rows = list(map(model_source, choices["model"])), []
    unused: set[str] = set()
    for codes in zip(*columns.values(), strict=True):
        point = {name: choices[name][code] for name, code in zip(columns, codes, strict=True)}
        source, profile = sources[codes[0]], point["hardware"]
        row = point | {"model": source.name, "hardware": profile.name}
        try:
            kind, settings = job_kind(
                source, point | fixed | {"model": None, "hardware": None}, "train"
            )
            result = predict_job(kind, source, device_of(profile), settings)
        except InputError as error:
            rows.append(row | {"problem": str(error)})
            continue
        unused.update(text for text in getattr(result, "warnings", ()) if NO_EFFECT in text)
        assumed = {"framework": result.settings["framework"]} if kind == "training" else {}
        plain = {k: v for k, v in result.to_dict().items() if not isinstance(v, list | dict)}
        if "usd_per_hour" in point:
            plain[_HOURLY_IN_ALL] = plain.pop("usd_per_hour")
        rows.append(row | plain | assumed | {"problem": ""})
    if all(row["problem"] for row in rows):
        raise InputError(rows[0]["problem"])
    for text in sorted(unused):  # or a flat curve would pass for a finding
        warnings.warn(text, stacklevel=3)
    return pd.DataFrame(rows)


def _of_generations(
    columns: dict[str, Values], choices: dict[str, list[Any]], fixed: dict[str, Any]
) -> pd.DataFrame:
    choices["model"], count = list(map(transformer_of, choices["model"])), len(columns["batch"])
    results: dict[str, Values] = {name: np.empty(count) for name in _FIGURES}
    results |= {"fits": np.zeros(count, bool), "max_batch": np.zeros(count, np.int64)}
    problems, problem_codes, answered = {"": 0}, np.zeros(count, np.int32), False
    for rows in _groups([columns[name] for name in choices]):
        chosen = {name: values[columns[name][rows[0]]] for name, values in choices.items()}
        try:
            spec = GenerationSpec.of(chosen | fixed | {"model": None, "hardware": None})
            engine = compute_engine(chosen["hardware"], chosen["model"], spec)
        except InputError as error:
            problem_codes[rows] = problems.setdefault(str(error), len(problems))
            for name in _FIGURES:
                results[name][rows] = np.nan
            continue
        answered = True
        for start in range(0, len(rows), _CHUNK):
            chunk: Any = rows[start : start + _CHUNK]
            if chunk[-1] - chunk[0] < len(chunk):  # a slice is far quicker
                chunk = slice(chunk[0], chunk[-1] + 1)
            sizes = {name: columns[name][chunk] * 1.0 for name in columns if name not in choices}
            figures, _ = generation_figures(engine, memory_kind=spec.memory_kind, **sizes)
            for name, column in results.items():
                column[chunk] = np.nan if figures[name] is None else figures[name]
    if not answered:
        raise InputError(list(problems)[1])

    results["usd_per_million"] = results["usd_per_million_tokens"]
    if "usd_per_hour" in columns:
        results[_HOURLY_IN_ALL] = results.pop("usd_per_hour")
    shown: dict[str, Any] = dict(columns)
    for name, values in choices.items():
        labels = pd.Index([getattr(value, "name", value) for value in values])
        numeric = pd.api.types.is_numeric_dtype(labels)
        shown[name] = (
            labels.to_numpy()[columns[name]] if numeric else _categories(labels, columns[name])
        )
    return pd.DataFrame(
        shown | results | {"problem": _categories(list(problems), problem_codes)}, copy=False
    )


def _numbers(name: str, value: Any) -> Values:
    try:
        values = np.asarray(value)
    except ValueError:
        values = np.array("")
    if values.dtype.kind not in "iuf" or not values.size:
        raise InputError(f"{name} should be one number or more, not {str(value)[:60]}.")
    for suspect in (values.min(), values.max(), values.flat[np.argmax(values != values.round())]):
        GenerationSpec.of({name: suspect.item()})
    return values.astype(GenerationSpec.settings()[name].kind)


def _categories(labels: Any, codes: Values) -> Any:
    distinct = pd.Categorical(labels)
    return pd.Categorical.from_codes(distinct.codes[codes], dtype=distinct.dtype, validate=False)


def _coded(value: Any) -> tuple[list[Any], Values]:
    """The distinct values, and which of them each element is."""
    if isinstance(value, np.ndarray) and value.dtype.kind in "iufU":
        distinct, codes = np.unique(value, return_inverse=True)
        return distinct.tolist(), codes.reshape(value.shape)
    if not isinstance(value, list | tuple | range) and not hasattr(value, "__array__"):
        return [value], np.array(0)
    shape = getattr(value, "shape", None)
    items = list(value) if shape is None else np.asarray(value, dtype=object).ravel().tolist()
    keys = [item if isinstance(item, str | int | float) else id(item) for item in items]
    by_key = dict(zip(keys, items, strict=True))
    positions = {key: position for position, key in enumerate(by_key)}
    codes = np.array([positions[key] for key in keys], dtype=np.intp)
    return list(by_key.values()), codes.reshape(shape or -1 if len(codes) else 0)


def _flattened(arrays: dict[str, Values], grid: bool, most: int) -> dict[str, Values]:
    if grid:
        crossed = np.ix_(*(values.ravel() for values in arrays.values()))
        arrays = dict(zip(arrays, crossed, strict=True))
    try:
        shape = np.broadcast_shapes(*(values.shape for values in arrays.values()))
    except ValueError:
        sizes = ", ".join(f"{name} {v.shape}" for name, v in arrays.items() if v.size > 1)
        raise InputError(
            f"These shapes do not broadcast: {sizes}. For every combination, pass grid=True."
        ) from None
    if not 0 < math.prod(shape) <= most:
        raise InputError(f"A sweep takes 1 to {most:,} points, not {math.prod(shape):,}.")
    return {name: np.broadcast_to(values, shape).flatten() for name, values in arrays.items()}


def _groups(codes: list[Values]) -> Iterator[Values]:
    """The rows of each distinct combination."""
    key = np.zeros(len(codes[0]), np.int64)
    for column in codes:
        if most := int(column.max()):
            key = key * (most + 1) + column
    key = key.astype(np.min_scalar_type(key.max()))
    order = np.argsort(key, kind="stable")
    yield from np.split(order, np.flatnonzero(np.diff(key[order])) + 1)
