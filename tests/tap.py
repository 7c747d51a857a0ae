"""Runs a module's unittest cases and reports them to Meson in TAP."""

import functools
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parent.parent
LONG = "HUETIDE_LONG" in os.environ
SEED = int(os.environ.get("HUETIDE_SEED", 1))


def boards():
    """The folder of public board sets, which is not part of the project."""
    if "HUETIDE_BOARDS" not in os.environ:
        raise unittest.SkipTest("HUETIDE_BOARDS is not set")
    return Path(os.environ["HUETIDE_BOARDS"])


@functools.cache
def compile_locale(name):
    """The folder lasts as long as the tests."""
    folder = tempfile.TemporaryDirectory()
    if not Path("/usr/share/i18n/locales", name).exists():
        raise unittest.SkipTest("The sources of the locales are missing")
    subprocess.run(
        ["localedef", "-i", name, "-f", "UTF-8", f"{folder.name}/{name}.UTF-8"], check=True
    )
    return folder


def speak(name):
    """The environment for a locale such as "de_DE". Newer glibc translates nothing in C.UTF-8."""
    return {"LOCPATH": compile_locale(name).name, "LC_ALL": f"{name}.UTF-8"}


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
