"""Every screen of the game, and a way to it that works wherever the player is."""

from case import ROW
from desktop import wait_for
from gi.repository import GLib

MID_GAME = (
    "12x12:"
    + "".join(str((cell * cell // 7 + cell // 5 + cell % 11) % 6) for cell in range(144))
    + ",30"
)
LARGE = f"40x40c4:{'0' * 1598}12,9"

# By its name: the function that goes there, and the actions that open its dialogs.
SCREENS = {}


def screen(*dialogs):
    def add(enter):
        SCREENS[enter.__name__] = enter, dialogs
        return enter

    return add


def act(app, action, *targets):
    """Once it is enabled. Unlike a key, it cannot miss the window."""
    wait_for(lambda: app.is_enabled(action), lambda: f"{action} to be enabled")
    for target in targets:
        app.activate(action, GLib.Variant("s" if isinstance(target, str) else "u", target))
    if not targets:
        app.activate(action)


def begin(app, puzzle):
    """A daily puzzle opens as it was left."""
    app.launch_again(puzzle)
    wait_for(lambda: app.is_enabled("copy-link"), lambda: "the deal")
    if app.is_enabled("restart"):
        app.activate("restart")


def play_par(app, puzzle, n_moves=None, slot="flood"):
    begin(app, puzzle)
    width = {"width": 12} if puzzle == MID_GAME else {}
    act(app, "play", *map(int, app.saved(slot, played=0, **width)["solution"][:n_moves]))


@screen()
def ready(app):
    begin(app, MID_GAME)


@screen()
def toast(app):
    play_par(app, MID_GAME, 1)
    act(app, "restart")


@screen("new-game", "rules", "scores", "export", "calendar", "preferences", "shortcuts", "about")
def hint(app):
    play_par(app, MID_GAME, 6)
    act(app, "hint")


@screen("scores", "past-games", "statistics")
def won(app):
    play_par(app, MID_GAME)


@screen()
def lost(app):
    begin(app, ROW)
    act(app, "play", 4, 0, 4, 1)


@screen()
def review(app):
    lost(app)
    act(app, "review")


@screen()
def answers(app):
    review(app)
    act(app, "show-answers")


@screen()
def practice(app):
    review(app)
    act(app, "practice")


@screen()
def solution(app):
    lost(app)
    act(app, "watch")
    act(app, "watch")


@screen()
def past_game(app):
    last = wait_for(app.results)[-1]
    act(app, "game", last["game"])
    app.activate("look-back", GLib.Variant("(sx)", (last["id"], last["time"])))


@screen()
def zoomed(app):
    begin(app, LARGE)
    act(app, "zoom-in")


@screen()
def daily_won(app):
    play_par(app, "huetide:flood-2-b15-d20240101", slot="daily/2024-01-01")


@screen()
def home(app):
    act(app, "home")


@screen()
def packs(app):
    home(app)
    act(app, "puzzles")


@screen()
def pack(app):
    home(app)
    act(app, "pack", "honeycomb")


@screen()
def learn(app):
    home(app)
    act(app, "learn")


@screen()
def lesson(app):
    home(app)
    act(app, "lesson", "wait")


@screen()
def lesson_wrong(app):
    lesson(app)
    act(app, "play", 0)


@screen("new-game", "rules")
def duel(app):
    begin(app, "huetide:duel-1-person-1-square-5x1c5s0m0-6k4")


@screen()
def duel_over(app):
    duel(app)
    act(app, "play", 1, 3, 2)


@screen()
def duel_review(app):
    duel_over(app)
    act(app, "review")


@screen("new-game", "rules")
def drop(app):
    begin(app, "huetide:drop-1-journey-0000000000000001")
    app.key("Down", "Down", "Right")


@screen()
def drop_over(app):
    begin(app, "huetide:drop-1-journey-0000000000000001")
    act(app, "drop", *[0] * 10)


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
        app.activate("deal")
        return app.saved("snake").items() >= {"field": field, "steps": 0}.items()

    act(app, "game", "snake")
    wait_for(deal, lambda: f"the field {field}")


@screen("new-game", "rules")
def snake(app):
    deal_snake(app, "0200", mode="solo")


@screen()
def snake_over(app):
    snake(app)
    act(app, "steer", 1, 2)
    # It pauses while the window is not active.
    wait_for(lambda: app.activate("go") or app.saved("snake")["crashed"])


@screen()
def snake_rivals(app):
    deal_snake(app, "0200-230", mode="rivals-for-two", computers=3, skill="drowsy")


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
        for action in dialogs:
            app.activate(action)
            app.dialog_has_keyboard()
            yield action
            app.close_dialog()
