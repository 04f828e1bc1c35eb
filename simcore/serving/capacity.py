"""The most that a deployment can serve, and whether a load is more than that."""

import math
from dataclasses import replace

import numpy as np

from simcore.serving import simulator
from simcore.serving.deployment import build_cluster
from simcore.serving.scenario import Scenario

# Requests of one length finish in waves. A line through this many is within 3% of their true rate.
_WAVES = 8
_FEWEST_REQUESTS, _MOST_REQUESTS = 400, 40_000


def largest_batch(scenario: Scenario) -> int:
    """About how many requests one replica decodes at once when it is full."""
    pool, traffic = scenario.cluster().pools[-1], scenario.traffic
    rules, blocks = pool.rules, float(pool.fixed_blocks.mean())
    if rules.preemption:
        shared = (scenario.load.prefix_len or 0) * rules.prefix_caching
        blocks += (
            traffic.input_len.mean() - shared + traffic.output_len.mean() / 2
        ) / rules.block_size
    fitting = math.ceil(rules.cache_blocks / max(blocks, 1))
    return min(rules.max_num_seqs, rules.max_batched_tokens, fitting)


def capacity_per_s(scenario: Scenario) -> float:
    """Requests a second, simulated with a queue that is never empty."""
    replicas = scenario.deployment.replicas
    # Replicas of one pool work apart, so one stands for all.
    alike = math.gcd(*replicas)
    count = _WAVES * largest_batch(scenario) * replicas[-1] // alike
    count = min(max(count, _FEWEST_REQUESTS), _MOST_REQUESTS)
    traffic = scenario.traffic.taken(np.arange(count) % len(scenario.traffic))
    if count > len(scenario.traffic) and traffic.prefixes and scenario.load.trace:
        # A trace that is sent again must not find itself in the cache.
        traffic = replace(traffic, prefixes=[
            tuple(((key, index // len(scenario.traffic)), end) for key, end in prefix)
            for index, prefix in enumerate(traffic.prefixes)
        ])  # fmt: skip
    users = max(count // 4, 1)
    traffic = replace(traffic, arrival_s=np.zeros(count), concurrency=users, last_send_s=math.inf)
    cluster = build_cluster(scenario.deployment, traffic, scenario.load.seed)
    pools = tuple(
        # Another policy would serve the easy requests first, and seem faster.
        pool._replace(replicas=pool.replicas // alike, rules=pool.rules._replace(policy="fcfs"))
        for pool in cluster.pools
    )
    run = simulator.run(traffic, cluster._replace(pools=pools))
    done_s = np.sort(run.done_s)[count // _WAVES : count - count // _WAVES]
    seconds_each = np.polyfit(np.arange(len(done_s)), done_s, 1)[0]
    return float(alike / max(seconds_each, run.done_s.max() / count / 2))


def overload_warning(scenario: Scenario, run: simulator.Run) -> str | None:
    """Only a load that goes on whatever the server does can overload it."""
    count, span_s = len(run.sent_s), run.sent_s[-1] - run.sent_s[0]
    if run.traffic.concurrency or not span_s or count < 4:
        return None
    in_flight = np.arange(1, count + 1) - np.searchsorted(np.sort(run.done_s), run.sent_s)
    _, early, _, late = (quarter.mean() for quarter in np.array_split(in_flight, 4))
    if late < 1.05 * early + math.sqrt(early) / 2:
        return None
    offered, capacity = (count - 1) / span_s, capacity_per_s(scenario)
    if offered <= capacity:
        return None
    return (
        f"The server is overloaded: {offered:,.3g} requests arrive a second, and it can serve about "
        f"{capacity:,.3g}. Its queue grows for as long as the load lasts, and so do the latencies. "
        "Lower the rate, or add replicas."
    )
