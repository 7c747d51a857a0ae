"""The base of the GUI tests, and a runner that reports to Meson in TAP."""

import os
import sys
import unittest
from pathlib import Path

from driver import App

# Par 5, with a limit of 7. Colors count from 0, keys from 1.
SMALL = "4x3:230320210132,7"
PALETTE = {"Red": (0xd6, 0x35, 0x3f), "Yellow": (0xfb, 0xd8, 0x4a), "Green": (0x2f, 0xc3, 0x8a),
           "Blue": (0x3a, 0x74, 0xee), "Purple": (0x6a, 0x2c, 0x91), "Sky": (0xa9, 0xdc, 0xfc)}


class Case(unittest.TestCase):
    def setUp(self):
        self.app = App()

    def tearDown(self):
        self.assertEqual(self.app.close(), "")

    def boards(self):
        if "HUETIDE_BOARDS" not in os.environ:
            self.skipTest("HUETIDE_BOARDS is not set")
        return Path(os.environ["HUETIDE_BOARDS"])

    def start_small(self):
        self.app.start(SMALL).find("0 of 7 moves")
        self.app.saved(limit=7, width=4)
        return self.app

    def win(self):
        """Plays the solution that par stands for."""
        solution = self.app.saved(played=0)["solution"]
        self.app.play(solution)
        self.app.find(f"Flooded in {len(solution)}")


class TapResult(unittest.TestResult):
    def report(self, verdict, test, suffix=""):
        print(f"{verdict} - {test.id().removeprefix('__main__.')}{suffix}", flush=True)

    def addSuccess(self, test):
        self.report("ok", test)

    def addSkip(self, test, reason):
        self.report("ok", test, f" # SKIP {reason}")

    def addError(self, test, err):
        super().addError(test, err)
        self.report("not ok", test)
        print(self.errors[-1][1], file=sys.stderr, flush=True)

    addFailure = addError


def main():
    """Runs the tests of the main module, or those with an argument in their name."""
    loader = unittest.TestLoader()
    loader.testNamePatterns = [f"*{word}*" for word in sys.argv[1:]] or None
    result = TapResult()
    loader.loadTestsFromModule(sys.modules["__main__"]).run(result)
    print(f"1..{max(result.testsRun, len(result.errors))}" if not result.errors else "")
    sys.exit(0 if result.wasSuccessful() else 1)
