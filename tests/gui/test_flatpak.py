"""flatpak/build and what it makes, against the stand-in runtime."""

import configparser
import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

import screens
import tap
from case import ROW, Case
from desktop import APP_ID, call_bus, run, wait_for
from gi.repository import Gio, GLib

BUS = ("org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus")
FILE_CHOOSER = """<node><interface name="org.freedesktop.portal.FileChooser">
  <method name="OpenFile">
    <arg type="s"/><arg type="s"/><arg type="a{sv}"/><arg type="o" direction="out"/>
  </method>
  <property name="version" type="u" access="read"/>
</interface></node>"""


class Flatpak(Case):
    def start_service(self, name):
        """Not through the bus, so that it has ended and unmounted when the desktop is removed."""
        entry = configparser.ConfigParser()
        entry.read(f"/usr/share/dbus-1/services/{name}.service")
        # The document portal stops its own thread with SIGHUP, which nohup would have it ignore.
        command = ["env", "--default-signal=HUP", entry["D-BUS Service"]["Exec"]]
        service = subprocess.Popen(command, env=self.app.env)
        self.addCleanup(service.wait)
        self.addCleanup(service.terminate)
        wait_for(lambda: call_bus(*BUS, "NameHasOwner", "(s)", name)[0], lambda: name)

    def check_files(self):
        """The ways that docs/packaging.md gives."""
        app = self.app
        puzzle = app.home / "a puzzle.txt"
        puzzle.write_text(ROW)
        with puzzle.open() as text:
            solved = run(
                "flatpak", "run", "--command=huetide-solve", APP_ID, stdin=text, env=app.env
            )
        self.assertRegex(solved, r"^3\t3\t")

        self.start_service("org.freedesktop.impl.portal.PermissionStore")
        self.start_service("org.freedesktop.portal.Documents")
        # Flatpak takes the runtime folder to be the same inside, which only a real desktop's is.
        link = 'mkdir -p "$0" && ln -sfn "$XDG_RUNTIME_DIR/doc" "$0/doc" && exec huetide "$@"'
        app.program = ["flatpak", "run", "--file-forwarding", "--command=sh", APP_ID]
        app.program += ["-c", link, app.env["XDG_RUNTIME_DIR"]]
        app.start("@@", puzzle.name, "@@").saved(cells="0123")
        puzzle.write_text("4x1c5:3210,4")
        # Nothing that the running game prints reaches another sandbox.
        self.assertEqual(app.launch_again(puzzle).returncode, 1)
        app.dialog(re.compile("Sandbox.*a puzzle.txt"))
        self.assertEqual(app.launch_again("@@", puzzle, "@@").returncode, 0)
        app.saved(cells="3210")
        app.wait_for_main_window()

        app.drop_file(puzzle, lambda: app.find_all(re.compile("Sandbox.*a puzzle.txt"), "label"))
        app.launch_again("--game", "flood")
        app.wait_for_main_window()
        for key, row in (("ctrl+o", None), ("ctrl+s", app.words("Save Picture"))):
            app.key(key)
            if row:
                app.dialog(row)
                app.click(row, "label")
            app.dialog(re.compile("xdg-desktop-portal"))
            app.close_dialog()
        self.check_portal()
        app.quit()

    def check_mosaic_make_and_train(self, share):
        app = self.app
        app.launch_from_menu(share, action="mosaic").find(re.compile("gestreift"))
        app.key("ctrl+h")
        app.find(re.compile("1 Zug"))
        app.key("Return")
        app.find(re.compile("^In 1 Zug gelöst"))

        app.choose("E_dit a Copy")
        app.find(app.words("Proven"))
        app.key("1", "Home", "Right", "Return")
        app.find("Par 2")
        app.quit()

        app.launch_from_menu(share, action="train")
        app.find(re.compile("^" + app.words("Finish in %u").replace("%u", r"\d+")))
        screens.solve_puzzle(app)
        app.find(app.words("puzzle|Solved"))
        app.quit()

    def check_progress(self):
        app = self.app
        app.program = ["flatpak", "run", APP_ID]
        for option in ("--export-progress", "--import-progress"):
            for path in ("file", app.home / "Documents/file", "/tmp/file"):
                refusal = app.launch_again(option, path)
                self.assertEqual(refusal.returncode, 1)
                self.assertRegex(refusal.stderr, f"Sandbox.*{option} - ")
        pipe = '"$@" --export-progress - >"$0" && "$@" --import-progress - <"$0"'
        said = run("sh", "-c", pipe, app.home / "file", *app.program, env=app.env)
        self.assertRegex(said, "^Nichts")
        self.assertEqual(
            app.launch_again("--export-progress", app.data.parent / "file").returncode, 0
        )

    def check_portal(self):
        """With a portal that has a file chooser, that is asked."""
        asked = []
        bus = Gio.bus_get_sync(Gio.BusType.SESSION)
        bus.register_object(
            "/org/freedesktop/portal/desktop",
            Gio.DBusNodeInfo.new_for_xml(FILE_CHOOSER).interfaces[0],
            lambda *call: asked.append(call[4])
            or call[-1].return_value(GLib.Variant("(o)", ["/r"])),
            lambda *_: GLib.Variant("u", 3),
        )
        call_bus(*BUS, "RequestName", "(su)", "org.freedesktop.portal.Desktop", 0)
        self.app.key("ctrl+o")
        wait_for(lambda: asked == ["OpenFile"], lambda: "the portal to be asked")

    def test_bundle(self):
        app = self.app
        scratch = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, scratch)
        installation = scratch / "installation"
        for name in ("GSETTINGS_BACKEND", "GSETTINGS_SCHEMA_DIR", "HUETIDE_LOCALEDIR"):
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
        # Debian offers these, and GNOME's runtime and SDK have neither.
        for pattern in ("bin/appstream-compose", "lib/*/gio/modules/*dconf*"):
            self.assertEqual(list(installation.glob(f"runtime/*/*/50/active/files/{pattern}")), [])

        if tap.LONG:
            run(tap.SOURCE / "flatpak/build", "install", env=app.env)
            self.assertRegex(flatpak("run", APP_ID, "--version"), "^huetide ")
            flatpak("uninstall", "--noninteractive", APP_ID)

        bundle = scratch / "huetide.flatpak"
        said = run(tap.SOURCE / "flatpak/build", "bundle", bundle, env=app.env)
        flatpak("install", "--noninteractive", "--bundle", bundle)
        files = Path(flatpak("info", "--show-location", APP_ID)) / "files"
        self.assertEqual(any(files.glob("share/app-info/xmls/*")), "no listing" not in said)
        granted = configparser.ConfigParser()
        granted.read_string(flatpak("info", "--show-permissions", APP_ID))
        self.assertEqual(granted.sections(), ["Context"])
        self.assertEqual(
            dict(granted["Context"]),
            {
                "shared": "ipc;",
                "sockets": "x11;wayland;pulseaudio;fallback-x11;",
                "devices": "dri;",
            },
        )

        app.data = app.home / ".var/app" / APP_ID / "data/huetide"
        app.launch_from_menu(installation / "exports/share").find(re.compile(r"^0 von \d+ Zügen"))
        solution = app.saved()["solution"]
        app.play(solution)
        app.find(f"In {len(solution)} Zügen geflutet")
        app.quit()

        app.launch_from_menu(installation / "exports/share", action="new-game")
        app.dialog("Stufe")
        app.close_dialog()
        app.show_games()
        app.dialog(f"{len(solution)} Züge · Par {len(solution)}")
        for game, keys, ending in [
            ("drop", ["Return"] * 40, "Punkte"),
            ("snake", ["Down"], "Länge"),
        ]:
            app.launch_again("--game", game)
            app.wait_for_main_window()
            app.saved(game)
            app.key(*keys)
            wait_for(lambda: game in [record["game"] for record in app.results()])
            app.find(re.compile(ending))
        app.quit()
        self.check_mosaic_make_and_train(installation / "exports/share")
        self.check_progress()
        self.check_files()


tap.main()
