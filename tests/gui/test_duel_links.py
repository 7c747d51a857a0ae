"""Duels by link in the real window. Two players take turns at the one desktop."""

import re

import tap
from case import Case
from desktop import clipboard, copy, run, wait_for
from driver import App

# Nine cells. Green, Blue, Purple, Red, Green and Sky end it 5 to 4; the second may be Sky.
BEGINNING = "huetide:duel-4-w3-h3-n6-c4me7manl-i24c-b5e4f1fc"
ODD = "Zoe <b>&'%s"


def paste(app, link):
    copy(f"> Your turn: {link}.")
    app.key("ctrl+v")


def send(app):
    copy("-")
    app.press("Copy My Move")
    return wait_for(lambda: clipboard().startswith("huetide:") and clipboard())


def answer(app, link, color):
    paste(app, link)
    app.find(re.compile("^Your turn"))
    app.play(color)
    return send(app)


class DuelLinks(Case):
    def another(self):
        app = App()
        self.addCleanup(lambda: self.assertEqual(app.close(), ""))
        return app

    def test_a_whole_duel(self):
        ann, bob, bobs_laptop = self.app, self.another(), self.another()

        first = answer(ann.start(), BEGINNING, "2")
        ann.quit()
        forked = answer(bobs_laptop.start(), first, "5")
        bobs_laptop.quit()
        paste(bob.start(), first)
        bob.find("Friend played Green\nFlood more cells than your opponent.")
        bob.play("3")
        second = send(bob)
        bob.quit()

        copy(second)
        ann.start().press("Paste Their Move")
        ann.find("Friend played Blue")
        ann.key("ctrl+h")
        ann.find(re.compile("^Try "))
        ann.play("4")
        wait_for(lambda: any(e.get("content", {}).get("moves") == "234" for e in ann.history()))
        ann.kill()
        ann.start().find("You played Purple")
        paste(ann, first)
        ann.find("That link is old: it ends at move 1 of 3")
        paste(ann, forked)
        ann.dialog("There are two versions of this game, which part at move 2.")
        ann.press("Take the Link’s")
        ann.find("Friend played Sky")
        paste(ann, second)
        ann.dialog("Keep Mine")
        ann.press("Take the Link’s")
        ann.find("Friend played Blue")
        ann.wait_for_main_window()
        ann.play("4")
        third = send(ann)
        ann.quit()

        paste(bob.start(), third)
        bob.find("Friend played Purple · Friend had hints")
        # His own flood is at the bottom left, so this is the red cell in the middle.
        bob.click_cell(1, 1, 3, 3)
        fourth = send(bob)
        bob.quit()
        fifth = answer(ann.start(), fourth, "2")
        ann.quit()

        paste(bob.start(), fifth)
        bob.find("Friend played Green · Friend had hints")
        bob.click_cell(1, 2, 3, 3)
        bob.find("That is the last move. Copy it to end the game.")
        last = send(bob)
        bob.find("Friend wins")
        bob.find("5 to 4 · Friend had hints")
        bob.quit()

        paste(ann.start(), last)
        ann.find("You win")
        ann.find("5 to 4 · With hints")
        ann.take_offer("Review")
        ann.find(re.compile("^Move . · "))
        ann.quit()

        ((hers,), (his,)) = ann.results(), bob.results()
        self.assertEqual((hers["id"], hers["mine"], hers["theirs"]), (his["id"], 5, 4))
        self.assertEqual((his["theirs"], his["mine"]), (5, 4))

    def test_several_games(self):
        app = self.app.start("--game", "duel")
        app.choose("Duels by Link")
        app.press("New Game")
        app.dialog("A friend, by link")
        app.press("Start")
        app.find("By link · move 1")
        app.open_uri(BEGINNING)
        app.find("Friend (2)")
        app.press("Rename")
        app.dialog("Your friend’s name")
        run("xdotool", "type", ODD)
        app.key("Return")
        app.wait_for_main_window()
        app.play("2")
        app.go()
        app.find("Your move in 2 games")

        app.press("Duel")
        app.find("Your move is not copied yet")
        app.key("Delete")
        app.find(f"Deleted “{ODD}”")
        app.wait_until_gone(ODD, "button")
        app.key("ctrl+z")
        app.press(ODD)
        app.find("Copy My Move")
        copy("-")
        app.key("Return")
        wait_for(lambda: clipboard().startswith("huetide:"))
        app.key("Return")
        app.find("That is your own link. Send it to your friend.")
        app.go()
        app.find("Your move in 1 game")


tap.main()
