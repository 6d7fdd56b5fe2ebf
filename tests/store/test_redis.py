import asyncio
import ssl
import subprocess

import pytest

from harness.redis_server import RedisServer, free_port
from tests.store.watching import CHANGED, Recorder, eventually, healthy
from wavedial.store.base import StoreOpenError, StoreUnavailableError
from wavedial.store.factory import open_store

HOSTS = ("127.0.0.1", "localhost")


@pytest.fixture
async def store(open_redis):
    opened = await open_redis()
    await opened.create("A", "a", b"one")
    await opened.swap("A", 1, b"two")
    return opened


@pytest.fixture
async def lossy_url(server):
    """A way to Redis that hangs up in place of the next reply once the event is set."""
    lose_reply = asyncio.Event()

    async def relay(reader, writer, lossy):
        while chunk := await reader.read(65536):
            if lossy and chunk.startswith(b"*2\r\n:") and lose_reply.is_set():
                lose_reply.clear()
                break
            writer.write(chunk)
        writer.close()

    async def connect(reader, writer):
        redis_reader, redis_writer = await asyncio.open_connection("127.0.0.1", server.port)
        await asyncio.gather(
            relay(reader, redis_writer, False), relay(redis_reader, writer, True), return_exceptions=True
        )

    proxy = await asyncio.start_server(connect, "127.0.0.1", 0)
    yield f"redis://127.0.0.1:{proxy.sockets[0].getsockname()[1]}", lose_reply
    proxy.close()


async def assert_refuses_writes(store, reason):
    for write in (store.swap("A", 2, b"x"), store.create("B", "b", b"x"), store.put_blob("A", "d", b"x", None)):
        with pytest.raises(StoreUnavailableError, match=reason):
            await write
    assert not await healthy(store)


async def assert_recovers(store):
    await eventually(lambda: healthy(store))
    assert await store.load("A") == (2, b"two")
    assert await store.usage() == (1, 3)
    assert await store.swap("A", 2, b"three")


async def test_processes_racing_lose_no_write(store, open_redis):
    async def count(own):
        for _ in range(25):
            while not await own.swap("A", (found := await own.load("A")).version, found.data + b"."):
                pass

    await asyncio.gather(*[count(await open_redis()) for _ in range(4)])
    assert await store.load("A") == (102, b"two" + b"." * 100)


async def test_a_killed_redis_comes_back_with_everything(store, server):
    await store.create("P", "p", b"")
    await store.put_blob("P", "d", b"", None)
    server.kill()
    await assert_refuses_writes(store, "Redis at")
    await asyncio.to_thread(server.start)
    await eventually(lambda: healthy(store))
    assert (await store.resolve("p"), await store.get_blob("P", "d")) == ("P", b"")
    await store.delete("P")
    await assert_recovers(store)


async def test_a_stalled_redis_fails_every_caller(store, server):
    server.pause()
    outcomes = await asyncio.gather(*[store.load("A") for _ in range(2000)], return_exceptions=True)
    assert {type(outcome) for outcome in outcomes} == {StoreUnavailableError}
    server.resume()
    await assert_recovers(store)


async def test_close_does_not_wait_for_a_stalled_redis(store, server):
    server.pause()
    waiting = asyncio.create_task(store.load("A"))
    await asyncio.sleep(0)
    await store.close()
    with pytest.raises(StoreUnavailableError, match="closed"):
        await waiting


async def test_a_lost_reply_is_doubt_and_never_a_conflict(lossy_url, store, open_redis):
    url, lose_reply = lossy_url
    unlucky, listener = await open_redis(url), Recorder()
    await unlucky.subscribe("A", listener)
    lose_reply.set()
    with pytest.raises(StoreUnavailableError):
        await unlucky.swap("A", 2, b"kept")
    await listener.until(CHANGED)
    assert await unlucky.load("A") == (3, b"kept")


async def test_a_full_redis_refuses_writes_but_lets_rooms_be_deleted(store, server):
    await store.create("C", "c", b"x")
    server.command("CONFIG", "SET", "maxmemory", 1)
    await assert_refuses_writes(store, "maxmemory")
    await store.delete("C")
    assert await store.usage() == (1, 3)
    server.command("CONFIG", "SET", "maxmemory", 0)
    await assert_recovers(store)


async def test_a_redis_that_cannot_save(store, server, tmp_path):
    (tmp_path / "redis" / "dump.rdb").mkdir()
    server.command("CONFIG", "SET", "save", "3600 1")
    server.command("BGSAVE")
    await eventually(lambda: server.command("INFO")["rdb_last_bgsave_status"] == "err")
    await assert_refuses_writes(store, "MISCONF")
    server.command("CONFIG", "SET", "save", "")
    await assert_recovers(store)


async def test_a_redis_demoted_to_a_replica(store, server, tmp_path):
    with RedisServer(tmp_path / "primary") as primary:
        primary.pause()
        server.command("REPLICAOF", "127.0.0.1", primary.port)
        await assert_refuses_writes(store, "read only")
        server.command("REPLICAOF", "NO", "ONE")
    await assert_recovers(store)


async def test_a_redis_that_is_still_loading(tmp_path):
    slowly = ("--key-load-delay", "1000", "--loading-process-events-interval-bytes", "1024")
    with RedisServer(tmp_path, *slowly) as server:
        store = await open_store(server.url)
        await store.create("A", "a", b"one")
        await store.swap("A", 1, b"two")
        server.command("EVAL", "for n = 1, 3000 do redis.call('SET', n, n) end", 0)
        server.kill()
        starting = asyncio.create_task(asyncio.to_thread(server.start))
        reasons = []
        while not starting.done():
            reasons += map(str, await asyncio.gather(store.load("A"), return_exceptions=True))
        await starting
        assert any("loading" in reason for reason in reasons)
        await assert_recovers(store)
        await store.close()


async def test_forgotten_scripts_are_sent_again(store, server):
    server.command("SCRIPT", "FLUSH")
    assert await store.swap("A", 2, b"three")


async def test_an_operator_can_find_what_was_set_aside(store, server):
    await store.put_blob("A", "d", b"pack", None)
    assert all(key.startswith(b"wavedial:") for key in server.command("KEYS", "*"))
    await store.set_aside("A")
    [key] = server.command("KEYS", "wavedial:aside:*:A:*")
    assert server.command("HMGET", key, "data", "blob:d") == [b"two", b"pack"]
    assert server.command("TTL", key) > 0


async def test_a_newer_schema_is_refused(server):
    server.command("SET", "wavedial:schema", 4)
    with pytest.raises(StoreOpenError, match="newer Wavedial"):
        await open_store(server.url)


async def test_a_user_needs_our_keys_and_channels_and_nothing_else(server, open_redis):
    url = server.url.replace("//", "//game:open%2Fsesame@")
    server.command("ACL", "SETUSER", "game", "on", ">open/sesame", "resetchannels", "~wavedial:*", "+@all")
    with pytest.raises(StoreOpenError, match=r"publish|channel"):
        await open_redis(url)
    server.command("ACL", "SETUSER", "game", "&wavedial:*", "-@dangerous")
    store = await open_redis(url)
    await store.subscribe("A", Recorder())
    assert await store.create("A", "a", b"")
    assert await store.swap("A", 1, b"")


@pytest.mark.parametrize("state", ["wrong password", "no AUTH command", "down", "stalled"])
async def test_a_failure_to_connect_is_one_line_without_the_password(tmp_path, state):
    with RedisServer(tmp_path, *(("--rename-command", "AUTH", "") if state == "no AUTH command" else ())) as server:
        if state == "down":
            server.kill()
        elif state == "stalled":
            server.pause()
        with pytest.raises(StoreOpenError, match=rf"\ACannot use Redis at 127.0.0.1:{server.port}: .+\Z") as refusal:
            await open_store(server.url.replace("//", "//game:sesame@"))
    assert "sesame" not in str(refusal.value)


async def test_tls_takes_a_private_ca_from_plain_openssl_and_no_other(tmp_path, monkeypatch):
    for command in (
        "req -x509 -newkey rsa:2048 -nodes -subj /CN=ca -keyout ca.key -out ca.pem",
        "req -newkey rsa:2048 -nodes -subj /CN=redis -addext subjectAltName=IP:127.0.0.1 -keyout key -out request",
        "x509 -req -in request -copy_extensions copy -CA ca.pem -CAkey ca.key -out certificate",
    ):
        await asyncio.to_thread(subprocess.check_output, ["openssl", *command.split()], cwd=tmp_path)

    def as_strict_as_python_3_13(default=ssl.create_default_context):
        context = default()
        context.verify_flags |= ssl.VERIFY_X509_STRICT
        return context

    monkeypatch.setattr(ssl, "create_default_context", as_strict_as_python_3_13)
    port, ca, certificate, key = str(free_port()), *(str(tmp_path / name) for name in ("ca.pem", "certificate", "key"))
    tls = ("--tls-port", port, "--tls-cert-file", certificate, "--tls-key-file", key, "--tls-ca-cert-file", ca)
    by_number, by_name = (f"rediss://{host}:{port}?ssl_certfile={certificate}&ssl_keyfile={key}" for host in HOSTS)
    with RedisServer(tmp_path, *tls):
        for url in (by_number, f"{by_name}&ssl_ca_certs={ca}"):
            with pytest.raises(StoreOpenError, match="certificate"):
                await open_store(url)
        for url in (
            f"{by_number}&ssl_ca_certs={ca}",
            f"{by_name}&ssl_ca_certs={ca}&ssl_check_hostname=false",
            f"{by_name}&ssl_cert_reqs=none",
        ):
            store = await open_store(url)
            await store.subscribe("A", Recorder())
            assert await healthy(store)
            await store.close()
