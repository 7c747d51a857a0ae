"""The program as users get it: built from the archive of a clone, and installed under a prefix."""

import re
import shutil
import tempfile
from pathlib import Path

import tap
from case import ROW, Case
from desktop import APP_ID, run
from driver import App


class Installed(Case):
    @classmethod
    def setUpClass(cls):
        scratch = Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, scratch)
        cls.prefix, work = scratch / "prefix", scratch / "work"
        run("git", "-c", "safe.directory=*", "clone", "--quiet", tap.SOURCE, work / "clone")
        run("meson", "setup", work / "dist", work / "clone")
        run("meson", "dist", "-C", work / "dist", "--no-tests")
        run("tar", "-C", work, "-xf", *(work / "dist/meson-dist").glob("*.tar.xz"))

        (source,) = work.glob("huetide-*")
        run("meson", "setup", work / "build", source, "--prefix", cls.prefix, "--buildtype=plain")
        run("meson", "install", "-C", work / "build")
        shutil.rmtree(work)

    def setUp(self):
        self.app = App([self.prefix / "bin/huetide"])
        for name in ("GSETTINGS_SCHEMA_DIR", "HUETIDE_LOCALEDIR"):
            self.app.env.pop(name, None)

    def test_speaks_german(self):
        app = self.app
        app.env |= tap.speak("de_DE")
        app.start(ROW).find("0 von 4 Zügen")

    def test_sample_ids_are_won_and_stay_listed(self):
        samples = tap.boards() / "samples"
        ids = (samples / "tatham-ids.txt").read_text().split()
        pars = (samples / "tatham-ids.optimal").read_text().split()
        app = self.app
        for game_id, par in zip(ids, pars, strict=True):
            cells, limit = game_id.split(":")[1].split(",")
            app.start(game_id).find(f"0 of {limit} moves")
            app.find(f"Par {par}")
            self.win(cells=cells)
            app.quit()
        app.start().show_games()
        app.dialog("Imported boards")
        listed = [row.name for row in app.find_all(re.compile(" · Par "), "label")]
        self.assertCountEqual(listed, [f"{par} moves · Par {par}" for par in pars])

    def test_desktop_action_starts_it_over_dbus(self):
        app = self.app
        app.launch_from_menu(self.prefix / "share", action="new-game")
        app.dialog("Difficulty")
        entry = (self.prefix / f"share/applications/{APP_ID}.desktop").read_text()
        window_class = re.search("StartupWMClass=(.*)", entry)[1]
        self.assertIn(f'"{window_class}"', run("xprop", "-id", app.window, "WM_CLASS"))
        app.quit()


tap.main()
