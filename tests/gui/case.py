"""What the GUI tests share."""

import re
import time
import unittest
from datetime import datetime, timedelta, timezone

import pyatspi
from desktop import wait_for
from driver import App

# One row, so that each move gains one cell: par is 3, by Yellow, Green, Blue. Purple gains nothing.
ROW = "4x1c5:0123,4"
PALETTE = [
    (0xCF, 0x3B, 0x30),
    (0xFA, 0xD8, 0x6A),
    (0x46, 0xA8, 0x9F),
    (0x1B, 0x46, 0x7A),
    (0x84, 0x61, 0xB7),
    (0xA2, 0xD3, 0xE7),
]


class Case(unittest.TestCase):
    maxDiff = None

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
        heard, and returns all that was. Words that come close together are the lines of one
        event, so ^ and $ match at any line."""
        heard = []

        def note(event):
            heard.append(str(event.any_data))

        def hear(pattern, *keys):
            heard.clear()
            self.app.key(*keys)
            wait_for(lambda: re.search(pattern, "\n".join(heard), re.M), lambda: str(heard))
            return heard

        events = ("object:announcement", "object:property-change:accessible-description")
        pyatspi.Registry.registerEventListener(note, *events)
        self.addCleanup(pyatspi.Registry.deregisterEventListener, note, *events)
        return hear

    def start_at_noon(self, *arguments):
        """In a time zone where the date will not change during the test. Returns that date."""
        now = datetime.now(timezone.utc)
        behind = now.hour * 60 + now.minute - 12 * 60
        self.app.env["TZ"] = "ZZZ{}{}:{:02}".format("+-"[behind < 0], *divmod(abs(behind), 60))
        self.app.start(*arguments)
        return now.date()

    def show_over_midnight(self, show, text):
        """Has show(app) bring the text before midnight, and returns that moment once it is past.
        If the start is too slow for that, it begins again with more time."""
        for seconds in (5, 15, 45):
            midnight = datetime.now(timezone.utc) + timedelta(seconds=seconds)
            self.app.env["TZ"] = midnight.strftime("ZZZ+%H:%M:%S")
            show(self.app.start())
            self.app.find(text)
            left = (midnight - datetime.now(timezone.utc)).total_seconds()
            if left > 1:
                time.sleep(left)
                return midnight
            self.tearDown()
            self.setUp()
        raise AssertionError(f"{text} took until after midnight")
