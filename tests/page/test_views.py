import os
import re
import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from wordworth import worksheet

BROWSER = os.environ.get("WORDWORTH_BROWSER") or shutil.which("chromium")
VIEWS = ["score", "duel", "check", "find", "anagram", "compose", "worksheet"]

pytestmark = pytest.mark.skipif(
    not BROWSER, reason="no browser: put chromium on PATH, or its path in WORDWORTH_BROWSER"
)
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=BROWSER, args=quiet)


@pytest.fixture
def page(browser, server):
    """A page that must log no error and ask nothing of any other address."""
    page = browser.new_page(base_url=server)
    page.faults = []
    page.on("pageerror", lambda error: page.faults.append(str(error)))
    page.on("console", lambda message: message.type == "error" and page.faults.append(message.text))
    page.on("request", lambda request: server in request.url or page.faults.append(request.url))
    yield page
    page.close()
    assert page.faults == []


def visit(page, address):
    page.goto(f"/#{address}")
    return page.locator(f"[data-view={address.partition('?')[0]}]")


def violations(page):
    found = Axe().run(page, options={"iframes": False, "preload": False}).response["violations"]
    return [(one["id"], one["nodes"][0]["html"][:100]) for one in found]


@pytest.mark.parametrize("name", VIEWS)
def test_every_example_works_and_is_accessible(page, name):
    view = visit(page, name)
    examples = view.get_by_role("group", name="Examples").get_by_role("button")
    expect(examples.first).to_be_visible()
    for example in examples.all():
        view.locator(".output").evaluate("output => output.replaceChildren()")
        example.click()
        expect(view.locator(".card").first).to_be_visible()
    assert violations(page) == []
    page.set_viewport_size({"width": 340, "height": 700})
    page.get_by_role("button", name="Dark").click()
    assert violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 340


def test_score_follows_typing_and_keeps_its_state_in_the_url(page):
    view = visit(page, "score")
    view.get_by_label("Word or phrase").press_sequentially("wizard")
    expect(view.locator(".worth")).to_have_text("81")
    view.get_by_label("Scheme").select_option("product")
    expect(view.locator(".worth")).to_have_text("387,504")
    page.reload()
    expect(view.locator(".tile")).to_have_text(["w23", "i9", "z26", "a1", "r18", "d4"])
    expect(view.get_by_role("link", name="wizard")).to_be_visible()


def test_a_late_answer_never_replaces_a_newer_one(page):
    held = []
    page.route(
        "**/api/v1/score",
        lambda route: (
            held.append(route) if '"slow"' in route.request.post_data else route.continue_()
        ),
    )
    view = visit(page, "score?text=slow")
    expect(view.get_by_role("status")).to_have_text("Working…")
    view.get_by_label("Word or phrase").fill("a")
    expect(view.locator(".worth")).to_have_text("1")
    for route in held:
        route.continue_()
    expect(view.get_by_role("link", name="a", exact=True)).to_be_visible()
    assert held and view.locator(".worth").inner_text() == "1"


def test_duel_by_keyboard_keeps_a_tally(page):
    view = visit(page, "duel")
    view.get_by_label("Player 1").focus()
    for first, second, tally in (
        ("quiz", "cat", "1 – 0"),
        ("a", "b", "1 – 1"),
        ("at", "ta", "1 – 1"),
    ):
        page.keyboard.type(first)
        page.keyboard.press("Tab")
        page.keyboard.type(f"{second}\n")
        expect(view.locator("tbody tr").first).to_contain_text(f"{second} (")
        expect(view.get_by_role("heading", name=f"Tally: {tally}")).to_be_visible()
    page.reload()
    expect(view.get_by_role("status")).to_have_text("Tie! Rounds won: 1 to 1.")


def test_check_shows_its_reasons(page):
    view = visit(page, "check?text=abcdefghijklmnopqrstuvwxba")
    expect(view.locator(".unlit")).to_have_text(["y", "z"])
    expect(view.locator(".mirror .odd")).to_have_text(["c", "x"])
    visit(page, "check?text=cart&other=cats")
    expect(view.locator(".tiles .odd")).to_have_text(["r", "s"])


def test_find_has_a_histogram_and_a_csv(page):
    view = visit(page, "find?pattern=c.t&wordlist=common")
    view.get_by_role("button", name="Worth 38: 1 word").click()
    expect(view.locator(".matches li")).to_have_text(["cot 38"])
    with page.expect_download() as download:
        view.get_by_role("button", name="Download all as CSV").click()
    assert download.value.path().read_text("utf-8-sig").splitlines()[1].startswith("cot,38")
    page.go_back()
    expect(view.locator(".matches li")).to_have_count(3)


def test_nothing_found_and_bad_input_are_said(page):
    view = visit(page, "find?pattern=qqq")
    expect(view.get_by_role("status")).to_have_text("No word fits.")
    visit(page, "find?worth=9..1")
    expect(view.get_by_role("status")).to_contain_text("write it as 1..9")
    expect(view.get_by_label("Worth", exact=True)).to_have_attribute("aria-invalid", "true")
    assert "400" in page.faults.pop()


def test_a_kept_word_leaves_the_other_letters(page):
    view = visit(page, "anagram?text=dormitory")
    view.locator(".phrases").get_by_role("button", name="dirty").first.click()
    expect(view.locator(".tile")).to_have_text(list("moor"))
    expect(view.locator(".phrases li").first).to_have_text("dirty room")
    view.get_by_role("button", name="Stop keeping dirty").click()
    expect(view.locator(".tile")).to_have_count(9)


def test_a_busy_server_is_waited_for(page):
    page.route("**/api/v1/scan", lambda route: route.fulfill(status=503), times=1)
    view = visit(page, "compose?make=scan&kind=palindrome&text=It+was+never+odd+or+even")
    expect(view.get_by_role("status")).to_contain_text("busy")
    expect(view.locator(".phrases li")).to_contain_text("never odd or even")
    assert "503" in page.faults.pop()


@pytest.mark.parametrize(
    "address",
    [
        "find?wordlist=pets",
        "duel?rounds=<b>dog</b>%09x",
        "compose?make=scan&text=<b>b<b>",
        "score?text=<b>dog</b>",
    ],
)
def test_users_text_stays_text(page, address):
    view = visit(page, address)
    expect(view.locator(".output")).to_contain_text(re.compile("b>|Ignored: < >"))
    expect(view.locator("b", has_text="dog")).to_have_count(0)


def test_the_worksheet_is_previewed_with_its_style(page):
    view = visit(page, "worksheet?text=zebra%0Aapple")
    key = view.frame_locator("iframe").locator(".key")
    expect(key).to_contain_text("26 + 5 + 2 + 18 + 1")
    expect(key).to_have_css("break-before", "page")


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_worksheet_prints_on_one_page_and_its_key_on_another(page, paper):
    page.set_content(worksheet(worth=100, hints=True, seed=1))
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 2
    assert violations(page) == []
