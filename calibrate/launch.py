"""Starting one job's processes through torchrun, on one node or several."""

import re
import sys
from dataclasses import dataclass

from simcore.errors import InputError

_LOOPBACK = {"linux": "lo", "darwin": "lo0"}
_MOST_NODES = 4096


@dataclass(frozen=True)
class Nodes:
    """The same command runs on every node, each with its own rank. `master` is node 0's."""

    count: int = 1
    rank: int = 0
    master: str | None = None  # HOST:PORT

    def __post_init__(self) -> None:
        if not 1 <= self.count <= _MOST_NODES:
            raise InputError(f"--nodes should be from 1 to {_MOST_NODES}, not {self.count}.")
        if not 0 <= self.rank < self.count:
            raise InputError(f"--node-rank should be from 0 to {self.count - 1}, not {self.rank}.")
        if self.count == 1 and self.master:
            raise InputError("--master goes with --nodes 2 or more.")
        address = re.fullmatch(r"[\w.:\[\]-]+:(\d{1,5})", self.master or "")
        if self.count > 1 and not (address and 0 < int(address[1]) < 2**16):
            raise InputError("Several nodes need --master HOST:PORT, a free port of node 0.")


@dataclass(frozen=True)
class Launch:
    n_processes: int  # on this node
    nodes: Nodes = Nodes()

    def command(self) -> list[str]:
        """What goes before each process's own command."""
        words = [sys.executable, "-P", "-m", "torch.distributed.run", "--no-python"]
        words.append(f"--nproc-per-node={self.n_processes}")
        if not self.nodes.master:
            meeting = ["--rdzv-backend=c10d", "--rdzv-endpoint=127.0.0.1:0"]  # any free port
            return [*words, "--nnodes=1", *meeting, "--local-addr=127.0.0.1"]
        host, _, port = self.nodes.master.rpartition(":")
        place = [f"--nnodes={self.nodes.count}", f"--node-rank={self.nodes.rank}"]
        return [*words, *place, f"--master-addr={host}", f"--master-port={port}"]

    def environment(self) -> dict[str, str]:
        """gloo would look up the host's name, which many laptops and containers cannot."""
        if self.nodes.count == 1 and sys.platform in _LOOPBACK:
            return {"GLOO_SOCKET_IFNAME": _LOOPBACK[sys.platform]}
        return {}
