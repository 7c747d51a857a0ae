"""Takes the pictures in data/screenshots. build-aux/screenshots runs it."""

import os
import re
import sys
import time
from datetime import date, timedelta
from pathlib import Path

from desktop import clipboard, run, wait_for
from driver import App
from screens import CYCLING, solve_puzzle

FOLDER = Path(sys.argv[1])
app = App()


def take(name):
    shot = app.settle()
    border = (shot.width - app.windows()[0].content().width) // 2
    shot.crop((border, border, shot.width - border, shot.height - border)).save(
        FOLDER / f"{name}.png", optimize=True
    )


app.set("flood/show-tip", "false")
app.start().resize(960, 660)
app.open_day("2026-01-07")
solution = app.saved("daily/2026-01-07")["solution"]
app.play(solution[:9])
app.key("ctrl+h")
take("flood")

app.play("012345" * 6)
app.take_offer("Review")
app.find("Find the Better Moves")
app.press_through("Show Answers")
while not app.find_all(re.compile("came too early$")):
    app.key("Down")
    app.settle()
take("review")

for days_ago, share in [(3, 1), (2, 1), (1, 1), (0, 0.4)]:
    day = date.today() - timedelta(days_ago)
    app.open_day(str(day))
    solution = app.saved(f"daily/{day}")["solution"]
    app.play(solution[: int(len(solution) * share)])
app.go("Puzzles", "Silhouettes")
app.click("Puzzle 1")
for line in run(os.environ["HUETIDE_SOLVE"], "data/packs/silhouettes.txt").splitlines()[:7]:
    app.find(re.compile("^0 of .* moves"))
    app.key(*line.split("\t")[2].split())
    app.find("Next Puzzle")
    if app.find_all("Toadstool"):
        take("ending")
    app.take_offer("Next Puzzle")
app.key("Escape")
run("xdotool", "mousemove", 0, 0)
take("pack")

app.set("mosaic/show-tip", "false")
app.launch_again(
    re.findall(r"huetide-board[^#]*", Path("data/packs/kaleidoscope.txt").read_text())[11]
)
app.find(re.compile("regions"))
app.key("ctrl+c")
app.launch_again(wait_for(clipboard))
app.find("Kaleidoscope 12")
app.wait_until_gone("Link copied")
app.key("ctrl+h")
take("mosaic")

app.launch_again(
    "huetide:mosaic-4-w25-h12-n10-k2-c014bwaqmoi93ejobhw2uye6tm5tbqmpbca9nuod6x2"
    "aqoeg5plxs49958l3t6mpzhrs3jek8jre9sx2g1si8nvc2tzb30q28x0-t1maelstrom-ea489bac"
)
app.find("Maelstrom")
app.choose("E_dit a Copy")
app.find("Proven")
take("make")

app.launch_again("--train")
for outcome in "++-+++-++-+++":
    app.find(re.compile(r"^0 of \d+ moves"))
    if outcome == "+":
        solve_puzzle(app)
    else:
        app.play(CYCLING)
    app.find("Next Puzzle")
    app.key("Return")
app.wait_until_gone("Link copied")
take("train")
app.go("Progress")
take("progress")

app.launch_again("--game", "flood")
app.play(app.saved()["solution"][:10])
app.saved(played=10)
app.go()
take("home")
app.quit()

app.start("--game", "duel").resize(860, 560)
for played in range(0, 12, 2):
    app.saved("duel", played=played)
    app.key("ctrl+h")
    hint = app.find(re.compile("^Try "), "label").name
    if played < 10:
        app.click(re.match(r"Try (\w+)", hint)[1])
run("xdotool", "mousemove", 0, 0)
take("duel")
app.quit()

app.set("duel/opponent", "link")
app.start("--game", "duel").resize(860, 560)
app.deal()
app.find(re.compile("^By link"))
app.key("ctrl+h")
app.click(re.match(r"Try (\w+)", app.find(re.compile("^Try "), "label").name)[1])
app.find("Copy My Move")
run("xdotool", "mousemove", 0, 0)
take("link")
app.quit()

app.env["ADW_DEBUG_COLOR_SCHEME"] = "prefer-dark"
app.start("huetide:drop-1-journey-00000000000007ea").resize(480, 660)
app.saved("drop", seed=2026)
for played in range(1, 14):
    app.key("ctrl+h")
    app.settle()
    app.key("Return")
    app.saved("drop", played=played)
app.key("ctrl+h")
take("drop")
app.quit()

del app.env["ADW_DEBUG_COLOR_SCHEME"]
app.env["HUETIDE_SEED"] = "3"
for key, value in {
    "mode": "rivals",
    "computers": 3,
    "skill": "sharp",
    "size": "medium",
    "edges": "wrapping",
}.items():
    app.set(f"snake/{key}", value)
app.start("--game", "snake").resize(860, 560)
app.deal()
app.find("Round 1")
app.key("Right")
time.sleep(5)
app.key("p")
take("snake")
sys.exit(app.close() or 0)
