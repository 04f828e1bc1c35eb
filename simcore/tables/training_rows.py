"""Rows of optimizer steps on many devices."""

from simcore.parallel.job import Job
from simcore.parallel.predictor import predict_stated
from simcore.parallel.trial import Trial, make_trial
from simcore.storage.table_files import Row
from simcore.tables.answers import Answer, TableContext, row_settings
from simcore.tables.runs import WORKLOAD_COLUMNS

COLUMNS = {*WORKLOAD_COLUMNS, *Job.model_fields}
_ENDS = ("", "_low", "_high")


def row_trial(row: Row, context: TableContext) -> Trial:
    settings = row_settings(row, COLUMNS, context.defaults)
    device = context.device(row)
    return make_trial(row.text("model"), device, settings, context.folder, context.tracer)


def answer_row(row: Row, context: TableContext) -> Answer:
    trial = row_trial(row, context)
    result = predict_stated(trial)
    figures = {f"step_ms{end}": getattr(result, f"step_ms{end}") for end in _ENDS}
    # Training frameworks log their allocator's reserve, which leaves out the runtime's context.
    reserved = 1 - bool(row.text("framework")) * trial.context_gib / result.peak_memory_gib
    for name in (f"peak_memory_gib{end}" for end in _ENDS):
        figures[name] = getattr(result, name) * reserved
    return Answer(row, figures, result.batch, tuple(result.warnings))
