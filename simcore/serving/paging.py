"""A device's KV cache in blocks, and what each request takes of it."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from simcore.llm.compute_engine import ComputeEngine
from simcore.llm.memory import DeviceMemory
from simcore.serving.settings import Server


class Paging(NamedTuple):
    blocks: int
    grows: bool  # requests take blocks as their tokens come
    shareable: bool  # some layers keep every token, so that a prefix's blocks can serve again
    # What each request takes at once: its windows and recurrent state, or else all that it needs.
    fixed_blocks: NDArray[np.int64]


def cache_bytes(engine: ComputeEngine, server: Server) -> float:
    """On one device."""
    if server.kv_cache_gib:
        return server.kv_cache_gib * 2**30
    assert server.memory_utilization and server.max_batched_tokens
    memory_bytes = engine.profile.datasheet.memory_gib * 2**30
    return engine.memory.cache_bytes(
        memory_bytes, server.memory_utilization, server.max_batched_tokens
    )


def _growing_bytes(memory: DeviceMemory, tokens: NDArray[np.int64], block_size: int) -> float:
    """What the longest request's last block adds. Windows that are full by then add nothing."""
    longest = max(int(tokens.max()), block_size + 1)
    last, before = (memory.kv_bytes(n, block_size) for n in (longest, longest - block_size))
    return float(last - before)


def paging(engine: ComputeEngine, server: Server, tokens: NDArray[np.int64]) -> Paging:
    """`tokens` is the most that the cache will hold of each request."""
    assert server.block_size
    memory, size = engine.memory, server.block_size
    growing = _growing_bytes(memory, tokens, size)
    block_bytes = growing or memory.kv_bytes(1, size)
    capacity = int(cache_bytes(engine, server) // block_bytes)
    at_full_length = np.ceil(memory.kv_bytes(tokens.astype(np.float64), size) / block_bytes - 1e-9)
    blocks = np.minimum(at_full_length, capacity).astype(np.int64)
    if server.preemption and growing:
        return Paging(capacity, True, True, np.maximum(blocks + -tokens // size, 0))
    return Paging(capacity, False, growing > 0, blocks)
