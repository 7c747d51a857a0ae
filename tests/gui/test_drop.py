"""Color Drop's scoreboard, its levels, and the mode Clear, in the real window."""

import re
import shutil

import tap
from case import Case

SMALL = "huetide:drop-2-clear-8x8c3-0000000000000001"


class Drop(Case):
    def test_clear_is_won_by_its_hints(self):
        app = self.app.start(SMALL)
        app.find("64 blocks left")
        app.find("No best yet")
        hear = self.listen()
        for played in range(1, 33):
            hear(r"^Row \d, column \d: Hint: \w+ · \d+ blocks", "ctrl+h")
            app.key("Return")
            app.saved("drop", played=played)
            if app.find_all("Total"):
                break
        app.find("Board cleared")
        app.find("1 star · With hints")
        app.find("With hints")
        points = app.find(re.compile(r"^[\d,]+$"), "label").name
        self.assertGreater(int(points.replace(",", "")), 1000)

        app.go()
        app.resize(960, 660)
        saturation = app.picture(app.find("Color Drop", "button")).convert("HSV").split()[1]
        medal = saturation.crop((0, 0, saturation.width, 125)).point(lambda value: value > 200)
        left, top, right, bottom = medal.getbbox()
        self.assertAlmostEqual(right - left, bottom - top, delta=3, msg="the medal shows whole")
        app.click("Color Drop")
        app.find("Board cleared")
        app.quit()

        app.start().show_games()
        app.dialog(f"{points} points")
        app.find(re.compile("^Board cleared · With hints"))
        app.close_dialog()
        app.click("Retry")
        app.find("Total 0")
        app.find(f"Best {points}")

    def test_a_dead_end_offers_the_way_back(self):
        shutil.copytree(tap.SOURCE / "tests/samples/v4/data", self.app.data)
        app = self.app.start("--game", "drop")
        app.find("No groups left")
        app.find("Rewind to Win", "button")
        hear = self.listen()
        hear("^Hint: No way found\nThe board could still be emptied", "ctrl+z", "ctrl+h")
        before = app.saved("drop", undos=1)["played"]
        n_back = int(app.find(re.compile("plays ago"), "label").name.split()[-3])
        app.click("Rewind to Win")
        app.find("After this, the board can be emptied.")
        app.saved("drop", played=before - n_back)

    def test_a_level_says_what_comes_next(self):
        app = self.app.start("huetide:drop-1-journey-00000000000007ea")
        app.find("Level 1 of 15", "image")
        hear = self.listen()
        hear(r"^Row \d+, column \d+: Hint: ", "ctrl+h")
        for cell in [32, 19, 0, 5]:
            app.key("Home", "Page_Up", *["Down"] * (cell // 10), *["Right"] * (cell % 10), "Return")
        news = "^Level 1 cleared!\nHarder now: 4 colors.*\nTen more plays to reach 400 points"
        hear(news, "Home", "Page_Up", "Down", "Return")
        app.find("Level 1 cleared!", "label")
        app.find("Level 2 of 15", "image")
        app.find("Total 940")
        app.resize(360, 480)
        app.settle()
        self.assertGreaterEqual(app.board().extents().width, 246)


tap.main()
