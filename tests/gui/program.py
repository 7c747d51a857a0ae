"""One player's home folder, and the program's life in it."""

import os
import re
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path

import stored
import tree
from desktop import APP_ID, APP_PATH, PATIENCE, active_window, call_bus, is_running, run, wait_for
from gi.repository import Gio, GLib


class Program:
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
            # GTK would load the graphics drivers all the same, for a quarter of each start.
            GDK_DISABLE="gl,vulkan",
            GDK_BACKEND="x11",
            ADW_DISABLE_PORTAL="1",
        )
        self.process = None
        self.bus_name = None
        self.window = None
        self.excused = "$^"
        self.configure_gtk()

    def configure_gtk(self, animations=False, more=""):
        folder = self.home / ".config/gtk-4.0"
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "settings.ini").write_text(
            f"[Settings]\ngtk-enable-animations={int(animations)}\ngtk-font-name=Cantarell 11\n"
            "gtk-decoration-layout=:close\n"
            # The shade behind a dialog acts as a title bar too.
            "gtk-titlebar-double-click=none\ngtk-titlebar-right-click=none\n" + more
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
        self.wait_for_window()
        self.bus_name = wait_for(tree.find_program, lambda: "the accessible tree")
        return self

    def wait_for_window(self):
        """Needs no accessibility bus."""

        def find_window():
            found = subprocess.run(
                ["xdotool", "search", "--onlyvisible", "--class", "huetide"],
                text=True,
                capture_output=True,
            ).stdout.split()
            return found and min(map(int, found))

        self.window = wait_for(find_window, lambda: "the window: " + self.complaints())
        wait_for(active_window)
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

    @staticmethod
    def activate_application(action):
        call_bus(APP_ID, APP_PATH, "org.gtk.Actions", "Activate", "(sava{sv})", action, [], {})

    def quit(self):
        self.activate_application("quit")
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
        text = re.sub(self.excused, "", text)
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

    def saved(self, slot="flood", **expected):
        """The saved game, once it has the expected fields."""

        def read():
            fields = stored.save(self.data, slot)
            return fields and expected.items() <= fields.items() and fields

        return wait_for(read, lambda: f"a saved game with {expected}")

    def forget(self, slot="flood"):
        stored.query(self.data, "DELETE FROM saves WHERE slot = ?", slot)

    def history(self):
        return stored.events(self.data)

    def results(self):
        return [record for record in self.history() if record["kind"] == "result"]
