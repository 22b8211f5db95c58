"""The screens under a real finger, at 360 px."""

from playwright.sync_api import expect

from tests.rig.browser import Visitor, tap, web_room


def test_a_tap_reaches_the_second_table_and_a_seat(browser, home):
    with web_room(home) as (_, url):
        Visitor(browser, f"{url}/t/den", "Bartholomew Thornton").see("table den")
        cal = Visitor(browser, f"{url}/t/nook", "Cal")
        cal.see("table nook")
        ann = Visitor(browser, url, "Ann")
        ann.see("Bartholomew Thornton")
        expect(ann.button("Watch")).to_have_count(0)
        tap(ann, "nook")
        tap(ann, "Sit down")
        ann.see("table nook")

        expect(cal.button("Free seat")).to_have_count(0)
        tap(cal, "not ready")
        tap(cal, "Free the seat")
        cal.see("Seats: 1")
