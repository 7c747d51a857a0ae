"""Held keys and double clicks, which must not pay twice; and what must wait for the player."""

import re
import time

import tap
from case import Case
from desktop import run, wait_for


class Repeats(Case):
    def start_drop(self):
        self.app.start("huetide:drop-1-classic-0000000000000001").find("0 of 500 points")
        return self.app

    def assert_plays(self, plays):
        """The last key goes through the same queue, so all before it have been handled."""
        self.app.key("End", "Page_Down", "Return")
        wait_for(lambda: self.app.saved("drop")["plays"][-1:] == [99], lambda: "the last play")
        self.assertEqual(self.app.saved("drop")["plays"][:-1], plays)

    def test_held_keys_play_once(self):
        app = self.start_drop()
        app.hold("space")
        app.hold("Right")
        app.hold("Return")
        self.assert_plays([0, 9])
        app.hold("ctrl+z")
        app.saved("drop", played=0)

    def test_enter_held_in_a_dialog_stays_there(self):
        app = self.start_drop()
        app.key("ctrl+n")
        app.dialog("Journey")
        app.hold("Return")
        app.wait_for_main_window()
        self.assert_plays([])

    def test_double_click_plays_once(self):
        app = self.start_drop()
        app.settle()
        point = app.cell_point(3, 3, 10, 10)
        run("xdotool", "mousemove", *point, "click", "--repeat", 2, "--delay", 80, 1)
        self.assert_plays([33])

    def test_steady_clicks_go_on_playing(self):
        app = self.start_drop()
        app.settle()
        point = app.cell_point(3, 3, 10, 10)
        run("xdotool", "mousemove", *point, "click", "--repeat", 5, "--delay", 250, 1)
        wait_for(lambda: app.saved("drop")["played"] >= 3)

    def test_held_p_stays_paused(self):
        app = self.app
        app.set("snake/edges", "wrapping")
        app.start("--game", "snake").key("Down")
        run("xdotool", "keydown", "p")
        self.addCleanup(run, "xdotool", "keyup", "p")
        app.find("Paused", "label")
        paused = wait_for(lambda: app.saved("snake")["steps"] and app.saved("snake"))
        time.sleep(1.5)
        self.assertEqual(app.saved("snake"), paused)


class Waiting(Case):
    def test_the_solution_waits(self):
        app = self.app.start()
        self.win()
        app.take_offer("Review")
        app.press("Watch Solution")
        app.find("Pause", "button")
        app.key("F1")
        app.dialog("Aim for par")
        app.close_dialog()
        app.find("Play", "button")
        self.assertFalse(app.find_all(re.compile(r"^Step (\d+) of \1$")))

    def test_the_calendar_passes_midnight(self):
        midnight = self.show_over_midnight(
            lambda app: (app.go(), app.press("Calendar")), re.compile("^Win today")
        )
        app, day = self.app, midnight.strftime("%m/%d/%y")
        app.dialog(re.compile("^Win today"))
        # Until then, that day's button is dead or in the next month.
        wait_for(lambda: app.click(day) or not app.find_all(day, "button"))
        app.saved(f"daily/{midnight.date()}", day=midnight.toordinal())


tap.main()
