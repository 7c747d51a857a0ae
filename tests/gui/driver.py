"""Drives the real program with keys and clicks, and reads it through AT-SPI."""

import gettext
import math
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import tree
from desktop import active_window, copy, grab, ping, place_of, run, wait_for
from program import Program


def holds_a_dialog(window):
    return any(node.role in ("dialog", "alert") for node in window.walk(4))


class App(Program):
    def windows(self):
        """The main one comes first."""
        return tree.read_windows(self.bus_name)

    def nodes(self):
        return [node for window in self.windows() for node in window.walk()]

    def widgets(self):
        """All that are on screen."""
        return [node for node in self.nodes() if node.is_on_screen()]

    def is_new_stack(self):
        return tree.is_new_stack(self.bus_name)

    def names(self):
        return [node.name for node in self.widgets() if node.name]

    def find_all(self, name, role=""):
        """name is exact, or a compiled pattern."""

        def matches(text):
            return name.search(text) if isinstance(name, re.Pattern) else text == name

        return [
            node
            for node in self.nodes()
            if matches(node.name) and role in node.role and node.is_on_screen()
        ]

    def find(self, name, role=""):
        return wait_for(
            lambda: self.find_all(name, role),
            lambda: f"{name!r} among {self.names()} {self.complaints()}",
        )[-1]

    def find_described(self, name, description):
        """The widget with the focus lends its description to what is said, so the focus leaves."""
        has_focus = self.find(name, "button").has_focus
        if has_focus:
            self.key("Tab")
        wait_for(
            lambda: re.fullmatch(description, self.find(name, "button").description),
            lambda: f"{description!r}, not {self.find(name, 'button').description!r}",
        )
        if has_focus:
            self.key("shift+Tab")

    def wait_until_gone(self, name, role=""):
        wait_for(lambda: not self.find_all(name, role), lambda: f"{name!r} to go")

    def focused(self):
        """Their names."""
        return {node.name for node in self.nodes() if node.has_focus}

    def dialog_has_keyboard(self):
        """On the old stack a dialog is a window of its own; on the new one it is inside."""
        wait_for(
            lambda: active_window() not in (0, self.window) or self.has_dialog_inside(),
            lambda: f"a dialog over {self.names()}, with the focus on {self.focused()}",
        )
        # One that is inside joins the tree some frames before it opens and takes the keys.
        if self.is_new_stack():
            self.settle()

    def wait_for_menu(self):
        wait_for(lambda: self.find_all(re.compile(""), "menu item"))
        self.settle()

    def has_dialog_inside(self):
        return holds_a_dialog(self.windows()[0])

    def dialog(self, text):
        self.find(text)
        self.dialog_has_keyboard()

    def wait_for_main_window(self):
        wait_for(
            lambda: active_window() == self.window
            and [holds_a_dialog(window) for window in self.windows()] == [False]
        )

    def choose_file(self, path):
        """Pastes the path, as typing would race with the chooser's completion."""
        copy(str(path))
        chooser = wait_for(lambda: (window := active_window()) != self.window and window)

        def has_closed():
            if active_window() == chooser:
                self.key("ctrl+l", "ctrl+a", "ctrl+v")
                time.sleep(0.5)
                self.key("Return")
                time.sleep(1)
            return active_window() not in (0, chooser)

        wait_for(has_closed)

    def close_dialog(self):
        self.key("Escape")
        self.wait_for_main_window()

    @staticmethod
    def key(*keys):
        run("xdotool", "key", "--delay", 15, *keys)

    @staticmethod
    def hold(key):
        """Long enough for the X server to repeat it a dozen times."""
        run("xdotool", "keydown", key, "sleep", 1.2, "keyup", key)

    def tab_to(self, name):
        for _ in range(30):
            self.key("Tab")
            if name in self.focused():
                return
        raise AssertionError(f"Tab does not reach {name}")

    def play(self, colors):
        """Plays colors, counted from 0, by their keys."""
        self.key(*[(int(color) + 1) % 10 for color in colors])

    def words(self, english):
        """As the game shows them in its language. A context comes first, with a bar."""
        catalog = gettext.translation(
            "huetide",
            os.environ.get("HUETIDE_LOCALEDIR"),
            [self.env.get("LC_ALL") or self.env.get("LANG", "C")],
            fallback=True,
        )
        context, _, text = english.rpartition("|")
        text = catalog.pgettext(context, text) if context else catalog.gettext(text)
        return text.replace("_", "")

    def is_offered(self, name, role="button"):
        return any(node.is_sensitive for node in self.find_all(self.words(name), role))

    def press(self, name, role="button"):
        """As a screen reader does, which needs neither the focus nor the pointer."""

        def find():
            return [node for node in self.find_all(self.words(name), role) if node.is_sensitive]

        node = wait_for(find, lambda: f"{name!r} among {self.names()} {self.complaints()}")[-1]
        node.ask("Action.DoAction", "i", 0)
        return node

    def press_through(self, *names):
        """Buttons that each go away when they have been pressed."""
        for name in names:
            node = self.press(name)
            wait_for(
                lambda: not any(now == node and now.is_on_screen() for now in self.nodes()),
                lambda: f"{name!r} to go",
            )

    def choose(self, item):
        """From the main menu."""
        self.key("F10")
        self.wait_for_menu()
        self.press(item, "menu item")
        self.wait_until_gone(self.words(item), "menu item")

    def take_offer(self, name):
        """Of an ending or a review, from its menu if it has no button."""
        wait_for(lambda: self.is_offered(name) or self.is_offered("More"), lambda: name)
        self.settle()
        if self.is_offered(name):
            self.press_through(name)
        else:
            self.click(self.words("More"))
            self.wait_for_menu()
            self.press(name, "menu item")
            self.wait_until_gone(self.words(name), "menu item")

    def go(self, *cards):
        """Home, and on through the cards of these names."""
        wait_for(lambda: self.key("alt+Home") or self.find_all(self.words("Today’s Puzzle")))
        self.press_through(*cards)

    def open_day(self, day):
        self.open_uri(f"huetide:flood-2-b0-d{str(day).replace('-', '')}")

    def show_games(self, tab="High Scores"):
        self.choose("_Your Games")
        self.dialog(self.words(tab))
        self.press(tab, "page tab")

    def deal(self):
        """A new game, with the choices of the last."""
        self.key("ctrl+n")
        self.dialog_has_keyboard()
        self.key("Return")
        self.wait_for_main_window()

    def suspend(self):
        """Not while it has grabbed the X server, which would then answer nobody."""
        while True:
            self.process.send_signal(signal.SIGSTOP)
            try:
                return run("xdotool", "getmouselocation", timeout=2)
            except subprocess.TimeoutExpired:
                self.process.send_signal(signal.SIGCONT)
                ping(self.window)

    def type_ahead(self, *script):
        """The game finds all of xdotool's script waiting, with no frame between, as on a busy
        computer. Fails if the game freezes."""
        self.suspend()
        try:
            run("xdotool", *script)
        finally:
            self.process.send_signal(signal.SIGCONT)
        ping(self.window)

    @staticmethod
    def geometry():
        return place_of(wait_for(active_window))

    def box(self, node):
        """The widget's place on the screen: left, top, width, height."""
        top = node
        while top.parent:
            top = top.parent
        x, y, width, height = self.geometry()
        frame, own = top.content(), node.extents()
        return (
            x + (width - frame.width) // 2 + own.x - frame.x,
            y + (height - frame.height) // 2 + own.y - frame.y,
            own.width,
            own.height,
        )

    def board(self):
        pictures = self.find_all(re.compile(""), "image")
        return max(pictures, key=lambda node: math.prod(node.extents()[2:]))

    def cell_point(self, column, row, columns, rows):
        x, y, width, height = self.box(self.board())
        return (
            x + 3 + int((column + 0.5) * (width - 6) / columns),
            y + 3 + int((row + 0.5) * (height - 6) / rows),
        )

    def hover(self, name, role="button"):
        x, y, width, height = self.box(self.find(name, role))
        run("xdotool", "mousemove", x + width // 2, y + height // 2)

    def click(self, name, role="button"):
        self.settle()
        self.hover(name, role)
        run("xdotool", "click", 1)

    def click_cell(self, column, row, columns, rows, button=1):
        run("xdotool", "mousemove", *self.cell_point(column, row, columns, rows), "click", button)

    def drop_file(self, path, has_arrived):
        """Drags it from another window onto the board."""
        # Places are measured in the active window, which the source is about to become.
        start, end = (60, 80), self.cell_point(2, 0, 4, 1)
        script = ["mousemove", *start, "sleep", 0.3, "mousedown", 1]
        for step in range(1, 11):
            point = [a + (b - a) * step // 10 for a, b in zip(start, end)]
            script += ["mousemove", *point, "sleep", 0.1]
        command = [sys.executable, Path(__file__).with_name("drag_source.py"), path]
        with subprocess.Popen(command, env=self.env, stderr=subprocess.DEVNULL) as source:
            try:
                window = run("xdotool", "search", "--sync", "--onlyvisible", "--name", "^source$")
                run("xdotool", "windowmove", "--sync", window, 0, 0)
                wait_for(
                    lambda: run("xdotool", *script, "mouseup", 1, "sleep", 0.3) or has_arrived()
                )
            finally:
                source.terminate()

    def resize(self, width, height):
        """Sizes the content; without a compositor, the frame adds a border."""
        main = self.windows()[0]
        border = place_of(self.window)[2] - main.content().width
        run(
            "xdotool",
            "windowmove",
            self.window,
            40,
            40,
            "windowsize",
            self.window,
            width + border,
            height + border,
        )
        wait_for(
            lambda: main.content()[2:] == (width, height),
            lambda: f"a size of {width} by {height}, not {main.content()}",
        )

    def grab(self):
        return grab(*place_of(self.window))

    def settle(self):
        """Returns a screenshot once the window has stopped changing."""
        shots = [None]

        def is_still():
            shots.append(self.grab())
            time.sleep(0.06)
            return len(shots) > 3 and shots[-1] == shots[-2] == shots[-3]

        wait_for(is_still, lambda: "the window to stop changing")
        return shots[-1]

    def picture(self, node):
        """A screenshot of one widget, at rest."""
        shot, (left, top, _, _) = self.settle(), place_of(self.window)
        x, y, width, height = self.box(node)
        return shot.crop((x - left, y - top, x - left + width, y - top + height))
