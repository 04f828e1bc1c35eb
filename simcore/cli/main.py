"""The sim program. Commands import what they need when they run, so that it starts quickly."""

import sys
from typing import Annotated

import typer

from simcore.cli import (
    calibrate_command,
    hardware_commands,
    models_commands,
    predict_command,
    validate_command,
)
from simcore.cli.options import WORKLOAD_SWITCHES
from simcore.cli.output import tell
from simcore.errors import InputError, RunError

app = typer.Typer(no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode="markdown")
app.command("calibrate")(calibrate_command.calibrate_device)
app.command("predict")(predict_command.predict)
app.command("validate")(validate_command.validate)
app.add_typer(hardware_commands.app, name="hardware")
app.add_typer(models_commands.app, name="models")


def _print_version(asked: bool) -> None:
    if asked:
        from importlib import metadata

        print(f"simcore {metadata.version('simcore')}")
        raise typer.Exit


@app.callback()
def _program(
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_print_version, is_eager=True, help="Print the version."
        ),
    ] = False,
) -> None:
    """How fast will this model run on that hardware, and how sure are we?

    Example: `sim predict resnet50 --hardware h100-sxm --batch 256`
    """


def _as_switches(words: list[str]) -> list[str]:
    """Tables write a switch as 0 or 1, so `--compiled 1` is taken too."""
    result: list[str] = []
    for word in words:
        if result and result[-1] in WORKLOAD_SWITCHES and word in ("0", "1"):
            result[-1] = result[-1] if word == "1" else f"--no-{result[-1][2:]}"
        else:
            result.append(word)
    return result


def main(arguments: list[str] | None = None) -> None:
    try:
        app(_as_switches(sys.argv[1:] if arguments is None else arguments), prog_name="sim")
    except (InputError, RunError) as error:
        tell(f"error: {error}")
        sys.exit(2 if isinstance(error, InputError) else 1)
