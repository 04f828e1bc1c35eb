"""The paged KV cache's accounts, exact at every step and with no work for each token."""

from operator import mul


class Blocks:
    """A round gives every decoding sequence one more token.

    A sequence then needs a new block if its last one was full. So counting the sequences by how
    full their last block is tells the blocks in use after any number of rounds.
    """

    def __init__(self, capacity: int, block_size: int) -> None:
        self.capacity = capacity
        self.block_size = block_size
        self.held = 0  # blocks that do not grow
        self.round = 0
        self.sequences = 0
        self.tokens = 0  # of the sequences that grow
        self._by_phase = [0] * block_size
        self._empty_slots = [-phase % block_size for phase in range(block_size)] * 2

    def needed(self, tokens: int) -> int:
        return -(-tokens // self.block_size)

    def start_growing(self, tokens: int) -> None:
        """Blocks that were held for this many tokens now grow by a token each round."""
        self.held += -tokens // self.block_size
        self.sequences += 1
        self.tokens += tokens
        self._by_phase[(tokens - self.round) % self.block_size] += 1

    def stop_growing(self, tokens: int) -> None:
        self.held -= -tokens // self.block_size
        self.sequences -= 1
        self.tokens -= tokens
        self._by_phase[(tokens - self.round) % self.block_size] -= 1

    def advance(self, rounds: int) -> None:
        self.round += rounds
        self.tokens += rounds * self.sequences

    def used(self, rounds: int = 0) -> int:
        """Blocks in use after so many more rounds."""
        phase = (self.round + rounds) % self.block_size
        empty: int = sum(map(mul, self._by_phase, self._empty_slots[phase:]))
        return self.held + (self.tokens + rounds * self.sequences + empty) // self.block_size

    def has_room(self, rounds: int, more: int = 0) -> bool:
        """For so many rounds, and `more` blocks besides."""
        sequences, room = self.sequences, self.capacity - more
        at_most = self.held + sequences + (self.tokens + rounds * sequences) // self.block_size
        return at_most <= room or self.used(rounds) <= room

    def rounds_that_fit(self, wanted: int) -> int:
        if self.has_room(wanted):
            return wanted
        # In each block_size rounds, every sequence takes exactly one block.
        fit = (self.capacity - self.used()) // self.sequences * self.block_size
        too_many = min(wanted, fit + self.block_size)
        while too_many - fit > 1:
            middle = (fit + too_many) // 2
            fit, too_many = (middle, too_many) if self.has_room(middle) else (fit, middle)
        return fit
