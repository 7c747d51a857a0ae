"""Home and the endings, in the real window."""

import re
import time
from datetime import timedelta

import stored
import tap
from case import ROW, Case
from desktop import wait_for
from driver import App
from PIL import ImageChops
from screens import MID_GAME

WAITING = "Today’s puzzle is waiting"


class Home(Case):
    def test_by_keyboard(self):
        app = self.app
        today = self.start_at_noon(ROW)
        app.saved(limit=4)
        app.play("1")
        app.find_described("Back", WAITING)
        app.key("alt+Home")
        app.find_described("Flood-It", "1 of 4 moves")
        app.find("Win it to start a streak")

        app.key("shift+Tab")
        wait_for(lambda: "Play" not in app.focused())
        app.key("Tab")

        # The board that was left takes no keys.
        app.key("3", "ctrl+z", "Escape")
        app.find("Par 3")
        app.saved(moves="1", played=1)

        for card, sign in [("Color Drop", "10 plays left"), ("Snake", "Press any key to start")]:
            app.key("alt+Home")
            app.tab_to(card)
            app.key("Return")
            app.find(sign)

        app.key("alt+Home", "Return")
        app.find("Daily Puzzle")
        app.play(app.saved(f"daily/{today}")["solution"][:1])
        wait_for(lambda: app.find("Back", "button").description != WAITING)
        app.key("alt+Home")
        app.tab_to("Calendar")
        app.key("Return")
        app.dialog("Daily Puzzles")
        app.find_described(today.strftime("%m/%d/%y"), "In progress")
        app.close_dialog()
        app.quit()
        app.start().find("Continue", "button")

        sunday = today - timedelta(today.isoweekday() % 7)
        week = [sunday + timedelta(n) for n in range(7)]
        days = app.find_all(re.compile(r"^\w+day \d"), "button")
        self.assertEqual([day.is_sensitive for day in days], [day <= today for day in week])
        self.assertEqual(days[week.index(today)].name, f"{today:%A %m/%d/%y} · In progress")
        app.tab_to(days[0].name)
        app.key("Return")
        app.saved(f"daily/{sunday}")

    def test_new_game_leaves_home_only_if_confirmed(self):
        app = self.app.start()
        tip = re.compile("touches the drop")
        app.find(tip)
        app.key("Escape")
        app.wait_until_gone(tip)
        app.key("Escape")
        app.find("Win it to start a streak")

        app.key("ctrl+n")
        app.dialog("Cancel")
        app.close_dialog()
        app.find("Win it to start a streak")
        app.key("ctrl+n")
        app.dialog("Cancel")
        app.key("Return")
        app.find(re.compile(r"^0 of \d+ moves$"))
        self.assertFalse(app.find_all(tip))

    def test_tab_reaches_the_days_of_any_month(self):
        """Of three in a row, at least one begins with an empty cell."""
        app = self.app.start()
        app.go()
        app.press("Calendar")
        app.dialog("Daily Puzzles")
        for _ in range(3):
            app.click("Previous Month")
            app.tab_to(app.find(re.compile(r"^\d\d/02/\d\d$"), "button").name)

    def test_fits_any_window(self):
        app = self.app.start()
        app.go()
        for size, side_by_side in [((1700, 1300), True), ((360, 640), False), ((690, 480), True)]:
            app.resize(*size)
            app.settle()
            frame = app.windows()[0].content()
            boxes = [app.find(name, "button").extents() for name in ("Play", "Flood-It", "Train")]
            self.assertEqual(boxes[1].y == boxes[2].y, side_by_side, size)
            days = [day.extents() for day in app.find_all(re.compile(r"^\w+day \d"), "button")]
            self.assertGreaterEqual(min(min(day[2:]) for day in days), 44, size)
            for box in boxes + days + [app.find("Calendar", "button").extents()]:
                self.assertTrue(0 <= box.x - frame.x <= size[0] - box.width, (size, box))

    def test_pictures_fill_their_cards(self):
        app = self.app.start()
        app.go()
        app.resize(960, 660)
        for name in ("Flood-It", "Puzzles", "Train", "Duel", "Color Drop", "Snake"):
            card = app.picture(app.find(name, "button"))
            saturation = card.crop((0, 0, card.width, card.height // 2)).convert("HSV").split()[1]
            left, _, right, _ = saturation.point(lambda value: value > 40).getbbox()
            self.assertGreater(right - left, card.width * 0.65, name)

    def test_a_daily_that_is_not_the_last_attempt_on_record(self):
        """Home then notes that it is taken up again, in the middle of making its card."""
        app = self.app
        slot = f"daily/{self.start_at_noon('--daily')}"
        game = app.saved(slot)
        app.play(game["solution"][0])
        app.saved(slot, played=1)
        app.go()
        app.quit()
        stored.query(app.data, "UPDATE saves SET text = replace(text, ?, 'other')", game["id"])
        app.start().find("Continue", "button")

    def test_passes_midnight(self):
        midnight = self.show_over_midnight(App.go, re.compile(r"^\w+day · "))
        self.app.find(re.compile(f"^{midnight:%A} · "))
        self.app.saved(f"daily/{midnight.date()}")


class Endings(Case):
    def board_box(self):
        self.app.settle()
        return self.app.board().extents()

    def offers(self):
        """The buttons that come after the board."""
        nodes = self.app.widgets()
        return {
            node.name
            for node in nodes[nodes.index(self.app.board()) :]
            if node.role in ("push button", "toggle button")
        } - {""}

    def test_the_board_keeps_its_place(self):
        app = self.app.start(MID_GAME)
        solution = app.saved(width=12)["solution"]
        for size in [(360, 640), (700, 640), (980, 700), (360, 480)]:
            app.resize(*size)
            app.play(solution[:1])
            app.saved(played=1)
            boxes = [self.board_box()]
            app.key("ctrl+h")
            app.find(re.compile("^Try "))
            boxes.append(self.board_box())
            app.play(solution[1:])
            app.find(re.compile("^Flooded in"))
            boxes.append(self.board_box())
            if size[1] >= 640:
                self.assertEqual(len(set(boxes)), 1, (size, boxes))
            self.assertGreaterEqual(min(box[2] for box in boxes), 240, size)
            app.key("ctrl+r")
            app.saved(played=0)

    def test_an_ending_fits_its_window(self):
        app = self.start_row()
        self.win()
        medals = []
        for size in [(900, 640), (1600, 1040), (360, 640)]:
            app.resize(*size)
            app.settle()
            medals.append(app.find("A crown").extents().height)
        self.assertEqual(medals[1], medals[0] * 1.5)

        app.key("ctrl+c")
        toast = app.find("Link copied", "label")
        app.settle()
        self.assertLess(toast.extents().y + toast.extents().height, app.board().extents().y)

    def test_enter_presses_the_main_button(self):
        app = self.start_row()
        app.play("4041")
        app.find(re.compile(r"^0:\d\d$"))
        self.assertEqual(self.offers(), {"Retry", "Rewind to Win", "Review", "More"})
        app.key("Return")
        self.win(retry=True)
        self.assertEqual(self.offers(), {"New Game", "Review", "Copy Result", "More"})
        app.key("Return")
        app.saved(width=15)

        app.launch_again("huetide:drop-1-journey-0000000000000001")
        app.find("10 plays left")
        app.key(*["Return"] * 13)
        app.find("Game over")
        time.sleep(0.5)
        app.key("Return")
        app.find("10 plays left")

        app.launch_again("--game", "snake")
        app.find("Press any key to start")
        app.key("Down", "Left")
        app.find("Game over")
        app.key("Return")
        app.find("Press any key to start")

    def test_a_snake_must_eat_for_a_high_score(self):
        app = self.app.start("--game", "snake")
        game = app.saved("snake")
        app.quit()
        [(fresh,)] = stored.query(app.data, "SELECT text FROM saves WHERE slot = 'snake/solo'")
        # It runs down the first column, and the second is out of its way.
        for food, ate in [(11, False), (10, True)]:
            text, count = re.subn(r"(?<='food': <)([^>]*?)\d+(\]?>)", rf"\g<1>{food}\2", fresh)
            self.assertEqual(count, 1)
            text = text.replace(game["id"], f"food-{food}")
            stored.query(app.data, "UPDATE saves SET text = ? WHERE slot = 'snake/solo'", text)
            app.start("--game", "snake").find("Press any key to start")
            app.key("Down")
            app.find("Game over")
            self.assertEqual(len(app.saved("snake", crashed=True)["body"]) > 1, ate)
            self.assertEqual(bool(app.find_all("No. 1")), ate)
            self.assertEqual(bool(app.find_all("A trophy")), ate)
            app.quit()

    def test_an_ending_hides_the_cursor(self):
        app = self.start_row()
        boards = []
        for keys in (["2", "3", "4"], ["Right", "Return"] * 3):
            app.key(*keys)
            app.find("Flooded in 3")
            boards.append(app.picture(app.board()))
            app.key("ctrl+r")
            app.find("0 of 4 moves")
        self.assertIsNone(ImageChops.difference(*boards).getbbox())


tap.main()
