"""A Redis URL, checked, and a way to talk about it without giving away its password."""

import re
import ssl
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, unquote, urlencode, urlsplit

from redis.asyncio import ConnectionPool
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

from wavedial.store.base import StoreOpenError

ACCEPT_LOSS = "accept_data_loss=yes"
_PLAIN_OPTIONS = {"host", "port", "db", "username", "password"}
_TLS_OPTIONS = {"ssl_ca_certs", "ssl_certfile", "ssl_keyfile", "ssl_cert_reqs", "ssl_check_hostname"}
_MALFORMED = (
    "The Redis address should look like redis://user:password@host:6379/0, "
    "with any / ? # @ [ ] in the password percent-encoded."
)


class Endpoint(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


class Address:
    def __init__(self, url: str) -> None:
        try:
            self._parts = parts = urlsplit(url)
            self._options = options = dict(reversed(parse_qsl(parts.query)))
            self.endpoint = Endpoint(unquote(parts.hostname or ""), parts.port or int(options.get("port", 6379)))
            self.database = int(options.get("db") or parts.path.lstrip("/") or 0)
        except ValueError:
            raise StoreOpenError(_MALFORMED) from None
        # A stray "/", "?" or "#" in a password makes its first half look like the host and port.
        if not parts.hostname or not re.fullmatch(r"/?\d*", parts.path) or "@" in parts.query + parts.fragment:
            raise StoreOpenError(_MALFORMED)
        self._secure = parts.scheme == "rediss"
        self.accepts_loss = options.pop("accept_data_loss", None) == "yes"
        # The library has many more, and some of them would make it send a write twice.
        if options.keys() - _PLAIN_OPTIONS - (_TLS_OPTIONS if self._secure else set()):
            raise StoreOpenError(
                f"A Redis address takes only db, {ACCEPT_LOSS} and, for rediss://, {', '.join(sorted(_TLS_OPTIONS))}."
            )

    def pool(self, endpoint: Endpoint) -> ConnectionPool:
        """For any node of this Redis. It never retries: a swap that was kept would meet itself as a conflict."""
        scheme, netloc, path, *_ = self._parts
        login = "".join(netloc.rpartition("@")[:2])
        # From Python 3.13 on, that flag is set, and turns down a CA that plain `openssl req` has made.
        tls: dict[str, Any] = {"ssl_exclude_verify_flags": [ssl.VERIFY_X509_STRICT]} if self._secure else {}
        return ConnectionPool.from_url(
            f"{scheme}://{login}{endpoint}{path}?{urlencode(self._options)}",
            retry=Retry(NoBackoff(), 0),
            protocol=2,
            socket_timeout=None,  # A line times each batch as a whole, which costs less.
            driver_info=None,
            **tls,
        )

    def explain(self, endpoint: Endpoint, error: BaseException | str) -> str:
        """One line. Redis quotes the arguments of a command that it does not know, even AUTH's."""
        reason = str(error).partition(", with args beginning")[0] or "no answer in time"
        if password := unquote(self._parts.password or "") or self._options.get("password"):
            reason = reason.replace(password, "***")
        return f"Redis at {endpoint}: {' '.join(reason.split())}"
