"""Killed in the middle of play, the game has lost and damaged nothing."""

import random
import re
import time

import tap
from case import Case
from desktop import is_running, wait_for
from gi.repository import GLib

DAILY = "daily/2024-01-02"
PUZZLE = "puzzles/e9f94e695d1029c9e0c7"


class Kills(Case):
    def test_kills(self):
        app, dice = self.app, random.Random(tap.SEED)
        app.env["GTK_A11Y"] = "none"
        app.set("flood/width", 3)
        app.set("flood/height", 3)
        app.set("drop/size", "small")
        app.set("duel/opponent", "person")
        slots = [
            ("flood", ["--game", "flood"], "play", 6),
            ("drop", ["--game", "drop"], "drop", 100),
            ("snake", ["--game", "snake"], "steer", 4),
            (DAILY, ["--game", "flood"], "play", 6),
            ("duel", ["--game", "duel"], "play", 6),
            (PUZZLE, ["--game", "flood"], "play", 6),
        ]
        results = []
        for round_ in range(200 if tap.LONG else 18):
            game, arguments, move, n_targets = slots[round_ % len(slots)]
            path = app.data / f"{game}.save"
            before = path.exists() and app.saved(game)
            # Before the launch: a game that is starting writes the same key file.
            lap = round_ // len(slots)
            if game == "snake":
                app.set("snake/mode", ["rivals", "solo", "rivals-for-two"][lap % 3])
            if game == "drop":
                app.set("drop/mode", ["clear", "journey"][lap % 2])
            app.spawn(*arguments)
            wait_for(lambda: is_running() and move in app.actions())
            if game in (DAILY, PUZZLE):
                action = "daily-of" if game == DAILY else "puzzle"
                app.activate(action, GLib.Variant("s", game.split("/")[1]))
            # A game that is killed during its first deal has nothing to keep.
            first = app.saved(game)
            if before:
                self.assertEqual(first["id"], before["id"])
            if round_ == 0:
                # Random moves may never earn a high score, and the kills must have one to keep.
                for color in first["solution"]:
                    app.activate(move, GLib.Variant("u", int(color)))
                wait_for(app.results)
            if game == "drop":
                app.activate("deal")
                app.saved(game, mode=[2, 0][lap % 2])

            for _ in range(dice.randrange(1, 60)):
                if dice.random() < 0.06:
                    app.activate("restart" if "/" in game else "deal")
                app.activate(move, GLib.Variant("u", dice.randrange(n_targets)))
                time.sleep(dice.random() * 0.01)
            if round_ % 5 == 0 and game != "snake":
                # After a quiet second, nothing may be left unwritten.
                time.sleep(1)
                settled = path.read_bytes()
                app.quit()
                self.assertEqual(
                    re.sub(b"'milliseconds[^>]*>", b"", path.read_bytes()),
                    re.sub(b"'milliseconds[^>]*>", b"", settled),
                )
            else:
                app.kill()

            self.assertEqual(app.history()[: len(results)], results)
            results = app.history()
            self.assertFalse(list(app.data.glob("**/*unreadable*")))
            last = app.saved(game)
            if move == "play" and 0 < last["played"] == last.get("limit"):
                self.assertIn(last["id"], [result["id"] for result in app.results()])

        app.spawn()
        wait_for(is_running)
        app.quit()
        tables = {}
        for result in results:
            if "rank" in result:
                boards = tables.setdefault((result["game"], result["table"]), {})
                boards[result["board"]] = min(
                    result["rank"], boards.get(result["board"], [2**62])
                )
        self.assertTrue(tables)
        for result in app.results():
            self.assertEqual(GLib.Variant.parse(None, result["save"])["id"], result["id"])
        self.assertCountEqual(
            [score["rank"] for score in app.get("high-scores")],
            [rank for boards in tables.values() for rank in sorted(boards.values())[:10]],
        )


tap.main()
