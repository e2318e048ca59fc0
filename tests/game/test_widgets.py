"""What every screen is made of: words that must fit, tips and scroll bars."""

from pygame import FRect

from engine.events import Event
from game.app import Screen
from game.ui import theme
from game.ui.controls import Control, Tip
from game.ui.log import Log
from game.ui.scroller import Scroller
from tests.game.driver import Driver

LONG = "The Wandering Wardens of the Western Approaches"


def showing(draw):
    driver = Driver()
    driver.app.open(screen := Screen(driver.app))
    screen.draw = draw
    driver.app.frame(0)
    return driver


def test_a_line_that_nearly_fits_is_set_smaller_and_whole():
    room = 0.85 * Driver().ui.width(LONG, theme.HEADING)
    driver = showing(lambda ui: ui.text(LONG, (0, 100), theme.HEADING, room=room))
    driver.point((20, 100))
    assert driver.ui.pointed_tip() is None
    assert driver.ui.text(LONG, (0, 100), theme.HEADING, room=room).width <= room


def test_words_that_are_cut_short_show_whole_when_pointed_at_unless_covered():
    def draw(ui):
        ui.keep("line", 0, lambda: ui.text(LONG, (0, 100), room=100))
        ui.paragraph(LONG, (0, 200), 100, most=2)
        ui.add(Control(FRect(50, 0, 99, 999), "Cover"))

    driver = showing(draw)
    for y in 100, 210:
        driver.point((20, y))
        assert driver.ui.pointed_tip()[1].text == LONG
        driver.point((60, y))
        assert driver.ui.pointed_tip() is None


def test_a_tip_is_put_away_by_a_click_until_the_pointer_moves():
    driver = showing(lambda ui: ui.add(Control(FRect(0, 0, 50, 50), "Fly", lambda: None, tip=Tip("Fly"))))
    driver.point((20, 20))
    driver.click_at((20, 20))
    assert driver.ui.pointed_tip() is None
    driver.point((21, 20))
    assert driver.ui.pointed_tip()[1] == Tip("Fly")


def test_a_scroll_bar_can_be_clicked_and_dragged():
    scroller = Scroller()
    driver = showing(lambda ui: scroller.draw(ui, FRect(0, 0, 200, 100), 1000, lambda top: None))
    driver.click("Scroll bar")
    assert scroller.offset == 450
    driver.drag((205, 50), (205, 400))
    driver.app.frame(0)
    assert scroller.offset == 900


def test_the_log_scrolls_by_clicks_alone():
    log = Log()
    for number in range(30):
        log.add(Event(round=1, kind="note", rule="", wording=f"Line {number}", facts={}, side=None))
    driver = showing(lambda ui: log.draw(ui, FRect(0, 0, 280, 200)))
    driver.click("Log: older")
    assert not driver.find("Rule for line 29")
    driver.click("Log: newer")
    assert driver.find("Rule for line 29")
    assert not driver.find("Log: newer")
