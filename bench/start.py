"""From starting the command to its first answer, and what it imports on the way."""

import re
import time
from http.client import HTTPConnection
from statistics import median

from bench.processes import BenchError
from bench.results import Finding, Result
from harness.server import Server

_OPTIONAL = {
    "chardet",
    "huggingface_hub",
    "numpy",
    "onnxruntime",
    "prometheus_client",
    "python_calamine",
    "hiredis",
    "redis",
    "tokenizers",
    "torch",
    "transformers",
}


def _seconds_to_first_answer() -> float:
    began = time.perf_counter()
    with Server() as server:
        connection = HTTPConnection("127.0.0.1", server.port)
        connection.request("GET", "/")
        status, seconds = connection.getresponse().status, time.perf_counter() - began
        connection.close()
    if status != 200:
        raise BenchError(f"The page came with status {status}.")
    return seconds


def optional_imports(*flags: str) -> set[str]:
    with Server(*flags, env={"PYTHONPROFILEIMPORTTIME": "1"}) as server:
        return _OPTIONAL.intersection(re.findall(r"^import time:.*\| +(\w+)", server.output, re.MULTILINE))


def start(runs: int = 7) -> Result:
    seconds, imported = median(_seconds_to_first_answer() for _ in range(runs)), optional_imports()
    return Result(
        [
            Finding("Start to first answer", f"{seconds:.2f} s"),
            Finding("Optional parts imported", ", ".join(sorted(imported)) or "none", "none", not imported),
        ]
    )
