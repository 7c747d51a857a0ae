"""Hints, the review, markers and statistics, in the real window."""

import re
import time

import tap
from case import Case
from desktop import run, wait_for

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
        app.find("A crown · With hints", "image")
        app.show_games()
        app.dialog(re.compile("With hints"))

    def test_a_helped_crown_looks_different(self):
        app = self.start_row()
        app.play("123")
        plain = app.picture(app.find("A crown", "image"))
        app.key("ctrl+r", "ctrl+h")
        app.play("123")
        helped = app.picture(app.find("A crown · With hints", "image"))
        gold = (0xF5, 0xC2, 0x11)
        self.assertEqual([gold in picture.getdata() for picture in (plain, helped)], [True, False])

    def test_review_finds_the_bad_move(self):
        app = self.start_row()
        app.play("1423")
        app.click("Review")
        app.find("1 costly move")
        app.find("You took 1 move more than par, and first went astray at move 2.")
        app.click("Show Answers")
        app.find("Move 2: Purple gained nothing")
        app.find("Other cells")
        self.assertFalse(app.find_all("Green gains these"))
        app.find("Green gains 1 cell.")
        app.find("75% of your moves were best. Most often, you played a color that gained nothing.")
        self.assertFalse(app.find_all("Better: Green", "image"))
        app.settle()
        board = app.board().extents()
        title = app.find("Move 2: Purple gained nothing").extents()
        self.assertLess(title.x + title.width, board.x)
        app.key("Left")
        app.find("Move 1 was a best move")
        app.settle()
        self.assertEqual(app.board().extents(), board)
        app.key("Right")
        app.find("Move 2: Purple gained nothing")

        # The widget with the focus lends its description to what is being said.
        app.tab_to("Watch Solution")
        app.resize(700, 800)
        app.settle()
        played, better = (
            app.find(name, "image") for name in ("You played Purple", "Better: Green")
        )
        self.assertEqual(played.extents().y, better.extents().y)
        self.assertIn("Watch Solution", app.focused())
        (strip,) = wait_for(
            lambda: [node for node in app.widgets() if node.description == "Marked moves: 2"]
        )
        app.key("Right")
        app.find("Move 3 was a best move")

        # A finger's width from one tile to the next.
        app.resize(360, 640)
        app.settle()
        x, y, _, height = app.box(strip)
        self.assertGreaterEqual(height, 44)
        for tile, title in enumerate(["Move 1 was a best move", "Move 2: Purple gained nothing"]):
            run("xdotool", "mousemove", x + 12 + 22 + 44 * tile, y + 20, "sleep", 0.5, "click", 1)
            app.find(title)
        self.assertFalse(app.find_all("Better: Green", "image"))
        app.click("Better: Green")
        app.find("Better: Green", "image")
        app.find("Green gains these")
        app.resize(900, 640)

        app.click("Watch Solution")
        app.find("Step 3 of 3")
        app.key("Left")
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

    def test_the_review_says_how_the_game_went(self):
        app = self.start_row()
        hear = self.listen()
        hear("Flooded in 3", "2", "3", "4")
        app.tab_to("Review")
        heard = hear("You made par, so every move was a best one.", "space")
        self.assertEqual("".join(heard).count("You made par"), 1)

    def test_way_back(self):
        app = self.start_row()
        app.play("410")
        app.key("ctrl+h")
        app.find("The limit is out of reach")
        app.click("Rewind to Win")
        app.find("2 of 4 moves")
        app.play("04")
        app.find("Out of moves")
        app.take_offer("Rewind to Win")
        app.find("2 of 4 moves")

    def test_live_coach(self):
        self.app.set("flood/live-coach", "true")
        self.start_row().play("4")
        self.app.find("Purple gained nothing")
        self.app.play("0")
        self.app.find("The limit is out of reach")
        self.app.find("Red gained nothing. Yellow gains 1 cell.")
        self.app.click("Rewind to Win")
        self.app.find("1 of 4 moves")

    def test_a_hint_names_symbols_and_equals(self):
        app = self.app
        app.set("symbols", "shapes")
        app.start("2x2c3:0120,4").saved(limit=4)
        app.key("ctrl+h")
        names = r"(Yellow \(triangle\)|Green \(diamond\))"
        app.find(re.compile(rf"^Try {names}: 3 moves to go$"))
        app.find(re.compile(rf"Just as good: {names}\.$"))

    def test_practice_and_habit(self):
        app = self.start_row()
        app.play("1423")
        app.click("Review")
        app.find("Move 2 cost a move")
        self.assertFalse(app.find_all(re.compile("Green")))
        app.click("Find the Better Moves")
        app.find("Move 2: find a better color")
        self.assertFalse(app.find_all(re.compile("Green"), "label"))
        app.click("Red")
        app.find("Red gained nothing")
        self.assertFalse(app.find_all(re.compile("Green"), "label"))
        app.key("3")
        app.find("Right: Green saves a move")
        app.key("Return")
        app.find("Finish in 1")
        app.key("1")
        app.find("Red gained nothing")
        app.key("4")
        app.find("With Purple as move 2, you could finish in 4 at best.")
        app.key("Return")
        app.find("Found at the first try: 0 of 1")
        app.click("Back")
        app.find("Flooded in 4")
        app.show_games("Statistics")
        app.dialog(re.compile("^75% .*\nChoose only among"))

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
        app.show_games("Statistics")
        app.dialog("No Finished Games Yet")
        app.close_dialog()
        app.play("4123")
        app.find("Flooded in 4")
        app.show_games("Statistics")
        app.find("Only one game so far: 1", "image")


tap.main()
