"""One request on its way through a server."""

from collections.abc import Hashable

# The parts of a prompt that other prompts may share, in order: a key, and the token it ends at.
Prefix = tuple[tuple[Hashable, int], ...]


class Request:
    """While it decodes, the scheduler leaves `computed` and `generated` as they were."""

    __slots__ = (
        "admitted_s", "computed", "first_token_s", "fixed_blocks", "generated", "index",
        "input_len", "joined_round", "output_len", "prefix", "priority", "shared_parts",
    )  # fmt: skip

    def __init__(
        self, index: int, input_len: int, output_len: int, priority: int = 0, prefix: Prefix = ()
    ) -> None:
        self.index = index  # in order of arrival
        self.input_len = input_len
        self.output_len = output_len
        self.priority = priority  # the lowest goes first
        self.prefix = prefix
        self.computed = 0  # tokens in the cache
        self.generated = 0
        self.joined_round = 0
        self.fixed_blocks = 0  # what it holds besides the blocks that grow with its tokens
        self.shared_parts = 0
        self.admitted_s = -1.0
        self.first_token_s = -1.0
