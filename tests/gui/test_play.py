"""Playing Flood-It in the real window."""

import re

import tap
from case import PALETTE, Case
from desktop import grab, run


class Play(Case):
    def color_of(self, column):
        x, y = self.app.cell_point(column, 0, 4, 1)
        return grab(x + 55, y + 55, 1, 1).getpixel((0, 0))

    def test_double_click_on_the_last_move_keeps_the_ending(self):
        app = self.app.start(f"4x4c5:{'3210' * 4},4")
        app.saved(limit=4)
        app.resize(360, 640)
        app.play("21")
        app.saved(played=2)
        app.settle()
        app.hover("Red")
        # The middle of that button comes to lie at the edge of the ending's.
        run("xdotool", "mousemove_relative", "--", 0, 18)
        run("xdotool", "click", "--repeat", 2, "--delay", 200, 1)
        app.settle()
        self.assertTrue(app.find_all("Flooded in 3"))
        # The pointer does rest on a button, and a click of its own presses it.
        run("xdotool", "sleep", 0.5, "click", 1)
        app.wait_until_gone("Flooded in 3")

    def test_first_run(self):
        app = self.app.start()
        tip = re.compile("touches the drop")
        app.find(tip)
        app.find("15 × 15 · 6 colors · Easy")
        game = app.saved()
        par = len(game["solution"])
        app.find(f"Par {par}")
        app.find(f"0 of {par + (par + 1) // 2} moves")

        cell = next(i for i, color in enumerate(game["cells"]) if color != game["cells"][0])
        app.settle()
        app.click_cell(cell % 15, cell // 15, 15, 15)
        app.wait_until_gone(tip)
        app.key("ctrl+r")
        app.saved(played=0)
        self.assertFalse(app.find_all(tip))

    def test_button_cell_and_cursor(self):
        app = self.start_row()
        app.click("Yellow")
        app.find("1 of 4 moves")
        app.settle()
        self.assertEqual(self.color_of(0), PALETTE[1])
        app.click_cell(2, 0, 4, 1)
        app.find("2 of 4 moves")
        app.key("Right", "space")
        app.find("Flooded in 3")
        app.find("A crown")

    def test_keys_on_any_layout(self):
        app = self.start_row()
        self.addCleanup(run, "setxkbmap", "us")
        # Keycodes, which xdotool sends as they are: 11 is the key "2", and 14 is "5".
        for played, (layout, keys) in enumerate(
            [("fr", ["14"]), ("ru", ["11"]), ("us", ["Caps_Lock", "12", "Caps_Lock"])], 1
        ):
            run("setxkbmap", layout)
            app.key(*keys)
            app.find(f"{played} of 4 moves")
        app.key("KP_4")
        app.find("Flooded in 4")

    def test_preview(self):
        app = self.start_row()
        app.play("4")
        app.find("1 of 4 moves")
        plain = app.settle()

        def changed_columns():
            shot, (left, top, _, _) = app.settle(), app.geometry()
            points = [app.cell_point(column, 0, 4, 1) for column in range(4)]
            boxes = [(x - left - 50, y - top - 50, x - left + 50, y - top + 50) for x, y in points]
            return [i for i, box in enumerate(boxes) if shot.crop(box) != plain.crop(box)]

        app.hover("Yellow")
        self.assertEqual(changed_columns(), [1])
        app.hover("Green")
        self.assertEqual(changed_columns(), [])
        run("xdotool", "mousemove", 1790, 1590)
        app.tab_to("Yellow")
        self.assertEqual(changed_columns(), [1])

    def test_loss_and_playing_on(self):
        app = self.start_row()
        app.play("4041")
        app.find("Out of moves")
        app.find("2 moves short")
        app.find("50%")
        app.take_offer("Play On")
        app.play("23")
        app.find("Finished over the limit")
        self.assertEqual(app.get("high-scores"), [])
        app.click("Retry")
        app.find("0 of 4 moves")
        self.win()

    def test_undo_redo_and_restart(self):
        app = self.start_row()
        app.play("12")
        app.key("ctrl+z", "ctrl+z", "ctrl+shift+z")
        app.saved(played=1, moves="12")
        app.key("ctrl+r")
        app.find("0 of 4 moves")
        app.find("The game in progress was replaced")
        app.click("Undo")
        app.find("1 of 4 moves")
        app.click("Redo")
        app.find("2 of 4 moves")

    def test_a_replaced_game_outlasts_its_toast(self):
        app = self.start_row()
        app.play("12")
        app.key("ctrl+r", "5", "ctrl+c")
        app.find("Link copied")
        for moves in ("12", "4"):
            app.choose("_Bring Back Previous Game")
            app.saved(moves=moves)

    def test_resumes_after_quit_and_kill(self):
        app = self.start_row()
        app.play("12")
        app.key("ctrl+z")
        app.saved(played=1, moves="12")
        app.kill()
        app.start().find("1 of 4 moves")
        app.key("ctrl+shift+z", "ctrl+q")
        app.wait_for_exit()
        app.start().find("2 of 4 moves")

    def test_no_key_is_lost_to_an_animation(self):
        self.app.configure_gtk(animations=True)
        self.app.start().find(re.compile("^Par"))
        self.win()

    def test_no_animation_when_switched_off(self):
        self.check_that_nothing_moves()

    def test_no_animation_with_reduced_motion(self):
        """GTK 4.8 has no such setting."""
        if self.app.start().is_new_stack():
            self.app.configure_gtk(animations=True, more="gtk-interface-reduced-motion=reduce\n")
        self.app.quit()
        self.check_that_nothing_moves()

    def check_that_nothing_moves(self):
        app = self.start_row()
        app.play("4")
        app.find("1 of 4 moves")
        # One row of the board, since a screenshot can come between two parts of a frame.
        (x, y, width, height), (left, top, _, _) = app.box(app.board()), app.geometry()
        middle = (x - left, y - top + height // 2, x - left + width, y - top + height // 2 + 1)
        for colors, played in [("1", 2), ("2", 3), ("3", 4)]:
            before = app.settle()
            app.play(colors)
            shots = [app.grab() for _ in range(15)]
            app.find(f"{played} of 4 moves" if played < 4 else "Flooded in 4")
            after = app.settle()
            ends = [before.crop(middle), after.crop(middle)]
            self.assertNotEqual(*ends)
            self.assertTrue(all(shot.crop(middle) in ends for shot in shots))

    def test_layouts(self):
        app = self.app.start()
        app.find(re.compile("^Par"))
        app.resize(1500, 1200)
        app.settle()
        board, button = app.board().extents(), app.find("Red", "button").extents()
        self.assertGreater(board.height, 1030)
        self.assertEqual(board.width, board.height)
        self.assertLess(button.x, board.x)

        app.resize(360, 480)
        app.settle()
        board, button = app.board().extents(), app.find("Red", "button").extents()
        self.assertGreater(button.y, board.y + board.height)
        self.assertGreaterEqual(min(button.width, button.height), 44)

    def test_largest_board(self):
        app = self.app
        for key, value in [("width", 100), ("height", 100), ("colors", 10)]:
            app.set(f"flood/{key}", value)
        app.start().find(re.compile(r"^Best known \d+$"))
        self.assertFalse(app.find_all(re.compile("^Par")))
        game = app.saved()
        app.play(game["solution"][:5])
        app.find(f"5 of {game['limit']} moves")


tap.main()
