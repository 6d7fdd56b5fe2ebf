from tests.support.sites import server, site, store

__all__ = ["server", "site", "store"]
