"""A page with only the television's own files, which is given views without a server."""

import struct
import zlib
from pathlib import Path

import gmscreen.sharing

FILES = Path(gmscreen.sharing.__file__).parent / "page"
_INDEX = """<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<link rel="stylesheet" href="page.css"><link rel="stylesheet" href="tv.css"><div id="tv"></div>"""
_LOAD = """async () => Object.assign(window, ...await Promise.all(
    ["./tv.js", "./table.js", "./map.js"].map((name) => import(name))
)) && null"""


def _answer(route):
    if name := route.request.url.rpartition("/")[2]:
        route.fulfill(path=FILES / name)
    else:
        route.fulfill(body=_INDEX, content_type="text/html")


def open_tv(browser, **options):
    page = browser.new_page(**options)
    page.route("**/*", _answer)
    page.goto("http://127.0.0.1/")
    page.evaluate(_LOAD)
    return page


def show(page, view, size=None):
    if size:
        page.set_viewport_size({"width": size[0], "height": size[1]})
    page.evaluate("(table) => drawTv(tv, table)", view.model_dump(mode="json"))


def png(width, height):
    """A picture that fades from blue to orange."""

    def chunk(kind, data):
        body = kind + data
        return struct.pack(">I", len(data)) + body + struct.pack(">I", zlib.crc32(body))

    row = b"\0" + b"".join(bytes((n := 255 * x // width, 120, 255 - n)) for x in range(width))
    head = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
    pixels = chunk(b"IDAT", zlib.compress(row * height))
    return b"\x89PNG\r\n\x1a\n" + head + pixels + chunk(b"IEND", b"")
