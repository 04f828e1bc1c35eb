import os

import pytest

from simcore import InputError, predict
from simcore.fitting.samples import samples_from_text, samples_to_text
from simcore.hardware.profile_files import read_profile
from simcore.storage.files import write_atomically
from simcore.storage.saved_runs import read_runs
from simcore.storage.table_files import read_table


def test_a_full_disk_leaves_the_old_file(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    write_atomically(tmp_path / "a", "old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(InputError, match="No space"):
        write_atomically(tmp_path / "a", "new")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


@pytest.mark.parametrize(
    "content",
    [
        b"model,step_ms\nm,1234.5\n",
        b"\xef\xbb\xbf Model , Step MS \r\n\r\n m , 1234.5 \r\n",
        "model\tstep_ms\nm\t1234.5\n".encode("utf-16"),
        b"My runs\n\nmodel;step_ms\nm;1.234,5\n",
        b'model,step_ms\nm,"1,234.5"\n',
    ],
)
def test_tables_as_people_save_them(tmp_path, content):
    (tmp_path / "t.csv").write_bytes(content)
    (row,) = read_table(tmp_path / "t.csv", ["model"]).rows
    assert (row.text("model"), row.number("step_ms")) == ("m", 1234.5)


def test_an_ambiguous_number_is_not_guessed(tmp_path):
    (tmp_path / "t.csv").write_text("model;step_ms\nm;1,234\n")
    with pytest.raises(InputError, match="decimal or thousands"):
        read_table(tmp_path / "t.csv", ["model"]).rows[0].number("step_ms")


def test_a_stored_profile_opens_whole(stored):
    profile = read_profile(stored / "measured-profile-v1.yaml")
    assert samples_to_text(samples_from_text(profile.samples)) == profile.samples
    assert predict("mlp", profile).evidence == "measured"


def test_a_stored_run_opens(stored):
    (run,) = read_runs(stored / "run-v1.json")
    assert (run.model, run.batch, run.settings["mode"]) == ("mlp", 32, "infer")


@pytest.mark.parametrize("read", [read_profile, read_runs])
def test_a_newer_format_is_refused(tmp_path, read):
    (tmp_path / "new.yaml").write_text("format_version: 99\n")
    with pytest.raises(InputError, match="Upgrade simcore"):
        read(tmp_path / "new.yaml")
