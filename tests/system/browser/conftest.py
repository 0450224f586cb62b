import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.playground import Playground

expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def chromium(program):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program("chromium"))


@pytest.fixture
def site(chromium, server):
    """The test fails on a script's error, an unexpected dialog, or a request to another host."""
    page, trouble = chromium.new_page(viewport={"width": 1280, "height": 800}), []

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
