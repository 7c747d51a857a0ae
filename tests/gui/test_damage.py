"""What the window shows of old, damaged and unwritable files. The unit tests have the rest."""

import os
import re
import shutil
import subprocess

import tap
from case import ROW, Case
from desktop import APP_PATH, wait_for
from gi.repository import GLib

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
        app.start("--game", "flood").activate("past-games")
        app.dialog("20 moves · Par 20")
        self.assertFalse(app.find_all("Play Again"))
        app.quit()

        self.install_sample("v2")
        app.start().find(re.compile("^To beat: 21"))
        app.quit()

        self.install_sample("v3")
        app.start().find("Walls 2")
        app.activate("home")
        app.find_described("Learn", "Lesson 2 of 6")
        app.launch_again("--game", "duel")
        app.activate("statistics")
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

    def test_a_window_size_of_nonsense(self):
        app = self.app
        app.keyfile.parent.mkdir(parents=True)
        app.keyfile.write_text(f"[{APP_PATH[1:]}]\nwindow-size=(-5, 2000000000)\n")
        app.start().find(re.compile("^Par"))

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
            '{ cat /dev/zero >"$0/filler" 2>/dev/null; exec "$@"; }',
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
        app.find("Flooded in 3")
        app.activate("daily-of", GLib.Variant("s", "2024-01-01"))
        app.find(moves)
        wait_for(lambda: any("'save'" in line for line in app.get("unwritten-history")))

    def test_full_disk(self):
        self.check_unwritable("size=4k", "the disk is full")

    def test_read_only_folder(self):
        self.check_unwritable("ro", "cannot be written to")


tap.main()
