"""A small window from which the file in its argument can be dragged, as from a file manager."""

import sys

import gi

gi.require_version("Gtk", "4.0")
from gi.repository import Gdk, Gio, GLib, Gtk  # noqa: E402

uris = GLib.Bytes((Gio.File.new_for_path(sys.argv[1]).get_uri() + "\r\n").encode())
window = Gtk.Window(title="source", default_width=150, default_height=150)
window.add_controller(
    Gtk.DragSource(content=Gdk.ContentProvider.new_for_bytes("text/uri-list", uris))
)
window.present()
GLib.MainLoop().run()
