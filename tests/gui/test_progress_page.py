"""The page Progress."""

import re
import time

import screens
import stored
import tap
from case import Case
from driver import App

DAY = 86400


class ProgressPage(Case):
    def export_history(self):
        """From another computer: games on three days in a row, and twelve rated puzzles."""
        other = App()
        self.addCleanup(other.close)
        noon = time.mktime((2024, 3, 5, 12, 0, 0, 0, 0, -1))
        stored.write_history(other.data, 3, times=[noon + n * DAY for n in range(3)])
        stored.add_training(other.data, [noon + 5 * DAY] * 12)
        other.spawn("--export-progress", other.home / "exported")
        other.wait_for_exit()
        return other.home / "exported"

    def test_the_first_day_and_an_import(self):
        file = self.export_history()
        app = self.app.start()
        app.go("Progress")
        app.find("No rated puzzles yet", "image")
        app.find("Take the First Lesson", "button")
        self.assertEqual([name for name in app.names() if re.search(r"\b0\b", name)], [])

        app.launch_again("--import-progress", file)
        app.find(re.compile(r"^In 12 puzzles, from \S+ to (.*)\n.*: \1$"), "image")
        app.find_described("Finish a Color", "First move right in 2 of 3.*")
        app.find("4 days")
        app.find(re.compile("^Longest run: 3 days"))
        app.find("Revisit 4 Mistakes", "button")
        app.press_through("Finish a Color")
        app.find(re.compile(r"^Finish in \d"))

    def test_packs_follow_an_import(self):
        other = App()
        self.addCleanup(other.close)
        other.start().go("Puzzles", "Silhouettes")
        other.click("Puzzle 1")
        other.find(re.compile("^0 of .* moves"))
        screens.solve_puzzle(other)
        other.find("Next Puzzle")
        other.launch_again("--export-progress", other.home / "exported")
        other.quit()

        app = self.app.start()
        app.go("Progress")
        app.launch_again("--import-progress", other.home / "exported")
        app.find_described("Silhouettes", "1 of 25 solved.*")

    def test_past_games_open_from_here(self):
        app = self.start_row()
        app.play("123")
        app.find("Flooded in 3")
        app.go("Progress")
        app.find(re.compile(r"^Days Played\n.* \d{4}: 1 day"), "image")

        named = len(app.find_all("Flood-It", "label"))

        def take(button):
            app.press("Flood-It")
            app.dialog("Past Games")
            self.assertEqual(len(app.find_all("Flood-It", "label")), named + 1)
            app.press("Past Games", "page tab")
            app.press(button)
            app.wait_for_main_window()

        take("3 moves · Par 3")
        app.find("Flooded in 3")
        app.show_games()
        app.close_dialog()
        app.key("alt+Left")
        app.find("Take the First Lesson", "button")
        take("3 moves · Par 3")
        app.deal()
        app.saved(width=15)

        app.go("Progress")
        take("Play Again")
        app.find("0 of 4 moves")

        app.go("Progress")
        app.key("Return")
        app.find("Board 1 of 3")


tap.main()
