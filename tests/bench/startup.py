"""First paint, idle memory and idle wake-ups of Huetide, an empty window and Swell Foop.

Run it in a desktop of its own:
    tests/gui/in-desktop /usr/bin/python3 tests/bench/startup.py BUILD
"""

import ctypes
import os
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

ROUNDS = 101
PALETTE = {0xCF3B30, 0xFAD86A, 0x46A89F, 0x1B467A, 0x8461B7, 0xA2D3E7}

x11 = ctypes.CDLL("libX11.so.6")
x11.XOpenDisplay.restype = x11.XGetImage.restype = ctypes.c_void_p
display = ctypes.c_void_p(x11.XOpenDisplay(None))


def middle_of_screen():
    """The colors of a few pixels where the window manager puts a window."""
    image = ctypes.c_void_p(
        x11.XGetImage(
            display,
            ctypes.c_ulong(x11.XDefaultRootWindow(display)),
            880,
            780,
            40,
            40,
            ctypes.c_ulong(0xFFFFFF),
            2,
        )
    )
    colors = {x11.XGetPixel(image, i, i) & 0xFFFFFF for i in range(0, 40, 8)}
    x11.XDestroyImage(image)
    return colors


def read_number(process, file, label):
    return int(
        re.search(rf"^{label}:\s+(\d+)", Path(f"/proc/{process.pid}/{file}").read_text(), re.M)[1]
    )


def shows_board(colors):
    return colors & PALETTE


def shows_anything(colors):
    return colors != {0}


def launch(program, settings, is_painted, keeps_games, env, linger):
    keyfile = Path.home() / ".config/glib-2.0/settings/keyfile"
    keyfile.parent.mkdir(parents=True, exist_ok=True)
    keyfile.write_text(settings)
    while middle_of_screen() != {0}:
        time.sleep(0.01)
    data = Path.home() / ("kept" if keeps_games else "fresh")
    shutil.rmtree(Path.home() / "fresh", ignore_errors=True)
    env = dict(env, XDG_DATA_HOME=str(data))
    started = time.monotonic()
    with subprocess.Popen([program], env=env, stderr=subprocess.DEVNULL) as process:
        while not is_painted(middle_of_screen()):
            time.sleep(0.001)
        result = [1000 * (time.monotonic() - started)]
        if linger:
            time.sleep(4)
            before = read_number(process, "status", "voluntary_ctxt_switches")
            time.sleep(5)
            result += [
                read_number(process, "smaps_rollup", "Pss") / 1024,
                read_number(process, "status", "voluntary_ctxt_switches") - before,
            ]
        process.terminate()
    return result


def main():
    build = Path(sys.argv[1]).resolve()
    env = dict(
        os.environ,
        GSETTINGS_SCHEMA_DIR=str(build / "data"),
        GSETTINGS_BACKEND="keyfile",
        GSK_RENDERER="cairo",
        GDK_DEBUG="gl-disable",
        GDK_DISABLE="gl,vulkan",
        ADW_DISABLE_PORTAL="1",
    )
    huetide = build / "src/huetide"
    group = "io/github/huetide/Huetide"
    home = f"[{group}]\nplace='home'"
    cases = {
        "empty window": (build / "tests/bench/empty-window", "", shows_anything, False),
        "Huetide": (huetide, "", shows_board, False),
        "with hexagons": (huetide, f"[{group}/flood]\ntopology='hex'", shows_board, False),
        "with sound": (huetide, f"[{group}]\nsound=true", shows_board, False),
        "on Home, dealing": (huetide, home, shows_anything, False),
        "on Home": (huetide, home, shows_anything, True),
    }
    if peer := shutil.which("swell-foop", path=os.environ["PATH"] + ":/usr/games"):
        cases["Swell Foop"] = (peer, "", shows_anything, False)

    idle = {name: launch(*case, env, True)[1:] for name, case in cases.items()}
    times = {name: [] for name in cases}
    for _ in range(ROUNDS):
        for name, case in cases.items():
            times[name] += launch(*case, env, False)

    empty = median(times["empty window"])
    for name in cases:
        print(
            f"{name}: first paint {median(times[name]):.0f} ms"
            f" ({median(times[name]) / empty:.2f} of empty), {idle[name][0]:.1f} MiB,"
            f" {idle[name][1]} wake-ups in 5 s"
        )


if __name__ == "__main__":
    main()
