"""Runs a module's unittest cases and reports them to Meson in TAP."""

import os
import sys
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parent.parent


def boards():
    """The folder of public board sets, which is not part of the project."""
    if "HUETIDE_BOARDS" not in os.environ:
        raise unittest.SkipTest("HUETIDE_BOARDS is not set")
    return Path(os.environ["HUETIDE_BOARDS"])


class TapResult(unittest.TestResult):
    count = 0

    def report(self, verdict, test, suffix=""):
        self.count += 1
        print(f"{verdict} {self.count} {test.id().removeprefix('__main__.')}{suffix}", flush=True)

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
    print(f"1..{result.count}")
    sys.exit(0 if result.wasSuccessful() else 1)
