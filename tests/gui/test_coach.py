"""Hints, the review, markers and statistics, in the real window."""

import re
import time

import tap
from case import Case
from driver import run, wait_for

NAMES = ["Red", "Yellow", "Green", "Blue", "Purple", "Sky"]


class Coach(Case):
    def test_hints_alone_reach_par(self):
        app = self.app.start()
        par = len(app.saved()["solution"])
        for to_go in range(par, 0, -1):
            if to_go % 7 == 0:
                app.click("Hint")
            else:
                app.key("ctrl+h")
            hint = app.find(re.compile(rf"^Try \w+: {to_go} moves? to go$"), "label").name
            app.play([NAMES.index(re.match(r"Try (\w+)", hint)[1])])
        app.find(f"Flooded in {par}")
        app.activate("scores")
        app.dialog(re.compile("With hints"))

    def test_review_finds_the_bad_move(self):
        app = self.start_row()
        app.play("1423")
        app.click("Review")
        app.find("1 costly move")
        app.find("Move 2 cost one move")
        app.find("Green was better. Green takes the last cells of its color.")
        self.assertIn("Marked moves: 2", [node.description for node in app.widgets()])
        app.key("Right")
        app.find("Move 3 was a best move")

        app.click("Watch Solution")
        app.find("Step 3 of 3")
        app.click("Previous Move")
        app.find("Step 2 of 3")
        app.key("Escape")
        app.click("Retry From Move 2")
        app.find("1 of 4 moves")
        app.play("23")
        app.find("Flooded in 3")
        wait_for(
            lambda: [record["hinted"] for record in app.history() if record["kind"] == "result"]
            == [False, True]
        )

    def test_way_back(self):
        app = self.start_row()
        app.play("410")
        app.key("ctrl+h")
        app.find("The limit is out of reach")
        app.click("Rewind to Win")
        app.find("2 of 4 moves")
        app.play("04")
        app.find("Out of moves")
        self.choose_more(0)
        app.find("2 of 4 moves")

    def test_live_coach(self):
        self.app.set("flood/live-coach", "true")
        self.start_row().play("4")
        self.app.find("That cost a move")

    def test_markers(self):
        app = self.start_row()
        app.settle()
        app.click_cell(3, 0, 4, 1, button=3)
        run("xdotool", "mousemove", *app.cell_point(2, 0, 4, 1), "mousedown", 1)
        app.saved(markers=[(3, 1), (2, 2)])
        time.sleep(0.1)
        run("xdotool", "mouseup", 1)
        app.key("Left", "m", "d")
        app.saved(markers=[(2, 2), (1, 3)], played=0)
        app.key("d", "d", "d")
        app.find("No markers left")

    def test_statistics(self):
        app = self.start_row()
        app.activate("statistics")
        app.dialog("No Finished Games Yet")
        app.close_dialog()
        app.play("4123")
        app.find("Flooded in 4")
        app.activate("statistics")
        app.find("Only one game so far: 1", "image")


tap.main()
