"""What a long history costs: the first paint, and the longest stall on each screen.

Run it in a desktop of its own:
    tests/gui/in-desktop /usr/bin/python3 tests/bench/history.py BUILD

The settings are in a key file, as in a Flatpak.
"""

import os
import random
import subprocess
import sys
from pathlib import Path
from statistics import median

from startup import PALETTE, launch

SIZES = [0, 10_000, 100_000]
TABLES = [f"{side}x{side}c{colors}-top-left" for side in range(5, 55) for colors in range(3, 11)]
PAINTS = 31
TOURS = 5
# As long as that of a board of 15 × 15. Nothing reads it until its game is opened.
SAVE = '"' + "0" * 700 + '"'


def write_history(path, size):
    dice = random.Random(size)
    with path.open("w") as history:
        for n in range(size):
            excess, daily = dice.randrange(8), n % 30 == 0
            numbers = dict(version=1, level=1, limit=30, par=20, moves=20 + excess, undos=0)
            numbers.update(milliseconds=60_000, origin=2 * daily, day=daily * (735_000 + n // 30))
            words = dict(kind="result", game="flood", table=dice.choice(TABLES))
            words.update(id=f"{dice.getrandbits(144):036x}", board=f"{dice.getrandbits(80):020x}")
            fields = {key: f"uint32 {value}" for key, value in numbers.items()}
            fields |= {key: f"'{value}'" for key, value in words.items()}
            fields |= dict(won="true", proven="true", hinted="false", retry="false")
            fields["rank"] = f"[int64 0, 0, {excess}, 0, {dice.randrange(10**5)}]"
            fields["time"] = f"int64 {(1_700_000_000 + 600 * n) * 10**6}"
            attempt = {key: fields[key] for key in ("version", "game", "time", "id", "board")}
            for record in (attempt | {"kind": "'attempt'"}, fields | {"save": SAVE}):
                pairs = (f"'{key}': <{value}>" for key, value in record.items())
                print("{" + ", ".join(pairs) + "}", file=history)


def tour(build, env):
    """Plays and looks around. Quitting also leaves the high scores in the settings."""
    command = [build / "tests/bench/bench-history", "--game", "flood", "3x1c4:012,4"]
    lines = subprocess.run(command, env=env, text=True, capture_output=True, check=True).stdout
    return {line.split()[0]: float(line.split()[1]) for line in lines.splitlines()}


def main():
    build = Path(sys.argv[1]).resolve()
    common = dict(
        os.environ,
        GSETTINGS_SCHEMA_DIR=str(build / "data"),
        GSETTINGS_BACKEND="keyfile",
        GSK_RENDERER="cairo",
        GDK_DEBUG="gl-disable",
        ADW_DISABLE_PORTAL="1",
    )
    envs = {}
    for size in SIZES:
        home = Path.home() / str(size)
        (home / "huetide").mkdir(parents=True)
        write_history(home / "huetide/history", size)
        envs[size] = common | {"XDG_DATA_HOME": str(home), "XDG_CONFIG_HOME": str(home)}
        tours = [tour(build, envs[size]) for _ in range(1 + TOURS)][1:]
        stalls = (f"{name} {median(tour[name] for tour in tours):.0f}" for name in tours[0])
        print(f"{size} results, longest stall in ms:", ", ".join(stalls), flush=True)
        subprocess.run(
            ["gsettings", "set", "io.github.huetide.Huetide", "game", "flood"],
            env=envs[size],
            check=True,
        )

    times = {size: [] for size in SIZES}
    for _ in range(PAINTS):
        for size, env in envs.items():
            Path(env["XDG_DATA_HOME"], "huetide/flood.save").unlink(missing_ok=True)
            times[size] += launch(build / "src/huetide", PALETTE.intersection, env, False)
    for size in SIZES:
        ratio = median(times[size]) / median(times[0])
        print(f"{size} results: first paint {median(times[size]):.0f} ms ({ratio:.2f} of none)")


main()
