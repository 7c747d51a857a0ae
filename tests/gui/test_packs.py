"""Lessons, packs and shaped boards, in the real window."""

import os
import re

import tap
from case import PALETTE, ROW, Case
from desktop import clipboard, run, wait_for

NAMES = ["Red", "Yellow", "Green", "Blue", "Purple", "Sky"]
N_PUZZLES = 25 * (tap.SOURCE / "data/packs/index.desktop").read_text().count("Game=flood")


def solve(path):
    """The keys that solve each board of a file in data."""
    lines = run(os.environ["HUETIDE_SOLVE"], tap.SOURCE / "data" / path).splitlines()
    return [line.split("\t")[2].split() for line in lines]


class Lessons(Case):
    def test_from_the_tip(self):
        # Try Again takes the place of a color, and no two clicks here are a double click.
        self.app.configure_gtk(more="gtk-double-click-time=1\n")
        app = self.app.start()
        app.click("Take a Lesson")
        app.find("Make the board one color")
        boards = solve("lessons/flood.txt")

        app.click(NAMES[int(boards[0][1]) - 1])
        app.find(re.compile(" gained nothing$"))
        app.click("Try Again")
        for played, key in enumerate(boards[0]):
            app.find(f"{played} of {len(boards[0])} moves")
            app.click(NAMES[int(key) - 1])
        for number, keys in enumerate(boards[1:], 2):
            app.find("Next Board")
            app.key("Return")
            app.find(f"Board {number} of 3")
            app.key(*keys)
        app.find("Lesson complete")
        app.key("Return")
        app.find("Reach Before Size")
        app.key("Escape")
        app.find_described("How to Flood", "Lesson complete")

        wait_for(lambda: app.get("place") == "home/learn")
        app.kill()
        app.start().find("About a minute each")
        app.key("Escape")
        app.find_described("Lessons", "Lesson 2 of 6")
        self.assertEqual(app.history(), [])

    def test_a_lesson_goes_on_where_it_was_left(self):
        app = self.app.start()
        app.go("Train", "Lessons", "How to Flood")
        app.find("Board 1 of 3")
        app.key(*solve("lessons/flood.txt")[0])
        app.find("Next Board")
        app.go("Train", "Lessons", "lesson|Let a Color Wait")
        app.find("Board 1 of 3")
        app.go()
        app.quit()
        app.start().go("Train", "Lessons", "How to Flood")
        app.find("Board 2 of 3")

    def test_from_a_review(self):
        app = self.start_row()
        app.play("4123")
        app.find("Review", "button")
        app.take_offer("Review")
        app.tab_to("Lesson: How to Flood")
        app.key("Return")
        app.find("Board 1 of 3")
        app.find("Make the board one color")
        app.key("Escape")
        app.find("Find the Better Moves")

    def test_read_a_review(self):
        app = self.app.start(ROW)
        app.saved(limit=4)
        app.go("Train", "Lessons")
        app.tab_to("Read a Review")
        app.key("Return")
        app.find("Find the costly move")
        app.resize(360, 480)
        while not app.find_all(re.compile("^Retry From Move")):
            app.key("Right")
            app.settle()
        app.click(re.compile("^Retry From Move"))
        app.find(re.compile(r"^Finish in \d$"))
        app.saved(played=0)


class Puzzles(Case):
    def current(self):
        """The slot and the saved game of the puzzle that has just been opened."""
        app = self.app
        app.find(re.compile(r"^0 of \d+ moves$"))
        slot = wait_for(
            lambda: (place := app.get("place")).startswith("puzzles/")
            and app.saved(place)["played"] == 0
            and place
        )
        return app.saved(slot)

    def solve_by_cursor(self):
        """For each move, walks to the first cell of the next color that is within reach."""
        app, game = self.app, self.current()
        hear = self.listen()
        width = game["width"]
        for move, color in enumerate(game["solution"], 1):
            row, column = divmod(self.find_unflooded(game, move - 1, color), width)
            before = game["cells"][row * width : row * width + column].replace(".", "")
            place = f"Row {row + 1}, column {column + 1}: {NAMES[int(color)]}, within reach"
            hear(f"{place}$", "Page_Up", *["Down"] * row, "Home", *["Right"] * len(before))
            app.key("Return")
        app.find(f"Flooded in {len(game['solution'])}")

    @staticmethod
    def find_unflooded(game, played, color):
        """A cell of color that touches the flood after so many moves of the solution."""
        cells, width, area = game["cells"], game["width"], {game["start"]}

        def touching():
            def x(cell):
                return 2 * (cell % width) + game["topology"] * (cell // width % 2)

            def touch(a, b):
                down = abs(a // width - b // width)
                return down <= 1 and abs(x(a) - x(b)) + down * (2 - game["topology"]) == 2

            return [
                a for a in range(len(cells)) if a not in area and any(touch(a, b) for b in area)
            ]

        for move in cells[game["start"]] + game["solution"][:played]:
            while gained := [cell for cell in touching() if cells[cell] == move]:
                area.update(gained)
        return next(cell for cell in touching() if cells[cell] == color)

    def solve_by_mouse(self):
        """Each click must land on the color that it means, and a hole must take none."""
        app, game = self.app, self.current()
        width, hexagons = game["width"], game["topology"]
        across = {
            cell: cell % width + hexagons * (cell // width % 2) / 2
            for cell in range(len(game["cells"]))
        }
        used = [across[cell] for cell, color in enumerate(game["cells"]) if color != "."]
        shot, (left, top, _, _) = app.settle(), app.geometry()

        def point(cell):
            return app.cell_point(
                across[cell] - min(used),
                cell // width + hexagons / 6,
                max(used) - min(used) + 1,
                game["height"] + hexagons / 3,
            )

        def click(cell):
            run("xdotool", "mousemove", *point(cell), "click", 1)

        click(game["cells"].index(".", width))
        for move, color in enumerate(game["solution"]):
            cell = self.find_unflooded(game, move, color)
            x, y = point(cell)
            self.assertEqual(shot.getpixel((x - left, y - top))[:3], PALETTE[int(color)])
            click(cell)
        app.find(f"Flooded in {len(game['solution'])}")

    def test_stars_outlast_a_kill(self):
        app = self.app
        app.set("flood/show-tip", "false")
        app.start().go()
        for pack in ("Walls", "Honeycomb"):
            app.click("Puzzles")
            app.click(pack)
            app.find("Puzzle 1", "button")
            app.key("Return")
            app.find(f"{pack} 1")
            self.solve_by_cursor()
            app.find("1 of 25")
            app.click("Next Puzzle")
            app.find(f"{pack} 2")
            self.solve_by_mouse()
            app.key("alt+Home")
        wait_for(lambda: len(app.results()) == 4 and app.get("place") == "home")
        app.kill()

        app.start()
        app.find_described("Puzzles", f"4 of {N_PUZZLES} solved")
        app.click("Puzzles")
        for pack in ("Walls", "Honeycomb"):
            app.click(pack)
            for number, text in enumerate(["A crown"] * 2 + ["Par .*"] * 3 + ["Solve 1 more"], 1):
                app.find_described(f"Puzzle {number}", text)
            app.key("Escape")

    def test_a_begun_puzzle_is_easy_to_find(self):
        app = self.app.start()
        app.go("Puzzles")
        app.click("Walls")
        app.click("Puzzle 3")
        app.play(self.current()["solution"][:1])
        app.key("alt+Left")
        app.find_described("Puzzle 3", "In progress")
        app.key("alt+Left")
        app.find(f"0 of {N_PUZZLES} solved")
        app.key("Return", "Return")
        app.find("Walls 3")

    def test_finishing_a_pack(self):
        app = self.app.start()
        app.go("Puzzles")
        app.click("First Steps")
        app.click("Puzzle 1")
        for number, keys in enumerate(solve("packs/first-steps.txt"), 1):
            app.find(re.compile(r"^0 of \d+ moves$"))
            app.key(*keys)
            app.find(f"{number} of 25" if number < 25 else "Pack complete!")
            app.take_offer("Next Puzzle" if number < 25 else "See Pack")
        app.find("All solved, with 25 crowns")
        app.find("Pack complete!")
        areas = {color[:3]: n for n, color in app.settle().getcolors(1 << 24)}
        self.assertGreater(sum(n > 500 for n in areas.values()), 30, "solved puzzles have shades")

    def test_new_games_of_hexagons_and_triangles(self):
        app = self.app
        app.set("flood/topology", "hex")
        app.set("flood/outline", "ring")
        app.start().key("ctrl+n")
        app.dialog("Hexagons")
        app.find("Ring")
        app.close_dialog()
        cells = app.saved(topology=1)["cells"]
        app.key("ctrl+c")
        link = wait_for(lambda: clipboard().startswith("huetide:flood-4-") and clipboard())
        self.win()
        app.show_games()
        app.dialog("15 × 15 · 6 colors · Hexagons · Ring · Top left")
        app.close_dialog()
        app.launch_again(link)
        app.saved(origin=1, topology=1, cells=cells)

        app.key("ctrl+n")
        app.dialog("Hexagons")
        app.click("Hexagons", "label")
        app.find("Triangles")
        app.key("End", "Return")
        app.find("21 × 12")
        app.press("_Start")
        self.win(topology=2, width=21, height=12)
        app.show_games()
        app.dialog("21 × 12 · 6 colors · Triangles · Ring · Top left")


class OpenedPacks(Case):
    TITLE = "<b>&\"'%s_\\" + "W" * 50

    def test_from_a_file_until_it_is_removed(self):
        app = self.app.start()
        app.resize(360, 640)
        path = app.home / "Ann's <i>.txt"
        path.write_text(
            f"# title: {self.TITLE}\n# par 1\nhuetide-board square 1 1\n1232\n\n"
            "huetide-board hex 1 1\n1x\n\nhuetide-board square any\n12131\n\n"
            + "2x2:0110,3\n" * 998
        )
        self.assertIn("Line 7: ", app.launch_again(path).stderr)
        app.dialog("1 Board Was Left Out")
        app.close_dialog()
        app.find("0 of 1000 solved")
        app.find_described("Puzzle 1", re.escape(f"Par 3 · {self.TITLE}"))
        app.find_described("Puzzle 2", "Par 2")
        self.assertEqual(app.find_all("Puzzle 500"), [])

        app.click("Puzzle 1")
        app.find("0 of 5 moves")
        # GTK 4.22 drops underscores from accessible names.
        app.find(re.compile(re.escape(self.TITLE).replace("_", "_?")))
        app.key("2", "3", "2")
        app.find("1 of 1000")
        app.press("Next Puzzle")
        app.find("5 regions")
        app.key("Escape", "Escape")
        app.press("Remove Pack")
        app.find("Pack removed")
        app.wait_until_gone("Ann's <i>")
        app.press("_Undo")
        app.find("1 of 1000 solved")

        app.quit()
        app.start().find("1 of 1000 solved")
        app.key("Escape")
        app.find_described("Ann's <i>", "1 of 1000 solved")
        app.find(f"0 of {N_PUZZLES} solved")


tap.main()
