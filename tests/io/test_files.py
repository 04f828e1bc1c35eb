import os
import subprocess
import sys

import openpyxl
import pandas as pd
import pytest

from simcore import InputError, predict
from simcore.fit.samples import samples_from_text, samples_to_text
from simcore.hardware.catalogue import read_profile
from simcore.io.files import MAX_FILE_BYTES, read_text, write_atomically
from simcore.io.quantities import MS
from simcore.io.saved_runs import read_runs
from simcore.io.table_files import read_table
from simcore.io.table_formats import write_table


def test_a_full_disk_leaves_the_old_file(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    write_atomically(tmp_path / "a", "old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(InputError, match="No space"):
        write_atomically(tmp_path / "a", "new")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_an_interrupt_leaves_the_old_file(tmp_path, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    write_atomically(tmp_path / "a", "old")
    monkeypatch.setattr(os, "fsync", interrupt)
    with pytest.raises(KeyboardInterrupt):
        write_atomically(tmp_path / "a", "new")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


@pytest.mark.skipif(os.name != "posix", reason="links and modes")
def test_a_save_keeps_the_link_and_the_permissions(tmp_path):
    (tmp_path / "a").write_text("old")
    (tmp_path / "a").chmod(0o600)
    (tmp_path / "link").symlink_to("a")
    write_atomically(tmp_path / "link", "new")
    assert ((tmp_path / "a").read_text(), (tmp_path / "a").stat().st_mode & 0o777) == ("new", 0o600)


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


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_other_encodings(tmp_path, encoding):
    (tmp_path / "t.csv").write_bytes("model,Step (ms)\ncafé,2\n".encode(encoding))
    (row,) = read_table(tmp_path / "t.csv", ["model"]).rows
    assert (row.text("model"), row.number("step_ms")) == ("café", 2)


WIDE = ["utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", *WIDE])
def test_short_texts_with_one_odd_word(tmp_path, encoding):
    words = ["", "Café", "µs", "™", "5 €", "ÉTÉ", "½", "1\xa0234", "“x”"]
    words += ["→", "модель", "模型"] if encoding != "cp1252" else []
    for frame in ("a,b\n{},2\n", "model,step_ms\n{},22\n", "# {}\nname: a\n", '["{}"]'):
        for text in map(frame.format, words):
            (tmp_path / "t").write_bytes(text.encode(encoding))
            assert read_text(tmp_path / "t") == text


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("model\nCafé\n".encode() + b"it\x92s\n", "line 3: a byte is not UTF-8"),
        ("model\nCafé\n".encode() + b"\xff\n", "line 3: a byte is not UTF-8"),
        ("model\nm\n".encode("utf-16")[:-1], "is not text"),
        (b"model,note\nm,a\0b\n", "is not text"),
        (b"PK\x03\x04\x14\x00\x00\x00\x08\x00\x00\x00", "is not text"),
    ],
)
def test_bytes_of_no_one_encoding_are_refused(tmp_path, content, message):
    (tmp_path / "t").write_bytes(content)
    with pytest.raises(InputError, match=message):
        read_text(tmp_path / "t")


def test_shipped_files_need_no_detection():
    code = "import simcore, sys; simcore.predict_generation('llama-3.1-8b', 'H100');"
    code += "sys.exit('charset_normalizer' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("model,batch,mode\nm,1,train\nm,2", "line 3: the row is cut short"),
        ('model,note\nm,a\nm,"b\nm,c\n', "line 3: a quote is never closed"),
        ("model,batch,tp\nm,1,4\nm,64\nm,1,4\n", "line 3: the row is cut short"),
        ('model,batch,note\nm,1,"5 inch\nm,2,ok\nm,3,"x"\nm,4,y\n', "line 2: a quote is never"),
        ('model,batch,note\nm,1,"5\nm,2,6"\nm,3,x\n', "line 2: a quote is never"),
        ("model,Batch,batch\nm,1,2\n", "two columns are named batch"),
        ("model,batch\nm,1,5\n", "line 2: more cells than columns"),
    ],
)
def test_a_broken_table_names_its_line(tmp_path, content, message):
    (tmp_path / "t.csv").write_text(content)
    with pytest.raises(InputError, match=message):
        read_table(tmp_path / "t.csv", ["model"])


def test_every_unread_column_is_named(tmp_path):
    (tmp_path / "t.csv").write_text(
        'model,bacth,ticket,peer_ms,note\nm,8,a,1,"two,\nlines"\nm,8,b\n'
    )
    table = read_table(tmp_path / "t.csv", ["model"])
    assert [(row.text("model"), row.number("batch")) for row in table.rows] == [("m", None)] * 2
    (warning,) = table.unread_columns()
    assert "not read: bacth (did you mean batch?), ticket." in warning


@pytest.mark.parametrize(
    ("content", "value"),
    [
        ('x,y,gpus\n14.125,1,"0,1"\n', 14.125),
        ("x;y;gpus\n14.125;0.5;0,1\n", 14.125),
        ("x;y;version\n14.125;0,5;2.1\n", 14125),
        ("x;y\n1,250 ms;2,5 ms\n", 1.25),
        ("x\ty\n1.234.567\t1\n", 1234567),
    ],
)
def test_only_numeric_columns_tell_the_decimal_mark(tmp_path, content, value):
    (tmp_path / "t.csv").write_text(content)
    assert read_table(tmp_path / "t.csv", ["x"], ["x", "y"]).rows[0].number("x", MS) == value


def test_two_decimal_marks_leave_it_open(tmp_path):
    (tmp_path / "t.csv").write_text('x,y\n14.125,"0,5"\n0.5,1\n')
    with pytest.raises(InputError, match="decimal or thousands"):
        read_table(tmp_path / "t.csv", ["x"], ["x", "y"]).rows[0].number("x")


@pytest.mark.parametrize(
    ("name", "library"),
    [
        ("t.xlsx", pd.read_excel),
        ("t.parquet", pd.read_parquet),
        ("t.csv.gz", pd.read_csv),
        ("t.tsv", pd.read_table),
    ],
)
def test_a_table_is_in_the_format_that_its_name_says(tmp_path, name, library):
    rows = [["=a", "1.125", "2.10"], ["b", "", "007"]]
    write_table(tmp_path / name, ["model", "step_ms", "version"], rows)
    assert library(tmp_path / name).step_ms[0] == 1.125
    read = read_table(tmp_path / name, ["model"]).rows
    assert [[row.text(column) for column in row.positions] for row in read] == rows


def test_workbooks_that_could_be_misread(tmp_path):
    book = openpyxl.Workbook()
    for row in (["My runs"], [], ["model", "batch"], ["m", "=2*4"]):
        book.active.append(row)
    book.save(tmp_path / "t.xlsx")
    with pytest.raises(InputError, match=r"batch should be a number, not '=2\*4'"):
        read_table(tmp_path / "t.xlsx", ["model"]).rows[0].number("batch")
    book.create_sheet("old").append(["model"])
    book.save(tmp_path / "t.xlsx")
    with pytest.raises(InputError, match="sheets Sheet, old"):
        read_table(tmp_path / "t.xlsx", ["model"])


@pytest.mark.parametrize("name", ["t.xlsx", "t.parquet", "t.csv.gz", "t.xls"])
def test_text_under_another_formats_name_is_refused(tmp_path, name):
    (tmp_path / name).write_text("model\nm\n")
    with pytest.raises(InputError, match=name):
        read_table(tmp_path / name, ["model"])


def test_cells_never_become_formulas(tmp_path):
    cells = ["=1+1", "@SUM(A1)", "+cmd|x", "-2+3", "-1.5e3", "-"]
    write_table(tmp_path / "t.csv", ["model", "other"], [[cell, "x"] for cell in cells])
    written = [line.split(",")[0] for line in (tmp_path / "t.csv").read_text().splitlines()[1:]]
    assert written == ["'=1+1", "'@SUM(A1)", "'+cmd|x", "'-2+3", "-1.5e3", "-"]
    rows = read_table(tmp_path / "t.csv", ["model"]).rows
    assert [row.text("model") for row in rows[:5]] == cells[:5]


def test_a_file_over_the_limit_is_refused_unread(tmp_path):
    with (tmp_path / "big.csv").open("wb") as file:
        file.truncate(MAX_FILE_BYTES + 1)
    with pytest.raises(InputError, match="over 256 MiB"):
        read_table(tmp_path / "big.csv", ["model"])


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


@pytest.mark.parametrize("other", ["7,5", 7.5])
def test_a_workbooks_text_is_not_taken_for_thousands(tmp_path, other):
    pd.DataFrame({"x": ["7,250", other]}).to_excel(tmp_path / "t.xlsx", index=False)
    unsure, sure = read_table(tmp_path / "t.xlsx", ["x"], ["x"]).rows
    assert sure.number("x") == 7.5
    with pytest.raises(InputError, match="decimal or thousands"):
        unsure.number("x")
