import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=20_000)


@pytest.fixture
def browser():
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("needs Chromium on PATH (Debian: apt install chromium)")
    with sync_playwright() as playwright:
        # Chromium takes plain HTTP on localhost for secure, so some tests need another name.
        names = "--host-resolver-rules=MAP cards.test 127.0.0.1"
        browser = playwright.chromium.launch(
            executable_path=chromium, args=[names, "--no-proxy-server"]
        )
        yield browser
        browser.close()
