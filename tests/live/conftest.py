import pytest

from harness.redis_server import RedisServer
from harness.server import Server
from tests.support.sites import server, site, store

__all__ = ["server", "site", "store"]


@pytest.fixture(scope="session")
def shared_redis(tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("redis")) as running:
        yield running


@pytest.fixture(scope="session")
def pair(shared_redis):
    """The addresses of two real processes on one Redis."""
    with Server(store=shared_redis.url) as first, Server(store=shared_redis.url) as second:
        yield first.url, second.url
        assert '"level"' not in first.output + second.output


@pytest.fixture(params=["sqlite", "redis"])
def urls(request):
    """One process on SQLite, then two on Redis, where neighbours in a `SocketRoom` are on different ones."""
    return request.getfixturevalue("pair") if request.param == "redis" else (request.getfixturevalue("server").url,)
