"""Progress on its way to another computer, or from an older release, as the window shows it."""

import os
import re

import stored
import tap
from case import ROW, Case
from desktop import active_window, is_running, wait_for
from driver import App

SAMPLES = tap.SOURCE / "tests/samples"


class Progress(Case):
    def choose(self, row, path):
        app = self.app
        app.wait_for_main_window()
        app.key("ctrl+comma")
        app.dialog(row)
        dialog = active_window()
        app.tab_to(row)
        app.key("Return")
        wait_for(lambda: active_window() != dialog)
        app.choose_file(path)

    def test_export_and_import_in_the_preferences(self):
        file = self.app.home / "my games.progress"
        self.start_row().play("123")
        self.app.key("ctrl+r")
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
        app.show_games("Past Games")
        app.dialog("No Finished Games Yet")
        done = app.launch_again("--import-progress", SAMPLES / "v5/exported.progress")
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        app.dialog("14 moves · Par 14")
        app.close_dialog()

        app.find("1 of 4 moves")
        for moves in ("2 of 6 moves", "1 of 4 moves"):
            app.choose("_Bring Back Previous Game")
            app.find(moves)

    def test_looking_into_its_own_database_loses_nothing(self):
        """Closing any descriptor of a file drops the locks that the process has on it."""
        app = self.start_row()
        self.assertEqual(app.launch_again(app.data / stored.DATABASE).returncode, 1)
        app.dialog("Cannot Open the Puzzle")
        app.close_dialog()
        self.assertEqual(app.launch_again("--export-progress", "file").returncode, 0)
        app.play("123")
        app.find("Flooded in 3")
        wait_for(lambda: app.get("high-scores"))
        app.kill()
        self.assertEqual(len(app.results()), 1)

    def start_migration(self, *arguments):
        """It lasts until the returned pipe, which stands for a long history, is closed."""
        app = self.app
        app.data.mkdir(parents=True)
        (app.data / "snake.save.other-1").write_text(" " * 1_000_000)
        os.mkfifo(app.data / "history")
        app.start(*arguments).dialog("Moving Your Progress")
        pipe = (app.data / "history").open("w")
        self.addCleanup(pipe.close)
        return pipe

    def test_a_long_migration_is_shown_until_it_ends(self):
        app = self.app
        stored.write_history(app.home, 1000)
        with self.start_migration() as pipe:
            app.find("Moving Your Progress", "progress bar")
            pipe.write((app.home / "history").read_text())
        app.wait_for_main_window()
        app.show_games("Statistics")
        app.dialog("900")

    def test_moves_after_a_hint_outlast_a_kill_during_it(self):
        app = self.app
        self.start_migration(ROW)
        app.close_dialog()
        app.key("ctrl+h")
        wait_for(app.history)
        app.play("12")
        app.saved(played=2)
        app.kill()
        (app.data / "history").unlink()
        app.start().find("2 of 4 moves")
        app.play("3")
        app.find(re.compile("With hints"))

    def test_a_launch_while_the_last_is_still_quitting(self):
        app = self.app
        with self.start_migration():
            leaving = app.process
            app.activate_application("quit")
            wait_for(lambda: not is_running())
            (app.data / "history").unlink()
            stored.write_history(app.data, 10)
            app.start(ROW).find("0 of 4 moves")
            self.assertIsNone(leaving.poll())
        self.assertEqual(leaving.wait(), 0)
        app.play("1")
        app.find("1 of 4 moves")
        self.assertEqual(len(app.results()), 10)


tap.main()
