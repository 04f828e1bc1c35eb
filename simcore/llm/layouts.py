"""Which ways of cutting a model are impossible, and which are uneven."""

from numbers import Integral

from simcore.errors import InputError
from simcore.llm.blocks import Attention
from simcore.llm.shape import Shape

_MOST_RANKS = 4096


def layout_warnings(shape: Shape, tp: int = 1, pp: int = 1, ep: int = 1) -> tuple[str, ...]:
    """Refuse a layout that cannot run, and say what is wasteful about one that can."""
    for name, ranks in (("tp", tp), ("pp", pp), ("ep", ep)):
        if not isinstance(ranks, Integral) or not 1 <= ranks <= _MOST_RANKS:
            raise InputError(f"{name} must be a whole number from 1 to {_MOST_RANKS}, not {ranks}.")
    warnings = []
    for attention, _ in shape.attentions:
        if tp > attention.heads:
            raise InputError(
                f"{shape.name} has {attention.heads} attention heads, so tp cannot be {tp}. "
                "Lower it, or add pipeline stages."
            )
        if attention.heads % tp:
            warnings.append(
                f"{tp} ranks do not divide {attention.heads} heads. Many engines refuse that; "
                "the busiest rank is counted."
            )
        elif (
            isinstance(attention, Attention) and tp % attention.kv_heads and attention.kv_heads % tp
        ):
            warnings.append(f"{tp} ranks share {attention.kv_heads} KV heads unevenly.")
    layers = len(shape.layers)
    if pp > layers:
        raise InputError(f"{shape.name} has {layers} layers, so pp cannot be {pp}. Lower it.")
    if layers % pp:
        warnings.append(f"{pp} stages share {layers} layers unevenly; the fullest is counted.")
    return (*dict.fromkeys(warnings), *_expert_warnings(shape, tp, ep))


def _expert_warnings(shape: Shape, tp: int, ep: int) -> tuple[str, ...]:
    if ep == 1:
        return ()
    if shape.experts is None:
        raise InputError(f"{shape.name} has no experts, so ep must be 1.")
    count = shape.experts.count
    if ep > count:
        raise InputError(f"{shape.name} has {count} experts, so ep cannot be {ep}. Lower it.")
    if tp % ep and ep % tp:
        raise InputError(f"One of tp and ep must divide the other, and {tp} and {ep} do not.")
    if count % ep:
        return (f"{ep} ranks share {count} experts unevenly; the busiest is counted.",)
    return ()
