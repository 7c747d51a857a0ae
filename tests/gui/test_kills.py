"""Killed in the middle of play, the game has lost and damaged nothing."""

import random
import shutil
import subprocess
import time

import stored
import tap
from case import Case
from desktop import is_running, wait_for
from gi.repository import GLib

DAILY = "daily/2024-01-02"
PUZZLE = "puzzles/e9f94e695d1029c9e0c7"
SIZE = 600


def get_size(path):
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0


class Kills(Case):
    def assert_sound(self):
        self.assertIn(stored.query(self.app.data, "PRAGMA integrity_check"), ([], [("ok",)]))
        self.assertFalse(list(self.app.data.glob("*damaged*")))

    def kill_inside(self, prepare, *arguments):
        """Kills a command that brings SIZE results at moments all through its run. It must leave
        all or none, and a second run must finish the work."""
        app, dice = self.app, random.Random(tap.SEED)

        def start():
            shutil.rmtree(app.data, ignore_errors=True)
            app.keyfile.unlink(missing_ok=True)
            prepare()
            command = [*app.program, *arguments]
            return subprocess.Popen(command, env=env, cwd=app.home, stdout=subprocess.DEVNULL)

        env = app.env | {"TMPDIR": str(app.home)}
        process, began = start(), time.monotonic()
        self.assertEqual(process.wait(), 0)
        duration, whole = time.monotonic() - began, app.history()
        self.assertEqual(stored.count_results(app.data), SIZE)
        n_kills = 0
        while n_kills < (20 if tap.LONG else 3):
            process = start()
            if n_kills % 2 == 0:
                time.sleep(dice.random() * duration)
            else:
                # The commit is too short to be hit by chance.
                journal, size = app.data / "progress.db-wal", dice.randrange(200_000, 900_000)
                while process.poll() is None and get_size(journal) < size:
                    pass
            process.kill()
            n_kills += process.wait() != 0
            self.assert_sound()
            self.assertIn(stored.count_results(app.data), (0, SIZE))
            self.assertEqual(app.launch_again(*arguments).returncode, 0)
            self.assertEqual(app.history(), whole)

    def test_kills_inside_the_migration_and_the_import(self):
        app = self.app

        def go_back():
            shutil.copytree(tap.SOURCE / "tests/samples/v2/data", app.data)
            stored.write_history(app.data, SIZE)

        self.kill_inside(go_back, "--export-progress", "file")
        self.assertEqual(len(list(app.data.glob("*.old-1"))), 5)
        self.kill_inside(lambda: None, "--import-progress", "file")
        self.assertEqual(
            stored.query(app.data, "SELECT count(*) FROM facts WHERE kind = 'save'"), [(5,)]
        )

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
        for round_ in range(160 if tap.LONG else 18):
            game, arguments, move, n_targets = slots[round_ % len(slots)]
            before = stored.save(app.data, game)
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
                settled = app.saved(game) | {"milliseconds": 0}
                app.quit()
                self.assertEqual(app.saved(game) | {"milliseconds": 0}, settled)
            else:
                app.kill()

            self.assertEqual(app.history()[: len(results)], results)
            results = app.history()
            self.assert_sound()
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
