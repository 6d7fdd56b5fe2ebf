"""The server inside the test's own process, where a test can lower a limit or get between it and its store."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

from wavedial.bots.bank import Bank
from wavedial.bots.player import ComputerPlayer
from wavedial.cards.packs import built_in_packs
from wavedial.server.app import build_app
from wavedial.server.config import Config
from wavedial.store.base import Store


@asynccontextmanager
async def embedded(store: Store, config: Config | None = None, bank: Bank | None = None) -> AsyncIterator[str]:
    """Gives its address."""
    config = config or Config()
    app = build_app(config, store, built_in_packs(), ComputerPlayer(bank or {}))
    runner = web.AppRunner(app, shutdown_timeout=0.1)
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        yield f"http://127.0.0.1:{runner.addresses[0][1]}{config.base_path}"
    finally:
        await runner.cleanup()
