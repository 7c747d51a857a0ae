"""Progress on its way to another computer, or from an older release, as the window shows it."""

import re

import stored
import tap
from case import ROW, Case
from desktop import is_running, wait_for
from driver import App

SAMPLES = tap.SOURCE / "tests/samples"


class Progress(Case):
    def choose(self, row, path):
        app = self.app
        app.wait_for_main_window()
        app.activate("preferences")
        app.dialog(row)
        app.click(row, "label")
        app.choose_file(path)

    def test_export_and_import_in_the_preferences(self):
        file = self.app.home / "my games.progress"
        self.start_row().play("123")
        self.app.activate("restart")
        self.app.play("12")
        self.app.saved(played=2)
        self.choose("Export Progress", file)
        self.app.find("Progress exported")
        self.app.quit()

        old, self.app = self.app, App()
        self.addCleanup(old.close)
        app = self.app.start()
        app.saved()
        self.choose("Import Progress", file)
        app.dialog(re.compile("^Results added: 1\nSaved games added: 1\n"))
        app.close_dialog()
        app.find("2 of 4 moves")

        file.write_bytes(file.read_bytes()[:-1])
        self.choose("Import Progress", file)
        app.dialog(re.compile("cut off"))

    def test_the_running_game_sees_an_import(self):
        app = self.start_row()
        app.play("1")
        app.activate("past-games")
        app.dialog("No Finished Games Yet")
        done = app.launch_again("--import-progress", SAMPLES / "v5/exported.progress")
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        app.dialog("14 moves · Par 14")
        app.close_dialog()

        app.find("1 of 4 moves")
        for moves in ("2 of 6 moves", "1 of 4 moves"):
            app.activate("bring-back")
            app.find(moves)

    def test_a_long_migration_shows_how_far_it_is(self):
        app = self.app
        stored.write_history(app.data, 8000)
        app.start().dialog("Moving Your Progress")
        app.find("Moving Your Progress", "progress bar")
        app.quit()
        self.assertEqual(stored.count_results(app.data), 0)

        app.start()
        wait_for(lambda: app.is_enabled("import-progress"))
        app.wait_for_main_window()
        app.activate("statistics")
        app.dialog("7200")

        # Quitting now takes a while, to give the settings thousands of scores.
        leaving = app.process
        app.activate_application("quit")
        wait_for(lambda: not is_running())
        self.assertIsNone(leaving.poll())
        app.start(ROW).find("0 of 4 moves")
        self.assertEqual(leaving.wait(), 0)
        app.play("1")
        app.find("1 of 4 moves")


tap.main()
