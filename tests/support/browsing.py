from contextlib import suppress

from playwright.sync_api import Error, expect

# A script can click before a page's own have run, as no person could. This makes it wait.
NO_CLICKS_UNTIL_READY = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("* { pointer-events: none !important }");
  document.adoptedStyleSheets = [sheet];
  addEventListener("DOMContentLoaded", () => (document.adoptedStyleSheets = []));
}"""
# Selectors for what a person would press to bring this button into view.
OPENERS = """(button) => {
  const path = (node) => node === document.body ? "body"
    : `${path(node.parentNode)} > :nth-child(${[...node.parentNode.children].indexOf(node) + 1})`;
  const place = button.closest(".place")?.id.replace("view-", "");
  const tab = document.querySelector(`[name=look][value=${place}]:not(:checked)`);
  const folds = [...document.querySelectorAll("details:not([open])")];
  const around = folds.filter((fold) => fold.contains(button));
  return [tab, ...around.map((fold) => fold.firstElementChild)].filter(Boolean).map(path);
}"""


def new_context(browser, **options):
    context = browser.new_context(**options)
    context.add_init_script(NO_CLICKS_UNTIL_READY)
    return context


def close(context):
    """Closing can hang while a page is reloading itself, which also interrupts a try at leaving."""
    for page in context.pages * 3:
        if page.url != "about:blank":
            with suppress(Error):
                page.goto("about:blank", timeout=5_000)
    context.close()


def press(page, *names, within="body"):
    """Press buttons by the start of their names, waiting for each request to be answered.

    One in a menu, or under a tab of the GM's screen, is brought out first. Returns the taps taken.
    """
    taps = 0
    for name in names:
        scope = page.locator("dialog" if page.locator("dialog[open]").count() else within)
        named = {"name": str(name), "exact": str(name).isdecimal()}
        button = scope.get_by_role("button", **named).first
        put_away = page.locator(":is(.board, dialog) .menu button, .stage .place button")
        stowed = scope.get_by_role("button", include_hidden=True, **named).and_(put_away).first
        button.or_(stowed).first.wait_for(state="attached")
        for opener in [] if button.count() else stowed.evaluate(OPENERS):
            page.locator(opener).click()
            taps += 1
        with page.expect_response(_is_an_answer) as answer:
            button.click()
        answer.value.finished()
        expect(page.locator(".htmx-request")).to_have_count(0)
        taps += 1
    return taps


def choose(page, menu, name, within="body"):
    """Open a menu by its name, and press a button or follow a link in it."""
    scope = page.locator("dialog" if page.locator("dialog[open]").count() else within)
    scope.locator(".menu > summary").and_(page.get_by_label(menu)).first.click()
    item = page.locator(".menu[open]").locator("button, a").filter(has_text=name).first
    with page.expect_response(_is_an_answer) as answer:
        item.click()
    answer.value.finished()
    expect(page.locator(".htmx-request")).to_have_count(0)


def _is_an_answer(response):
    """What a page fetches by itself, such as its panels, is no answer to a press."""
    by_itself = (
        response.request.resource_type in ("fetch", "eventsource") or "/odds/" in response.url
    )
    return not by_itself and response.status not in (302, 303)


def fits_the_screen(page):
    return page.evaluate("document.documentElement.scrollWidth <= screen.width")


def follow(page, name):
    """Press a button that leads to another page, and wait until that page is live."""
    with page.expect_navigation():
        page.get_by_role("button", name=name).last.click()
    expect(page.locator("body[data-connected]")).to_be_attached()
