"""Real keys and clicks at short intervals, and the ways in which the game ends."""

import random
import signal

import tap
from case import ROW, Case
from desktop import active_window, place_of, run, wait_for
from gi.repository import GLib

KEYS = [
    *"123456123456mddpr",
    *["Escape"] * 6,
    *["Return", "space", "Tab", "Left", "Right", "Up", "Down"] * 2,
    *[f"ctrl+{key}" for key in ("z", "shift+z", "h", "r", "c", "v", "n", "comma")],
    "F1",
    "alt+Home",
]


class Crashes(Case):
    def start_unheard(self, *arguments):
        """Without an accessibility bus, GTK takes this backend."""
        app = self.app
        app.env["GTK_A11Y"] = "test"
        app.configure_gtk(animations=True)
        app.spawn(*arguments)
        return app.wait_for_window()

    def test_without_an_accessibility_bus(self):
        app = self.start_unheard(ROW)
        app.saved(limit=4)
        app.key("Right", "m", "d", "d", "ctrl+h", "ctrl+c", "F1")
        app.activate("game", GLib.Variant("s", "flood"))
        for color in (1, 2, 3):
            app.activate("play", GLib.Variant("u", color))
        app.activate("review")
        app.saved(played=3)

    def test_escape_on_a_toast_that_slides_in(self):
        self.app.configure_gtk(animations=True)
        app = self.start_row()
        run("xdotool", "key", "--delay", 100, *["d", "Escape"] * 12, "d")
        app.settle()
        app.find("No markers left", "label")
        app.key("Escape")
        wait_for(lambda: not app.find_all("No markers left", "label"), seconds=4)

    def test_a_seed_gives_the_same_deals(self):
        deals = []
        self.app.env["HUETIDE_SEED"] = "7"
        for _ in range(2):
            deals.append(self.start_unheard().saved()["cells"])
            self.app.quit()
            (self.app.data / "flood.save").unlink()
        self.assertEqual(*deals)

    def test_random_keys_and_clicks(self):
        seed = self.app.env["HUETIDE_SEED"] = str(tap.SEED)
        dice = random.Random(seed)
        self.app.set("flood/width", 5)
        self.app.set("flood/height", 5)
        app = self.start_unheard()
        left, top, width, height = place_of(app.window)
        games = ["flood", "drop", "flood", "snake"]
        for game in games * (25 if tap.LONG else 2):
            app.activate("game", GLib.Variant("s", game))
            script = []
            for _ in range(60):
                if dice.random() < 0.3:
                    # Below the header bar, which could close or move the window.
                    point = left + dice.randrange(20, width - 20), top + dice.randrange(
                        height // 3, height - 20
                    )
                    script += ["mousemove", *point, "click", "--delay", 0, dice.choice([1, 1, 3])]
                else:
                    script += ["key", "--delay", 0, dice.choice(KEYS)]
                script += ["sleep", dice.choice([0.005, 0.005, 0.02, 0.1])]
            run("xdotool", *script)
            self.assertIsNone(app.process.poll(), f"HUETIDE_SEED={seed}")
            # Otherwise the rest of the input would miss the game.
            wait_for(active_window, lambda: f"a focused window, with HUETIDE_SEED={seed}")
            self.assertEqual(place_of(app.window), (left, top, width, height))
        self.assertTrue(all(app.saved(game) for game in games))

    def test_the_driver_sees_a_crash_on_quit(self):
        self.app.program = ["sh", "-c", '"$@"; kill -SEGV $$', "-", *self.app.program]
        with self.assertRaisesRegex(AssertionError, "status -11"):
            self.app.start().quit()

    def test_every_way_out_saves(self):
        app = self.app
        app.set("snake/edges", "wrapping")
        steps = 0
        for width, leave in [
            (500, lambda: app.process.send_signal(signal.SIGHUP)),
            (510, lambda: app.process.send_signal(signal.SIGTERM)),
            (520, lambda: (app.key("F1"), app.dialog("Eat and grow"), app.key("ctrl+q"))),
            (530, lambda: app.key("ctrl+w")),
        ]:
            app.start("--game", "snake").resize(width, 600)
            app.key("space")
            wait_for(lambda: app.grab() != app.grab())
            run("xdotool", "sleep", 0.6)
            leave()
            app.wait_for_exit()
            self.assertAlmostEqual(app.get("window-size")[0], width + 5, delta=5)
            self.assertGreater(app.saved("snake")["steps"], steps)
            steps = app.saved("snake")["steps"]


tap.main()
