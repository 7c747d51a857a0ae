"""The dialogs, in the real window."""

import re

import tap
from case import PALETTE, ROW, Case
from desktop import wait_for

BRIGHT_YELLOW = (0xFB, 0xD8, 0x4A)


class Dialogs(Case):
    def test_new_game_remembers_its_choices(self):
        app = self.app.start()
        app.key("ctrl+n")
        app.dialog("Difficulty")
        app.click("Quick")
        app.click("Start")
        app.find("8 × 8 · 4 colors · Easy")
        app.wait_for_main_window()

        # Digits go to the field, and not to the board.
        app.key("ctrl+n")
        app.dialog("Difficulty")
        app.click("Width", "label")
        app.key("ctrl+a", "1", "2", "Return")
        app.find("12 × 8 · 4 colors · Easy")
        app.wait_for_main_window()
        self.win(width=12)

        # A field that is left empty keeps its number.
        app.key("ctrl+n")
        app.dialog("Difficulty")
        app.click("Width", "label")
        app.key("ctrl+a", "BackSpace", "Return")
        app.wait_for_main_window()
        self.assertEqual(app.saved(played=0)["width"], 12)

        app.key("ctrl+n")
        app.dialog("Difficulty")
        app.click("Large")
        app.close_dialog()
        app.quit()
        self.assertEqual([app.get("flood/width"), app.get("flood/height")], [12, 8])

    def test_two_wins_offer_the_next_level(self):
        app = self.app
        app.set("flood/width", 4)
        app.set("flood/start", "center")
        app.start().find(re.compile("^Par"))
        self.win(start=7 * 4 + 2)
        self.assertFalse(app.find_all("Try Normal"))
        app.saved(played=len(app.saved()["solution"]))
        app.click("New Game")
        self.win()
        app.click("Try Normal")
        app.find("4 × 15 · 6 colors · Normal")

    def test_scores(self):
        app = self.start_row()
        app.play("4123")
        app.key("ctrl+z", "4")
        app.find("1 over par")
        self.assertFalse(app.find_all("No. 1"), "a first entry has beaten nothing")
        app.take_offer("High Scores")
        app.dialog("Imported boards")
        app.find("New")
        app.quit()

        app.start().find("Flooded in 4")
        self.assertEqual(
            [
                (score["moves"], score["par"], score["proven"], score["undos"])
                for score in app.get("high-scores")
            ],
            [(4, 3, True, 0)],
        )
        app.show_games()
        app.dialog("4 moves · Par 3")
        app.click("Clear High Scores…")
        app.find("Clear High Scores?")
        self.assertEqual(len(app.get("high-scores")), 1)
        app.click("Clear")
        app.find("No High Scores Yet")
        wait_for(lambda: app.get("high-scores") == [])

    def test_choosing_a_table(self):
        app = self.app
        app.set("flood/width", 3)
        for height in (12, 5, 8):
            app.set("flood/height", height)
            app.forget()
            app.start()
            self.win(height=height)
            app.quit()
        app.start()
        app.show_games()
        app.dialog("3 × 8 · 6 colors · Top left")
        self.assertEqual(len(app.find_all(re.compile(" · Par "), "label")), 1)
        app.find("New", "label")
        app.click("3 × 8 · 6 colors · Top left", "label")
        app.settle()
        app.find("3 × 5 · 6 colors · Top left")
        app.key("End", "Return")
        app.wait_until_gone("New", "label")
        app.find("3 × 12 · 6 colors · Top left")
        app.find(f"{app.results()[0]['par']} moves · Par {app.results()[0]['par']}")

    def test_play_keys_work_after_each_dialog(self):
        app = self.start_row()
        for key, text in [
            ("F1", "Aim for par"),
            ("ctrl+comma", "Symbols"),
            ("ctrl+question", "Pick a color"),
        ]:
            app.key(key)
            app.dialog(text)
            app.close_dialog()
            app.play("1")
            app.find("1 of 4 moves")
            app.key("ctrl+z")
            app.find("0 of 4 moves")

        app.key("F10")
        app.wait_for_menu()
        app.key("Escape", "Right", "Return")
        app.find("1 of 4 moves")

    def test_about_has_its_logo_without_an_install(self):
        app = self.app.start("--game", "snake")

        def count_yellow():
            return list(app.settle().convert("RGB").getdata()).count(BRIGHT_YELLOW)

        self.assertLess(count_yellow(), 200)
        app.choose("_About Huetide")
        wait_for(lambda: count_yellow() > 400, lambda: f"a logo, not {count_yellow()} pixels")

    def test_a_palette_is_chosen_and_kept(self):
        def shows(color):
            wait_for(lambda: color in app.settle().convert("RGB").getdata())

        app = self.start_row()
        shows(PALETTE[1])
        app.quit()
        app.start()
        shows(PALETTE[1])
        app.key("ctrl+comma")
        app.click("Bright")
        app.close_dialog()
        shows(BRIGHT_YELLOW)
        self.assertEqual(app.get("palette"), "bright")

    def test_a_player_from_before_the_palettes_keeps_bright(self):
        self.app.set("window-size", "(900, 640)")
        app = self.app.start(ROW)
        wait_for(lambda: BRIGHT_YELLOW in app.settle().convert("RGB").getdata())

    def test_symbols_and_dark_style(self):
        app = self.start_row()
        plain = app.settle()
        app.set("symbols", "shapes")
        wait_for(lambda: app.grab() != plain)
        app.quit()
        app.env["ADW_DEBUG_COLOR_SCHEME"] = "prefer-dark"
        app.start().find("Par 3")
        self.assertLess(max(app.settle().getpixel((20, 100))), 80)


tap.main()
