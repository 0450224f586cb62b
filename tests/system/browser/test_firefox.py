"""A short game and a record in Firefox, through Mozilla's Marionette."""

import pytest
from marionette_driver import By
from marionette_driver.keys import Keys

from tests.support.processes import wait_until
from tests.support.records import sample


class Firefox:
    def __init__(self, driver):
        self.driver = driver

    def __getitem__(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def press(self, name):
        self.driver.find_element(By.XPATH, f"//button[normalize-space()='{name}']").click()

    def click(self, selector):
        mouse = self.driver.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        mouse.click(self[selector]).perform()

    def shows(self, status):
        script = "return document.querySelector('main[aria-busy=false] #status')?.textContent"
        return wait_until(lambda: self.driver.execute_script(script) == status, status, 20)


@pytest.fixture
def firefox(firefox):
    return Firefox(firefox.driver)


def test_a_short_game(firefox, server):
    firefox.driver.navigate(server.url)
    assert firefox.shows("Black to play 3-1")
    for place in (8, 5):
        firefox.click(f"[data-black='{place}'] .field")
    assert firefox.shows("Black to play 1")
    firefox["#notation"].send_keys("6/5", Keys.ENTER)
    assert firefox.shows("White to roll")
    firefox.press("Double")
    assert firefox.shows("Black to answer the double")
    firefox.press("Take")
    assert firefox.shows("White to roll")
    firefox.driver.go_back()
    firefox.driver.refresh()
    assert firefox.shows("Black to answer the double")
    firefox.press("Pass")
    assert firefox.shows("White wins 1 point by a pass")


def test_a_record(firefox, server, tmp_path):
    path = tmp_path / "match.mat"
    path.write_text(sample("steps.mat").replace("2) 63:", "2) 64:"))
    firefox.driver.navigate(f"{server.url}/#view=record")
    assert firefox.shows("Open, drop or paste a record")
    firefox["#record-file"].send_keys(str(path))
    assert firefox.shows("Ann (Black) rolls 2-6: 24/18, 13/11")
    firefox["#faults button"].click()
    firefox.driver.refresh()
    assert firefox.shows("Ann (Black) rolls 6-4: no move")
    assert firefox["#lines .current"].text == "6"
