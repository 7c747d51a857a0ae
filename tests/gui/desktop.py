"""The desktop that a test runs in: commands, waiting, windows, the clipboard and the bus."""

import functools
import os
import subprocess
import time

from dbus import DBusException
from gi.repository import Gio, GLib
from PIL import Image
from Xlib import X, display
from Xlib.protocol.event import ClientMessage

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
    while (began := time.monotonic()) < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            result = probe()
            if result:
                return result
        except (GLib.Error, DBusException):
            pass
        # A costly probe would take the processor from the game that it waits for.
        time.sleep(min(max(time.monotonic() - began, 0.03), 0.2))
    raise AssertionError(f"Timed out waiting for {describe()}")


@functools.cache
def connect_to_x():
    return display.Display()


def active_window():
    """Its id, or 0."""
    server = connect_to_x()
    atom = server.get_atom("_NET_ACTIVE_WINDOW")
    active = server.screen().root.get_full_property(atom, X.AnyPropertyType)
    return active.value[0] if active else 0


def place_of(window):
    """On the screen: left, top, width, height."""
    server = connect_to_x()
    window = server.create_resource_object("window", window)
    corner, size = server.screen().root.translate_coords(window, 0, 0), window.get_geometry()
    return corner.x, corner.y, size.width, size.height


def ping(window):
    """Waits until its program has caught up with all input, as a window manager finds out."""
    server = display.Display()
    protocols, question = server.get_atom("WM_PROTOCOLS"), server.get_atom("_NET_WM_PING")
    message = ClientMessage(
        window=window, client_type=protocols, data=(32, [question, 0, window, 0, 0])
    )

    def is_answered():
        events = (server.next_event() for _ in range(server.pending_events()))
        return any(
            event.type == X.ClientMessage and event.data[1][0] == question for event in events
        )

    try:
        server.screen().root.change_attributes(event_mask=X.SubstructureNotifyMask)
        server.send_event(window, message)
        server.flush()
        wait_for(is_answered, lambda: "an answer: the game is frozen or gone")
    finally:
        server.close()


def grab(left, top, width, height):
    """Pillow's own would fetch the whole screen. What lies beyond that is black."""
    screen = connect_to_x().screen()
    x, y = max(left, 0), max(top, 0)
    size = (
        min(left + width, screen.width_in_pixels) - x,
        min(top + height, screen.height_in_pixels) - y,
    )
    pixels = screen.root.get_image(x, y, *size, X.ZPixmap, 0xFFFFFF).data
    picture = Image.frombytes("RGB", size, pixels, "raw", "BGRX")
    return picture.crop((left - x, top - y, left - x + width, top - y + height))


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
