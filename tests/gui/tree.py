"""The accessible tree of a program, as it was at one moment.

Bus calls are much of what a test costs. One gives the names, roles and states of all widgets, and
one more is for each that has children. pyatspi needs six for each widget.
"""

import functools
import re
from collections import namedtuple

import dbus
import pyatspi
from dbus.lowlevel import ErrorMessage, MethodCallMessage
from desktop import PATIENCE
from gi.repository import Atspi

ROOT = "/org/a11y/atspi/accessible/root"

Box = namedtuple("Box", "x y width height")
Item = namedtuple(
    "Item", "self application parent index n_children interfaces name role description states"
)

# The widgets of the last reading. Most are there in the next, so they are asked at once.
last_seen = set()


@functools.cache
def connect():
    launcher = dbus.SessionBus().get_object("org.a11y.Bus", "/org/a11y/bus", introspect=False)
    return dbus.bus.BusConnection(launcher.GetAddress(dbus_interface="org.a11y.Bus"))


def ask(owner, path, method, signature="", *arguments):
    interface, _, name = method.rpartition(".")
    if not interface.startswith("org."):
        interface = "org.a11y.atspi." + interface
    return connect().call_blocking(owner, path, interface, name, signature, arguments, PATIENCE)


def list_children(owner, path):
    return [child for _, child in ask(owner, path, "Accessible.GetChildren")]


def get_property(owner, path, interface, name):
    get = "org.freedesktop.DBus.Properties.Get"
    return ask(owner, path, get, "ss", "org.a11y.atspi." + interface, name)


def find_program():
    """The bus name of the one that has a window, or None."""
    programs = ask("org.a11y.atspi.Registry", ROOT, "Accessible.GetChildren")
    return next((owner for owner, _ in programs if list_children(owner, ROOT)), None)


@functools.cache
def is_new_stack(owner):
    return not get_property(owner, ROOT, "Application", "Version").startswith("4.8.")


def has_state(item, state):
    word, bit = divmod(int(state), 32)
    return bool(item.states[word] >> bit & 1)


def read_items(owner):
    cache = ask(owner, "/org/a11y/atspi/cache", "Cache.GetItems")
    return {fields[0][1]: Item(*fields) for fields in cache}


def list_children_of_all(owner, paths):
    """Asks all before it waits, as most of a call's cost is in waking three programs."""
    replies, calls = {}, []
    for path in paths:
        question = MethodCallMessage(owner, path, "org.a11y.atspi.Accessible", "GetChildren")
        keep = functools.partial(replies.__setitem__, path)
        calls.append(connect().send_message_with_reply(question, keep, PATIENCE, False))
    for call in calls:
        call.block()
    for reply in replies.values():
        if isinstance(reply, ErrorMessage):
            raise dbus.DBusException(*reply.get_args_list(), name=reply.get_error_name())
    return {path: [child for _, child in replies[path].get_args_list()[0]] for path in paths}


def read_families(owner, items):
    """The cache cannot tell these: it keeps hidden widgets, and lacks those not yet asked for."""
    known = {path: [] for path, item in items.items() if item.n_children == 0 and path != ROOT}
    known |= list_children_of_all(owner, (last_seen & items.keys()) - known.keys())
    families, level = {}, [ROOT]
    while level:
        known |= list_children_of_all(owner, [path for path in level if path not in known])
        families |= {path: known[path] for path in level}
        level = [child for path in level for child in known[path]]
    last_seen.clear()
    last_seen.update(families)
    return families


def read_windows(owner):
    """With all that is in them. Starts again if a widget comes or goes meanwhile."""
    while True:
        items = read_items(owner)
        try:
            families = read_families(owner, items)
        except dbus.DBusException as error:
            if error.get_dbus_name() != "org.freedesktop.DBus.Error.UnknownMethod":
                raise
            continue
        if families.keys() - {ROOT} <= items.keys():
            return [Node(path, items, families) for path in families[ROOT]]


@functools.cache
def tidy_name(name):
    """GTK 4.8 leaves mnemonics in names, doubles some, and calls a nameless widget by its type."""
    return re.sub(r"^(.+) \1$", r"\1", re.sub(r"^(Gtk|Adw|Ht)[A-Z]\w+$|_", "", name))


@functools.cache
def name_role(role):
    """None for one that is newer than the library."""
    return Atspi.role_get_name(role) if role < Atspi.Role.LAST_DEFINED else None


class Node:
    def __init__(self, path, items, families, parent=None):
        item = items[path]
        self.owner, self.path = item.self
        self.parent = parent
        self.name = tidy_name(item.name)
        self.description = str(item.description)
        self.role = name_role(item.role) or self.ask("Accessible.GetRoleName")
        self.has_focus = has_state(item, pyatspi.STATE_FOCUSED)
        self.takes_focus = has_state(item, pyatspi.STATE_FOCUSABLE)
        self.is_showing = has_state(item, pyatspi.STATE_SHOWING)
        self.is_sensitive = has_state(item, pyatspi.STATE_SENSITIVE)
        self.has_text = "org.a11y.atspi.Text" in item.interfaces
        self.children = [Node(child, items, families, self) for child in families[path]]

    def __eq__(self, other):
        return self.path == other.path

    def __repr__(self):
        return f"{self.role} {self.name!r}"

    def walk(self, depth=99):
        waiting = [(self, depth)]
        while waiting:
            node, left = waiting.pop()
            yield node
            if left > 0:
                waiting += [(child, left - 1) for child in reversed(node.children)]

    def ask(self, *question):
        return ask(self.owner, self.path, *question)

    def where_am_i(self):
        """The description as Orca 50 finds it, which is that of a label if the widget has none."""
        return self.description or "".join(
            ask(*label, "Text.GetText", "ii", 0, -1)
            for relation, labels in self.ask("Accessible.GetRelationSet")
            for label in labels
            if relation == pyatspi.RELATION_DESCRIBED_BY
        )

    def extents(self):
        return Box(*map(int, self.ask("Component.GetExtents", "u", pyatspi.WINDOW_COORDS)))

    def content(self):
        """The extents of a window without its border."""
        return (self.children[0] if is_new_stack(self.owner) else self).extents()

    def is_on_screen(self):
        """GTK 4.8 calls hidden pages visible, so ask whether the widget covers its own center."""
        if self.is_showing or is_new_stack(self.owner):
            return self.is_showing
        x, y, width, height = self.extents()
        center = (x + width // 2, y + height // 2, pyatspi.WINDOW_COORDS)
        return width > 0 and self.ask("Component.Contains", "iiu", *center)

    def lines(self):
        """Its text as it is wrapped."""
        whole = self.ask("Text.GetText", "ii", 0, -1) if self.has_text else ""
        start = 0
        while start < len(whole):
            end = self.ask("Text.GetStringAtOffset", "iu", start, pyatspi.TEXT_GRANULARITY_LINE)[2]
            end = end if end > start else len(whole)
            yield whole[start:end]
            start = end
