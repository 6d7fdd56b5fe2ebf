"""The hosting and protocol pages say what the code does."""

import re
import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest

import wavedial
from wavedial.bots.player import ComputerPlayer
from wavedial.cli.serve import serve
from wavedial.live import limits as live_limits
from wavedial.live.rate import Rate
from wavedial.protocol import frames, views
from wavedial.protocol import limits as protocol_limits
from wavedial.protocol.refusals import RefusalCode
from wavedial.server import limits as server_limits
from wavedial.server.app import build_app
from wavedial.server.config import Config

DOCS = Path(__file__).parents[2] / "docs"
HOSTING = (DOCS / "hosting.md").read_text(encoding="utf-8")
PROTOCOL = (DOCS / "protocol.md").read_text(encoding="utf-8")


def rows(page, heading):
    """The cells of each table row in a section."""
    section = page.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    lines = [line for line in section.splitlines() if line.startswith("| ") and "`" in line]
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines]


def quoted(*texts):
    return set(re.findall(r"`([^`]+)`", " ".join(texts)))


def in_words(name, value):
    if isinstance(value, Rate):
        pace = f"{value.per_second:g} a second" if value.per_second >= 1 else f"{value.per_second * 60:g} a minute"
        return f"{value.burst:,} at once, then {pace}"
    if name.endswith("_BYTES"):
        unit, size = next(pair for pair in (("GiB", 2**30), ("MiB", 2**20), ("KiB", 2**10)) if value >= pair[1])
        return f"{value / size:g} {unit}"
    return f"{value} s" if name.endswith("_SECONDS") else f"{value:,}"


def test_every_flag_and_variable_is_documented():
    documented = {(row[0], f"`{variable}`") for row in rows(HOSTING, "Flags") for variable in quoted(row[1])}
    flags = {
        variable: f"`{option.opts[0]}`"
        for option in serve.params
        for variable in ([option.envvar] if isinstance(option.envvar, str) else option.envvar)
    }
    source = " ".join(path.read_text(encoding="utf-8") for path in Path(wavedial.__file__).parent.rglob("*.py"))
    variables = {*flags, *re.findall(r'"(WAVEDIAL_[A-Z_]+)"', source)}  # A secret has a variable but no flag.
    assert documented == {(flags.get(variable, "none"), f"`{variable}`") for variable in variables}


def test_every_limit_is_documented_with_its_value():
    modules = (protocol_limits, live_limits, server_limits)
    actual = {name: value for module in modules for name, value in vars(module).items() if name.isupper()}
    documented = {row[-1].strip("`"): row[1] for row in rows(HOSTING, "Limits")}
    assert documented == {name: in_words(name, value) for name, value in actual.items()}


async def test_every_route_is_documented(store):
    app = build_app(Config(metrics=True), store, {}, ComputerPlayer({}))
    routes = {f"{route.method} {route.resource.canonical}" for route in app.router.routes() if route.method != "HEAD"}
    assert quoted(*(row[0] for row in rows(PROTOCOL, "Routes"))) == routes - {"GET /{name}"}


@pytest.mark.parametrize("frame", sorted({*get_args(frames.ClientFrame), *get_args(frames.ServerFrame)}, key=str))
def test_every_frame_is_documented_with_its_fields(frame):
    described = [row for row in rows(PROTOCOL, "The socket") if frame.__struct_config__.tag in quoted(row[0])]
    answers = {"target", "remarks", "example", "story", "memory"} if frame is frames.Ack else set()
    assert any(quoted(row[1]) - {"n"} == set(frame.__struct_fields__) - {"n"} - answers for row in described)


def test_every_part_of_a_view_is_documented_with_its_fields():
    shapes = [views.RoomView, views.SeatView, views.GameView, views.TurnView, views.Reveal, views.Notice]
    shapes += [views.ChatLine, views.ClockView, views.Wait, views.You]
    documented = {row[0].strip("`"): quoted(row[1]) for row in rows(PROTOCOL.replace("\n###", "\n##"), "Views")}
    for part, shape in zip(views.View.__struct_fields__, shapes, strict=True):
        assert documented[part] >= set(shape.__struct_fields__)


def test_every_refusal_is_documented():
    assert quoted(*(row[1] for row in rows(PROTOCOL, "Refusal codes"))) == set(get_args(RefusalCode))


def test_the_example_client_runs(server):
    (example,) = re.findall(r"```python\n(.*?)```", PROTOCOL, re.DOTALL)
    result = subprocess.run([sys.executable, "-c", example, server.url], capture_output=True, text=True, check=True)
    assert result.stdout == "['Ada']\n"
