import pytest

from simcore import InputError
from simcore.specs.step import StepSpec


def test_a_value_that_looks_like_a_date_and_is_none_is_refused():
    with pytest.raises(InputError, match="Cannot read --kwargs"):
        StepSpec.of({"kwargs": ["revision=2024-13-45"]})
