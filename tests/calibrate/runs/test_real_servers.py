"""The load client against a small server of our own on loopback, and llama.cpp where it is."""

import json
import shutil
import signal
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from benchmarks.gguf_models import Shape, write_gguf
from calibrate.runs import load_client
from simcore.hardware.catalogue import write_profile
from simcore.hardware.profile import Profile

FIRST_S, LATER_S = 0.04, 0.01
MODEL = ("llama-3.1-8b", "--hardware", "a10")
LOAD = ("--concurrency", 2, "--num-requests", 4, "--input-len", 50, "--output-len", 6)


class Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def answer(self, status, body=b""):
        self.send_response(status)
        self.end_headers()
        self.wfile.write(body)

    def do_GET(self):
        self.answer(200, b'{"data": [{"id": "mine"}]}')

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.asked.append(body | {"key": self.headers["Authorization"]})
        if status := self.server.fault(self, body):
            self.answer(status, b"no")
            return
        self.answer(200)
        prompt = body.get("prompt") or ["<user>", *body["messages"][0]["content"].split()]
        count = min(body["max_tokens"], self.server.most_tokens)
        for index in range(count):
            time.sleep(LATER_S if index else FIRST_S)
            self.wfile.write(b'data: {"choices": [{"text": "a"}]}\n\n')
        usage = {"usage": {"prompt_tokens": len(prompt), "completion_tokens": count}}
        self.wfile.write(f"data: {json.dumps(usage)}\n\ndata: [DONE]\n\n".encode())


@pytest.fixture
def server():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as own:
        own.asked, own.fault, own.most_tokens = [], lambda handler, body: None, 1000
        own.handle_error = lambda *_: None  # a client that has left
        own.flags = ("--server", f"http://127.0.0.1:{own.server_port}")
        threading.Thread(target=own.serve_forever, args=(0.01,), daemon=True).start()
        yield own
        own.shutdown()


def test_exact_lengths_are_sent_timed_and_saved_for_a_refit(sim, server, tmp_path, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "secret")
    files = [tmp_path / "a.json", tmp_path / "b.json"]
    small = ("llama-3.2-1b", "--hardware", "a10", *server.flags, *LOAD)
    (result,) = sim("validate", *small, "--out", files[0], "--json").results
    assert result["ttft_ms"] >= 1e3 * FIRST_S and result["tpot_ms"] >= 0.5e3 * LATER_S
    assert result["predicted_tpot_ms_low"] < result["predicted_tpot_ms"]
    sent = server.asked[1:]
    assert {(len(b["prompt"]), b["max_tokens"], b["key"]) for b in sent} == {
        (50, 6, "Bearer secret")
    }
    assert "Measured" in sim("validate", *small, "--concurrency", 1, "--out", files[1]).out
    assert len({tuple(body["prompt"]) for body in server.asked}) == len(server.asked)
    assert "secret" not in files[0].read_text()
    assert sim("refit", *files, "--json").results[0]["tests"] == 2


def test_a_chat_server_that_stops_early_is_predicted_for_its_own_counts(sim, server):
    server.fault, server.most_tokens = lambda handler, body: 404 * ("prompt" in body), 3
    finished = sim("validate", *MODEL, *server.flags, *LOAD, "--json")
    assert "50 tokens in and 3 out" in finished.err
    assert finished.results[0]["settings"]["output_dist"] == "lognormal:3,0"


def test_failures_are_counted_and_a_dead_server_is_named(sim, server):
    server.fault = lambda handler, body: 503 * (body is not None and len(server.asked) == 3)
    finished = sim("validate", *MODEL, *server.flags, *LOAD, "--concurrency", 1, "--json")
    assert (finished.status, finished.results[0]["failed"]) == (1, 1) and "503" in finished.err
    server.fault = lambda handler, body: 401
    assert "HTTP 401" in sim("validate", *MODEL, *server.flags, *LOAD).err


def test_a_server_that_hangs_is_left_in_time(sim, server, monkeypatch):
    monkeypatch.setattr(load_client, "_LEAST_PATIENCE_S", 0)
    released = threading.Event()
    server.fault = lambda handler, body: len(server.asked) > 2 and released.wait(30)
    finished = sim("validate", *MODEL, *server.flags, *LOAD, "--duration-s", 1, "--json")
    released.set()
    assert (finished.results[0]["completed"], finished.results[0]["failed"]) == (1, 2)


def test_an_interrupt_keeps_what_was_measured(sim, server, tmp_path, request):
    # A shell's background job starts with SIGINT ignored.
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, inherited))
    main = threading.main_thread().ident
    server.fault = lambda *_: len(server.asked) == 4 and signal.pthread_kill(main, signal.SIGINT)
    out = tmp_path / "cut.json"
    finished = sim("validate", *MODEL, *server.flags, *LOAD, "--concurrency", 1, "--out", out)
    assert finished.status == 130 and json.loads(out.read_text())["results"][0]["completed"] == 2


def test_a_servers_flags_need_a_server(sim):
    assert "Give --server" in sim("validate", *MODEL, *LOAD).err
    assert "an address" in sim("validate", *MODEL, *LOAD, "--server", "localhost:8000").err
    assert "did not answer" in sim("validate", *MODEL, *LOAD, "--server", "http://[::1").err


@pytest.mark.skipif(not shutil.which("llama-bench"), reason="needs llama.cpp")
def test_a_gguf_file_runs_in_llama_bench(sim, tmp_path):
    write_gguf(Shape(2, 256, 4, 2, 512, 1000), path := tmp_path / "m.gguf")
    sheet = {"memory_gib": 8, "bandwidth_gbs": 30, "peak_tflops": {"fp32": 0.2}, "units": 1}
    write_profile(Profile(name="c", title="c", kind="cpu", datasheet=sheet), tmp_path / "c.yaml")
    flags = ("--hardware", tmp_path / "c.yaml", "--device", "cpu", "--input-len", 16, "--json")
    (result,) = sim("validate", path, *flags).results
    assert (
        result["settings"]["engine"] == "llama.cpp" and 0 < result["tpot_ms"] < result["total_ms"]
    )
