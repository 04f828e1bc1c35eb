"""Training frameworks as data: what each does, its coefficients, and the bytes of a parameter."""

from functools import cache
from typing import NamedTuple

from simcore.errors import did_you_mean
from simcore.io.records import Record
from simcore.io.shipped import read_prior
from simcore.specs.dtypes import DTYPE_BYTES, activation_dtype
from simcore.specs.step import Workload

POOLED = "pooled"


class Framework(Record):
    """hardware_profiles/priors/frameworks.yaml explains each fact."""

    name: str = POOLED
    title: str
    aliases: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    traced: bool = False
    half_weights: bool = False
    overlaps: bool = True
    tp_overlap: bool = False
    exchanges_tokens: bool = False
    casts_weights: bool = True
    frees_gradients: bool = False
    reduce_bytes: float = 4
    gradient_bytes: float = 4
    accumulate_bytes: float = 6  # the weight-gradient matmul adds into an fp32 buffer
    loss_bytes: float = 4
    attention: str | None = None
    attention_on_blackwell: str | None = None
    dropout: bool = False
    rematerialises: bool = False
    balances_stages: bool = False


class FrameworkCoefficients(NamedTuple):
    """coefficients/frameworks.yaml gives each one's meaning and bounds."""

    matmul_time: float
    attention_time: float
    vector_time: float
    loss_time: float
    expert_time: float
    optimizer_time: float
    host_time: float
    collective_host_us: float
    peer_host_us: float
    step_overhead_ms: float
    layer_collective_time: float
    tp_hidden_share: float
    exchange_time: float
    exchange_hidden_share: float
    sync_time: float
    send_time: float
    contention: float
    jitter: float
    activation_size: float
    working_size: float
    input_copies: float
    end_copies: float
    logit_copies: float
    slack_share: float
    transit_copies: float


@cache
def frameworks() -> dict[str, Framework]:
    return {name: Framework(name=name, **entry) for name, entry in read_prior("frameworks").items()}


def find_framework(name: str) -> tuple[Framework, list[str]]:
    """The framework, or the pooled one and a warning."""
    known, wanted = frameworks(), name.strip().lower().replace("_", "-")
    for key, framework in known.items():
        if wanted in (key, *framework.aliases):
            return framework, []
    return known[POOLED], [
        f"No framework is called {name!r}, so the values that all share are used."
        f"{did_you_mean(wanted, known)} There are: {', '.join(known)}."
    ]


_FP32_BYTES = 4


class ParameterBytes(NamedTuple):
    weight: float  # as the layers read it
    master: float  # an fp32 copy, in mixed precision
    gradient: float
    sharded_gradient: float
    sent_gradient: float
    state: float  # the optimizer's moments
    scratch: float = 0  # that the update needs for a moment
    on_host: float = 0

    def for_adapter(self, share: float, base_bytes: float) -> "ParameterBytes":
        """For each frozen parameter, if the trained ones are `share` as many."""
        scaled = ParameterBytes(*(share * size for size in self))
        return scaled._replace(weight=scaled.weight + base_bytes)

    def offloaded(self) -> "ParameterBytes":
        held = max(self.master, _FP32_BYTES * bool(self.state)) + self.state + _FP32_BYTES
        return self._replace(master=0, state=0, scratch=0, on_host=held)


def moments(workload: Workload) -> int:
    name = workload.optimizer
    return 2 if "adam" in name else int(name.endswith(("momentum", "nesterov", "muon")))


def parameter_bytes(workload: Workload, framework: Framework, mixed: bool) -> ParameterBytes:
    """`mixed`: 16-bit weights have an fp32 copy, and the optimizer works in fp32."""
    width = DTYPE_BYTES[activation_dtype(workload.precision)]
    plain = not mixed or width >= _FP32_BYTES
    moment = 1 if "8bit" in workload.optimizer else width if plain else _FP32_BYTES
    # torch's own Adam takes the root of every second moment at once.
    scratch = moment * (framework.traced and workload.optimizer in ("adam", "adamw"))
    if plain:
        return ParameterBytes(width, 0, width, width, width, moments(workload) * moment, scratch)
    return ParameterBytes(
        width,
        _FP32_BYTES,
        framework.gradient_bytes,
        min(framework.gradient_bytes, _FP32_BYTES),
        framework.reduce_bytes,
        moments(workload) * moment,
        scratch,
    )


def update_bytes(workload: Workload, size: ParameterBytes) -> float:
    """Gradients are read for their norm, scaled, and used; the rest is read and written once."""
    if workload.optimizer == "none":
        return 0
    cast = size.master + size.weight if size.master else 0
    return 4 * size.sharded_gradient + 2 * ((size.master or size.weight) + size.state) + cast
