"""Real keys and clicks that do not wait for the game, and the ways in which the game ends."""

import random
import re
import signal
from subprocess import TimeoutExpired

import screens
import tap
from case import ROW, Case
from desktop import active_window, ping, place_of, run, wait_for
from gi.repository import GLib

KEYS = [
    *"123456123456mddpr",
    *["Escape"] * 6,
    *["Return", "space", "Tab", "Left", "Right", "Up", "Down"] * 2,
    *[f"ctrl+{key}" for key in ("z", "shift+z", "h", "r", "c", "v", "n", "comma", "plus")],
    *["shift+Tab", "Home", "End", "Page_Down", "F1", "F10"],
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
        # The launch closes the dialog only if that has opened by then.
        ping(app.window)
        app.launch_again("--game", "flood")

        def has_won():
            """A dialog that is a window may take the keys for a moment, though it is closing."""
            app.key("ctrl+r", 2, 3, 4)
            ping(app.window)
            return app.saved()["played"] == 3

        wait_for(has_won)

    def test_escape_on_a_toast_that_slides_in(self):
        self.app.configure_gtk(animations=True)
        app = self.start_row()
        run("xdotool", "key", "--delay", 100, *["d", "Escape"] * 12, "d")
        app.settle()
        app.find("No markers left", "label")
        app.key("Escape")
        wait_for(lambda: not app.find_all("No markers left", "label"), seconds=4)

    def test_escape_on_the_toasts_of_about(self):
        """Its version is a button that copies it. A second toast slides in for longer."""
        self.app.configure_gtk(animations=True)
        app = self.start_row()
        app.choose("_About Huetide")
        app.dialog("Legal")
        app.settle()
        app.hover(re.compile(r"^\d+\.\d+\.\d+$"), "label")
        run("xdotool", "click", "--repeat", 2, 1, "key", "Escape", "Escape", "sleep", 0.6)
        self.go_back_to_the_board()

    def test_a_seed_gives_the_same_deals(self):
        deals = []
        self.app.env["HUETIDE_SEED"] = "7"
        for _ in range(2):
            deals.append(self.start_unheard().saved()["cells"])
            self.app.quit()
            self.app.forget()
        self.assertEqual(*deals)

    def test_keys_typed_ahead_of_a_dialog(self):
        """None of them may reach the board behind it."""
        app = self.start_unheard(ROW)
        app.saved(limit=4)
        for opener in ["ctrl+n", "F1", "ctrl+comma", "ctrl+question", "ctrl+s"]:
            app.type_ahead("key", "--delay", 0, opener, "2", *["Tab", "Tab", "Down", "Up"] * 3, "2")
            self.go_back_to_the_board()
            app.type_ahead("key", "--delay", 0, opener, "Escape")
            # libadwaita's dialogs drop the keys that come before their first frames.
            wait_for(lambda: app.key("Escape", "m") or app.saved()["markers"])
            # An Escape too many has led Home.
            ping(app.window)
            self.go_back_to_the_board()
            wait_for(lambda: app.key("d") or not app.saved()["markers"])
            self.assertEqual(app.saved()["played"], 0, opener)

    def test_the_menu_stays_shut_behind_a_dialog_that_opens(self):
        app = self.start_row()
        app.type_ahead("key", "--delay", 0, "F1", "F10", "Return")
        app.dialog("Aim for par")
        self.assertFalse(app.find_all(re.compile(""), "menu item"))

    def test_a_reader_can_ask_after_the_license_was_shown(self):
        app = self.start_row()
        app.choose("_About Huetide")
        app.dialog("Legal")
        app.click("Legal", "label")
        app.find(re.compile("MIT"))
        app.launch_again("--game", "duel")
        app.wait_for_main_window()
        app.settle()
        app.find("Duel")

    def test_closing_about_as_the_license_appears(self):
        app = self.start_row()
        app.choose("_About Huetide")
        app.dialog("Legal")
        app.settle()
        app.hover("Legal", "label")
        app.type_ahead("click", 1, "key", "Escape", "Escape")
        self.go_back_to_the_board()

    def test_resizing_while_a_dialog_closes(self):
        self.app.configure_gtk(animations=True)
        app = self.start_row()
        for before, after in [(360, 980), (980, 360)]:
            app.resize(before, 640)
            app.key("ctrl+n")
            app.dialog("Difficulty")
            run("xdotool", "key", "Escape", "sleep", 0.03, "windowsize", app.window, after, 640)
            app.wait_for_main_window()

    def test_resizing_while_a_dialog_opens(self):
        app = self.app
        app.configure_gtk(animations=True)
        app.start("--game", "drop")
        for pause, width in enumerate([370, 980] * 5):
            run("xdotool", "key", "ctrl+n", "sleep", pause / 100)
            run("xdotool", "windowsize", app.window, width, 650)
            app.dialog("New Game")
            app.key("Escape")
            app.wait_for_main_window()

    def test_resizing_while_a_number_is_typed(self):
        app = self.start_row()
        app.key("ctrl+n")
        app.dialog("Difficulty")
        app.tab_to("Width")
        app.key("End")
        app.resize(370, 650)
        app.settle()

    def test_keys_work_after_a_link_closes_an_open_list(self):
        app = self.app.start()
        app.key("ctrl+comma")
        app.dialog("Symbols")
        app.click("Symbols", "label")
        app.find("Shapes")
        app.launch_again(ROW)
        app.wait_for_main_window()
        app.find("0 of 4 moves")
        app.play("1")
        app.find("1 of 4 moves")

    def test_keys_work_after_a_dialog_ends_with_an_open_list(self):
        app = self.start_row()
        app.key("ctrl+n")
        app.dialog("Cells")
        app.click("Cells", "label")
        app.find("Hexagons")
        app.press("Start")
        app.saved(width=15)
        app.wait_for_main_window()
        app.key("m")
        wait_for(lambda: app.saved()["markers"])

    def test_leaving_home_while_it_springs_back(self):
        self.app.set("window-size", "(360, 480)")
        app = self.start_unheard()
        left, top, _, _ = place_of(app.window)
        for _ in range(3):
            app.key("alt+Home")
            app.settle()
            app.type_ahead(
                "mousemove", left + 180, top + 300, "click", 4, "click", 4, "key", "Return"
            )
            app.settle()

    def go_back_to_the_board(self):
        """Out of menus and dialogs, and out of a file chooser, which no action of ours closes."""
        app = self.app
        app.launch_again("--game", "duel")
        app.launch_again("--game", "flood")
        wait_for(lambda: active_window() == app.window or app.key("Escape"), lambda: "the window")

    def invent_input(self, dice, pauses):
        left, top, width, height = place_of(self.app.window)
        script = []
        for _ in range(25):
            kind = dice.random()
            if kind < 0.25:
                # Below the header bar, which could close or move the window.
                point = dice.randrange(20, width - 20), dice.randrange(height // 3, height - 20)
                script += ["mousemove", left + point[0], top + point[1]]
                script += ["click", "--delay", 0, dice.choice([1, 1, 1, 3, 4, 5])]
            else:
                script += ["key", "--delay", 0, dice.choice(KEYS)]
            script += ["sleep", dice.choice(pauses)]
        return script

    def test_random_keys_and_clicks(self):
        """On each screen a burst comes before its first frame, and the rest at short intervals."""
        seed = self.app.env["HUETIDE_SEED"] = str(tap.SEED)
        dice = random.Random(seed)
        # GTK's own file chooser logs the first two if it gets input before it has loaded. The last
        # is an entry that mends its own cursor.
        self.app.excused = (
            r".*(gtk_box_remove: assertion '(GTK_IS_BOX|gtk_widget_get_parent)"
            r"|gtk_tree_sortable_\w+: assertion|unexpected blinking selection).*"
        )
        self.app.set("flood/width", 5)
        self.app.set("flood/height", 5)
        self.app.configure_gtk(animations=True)
        app = self.app.start()
        places = [
            (enter, dialog)
            for enter, dialogs in screens.SCREENS.values()
            for dialog in (None, *dialogs)
        ]
        if not tap.LONG:
            places = dice.sample(places, len(places) // (2 if app.is_new_stack() else 4))
        for enter, dialog in places * (8 if tap.LONG else 1):
            where = f"{enter.__name__}, {dialog}, with HUETIDE_SEED={seed}"
            try:
                burst = self.invent_input(dice, [0])
                enter(app)
                if dialog:
                    screens.DIALOGS[dialog](app)
                app.type_ahead(*burst)
                run("xdotool", *self.invent_input(dice, [0, 0, 0.005, 0.02, 0.05]))
                ping(app.window)
                run("xdotool", "windowsize", app.window, dice.choice([370, 600, 980]), 650)
                self.go_back_to_the_board()
                # A dialog's shade drags the window. If the button is up before the window manager
                # hears of that, it keeps the keyboard until Escape.
                wait_for(lambda: app.focused() or app.key("Escape"), lambda: "the keyboard")
            except (AssertionError, GLib.Error, TimeoutExpired) as error:
                self.fail(f"At {where}: {error} {app.complaints()}")
            self.assertEqual(app.complaints(), "", where)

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
