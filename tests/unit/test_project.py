"""What the compiler cannot check: the layers, and the state of the translations."""

import os
import re
import shutil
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
    "formats": {"rules", "gio"},
    "model": {"solver", "gio"},
    "store": {"model", "formats"},
    "view": {"model", "gtk"},
    "controller": {"view", "store"},
    "cli": {"solver", "formats"},
}
LIBRARIES = {"gio": "gio/|glib-object", "gtk": "gtk|gdk|adwaita|cairo|pango|graphene"}


def allowed(layer):
    return {layer}.union(*map(allowed, LAYERS.get(layer, ())))


def messages(path):
    """The entries of a template, without the header, whose date always differs."""
    text = subprocess.check_output(["msgcat", "--no-location", "--no-wrap", path], text=True)
    return text.split("\n\n")[1:]


def find_faults(catalog, compiled="/dev/null"):
    """Gaps are no fault: gettext shows English for an entry that is missing, empty or fuzzy."""
    command = ["msgfmt", "--check", "-o", compiled, catalog]
    result = subprocess.run(
        command, env=os.environ | {"LC_ALL": "C"}, text=True, capture_output=True
    )
    return result.stderr if result.returncode else ""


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

    def test_dictionaries_stay_in_the_store(self):
        for path in SRC.glob("*/**/*.[ch]"):
            if path.relative_to(SRC).parts[0] != "store":
                inner = r"store/ht-(codec|dictionary|record|store-private)\.h|VARDICT|a\{sv\}"
                self.assertNotRegex(path.read_text(), inner, path)

    def test_one_table_names_the_games(self):
        """The formats and the command line are left out, since they read each game's links."""
        games = {"flood", "duel", "drop", "snake"}
        named = re.compile(
            r'"(\w+/)?(flood|duel|snake)["/|]|\w/drop/|Flood-It|Color Drop|Snake|HtFlood|HtDuel'
        )
        shared = [
            path
            for layer in ("model", "store", "view", "controller")
            for path in (SRC / layer).glob("**/*.*")
            if path.suffix != ".build" and path.parent.name not in games
        ]
        self.assertCountEqual(
            [path.name for path in shared if named.search(path.read_text())],
            ["ht-games.c"],
        )

    def test_bindings_are_safe_on_the_oldest_gtk(self):
        for path in SRC.glob("**/*.ui"):
            self.assertNotRegex(path.read_text(), r">Ht\w+</lookup>|\n    <binding", path)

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

    def test_notes_reach_the_template(self):
        """Each note gets a number, since many have the same words."""
        places = []

        def number(note, path):
            places.append(f"{path}: {note[1]}")
            return f"Translators: <{len(places) - 1}>"

        with tempfile.TemporaryDirectory() as scratch:
            for folder in ("build-aux", "data", "po", "src"):
                shutil.copytree(tap.SOURCE / folder, Path(scratch) / folder)
            for name in (PO / "POTFILES").read_text().split():
                path = Path(scratch) / name
                note = r"Translators:(.*?)(?= *(\*/|-->|$))"
                path.write_text(re.sub(note, lambda n: number(n, name), path.read_text(), 0, re.M))
            fresh = Path(scratch) / "fresh.pot"
            script = Path(scratch) / "build-aux/update-translations"
            subprocess.run([script, "--template", fresh], check=True)
            template = fresh.read_text()
        self.assertTrue(places)
        self.assertEqual([p for n, p in enumerate(places) if f": <{n}>" not in template], [])

    def test_catalogs_are_sound(self):
        languages = (PO / "LINGUAS").read_text().split()
        self.assertCountEqual(languages, [path.stem for path in PO.glob("*.po")])
        for language in languages:
            self.assertEqual(find_faults(PO / f"{language}.po"), "")

    def test_a_partial_catalog_falls_back_to_english(self):
        header = (PO / "de.po").read_text().split("\n\n")[0]
        entry = '\n\n#, {}c-format\nmsgid "The value of %s must be: %s"\nmsgstr "{}"\n'
        with tempfile.TemporaryDirectory() as scratch:
            catalog = Path(scratch) / "de.po"
            compiled = Path(scratch) / "de/LC_MESSAGES/huetide.mo"
            compiled.parent.mkdir(parents=True)
            env = tap.speak("de_DE") | {"HUETIDE_LOCALEDIR": scratch}
            for flag, text, expected in [
                ("", "Bei %s geht: %s", "Bei --start geht"),
                ("", "", "The value of --start"),
                ("fuzzy, ", "Bei %d geht", "The value of --start"),
            ]:
                catalog.write_text(header + entry.format(flag, text))
                self.assertEqual(find_faults(catalog, compiled), "")
                command = [os.environ["HUETIDE_SOLVE"], "--start", "nowhere"]
                said = subprocess.run(command, env=env, text=True, capture_output=True).stderr
                self.assertIn(expected, said)
            catalog.write_text(header + entry.format("", "Bei %d geht"))
            self.assertIn("format", find_faults(catalog))


tap.main()
