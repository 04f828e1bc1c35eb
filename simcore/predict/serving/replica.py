"""One copy of the model: a scheduler with a clock, which jumps from event to event."""

import math
from array import array
from collections.abc import Callable
from heapq import heappop, heappush

from simcore.predict.serving.scheduler import Chunks, Rules, Scheduler
from simcore.predict.serving.traffic import Request
from simcore.transformer.iteration import Iteration

# Between two events, decode steps differ only by their contexts. Their time is taken as a straight
# line over a quarter of an octave of context, which is true to a few parts in a thousand.
_PIECES_PER_OCTAVE_LOG2 = 2
_NARROWEST_PIECE_LOG2 = 5


class StepCosts:
    def __init__(self, step_seconds: Callable[[Iteration], float]) -> None:
        self.step_seconds = step_seconds
        self._lines: dict[tuple[int, int], tuple[float, float]] = {}

    def decode_line(self, decodes: int, context: float) -> tuple[float, float, int]:
        """This step's seconds, what each later step adds, and for how many steps that holds."""
        tokens = int(context)
        shift = max(tokens.bit_length() - 1 - _PIECES_PER_OCTAVE_LOG2, _NARROWEST_PIECE_LOG2)
        start, width = tokens >> shift << shift, 1 << shift
        line = self._lines.get((decodes, start))
        if line is None:
            first = self.step_seconds(Iteration(decodes, start))
            last = self.step_seconds(Iteration(decodes, start + width))
            line = self._lines[decodes, start] = first, (last - first) / width
        return line[0] + line[1] * (context - start), line[1], start + width - tokens


def seconds_of_steps(steps: int, first_s: float, growth_s: float) -> float:
    return steps * (first_s + growth_s * (steps - 1) / 2)


def steps_to_pass(seconds: float, first_s: float, growth_s: float) -> int:
    """The fewest steps that last this long: the inverse of `seconds_of_steps`."""
    linear = first_s - growth_s / 2
    root = math.sqrt(max(linear * linear + 2 * growth_s * seconds, 0.0))
    return math.ceil(2 * seconds / (linear + root))


# What `Replica.log` holds for each step, or run of decode steps. The last five are an Iteration.
LOG_COLUMNS = ("start_s", "end_s", "steps", "blocks", *Iteration._fields)


class Replica:
    """Call `plan`, and at `until_s` call `finish`. Meanwhile `receive` may bring that forward."""

    def __init__(self, rules: Rules, costs: StepCosts) -> None:
        self.scheduler = Scheduler(rules)
        self.until_s = math.inf
        self.log = array("d")
        self._rules, self._costs = rules, costs
        self._inbox: list[tuple[float, int, Request]] = []
        self._steps = 0  # under way
        self._chunks: Chunks = []
        self._step = Iteration()
        self._start_s = self._first_s = self._growth_s = 0.0

    def receive(self, request: Request, ready_s: float) -> None:
        heappush(self._inbox, (ready_s, request.index, request))
        if ready_s < self.until_s:
            if self._steps > 1:
                self._stop_for(ready_s)
            elif not self._steps:
                self.until_s = ready_s

    def plan(self, now_s: float) -> None:
        scheduler, inbox = self.scheduler, self._inbox
        seen_s = now_s
        if self._rules.plans_ahead and (scheduler.decoding or scheduler.prefilling):
            seen_s = self._start_s + seconds_of_steps(
                self._steps - 1, self._first_s, self._growth_s
            )
        while inbox and inbox[0][0] <= seen_s:
            scheduler.enqueue(heappop(inbox)[2])
        preempted = scheduler.make_room()
        prompts = scheduler.waiting or scheduler.prefilling
        self._chunks = scheduler.choose_chunks(now_s, not preempted) if prompts else []
        self._start_s = now_s
        if self._chunks:
            self._plan_prefill()
        elif scheduler.decoding:
            # Nothing is admitted in a step that preempts, but something may be in the next.
            self._plan_decoding(
                1 if preempted else scheduler.decoding[0][0] - scheduler.blocks.round
            )
        else:
            self._steps = 0
            self.until_s = inbox[0][0] if inbox else math.inf

    def finish(self) -> list[Request]:
        """The requests that leave."""
        finished: list[Request] = []
        if steps := self._steps:
            scheduler, blocks = self.scheduler, self.scheduler.blocks
            decodes, context, tokens, prefills, prefill_context = self._step
            # On average a growing sequence's last block is half empty.
            slots = blocks.tokens + blocks.sequences * (steps + blocks.block_size) / 2
            self.log.fromlist(
                [
                    self._start_s,
                    self.until_s,
                    steps,
                    blocks.held + slots / blocks.block_size,
                    decodes,
                    context + (steps - 1) / 2,
                    tokens,
                    prefills,
                    prefill_context,
                ]
            )
            if decodes:
                scheduler.decode(steps, finished)
            if tokens:
                scheduler.prefill(self._chunks, self.until_s, finished)
        return finished

    def _plan_prefill(self) -> None:
        scheduler, tokens, cached = self.scheduler, 0, 0
        for request, count in self._chunks:
            tokens += count
            cached += count * request.computed
        decodes = len(scheduler.decoding) if self._rules.mixed_steps else 0
        context = scheduler.context_tokens / decodes if decodes else 0
        self._step = Iteration(decodes, context, tokens, len(self._chunks), cached / tokens)
        self._steps = 1
        self.until_s = self._start_s + self._costs.step_seconds(self._step)

    def _plan_decoding(self, steps: int) -> None:
        decodes = len(self.scheduler.decoding)
        context = self.scheduler.context_tokens / decodes
        self._step = Iteration(decodes, context)
        self._first_s, self._growth_s, straight = self._costs.decode_line(decodes, context)
        self._steps = steps = self.scheduler.blocks.rounds_that_fit(min(steps, straight))
        self.until_s = self._start_s + seconds_of_steps(steps, self._first_s, self._growth_s)
        if self._inbox and self._inbox[0][0] < self.until_s:
            self._stop_for(self._inbox[0][0])

    def _stop_for(self, ready_s: float) -> None:
        """End the run of decode steps where the scheduler first sees a request."""
        first_s, growth_s = self._first_s, self._growth_s
        steps = steps_to_pass(max(ready_s - self._start_s, 0.0), first_s, growth_s)
        steps = max(steps + self._rules.plans_ahead, 1)
        if steps < self._steps:
            self._steps = steps
            self.until_s = self._start_s + seconds_of_steps(steps, first_s, growth_s)
