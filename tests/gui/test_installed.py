"""The program as users get it: built from an archive or a clone, and installed under a prefix."""

import re
import shutil
import tempfile
from pathlib import Path

import tap
from case import ROW, Case
from desktop import APP_ID, run
from driver import App


def install(source, scratch):
    run(
        "meson",
        "setup",
        scratch / "build",
        source,
        "--prefix",
        scratch / "prefix",
        "--buildtype=plain",
    )
    run("meson", "install", "-C", scratch / "build")
    return scratch / "prefix"


class Installed(Case):
    @classmethod
    def setUpClass(cls):
        scratch = Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, scratch)
        clone, archive = scratch / "clone", scratch / "archive"
        run("git", "-c", "safe.directory=*", "clone", "--quiet", tap.SOURCE, clone / "source")
        cls.from_clone = install(clone / "source", clone)

        run("meson", "dist", "-C", clone / "build", "--no-tests")
        archive.mkdir()
        run("tar", "-C", archive, "-xf", *(clone / "build/meson-dist").glob("*.tar.xz"))
        cls.from_archive = install(*archive.glob("huetide-*"), archive)
        for folder in (clone / "source", clone / "build", archive / "build"):
            shutil.rmtree(folder)

    def use(self, prefix):
        self.app.close()
        self.app = App([prefix / "bin/huetide"])
        for name in ("GSETTINGS_SCHEMA_DIR", "HUETIDE_LOCALEDIR"):
            self.app.env.pop(name, None)
        return self.app

    def test_archive_speaks_german(self):
        app = self.use(self.from_archive)
        app.env |= tap.speak("de_DE")
        app.start(ROW).find("0 von 4 Zügen")

    def test_sample_ids_are_won_and_stay_listed(self):
        samples = tap.boards() / "samples"
        ids = (samples / "tatham-ids.txt").read_text().split()
        pars = (samples / "tatham-ids.optimal").read_text().split()
        app = self.use(self.from_clone)
        for game_id, par in zip(ids, pars, strict=True):
            cells, limit = game_id.split(":")[1].split(",")
            app.start(game_id).find(f"0 of {limit} moves")
            app.find(f"Par {par}")
            self.win(cells=cells)
            app.quit()
        app.start().activate("scores")
        app.dialog("Imported boards")
        listed = [row.name for row in app.find_all(re.compile(" · Par "), "label")]
        self.assertCountEqual(listed, [f"{par} moves · Par {par}" for par in pars])

    def test_desktop_action_starts_it_over_dbus(self):
        app = self.use(self.from_clone)
        app.launch_from_menu(self.from_clone / "share", action="new-game")
        app.dialog("Difficulty")
        entry = (self.from_clone / f"share/applications/{APP_ID}.desktop").read_text()
        window_class = re.search("StartupWMClass=(.*)", entry)[1]
        self.assertIn(f'"{window_class}"', run("xprop", "-id", app.window, "WM_CLASS"))
        app.quit()


tap.main()
