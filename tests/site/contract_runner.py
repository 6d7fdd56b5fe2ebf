"""Runs the stores' contract tests inside the page's Python, whose event loop pytest cannot drive."""

import inspect
import itertools
import json
import traceback

import js

from offline.engine.store import IndexedStore
from tests.store import test_contract


def cases_of(test):
    choices = []
    for mark in getattr(test, "pytestmark", ()):
        assert mark.name == "parametrize"
        names, rows = mark.args
        choices.append([{names: row} if isinstance(names, str) else dict(zip(names, row, strict=True)) for row in rows])
    return [{name: value for part in parts for name, value in part.items()} for parts in itertools.product(*choices)]


async def run_case(database, test, arguments):
    opened = []

    async def open_one():
        opened.append(IndexedStore(js.Records, database))
        return opened[-1]

    if "store" in inspect.signature(test).parameters:
        arguments["store"] = await open_one()
    else:
        arguments["open_one"] = open_one
    try:
        await test(**arguments)
    except Exception:
        return traceback.format_exc()
    finally:
        for store in opened:
            await store.close()
    return "passed"


async def run_all(names):
    outcomes = {}
    for name in names:
        test = getattr(test_contract, name)
        for number, arguments in enumerate(cases_of(test)):
            outcomes[f"{name}[{number}]"] = await run_case(f"{name}-{number}", test, arguments)
    return json.dumps(outcomes)
