"""Plays by ear: each test knows only what Orca says."""

import fcntl
import os
import shutil
import subprocess
from contextlib import ExitStack, contextmanager
from signal import SIGCONT, SIGSTOP

import screens
import tap
import tree
from case import Case
from desktop import ping, run
from reader import Orca

COLORS = ["Red", "Yellow", "Green", "Blue", "Purple", "Sky"]
BOARD = "4x3c4:011223302213,9"
REGISTRY = "org.a11y.atspi.Registry"


def find_registry():
    """Its process id."""
    method = "org.freedesktop.DBus.GetConnectionUnixProcessID"
    return tree.ask("org.freedesktop.DBus", "/", method, "s", REGISTRY)


@contextmanager
def held(pid):
    os.kill(pid, SIGSTOP)
    try:
        yield
    finally:
        os.kill(pid, SIGCONT)


class ByEar(Case):
    def setUp(self):
        if not shutil.which("orca") or not shutil.which("speech-dispatcher"):
            self.skipTest("Orca or Speech Dispatcher is missing")
        # One Orca runs for each user, so the tests of two builds take turns.
        turn = open(shutil.which("orca"))
        self.addCleanup(turn.close)
        fcntl.flock(turn, fcntl.LOCK_EX)
        if subprocess.run(["pgrep", "-x", "orca"], stdout=subprocess.DEVNULL).returncode == 0:
            self.skipTest("Orca is running already")
        super().setUp()
        self.orca = Orca()
        self.addCleanup(self.orca.close)

    def tearDown(self):
        # GTK 4.8 warns of a question that Orca asks.
        self.assertNotRegex(self.app.close(), "WARNING(?!.*Screen coordinates)|CRITICAL|ERROR")

    def press(self, key, pattern):
        self.app.key(key)
        return self.orca.hear(pattern)

    def ask_buttons(self, n_colors):
        """Walks from the board over the buttons. Returns what each would gain."""
        gains = []
        for name in COLORS[:n_colors]:
            gain = self.press("Tab", rf"{name} push button.*?(?:Gains (\d+|nothing)|current)")[1]
            gains.append(int(gain) if gain not in (None, "nothing") else 0)
        return gains

    def test_flood_it(self):
        self.app.start(BOARD)
        self.orca.hear(r"Board.*4 × 3 · 4 colors.*0 of 9 moves\nPar 5\nRed has 1 of 12 cells")

        self.app.click_cell(3, 2, 4, 3, button=2)
        self.press("Left", "Row 3, column 3: Yellow")
        self.press("3", "Green gained 3 cells\n1 of 9 moves")
        self.press("Left", "Row 3, column 2: Green, flooded")
        self.press("ctrl+z", "Move undone\n0 of 9 moves\nPar 5\nRed has 1 of 12 cells")
        run("xdotool", "mousemove", 1790, 1590)

        gains = self.ask_buttons(4)
        self.assertEqual(gains, [0, 2, 3, 0])
        self.press(gains.index(max(gains)) + 1, "Green gained 3 cells")
        to_go = None
        while to_go != "1":
            name, to_go = self.press("ctrl+h", r"Try (\w+): (\d+) moves? to go").groups()
            self.press(COLORS.index(name) + 1, f"{name} gained")
        self.orca.hear(r"Flooded in \d\n(A crown|\d stars?)")

        self.press("F1", "How to Play.*The flood starts at the drop.*Read a review")
        self.press("Escape", "Board")
        self.press("F10", "New Game")
        self.press("Down", "Restart")
        self.press("Escape", "Board")
        self.assertEqual(self.orca.transcript().count("Flooded in 5\n"), 1)

    def test_a_window_that_comes_up_before_gtk_knows_who_listens(self):
        """GTK registers, and then asks for the listeners. Until the answer it drops events."""
        app = self.app
        registry = find_registry()
        with ExitStack() as slow_answer:
            with held(int(run("xprop", "-root", "_OPENBOX_PID").split()[-1])):
                with ExitStack() as slow_game:
                    with held(registry):
                        app.spawn(BOARD)
                        app.saved()
                        slow_game.enter_context(held(app.process.pid))
                    tree.list_children(REGISTRY, tree.ROOT)
                    slow_answer.enter_context(held(registry))
            app.wait_for_window().settle()
            ping(app.window)
        self.orca.hear("Board.*0 of 9 moves")

    def test_a_window_that_comes_up_before_gtk_has_registered(self):
        with held(find_registry()):
            self.app.spawn(BOARD)
            self.app.wait_for_window().settle()
            ping(self.app.window)
        self.orca.hear("Board.*0 of 9 moves")

    def test_lessons_and_packs(self):
        self.app.start()
        self.orca.hear("Board")
        self.app.go("Train", "Lessons")
        self.orca.hear("How to Flood push button")
        self.press("Return", "Make the board one color")
        self.press("2", "Try Again push button.*Yellow gained nothing")
        self.app.go("Puzzles")
        self.orca.hear("First Steps push button.*0 of 25 solved")
        self.press("Return", "Puzzle 1 push button.*Par 5")
        self.press("Return", "4 × 4 · 3 colors")

    def enter(self, name, pattern):
        self.app.tab_to(name)
        self.press("Return", pattern)

    def test_train_and_progress(self):
        app = self.app.start()
        self.orca.hear("Board")
        self.press("alt+Home", "Today’s Puzzle")
        self.enter("Train", "Lessons push button")
        self.enter("Rated Puzzles", r"Board image.*Finish in \d")
        heard = ""
        while heard != "Solved with help":
            name = self.press("ctrl+h", r"Try (\w+): \d+ moves? to go")[1]
            heard = self.press(COLORS.index(name) + 1, f"{name} gained|Solved with help")[0]
        self.press("Return", r"Finish in \d")
        app.play(screens.CYCLING)
        self.orca.hear(r"Rating \d")

        self.press("alt+Home", "Today’s Puzzle")
        self.enter("Progress", r"In 1 puzzle, from 1,?100 to \d")
        app.launch_again("--game", "rush")
        self.orca.hear(r"Ready\? · 0 solved")
        self.press("Return", r"Finish in \d · 0 solved · 3 mistakes left")
        self.assertNotIn("Paused", self.press("alt+Home", ".*Today’s Puzzle")[0])
        self.assertNotIn("Paused", self.press("Tab", ".*push button")[0])

    def test_mosaic_make_and_a_duel_by_link(self):
        app = self.app.start(screens.MOSAIC)
        self.orca.hear("6 regions")
        self.press("Home", "Row 1, column 1: Red, 2 cells\nYellow touches it in 1 region")
        self.press("ctrl+h", "Try Blue: 3 moves to go")
        self.press("Return", "Blue gained 2 cells\n1 of 5 moves\n4 regions")

        app.choose("E_dit a Copy")
        self.orca.hear("Par 3\nPlain")
        self.press("Home", "Row 1, column 1: Red")
        self.press("3", "Green")
        self.press("Return", "Row 1, column 1: Green.*Par 4")

        screens.begin_by_link(app, "-g2-x1-p3-a3")
        self.orca.hear("Friend · Blue gained 1 cell\nYour turn")
        self.press("5", "You · Purple gained 2 cells\nSend the link")
        self.press("Return", "Link copied")

    def test_the_other_games(self):
        app = self.app.start("huetide:duel-1-sharp-1-square-5x1c5s0m0-6k4")
        self.orca.hear("Against Sharp\nYour turn")
        self.press("1", "That is your color already")
        self.press("2", "You · Yellow gained 1 cell.*Sharp · Blue gained 1 cell\nYour turn")

        app.open_uri("huetide:drop-2-clear-8x8c3-0000000000000001")
        self.orca.hear("Clear · 8 × 8 · 3 colors\n64 blocks left")
        size = int(self.press("ctrl+h", r"Hint: \w+ · (\d+) blocks")[1])
        self.press("Return", f"{64 - size} blocks left")

        app.launch_again("--game", "snake")
        self.orca.hear("Press any key to start")
        self.press("Down", r"Game over\nLength \d")


tap.main()
