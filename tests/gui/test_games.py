"""Color Drop and Snake in the real window, and switching between the games."""

import re

import tap
from case import Case
from desktop import active_window, ping, run, wait_for


class Drop(Case):
    def test_played_to_the_end(self):
        app = self.app.start("huetide:drop-1-classic-0000000000000001")
        app.find("0 of 500 points")
        app.settle()
        app.key("Down")
        worth = app.find(re.compile(r"^\d+ blocks? · \d+ points?$"), "label").name
        app.key("Return")
        app.find(re.compile(f"^{worth.split()[3]} of 500"))
        app.click_cell(9, 9, 10, 10)
        app.saved("drop", plays=[10, 99])
        app.key("ctrl+z")
        app.saved("drop", played=1)
        app.kill()

        app.start().find("9 plays left")
        app.key("ctrl+h")
        app.find(re.compile("^Hint: "))
        app.key("Home", "Page_Up")
        wait_for(lambda: app.key("Return", "Return") or app.find_all("Game over"))
        ending = app.find(re.compile(r"^\d+ of 500 points · With hints$"), "label").name
        points = ending.split()[0] + " points"
        app.quit()
        app.start().show_games()
        app.dialog(points)
        app.find(re.compile("With hints · 1 undo"))


class Snake(Case):
    def start_endless(self):
        """With wrapping edges, a snake that is left alone runs for ever."""
        self.app.set("snake/edges", "wrapping")
        self.app.start("--game", "snake").find("Press any key to start")
        return self.app

    def test_played_to_the_end(self):
        app = self.app.start("--game", "snake")
        app.find("Length 1")
        app.key("x")
        app.find("Game over")
        self.assertEqual(app.saved("snake", crashed=True)["body"][0], 9)
        length = app.saved("snake")["body"]
        app.key("r")
        app.find("Press any key to start")
        app.quit()
        app.start().find(f"Best {len(length)}")
        app.show_games()
        app.dialog(re.compile("^9 steps"))

    def test_a_late_turn_leaves_enter_alone(self):
        app = self.app.start("--game", "snake")
        for turn in ["Up", "Down", "Left", "KP_Right"]:
            app.find("Press any key to start", "label")
            app.key("Up", "Up")
            app.find("Game over")
            app.settle()
            app.key(turn, turn, "Return")
        app.find("Press any key to start", "label")

    def test_space_starts_and_resumes_after_a_dialog(self):
        app = self.app.start("--game", "snake")
        app.key("Up", "Up")
        app.find("Game over")
        app.set("snake/edges", "wrapping")
        app.tab_to("Change Game…")
        app.key("Return")
        app.dialog("Edges")
        app.key("Return")
        app.wait_for_main_window()
        app.settle()
        for sign in ("Press any key to start", "Paused"):
            app.find(sign, "label")
            app.key("space")
            app.wait_until_gone(sign, "label")
            app.key("p")

    def test_rivals_played_to_the_end(self):
        app = self.app
        app.set("snake/mode", "rivals-for-two")
        app.set("snake/computers", 0)
        app.set("snake/speed", "fast")
        app.start("--game", "snake")
        # The first player turns to the near edge, which is another one in each round.
        for round_, key in enumerate("wsw"):
            app.find(f"Round {round_ + 1}")
            app.find("Press any key to start", "label")
            app.key(key)
            app.saved("snake", round=round_, crashed=True)
            if round_ == 0:
                app.kill()
                app.start().find("Player 2 takes the round", "label")
                app.find(re.compile("^Player 2: 1 round won"))
                app.key("space")
        app.find("Player 2 wins", "label")
        app.quit()
        app.start().show_games()
        app.dialog(re.compile("^Won 3 of 3 rounds"))

    def test_rivals_have_their_own_keys_and_minds(self):
        app = self.app
        for key, value in [("mode", "rivals-for-two"), ("size", "large"), ("edges", "wrapping")]:
            app.set(f"snake/{key}", value)
        app.start("--game", "snake").find("Purple", "label")
        start = app.saved("snake")
        app.key("Right", "w")
        run("xdotool", "sleep", 1.6)
        app.key("p")
        game = wait_for(lambda: app.saved("snake")["steps"] and app.saved("snake"))
        self.assertEqual((start["heading"], start["rivals"][0][0]), (0, 1))
        self.assertEqual((game["heading"], game["rivals"][0][0]), (3, 0))
        self.assertNotEqual(game["rivals"][1][2], start["rivals"][1][2])

    def test_pauses(self):
        app = self.start_endless()
        app.key("Down")
        for away, back in [("p", None), ("Escape", None), ("F10", "Escape"), ("F1", "Escape")]:
            app.wait_until_gone("Paused", "label")
            app.key(away)
            app.find("Paused", "label")
            if away == "F1":
                app.dialog("Eat and grow")
            if back:
                app.key(back)
                app.wait_for_main_window()
            app.settle()
            app.find("Paused", "label")
            app.key("p")

        app.wait_until_gone("Paused", "label")
        run("xdotool", "windowminimize", "--sync", app.window)
        wait_for(lambda: active_window() != app.window)
        run("xdotool", "sleep", 0.3, "windowactivate", "--sync", app.window)
        app.find("Paused", "label")
        app.key("p")
        app.quit()
        app.start().find("Paused", "label")
        self.assertEqual(app.saved("snake")["heading"], 1)

    def steer(self, heading, move):
        """It also has to resume the game, which is left paused. A busy computer may not have taken
        a step by then."""

        def has_turned():
            move()
            run("xdotool", "sleep", 0.6, "key", "p")
            ping(self.app.window)
            return self.app.saved("snake")["heading"] == heading

        wait_for(has_turned, lambda: f"the heading {heading}")

    def test_steering(self):
        self.app.env |= tap.speak("ar_EG")
        app = self.app
        app.set("snake/edges", "wrapping")
        app.start("--game", "snake").saved("snake")
        self.addCleanup(run, "setxkbmap", "us")
        self.steer(1, lambda: app.key("Down"))
        self.steer(2, lambda: app.key("Left"))
        self.steer(3, lambda: app.key("Caps_Lock", "25", "Caps_Lock"))
        self.steer(2, lambda: app.key("h"))
        self.steer(3, lambda: app.key("Num_Lock", "80", "Num_Lock"))
        run("setxkbmap", "ru")
        self.steer(0, lambda: app.key("40"))
        swipe = "mousedown 1 mousemove_relative 4 30 sleep 0.1 mousemove_relative 4 30 mouseup 1"
        self.steer(
            1, lambda: run("xdotool", "mousemove", *app.cell_point(5, 2, 10, 10), *swipe.split())
        )
        run("setxkbmap", "fr")
        self.steer(2, lambda: app.key("38"))


class Switching(Case):
    def test_each_game_keeps_its_state(self):
        app = self.start_row()
        app.play("1")
        app.launch_again("--game", "drop")
        app.find("10 plays left")
        app.key("Return", "3")
        app.find("9 plays left")
        app.launch_again("--game", "flood")
        app.find("1 of 4 moves")

        app.click("Back")
        app.click("Snake")
        app.find("Press any key to start")
        self.assertEqual(app.launch_again("--game", "chess").returncode, 2)


tap.main()
