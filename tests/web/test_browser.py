"""The room in Chromium."""

import re

from playwright.sync_api import expect

from tests.rig.browser import DESKTOP, Visitor, web_room
from tests.rig.terminal import Terminal


def test_a_phone_and_an_ssh_client_play_a_whole_game_with_a_reload(browser, home):
    with web_room(home) as (room, url), Terminal(room.ssh("Ann", "table", "den")) as ann:
        ann.wait_for("Table den")
        bea = Visitor(browser, f"{url}/t/den", "Bea")
        ann.wait_for("Bea is at the table")
        ann.send("start\n")
        turns, stand, again = 0, bea.button("Stand"), bea.button("Play again")
        answered = 0

        def is_up_to_bea():
            nonlocal answered
            ann.read(0)
            if ann.received.count(b"Your turn") > answered:
                ann.send("s\n")
                answered += 1
            return again.count() or "Your turn" in bea.page.title()

        while True:
            bea.until(is_up_to_bea)
            if again.count():
                break
            if (turns := turns + 1) == 1:  # later, the title may still be that of the last turn
                bea.page.reload()
                expect(stand).to_be_enabled()
                assert bea.page.evaluate("window.buzzed")
            bea.page.evaluate("document.querySelector('#main-buttons .move')?.click()")
            bea.page.wait_for_timeout(100)
        ann.wait_for("Game over")
        assert turns >= 2
        assert b"Time ran out" not in ann.received
        ann.wait_until(lambda: re.search(rb"Ratings: .*Bea \d", ann.received))
        assert (bea.errors, [r for r in bea.requests if not r.startswith(url)]) == ([], [])


def test_the_table_fills_a_phone_either_way_up_and_moves_wait_for_the_turn(browser, home):
    with web_room(home) as (_, url):
        ann, bea = (Visitor(browser, f"{url}/t/den", name) for name in ("Ann", "Bea"))
        ann.see("Bea")
        bea.see("Bea")
        opener, other = (ann, bea) if ann.button("Start").count() else (bea, ann)
        opener.button("Start").tap()
        for each in (ann, bea):
            each.see("Round 1")
        ann.until(lambda: ann.button("Stand").is_enabled() or bea.button("Stand").is_enabled())
        asked, waiting = (ann, bea) if ann.button("Stand").is_enabled() else (bea, ann)
        expect(waiting.button("Change")).to_be_disabled()
        expect(waiting.button("Swap early")).to_be_enabled()
        assert "Your turn" not in waiting.page.title()
        asked.button("Stand").tap()
        expect(waiting.button("Stand")).to_be_enabled()

        for width, height in ((360, 640), (640, 360)):
            other.page.set_viewport_size({"width": width, "height": height})
            other.until(lambda: (other.screen.columns > 50) == (width > height))  # noqa: B023
            box = other.page.locator(".xterm-screen").bounding_box()
            bar = other.page.locator("#bar").bounding_box()
            assert box["x"] + box["width"] <= bar["x"] or box["y"] + box["height"] <= bar["y"]
            assert other.screen.columns >= 40
            assert other.screen.lines >= 20
            assert box["width"] * box["height"] > 0.7 * width * height
            assert box["width"] / other.screen.columns >= 8


def test_a_reload_or_a_lost_network_keeps_an_opener_s_table(browser, home):
    with web_room(home) as (_, url):
        ann = Visitor(browser, url, "Ann")
        ann.button("New table").tap()
        ann.button("By invitation").tap()
        ann.page.get_by_label("What is the table called?").fill("den")
        ann.button("OK").tap()
        ann.see("Code ")
        code = re.search(r"Code (\S+)", ann.text)[1]
        expect(ann.page).to_have_url(f"{url}/t/{code}")
        ann.page.reload()
        expect(ann.button("Start")).to_be_enabled()
        ann.context.set_offline(True)
        expect(ann.page.get_by_role("status")).to_contain_text("Reconnecting")
        ann.context.set_offline(False)
        expect(ann.button("Start")).to_be_enabled()
        ann.see(code)

        second = ann.context.new_page()
        second.goto(url)
        expect(ann.page.get_by_role("status")).to_contain_text("somewhere else")
        expect(second.get_by_role("button", name="Start")).to_be_enabled()


def test_chat_goes_through_a_real_field_and_stays_text_in_plain_mode(browser, home):
    with web_room(home) as (_, url):
        reader = Visitor(browser, f"{url}/?plain", "Bea")
        lines = reader.page.get_by_role("log")
        expect(lines).to_contain_text("You are in the lobby")
        ann = Visitor(browser, url, "<b>Ann</b>")
        ann.button("Talk").tap()
        ann.page.get_by_label("Message").fill("<img src=x onerror=alert(1)>")
        ann.button("Send").tap()
        expect(lines).to_contain_text("<<b>Ann</b>> <img src=x onerror=alert(1)>")
        assert reader.page.locator("img, #lines b").count() == 0
        reader.page.get_by_label("Command", exact=True).fill("play")
        reader.page.keyboard.press("Enter")
        reader.button("Change").tap()
        expect(lines).to_contain_text(re.compile("You (change|draw|ask)"))


def test_a_finger_taps_a_row_and_scrolls_a_list(browser, home):
    with web_room(home) as (_, url):
        ann = Visitor(browser, f"{url}/t/den", "Ann")
        x, y = ann.place_of("Drawn king")
        touch = ann.context.new_cdp_session(ann.page)
        for kind, rise in (("touchStart", 0), ("touchMove", 60), ("touchMove", 250)):
            touch.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y - rise}]}
            )
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        ann.page.touchscreen.tap(*ann.place_of("Standard"))
        ann.see("Forty cards")


def test_on_a_desktop_it_is_a_terminal(browser, home):
    with web_room(home) as (_, url):
        ann = Visitor(browser, url, "Ann", **DESKTOP, permissions=["clipboard-read"])
        ann.page.mouse.click(*ann.place_of("Quick play"))
        ann.see("Your turn")
        assert not ann.button("Stand").count()
        ann.page.keyboard.press("y")
        ann.see("Invite a friend")
        assert ann.page.evaluate("navigator.clipboard.readText()") == f"{url}/t/Ann"
        ann.page.keyboard.press("Escape")
        ann.page.set_viewport_size({"width": 1400, "height": 800})
        ann.until(lambda: "Round 1" in ann.screen.display[0][125:])


def test_a_watcher_is_still_watching_after_a_reload(browser, home):
    with web_room(home) as (_, url):
        Visitor(browser, f"{url}/t/den/", "Ann").see("opener")
        bea = Visitor(browser, url, "Bea")
        bea.see("den · Ann")
        bea.button("More").tap()
        bea.button("Watch").tap()
        expect(bea.button("Sit down")).to_be_enabled()
        bea.page.reload()
        expect(bea.button("Sit down")).to_be_enabled()


def test_the_moves_stay_while_a_message_is_typed_and_more_shows_every_button(browser, home):
    with web_room(home) as (_, url):
        ann = Visitor(browser, url, "Ann")
        ann.button("Quick play").tap()
        expect(ann.button("Stand")).to_be_enabled()
        assert not ann.button("New table").count()
        ann.button("More").tap()
        for button in ann.page.locator("#bar button").all():
            expect(button).to_be_in_viewport(ratio=1)
        ann.button("Talk").tap()
        expect(ann.page.get_by_label("Message")).to_be_visible()
        expect(ann.button("Stand")).to_be_enabled()
