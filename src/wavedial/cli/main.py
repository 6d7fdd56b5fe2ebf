"""The `wavedial` command. Its parts import what they need only when they run."""

import click

from wavedial.cli.backup import backup
from wavedial.cli.bots import bots
from wavedial.cli.cards import cards
from wavedial.cli.score import score
from wavedial.cli.serve import serve


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="wavedial", message="wavedial %(version)s")
@click.pass_context
def main(context: click.Context) -> None:
    """Play the party game Wavelength in a browser. On its own, this starts the server."""
    if context.invoked_subcommand is None:
        with serve.make_context("serve", [], parent=context) as serving:
            serve.invoke(serving)


for command in (serve, score, cards, bots, backup):
    main.add_command(command)
