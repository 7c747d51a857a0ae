"""What the window shows of old, damaged and unwritable files. The unit tests have the rest."""

import os
import re
import shutil
import subprocess
import sys

import stored
import tap
from case import ROW, Case
from desktop import APP_PATH, run, wait_for

SAMPLES = tap.SOURCE / "tests/samples"


class Damage(Case):
    def install_sample(self, version):
        shutil.rmtree(self.app.data, ignore_errors=True)
        shutil.copytree(SAMPLES / version / "data", self.app.data)
        self.app.keyfile.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(SAMPLES / version / "keyfile", self.app.keyfile)

    def test_each_release_is_shown(self):
        app = self.app
        self.install_sample("v1")
        app.start("--game", "flood").show_games("Past Games")
        app.dialog("20 moves · Par 20")
        self.assertFalse(app.find_all("Play Again"))
        app.quit()

        self.install_sample("v2")
        app.start().find(re.compile("^To beat: 21"))
        app.quit()

        self.install_sample("v3")
        app.start().find("Walls 2")
        app.go()
        app.go("Train")
        app.find_described("Lessons", "Lesson 2 of 6")
        app.launch_again("--game", "duel")
        app.show_games("Statistics")
        app.dialog("1–0–0")
        app.quit()

        self.install_sample("v4")
        app.start().find("Rivals · Sharp ×2 · 10 × 10 · Fast")

    def test_a_save_that_is_set_aside_is_told(self):
        app = self.app
        for old, new, message in [
            ("'cells'", "'", "could not be read"),
            ("'version': <uint32 1>", "'version': <uint32 99>", "newer version"),
        ]:
            self.install_sample("v1")
            path = app.data / "flood.save"
            path.write_text(path.read_text().replace(old, new))
            app.start("--game", "flood").find(re.compile(message), "label")
            app.find(re.compile("^0 of"))
            app.quit()

    def test_a_database_that_is_set_aside_is_told(self):
        app = self.app
        self.start_row().play("123")
        wait_for((app.data / "progress.backup").exists)
        app.quit()
        (app.data / stored.DATABASE).write_bytes(b"\0" * 5000)
        app.start("--game", "drop").dialog(re.compile("was damaged, and has been set aside"))
        app.quit()

        stored.query(app.data, "PRAGMA user_version = 2")
        app.start().dialog(re.compile("^A newer version"))
        app.close_dialog()
        app.launch_again("--game", "flood")
        app.show_games()
        app.dialog("3 moves · Par 3")

    def test_a_window_size_of_nonsense(self):
        app = self.app
        app.keyfile.parent.mkdir(parents=True)
        app.keyfile.write_text(f"[{APP_PATH[1:]}]\nwindow-size=(-5, 2000000000)\n")
        app.start().find(re.compile("^Par"))

    def check_unwritable(self, spoil, mend, message):
        """Moves the data folder to a small disk, in a namespace that only the game sees."""
        app = self.app
        app.start("3x1c4:012,4").saved(limit=4)
        app.play("12")
        wait_for(app.results)
        app.quit()
        app.program = [
            "unshare",
            "--mount",
            "--map-root-user",
            "sh",
            "-c",
            'cd "$0" && mount -t tmpfs -o size=2m none "$0" && cp ./* "$0" && '
            f'{{ {spoil}; exec "$@"; }}',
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
        app.find(re.compile("^No. [12]$"))
        wait_for(lambda: len(app.get("high-scores")) == 2)
        self.assertFalse(app.find_all(re.compile(message), "label"))

        # What could not be written is kept for as long as the game runs, and results for longer.
        app.open_day("2024-01-01")
        app.find("Par 14")
        app.play("01")
        moves = app.find(re.compile("^[12] of")).name
        app.show_games("Past Games")
        app.dialog("2 moves · Par 2")
        app.click("3 moves · Par 3", "label")
        app.find("Flooded in 3")
        app.open_day("2024-01-01")
        app.find(moves)
        wait_for(lambda: any("'save'" in line for line in app.get("unwritten-history")))

        inside = ["nsenter", "--user", "--mount", f"--target={app.process.pid}"]
        subprocess.run([*inside, "sh", "-c", mend, app.data], check=True)
        wait_for(lambda: not app.get("unwritten-history"))
        count = (
            "import stored, sys, pathlib; print(stored.count_results(pathlib.Path(sys.argv[1])))"
        )
        env = dict(os.environ, PYTHONPATH=tap.SOURCE / "tests")
        self.assertEqual(run(*inside, sys.executable, "-c", count, app.data, env=env), "2")

    def test_full_disk(self):
        self.check_unwritable(
            'cat /dev/zero >"$0/filler" 2>/dev/null', 'rm "$0/filler"', "the disk is full"
        )

    def test_read_only_folder(self):
        self.check_unwritable(
            'mount -o remount,ro "$0"', 'mount -o remount,rw "$0"', "cannot be written to"
        )


tap.main()
