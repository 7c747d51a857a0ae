"""Mosaic in the real window."""

import re
import tap
from case import Case
from desktop import clipboard, run, wait_for
from screens import MOSAIC


class Mosaic(Case):
    def open_puzzle(self):
        """The saved game of the puzzle that has just been opened."""
        app = self.app
        app.find(re.compile(r"^0 of \d+ moves$"))
        return app.saved(
            wait_for(
                lambda: (place := app.get("place")).startswith("puzzles/")
                and app.saved(place)["played"] == 0
                and place
            )
        )

    def test_the_first_pattern_teaches_the_move(self):
        app = self.app.start()
        app.go()
        app.find_described("Mosaic", "Recolor a pattern")
        app.go("Mosaic")
        app.find("Pick Blue, and then the striped region.")
        app.key("Home", "Return")
        app.find("1 move")
        app.find("Pick a color, and then any region.")
        app.key("ctrl+z")
        app.find("Pick Blue, and then the striped region.")
        app.click("Blue")
        app.find_described("Blue", "The current color")
        app.click_cell(2, 1, 5, 8)
        app.find("Solved in 1")
        app.click("See the Puzzles")
        app.find("0 of 100 solved")

        app.key("ctrl+n")
        app.dialog_has_keyboard()
        app.press("Start")
        app.find(re.compile("^Gentle"))
        app.saved("mosaic", origin=0, played=0)

    def test_by_mouse_and_by_keyboard(self):
        app = self.app
        app.set("mosaic/show-tip", "false")
        app.start().go("Mosaic", "Quilts")
        app.click("Puzzle 1")
        game = self.open_puzzle()
        names = "Red Yellow Green Blue Purple Sky Orange Pink Brown Cream".split()
        for color, cell in zip(game["solution"], game["solution-plays"]):
            app.click(names[int(color)])
            app.click_cell(*divmod(cell, game["width"])[::-1], game["width"], game["height"])
        app.find(f"Solved in {len(game['solution'])}")

        app.click("Next Puzzle")
        game = self.open_puzzle()
        for moves in range(len(game["solution"]), 0, -1):
            app.key("ctrl+h")
            app.find(re.compile(f"^Try .*: {moves} moves? to go$"))
            app.key("Return")
        app.find(f"Solved in {len(game['solution'])}")

        wait_for(lambda: len(app.results()) == 2)
        app.kill()
        app.start().find(re.compile("^Solved in"))
        app.key("Escape")
        app.find_described("Puzzle 1", "A crown")
        app.find(re.compile("2 of 25 solved"))

    def test_a_resting_pointer_leaves_the_cursor_to_a_hint(self):
        """A board can come under the pointer at any time, as when another screen slides away."""
        app = self.app.start("--game", "mosaic")
        app.find("0 moves")
        app.settle()
        x, y, width, height = app.box(app.board())
        left, top, _, _ = app.geometry()
        run("xdotool", "mousemove", x + width // 2, y + height // 2 + 450)
        app.key("ctrl+h")
        app.find("Try Blue: 1 move to go")
        run("xdotool", "windowmove", "--sync", app.window, left, top + 450)
        app.key("ctrl+s")
        app.find("Link copied")
        app.settle()
        app.key("Return")
        app.find("Solved in 1")

    def test_by_ear(self):
        app = self.app.start(MOSAIC)
        app.find("0 of 5 moves")
        app.key("ctrl+s")
        app.find("Link copied")
        hear = self.listen()
        hear(
            "Row 1, column 3: Yellow, 1 cell\nRed touches it in 1 region\nBlue .* 1 region", "Right"
        )
        hear("Row 1, column 5: Red", "Right", "Right")
        hear("Blue", "3")
        hear("Blue gained 2 cells\n1 of 5 moves\n4 regions", "Return")
        app.key("2", "Return", "Home", "Return")
        app.find("Solved in 3")
        wait_for(lambda: app.results())
        app.kill()
        app.start().find("Par: a perfect game")

    def test_the_review_shows_a_better_move(self):
        app = self.app.start(MOSAIC)
        app.find("0 of 5 moves")
        app.key("ctrl+c")
        wait_for(lambda: clipboard().startswith("huetide:mosaic-"))
        app.key("3", "Return", "1", "Return", "3", "Return", "1", "Return", "3", "Return")
        app.find("6 regions were left")
        app.take_offer("Review")
        app.find("Move 3 cost a move")
        app.find(re.compile("^Better: "))
        app.find(re.compile("The better move is on another region"))
        app.take_offer("Watch Solution")
        app.find(re.compile("on the striped region joins"))
        app.find("Step 3 of 3")


tap.main()
