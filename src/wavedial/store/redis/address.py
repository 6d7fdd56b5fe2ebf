"""A Redis URL, checked, and a way to talk about it without giving away its password."""

import re
from typing import Any
from urllib.parse import urlsplit

from redis.asyncio.connection import Connection, parse_url

from wavedial.store.base import StoreOpenError

_PLAIN_OPTIONS = {"host", "port", "db", "username", "password", "connection_class"}
_TLS_OPTIONS = {"ssl_ca_certs", "ssl_certfile", "ssl_keyfile", "ssl_cert_reqs", "ssl_check_hostname"}
_MALFORMED = (
    "The Redis address should look like redis://user:password@host:6379/0, "
    "with any / ? # @ [ ] in the password percent-encoded."
)


class Address:
    def __init__(self, url: str) -> None:
        try:
            parts = urlsplit(url)
            options: dict[str, Any] = dict(parse_url(url))
        except ValueError:
            raise StoreOpenError(_MALFORMED) from None
        # A stray "/", "?" or "#" in a password makes its first half look like the host and port.
        if not parts.hostname or not re.fullmatch(r"/?\d*", parts.path) or "@" in parts.query + parts.fragment:
            raise StoreOpenError(_MALFORMED)
        if options.keys() - _PLAIN_OPTIONS - (_TLS_OPTIONS if parts.scheme == "rediss" else set()):
            raise StoreOpenError(
                f"A Redis address takes only db and, for rediss://, {', '.join(sorted(_TLS_OPTIONS))}."
            )
        self._kind: type[Connection] = options.pop("connection_class", Connection)
        self._options = options
        self.database: int = options.get("db", 0)
        self.name = f"Redis at {parts.netloc.rpartition('@')[2]}"

    def connection(self) -> Connection:
        """Not yet connected. It has no timeouts and no retries of its own."""
        return self._kind(**self._options, protocol=2, socket_timeout=None, socket_connect_timeout=None)

    def explain(self, error: BaseException) -> str:
        """One line. Redis quotes the arguments of a command that it does not know, even AUTH's."""
        reason = str(error).partition(", with args beginning")[0] or "no answer in time"
        if password := self._options.get("password"):
            reason = reason.replace(password, "***")
        return f"{self.name}: {' '.join(reason.split())}"
