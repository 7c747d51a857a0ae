"""Visits every screen of the game. Each visit yields the screen's name while it is shown."""

from case import ROW

MID_GAME = ("12x12:" + "".join(str((cell * cell // 7 + cell // 5 + cell % 11) % 6)
                               for cell in range(144)) + ",30")


def dialogs(app, *actions):
    for action in actions:
        app.activate(action)
        app.dialog_has_keyboard()
        yield action
        app.close_dialog()


def flood(app):
    app.launch_again(MID_GAME)
    solution = app.saved(limit=30)["solution"]
    yield "first-run"
    app.play(solution[:6])
    app.saved(played=6)
    yield "playing"
    yield from dialogs(app, "new-game", "rules", "scores")
    app.play(solution[6:])
    app.saved(played=len(solution))
    yield "won"
    yield from dialogs(app, "scores")
    app.launch_again(ROW)
    app.saved(limit=4)
    app.play("4041")
    app.saved(played=4)
    yield "lost"


def general(app):
    yield from dialogs(app, "preferences", "shortcuts", "about")
    app.launch_again("3x3:0123,5")
    app.dialog_has_keyboard()
    yield "refused"
    app.close_dialog()


def visit(app):
    for tour in (flood, general):
        yield from tour(app)
