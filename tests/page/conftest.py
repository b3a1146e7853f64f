import os
import shutil

import pytest
from build_site import write_site
from playwright.sync_api import expect, sync_playwright
from static_site.hosting import hosting

BROWSER = os.environ.get("WORDWORTH_BROWSER") or shutil.which("chromium")
IS_FIREFOX = "firefox" in os.path.basename(BROWSER or "")
PHONE = {"width": 390, "height": 720}
HOLD_FROM_WORKERS = """(command) => {
  const [usual, held] = [Worker.prototype.postMessage, []];
  Worker.prototype.postMessage = function (message) {
    if (message.command === command) held.push(() => usual.call(this, message));
    else usual.call(this, message);
  };
  window.release = () => {
    Worker.prototype.postMessage = usual;
    for (const send of held) send();
  };
}"""
# For a test that stands between the page and its server, or needs what the server offers.
server_only = pytest.mark.parametrize("back_end", ["server"], indirect=True)

expect.set_options(timeout=30_000)


@pytest.fixture(scope="package")
def browser():
    if not BROWSER:
        pytest.skip("no browser: put chromium on PATH, or its path in WORDWORTH_BROWSER")
    with sync_playwright() as playwright:
        if IS_FIREFOX:
            yield playwright.firefox.launch(channel="moz-firefox", executable_path=BROWSER)
        else:
            quiet = ["background-networking", "component-update", "sync"]
            args = [f"--disable-{one}" for one in quiet]
            yield playwright.chromium.launch(executable_path=BROWSER, args=args)


@pytest.fixture(scope="session")
def site(private_cache, tmp_path_factory):
    if not os.environ.get("WORDWORTH_SITE"):
        pytest.skip("set WORDWORTH_SITE=1 to test the static site too; it needs Node.js")
    folder = tmp_path_factory.mktemp("school") / "class/words"
    write_site(folder, ["el"])
    return folder


@pytest.fixture
def host(site):
    with hosting(site.parent.parent) as running:
        yield running


@pytest.fixture(params=["server", "site"])
def back_end(request):
    """Where the page is, on each back end."""
    if request.param == "server":
        return request.getfixturevalue("server")
    return request.getfixturevalue("host").url + "class/words/"


@pytest.fixture
def page(browser, back_end):
    """A page on a phone, that must log no error and ask nothing of any other address."""
    page = browser.new_page(base_url=back_end, viewport=PHONE)
    faults = []

    def logged(message):
        # Tests cause refusals on purpose, and the browser logs each one.
        if message.type == "error" and "Failed to load resource" not in message.text:
            faults.append(message.text)

    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("console", logged)
    page.on(
        "request",
        lambda request: request.url.startswith((back_end, "blob:")) or faults.append(request.url),
    )
    page.on("response", lambda reply: reply.status == 404 and faults.append(reply.url))
    yield page
    page.close()
    assert faults == []


@pytest.fixture
def visit(page):
    """Open an address such as `find?pattern=c.t`, and return its view."""

    def open_view(address):
        page.goto(f"./#{address}")
        view = page.locator(f"[data-view={address.partition('?')[0]}]")
        expect(view).to_be_visible()
        return view

    return open_view


@pytest.fixture
def hold(page, back_end):
    """Keep a command's requests waiting from now on. Return a function that lets them go."""

    def hold_requests(command):
        if back_end.endswith("words/"):
            page.evaluate(HOLD_FROM_WORKERS, command)
            return lambda: page.evaluate("release()")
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
