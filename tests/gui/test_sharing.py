"""Puzzles going out of the real window, and coming in."""

import os
import re
import shutil

import tap
from case import PALETTE, ROW, Case
from desktop import clipboard, copy, run, wait_for
from driver import App
from PIL import Image


class Sharing(Case):
    def paste(self, text):
        copy(text)
        self.app.key("ctrl+v")

    def test_link_goes_round(self):
        app = self.start_row()
        app.key("ctrl+c")
        app.find("Link copied")
        link = clipboard()
        self.assertEqual(link, "huetide:flood-4-w4-h1-n5-ckjv-l4-75d16363")
        self.paste("🟥🟦\n🟦🟩\n")
        app.saved(cells="0332")
        app.open_uri(link)
        app.saved(cells="0123", limit=4)

    def test_a_challenge_and_its_answer(self):
        sender = self.start_row()
        sender.play("1423")
        sender.click("Copy Result")
        sender.find("Result copied")
        challenge = clipboard()
        sender.deal()
        sender.saved(width=15)
        sender.quit()

        friend = App()
        try:
            friend.start(challenge).saved(**{"to-beat": 4})
            friend.kill()
            friend.start().find("To beat: 4 · Par 3")
            friend.play("123")
            friend.find("You beat your friend’s 4")
            friend.click("Compare Routes")
            friend.dialog("See Your Friend’s Moves?")
            friend.close_dialog()
            self.assertFalse(friend.find_all("Friend"))
            friend.click("Copy Answer")
            friend.find("Answer copied")
            answer = clipboard()
        finally:
            self.assertEqual(friend.close(), "")

        sender.start(answer).dialog("See Your Friend’s Moves?")
        sender.press("C_ompare")
        sender.wait_for_main_window()
        sender.find("Your friend got ahead at move 2, and stayed there.")
        sender.key("Down")
        sender.find("You: Purple\nFriend: Green")
        sender.press("Next Move")
        sender.find("You: Green\nFriend: Blue")
        sender.key("End")
        sender.find("You: Blue")
        sender.saved(width=15)

    def test_saved_moves_come_along(self):
        samples = tap.boards() / "samples"
        app = self.app.start(samples / "tatham-in-progress.sav")
        app.find("2 of 7 moves")
        app.key("ctrl+shift+z")
        app.find("3 of 7 moves")
        for name, status in [
            ("tatham-restarted.sav", "1 of 7 moves"),
            ("tatham-with-solution.sav", "0 of 11 moves"),
        ]:
            app.launch_again(samples / name)
            app.find(status)
        app.launch_again((samples / "colorfill-ids.txt").read_text().splitlines()[0])
        app.find("3 of 29 moves")
        self.assertEqual(app.launch_again(samples / "tatham-illegal-move.sav").returncode, 1)

    def test_asks_about_ambiguous_text(self):
        app = self.start_row()
        self.paste("12" * 50 + "\n" + "21" * 50 + "\n")
        app.dialog("Which Board?")
        app.find("The first is 10 × 10")
        app.click("One Board")
        app.saved(width=100, height=2)

    def test_markup_stays_text(self):
        app = self.start_row()
        self.paste("<b>bold</b> &amp; <i>")
        app.dialog(re.compile("“<b>bold</b> &amp; <i>” is not a puzzle"))

    def test_drag_and_drop(self):
        app = self.start_row()
        path = app.home / "puzzle.csv"
        path.write_text("1;2\r\n3;1\r\n")
        app.drop_file(path, lambda: app.saved()["cells"] == "0120")

    def test_files(self):
        app = self.start_row()
        app.key("ctrl+s")
        app.dialog("Save Picture")
        app.click("Save Picture", "label")
        app.choose_file(app.home / "board.png")
        app.find("File saved")
        with Image.open(app.home / "board.png") as picture:
            self.assertLessEqual(set(PALETTE[:4]), set(picture.getdata()))

        app.key("ctrl+s")
        app.dialog("Save Game ID")
        app.click("Save Game ID", "label")
        app.choose_file(app.home / "id.txt")
        wait_for(lambda: (app.home / "id.txt").exists() and (app.home / "id.txt").read_text())
        self.assertEqual((app.home / "id.txt").read_text(), ROW + "\n")
        app.deal()
        app.saved(width=15)
        app.key("ctrl+o")
        app.choose_file(app.home / "id.txt")
        app.saved(width=4)

    def test_tathams_game_accepts_our_ids(self):
        flood = shutil.which("sgt-flood", path=os.environ["PATH"] + ":/usr/games")
        if not flood:
            self.skipTest("sgt-flood is missing")
        app = self.app
        app.set("flood/level", "relaxed")
        for width, colors in [(2, 2), (15, 6), (9, 10)]:
            app.set("flood/width", width)
            app.set("flood/colors", colors)
            game = app.start().saved(width=width, colors=colors)
            app.key("ctrl+s")
            app.dialog("Copy Game ID")
            app.click("Copy Game ID", "label")
            app.wait_for_main_window()
            game_id = wait_for(lambda: game["cells"] in clipboard() and clipboard())
            # Debian's build checks the cells against its current colors, whatever the ID says.
            env = {"FLOOD_DEFAULT": f"12x12c{colors}"} if colors > 6 else {}
            echoed = run(flood, "--generate", 1, game_id, env=env)
            self.assertEqual(echoed.split(":")[1], game_id.split(":")[1])
            app.quit()
            app.forget()

    def test_color_drop_link(self):
        app = self.app.start("--game", "drop")
        seed = app.saved("drop")["seed"]
        app.key("ctrl+c")
        app.find("Link copied")
        link = clipboard()
        app.deal()
        app.launch_again("--game", "snake")
        self.assertEqual(app.launch_again(link[:-1]).returncode, 1)
        app.find("Press any key to start")
        app.launch_again(link)
        app.find("10 plays left")
        app.saved("drop", seed=seed)

    def test_boards_as_people_write_them(self):
        app = self.start_row()
        self.paste("Hi\n\nAnn: try huetide:flood-1-3x2c4s0m5-46e, it is fun")
        app.saved(cells="012123", limit=5)
        self.paste("[[0 1 2]\n [2 1 0]]")
        app.saved(cells="012210")
        self.paste("0,1,2,3,4\n1,1,0,2,3\n4,2,0,0,1")
        app.dialog("Which Board?")
        app.click("Left Out")
        app.saved(cells="1102342001")
        app.wait_for_main_window()
        self.paste("[[0 1 ... 2]\n [2 1 ... 0]]")
        app.dialog("Cannot Open the Puzzle")
        self.assertEqual(app.saved()["cells"], "1102342001")


tap.main()
