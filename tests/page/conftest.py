import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

BROWSER = os.environ.get("WORDWORTH_BROWSER") or shutil.which("chromium")
PHONE = {"width": 390, "height": 720}

expect.set_options(timeout=30_000)


@pytest.fixture(scope="package")
def browser():
    if not BROWSER:
        pytest.skip("no browser: put chromium on PATH, or its path in WORDWORTH_BROWSER")
    with sync_playwright() as playwright:
        if "firefox" in os.path.basename(BROWSER):
            yield playwright.firefox.launch(channel="moz-firefox", executable_path=BROWSER)
        else:
            quiet = ["background-networking", "component-update", "sync"]
            args = [f"--disable-{one}" for one in quiet]
            yield playwright.chromium.launch(executable_path=BROWSER, args=args)


@pytest.fixture
def page(browser, server):
    """A page on a phone, that must log no error and ask nothing of any other address."""
    page = browser.new_page(base_url=server, viewport=PHONE)
    faults = []

    def logged(message):
        # Tests cause refusals on purpose, and the browser logs each one.
        if message.type == "error" and "Failed to load resource" not in message.text:
            faults.append(message.text)

    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("console", logged)
    page.on("request", lambda request: server in request.url or faults.append(request.url))
    page.on("response", lambda reply: reply.status == 404 and faults.append(reply.url))
    yield page
    page.close()
    assert faults == []


@pytest.fixture
def visit(page):
    """Open an address such as `find?pattern=c.t`, and return its view."""

    def open_view(address):
        page.goto(f"/#{address}")
        view = page.locator(f"[data-view={address.partition('?')[0]}]")
        expect(view).to_be_visible()
        return view

    return open_view


@pytest.fixture
def hold(page):
    """Keep a command's requests waiting from now on. Return a function that lets them go."""

    def hold_requests(command):
        held, is_holding = [], True
        page.route(
            f"**/api/v1/{command}",
            lambda route: held.append(route) if is_holding else route.continue_(),
        )

        def release():
            nonlocal is_holding
            is_holding = False
            for route in held:
                route.continue_()

        return release

    return hold_requests
