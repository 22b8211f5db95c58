"""The room in a real browser, at a phone's size."""

import shutil
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.rig.server import running_room

_SIZES = ((360, 640), (640, 360))
_GAP = 24


def photograph(home: Path) -> Image.Image:
    sheet, x = Image.new("RGBA", (1000 + _GAP, 640)), 0
    with running_room(home, "--web", "0", "--speed", "fast") as room, sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(has_touch=True, is_mobile=True)
        page.goto("http://" + room.wait_for_log(r"browsers are served on (\S+)")[1])
        page.get_by_label("Your name").fill("Ann")
        for label in ("Join", "Quick play", "Stand"):
            page.get_by_role("button", name=label).tap()
            page.wait_for_timeout(600)  # or the next would be half of a double tap
        page.get_by_role("button", name="Stand").tap(trial=True)
        for width, height in _SIZES:
            page.set_viewport_size({"width": width, "height": height})
            page.wait_for_timeout(1500)
            sheet.paste(Image.open(BytesIO(page.screenshot())), (x, (640 - height) // 2))
            x += width + _GAP
    return sheet
