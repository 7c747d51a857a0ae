"""One start under a Wayland compositor."""

import re
import subprocess

import tap
from case import PALETTE, Case
from desktop import APP_ID, run, wait_for
from PIL import Image


class Wayland(Case):
    def test_paints_and_names_its_window(self):
        app = self.app
        app.env.update(GDK_BACKEND="wayland", WAYLAND_DISPLAY="huetide-test")
        weston = subprocess.Popen(
            [
                "weston",
                "--backend=headless-backend.so",
                "--use-pixman",
                "--debug",
                "--width=1200",
                "--height=900",
                "--socket=huetide-test",
            ],
            env=app.env,
            stderr=subprocess.DEVNULL,
        )
        try:
            wait_for(
                lambda: subprocess.run(
                    ["test", "-S", "huetide-test"], cwd=app.env["XDG_RUNTIME_DIR"]
                ).returncode
                == 0
            )
            app.env["WAYLAND_DEBUG"] = "client"
            app.spawn()
            del app.env["WAYLAND_DEBUG"]

            def shows_every_color():
                run("weston-screenshooter", env=app.env, cwd=app.home)
                newest = max(app.home.glob("wayland-screenshot*.png"))
                with Image.open(newest) as shot:
                    return set(PALETTE) <= set(shot.convert("RGB").getdata())

            wait_for(shows_every_color)
            self.assertRegex(app.log.read_text(), re.escape(f'set_app_id("{APP_ID}")'))
            app.quit()
        finally:
            weston.terminate()
            weston.wait()


tap.main()
