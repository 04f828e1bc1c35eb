"""Memory on the fullest device of each layout."""

import numpy as np

from simcore.cost.memory import MemoryBreakdown
from simcore.graph.kernel import Array
from simcore.predict.training.costs import EMBEDDING, HEAD, LAYER
from simcore.predict.training.frameworks import FrameworkCoefficients, ParameterBytes
from simcore.predict.training.step_time import Schedule

# Sharded weights are gathered for the layer that runs, and ahead for the next.
_GATHERED_LAYERS = 2


def micro_steps_in_flight(pp: Array, interleave: Array, micro_steps: Array) -> Array:
    """By stage: forward passes whose backward has yet to run, in units of a whole stage."""
    chunks_ahead = np.array([pp * interleave + pp - 1, pp * (interleave - 1) + 1])
    plain = np.array([pp, np.ones_like(pp)])
    ahead = np.where(interleave > 1, chunks_ahead / interleave, plain)
    return np.minimum(ahead, np.ceil(micro_steps))


def memory_of(
    schedule: Schedule, c: FrameworkCoefficients, size: ParameterBytes
) -> MemoryBreakdown:
    costs, layouts, stages = schedule[:3]
    held, shard = stages.held_parameters, stages.sharded_parameters
    zero = np.where(stages.shards > 1, layouts.zero, 0)
    layer = costs.parameters[:, LAYER] + costs.expert_parameters
    ends = np.maximum(held - stages.layers * layer, 0)
    # The embedding and the head are never quantised.
    gathered = _GATHERED_LAYERS * layer * size.weight + c.end_copies * ends * max(size.weight, 2)

    # Fully sharded weights are kept in fp32 alone, and cast as they are gathered.
    gathered = (zero == 3) * np.minimum(gathered, held * max(size.weight, 2))
    weights = np.where(zero == 3, shard * max(size.master, size.weight), held * size.weight)
    optimizer = stages.updated_parameters(zero) * (size.state + (zero < 3) * size.master)
    unreduced = np.minimum(np.maximum(layer, costs.parameters[:, EMBEDDING]), held - shard)
    reduced = np.where(zero >= 2, shard * size.sharded_gradient, held * size.gradient)
    gradients = reduced + (zero >= 2) * unreduced * size.sent_gradient

    in_flight = micro_steps_in_flight(layouts.pp, layouts.interleave, layouts.micro_steps)
    inner = c.activation_size * (costs.kept_bytes[:, LAYER] - costs.checkpoint_bytes)
    kept = in_flight * stages.layers * (costs.checkpoint_bytes + inner)
    logits = costs.kept_bytes[:, HEAD] + costs.logit_bytes * c.logit_copies
    at_the_loss, redone = stages.counts[..., HEAD] * logits, c.working_size * costs.working_bytes
    inputs = (zero == 3) * c.input_copies * in_flight * stages.layers * costs.checkpoint_bytes
    activations = np.maximum(kept + at_the_loss, np.maximum(kept, inputs) + redone)
    slack = c.slack_share * activations + (layouts.tp > 1) * c.transit_copies * costs.hidden_bytes
    if schedule.framework.frees_gradients:  # the peak is then the loss's, or the update's
        early = np.where(layouts.micro_steps > 1, gradients, 0)
        scratch = stages.updated_parameters(zero) * size.scratch
        updating = reduced + scratch > gathered + early + activations
        # The allocator keeps the room of both.
        slack += np.minimum(gradients - early, activations)
        gathered, gradients = gathered * ~updating, np.where(updating, reduced, early)
        activations = np.where(updating, scratch, activations)

    parts = np.array([weights + gathered, gradients, optimizer, activations, slack])
    fullest = parts.sum(0).argmax(0)
    names = ("weights", "gradients", "optimizer", "activations", "allocator_slack")
    return MemoryBreakdown(
        **{n: np.choose(fullest, part) for n, part in zip(names, parts, strict=True)}
    )


def host_bytes(schedule: Schedule, size: ParameterBytes) -> Array:
    """What the fullest device has offloaded."""
    costs, layouts, stages = schedule[:3]
    updated = stages.updated_parameters(layouts.zero)
    in_flight = micro_steps_in_flight(layouts.pp, layouts.interleave, layouts.micro_steps)
    both: Array = updated * size.on_host + in_flight * stages.layers * costs.offloaded_bytes
    result: Array = both.max(0)
    return result
