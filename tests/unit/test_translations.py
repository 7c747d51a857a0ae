"""The state of the translations."""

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


class Translations(unittest.TestCase):
    def test_potfiles_is_complete(self):
        marked = re.compile(r'\b(N?C?_|ngettext) \(\s*"|translatable="yes"|<summary>|^Name=', re.M)
        files = [
            *SRC.glob("**/*.[ch]"),
            *SRC.glob("**/*.ui"),
            *tap.SOURCE.glob("data/*.in"),
            *tap.SOURCE.glob("data/*.xml"),
            *tap.SOURCE.glob("data/*/*.desktop"),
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
