"""One copy of the model: a scheduler with a clock, which jumps from event to event."""

import math
from array import array
from heapq import heappop, heappush

from simcore.llm.step import Step
from simcore.serving.request import Request
from simcore.serving.scheduler import Chunks, Rules, Scheduler
from simcore.serving.step_costs import StepCosts, seconds_of_steps, steps_to_pass

# What `Replica.log` holds for each step, or run of decode steps. The last five are a Step.
LOG_COLUMNS = ("start_s", "end_s", "steps", "blocks", *Step._fields)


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
        self._step = Step()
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
            self.log.fromlist([
                self._start_s, self.until_s, steps, blocks.held + slots / blocks.block_size,
                decodes, context + (steps - 1) / 2, tokens, prefills, prefill_context,
            ])  # fmt: skip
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
        self._step = Step(decodes, context, tokens, len(self._chunks), cached / tokens)
        self._steps = 1
        self.until_s = self._start_s + self._costs.step_seconds(self._step)

    def _plan_decoding(self, steps: int) -> None:
        decodes = len(self.scheduler.decoding)
        context = self.scheduler.context_tokens / decodes
        self._step = Step(decodes, context)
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
