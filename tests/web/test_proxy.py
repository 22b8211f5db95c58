"""The guide's nginx site, whole and with a line left out."""

import re
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from sys_tui.room.caller import table_path
from tests.rig.browser import Visitor, web_room
from tests.rig.terminal import Terminal

pytestmark = pytest.mark.skipif(not shutil.which("nginx"), reason="needs nginx on PATH")


@pytest.fixture
def public():
    with socket.create_server(("127.0.0.1", 0)) as spare:
        return f"https://cards.test:{spare.getsockname()[1]}/cards/"


@contextmanager
def nginx(folder, public, url, without=None):
    guide = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text(encoding="utf-8")
    site = re.search(r"```nginx\n(.*?)```", guide, re.S)[1]
    site = site.replace("443", "127.0.0.1" + re.search(r":\d+", public)[0])
    site = site.replace("http://127.0.0.1:8022", url)
    site = site.replace("/etc/letsencrypt/live/example.org", str(folder))
    if without:
        site = re.sub(f"proxy_set_header {without} .*", "", site)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {folder};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}}"
        f"http {{ access_log off; {scratch} {site} }}"
    )
    key = "req -x509 -newkey rsa:2048 -nodes -subj /CN=cards.test"
    key += " -keyout privkey.pem -out fullchain.pem"
    subprocess.run(["openssl", *key.split()], cwd=folder, check=True, capture_output=True)
    with Terminal([shutil.which("nginx"), "-e", "stderr", "-c", f"{folder}/nginx.conf"]) as proxy:
        proxy.wait_until((folder / "pid").exists)
        yield


def test_https_under_a_path_works_and_remembers_whoever_loses_their_storage(
    browser, home, tmp_path, public
):
    with (
        web_room(home, "--public-url", public, "--trust-proxy", "127.0.0.1") as (_, url),
        nginx(tmp_path, public, url),
    ):
        ann = Visitor(browser, f"{public}t/den", "Ann")
        ann.button("Invite").tap()
        ann.see(public)
        for _ in range(2):
            ann.page.evaluate("localStorage.clear()")
            ann.page.goto(f"{public}?plain")
            expect(ann.page.get_by_role("log")).to_contain_text("Welcome, Ann")
        (cookie,) = ann.context.cookies()
        ann.page.goto(url.replace("127.0.0.1", "cards.test"))
        with ann.page.expect_request("**/cards/key/") as elsewhere:
            ann.page.evaluate("fetch('/cards/key/')")
        assert "cookie" not in elsewhere.value.all_headers()
    assert cookie["name"].startswith("__Secure-")
    assert (cookie["secure"], cookie["httpOnly"], cookie["path"]) == (True, True, "/cards/key")
    assert cookie["expires"] > time.time() + 399 * 24 * 3600


@pytest.mark.parametrize(
    ("header", "advice"), [("Host", "Host header"), ("Upgrade", "Upgrade and Connection")]
)
def test_the_page_and_the_log_name_a_missing_line(browser, home, tmp_path, public, header, advice):
    with web_room(home) as (room, url), nginx(tmp_path, public, url, without=header):
        expect(Visitor(browser, public).page.get_by_role("status")).to_contain_text(advice)
        room.wait_for_log(advice)


def test_odd_names_have_links_that_work_among_many_cookies(browser, home, tmp_path, public):
    crumbs = [{"name": f"other{n}", "value": '{"a":1}' * 430, "url": public} for n in range(4)]
    with (
        web_room(home, "--public-url", public, "--trust-proxy", "127.0.0.1") as (_, url),
        nginx(tmp_path, public, url),
    ):
        for number, name in enumerate(("24/7", "{den}", "..", ".", "a?b", "100%", "den.", "a/")):
            ann = Visitor(browser, f"{public}?plain", f"Ann{number}", crumbs)
            log = ann.page.get_by_role("log")
            expect(log).to_contain_text("Welcome, Ann")
            older = [quote(name, safe="")] if name.strip(".") else []
            for path in (table_path(name), *older):
                ann.page.goto(f"{public}t/{path}?plain")
                expect(log).to_contain_text(f"Table {name}")
                expect(ann.page).to_have_url(f"{public}t/{table_path(name)}?plain")
            ann.context.close()
