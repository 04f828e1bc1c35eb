"""Real values for the small meta tensors that do not depend on weights.

Libraries branch on masks, positions and token ids. Computing those on the side lets a model of
any size stay on the meta device.
"""

import weakref
from typing import Any

import torch
from torch import Tensor
from torch._ops import OpOverload
from torch.utils._pytree import tree_map

from simcore.trace.meta_execution import run_on_meta
from simcore.trace.operators import mutated_tensors, op_name
from simcore.trace.tensors import storage_key, tensors_in

# Token ids and position tables fit. Activations, which are slow to compute, mostly do not.
_MAX_INDEX_ELEMENTS = 2**24
_MAX_FLOAT_ELEMENTS = 2**12
_UNINITIALISED = ("empty", "empty_like", "empty_strided", "new_empty", "new_empty_strided")
_META = torch.device("meta")


def _worth_knowing(tensor: Tensor) -> bool:
    limit = _MAX_FLOAT_ELEMENTS if tensor.is_floating_point() else _MAX_INDEX_ELEMENTS
    return tensor.untyped_storage().nbytes() <= limit * tensor.element_size()


class KnownValues:
    def __init__(self) -> None:
        self._storages: dict[int, torch.UntypedStorage] = {}

    def to_meta(self, real: Tensor) -> Tensor:
        meta = torch.empty_like(real, device="meta")
        if not real.is_meta:
            self._remember(meta, real)
        return meta

    def run(self, op: OpOverload[..., Any], args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        metas = [tensor for tensor in tensors_in([args, kwargs]) if tensor.is_meta]
        if not metas and kwargs.get("device") != _META:
            return op(*args, **kwargs)
        known = all(storage_key(tensor) in self._storages for tensor in metas)
        mutated = mutated_tensors(op, args, kwargs)
        if known and metas and self._needs_values(op, kwargs):
            result = self._run_for_real(op, args, kwargs)
            if kwargs.get("device", _META) != _META:
                return result
            return tree_map(lambda x: self.to_meta(x) if isinstance(x, Tensor) else x, result)
        result = run_on_meta(op, args, kwargs)
        if op.is_view or torch.Tag.inplace_view in op.tags or op_name(op) in _UNINITIALISED:
            return result
        outputs = list(tensors_in(result)) or mutated
        if known and all(map(_worth_knowing, outputs)):
            real = self._run_for_real(op, args, kwargs)
            for meta, value in zip(tensors_in(result), tensors_in(real), strict=False):
                if meta.is_meta and storage_key(meta) not in self._storages:
                    self._remember(meta, value)
        else:
            for tensor in mutated:
                self._storages.pop(storage_key(tensor), None)
        return result

    @staticmethod
    def _needs_values(op: OpOverload[..., Any], kwargs: dict[str, Any]) -> bool:
        by_tag = {torch.Tag.data_dependent_output, torch.Tag.dynamic_output_shape} & set(op.tags)
        return bool(by_tag) or (op_name(op) == "_to_copy" and kwargs.get("device", _META) != _META)

    def _run_for_real(self, op: OpOverload[..., Any], args: Any, kwargs: Any) -> Any:
        real_args, real_kwargs = tree_map(self._real, (args, kwargs))
        return op(*real_args, **real_kwargs)

    def _real(self, value: Any) -> Any:
        if isinstance(value, Tensor) and value.is_meta:
            return self._view(self._storages[storage_key(value)], value)
        return torch.device("cpu") if isinstance(value, torch.device) else value

    @staticmethod
    def _view(storage: torch.UntypedStorage, like: Tensor) -> Tensor:
        view = torch.empty(0, dtype=like.dtype)
        return view.set_(storage, like.storage_offset(), like.shape, like.stride())

    def _remember(self, meta: Tensor, real: Tensor) -> None:
        if not _worth_knowing(meta):
            return
        key = storage_key(meta)
        self._storages[key] = torch.UntypedStorage(meta.untyped_storage().nbytes())
        self._view(self._storages[key], meta).copy_(real.detach())
        weakref.finalize(meta.untyped_storage(), self._storages.pop, key, None)
