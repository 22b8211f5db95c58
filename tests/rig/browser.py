"""A real browser in the room. Its terminal is read from the bytes that it is sent."""

import json
import re
from contextlib import contextmanager

import pyte

from tests.rig.server import running_room

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1000, "height": 640}}


@contextmanager
def web_room(home, *options, **where):
    with running_room(home, "--web", "0", "--speed", "instant", *options, **where) as room:
        yield room, "http://" + room.wait_for_log(r"browsers are served on (\S+)")[1]


class Visitor:
    def __init__(self, browser, url, name=None, cookies=(), **device):
        self.context = browser.new_context(ignore_https_errors=True, **(device or PHONE))
        self.context.add_cookies(list(cookies))
        self.context.add_init_script("navigator.vibrate = () => (window.buzzed = true)")
        self.page, self.requests, self.errors = self.context.new_page(), [], []
        self.screen = pyte.Screen(80, 24)
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.on("websocket", self._listen)
        self.page.goto(url)
        if name:
            self.page.get_by_label("Your name").fill(name)
            self.button("Join").click()

    def _listen(self, socket):
        def sent(text):
            kind, *rest = json.loads(text)
            if kind == "resize":
                self.screen.resize(rest[0]["height"], rest[0]["width"])

        size = re.search(r"width=(\d+)&height=(\d+)", socket.url)
        self.screen = pyte.Screen(*map(int, size.groups() if size else (80, 24)))
        stream = pyte.ByteStream(self.screen)
        socket.on("framereceived", lambda data: isinstance(data, bytes) and stream.feed(data))
        socket.on("framesent", sent)

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def button(self, label):
        return self.page.get_by_role("button", name=label, exact=True)

    def until(self, done):
        for _ in range(600):
            if done():
                return
            self.page.wait_for_timeout(50)
        raise AssertionError(f"gave up waiting; the terminal shows:\n{self.text}")

    def see(self, words):
        self.until(lambda: words in self.text)

    def place_of(self, words):
        self.see(words)
        y, row = next((y, row) for y, row in enumerate(self.screen.display) if words in row)
        box = self.page.locator(".xterm-screen").bounding_box()
        return (
            box["x"] + (row.index(words) + 0.5) * box["width"] / self.screen.columns,
            box["y"] + (y + 0.5) * box["height"] / self.screen.lines,
        )
