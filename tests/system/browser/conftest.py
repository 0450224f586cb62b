import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.firefox import firefox_page
from tests.support.playground import Playground

expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def chromium(program):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program("chromium"))


@pytest.fixture(scope="module")
def firefox(program, tmp_path_factory):
    with firefox_page(program("firefox-esr"), tmp_path_factory.mktemp("firefox")) as page:
        yield page


@pytest.fixture
def site(chromium, server):
    yield from opened(chromium, server, viewport={"width": 1280, "height": 800})


@pytest.fixture
def phone(chromium, server):
    screen = {"width": 375, "height": 667}
    yield from opened(chromium, server, viewport=screen, has_touch=True, is_mobile=True)


def opened(chromium, server, **device):
    """The test fails on a script's error, an unexpected dialog, or a request to another host."""
    page, trouble = chromium.new_page(**device), []

    def logged(message):
        if message.type == "error" and not message.text.startswith("Failed to load resource"):
            trouble.append(message.text)

    page.on("console", logged)
    page.on("pageerror", trouble.append)
    page.on("dialog", lambda dialog: playground.answer(dialog) or trouble.append(dialog))
    page.on(
        "request",
        lambda sent: sent.url.startswith((server.url, "data:", "blob:")) or trouble.append(sent),
    )
    playground = Playground(page, server.url)
    playground.visit()
    yield playground
    page.close()
    assert trouble == []
