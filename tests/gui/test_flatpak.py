"""The unmodified manifest, built by flatpak-builder against the stand-in runtime."""

import configparser
import os
import re
import shutil
import tempfile
from pathlib import Path

import tap
from case import Case
from driver import APP_ID, run, wait_for
from gi.repository import GLib


class Flatpak(Case):
    def test_bundle(self):
        app = self.app
        scratch = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, scratch)
        installation = scratch / "installation"
        for name in ("GSETTINGS_SCHEMA_DIR", "HUETIDE_LOCALEDIR"):
            app.env.pop(name, None)
        app.env.update(
            FLATPAK_USER_DIR=str(installation),
            FLATPAK_SYSTEM_DIR=str(scratch / "none"),
            HUETIDE_FLATPAK_DIR=str(scratch / "work"),
            LANG="de_DE.UTF-8",
        )

        def flatpak(*arguments):
            return run("flatpak", "--user", *arguments, env=app.env)

        remote = scratch / "stand-in.flatpakrepo"
        remote.write_text(f"[Flatpak Repo]\nUrl={Path(os.environ['HUETIDE_STAND_IN']).as_uri()}\n")
        app.env["HUETIDE_RUNTIME_REPO"] = remote.as_uri()
        flatpak("remote-add", "--no-gpg-verify", "stand-in", remote)
        flatpak(
            "install", "--noninteractive", "stand-in", "org.gnome.Platform//50", "org.gnome.Sdk//50"
        )

        run(tap.SOURCE / "flatpak/build", "install", env=app.env)
        self.assertRegex(flatpak("run", APP_ID, "--version"), "^huetide ")
        flatpak("uninstall", "--noninteractive", APP_ID)

        run(tap.SOURCE / "flatpak/build", "bundle", scratch / "huetide.flatpak", env=app.env)
        flatpak("install", "--noninteractive", "--bundle", scratch / "huetide.flatpak")
        granted = configparser.ConfigParser()
        granted.read_string(flatpak("info", "--show-permissions", APP_ID))
        self.assertEqual(granted.sections(), ["Context"])
        self.assertEqual(
            dict(granted["Context"]),
            {"shared": "ipc;", "sockets": "x11;wayland;fallback-x11;", "devices": "dri;"},
        )

        app.data = app.home / ".var/app" / APP_ID / "data/huetide"
        app.launch_from_menu(installation / "exports/share").find(re.compile(r"^0 von \d+ Zügen"))
        solution = app.saved()["solution"]
        app.play(solution)
        app.find(f"In {len(solution)} Zügen geflutet")
        app.quit()

        app.launch_from_menu(installation / "exports/share").activate("scores")
        app.dialog(f"{len(solution)} Züge · Par {len(solution)}")
        for game, keys, ending in [
            ("drop", ["Return"] * 40, "Punkte"),
            ("snake", ["Down"], "Länge"),
        ]:
            app.activate("game", GLib.Variant("s", game))
            app.wait_for_main_window()
            app.saved(game)
            app.key(*keys)
            wait_for(lambda: game in [record["game"] for record in app.history()])
            app.find(re.compile(ending))
        app.quit()


tap.main()
