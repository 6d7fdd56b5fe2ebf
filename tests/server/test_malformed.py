"""Generated nonsense, sent to a real process. The `server` fixture fails if any of it is logged."""

import asyncio
import json
from typing import get_args

import aiohttp
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from harness.client import Client, create_room
from harness.socket_room import SocketRoom
from tests.support.sites import fetch
from wavedial.protocol.frames import ClientFrame
from wavedial.protocol.refusals import RefusalCode

REFUSALS = set(get_args(RefusalCode)) - {"unavailable"}
HANDSHAKE = b"GET /ws HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nConnection: upgrade\r\n"
SHAPES = {
    shape.__struct_config__.tag: shape.__struct_fields__
    for shape in get_args(ClientFrame)
    if shape.__struct_config__.tag != "delete_room"
}

scalars = (
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats(allow_nan=False, allow_infinity=False)
    | st.text(st.characters(), max_size=12)
)
values = st.sampled_from([0, 1, 3, 4, "1", "2", "sun", "left", "coop", "👍"]) | st.recursive(
    scalars, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner), max_leaves=4
)
near_misses = st.sampled_from(sorted(SHAPES)).flatmap(
    lambda kind: st.fixed_dictionaries({"type": st.just(kind)} | dict.fromkeys(SHAPES[kind], values))
)
whole = (near_misses | values).map(lambda value: json.dumps(value).encode())
noise = st.binary(max_size=40) | st.builds(lambda data, cut: data[: cut % len(data)], whole, st.integers())
NASTY = [b"", b"[" * 4000, b'{"type":"ping","x":' + b"[" * 4000, b'{"type":"join","n":1,"name":"\xff"}', b"9" * 4000]


@settings(max_examples=30, derandomize=True, deadline=None, database=None)
@given(st.lists(near_misses, min_size=15, max_size=15), st.lists(whole | noise, max_size=10))
@example([], NASTY)
def test_any_frame_is_carried_out_or_refused(server, requests, frames):
    async def send_them():
        async with SocketRoom(server.url, players=2) as party:
            await party.start("coop")
            host = party.host
            for data in [json.dumps(frame | {"n": n}) for n, frame in enumerate(requests, 100)] + frames:
                await host.send(data)
            await host.do("recap", n=2**52)
            assert {frame["code"] for frame in host.received("refused")} <= REFUSALS
            answered = {frame["n"] for frame in host.received("ack") + host.received("refused")}
            assert answered >= {n for n, frame in enumerate(requests, 100) if "n" in SHAPES[frame["type"]]}

    asyncio.run(send_them())


@settings(max_examples=80, derandomize=True, deadline=None, database=None)
@given(whole | noise | st.sampled_from(NASTY))
def test_any_greeting_or_body_is_refused_or_understood(server, data):
    async def send_it():
        async with aiohttp.ClientSession() as http, http.ws_connect(f"{server.url}/ws") as socket:
            await socket.send_frame(data, aiohttp.WSMsgType.TEXT)
            (goodbye,) = [json.loads(message.data) async for message in socket]
        assert goodbye["code"] in ("malformed", "unknown_room")
        answer = await fetch(f"{server.url}/api/rooms", "POST", data=data)
        assert answer.status == 201 or json.loads(answer.text)["code"] in REFUSALS

    asyncio.run(send_it())


async def test_commands_that_never_cross_the_wire_are_malformed(server):
    async with SocketRoom(server.url, players=1) as party:
        for kind in ("use_pack", "give_up", "hello", "lease"):
            assert (await party.host.request(kind, digest="x", size=1, seat="1", turn=1))["code"] == "malformed"


async def test_a_broken_websocket_frame_closes_the_socket(server):
    async with Client(server.url, (await create_room(server.url))["code"]) as client:
        client.transport.write(b"\xff\xff\x00")
        await client.ended()
        assert client.close_code == aiohttp.WSCloseCode.PROTOCOL_ERROR


@pytest.mark.parametrize(
    "request_bytes",
    [
        b"\x16\x03\x01 nonsense\r\n\r\n",
        b"GET /" + b"a" * 9000 + b" HTTP/1.1\r\n\r\n",
        b"POST /api/rooms HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\nzz\r\n",
        b"POST /api/rooms HTTP/1.1\r\nHost: x\r\nContent-Encoding: gzip\r\nContent-Length: 3\r\n\r\nabc",
        b"POST /api/rooms HTTP/1.1\r\nHost: \xff[\r\nOrigin: \xfe://]\r\n\r\n",
        b"POST /api/rooms HTTP/1.1\r\nHost: x:y\r\nContent-Length: 1\r\n\r\n{",
        b"GET /\xff%ff HTTP/1.1\r\nHost: x\r\n\r\n",
        b"GET /ws HTTP/1.1\r\nHost: x\r\nUpgrade: \xff\r\n\r\n",
        HANDSHAKE + b"Sec-WebSocket-Protocol: x\r\n\r\n",
        HANDSHAKE + b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: \xc3\xa9\r\n\r\n",
    ],
    ids=range(10),
)
async def test_broken_http_is_the_senders_fault(server, request_bytes):
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    writer.write(request_bytes)
    assert (await reader.readline()).split()[1].startswith(b"4")
    writer.close()
