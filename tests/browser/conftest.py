import pytest

from harness.browser import PHONE, Screen, chromium, lan_url
from harness.server import Server
from tests.support.staged_room import StagedRoom


@pytest.fixture(scope="module")
def browser():
    # Playwright holds an event loop while it runs, so it must be gone before any asyncio test starts.
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="module")
def server():
    with Server() as running:
        yield running


@pytest.fixture
def url(server):
    return lan_url(server)


@pytest.fixture
def staged(server):
    with StagedRoom(server) as room:
        yield room


@pytest.fixture
def screen(browser):
    """Opens another device. An error on any of their pages fails the test."""
    opened = []

    def open_screen(size=PHONE, **options):
        opened.append(Screen(browser, size, **options))
        return opened[-1]

    yield open_screen
    for device in opened:
        device.context.close()
    assert [error for device in opened for error in device.errors] == []
