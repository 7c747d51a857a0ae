"""Every screen of the game, and a way to it that works wherever the player is."""

import hashlib
import itertools
import os
import re

from case import ROW
from desktop import clipboard, copy, run, wait_for

MID_GAME = (
    "12x12:"
    + "".join(str((cell * cell // 7 + cell // 5 + cell % 11) % 6) for cell in range(144))
    + ",30"
)
LARGE = f"40x40c4:{'0' * 1598}12,9"
MOSAIC = "huetide-board square any\n1124142"
CHALLENGE = "huetide:mosaic-4-w7-h6-n4-cnqgyzmd9vpdeswcq91yq9-l9-b6-p0o3kc8ka3-995e5fe9"

# Pressing the colors in turn solves no puzzle of Train.
CYCLING = "012345" * 4

SERIES = itertools.count(1)

# By its name: the function that goes there, and the names of its dialogs.
SCREENS = {}

DIALOGS = {
    "new-game": lambda app: app.key("ctrl+n"),
    "rules": lambda app: app.key("F1"),
    "share": lambda app: app.key("ctrl+s"),
    "preferences": lambda app: app.key("ctrl+comma"),
    "shortcuts": lambda app: app.key("ctrl+question"),
    "readings": lambda app: app.launch_again("Grid\nRGBY\nGGBR\nYRBB\nRYGG"),
    "pack": lambda app: app.key("ctrl+s"),
    "name": lambda app: app.choose("_Rename…"),
    "fork": lambda app: app.launch_again(duel_link(app.series, "-g2-x1-p5")),
    "about": lambda app: app.choose("_About Huetide"),
    "calendar": lambda app: app.press("Calendar"),
    "scores": lambda app: app.show_games(),
    "past-games": lambda app: app.show_games("Past Games"),
    "statistics": lambda app: app.show_games("Statistics"),
}


def screen(*dialogs):
    def add(enter):
        SCREENS[enter.__name__] = enter, dialogs
        return enter

    return add


def begin(app, puzzle):
    """A daily puzzle opens as it was left."""
    app.launch_again(puzzle)
    app.wait_for_main_window()
    app.wait_until_gone(app.words("Solving the board"))
    app.key("ctrl+r")


def duel_link(series, fields):
    text = f"duel-4-w3-h3-n6-c4me7manl-i{series}{fields}"
    return f"huetide:{text}-{hashlib.sha256(text.encode()).hexdigest()[:8]}"


def begin_by_link(app, fields):
    app.series = next(SERIES)
    app.launch_again(duel_link(app.series, fields))
    app.wait_for_main_window()


def solve_puzzle(app):
    """The one of Train that is on screen, by its link."""
    copy("-")
    app.key("ctrl+c")
    wait_for(lambda: clipboard().startswith("huetide:"))
    keys = run(os.environ["HUETIDE_SOLVE"], input=clipboard()).split()[2:]
    app.key(*keys)
    return keys


def solved(app):
    """The words for it, with help or without."""
    texts = "puzzle|Solved", "Solved with help", "Solved in the end"
    return re.compile("|".join(f"^{re.escape(app.words(text))}$" for text in texts))


def play_par(app, puzzle, n_moves=None, slot="flood"):
    begin(app, puzzle)
    width = {"width": 12} if puzzle == MID_GAME else {}
    app.play(app.saved(slot, played=0, **width)["solution"][:n_moves])


@screen()
def ready(app):
    begin(app, MID_GAME)


@screen()
def toast(app):
    play_par(app, MID_GAME, 1)
    app.key("ctrl+r")


@screen("new-game", "rules", "scores", "share", "preferences", "shortcuts", "about")
def hint(app):
    play_par(app, MID_GAME, 6)
    app.key("ctrl+h")


@screen("scores", "past-games", "statistics")
def won(app):
    play_par(app, MID_GAME)


@screen("readings")
def lost(app):
    begin(app, ROW)
    app.play("4041")


@screen()
def review(app):
    lost(app)
    app.take_offer("Review")


@screen()
def answers(app):
    review(app)
    app.press_through("Show Answers")


@screen()
def practice(app):
    review(app)
    app.press_through("Find the Better Moves")


@screen()
def playing_on(app):
    practice(app)
    app.press("Show Answer")
    app.press("Play On")


@screen()
def solution(app):
    review(app)
    wait_for(lambda: app.is_offered("Find the Better Moves"))
    app.take_offer("Watch Solution")


@screen()
def past_game(app):
    lost(app)
    app.show_games("Past Games")
    app.press_through(f"{app.words('Out of moves')} · {app.words('Par %u').replace('%u', '3')}")
    app.wait_for_main_window()


@screen()
def zoomed(app):
    begin(app, LARGE)
    wait_for(lambda: app.key("ctrl+plus") or app.is_offered("Zoom Out"))


@screen()
def daily_won(app):
    play_par(app, "huetide:flood-2-b15-d20240101", slot="daily/2024-01-01")


@screen("calendar")
def home(app):
    app.go()


@screen()
def progress(app):
    app.go("Progress")


@screen()
def packs(app):
    app.go("Puzzles")


@screen()
def pack(app):
    app.go("Puzzles", "Honeycomb")


@screen()
def train(app):
    app.go("Train")


@screen("rules")
def rated(app):
    app.go("Train", "Rated Puzzles")
    app.find(re.compile("^" + app.words("Finish in %u").replace("%u", r"\d+")))


@screen()
def rated_wrong(app):
    """A puzzle that was begun before may be solved by any keys. The next is not."""
    for _ in range(2):
        rated(app)
        app.play(CYCLING)
        wait_for(lambda: app.is_offered("Keep Trying") or app.find_all(solved(app)))
        if app.is_offered("Keep Trying"):
            return
    raise AssertionError("Pressing the colors in turn has solved a puzzle")


@screen()
def rated_solved(app):
    rated(app)
    solve_puzzle(app)
    app.find(solved(app))


@screen()
def mistakes(app):
    app.go("Train", "Your Mistakes")


@screen()
def learn(app):
    app.go("Train", "Lessons")


@screen()
def lesson(app):
    app.go("Train", "Lessons", "lesson|Let a Color Wait")


@screen()
def lesson_wrong(app):
    lesson(app)
    app.play("0")


@screen("new-game", "rules")
def mosaic(app):
    begin(app, MOSAIC)
    app.key("ctrl+h")


@screen()
def mosaic_review(app):
    begin(app, MOSAIC)
    app.key("Home", *["3", "Return", "1", "Return"] * 2, "3", "Return")
    app.take_offer("Review")


@screen()
def challenge_lost(app):
    """With a hint, so that looking at the friend's route needs no warning."""
    begin(app, CHALLENGE)
    app.key("ctrl+h", "Home", "Page_Up", *["3", "Return", "1", "Return"] * 4, "3", "Return")


@screen()
def routes(app):
    challenge_lost(app)
    app.take_offer("Compare Routes")
    app.find(re.compile("^▼"))
    app.key("Down")


@screen()
def mosaic_packs(app):
    begin(app, MOSAIC)
    app.key("alt+Left")
    app.find(app.words("New patterns without end"))


@screen()
def editor(app):
    begin(app, MOSAIC)
    app.choose("E_dit a Copy")
    app.find(app.words("Proven"))


@screen("pack")
def designs(app):
    editor(app)
    app.key("alt+Left")
    app.find(app.words("Blank Board"))


@screen("new-game", "rules")
def duel(app):
    begin(app, "huetide:duel-1-person-1-square-5x1c5s0m0-6k4")


@screen()
def duel_over(app):
    duel(app)
    app.play("132")


@screen()
def duel_review(app):
    duel_over(app)
    app.take_offer("Review")


@screen()
def duel_final_position(app):
    duel_review(app)
    app.press("Final Position")


@screen("name", "fork")
def duel_by_link(app):
    begin_by_link(app, "-g2-x1-p3-a3")
    app.play("4")


@screen()
def duel_by_link_over(app):
    begin_by_link(app, "-pf1-a3")


@screen()
def duels_by_link(app):
    duel_by_link(app)
    app.choose("Duels by Link")


@screen("new-game", "rules")
def drop(app):
    begin(app, "huetide:drop-1-journey-0000000000000001")
    app.key("Down", "Down", "Right")


@screen()
def drop_over(app):
    begin(app, "huetide:drop-1-journey-0000000000000001")
    app.key("Home", "Page_Up", *["Return"] * 10)


@screen()
def drop_clear(app):
    begin(app, "huetide:drop-2-clear-15x15c5-0000000000000001")


def deal_snake(app, field, **choices):
    """The game hears of settings a moment later, and a write of its own may undo them."""

    def deal():
        for key, value in (
            dict(size="small", speed="fast", edges="solid", maze="none") | choices
        ).items():
            app.set(f"snake/{key}", value)
        app.deal()
        return app.saved("snake").items() >= {"field": field, "steps": 0}.items()

    app.launch_again("--game", "snake")
    app.wait_for_main_window()
    wait_for(deal, lambda: f"the field {field}")


@screen("new-game", "rules")
def snake(app):
    deal_snake(app, "0200", mode="solo")


@screen()
def snake_over(app):
    snake(app)
    app.key("Down", "Left")
    app.find(app.words("Game over"))


@screen()
def snake_rivals(app):
    deal_snake(app, "0200-230", mode="rivals-for-two", computers=3, skill="drowsy")


@screen("new-game", "rules")
def rush(app):
    app.launch_again("--game", "rush")
    app.wait_for_main_window()
    app.key("ctrl+r")
    app.find(app.words("Mistakes left"))


@screen()
def rush_running(app):
    rush(app)
    app.key("Return")


@screen()
def refused(app):
    app.launch_again("3x3:0123,5")


def visit(app):
    """Yields the name of each screen and dialog while it is shown."""
    for name, (enter, dialogs) in SCREENS.items():
        enter(app)
        if enter == refused:
            app.dialog_has_keyboard()
        yield name
        for dialog in dialogs:
            DIALOGS[dialog](app)
            app.dialog_has_keyboard()
            yield dialog
            app.close_dialog()
