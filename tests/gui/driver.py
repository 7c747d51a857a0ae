"""Drives the real program with keys and clicks, and reads it through AT-SPI."""

import re
import time

import pyatspi
from desktop import APP_ID, APP_PATH, call_bus, run, wait_for
from gi.repository import GLib
from PIL import ImageGrab
from program import Program

STACK = []

# AT-SPI complains of each program that goes away while it is being looked at.
GLib.log_set_handler("dbind", GLib.LogLevelFlags.LEVEL_WARNING, lambda *_: None)


def walk(node, depth=99):
    if node is not None:
        yield node
        for index in range(node.childCount if depth > 0 else 0):
            yield from walk(node.getChildAtIndex(index), depth - 1)


def name_of(node):
    """GTK 4.8 leaves mnemonics in names, doubles some, and calls a nameless widget by its type."""
    name = re.sub(r"^(Gtk|Adw|Ht)[A-Z]\w+$|_", "", node.name or "")
    return re.sub(r"^(.+) \1$", r"\1", name)


def extents(node):
    return node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)


def is_new_stack(node):
    if not STACK:
        STACK.append(node.getApplication().toolkitVersion)
    return not STACK[0].startswith("4.8.")


def content(window):
    """The extents of a window without its border."""
    return extents(window[0] if is_new_stack(window) else window)


def on_screen(node):
    """GTK 4.8 calls hidden pages visible, so ask whether the widget covers its own center."""
    if node.getState().contains(pyatspi.STATE_SHOWING):
        return True
    try:
        box = extents(node)
    except NotImplementedError:
        return False
    return (
        box.width > 0
        and not is_new_stack(node)
        and node.queryComponent().contains(
            box.x + box.width // 2, box.y + box.height // 2, pyatspi.WINDOW_COORDS
        )
    )


def is_widget(node):
    """GTK 4.8 has a node without a place around each page of a stack. Asking for all interfaces
    would take a bus call for each that exists."""
    try:
        return node.queryComponent() is not None
    except NotImplementedError:
        return False


def walk_shown(node):
    """Leaves out the hidden pages of GTK 4.8, of which each opened puzzle adds one."""
    yield node
    count = node.childCount
    for child in filter(None, map(node.getChildAtIndex, range(count))):
        if count > 1 or is_new_stack(node) or is_widget(node) or on_screen(child):
            yield from walk_shown(child)


class App(Program):
    def widgets(self, parent=None):
        """All that are on screen. Hidden ones are not entered, as each question is a bus call."""
        found = []
        for node in list(walk(self.root if parent is None else parent, 1))[1:]:
            if on_screen(node):
                found += [node, *self.widgets(node)]
            elif not is_widget(node):
                found += self.widgets(node)
        return found

    def names(self):
        return [name for name in map(name_of, self.widgets()) if name]

    def find_all(self, name, role=None):
        """name is exact, or a compiled pattern."""

        def matches(text):
            return name.search(text) if isinstance(name, re.Pattern) else text == name

        return [
            node
            for node in walk_shown(self.root)
            if matches(name_of(node))
            and (role is None or role in node.getRoleName())
            and on_screen(node)
        ]

    def find(self, name, role=None):
        return wait_for(
            lambda: self.find_all(name, role),
            lambda: f"{name!r} among {self.names()} {self.complaints()}",
        )[-1]

    def find_described(self, name, description):
        """The widget with the focus lends its description to what is said, so the focus leaves."""
        has_focus = self.find(name, "button").getState().contains(pyatspi.STATE_FOCUSED)
        if has_focus:
            self.key("Tab")
        wait_for(
            lambda: re.fullmatch(description, self.find(name, "button").description),
            lambda: f"{description!r}, not {self.find(name, 'button').description!r}",
        )
        if has_focus:
            self.key("shift+Tab")

    def wait_until_gone(self, name, role=None):
        wait_for(lambda: not self.find_all(name, role), lambda: f"{name!r} to go")

    def focused(self):
        return [node for node in walk(self.root) if node.getState().contains(pyatspi.STATE_FOCUSED)]

    def dialog_has_keyboard(self):
        """On the old stack a dialog is a window of its own; on the new one it is inside."""
        wait_for(
            lambda: self.active_window() not in ("", self.window)
            if self.root.childCount > 1
            else self.has_dialog()
        )
        # One that is inside joins the tree some frames before it opens and takes the keys.
        if self.root.childCount == 1:
            self.settle()

    def wait_for_menu(self):
        wait_for(
            lambda: any(
                "menu item" in node.getRoleName() and on_screen(node) for node in walk(self.root)
            )
        )
        self.settle()

    def has_dialog(self):
        return any(node.getRoleName() in ("dialog", "alert") for node in walk(self.root, 5))

    def dialog(self, text):
        self.find(text)
        self.dialog_has_keyboard()

    def wait_for_main_window(self):
        wait_for(
            lambda: self.active_window() == self.window
            and self.root.childCount == 1
            and not self.has_dialog()
        )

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
            if name in map(name_of, self.focused()):
                return
        raise AssertionError(f"Tab does not reach {name}")

    def play(self, colors):
        """Plays colors, counted from 0, by their keys."""
        self.key(*[(int(color) + 1) % 10 for color in colors])

    def activate(self, action, *parameters):
        call_bus(
            APP_ID,
            APP_PATH + "/window/1",
            "org.gtk.Actions",
            "Activate",
            "(sava{sv})",
            action,
            list(parameters),
            {},
        )

    @staticmethod
    def actions():
        return call_bus(APP_ID, APP_PATH + "/window/1", "org.gtk.Actions", "List")[0]

    def geometry(self, window=None):
        report = run("xwininfo", "-id", window or self.active_window())
        return [
            int(re.search(label + r": +(-?\d+)", report)[1])
            for label in ("left X", "left Y", "Width", "Height")
        ]

    def box(self, node):
        """The widget's place on the screen: left, top, width, height."""
        top = node
        while top.parent != self.root:
            top = top.parent
        x, y, width, height = self.geometry()
        frame, own = content(top), extents(node)
        return (
            x + (width - frame.width) // 2 + own.x - frame.x,
            y + (height - frame.height) // 2 + own.y - frame.y,
            own.width,
            own.height,
        )

    def board(self):
        return max(
            (
                node
                for node in walk_shown(self.root)
                if node.getRoleName() == "image" and on_screen(node)
            ),
            key=lambda node: extents(node).width * extents(node).height,
        )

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

    def resize(self, width, height):
        """Sizes the content; without a compositor, the frame adds a border."""
        border = self.geometry(self.window)[2] - content(self.root[0]).width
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
            lambda: tuple(content(self.root[0]))[2:] == (width, height),
            lambda: f"a size of {width} by {height}, not {extents(self.root[0])}",
        )

    def grab(self):
        x, y, width, height = self.geometry(self.window)
        return ImageGrab.grab((x, y, x + width, y + height), xdisplay="")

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
        shot, (left, top, _, _) = self.settle(), self.geometry(self.window)
        x, y, width, height = self.box(node)
        return shot.crop((x - left, y - top, x - left + width, y - top + height))
