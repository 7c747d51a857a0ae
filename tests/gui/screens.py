"""Visits every screen of the game. Each visit yields the screen's name while it is shown."""

from case import ROW
from desktop import wait_for
from gi.repository import GLib

MID_GAME = (
    "12x12:"
    + "".join(str((cell * cell // 7 + cell // 5 + cell % 11) % 6) for cell in range(144))
    + ",30"
)


def dialogs(app, *actions):
    for action in actions:
        app.activate(action)
        app.dialog_has_keyboard()
        yield action
        app.close_dialog()


def flood(app):
    app.launch_again(MID_GAME)
    solution = app.saved(width=12)["solution"]
    yield "first-run"
    app.play(solution[:1])
    app.saved(played=1)
    app.key("ctrl+r")
    app.saved(played=0)
    yield "toast"
    app.play(solution[:6])
    app.saved(played=6)
    app.key("ctrl+h")
    yield "hint"
    yield from dialogs(app, "new-game", "rules", "scores", "export", "calendar")
    app.play(solution[6:])
    app.saved(played=len(solution))
    yield "won"
    yield from dialogs(app, "scores", "past-games", "statistics")
    app.launch_again(ROW)
    app.saved(limit=4)
    app.play("4041")
    app.saved(played=4)
    yield "lost"
    app.activate("review")
    yield "review"
    app.activate("practice")
    yield "practice"


def daily(app):
    app.launch_again("huetide:flood-2-b15-d20240101")
    solution = app.saved("daily/2024-01-01")["solution"]
    app.play(solution)
    app.saved("daily/2024-01-01", played=len(solution))
    yield "daily-won"
    app.activate("home")
    yield "home"


def packs(app):
    app.activate("puzzles")
    yield "packs"
    app.activate("pack", GLib.Variant("s", "honeycomb"))
    yield "pack"
    app.activate("learn")
    yield "learn"
    app.activate("lesson", GLib.Variant("s", "wait"))
    yield "lesson"
    app.key("1")
    yield "lesson-wrong"


def duel(app):
    app.launch_again("huetide:duel-1-person-1-square-5x1c5s0m0-6k4")
    app.saved("duel", width=5)
    yield "duel"
    yield from dialogs(app, "new-game", "rules")
    app.play("132")
    app.saved("duel", played=3)
    yield "duel-over"
    app.activate("review")
    yield "duel-review"


def drop(app):
    app.launch_again("huetide:drop-1-journey-0000000000000001")
    app.saved("drop", seed=1)
    app.key("Down", "Down", "Right")
    yield "drop"
    yield from dialogs(app, "new-game", "rules")
    app.key("Home", "Page_Up", *["Return"] * 10)
    app.saved("drop", played=10)
    yield "drop-over"
    app.launch_again("huetide:drop-2-clear-15x15c5-0000000000000001")
    app.saved("drop", mode=2)
    yield "drop-clear"


def snake(app):
    app.launch_again("--game", "snake")
    app.saved("snake")
    yield "snake"
    yield from dialogs(app, "new-game", "rules")
    app.key("Down", "Left")
    app.saved("snake", crashed=True)
    yield "snake-over"
    app.set("snake/mode", "rivals-for-two")
    app.set("snake/computers", 3)
    wait_for(lambda: app.activate("deal") or app.saved("snake")["field"] == "0000-230")
    yield "snake-rivals"
    app.set("snake/mode", "solo")


def general(app):
    yield from dialogs(app, "preferences", "shortcuts", "about")
    app.launch_again("3x3:0123,5")
    app.dialog_has_keyboard()
    yield "refused"
    app.close_dialog()


def visit(app):
    for tour in (flood, daily, packs, duel, drop, snake, general):
        yield from tour(app)
