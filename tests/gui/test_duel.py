"""Duel in the real window."""

import re

import tap
from case import Case
from desktop import clipboard, wait_for

COLORS = ["Red", "Yellow", "Green", "Blue", "Purple", "Sky"]

# Five cells in a row, from Red to Purple. Yellow, Blue and Green are forced.
LINE = "huetide:duel-1-{}-square-5x1c5s0m0-6k4"


class Duel(Case):
    def start(self, opponent, board="classic"):
        self.app.set("duel/opponent", opponent)
        self.app.set("duel/board", board)
        self.app.start("--game", "duel").saved("duel", played=0)
        return self.app

    def follow_hints(self, outlook, step):
        """To the end of the game. Each brings so many moves."""
        app = self.app
        played = 0
        while app.find(re.compile("^Your turn|to move|^Rematch$")).name != "Rematch":
            app.key("ctrl+h")
            hint = app.find(re.compile(r"^Try \w+\."), "label").name
            self.assertIn(outlook, hint)
            app.key(str(COLORS.index(re.match(r"Try (\w+)", hint)[1]) + 1))
            played += step
            wait_for(lambda: app.saved("duel")["played"] == played or app.find_all("Rematch"))

    def test_two_people_draw(self):
        app = self.start("person")
        app.find("Player 1 to move · From bottom left")
        self.follow_hints("it is a draw", 1)
        app.find("A draw")
        app.find("28 to 28 · With hints")
        app.find("Player 1: 0 · Player 2: 0 · Drawn: 1")
        app.click("Rematch")
        app.find("Player 2 to move · From bottom left")

    def test_hints_beat_the_perfect_opponent(self):
        app = self.start("flawless")
        self.follow_hints("you win by 2", 2)
        app.find("You win")
        app.find("29 to 27 · With hints")
        app.click("Review")
        app.find(re.compile("^Move 1 · You: "))
        app.settle()
        self.assertGreater(app.board().extents().height, 520)
        app.key("Right")
        app.find(re.compile("^Move 2 · Flawless: "))
        app.find("With best play you win by 2 cells. It was a best move.")
        app.key("Escape")
        app.show_games("Statistics")
        app.dialog("1–0–0")

    def test_killed_while_the_computer_thinks(self):
        app = self.start("flawless", "huge")
        played = 0
        # On a busy machine the answer may come first, and then another move is made.
        while played % 2 == 0:
            app.find(re.compile("^Your turn"))
            app.play("012345")
            wait_for(lambda: app.saved("duel")["played"] > played)
            app.kill()
            killed = app.saved("duel")
            played = killed["played"]
            app.start()
        resumed = app.saved("duel", played=played + 1, id=killed["id"])
        self.assertEqual(resumed["moves"][:-1], killed["moves"])
        app.find("Your turn")

    def test_says_why_a_color_is_out(self):
        app = self.app.start(LINE.format("person-1"))
        app.find("Flood more cells than your opponent.")
        for key, reason in [
            ("1", "That is your color already"),
            ("5", "That is your opponent’s color"),
            ("3", "You must gain a cell if you can"),
        ]:
            app.key(key)
            app.find(reason, "label")
        app.click("Yellow")
        app.find("Player 2 to move · From top right")
        app.find_described("Yellow", "That is your opponent’s color")
        app.find_described("Purple", "That is your color already")
        app.click_cell(3, 0, 5, 1)
        app.find("Yellow and Blue are in use. No gain: Red, Purple.")
        app.key("3")
        app.find("Player 1 wins")
        app.find("3 to 2")
        app.key("ctrl+c")
        link = wait_for(lambda: clipboard().startswith("huetide:duel") and clipboard())
        app.deal()
        app.wait_until_gone("3 to 2")
        app.launch_again(link)
        app.find("Player 1 wins")

    def test_steps_of_the_review_and_a_second_ending(self):
        app = self.app.start("huetide:duel-1-person-1-square-3x3c5s0m0-ok1o3")
        app.play("40134")
        app.take_offer("Review")
        app.find(re.compile(r"^Move \d"))
        app.press("Final Position")
        app.find("Final Position · Player 1 wins")
        app.find(re.compile(r"^6 to 3, a margin of 3 cells\. .*\(Player 1: 2, Player 2: 0\)"))
        for button, move in [("Previous Move", 5), ("First Move", 1), ("Next Move", 2)]:
            app.press(button)
            app.find(re.compile(f"^Move {move} · "))
        app.key("Escape", *["ctrl+z"] * 3)
        app.find("Player 1 to move · Not scored")
        app.key("ctrl+z", "ctrl+z")
        app.play("301304")
        app.find("Player 2 wins")
        app.find("Not scored. The first ending stands: Player 1 wins · 6 to 3")

    def test_a_blocked_start_and_a_loss(self):
        """Red, Green, Blue, Yellow, Green: the first flood's only neighbor is out."""
        app = self.app.start("huetide:duel-1-person-1-square-5x1c5s0m0-c92")
        app.find("Red and Green are in use. No other gains a cell, so pick any.")
        app.play("4123")
        app.find("Player 2 wins")
        app.find("3 to 2")


tap.main()
