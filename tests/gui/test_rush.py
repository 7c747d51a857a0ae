"""Rush in the real window."""

import re

import stored
import tap
from case import Case
from desktop import active_window, run, wait_for

SLOT = "rush/timed"


class Rush(Case):
    def resume(self, **figures):
        """A run at a row that Yellow and then Green finish."""
        numbers = dict(version=1, width=3, height=1, colors=4, par=2) | figures
        fields = "".join(f"'{key}': <uint32 {value}>, " for key, value in numbers.items())
        text = "{" + fields + "'id': <'a'>, 'seed': <uint64 1>, 'cells': <'012'>, 'moves': <''>}"
        stored.query(self.app.data, "UPDATE saves SET text = ? WHERE slot = ?", text, SLOT)
        self.app.start().press("Continue")

    def play_until(self, color, **expected):
        """A key that comes with the puzzle is dropped."""
        app = self.app
        wait_for(lambda: app.play(color) or expected.items() <= app.saved(SLOT).items())

    def test_a_run(self):
        app = self.app.start("--game", "rush")
        asked = re.compile(r"Finish in \d")
        app.find("Ready?")
        app.key("Return")
        app.find(asked, "label")
        app.find(re.compile(r"2:\d\d"))
        run("xdotool", "windowminimize", "--sync", app.window)
        wait_for(lambda: active_window() != app.window)
        run("xdotool", "sleep", 0.3, "windowactivate", "--sync", app.window)
        app.find("Paused", "label")
        self.assertEqual(app.find_all(asked, "label"), [])
        app.quit()

        self.resume(solved=4)
        self.play_until("1", played=1)
        app.find("1 of 2 moves")
        app.play("3")
        app.saved(SLOT, mistakes=1)
        app.kill()
        app.start().find("2 mistakes left")
        app.quit()

        self.resume(solved=4, mistakes=1, clock=179500)
        app.find("Time is up")
        app.find("4 solved")
        wait_for(lambda: app.key("Return") or app.saved(SLOT)["solved"] == 0)
        app.quit()


tap.main()
