"""Kills, full disks and damaged files: the game starts, says so once, and destroys nothing."""

import os
import random
import re
import shutil
import subprocess
import time

import tap
from case import ROW, Case
from desktop import APP_PATH, is_running, run, wait_for
from gi.repository import GLib

SAMPLES = tap.SOURCE / "tests/samples/v1"
DAILY = "daily/2024-01-02"
PUZZLE = "puzzles/e9f94e695d1029c9e0c7"
READY = {
    "flood": re.compile("^Par"),
    "drop": re.compile("plays left"),
    "snake": re.compile("^Length"),
}


def group(schema):
    """Where the keyfile keeps a schema's keys."""
    return "/".join([APP_PATH[1:], *schema.lower().split(".")[4:]])


class Damage(Case):
    def install_samples(self, version="v1"):
        shutil.copytree(SAMPLES.parent / version / "data", self.app.data)
        self.app.keyfile.parent.mkdir(parents=True)
        shutil.copy(SAMPLES.parent / version / "keyfile", self.app.keyfile)

    def test_version_1_opens_whole(self):
        app = self.app
        self.install_samples()
        scores = app.get("high-scores")
        self.assertEqual({score["game"] for score in scores}, {"flood", "drop", "snake"})
        app.start("--game", "flood").find("1 of 4 moves")
        app.key("ctrl+shift+z")
        app.saved(played=2, markers=[(3, 1)])
        app.activate("calendar")
        app.dialog(re.compile("^Streak|^Win today"))
        app.activate("past-games")
        app.dialog("20 moves · Par 20")
        app.find("4 moves · Par 3")
        self.assertFalse(app.find_all("Play Again"))
        app.launch_again("--game", "drop")
        app.find("8 plays left")
        app.launch_again("--game", "snake")
        app.find("Paused", "label")
        app.quit()
        self.assertEqual(app.get("high-scores"), scores)
        self.assertFalse(list(app.data.glob("*unreadable*")))

    def test_version_2_opens_whole(self):
        app = self.app
        self.install_samples("v2")
        scores, history = app.get("high-scores"), app.history()
        app.start().find("Daily Puzzle")
        app.find(re.compile("^5 of"))
        app.find(re.compile("^To beat: 21"))
        app.activate("statistics")
        app.dialog("In the game that you reviewed")
        endings = ["Flooded in 3", "No costly move found", "Game over", "Game over"]
        for result, ending in zip(app.results(), endings, strict=True):
            app.launch_again("--game", result["game"])
            app.wait_until_gone("Back")
            app.activate("look-back", GLib.Variant("(sx)", (result["id"], result["time"])))
            app.find("Back")
            app.find(ending)
        app.launch_again("--game", "flood")
        app.find("1 of 4 moves")
        app.quit()
        self.assertEqual(app.get("high-scores"), scores)
        self.assertEqual(app.history()[: len(history)], history)
        self.assertFalse(list(app.data.glob("**/*unreadable*")))

    def test_version_3_opens_whole(self):
        app = self.app
        self.install_samples("v3")
        scores = app.get("high-scores")
        app.start().find("Walls 2")
        app.find(re.compile("^2 of"))
        app.key("Escape")
        app.find("1 of 25 solved")
        app.click("Puzzle 1")
        app.find("Flooded in 7")
        app.activate("home")
        app.find_described("Learn", "Lesson 2 of 6")
        app.click("Flood-It")
        app.find("No. 1 in the high scores")
        app.launch_again("--game", "duel")
        app.find("Player 2 to move · From top right")
        app.activate("statistics")
        app.dialog("1–0–0")
        app.quit()
        self.assertEqual(app.get("high-scores"), scores)
        self.assertFalse(list(app.data.glob("**/*unreadable*")))

    def test_clear_and_rivals_open_whole(self):
        app = self.app
        self.install_samples("v4")
        scores = app.get("high-scores")
        app.start().find("Round 2")
        app.find("Rivals · Sharp ×2 · 10 × 10 · Fast")
        app.activate("past-games")
        app.dialog("Won 0 of 4 rounds")
        app.close_dialog()
        app.launch_again("--game", "drop")
        app.find("3 blocks left · 17 points")
        app.quit()
        self.assertEqual(app.get("high-scores"), scores)
        self.assertFalse(list(app.data.glob("**/*unreadable*")))

    def test_a_damaged_daily_and_history(self):
        app = self.app
        self.install_samples("v2")
        path, history = app.data / f"{DAILY}.save", app.data / "history"
        damaged = path.read_bytes()[:200]
        path.write_bytes(damaged)
        lines = history.read_bytes().splitlines(keepends=True)
        lines[1] = lines[1][:600] + b"\n"
        history.write_bytes(b"".join(lines))
        app.start().find(re.compile("could not be read"), "label")
        app.find(re.compile("^0 of"))
        app.activate("past-games")
        app.dialog(re.compile("^Daily Puzzle · 01/01/24"))
        app.quit()
        self.assertEqual((app.data / f"{DAILY}.save.unreadable-1").read_bytes(), damaged)
        self.assertTrue(history.read_bytes().startswith(b"".join(lines)))

    def test_damaged_saves_are_set_aside(self):
        app = self.app
        self.install_samples()
        for game, damage, message in [
            ("flood", lambda text: text[: len(text) // 2], "could not be read"),
            ("drop", lambda text: random.Random(1).randbytes(len(text)), "could not be read"),
            (
                "snake",
                lambda text: text.replace(b"'version': <uint32 1>", b"'version': <uint32 2>"),
                "newer version",
            ),
        ]:
            path = app.data / f"{game}.save"
            damaged = damage(path.read_bytes())
            path.write_bytes(damaged)
            app.set("game", game)
            app.start().find(re.compile(message), "label")
            app.find(READY[game])
            app.quit()
            self.assertEqual((app.data / f"{game}.save.unreadable-1").read_bytes(), damaged)

    def test_nonsense_in_every_setting(self):
        app = self.app
        self.install_samples()
        scores = app.get("high-scores")
        keys = [
            line.split()[:2]
            for line in run(
                "gsettings", "list-recursively", "io.github.huetide.Huetide", env=app.env
            ).split("\n")
        ]
        for nonsense in (
            "'nonsense'",
            "uint32 4000000000",
            "(-5, 2000000000)",
            "[{'rank': <1>}]",
            "][",
        ):
            app.keyfile.write_text(
                "".join(f"[{group(schema)}]\n{key}={nonsense}\n" for schema, key in keys)
            )
            app.start().find(READY["flood"])
            app.activate("deal")
            app.saved(width=15, colors=6, level=1)
            app.quit()
            self.assertEqual(app.get("high-scores"), scores, nonsense)

    def check_unwritable(self, options, message):
        """Mounts a small disk on the data folder, in a namespace that only the game sees."""
        app = self.app
        app.data.mkdir(parents=True)
        app.program = [
            "unshare",
            "--mount",
            "--map-root-user",
            "sh",
            "-c",
            f'mount -t tmpfs -o {options} none "$0" && '
            '{ cat /dev/zero >"$0/filler"; exec "$@"; } 2>/dev/null',
            app.data,
            *app.program,
        ]
        if (
            os.geteuid() != 0
            or subprocess.run([*app.program, "--version"], capture_output=True).returncode
        ):
            self.skipTest("mounting needs root")
        app.start(ROW).find(re.compile(message), "label")
        app.click("Dismiss")
        app.play("123")
        app.find("No. 1 in the high scores")
        wait_for(lambda: app.get("high-scores"))
        self.assertFalse(app.find_all(re.compile(message), "label"))

        # What could not be written is kept for as long as the game runs, and results for longer.
        app.activate("daily-of", GLib.Variant("s", "2024-01-01"))
        app.find("Par 14")
        app.play("01")
        moves = app.find(re.compile("^[12] of")).name
        app.activate("past-games")
        app.dialog("3 moves · Par 3")
        app.click("3 moves · Par 3", "label")
        app.find("No costly move found")
        app.activate("daily-of", GLib.Variant("s", "2024-01-01"))
        app.find(moves)
        wait_for(lambda: any("'save'" in line for line in app.get("unwritten-history")))

    def test_full_disk(self):
        self.check_unwritable("size=4k", "the disk is full")

    def test_read_only_folder(self):
        self.check_unwritable("ro", "cannot be written to")

    def test_a_drive_that_comes_back(self):
        app = self.app
        drive = app.home / "drive"
        app.data.parent.mkdir(parents=True)
        app.data.symlink_to(drive)
        app.start().find(re.compile("cannot be written to"), "label")
        shutil.copytree(SAMPLES / "data", drive)
        app.quit()
        app.start().find("1 of 4 moves")

    def test_an_idle_game_leaves_a_newer_save(self):
        app = self.start_row()
        app.play("1")
        app.saved(played=1)
        newer = (SAMPLES / "data/flood.save").read_text()
        (app.data / "flood.save").write_text(newer)
        app.quit()
        self.assertEqual((app.data / "flood.save").read_text(), newer)

    def test_kills(self):
        app, dice = self.app, random.Random(9)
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
        for round_ in range(200 if "HUETIDE_LONG" in os.environ else 18):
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
