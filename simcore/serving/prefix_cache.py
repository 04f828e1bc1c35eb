"""Prompt prefixes that requests share: computed once, stored once, and kept until evicted."""

from collections import OrderedDict
from collections.abc import Hashable, Iterator

from simcore.serving.blocks import Blocks
from simcore.serving.request import Request


class PrefixCache:
    """Each request is charged for all its blocks, and is repaid here for those already in use.

    Blocks that nobody uses count as free. They are overwritten in the order of their release.
    """

    def __init__(self, blocks: Blocks) -> None:
        self._blocks = blocks
        self._users: dict[Hashable, int] = {}
        self._idle: OrderedDict[Hashable, int] = OrderedDict()
        self._idle_blocks = 0

    def look_up(self, request: Request) -> tuple[int, int]:
        """The tokens that need no computing, and how many of their blocks are in use already."""
        self._evict()
        found = in_use = 0
        for key, blocks, _ in self._parts(request):
            if key in self._users:
                in_use += blocks
            elif key not in self._idle:
                break
            found += blocks
        return found * self._blocks.block_size, in_use

    def share(self, request: Request, computed: int) -> None:
        """Offer the parts that lie within the first `computed` tokens to other requests."""
        for position, (key, blocks, end) in enumerate(self._parts(request)):
            if end > computed:
                break
            if position >= request.shared_parts:
                request.shared_parts += 1
                self._users[key] = self._users.get(key, 0) + 1
                if self._users[key] > 1:
                    self._blocks.held -= blocks
                self._idle_blocks -= self._idle.pop(key, 0)

    def release(self, request: Request, all_blocks: int) -> None:
        """Call this before the request's blocks are freed."""
        self._evict()
        parts = list(self._parts(request))[: request.shared_parts]
        request.shared_parts = 0
        self._keep(object(), all_blocks - sum(blocks for _, blocks, _ in parts))
        for key, blocks, _ in reversed(parts):  # a prefix is of no use without its start
            self._users[key] -= 1
            if self._users[key]:
                self._blocks.held += blocks
            else:
                del self._users[key]
                self._keep(key, blocks)

    def _parts(self, request: Request) -> Iterator[tuple[Hashable, int, int]]:
        """Key, blocks and last token of each part. The prompt's last token is always computed."""
        size, start = self._blocks.block_size, 0
        for key, end in request.prefix:
            whole = min(end, request.input_len - 1) // size
            if whole > start:
                yield (key, start, whole), whole - start, whole * size
                start = whole

    def _keep(self, key: Hashable, blocks: int) -> None:
        self._idle[key] = blocks
        self._idle_blocks += blocks

    def _evict(self) -> None:
        while self._idle and not self._blocks.has_room(0, self._idle_blocks):
            self._idle_blocks -= self._idle.popitem(last=False)[1]
