import pytest

from simcore import InputError
from simcore.tables.timings import read_timings, timings_in


def test_a_misspelt_causal_is_not_taken_for_no(tmp_path):
    rows = [f"h100,bf16,1,8,512,512,64,{word},50" for word in ("TRUE", "", "ture")]
    header = "hardware,dtype,batch,heads,q_len,kv_len,head_dim,causal,time_us"
    (tmp_path / "attention.csv").write_text("\n".join([header, *rows]))
    table = read_timings(tmp_path / "attention.csv")
    causal, whole = timings_in(table, table.rows[:2])
    assert causal.kernels[0].flops < whole.kernels[0].flops
    with pytest.raises(InputError, match="line 4: causal should be one of"):
        list(timings_in(table, table.rows))
