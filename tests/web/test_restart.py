import signal
import subprocess
import sys

from playwright.sync_api import expect

from tests.rig.browser import Visitor, web_room


def test_a_page_comes_back_by_itself_and_a_new_one_by_a_recovery_code(browser, home):
    with web_room(home) as (room, url):
        ann = Visitor(browser, f"{url}/t/den?plain", "Ann")
        expect(ann.page.get_by_role("log")).to_contain_text("Welcome, Ann")
        room.stop(signal.SIGKILL)
    for greeting in ("<b>After a crash</b>", "After a restart"):
        with web_room(home, "--web", url.rpartition(":")[2], "--greeting", greeting):
            expect(ann.page.get_by_role("log")).to_contain_text(greeting)
            expect(ann.page).to_have_url(f"{url}/t/den?plain")
    ann.page.close()
    recover = [sys.executable, "-m", "sys_tui", "room", "recover", "Ann"]
    code = subprocess.check_output(recover, text=True).split()[0]
    with web_room(home) as (_, url):
        new = Visitor(browser, f"{url}/?plain", code)
        expect(new.page.get_by_role("log")).to_contain_text("Welcome, Ann")
