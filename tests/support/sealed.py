"""A page's end of the sealed wire, in Python."""

import json
from contextlib import contextmanager

from websockets.sync.client import connect

from gmscreen.sharing.sealing import Handshake, channel_of

PATIENCE = 60  # seconds; only a failing test waits this long


def socket_url(link):
    return link.partition("#")[0].replace("http", "ws", 1)


def greeted(link, servers_key):
    """The channel, and the greeting to send."""
    own = Handshake()
    secret = own.secret_with(servers_key)
    channel = channel_of(link.partition("#")[2], secret, own.public, servers_key)
    return channel, own.public + channel.from_page.seal(b"")


def words(text, id, private=False):
    values = {"text": text}
    return {"type": "declare", "id": id, "form": "words", "values": values, "private": private}


class Page:
    def __init__(self, link, socket):
        self._socket = socket
        self._channel, greeting = greeted(link, socket.recv(PATIENCE))
        socket.send(greeting)

    def send(self, message):
        self._socket.send(self._channel.from_page.seal(json.dumps(message).encode()))

    def recv(self):
        return json.loads(self._channel.to_page.unseal(self._socket.recv(PATIENCE)))


@contextmanager
def open_page(link):
    """For a game that another process shares."""
    with connect(socket_url(link), proxy=None) as socket:
        yield Page(link, socket)
