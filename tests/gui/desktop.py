"""The desktop that a test runs in: commands, waiting, the clipboard and the session bus."""

import os
import subprocess
import time

from gi.repository import Gio, GLib

APP_ID = "io.github.huetide.Huetide"
APP_PATH = "/" + APP_ID.replace(".", "/")
PATIENCE = int(os.environ.get("HUETIDE_PATIENCE", 40))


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
