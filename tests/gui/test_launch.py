"""The command line, and launches from the desktop."""

import os
import re
import subprocess

import tap
from case import ROW, Case


class Launch(Case):
    def test_help_and_version_need_no_display(self):
        env = {"PATH": os.environ["PATH"], "LANG": "C.UTF-8", "ASAN_OPTIONS": "detect_leaks=0"}
        for option, expected in [("--help", r"\[PUZZLE\]"), ("--version", r"^huetide \d+\.\d+")]:
            result = subprocess.run(
                [*self.app.program, option], env=env, text=True, capture_output=True
            )
            self.assertEqual((result.returncode, result.stderr), (0, ""))
            self.assertRegex(result.stdout, expected)

    def test_second_launch_opens_a_file(self):
        app = self.app.start()
        (app.home / "puzzle").write_bytes("\ufeff4X1C5:01\r\n23,4\r\n".encode())
        self.assertEqual(app.launch_again("puzzle").returncode, 0)
        app.find("0 of 4 moves")
        app.find("Par 3")

    def test_bad_input_leaves_the_game(self):
        app = self.start_row()
        app.play("1")
        for argument, cause in [
            ("3x3:0123,5", "needs 9 cells, but this one has 4"),
            ("12x12c6m5#12345", "Game → Specific"),
            ("2:01&0,3", "“&” is not one of"),
            ("missing.txt", "No such file"),
        ]:
            result = app.launch_again(argument)
            self.assertEqual(result.returncode, 1)
            self.assertIn(cause, result.stderr)
            app.dialog(re.compile(cause))
            app.close_dialog()
            app.find("1 of 4 moves")

    def test_special_limits(self):
        app = self.app.start(ROW.replace(",4", ",2"))
        app.find(re.compile("cannot be met"))
        app.find("0 of 2 moves")
        app.launch_again(ROW.replace(",4", ",0"))
        app.find("0 of 5 moves")
        app.launch_again("2:1111,3")
        app.find("Already flooded")
        self.assertEqual(app.get("high-scores"), [])


tap.main()
