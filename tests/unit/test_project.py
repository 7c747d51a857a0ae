"""What the compiler cannot check: the layers, and the state of the translations."""

import re
import subprocess
import tempfile
import unittest
from pathlib import Path

import tap

SRC = tap.SOURCE / "src"
PO = tap.SOURCE / "po"
# Each layer with the layers and libraries that it may use, besides all that those may use.
LAYERS = {
    "rules": {"glib"},
    "solver": {"rules"},
    "formats": {"rules"},
    "store": {"formats", "gio"},
    "model": {"solver", "store"},
    "view": {"model", "gtk"},
    "controller": {"view"},
    "cli": {"solver", "formats"},
}
LIBRARIES = {"gio": "gio/|glib-object", "gtk": "gtk|gdk|adwaita|cairo|pango|graphene"}


def allowed(layer):
    return {layer}.union(*map(allowed, LAYERS.get(layer, ())))


def messages(path):
    """The entries of a template, without the header, whose date always differs."""
    text = subprocess.check_output(["msgcat", "--no-location", "--no-wrap", path], text=True)
    return text.split("\n\n")[1:]


class Project(unittest.TestCase):
    def test_layers(self):
        files = list(SRC.glob("*/**/*.[ch]"))
        self.assertTrue(files)
        for path in files:
            text = path.read_text()
            used = set(re.findall(r'#include "(\w+)/', text))
            used |= {
                name
                for name, headers in LIBRARIES.items()
                if re.search(f"#include <({headers})", text)
            }
            self.assertLessEqual(used, allowed(path.relative_to(SRC).parts[0]), path)

    def test_version_checks_are_in_one_file(self):
        self.assertEqual(
            [path.name for path in SRC.glob("**/*.[ch]") if "_CHECK_VERSION" in path.read_text()],
            ["ht-compat.c"],
        )

    def test_potfiles_is_complete(self):
        marked = re.compile(r'\b(N?C?_|ngettext) \(\s*"|translatable="yes"|<summary>|^Name=', re.M)
        files = [
            *SRC.glob("**/*.[ch]"),
            *SRC.glob("**/*.ui"),
            *tap.SOURCE.glob("data/*.in"),
            *tap.SOURCE.glob("data/*.xml"),
        ]
        found = {
            str(path.relative_to(tap.SOURCE))
            for path in files
            if marked.search(path.read_text()) and ".service" not in path.name
        }
        self.assertEqual(found, set((PO / "POTFILES").read_text().split()))

    def test_template_is_current(self):
        with tempfile.TemporaryDirectory() as scratch:
            fresh = Path(scratch) / "huetide.pot"
            subprocess.run(
                [tap.SOURCE / "build-aux/update-translations", "--template", fresh], check=True
            )
            self.assertEqual(
                messages(fresh), messages(PO / "huetide.pot"), "run build-aux/update-translations"
            )

    def test_catalogs_are_complete_and_sound(self):
        languages = (PO / "LINGUAS").read_text().split()
        self.assertCountEqual(languages, [path.stem for path in PO.glob("*.po")])
        for language in languages:
            catalog = PO / f"{language}.po"
            subprocess.run(["msgfmt", "--check", "-o", "/dev/null", catalog], check=True)
            subprocess.run(["msgcmp", catalog, PO / "huetide.pot"], check=True)


tap.main()
