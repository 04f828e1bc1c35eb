"""Which kind of job a row is, and which of its cells are read."""

import pytest

import simcore

LLM = "llama-3.1-8b"


@pytest.fixture
def predict_table(sim, tmp_path):
    def run(model, header, *rows, status=0):
        lines = [f"model,{header}", *(f"{model},{row}" for row in rows)]
        (tmp_path / "in.csv").write_text("\n".join(lines))
        done = sim("predict", "--table", tmp_path / "in.csv", "--hardware", "h100-sxm", "--json")
        assert done.status == status, done.err
        return done

    return run


@pytest.mark.parametrize(
    ("model", "header", "cells", "column", "value"),
    [
        (LLM, "output_len", "8", "optimizer", "sgd"),
        (LLM, "output_len", "8", "mode", "train"),
        (LLM, "output_len", "8", "max_num_seqs", "4"),
        (LLM, "output_len", "8", "precision", "amp-bf16"),
        (LLM, "output_len,weight_dtype", "8,fp8", "precision", "bf16"),
        (LLM, "concurrency,input_len,output_len", "2,16,4", "batch", "4"),
        (LLM, "n_devices,global_batch", "8,64", "engine", "vllm"),
        (LLM, "output_len", "8", "global_batch", "64"),
    ],
)
def test_a_setting_that_does_not_apply_is_a_problem(
    predict_table, model, header, cells, column, value
):
    done = predict_table(model, f"{header},{column}", f"{cells},", f"{cells},{value}", status=1)
    blank, filled = (result["problem"] for result in done.results)
    assert not blank
    assert column in filled


@pytest.mark.parametrize(
    ("model", "header", "cells", "column", "value"),
    [
        ("mlp", "batch", "8", "tokens", "1M"),
        ("mlp", "batch", "8", "trust_code", "true"),
        (LLM, "output_len", "8", "context_length", "4096"),
    ],
)
def test_one_that_may_be_a_note_gets_one_warning(
    predict_table, model, header, cells, column, value
):
    blank = predict_table(model, f"{header},{column}", f"{cells},", f"{cells},")
    filled = predict_table(model, f"{header},{column}", f"{cells},{value}", f"{cells},{value}")
    assert filled.results == blank.results
    assert "was not read" not in blank.err
    assert filled.err.count("was not read") == filled.err.count(f"column {column} was not") == 1


@pytest.mark.parametrize(
    ("model", "header", "cells"),
    [
        (LLM, "output_len,mode,source", "8,Infer,ours"),
        (LLM, "output_len,weight_dtype,precision", "8,fp16,FP16"),
        (LLM, "n_devices,global_batch,mode", "8,64,train"),
        ("mlp", "n_devices,mode", "1,infer"),
        (LLM, "output_len,compiled,sharding,dp", "8,0,none,1"),
    ],
)
def test_a_cell_that_agrees_with_the_job_gets_none(predict_table, model, header, cells):
    assert "not read" not in predict_table(model, header, cells).err


def test_an_engine_takes_precision_for_the_type_of_its_weights(predict_table):
    wide, usual = predict_table(LLM, "output_len,precision", "8,fp32", "8,").results
    expected = simcore.predict_generation(LLM, "h100-sxm", output_len=8, weight_dtype="fp32")
    assert wide["predicted_tpot_ms"] == expected.tpot_ms > 1.5 * usual["predicted_tpot_ms"]


def test_a_training_table_trains_unless_a_rows_mode_says_otherwise(predict_table):
    blank, infer = predict_table("mlp", "global_batch,mode", ",", ",infer").results
    assert blank["predicted_step_ms"] == simcore.predict("mlp", "h100-sxm", mode="train").step_ms
    assert infer["predicted_step_ms"] == simcore.predict("mlp", "h100-sxm", mode="infer").step_ms
    (row,) = predict_table(LLM, "tp,mode,engine", "2,infer,sglang").results
    expected = simcore.predict_generation(LLM, "h100-sxm", tp=2, engine="sglang")
    assert row["predicted_step_ms"] == expected.step_ms


def test_other_tools_names_are_read_and_the_rest_named(predict_table):
    header = "batch_size,OSL,tensor_parallel_size,num_gpus,dtype,kv_cache_dtype,rack,step_ms"
    done = predict_table(LLM, header, "64,128,2,2,float16,auto,r7,5")
    settings = {"batch": 64, "output_len": 128, "tp": 2, "weight_dtype": "fp16"}
    expected = simcore.predict_generation(LLM, "h100-sxm", **settings)
    assert done.results[0]["predicted_total_ms"] == expected.total_ms
    assert "were not read: rack." in done.err


def test_each_rows_own_cells_tell_its_kind(predict_table):
    header = "n_devices,global_batch,output_len,concurrency,input_len"
    training, generation, serving = predict_table(
        LLM, header, "8,64,,,", ",,8,,", ",,8,2,9"
    ).results
    expected = simcore.predict_training(LLM, "h100-sxm", n_devices=8, global_batch=64)
    assert (training["predicted_step_ms"], training["predicted_ttft_ms"]) == (
        expected.step_ms,
        None,
    )
    assert generation["predicted_total_ms"] > generation["predicted_ttft_ms"]
    assert serving["predicted_output_tokens_per_s"] > 0


def test_a_layout_makes_a_row_a_step_among_generations(predict_table):
    done = predict_table("mlp", "layout,output_len", "nchw,")
    assert done.results[0]["predicted_step_ms"]


def test_a_mix_also_warns_of_another_tools_column_that_does_not_apply(tmp_path):
    (tmp_path / "mix.csv").write_text(f"model,output_len,context_length\n{LLM},8,4096")
    offers = simcore.plan_mix(tmp_path / "mix.csv", ["h100-sxm"], budget_usd=1e6)
    assert any("context_length was not read" in warning for warning in offers.warnings)
