"""`python -m wavedial` is the `wavedial` command."""

from wavedial.cli.main import main

main(prog_name="wavedial")
