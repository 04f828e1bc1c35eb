"""The microbenchmarks' own operators on fake CUDA tensors, which check layouts and types."""

import random
from contextlib import nullcontext

import pytest
import torch
from torch._dispatch.python import enable_python_dispatcher
from torch._subclasses import FakeTensorMode

from calibrate.microbenchmarks.bandwidth import _rereading
from calibrate.microbenchmarks.cases import Budget
from calibrate.microbenchmarks.gemm import square_gemm
from calibrate.microbenchmarks.llm_cases import llm_cases
from calibrate.microbenchmarks.matrix_cases import matrix_cases
from calibrate.microbenchmarks.vector_cases import vector_cases
from simcore.trace.torch.tensors import tensors_in, torch_dtype


class Cuda:
    device, kind, fp8_type = "cuda", "gpu", torch.float8_e4m3fn


def like(meta):
    return torch.empty_strided(meta.shape, meta.stride(), dtype=meta.dtype, device="cuda")


@pytest.mark.parametrize("dtype", ["fp32", "fp16", "bf16"])
@pytest.mark.parametrize("family", [matrix_cases, vector_cases, llm_cases])
def test_every_kind_of_case_takes_its_operands(family, dtype):
    budget = Budget(1e12, 2**26, True, dtype, random.Random(0))
    for case in {case.name: case for case in family(budget)}.values():
        described = [spec.on_meta(torch_dtype(dtype)) for spec in case.operands]
        # In C++, recurrent layers ask the driver. Their decompositions check the same operands.
        dispatcher = enable_python_dispatcher if case.name in ("lstm", "gru") else nullcontext
        with FakeTensorMode(), dispatcher():
            result = next(tensors_in(case.function(*map(like, described))))
        assert result.is_cuda, case.label


@pytest.mark.parametrize("dtype", ["fp64", "fp32", "fp16", "bf16", "fp8", "int8"])
def test_peak_gemms(dtype):
    with FakeTensorMode():
        assert square_gemm(Cuda, dtype, 64)().shape == (64, 64)


def test_the_cache_is_read_across_the_lanes():
    with FakeTensorMode():
        assert _rereading(Cuda, 2**20, 4)().shape == (16, 1024)


def test_a_wrong_layout_fails_here():
    with FakeTensorMode(), pytest.raises(RuntimeError):
        rows, scale = torch.empty(64, 64, dtype=Cuda.fp8_type, device="cuda"), torch.ones(())
        torch._scaled_mm(rows, rows[:32], scale.cuda(), scale.cuda(), out_dtype=torch.bfloat16)


def test_recurrent_weights_lie_as_a_module_packs_them():
    case = next(
        c
        for c in matrix_cases(Budget(1e9, 2**22, True, "fp16", random.Random(0)))
        if c.name == "lstm"
    )
    weights = [spec.make("cpu", torch.float16) for spec in case.operands[2:]]
    starts = [weight.data_ptr() for weight in weights]
    assert starts[0] == weights[0].untyped_storage().data_ptr()
    assert starts[1:] == [weight.data_ptr() + weight.nbytes for weight in weights[:-1]]
