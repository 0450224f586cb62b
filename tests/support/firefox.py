"""Debian's Firefox behind as much of a Playwright page as the random walk needs.

Playwright drives only its own build of Firefox, so this goes through Mozilla's Marionette.
"""

import time
from contextlib import contextmanager

from marionette_driver import By
from marionette_driver.keys import Keys
from marionette_driver.marionette import Marionette

from tests.support.processes import free_port, wait_until


@contextmanager
def firefox_page(program, folder):
    log = str(folder / "log")
    driver = Marionette(
        bin=program, headless=True, port=free_port(), workspace=str(folder), gecko_log=log
    )
    driver.start_session()
    try:
        yield Page(driver)
    finally:
        driver.quit()
        driver.cleanup()


class Page:
    def __init__(self, driver):
        self.driver, self.mouse = driver, Mouse(driver)
        self.goto, self.reload = driver.navigate, driver.refresh
        self.go_back, self.go_forward = driver.go_back, driver.go_forward

    def evaluate(self, script, argument=None):
        body = f"const it = ({script}); return typeof it === 'function' ? it(arguments[0]) : it"
        return self.driver.execute_script(body, [argument], sandbox=None)

    def locator(self, selector):
        return Locator(self, self.driver.find_elements(By.CSS_SELECTOR, selector))

    def wait_for_selector(self, selector):
        wait_until(lambda: self.locator(selector).count(), selector, 20)

    def wait_for_timeout(self, milliseconds):
        time.sleep(milliseconds / 1000)


class Mouse:
    def __init__(self, driver):
        self.actions = lambda: driver.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})

    def move(self, x, y, steps=1):
        self.actions().pointer_move(round(x), round(y)).perform()

    def down(self):
        self.actions().pointer_down().perform()

    def up(self):
        self.actions().pointer_up().perform()


class Locator:
    """The elements that a selector found when it was made."""

    def __init__(self, page, elements):
        self.page, self.elements = page, elements

    def count(self):
        return len(self.elements)

    def nth(self, index):
        return Locator(self.page, [self.elements[index]])

    def evaluate(self, script):
        return self.page.evaluate(script, self.elements[0])

    def evaluate_all(self, script):
        return self.page.evaluate(script, self.elements)

    def all_text_contents(self):
        return self.evaluate_all("all => all.map(each => each.textContent)")

    def text_content(self):
        return self.evaluate("it => it.textContent")

    def input_value(self):
        return self.evaluate("it => it.value")

    def bounding_box(self):
        return self.evaluate("it => it.getBoundingClientRect().toJSON()")

    def hover(self):
        self.evaluate("it => it.scrollIntoView({ block: 'nearest' })")
        box = self.bounding_box()
        self.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def click(self):
        self.hover()
        self.page.mouse.down()
        self.page.mouse.up()

    def fill(self, text):
        self.evaluate("it => (it.focus(), it.select())")
        self.elements[0].send_keys(text)

    def press(self, key):
        self.elements[0].send_keys(getattr(Keys, key.upper().removeprefix("ARROW")))
