"""Make in the real window."""

import re
import subprocess

import tap
from case import Case
from desktop import clipboard, run, wait_for
from PIL import Image

TITLE = "<b>Tide</b> & 100%s"


class Make(Case):
    def begin(self):
        app = self.app.start()
        app.go("Make", "Blank Board")
        app.find("One color")
        return app

    def point(self, column, row):
        """On a board of 12 × 12 squares, which is in the middle of its view."""
        x, y, width, height = self.app.box(self.app.board())
        cell = (min(width, height) - 6) // 12
        return x + width // 2 + (column - 5.5) * cell, y + height // 2 + (row - 5.5) * cell

    def drag(self, start, end):
        """In one jump, so that the game has to find the cells between."""
        start, end = (map(int, self.point(*cell)) for cell in (start, end))
        run("xdotool", "mousemove", *start, "mousedown", 1, "mousemove", *end, "mouseup", 1)

    def designs(self):
        return [
            r["content"] for r in self.app.history() if r["game"] == "design" and "content" in r
        ]

    def second_profile(self, *arguments):
        self.tearDown()
        self.setUp()
        return self.app.start(*arguments)

    def test_paint_share_and_win(self):
        app = self.begin()
        app.click("Red")
        self.drag((3, 0), (3, 11))
        app.find("Par 2")
        app.key("2")
        self.drag((8, 0), (8, 11))
        app.find("Par 4")
        app.find("Plain: the obvious play is enough")

        app.click("Erase")
        self.drag((10, 0), (10, 11))
        app.find("In pieces")
        self.assertFalse(app.is_offered("Share"))
        app.key("ctrl+z")
        app.find("Par 4")

        app.tab_to("Title")
        run("xdotool", "type", TITLE)
        wait_for(lambda: [design["title"] for design in self.designs()] == [TITLE])
        app.kill()
        app.start().find("Par 4")
        app.find(TITLE, "label")
        app.click("Share")
        link = wait_for(lambda: (text := clipboard()).startswith("huetide:flood-4-") and text)

        app = self.second_profile(link)
        app.find(TITLE, "label")
        app.find("Par 4")
        self.assertEqual([bool(app.find_all(name)) for name in ("Red", "Green")], [True, False])
        app.key(1, 6, 2, 6)
        app.find("Flooded in 4")

    def test_by_keyboard_and_by_ear(self):
        app = self.begin()
        hear = self.listen()
        hear("^Row 7, column 1: Sky$", "Home")
        hear("^Row 7, column 1: Blue$", "space")
        hear("^Par 2$", *["shift+Right"] * 11)
        hear("^Erase$", "e")
        hear("^Row 7, column 12: Hole$", "Return")
        hear("^Row 8, column 12: Sky, start$", "s", "Down", "Return")
        app.key("ctrl+Return")
        app.find("Par 2")
        app.saved(wait_for(lambda: (place := app.get("place")).startswith("made/") and place))
        app.key(4, 6)
        app.take_offer("Back to Editor")
        app.find("Proven")
        app.key("ctrl+z", "ctrl+z")
        hear("^Row 7, column 12: Blue$", "End")

    def test_a_made_puzzle_away_from_its_editor(self):
        app = self.app.start("huetide-board square 1 1\n1123")
        app.choose("E_dit a Copy")
        app.find("Proven")
        app.key("ctrl+Return")
        app.find("0 of 3 moves")
        app.choose("E_dit a Copy")
        app.find("Proven")
        app.key("ctrl+c")
        self.assertNotIn("-t", wait_for(clipboard))

        app.key("ctrl+Return")
        app.find("0 of 3 moves")
        app.key(2, 3)
        app.find("Back to Editor")
        app.show_games("Past Games")
        app.click("Play Again")
        app.wait_for_main_window()
        app.find("0 of 3 moves")
        app.key(2, 3)
        app.find("Flooded in 2")
        self.assertFalse(app.is_offered("Back to Editor"))

    def test_the_list_and_a_pack(self):
        app = self.app.start("huetide-board square 1 1\n1231\n2312\n3123\n1231")
        app.choose("E_dit a Copy")
        app.find("Par 6")
        app.key("alt+Left")
        app.click("More for “Untitled”")
        app.wait_for_menu()
        app.press("_Duplicate", "menu item")
        wait_for(lambda: "Copy of Untitled" in app.focused())
        app.key("F2")
        app.dialog_has_keyboard()
        run("xdotool", "type", TITLE)
        app.key("Return")
        app.wait_for_main_window()
        wait_for(lambda: TITLE in app.focused())
        app.key("ctrl+Page_Up")
        wait_for(
            lambda: app.box(app.find(TITLE, "button")) < app.box(app.find("Untitled", "button"))
        )
        app.settle()
        app.key("Delete")
        app.find(f"Deleted “{TITLE}”")
        app.wait_until_gone(TITLE, "button")
        app.key("ctrl+z")
        app.find(TITLE, "button")

        app.press("From a Pattern")
        app.find("Proven")
        app.key("alt+Left")
        app.press("Save as Pack…")
        app.dialog_has_keyboard()
        run("xdotool", "type", "../Ours")
        app.click("Untitled", "check box")
        app.press("_Save")
        app.wait_until_gone("Untitled", "check box")
        path = app.home / "pack.txt"
        app.choose_file(path)
        text = wait_for(lambda: path.exists() and path.read_text())

        app = self.second_profile(text)
        app.find("../Ours", "label")
        app.find("0 of 2 solved")

    def test_pictures(self):
        app = self.app
        picture = Image.new("RGBA", (8, 4))
        for x, color in enumerate(["red", "yellow", "blue"] * 2):
            picture.paste(color, (x + 1, 0, x + 2, 4))
        picture.save(app.home / "Flag.png")
        picture.crop((0, 0, 5, 4)).save(app.home / "part.png")
        command = ["xclip", "-selection", "clipboard", "-t", "image/png", app.home / "part.png"]
        subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
        targets = [*command[:4], "TARGETS", "-o"]
        wait_for(lambda: b"image/png" in subprocess.run(targets, capture_output=True).stdout)

        app.start("Flag.png").find("Flag", "label")
        app.find("Par 5")
        app.key("ctrl+v")
        app.find("Par 3")
        app.key("ctrl+h")
        app.find(re.compile("^(Changed|Found no)"))

        Image.new("RGBA", (8, 4)).save(app.home / "none.png")
        refusal = app.launch_again("none.png")
        self.assertEqual(refusal.stderr, "huetide: The picture is all transparent.\n")
        self.assertEqual(len(self.designs()), 2)


tap.main()
