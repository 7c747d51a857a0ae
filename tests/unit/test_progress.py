"""huetide --export-progress and --import-progress, with no display and no bus."""

import os
import pty
import shutil
import sqlite3
import subprocess
import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import stored
import tap

SAMPLES = tap.SOURCE / "tests/samples"


class Progress(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(prefix="a folder?#%ü"))
        self.addCleanup(shutil.rmtree, self.folder)
        shutil.copytree(SAMPLES / "v3/data", self.folder / "old/huetide")
        self.keyfile("old").parent.mkdir(parents=True)
        shutil.copy(SAMPLES / "v3/keyfile", self.keyfile("old"))

    def keyfile(self, computer):
        return self.folder / computer / "glib-2.0/settings/keyfile"

    def run_on(self, computer, *arguments, **streams):
        env = {key: os.environ[key] for key in ("GSETTINGS_SCHEMA_DIR", "HUETIDE_LOCALEDIR")}
        env |= dict.fromkeys(["XDG_DATA_HOME", "XDG_CONFIG_HOME", "HOME"], self.folder / computer)
        return subprocess.run(
            [os.environ["HUETIDE"], *arguments],
            env=env | {"GSETTINGS_BACKEND": "keyfile", "G_DEBUG": "fatal-warnings"},
            cwd=self.folder,
            **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams,
        )

    def succeed(self, *arguments, **streams):
        done = self.run_on(*arguments, **streams)
        self.assertEqual((done.returncode, done.stderr), (0, b""))
        return done.stdout

    def fail_with(self, cause, *arguments, status=1, **streams):
        done = self.run_on(*arguments, **streams)
        self.assertEqual(done.returncode, status)
        self.assertRegex(done.stderr.decode(), f"^huetide: .*{cause}.*\n$")

    def test_through_a_pipe_or_a_file(self):
        file = self.succeed("old", "--export-progress", "-")
        said = self.succeed("new", "--import-progress", "-", input=file)
        self.assertRegex(said, b"^Results added: 3\nSaved games added: 4\nLessons added: 2\n")
        self.assertEqual(
            *(stored.events(self.folder / name / "huetide") for name in ("old", "new"))
        )
        self.assertRegex(self.keyfile("new").read_text(), r"lessons-done=\['flood', 'wait'\]")
        self.assertEqual(self.keyfile("new").read_text().count("'rank'"), 3)

        self.assertEqual(self.succeed("new", "--export-progress", "my file"), b"")
        for computer in ("old", "new"):
            said = self.succeed(computer, "--import-progress", "my file")
            self.assertRegex(said, b"^Nothing was added")

    def test_the_released_export(self):
        said = self.succeed("new", "--import-progress", SAMPLES / "v5/exported.progress")
        self.assertRegex(said, b"^Results added: 3\n")

    def test_refusals(self):
        file = self.succeed("old", "--export-progress", "-")
        self.fail_with("cut off", "new", "--import-progress", "-", input=file[:-1])
        self.fail_with("no file of progress", "new", "--import-progress", "/dev/zero")
        self.fail_with("No such file", "new", "--import-progress", "missing")
        self.fail_with("directory", "new", "--import-progress", ".")
        self.assertEqual(stored.events(self.folder / "new/huetide"), [])

        self.fail_with("No such file", "old", "--export-progress", "missing/file")
        with open("/dev/full", "w") as full:
            self.fail_with("No space", "old", "--export-progress", "-", stdout=full)
        (self.folder / "link").symlink_to("old/huetide/progress.db")
        self.fail_with("own files", "old", "--export-progress", "link")
        self.fail_with("both", "old", "--export-progress=a", "--import-progress=b", status=2)
        ends = pty.openpty()
        self.fail_with("terminal", "old", "--export-progress", "-", stdout=ends[1])
        self.fail_with("terminal", "old", "--import-progress", "-", stdin=ends[1])
        list(map(os.close, ends))

    def test_an_import_that_cannot_be_written_says_so(self):
        file = self.succeed("old", "--export-progress", "-")
        (self.folder / "new").mkdir()
        (self.folder / "new/huetide").touch()
        self.fail_with("cannot be written", "new", "--import-progress", "-", input=file)

    def test_a_database_that_cannot_be_read_is_not_exported_as_empty(self):
        (self.folder / "new/huetide/progress.db/inside").mkdir(parents=True)
        self.fail_with("data folder", "new", "--export-progress", "file")
        self.assertFalse((self.folder / "file").exists())

    def test_a_locked_database_is_not_exported_in_part(self):
        self.succeed("old", "--export-progress", "-")
        with closing(sqlite3.connect(self.folder / "old/huetide/progress.db")) as other:
            other.executescript("PRAGMA locking_mode = EXCLUSIVE; DELETE FROM saves")
            self.fail_with("locked", "old", "--export-progress", "file")

    def test_many_at_once_on_a_new_folder(self):
        for seed in range(4):
            stored.write_history(self.folder / f"{seed}/huetide", 50, seed)
            self.succeed(str(seed), "--export-progress", f"{seed}.progress")
        with ThreadPoolExecutor(4) as pool:
            list(
                pool.map(lambda n: self.succeed("old", f"--import-progress={n}.progress"), range(4))
            )
        self.assertEqual(stored.count_results(self.folder / "old/huetide"), 203)


tap.main()
