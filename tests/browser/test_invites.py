"""An invite says who can use it, and follows the server's address."""

import os
import signal

from playwright.sync_api import expect

from harness.browser import LAPTOP, TV
from tests.support.staged_room import StagedRoom, altered_server

TUNNEL = "four-odd-words-here.trycloudflare.com"
# A machine with two addresses, whose tunnel comes up on a signal.
TWO_ADDRESSES = f"""
import asyncio, signal
from wavedial.server import app, config, invites, network, tunnel
class Invites(invites.Invites):
    def __init__(self, _):
        super().__init__(config.Config(lan=network.Lan("10.8.0.2", ("192.168.1.5",))))
    def offer(self, visitor):
        asyncio.get_running_loop().add_signal_handler(signal.SIGUSR1, self.use_tunnel, tunnel.TunnelUp({TUNNEL!r}))
        return super().offer(visitor)
app.Invites = Invites"""


def test_an_invite_says_who_can_use_it(screen, staged):
    ana, ben = staged.join("Ana", "Ben")
    host, guest, tv = staged.show(ana, screen(LAPTOP)), staged.show(ben, screen()), staged.display(screen(TV))
    for device in (host, guest, tv):
        device.sees("For people on this Wi-Fi")
    host.press("Share link")
    host.was_told("Link copied. For people on this Wi-Fi")
    guest.page.evaluate("navigator.share = async (what) => { window.shared = what }; 0")
    guest.press("Share link")
    assert guest.page.evaluate("shared") == {"url": staged.link, "text": "For people on this Wi-Fi"}
    host.press("For people on this Wi-Fi")
    host.sees("--share")

    tv.page.goto(f"{staged.server.url}/tv/{staged.keys['watch_key']}")
    tv.sees("Works only on this computer")


def test_the_host_chooses_an_address_and_everyone_follows_a_new_link(screen):
    with altered_server(TWO_ADDRESSES) as server, StagedRoom(server) as staged:
        host = screen(LAPTOP)
        host.join(host.create(server.url), "Ana")
        staged.follow(host)
        tv = host.context.new_page()
        tv.goto(f"{server.url}/tv/{staged.keys['watch_key']}")
        expect(tv.get_by_text(f"Join at 10.8.0.2:{server.port}")).to_be_visible()
        host.press("For people on this Wi-Fi")
        host.press(f"192.168.1.5:{server.port}")
        expect(tv.get_by_text(f"Join at 192.168.1.5:{server.port}")).to_be_visible()
        host.page.reload()
        host.sees(f"Join at 192.168.1.5:{server.port}")

        guest = screen()
        guest.join(staged.link, "Ben")
        os.kill(server.pid, signal.SIGUSR1)
        for device in (host, guest):
            device.was_told("The invite link has changed.")
            device.sees(f"Join at {TUNNEL}")
        expect(tv.get_by_text("For anyone, anywhere")).to_be_visible()
        host.press("For anyone, anywhere")
        host.sees("This link changes whenever Wavedial starts again.")
