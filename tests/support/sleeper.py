"""A page that Chromium really freezes, as a phone does in a pocket."""

import json
from asyncio.subprocess import DEVNULL, PIPE, create_subprocess_exec
from contextlib import asynccontextmanager
from tempfile import TemporaryDirectory

from websockets.asyncio.client import connect

from tests.support.browser import CHROMIUM, FLAGS


class Sleeper:
    """Playwright keeps a page in view while it holds it, so it lets go for the freeze."""

    def __init__(self, playwright, address):
        self._chromium, self._address = playwright.chromium, address

    async def pick_up(self):
        self._browser = await self._chromium.connect_over_cdp(self._address)
        return self._browser.contexts[0].pages[0]

    @asynccontextmanager
    async def frozen(self, page):
        await page.evaluate("() => document.addEventListener('freeze', () => (window.froze = 1))")
        session = await page.context.new_cdp_session(page)
        id = (await session.send("Target.getTargetInfo"))["targetInfo"]["targetId"]
        await self._browser.close()
        address = f"{self._address.partition('/devtools')[0]}/devtools/page/{id}"
        async with connect(address, proxy=None) as socket:

            async def call(method, **params):
                await socket.send(json.dumps({"id": 1, "method": method, "params": params}))
                return json.loads(await socket.recv())["result"]

            await call("Page.setWebLifecycleState", state="frozen")
            yield
            await call("Page.setWebLifecycleState", state="active")
            assert (await call("Runtime.evaluate", expression="froze"))["result"]["value"] == 1


@asynccontextmanager
async def sleeper(playwright):
    with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        own = ["--headless", "--no-sandbox", "--remote-debugging-port=0", "about:blank"]
        command = [CHROMIUM or "chromium", *FLAGS, f"--user-data-dir={profile}", *own]
        process = await create_subprocess_exec(*command, stdout=DEVNULL, stderr=PIPE)
        try:
            await process.stderr.readuntil(b"DevTools listening on ")
            yield Sleeper(playwright, (await process.stderr.readline()).decode().strip())
        finally:
            process.terminate()
            await process.wait()
