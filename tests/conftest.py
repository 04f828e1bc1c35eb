import json
import os
import shutil
from pathlib import Path
from typing import NamedTuple

import pytest

from simcore.cli.main import main


@pytest.fixture(scope="session", autouse=True)
def _home_for_the_session(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SIM_HOME", str(tmp_path_factory.mktemp("home")))
        yield


@pytest.fixture(autouse=True)
def home():
    """Tests share the cache of traces, but not their saved profiles."""
    folder = Path(os.environ["SIM_HOME"])
    yield folder
    shutil.rmtree(folder / "profiles", ignore_errors=True)


class Finished(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def results(self):
        return json.loads(self.out)["results"]


@pytest.fixture
def sim(capsys):
    def run(*arguments):
        capsys.readouterr()
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        return Finished(stop.value.code or 0, *capsys.readouterr())

    return run


@pytest.fixture(scope="session")
def stored():
    """Files that a release wrote. They are never edited: every later release must read them."""
    return Path(__file__).parent / "stored"
