"""What the GUI tests share."""

import re
import unittest
from datetime import datetime, timezone

import pyatspi
from desktop import wait_for
from driver import App

# One row, so that each move gains one cell: par is 3, by Yellow, Green, Blue. Purple gains nothing.
ROW = "4x1c5:0123,4"
PALETTE = [
    (0xD6, 0x35, 0x3F),
    (0xFB, 0xD8, 0x4A),
    (0x2F, 0xC3, 0x8A),
    (0x3A, 0x74, 0xEE),
    (0x6A, 0x2C, 0x91),
    (0xA9, 0xDC, 0xFC),
]


class Case(unittest.TestCase):
    def setUp(self):
        self.app = App()

    def tearDown(self):
        self.assertEqual(self.app.close(), "")

    def start_row(self):
        self.app.start(ROW).find("0 of 4 moves")
        self.app.saved(limit=4, width=4)
        return self.app

    def win(self, slot="flood", **expected):
        """Plays the solution that par stands for."""
        solution = self.app.saved(slot, played=0, **expected)["solution"]
        self.app.play(solution)
        self.app.find(f"Flooded in {len(solution)}")

    def survey(self, roles, is_good, windows=slice(None)):
        """Describes the bad widgets of such roles, and starts again if one goes away meanwhile."""

        def judge(node):
            return None if is_good(node) else f"{node} in {node.parent} {node.extents()}"

        def judge_all():
            nodes = [node for window in self.app.windows()[windows] for node in window.walk()]
            return [judge(n) for n in nodes if roles.search(n.role) and n.is_on_screen()]

        return list(filter(None, wait_for(judge_all)))

    def listen(self):
        """As a new screen reader. Returns a function that presses keys, waits until a pattern is
        heard, and returns all that was."""
        heard = []

        def note(event):
            heard.append(str(event.any_data))

        def hear(pattern, *keys):
            heard.clear()
            self.app.key(*keys)
            wait_for(lambda: any(re.search(pattern, text) for text in heard), lambda: str(heard))
            return heard

        events = ("object:announcement", "object:property-change:accessible-description")
        pyatspi.Registry.registerEventListener(note, *events)
        self.addCleanup(pyatspi.Registry.deregisterEventListener, note, *events)
        return hear

    def start_at_noon(self, *arguments):
        """In a time zone where the date will not change during the test. Returns that date."""
        now = datetime.now(timezone.utc)
        self.app.env["TZ"] = f"ZZZ{now.hour - 12:+}"
        self.app.start(*arguments)
        return now.date()

    def choose_more(self, item):
        """From the ending's menu, whose items GTK 4.8 leaves without names."""
        self.app.click("More")
        self.app.wait_for_menu()
        self.app.key(*["Down"] * item, "Return")
