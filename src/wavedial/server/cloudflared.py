"""One run of Cloudflare's `cloudflared`, holding one quick tunnel."""

import asyncio
import os
import re
import socket
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Annotated

import aiohttp
import msgspec

_WATCHDOG = Path(__file__).with_name("child_watchdog.py")
_ANSWER_SECONDS = 5
# These say how to get out of the network. Its other variables could rename the tunnel or point it elsewhere.
_KEPT_VARIABLES = ("TUNNEL_TRANSPORT_PROTOCOL", "TUNNEL_EDGE_IP_VERSION", "TUNNEL_EDGE_BIND_ADDRESS")
_LOG_LINE = re.compile(r"\d{4}-\S+ (?P<level>[A-Z]{3}) (?P<message>.*?)(?: \w+=.*)?")
_CAUSE = re.compile(r' error="((?:[^"\\]|\\.)*)"')
_HTTP_STATUS = re.compile(r' status_code="([^"]*)"')
_COMPLAINT_LENGTH = 240


class _QuickTunnel(msgspec.Struct):
    hostname: Annotated[str, msgspec.Meta(pattern=r"\A[A-Za-z0-9.-]+(:\d+)?\Z")]


class Cloudflared:
    def __init__(self, output: asyncio.StreamReader, http: aiohttp.ClientSession) -> None:
        self._http = http
        self.complaint: str | None = None
        """Its latest error since it was last connected, in one line."""
        self.ended = asyncio.create_task(self._listen(output))

    async def name(self) -> str | None:
        """Its host name, while it is connected. Looking that name up this early would get it cached as missing."""
        with suppress(aiohttp.ClientError, TimeoutError, msgspec.DecodeError):
            async with self._http.get("/ready", raise_for_status=True), self._http.get("/quicktunnel") as answer:
                name = msgspec.json.decode(await answer.read(), type=_QuickTunnel).hostname
            self.complaint = None
            return name
        return None

    async def _listen(self, output: asyncio.StreamReader) -> None:
        refused = False
        while not output.at_eof():
            with suppress(ValueError):  # A line too long to hold.
                line = (await output.readline()).decode(errors="replace").strip()
                if status := _HTTP_STATUS.search(line):
                    # What follows is about failing to read that answer, which would hide the cause.
                    self.complaint, refused = f"Cloudflare answered {status[1]}", True
                elif not refused:
                    self.complaint = _complaint(line) or self.complaint


def _complaint(line: str) -> str | None:
    """The error that ends the program is bare text. In a log line, other fields can hold a room's address."""
    if logged := _LOG_LINE.fullmatch(line):
        if logged["level"] not in ("ERR", "FTL") or logged["message"] == f"Configuration file {os.devnull} was empty":
            return None
        cause = _CAUSE.search(line)
        line = cause[1].replace('\\"', '"') if cause else logged["message"]
    return "".join(filter(str.isprintable, line))[:_COMPLAINT_LENGTH]


@asynccontextmanager
async def run_cloudflared(program: str, port: int, *, over_tcp: bool) -> AsyncIterator[Cloudflared]:
    with socket.create_server(("127.0.0.1", 0)) as spare:
        metrics = f"127.0.0.1:{spare.getsockname()[1]}"
    command = [program, "tunnel", "--no-autoupdate", "--url", f"http://127.0.0.1:{port}", "--metrics", metrics]
    # The rules in a configuration file win over --url, and would publish whatever they name.
    command += ["--config", os.devnull]
    environment = {
        name: value
        for name, value in os.environ.items()
        if name in _KEPT_VARIABLES or not name.startswith(("TUNNEL_", "WAVEDIAL_"))
    }
    if over_tcp:
        environment["TUNNEL_TRANSPORT_PROTOCOL"] = "http2"
    async with aiohttp.ClientSession(f"http://{metrics}", timeout=aiohttp.ClientTimeout(_ANSWER_SECONDS)) as http:
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-I", str(_WATCHDOG), *command),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
            env=environment,
            start_new_session=True,  # Ctrl+C is for the server, which then ends this.
        )
        assert process.stdin
        assert process.stdout
        running = Cloudflared(process.stdout, http)
        try:
            yield running
        finally:
            process.stdin.close()
            running.ended.cancel()
            with suppress(TimeoutError):
                await asyncio.wait_for(process.wait(), _ANSWER_SECONDS)
