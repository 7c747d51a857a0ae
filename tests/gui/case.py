"""What the GUI tests share."""

import unittest

from driver import App

# One row, so that each move gains one cell: par is 3, by Yellow, Green, Blue. Purple gains nothing.
ROW = "4x1c5:0123,4"
PALETTE = [(0xd6, 0x35, 0x3f), (0xfb, 0xd8, 0x4a), (0x2f, 0xc3, 0x8a), (0x3a, 0x74, 0xee),
           (0x6a, 0x2c, 0x91), (0xa9, 0xdc, 0xfc)]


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
