"""What the GUI tests share."""

import unittest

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

    def win(self, **expected):
        """Plays the solution that par stands for."""
        solution = self.app.saved(played=0, **expected)["solution"]
        self.app.play(solution)
        self.app.find(f"Flooded in {len(solution)}")
