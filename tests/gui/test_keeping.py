"""Daily puzzles, past games and challenges, in the real window."""

import re
import shutil
from datetime import timedelta

import tap
from case import Case
from desktop import clipboard, copy, wait_for
from driver import App
from gi.repository import GLib


class Keeping(Case):
    def test_a_daily_from_half_way_to_a_friend(self):
        app = self.app
        today = self.start_at_noon("--daily")
        slot = f"daily/{today}"
        game = app.saved(slot)
        solution, par, half = game["solution"], len(game["solution"]), len(game["solution"]) // 2
        app.play(solution[:half])

        app.click("Back")
        app.click("Flood-It")
        app.play(app.saved()["solution"][:3])
        app.saved(played=3)
        app.click("Back")
        app.click("Color Drop")
        app.find("10 plays left")
        app.key("Return")
        app.saved("drop", played=1)
        app.kill()

        app.start().click("Back")
        app.find(f"{half} of {game['limit']} moves")
        app.click("Continue")
        app.find(f"Par {par}")
        app.play(solution[half:])
        app.find("Day in a row")
        app.find("Next puzzle in 12 hours")

        app.click("Back")
        app.click("Flood-It")
        app.show_games()
        app.dialog("Clear High Scores…")
        app.click("Past Games", "page tab")
        app.click(f"{par} moves · Par {par}", "label")
        app.find("Past Game")
        app.wait_for_main_window()

        app.key("alt+Home")
        app.click("See Result")
        app.find(f"Flooded in {par}")
        app.click("Copy Result")
        app.find("Result copied")
        result = clipboard()
        self.assertRegex(
            result,
            rf"^Huetide daily puzzle {today}\n👑 Flooded in {par} · Par {par}\n[🌑-🌕]{{7}}\n"
            rf"huetide:flood-4-d{today:%Y%m%d}-b{par}-p[0-9a-z]+-[0-9a-f]{{8}}$",
        )
        app.saved(played=3)
        self.assertEqual(app.close(), "")

        friend = self.app = App()
        self.start_at_noon()
        friend.saved()
        copy(f"Beat this!\n\n{result}\n")
        friend.key("ctrl+v")
        friend.find(f"To beat: {par} · Par {par}")
        self.win(slot)
        friend.find(f"You matched your friend’s {par}")
        self.assertFalse(friend.find_all(re.compile(" solved$")))

    def test_a_missed_day_is_made_up(self):
        app = self.app
        today = self.start_at_noon("--daily")
        self.win(f"daily/{today}")
        app.quit()
        app.start().find("Next puzzle in 12 hours")
        yesterday = today - timedelta(1)
        app.click("Calendar")
        app.dialog("Streak: 1 day")
        if yesterday.month != today.month:
            app.click("Previous Month")
        app.click(yesterday.strftime("%m/%d/%y"))
        app.wait_for_main_window()
        self.win(f"daily/{yesterday}")
        app.click("Next Unplayed Day")
        app.find(re.compile((today - timedelta(2)).strftime("%m/%d/%y")))
        app.click("Back")
        app.find("days in a row")
        app.find("2")

        app.open_day(today - timedelta(3))
        self.win(f"daily/{today - timedelta(3)}")
        self.assertFalse(app.find_all("Days in a row"))

        refused = app.launch_again(f"huetide:flood-2-b9-d{today + timedelta(2):%Y%m%d}")
        self.assertIn("still to come", refused.stderr)

    def test_a_high_score_is_played_again(self):
        app = self.start_row()
        app.play("4123")
        app.click("New Game")
        app.saved(width=15)
        app.show_games()
        app.dialog("4 moves · Par 3")
        app.find("3 stars")
        app.click("4 moves · Par 3", "label")
        app.find("Flooded in 4")
        app.wait_for_main_window()
        app.click("Review")
        app.find("1 costly move")
        app.key("Escape")
        app.find("Past Game")
        app.key("Escape")
        app.find("Flood-It")
        app.show_games()
        app.dialog("4 moves · Par 3")
        app.click("Play Again")
        app.wait_for_main_window()
        self.win(width=4, retry=True)

    def test_a_win_that_was_undone_is_listed(self):
        app = self.start_row()
        app.play("123")
        app.key("ctrl+z")
        app.play("40")
        app.find("Out of moves")
        app.show_games("Past Games")
        app.dialog("Out of moves · Par 3")
        app.click("3 moves · Par 3", "label")
        app.find("Flooded in 3")

    def test_older_games_come_as_the_list_is_scrolled(self):
        app = self.app
        shutil.copytree(tap.SOURCE / "tests/samples/v1/data", app.data)
        line = (app.data / "history").read_text().splitlines()[0]
        old = GLib.Variant.parse(None, line)["id"]
        (app.data / "history").write_text(
            "".join(
                line.replace(old, str(n)).replace("'moves': <uint32 20>", f"'moves': <uint32 {n}>")
                + "\n"
                for n in range(21, 61)
            )
        )
        app.start().show_games("Past Games")
        app.find("60 moves · Par 20")
        self.assertFalse(app.find_all("21 moves · Par 20"))
        app.tab_to("60 moves · Par 20")
        wait_for(lambda: app.key("End") or app.find_all("21 moves · Par 20"))


tap.main()
