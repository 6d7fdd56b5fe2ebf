"""Waiting for what a store does in the background."""

import asyncio
import inspect

from wavedial.store.base import StoreUnavailableError

CHANGED = "changed"


async def eventually(condition):
    async with asyncio.timeout(30):
        while True:
            outcome = condition()
            if await outcome if inspect.isawaitable(outcome) else outcome:
                return
            await asyncio.sleep(0.01)


async def healthy(store):
    try:
        await store.check()
    except StoreUnavailableError:
        return False
    return True


async def gone(store, key):
    return await store.load(key) is None


class Recorder:
    def __init__(self):
        self.news = []

    def changed(self):
        self.news.append(CHANGED)

    def heard(self, message):
        self.news.append(message)

    async def until(self, item):
        await eventually(lambda: item in self.news)
        return self.news
