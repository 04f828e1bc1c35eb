"""What a pipeline's stages hold, and the collectives between stages and between replicas.

No stage between the first and the last is busier than the first.
"""

from typing import NamedTuple

import numpy as np

from simcore.cost.collectives import collective_seconds
from simcore.graph.kernel import Array, Size
from simcore.hardware.links import Cluster
from simcore.hardware.profile import Collective
from simcore.predict.training.costs import EMBEDDING, HEAD, LAYER, Costs
from simcore.predict.training.frameworks import Framework, ParameterBytes
from simcore.predict.training.layout import Layouts

FIRST, LAST = range(2)


class Stages(NamedTuple):
    """The first axis is the stage, and the second the layout."""

    counts: Array  # by part
    parameters: Array  # without routed experts
    expert_parameters: Array
    shards: Array  # by layout: the devices over which sharded parameters are spread
    expert_shards: Array

    @property
    def layers(self) -> Array:
        return self.counts[..., LAYER]

    def total(self, by_part: Array) -> Array:
        result: Array = (self.counts * by_part).sum(-1)
        return result

    @property
    def held_parameters(self) -> Array:
        return self.parameters + self.expert_parameters

    def updated_parameters(self, zero: Array) -> Array:
        """Those whose optimizer state a device has, at this stage of ZeRO."""
        return np.where(zero > 0, self.sharded_parameters, self.held_parameters)

    @property
    def sharded_parameters(self) -> Array:
        return self.parameters / self.shards + self.expert_parameters / self.expert_shards


def _expert_spread(layouts: Layouts) -> Array:
    """The tensor-parallel groups that hold one copy of the experts among them."""
    return np.maximum(layouts.ep / layouts.tp, 1)


def stages_of(costs: Costs, layouts: Layouts, cluster: Cluster, framework: Framework) -> Stages:
    pp, layers = layouts.pp, costs.layers
    last = np.floor(layers / pp)
    if framework.balances_stages:
        weights = costs.parameters[:, HEAD] / (costs.parameters[:, LAYER] + costs.expert_parameters)
        fair = np.floor((layers + weights) / pp - weights)
        last = np.where((pp > 1) & (layouts.interleave == 1), np.clip(fair, 0, last), last)
    first = np.where(pp > 1, np.ceil((layers - last) / np.maximum(pp - 1, 1)), layers)
    counts = np.empty((2, len(pp), 3))
    counts[:, :, LAYER] = first, last
    counts[FIRST, :, EMBEDDING] = counts[LAST, :, HEAD] = 1
    counts[LAST, :, EMBEDDING] = counts[FIRST, :, HEAD] = pp == 1

    replicas = layouts.dp * layouts.cp
    in_node = np.clip(cluster.devices_per_node // layouts.tp, 1, replicas)
    shards = np.where(layouts.hybrid, in_node, replicas)
    return Stages(
        counts,
        (counts * costs.parameters).sum(-1) - (pp == 1) * costs.tied_parameters,
        counts[..., LAYER] * costs.expert_parameters,
        shards,
        np.maximum(shards // _expert_spread(layouts), 1),
    )


class Communication(NamedTuple):
    """Seconds. Where there is an axis of stages, it comes first."""

    send_s: Array  # of one chunk's result to the next stage
    gather_s: Array  # by stage: all its weights, once
    scatter_s: Array  # by stage: all its gradients, once
    reduce_s: Array  # by stage: the all-reduce of gradients that ends a step
    tied_s: Array  # between the two ends of a pipeline


def _of_parameters(
    op: Collective, bytes_each: float, stages: Stages, layouts: Layouts, cluster: Cluster
) -> Array:
    """Layer by layer, or bucket by bucket, among the devices that hold the same parameters."""
    units = np.maximum(stages.layers, 1)
    seconds: Array = np.zeros_like(units)
    for parameters, shards, spread in (
        (stages.parameters, stages.shards, np.ones(1)),
        (stages.expert_parameters, stages.expert_shards, _expert_spread(layouts)),
    ):
        if not parameters.any():
            continue
        size: Size = parameters * bytes_each / units
        ranks, stride = shards, layouts.tp * spread
        if op == "all_reduce":  # among the replicas of each shard
            cut = np.where(layouts.zero > 0, shards, 1)
            ranks = np.ceil(layouts.dp * layouts.cp / spread / cut)
            size, stride = size / cut, stride * cut
        seconds = seconds + units * collective_seconds(cluster, op, size, ranks, stride)
    return seconds


def communication_of(
    costs: Costs, layouts: Layouts, stages: Stages, cluster: Cluster, size: ParameterBytes
) -> Communication:
    tp, cp, pp = layouts.tp, layouts.cp, layouts.pp
    regather_s = collective_seconds(cluster, "all_gather", costs.hidden_bytes, tp)
    # Each tensor-parallel rank sends its cut of the state, and the receivers gather it.
    apart = tp * cp * layouts.dp
    send_s = collective_seconds(cluster, "send_recv", costs.hidden_bytes / tp, pp, apart)
    tied_bytes = costs.tied_parameters * size.sent_gradient
    tied_s = collective_seconds(cluster, "all_reduce", tied_bytes, 2, apart * np.maximum(pp - 1, 1))
    return Communication(
        send_s + (pp > 1) * (1 - layouts.sequence_parallel) * regather_s,
        _of_parameters("all_gather", size.weight, stages, layouts, cluster),
        _of_parameters("reduce_scatter", size.sent_gradient, stages, layouts, cluster),
        _of_parameters("all_reduce", size.sent_gradient, stages, layouts, cluster),
        tied_s * (pp > 1) * (costs.tied_parameters > 0),
    )
