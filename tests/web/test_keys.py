"""Who a browser is, and what another server on the same host can make of it."""

import asyncio
import hashlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.rig.browser import Visitor, web_room
from tests.room.stage import staged

OLD_COOKIE = "A_b-" * 10 + "xyz"


@pytest.fixture
def neighbour():
    """Another port, which notes the cookies that it is sent, and sets the one in its path."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.cookies += self.headers.get_all("Cookie", [])
            self.send_response(200)
            if "=" in self.path:
                self.send_header("Set-Cookie", f"{self.path[1:]}; Path=/")
            self.send_header("Content-Type", "text/html")
            self.end_headers()

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.url, server.cookies = f"http://127.0.0.1:{server.server_port}", []
        threading.Thread(target=server.serve_forever).start()
        yield server
        server.shutdown()


@pytest.fixture
def old_member(home):
    """Ann, as a room stored her when the cookie was the key."""

    async def register():
        async with staged(home) as stage:
            digest = hashlib.sha256(OLD_COOKIE.encode()).hexdigest()[:32]
            stage.room.members.register("Ann", f"browser:{digest}")

    asyncio.run(register())


def with_old_cookie(browser, url):
    return Visitor(browser, url, cookies=[{"name": "sys_tui", "value": OLD_COOKIE, "url": url}])


def is_welcomed(visitor, name):
    expect(visitor.page.get_by_role("log")).to_contain_text(f"Welcome, {name}")


def is_a_stranger(visitor):
    expect(visitor.page.get_by_label("Your name")).to_be_visible()


def test_another_port_is_sent_nothing_and_cannot_make_a_member_someone_else(
    old_member, browser, home, neighbour
):
    with web_room(home) as (_, url):
        bea = Visitor(browser, f"{url}/?plain", "Bea")
        is_welcomed(bea, "Bea")
        (secret,) = bea.page.evaluate("Object.values(localStorage)")
        assert secret not in str(bea.requests)
        bea.page.goto(neighbour.url)
        assert (neighbour.cookies, bea.page.evaluate("localStorage.length")) == ([], 0)
        bea.page.goto(f"{neighbour.url}/sys_tui={OLD_COOKIE}")
        bea.page.goto(f"{url}/?plain")
        is_welcomed(bea, "Bea")

        # Nor can it plant an account of its own on a newcomer.
        cal = Visitor(browser, f"{neighbour.url}/sys_tui={secret}")
        port = url.rpartition(":")[2]
        cal.page.goto(f"{neighbour.url}/__Secure-sys_tui_{port}={secret};Secure")
        assert len(cal.context.cookies()) == 2
        cal.page.goto(url)
        is_a_stranger(cal)


def test_an_old_cookie_is_a_key_once_and_only_for_the_rooms_own_page(
    old_member, browser, home, neighbour
):
    with web_room(home) as (_, url):
        ann = with_old_cookie(browser, neighbour.url)
        assert OLD_COOKIE in neighbour.cookies[0]
        ann.page.evaluate(
            """url => Promise.allSettled(["cors", "no-cors"].map(mode => fetch(url, {
                method: "POST", mode, credentials: "include",
                headers: {"Sys-Tui-Secret": "0".repeat(64)},
            })))""",
            f"{url}/key/",
        )
        ann.page.goto(f"{url}/?plain")
        is_welcomed(ann, "Ann")
        is_a_stranger(with_old_cookie(browser, url))
    with web_room(home, "--web", url.rpartition(":")[2]):
        is_a_stranger(with_old_cookie(browser, url))
        ann.page.reload()
        is_welcomed(ann, "Ann")


def test_a_direct_visit_works_beside_an_https_link(browser, home):
    with web_room(home, "--public-url", "https://cards.test/") as (_, url):
        ann = Visitor(browser, url.replace("127.0.0.1", "cards.test") + "/?plain", "Ann")
        is_welcomed(ann, "Ann")
        ann.page.reload()
        is_welcomed(ann, "Ann")
        assert ann.context.cookies() == []


def test_a_browser_that_stores_nothing_is_told_what_to_allow(browser, home):
    with web_room(home) as (_, url):
        ann = Visitor(browser, "about:blank")
        ann.page.add_init_script("Storage.prototype.setItem = () => { throw new Error() }")
        ann.page.goto(url)
        expect(ann.page.get_by_role("status")).to_contain_text("Allow cookies and site data")
