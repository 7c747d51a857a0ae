"""Zooming and panning in the real window. Markers tell which cell is under a point."""

import re

import tap
from case import PALETTE, Case
from desktop import run, wait_for

SIDE = 40
MAX_CELL = 48
ZOOM_IN_FULLY = ["ctrl+plus", "ctrl+equal", "ctrl+KP_Add"] * 2
# The flood fills all but the last two cells, which are Yellow and Green. Blue gains nothing.
FAR_CORNER = f"{SIDE}x{SIDE}c4:{'0' * (SIDE * SIDE - 2)}12,9"


class Zoom(Case):
    def start(self, *arguments, **settings):
        for key, value in {"width": SIDE, "height": SIDE, "colors": 3, **settings}.items():
            self.app.set(f"flood/{key}", value)
        self.app.env["HUETIDE_SEED"] = str(tap.SEED)
        self.app.start(*arguments).saved(width=SIDE)
        self.app.find("Zoom In", "button")
        return self.app

    def point(self, across, down):
        """On the screen, from shares of the board's view."""
        x, y, width, height = self.app.box(self.app.board())
        return x + int(across * width), y + int(down * height)

    def take_marker(self):
        """Deletes the only marker, and returns its column and row."""
        cell = wait_for(lambda: self.app.saved()["markers"])[0][0]
        self.app.key("d")
        self.app.saved(markers=[])
        return cell % SIDE, cell // SIDE

    def cell_at(self, x, y):
        run("xdotool", "mousemove", x + 2, y, "mousemove", x, y, "key", "m")
        return self.take_marker()

    def color_at(self, x, y):
        left, top, _, _ = self.app.geometry()
        return self.app.settle().getpixel((x - left, y - top))[:3]

    def wait_for_zoom(self, zoomed):
        wait_for(
            lambda: self.app.is_offered("Zoom Out") == zoomed, lambda: f"zoomed to be {zoomed}"
        )

    def test_keys_and_the_cursor(self):
        app = self.start()
        app.wait_until_gone("Solving the board")
        app.tab_to("Zoom In")
        app.key(*ZOOM_IN_FULLY)
        wait_for(lambda: not app.is_offered("Zoom In"))
        x, y = self.point(0, 0)
        third = (x + 5 * MAX_CELL // 2, y + MAX_CELL // 2)
        self.assertEqual(self.cell_at(*third), (2, 0))

        app.key("ctrl+Down", "ctrl+Down")
        app.settle()
        self.assertGreater(self.cell_at(*third)[1], 2)

        app.key("End", "Page_Down")
        x, y = self.point(1, 1)
        self.assertEqual(self.cell_at(x - 3 * MAX_CELL // 2, y - MAX_CELL // 2), (38, 39))
        app.key("ctrl+minus")
        wait_for(lambda: app.is_offered("Zoom In"))
        app.key("ctrl+0")
        self.wait_for_zoom(False)
        app.saved(played=0)

        app.key("ctrl+plus")
        self.wait_for_zoom(True)
        app.launch_again("4x1c5:0123,4")
        app.wait_until_gone("Zoom In")
        app.launch_again(FAR_CORNER)
        app.find("Zoom In")
        self.wait_for_zoom(False)

    def test_pointer_on_a_ring_of_hexagons(self):
        self.app.set("flood/show-tip", "false")
        app = self.start(topology="hex", outline="ring")
        x, y = self.point(0.85, 0.5)
        before = self.cell_at(x, y)
        run("xdotool", "keydown", "ctrl", "click", "--repeat", 9, "--delay", 20, 4, "keyup", "ctrl")
        wait_for(lambda: not app.is_offered("Zoom In"))
        self.assertEqual(self.cell_at(x, y), before)

        run("xdotool", "click", 5)
        column, row = self.cell_at(x, y)
        self.assertIn(row - before[1], (1, 2))

        # The cell comes along with the pointer, and its color is not played.
        drag = ["mousedown", 1, "mousemove", x - 40, y - 20, "mousemove", x - 150, y - 90]
        run("xdotool", *drag, "mouseup", 1)
        run("xdotool", "mousemove", x, y, "mousemove", x - 150, y - 90)
        self.assertEqual(self.cell_at(x - 150, y - 90), (column, row))
        self.assertEqual(app.saved()["played"], 0)

        # A click takes the cell that is painted there.
        flooded = int(app.saved()["solution"][0])
        app.play([flooded])
        app.saved(played=1)
        shot, (left, top, _, _) = app.settle(), app.geometry()
        color, *spot = next(
            (color, across, down)
            for down in range(y, y - 120, -10)
            for across in range(x - 200, x)
            for color in {0, 1, 2} - {flooded}
            if {shot.getpixel((across - left + dx, down - top))[:3] for dx in range(-8, 9)}
            == {PALETTE[color]}
        )
        run("xdotool", "mousemove", *spot, "click", 1)
        self.assertEqual(app.saved(played=2)["moves"][1], str(color))

    def check_scroll_bars(self, **environment):
        self.app.env |= environment
        self.app.set("flood/show-tip", "false")
        app = self.app.start(FAR_CORNER)
        app.saved(width=SIDE)
        app.settle()
        app.key(*ZOOM_IN_FULLY)
        app.settle()
        x, y, width, height = app.box(app.board())
        corner = (x + width - MAX_CELL // 2, y + height - MAX_CELL // 2)
        self.assertEqual(len(app.find_all(re.compile("."), "scroll bar")), 2)

        # A click in the track goes there, and the slider can be dragged.
        run("xdotool", "mousemove", x + width - 10, y + height + 5, "click", 1)
        self.assertEqual(self.cell_at(corner[0], y + 10), (SIDE - 1, 0))
        drag = ["mousemove", x + width + 5, y + 20, "mousedown", 1, "sleep", 0.1]
        run("xdotool", *drag, "mousemove", x + width + 5, y + height, "sleep", 0.1, "mouseup", 1)
        self.assertEqual(self.cell_at(*corner), (SIDE - 1, SIDE - 1))
        self.assertEqual(app.saved()["played"], 0)

        app.key("ctrl+0")
        app.wait_until_gone(re.compile("."), "scroll bar")

    def test_scroll_bars(self):
        self.check_scroll_bars()

    def test_scroll_bars_are_not_mirrored(self):
        self.check_scroll_bars(**tap.speak("ar_EG"))

    def test_hint_ending_and_review_in_a_narrow_window(self):
        self.app.set("window-size", "(360, 640)")
        self.app.set("palette", "tide")
        app = self.start(FAR_CORNER)
        app.wait_until_gone("Zoom Out")
        app.click("Zoom In")
        app.find("Zoom Out", "button")
        corner = self.point(0.97, 0.94)
        self.assertEqual(self.color_at(*corner), PALETTE[0])
        app.key("ctrl+h")
        app.find(re.compile("^Try "), "label")
        self.assertEqual(self.cell_at(*corner), (39, 39))

        app.play("312")
        app.find("Flooded in 3")
        self.wait_for_zoom(False)

        app.take_offer("Review")
        app.click("Show Answers")
        app.find("Move 1: Blue gained nothing")
        app.settle()
        app.key(*ZOOM_IN_FULLY, *["ctrl+Right", "ctrl+Down"] * 40)
        corner = self.point(0.93, 0.9)
        wait_for(lambda: (rgb := self.color_at(*corner))[1] > rgb[0], lambda: "the green cell")
        app.key("Escape")
        self.wait_for_zoom(False)

    def test_the_buttons_let_a_crowded_window_shrink(self):
        settings = self.app.home / ".config/gtk-4.0/settings.ini"
        settings.write_text(settings.read_text().replace(":close", "icon:minimize,maximize,close"))
        app = self.start()
        app.resize(490, 640)
        app.wait_until_gone("Redo")
        app.find("Zoom In", "button")

    def test_duel_but_not_snake(self):
        self.app.set("duel/board", "huge")
        app = self.app.start("--game", "duel")
        app.saved("duel")
        app.resize(360, 640)
        app.click("Zoom In")
        self.wait_for_zoom(True)
        app.launch_again("--game", "snake")
        app.saved("snake")
        app.wait_until_gone(re.compile("^Zoom"))
        self.assertFalse(app.is_offered("Zoom In"))


tap.main()
