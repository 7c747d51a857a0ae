"""Killed in the middle of play, the game has lost and damaged nothing."""

import random
import shutil
import subprocess
import time

import screens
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

    def test_kills_in_train_the_editor_and_a_duel_by_link(self):
        app, dice = self.app, random.Random(tap.SEED)
        colors, arrows = list("123456"), ["Left", "Right", "Up", "Down"]
        places = [
            (screens.rated, colors + ["Return"]),
            (screens.editor, colors + arrows + ["Return", "shift+Right", "f", "p", "ctrl+z"]),
            (screens.duel_by_link, colors + ["Return", "ctrl+z"]),
        ]

        def sum_up():
            """Only the last change of a sitting is kept."""
            return [record.get("id") or record["time"] for record in app.history()]

        app.start()
        for round_ in range(30 if tap.LONG else 3):
            enter, keys = places[round_ % len(places)]
            enter(app)
            name = wait_for(
                lambda: (p := app.get("place")).count("/") != 1 and p not in ("", "home") and p
            )
            before = set(sum_up())
            app.key(*dice.choices(keys, k=dice.randrange(1, 60)))
            app.kill()
            self.assert_sound()
            self.assertLessEqual(before, set(sum_up()))
            app.start().settle()
            self.assertEqual(app.get("place"), name)
        self.assertLessEqual({"design", "link-duel"}, {record["game"] for record in app.history()})

    def test_kills(self):
        app, dice = self.app, random.Random(tap.SEED)
        app.env["GTK_A11Y"] = "none"
        app.set("flood/width", 3)
        app.set("flood/height", 3)
        app.set("duel/opponent", "person")
        app.set("mosaic/show-tip", "false")
        colors, arrows = list("123456"), ["Left", "Right", "Up", "Down"]
        games = [
            ("flood", ["flood"], colors + ["Return"]),
            ("drop", ["drop/clear", "drop/journey"], arrows + ["Return"] * 3),
            ("snake", ["snake/rivals", "snake/solo", "snake/rivals-for-two"], arrows),
            ("flood", [DAILY], colors),
            ("duel", ["duel"], colors),
            ("flood", [PUZZLE], colors),
            ("mosaic", ["mosaic"], colors + arrows + ["Return"] * 4),
            ("rush", ["rush/timed", "rush/untimed"], colors + ["Return"]),
        ]
        results = []
        for round_ in range(160 if tap.LONG else 20):
            game, slots, keys = games[round_ % len(games)]
            slot = slots[round_ // len(games) % len(slots)]
            before = stored.save(app.data, slot)
            # Before the launch: a game that is starting writes the same key file.
            app.set("game", game)
            app.set("place", slot)
            app.spawn()
            app.wait_for_window()

            # A game that is killed during its first deal has nothing to keep.
            first = app.saved(slot)
            if before:
                self.assertEqual(first["id"], before["id"])
            if round_ == 0:
                # Random moves may never earn a high score, and the kills must have one to keep.
                app.play(first["solution"])
                wait_for(app.results)

            n_keys = dice.randrange(1, 60)
            app.key(
                *("ctrl+r" if dice.random() < 0.06 else dice.choice(keys) for _ in range(n_keys))
            )
            if round_ % 5 == 0 and game not in ("snake", "rush"):
                # After a quiet second, nothing may be left unwritten.
                time.sleep(1)
                settled = app.saved(slot) | {"milliseconds": 0}
                app.quit()
                self.assertEqual(app.saved(slot) | {"milliseconds": 0}, settled)
            else:
                app.kill()

            self.assertEqual(app.history()[: len(results)], results)
            results = app.history()
            self.assert_sound()
            last = app.saved(slot)
            if game == "flood" and 0 < last["played"] == last.get("limit"):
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
