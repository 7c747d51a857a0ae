"""Drives the real program with keys and clicks, and reads it through AT-SPI."""

import os
import re
import shutil
import signal
import subprocess
import tempfile
import time
from pathlib import Path

import pyatspi
from gi.repository import Gio, GLib
from PIL import ImageGrab

APP_ID = "io.github.huetide.Huetide"
APP_PATH = "/" + APP_ID.replace(".", "/")
PATIENCE = int(os.environ.get("HUETIDE_PATIENCE", 40))

STACK = []

# AT-SPI complains of each program that goes away while it is being looked at.
GLib.log_set_handler("dbind", GLib.LogLevelFlags.LEVEL_WARNING, lambda *_: None)


def run(*command, **options):
    return subprocess.run(
        [str(word) for word in command], check=True, text=True, stdout=subprocess.PIPE, **options
    ).stdout.strip()


def wait_for(probe, describe=lambda: "a condition", seconds=PATIENCE):
    """Returns the first true result of probe(). Widgets may vanish while it looks."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            result = probe()
            if result:
                return result
        except GLib.Error:
            pass
        time.sleep(0.03)
    raise AssertionError(f"Timed out waiting for {describe()}")


def clipboard():
    return subprocess.run(
        ["xclip", "-out", "-selection", "clipboard"],
        text=True,
        capture_output=True,
        timeout=PATIENCE,
    ).stdout.strip()


def copy(text):
    subprocess.run(
        ["xclip", "-selection", "clipboard"],
        input=text,
        text=True,
        check=True,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    wait_for(lambda: clipboard() == text.strip())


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


def call_bus(name, path, interface, method, signature=None, *arguments):
    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    parameters = GLib.Variant(signature, arguments) if signature else None
    return bus.call_sync(
        name,
        path,
        interface,
        method,
        parameters,
        None,
        Gio.DBusCallFlags.NO_AUTO_START,
        PATIENCE * 1000,
    ).unpack()


def is_running():
    return call_bus(
        "org.freedesktop.DBus",
        "/org/freedesktop/DBus",
        "org.freedesktop.DBus",
        "NameHasOwner",
        "(s)",
        APP_ID,
    )[0]


class App:
    """One player's home folder, and the program while it runs there."""

    def __init__(self, program=None):
        self.program = program or [os.environ["HUETIDE"]]
        self.home = Path(tempfile.mkdtemp())
        self.data = self.home / ".local/share/huetide"
        self.keyfile = self.home / ".config/glib-2.0/settings/keyfile"
        self.log = self.home / "stderr"
        self.env = dict(
            os.environ,
            HOME=str(self.home),
            GSETTINGS_BACKEND="keyfile",
            GSK_RENDERER="cairo",
            GDK_BACKEND="x11",
            ADW_DISABLE_PORTAL="1",
        )
        self.process = None
        self.root = None
        self.window = None
        self.configure_gtk()

    def configure_gtk(self, animations=False):
        folder = self.home / ".config/gtk-4.0"
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "settings.ini").write_text(
            f"[Settings]\ngtk-enable-animations={int(animations)}\ngtk-font-name=Cantarell 11\n"
            "gtk-decoration-layout=:close\n"
        )

    def scale_text(self, factor):
        """As the desktop's Large Text does, which also reaches sizes that are given in points."""
        (self.home / ".Xdefaults").write_text(f"Xft.dpi: {96 * factor}\n")

    def set(self, key, value):
        """Sets a key such as "symbols" or "flood/width"."""
        child, _, key = key.rpartition("/")
        run("gsettings", "set", f"{APP_ID}.{child.title()}".rstrip("."), key, value, env=self.env)

    def get(self, key):
        child, _, key = key.rpartition("/")
        text = run("gsettings", "get", f"{APP_ID}.{child.title()}".rstrip("."), key, env=self.env)
        return GLib.Variant.parse(None, text).unpack()

    def spawn(self, *arguments):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*self.program, *map(str, arguments)],
                env=self.env,
                cwd=self.home,
                stdout=log,
                stderr=log,
                # The tests themselves may run under nohup.
                preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL),
            )

    def start(self, *arguments):
        run("xdotool", "mousemove", 1790, 1590)
        self.spawn(*arguments)
        return self.attach()

    def launch_from_menu(self, share, action=None):
        """Starts the desktop file under share, as a desktop's menu does: through D-Bus."""
        services = Path(os.environ["XDG_RUNTIME_DIR"]) / "dbus-1/services"
        shutil.copy(share / f"dbus-1/services/{APP_ID}.service", services)
        bus = ("org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus")
        call_bus(*bus, "ReloadConfig")
        # The bus knows the build's folders, and its variables can be changed but not removed.
        env = {"GSETTINGS_SCHEMA_DIR": str(share / "glib-2.0/schemas"), "HUETIDE_LOCALEDIR": ""}
        call_bus(*bus, "UpdateActivationEnvironment", "(a{ss})", env | self.env)

        # GIO refuses a desktop file whose program it cannot find.
        os.environ["PATH"] += f":{share.parent}/bin"
        entry = Gio.DesktopAppInfo.new_from_filename(str(share / f"applications/{APP_ID}.desktop"))
        # GIO only queues its call, which is lost if the connection closes before the program is up.
        self.launcher = Gio.bus_get_sync(Gio.BusType.SESSION)
        if action:
            entry.launch_action(action)
        else:
            entry.launch()
        return self.attach()

    def attach(self):
        def find_root():
            return next(
                (
                    app
                    for app in pyatspi.Registry.getDesktop(0)
                    if app is not None and app.childCount > 0
                ),
                None,
            )

        self.wait_for_window()
        self.root = wait_for(find_root, lambda: "the accessible tree")
        self.root.set_cache_mask(pyatspi.cache.NONE)
        return self

    def wait_for_window(self):
        """Needs no accessibility bus."""

        def find_window():
            found = subprocess.run(
                ["xdotool", "search", "--onlyvisible", "--class", "huetide"],
                text=True,
                capture_output=True,
            ).stdout.split()
            return found and min(found, key=int)

        self.window = wait_for(find_window, lambda: "the window: " + self.complaints())
        wait_for(self.active_window)
        return self

    def launch_again(self, *arguments):
        return subprocess.run(
            [*self.program, *map(str, arguments)],
            env=self.env,
            cwd=self.home,
            text=True,
            capture_output=True,
            timeout=PATIENCE,
        )

    @staticmethod
    def open_uri(uri):
        """As a desktop opens a link."""
        call_bus(APP_ID, APP_PATH, "org.freedesktop.Application", "Open", "(asa{sv})", [uri], {})

    def quit(self):
        call_bus(APP_ID, APP_PATH, "org.gtk.Actions", "Activate", "(sava{sv})", "quit", [], {})
        self.wait_for_exit()

    def kill(self):
        self.process.send_signal(signal.SIGKILL)
        self.wait_for_exit(-signal.SIGKILL)

    def wait_for_exit(self, expected=0):
        """A game that the bus started has no status to check."""
        status = self.process.wait(PATIENCE) if self.process else expected
        self.process = None
        wait_for(lambda: not is_running())
        if status != expected:
            raise AssertionError(f"The game ended with status {status}: {self.complaints()}")

    def complaints(self):
        """Whatever GLib or a sanitizer has logged."""
        text = self.log.read_text(errors="replace") if self.log.exists() else ""
        return text if re.search("WARNING|CRITICAL|ERROR|runtime error", text) else ""

    def close(self):
        """Ends the program, removes its home, and returns its complaints."""
        try:
            if self.process is not None:
                self.quit() if self.process.poll() is None else self.wait_for_exit()
            return self.complaints()
        finally:
            if self.process is not None and self.process.poll() is None:
                self.kill()
            shutil.rmtree(self.home, ignore_errors=True)

    def widgets(self, parent=None):
        """All that are on screen. Hidden ones are not entered, as each question is a bus call."""
        found = []
        for node in list(walk(self.root if parent is None else parent, 1))[1:]:
            if on_screen(node):
                found += [node, *self.widgets(node)]
            elif "Component" not in node.get_interfaces():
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
            for node in walk(self.root)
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

    @staticmethod
    def active_window():
        return subprocess.run(
            ["xdotool", "getactivewindow"], text=True, capture_output=True
        ).stdout.strip()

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
            (node for node in walk(self.root) if node.getRoleName() == "image" and on_screen(node)),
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

    def saved(self, game="flood", **expected):
        """The saved game, once it has the expected fields."""

        def read():
            path = self.data / f"{game}.save"
            fields = path.exists() and GLib.Variant.parse(None, path.read_text()).unpack()
            return fields and expected.items() <= fields.items() and fields

        return wait_for(read, lambda: f"a saved game with {expected}")

    def history(self):
        path = self.data / "history"
        lines = path.read_text().splitlines() if path.exists() else []
        return [GLib.Variant.parse(None, line).unpack() for line in lines]

    def results(self):
        return [record for record in self.history() if record["kind"] == "result"]
