"""The docs stay true: their examples run, their links lead somewhere, and the public API is the one that they list."""

import doctest
import re
from pathlib import Path

import click
import pytest

import wavedial
from wavedial.cli.main import main

ROOT = Path(__file__).parents[1]
API = ROOT / "docs" / "python-api.md"
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def command_names(command, name):
    if not isinstance(command, click.Group):
        return [name]
    return [full for part, inner in command.commands.items() for full in command_names(inner, f"{name} {part}")]


def test_the_python_examples_run():
    failed, attempted = doctest.testfile(str(API), module_relative=False, encoding="utf-8")
    assert attempted > 0
    assert failed == 0


def test_every_public_name_and_command_is_listed():
    page = API.read_text(encoding="utf-8")
    public = [f"wavedial.{name}" for name in wavedial.__all__] + command_names(main, "wavedial")
    assert [name for name in public if f"`{name}" not in page] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_and_headings(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.+)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
