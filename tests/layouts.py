"""Writes boards as people and programs do. A layout takes rows of cells, and returns text."""

import json
import string

DIGITS = list("123456789")
ALPHABETS = {
    "digits": DIGITS,
    "from zero": list("012345678"),
    "tens": [str(n) for n in range(8, 17)],
    "negative": [str(n) for n in range(-2, 7)],
    "floats": [f"{n}." for n in range(9)],
    "letters": list("abcdefghi"),
    "initials": list("RYGBPOSKW"),
    "names": "red yellow green blue purple sky orange white black".split(),
    "hex": [f"#{n:06x}" for n in range(0xFF0000, 0, -0x1C3A51)],
    "squares": list("🟥🟨🟩🟦🟪🟧🟫⬜⬛"),
    "keycaps": [f"{n}\u20e3" for n in "123456*#0"],
    "people": ["👍", "👍🏽", "👍🏿", "👩\u200d🚀", "👨\u200d🚀", "👩", "🚀", "🏳\u200d🌈", "🌈"],
    "flags": ["🇩🇪", "🇪🇸", "🇸🇪", "🇫🇷", "🇯🇵", "🇧🇷", "🇷🇺", "🇨🇳", "🇪🇬"],
    "symbols": list(".+@%*-=/~"),
    "mixed": list("1.x2+o3*@"),
}
WORDS = {"tens", "negative", "floats", "names", "hex"}


def lines(rows, separator=" ", form="{}"):
    """@form may use the row's number from 1 as n."""
    return "\n".join(form.format(separator.join(row), n=n) for n, row in enumerate(rows, 1))


def nested(rows, brackets="[]", separator=", ", between=", "):
    wrap = (brackets[0] + "{}" + brackets[1]).format if brackets != "{}" else "{{{}}}".format
    return wrap(between.join(wrap(separator.join(row)) for row in rows))


def quoted(rows, mark='"'):
    return [[mark + cell + mark for cell in row] for row in rows]


def header(rows, colors=True):
    count = len({cell for row in rows for cell in row})
    return f"{len(rows)} {len(rows[0])}" + (f" {count}" if colors else "") + "\n"


def labeled(rows, tops, first, corner=""):
    head = [corner, *tops[: len(rows[0])]]
    return [head] + [[str(n), *row] for n, row in enumerate(rows, first)]


def boxed(rows, bar, rule):
    line = rule[0] + rule[2].join([rule[1] * 3] * len(rows[0])) + rule[3]
    return line + "\n" + lines(rows, f" {bar} ", f"{bar} {{}} {bar}\n{line}")


def markdown(rows, head=None):
    rows = [head[: len(rows[0])], *rows] if head else rows
    return lines([rows[0], ["---"] * len(rows[0]), *rows[1:]], " | ", "| {} |")


def wrapped(rows):
    half = len(rows[0]) // 2
    return nested([[*row[:half], "\n ", *row[half:]] for row in rows], "[]", " ", "\n ")


LETTERS = list(string.ascii_uppercase)
COUNT = [str(n) for n in range(30)]

# These must be read.
SEPARATED = {
    "spaces": lines,
    "commas": lambda rows: lines(rows, ","),
    "tabs": lambda rows: lines(rows, "\t"),
    "spreadsheet": lambda rows: lines(quoted(rows), ";", "{};;"),
    "size": lambda rows: header(rows, False) + lines(rows),
    "size and colors": lambda rows: header(rows) + lines(rows),
    "size and start": lambda rows: header(rows, False) + "0 0\n" + lines(rows),
    "thesis": lambda rows: header(rows) + " ".join(sum(rows, [])),
    "semicolon rows": lambda rows: ";".join(",".join(row) for row in rows),
    "list": nested,
    "lists": lambda rows: lines(rows, ", ", "[{}]"),
    "tuple": lambda rows: nested(quoted(rows, "'"), "()"),
    "numpy": lambda rows: nested(rows, "[]", " ", "\n "),
    "numpy, wrapped": wrapped,
    "array": lambda rows: "array(" + nested(rows, between=",\n       ") + ", dtype=int8)",
    "c": lambda rows: "int b[9][9] = " + nested(rows, "{}", between=",\n  ") + ";",
    "java": lambda rows: "int[][] b = {\n" + lines(rows, ", ", "  new int[]{{{}}},") + "\n};",
    "json": lambda rows: json.dumps(rows, indent=2, ensure_ascii=False),
    "json object": lambda rows: json.dumps(
        {"size": [3, 3], "moves": [[0, 1], [1, 2]], "board": rows, "par": 7}, ensure_ascii=False
    ),
    "matlab": lambda rows: "A = [" + "; ".join(map(" ".join, rows)) + "];",
    "matlab, lines": lambda rows: "A = [" + lines(rows) + "]",
    "markdown": markdown,
    "markdown, empty heading": lambda rows: markdown(rows, [" "] * 30),
    "ascii table": lambda rows: boxed(rows, "|", "+-++"),
    "box table": lambda rows: boxed(rows, "│", "├─┼┤"),
    "sheet": lambda rows: lines(labeled(rows, LETTERS, 1), ","),
    "pandas": lambda rows: lines(labeled(rows, COUNT, 0), "  "),
    "quote": lambda rows: lines(rows, " ", "> {}"),
    "quotes": lambda rows: lines(rows, " ", "> > {}"),
    "fence": lambda rows: "```text\n" + lines(rows) + "\n```",
    "row names": lambda rows: lines(rows, " ", "Row {n}: {}"),
}
JOINED = {
    "characters": lambda rows: lines(rows, ""),
    "characters, size": lambda rows: header(rows, False) + lines(rows, ""),
    "characters, quote": lambda rows: lines(rows, "", "> {}"),
    "characters, frame": lambda rows: lines(rows, "", "|{}|"),
    "characters, numbered": lambda rows: lines(rows, "", "{n}. {}"),
    "strings": lambda rows: json.dumps(list(map("".join, rows)), ensure_ascii=False),
    "strings, lines": lambda rows: "b = [\n" + lines(rows, "", '  "{}",') + "\n]",
    "chat": lambda rows: "[25/12/2026, 10:15] ann: " + lines(rows, ""),
    "chat, each row": lambda rows: lines(rows, "", "[10:1{n}] Ann: {}"),
}

# These may be refused.
ODD_SEPARATED = {
    "r": lambda rows: " ".join(f"[,{n + 1}]" for n in range(len(rows[0])))
    + "\n"
    + lines(rows, " ", "[{n},] {}"),
    "latex": lambda rows: "\\begin{bmatrix}\n" + lines(rows, " & ", "{} \\\\") + "\n\\end{bmatrix}",
    "markdown, heading": lambda rows: markdown(rows, [f"col{n}" for n in range(30)]),
    "markdown, numbers": lambda rows: markdown(rows, COUNT),
    "markdown, labels": lambda rows: markdown(labeled(rows, LETTERS, 1, " ")),
    "bullets": lambda rows: lines(rows, " ", "- {}"),
    "pipes": lambda rows: lines(rows, "|"),
    "corner": lambda rows: lines(labeled(rows, COUNT[1:], 1, "x"), "\t"),
    "letters above": lambda rows: lines([LETTERS[: len(rows[0])], *rows], ","),
    "numbered": lambda rows: lines(rows, " ", "{n}. {}"),
    "numbered, colon": lambda rows: lines(rows, " ", "{n}: {}"),
    "numbered, bracket": lambda rows: lines(rows, ", ", "{n}) {}"),
    "slashes": lambda rows: lines(rows, " / "),
    "slashed rows": lambda rows: " / ".join(map(" ".join, rows)),
    "piped rows": lambda rows: " | ".join(map(" ".join, rows)),
    "bracketed rows": lambda rows: nested(rows)[1:-1],
    "bracketed cells": lambda rows: lines(rows, "][", "[{}]"),
    "flat": lambda rows: "board = [" + ", ".join(sum(rows, [])) + "]",
    "flat object": lambda rows: json.dumps({"width": len(rows[0]), "cells": sum(rows, [])}),
    "html": lambda rows: lines(rows, "</td><td>", "<tr><td>{}</td></tr>"),
    "yaml": lambda rows: "board:\n" + lines(rows, ", ", "  - [{}]"),
    "name": lambda rows: "Ann: " + lines(rows),
    "lead-in": lambda rows: "try this " + lines(rows),
    "last words": lambda rows: lines(rows) + " good luck",
    "commas before": lambda rows: "Hi, Ann, look, here, " + lines(rows),
    "commas after": lambda rows: lines(rows) + ", so, well, good luck",
    "full stop": lambda rows: lines(rows, ", ") + "!",
    "double-spaced": lambda rows: lines(rows, " ", "{}\n"),
    "size, spaced": lambda rows: header(rows) + "\n" + lines(rows),
    "rows left out": lambda rows: nested(rows, "[]", " ", "\n ...\n "),
    "cells left out": lambda rows: nested([[r[0], "...", r[-1]] for r in rows], "[]", " ", "\n "),
}
ODD_JOINED = {
    "characters, bullets": lambda rows: lines(rows, "", "* {}"),
    "characters, dashes": lambda rows: lines(rows, "-"),
    "characters, brackets": lambda rows: lines(rows, "", "[{}]"),
    "characters, name": lambda rows: "Ann: " + lines(rows, ""),
    "characters, nick": lambda rows: lines(rows, "", "<ann> {}"),
    "characters, lead-in": lambda rows: "try this " + lines(rows, ""),
    "characters, last words": lambda rows: lines(rows, "") + " good luck",
    "characters, double-spaced": lambda rows: lines(rows, "", "{}\n"),
    "characters, one line": lambda rows: " ".join(map("".join, rows)),
    "characters, slashes": lambda rows: "/".join(map("".join, rows)),
}
# The other odd ones may always be refused.
ODD_BUT_READ = {
    "bracketed rows",
    "corner",
    "letters above",
    "markdown, heading",
    "markdown, labels",
    "numbered",
    "numbered, bracket",
    "numbered, colon",
    "pipes",
    "size, spaced",
}

# Such cells cannot always be told from the labels or the words of these layouts.
CLASHES = {
    "numbered": {"floats"},
    "letters above": {"letters", "initials"},
    "characters, lead-in": {"letters"},
    "characters, last words": {"letters"},
}


def suits(layout, alphabet):
    if layout in JOINED | ODD_JOINED and alphabet in WORDS:
        return False
    return alphabet not in CLASHES.get(layout, ())


PROSE = [
    "Hi",
    "Thanks",
    "Hi Ann,",
    "Good luck!",
    "My nice puzzle",
    "Try this:",
    "Puzzle 17 (hard)",
    "That one was tough :(",
    "Can you beat 21 moves?",
    "Moves: 21",
    "-- \nAnn\nSent from my phone",
    "On Fri, 25 Dec 2026 at 10:15, Ann <ann@example.org> wrote:",
    "10:15 Bob: we won 3:1, by the way",
    "[25/12/2026, 10:15] Bob: [photo]",
    "See https://example.org/a?b=1#c",
    "Viel Glück, Jürgen",
    "これを解いてみて。",
    "Попробуй эту доску",
    "🎉🎉🎉",
    "----------------",
]


def surround(random, text):
    """Puts prose above and below, with or without empty lines."""
    prose = iter(random.sample(PROSE, 4))
    above = [next(prose) + random.choice(["\n", "\n\n"]) for _ in range(random.randrange(3))]
    below = [random.choice(["\n", "\n\n"]) + next(prose) for _ in range(random.randrange(3))]
    return "".join(above) + text + "".join(below)


def link(rows):
    """Of a board of digits, as one of nine colors, so that each cell has a symbol."""
    cells = "".join(str(int(cell) - 1) for row in rows for cell in row)
    return f"huetide:flood-1-{len(rows[0])}x{len(rows)}c9s0m0-{cells}"


def tatham(rows):
    return f"{len(rows[0])}x{len(rows)}:{''.join(sum(rows, []))},30"


def colorfill(rows):
    cells = "".join(sum(rows, []))
    return f";ColorFill;{len(rows[0])};{len(rows)};9;-1;{cells};0;{cells[0]};"


IDS = {"link": link, "tatham": tatham, "colorfill": colorfill}
SENTENCES = [
    "{}",
    "Try {} and tell me.",
    "Try {}.",
    "Ann: {}, it is fun",
    "[play]({})",
    "<{}>",
    "“{}”!",
    "(`{}`)",
    "**{}** 21 moves",
    "これ{}です",
    '{{"id": "{}"}}',
]
