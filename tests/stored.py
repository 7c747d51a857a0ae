"""A data folder as docs/formats.md describes it, for tests and benchmarks."""

import random
import sqlite3
from contextlib import closing

from gi.repository import GLib

DATABASE = "progress.db"
# As long as that of a board of 15 × 15. Nothing reads it until its game is opened.
SAVE = '"' + "0" * 700 + '"'
TABLES = [f"{side}x{side}c{colors}-top-left" for side in range(5, 55) for colors in range(3, 11)]


def query(folder, sql, *values):
    """No rows while the game has not made its tables."""
    if not (folder / DATABASE).exists():
        return []
    with closing(sqlite3.connect(folder / DATABASE, timeout=60)) as database, database:
        if not database.execute("SELECT 1 FROM sqlite_schema").fetchone():
            return []
        return database.execute(sql, values).fetchall()


def save(folder, slot):
    """Of a game with modes, the one that was saved last."""
    where = "slot = ?1 OR slot LIKE ?1 || '/%' ORDER BY time DESC"
    rows = query(folder, f"SELECT text FROM saves WHERE {where}", slot)
    return rows and GLib.Variant.parse(None, rows[0][0]).unpack()


def events(folder):
    """What was played, oldest first."""
    kind = GLib.VariantType("a{sv}")
    records = (
        GLib.Variant.new_from_bytes(kind, GLib.Bytes(record), False).unpack()
        for (record,) in query(folder, "SELECT record FROM events ORDER BY turn, id")
    )
    return [record for record in records if record["kind"] not in ("lesson", "save", "resume")]


def count_results(folder):
    return sum(n for (n,) in query(folder, "SELECT count(*) FROM facts WHERE kind = 'result'"))


def write_history(folder, size, seed=0, last_day=739_000, puzzles=(), times=None):
    """A made-up history of version 0.2.0. One result in 30 is of a daily, up to last_day, one in 10
    is of a duel, and one in 10 of one of the puzzles, which are keys of boards. The times of
    the results are in seconds."""
    dice = random.Random(seed)
    times = times or range(1_700_000_000, 2**62, 600)
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / "history").open("w") as history:
        for n in range(size):
            excess = dice.randrange(8)
            numbers = dict(version=1, level=1, limit=30, par=20, moves=20 + excess, undos=0)
            numbers.update(milliseconds=60_000, origin=0, day=0)
            words = dict(kind="result", game="flood", table=dice.choice(TABLES))
            words.update(id=f"{dice.getrandbits(144):036x}", board=f"{dice.getrandbits(80):020x}")
            if n % 30 == 0:
                numbers.update(origin=2, day=last_day - (size - 1 - n) // 30)
            elif n % 10 == 1:
                numbers.update(opponent=3, mine=40, theirs=20)
                words.update(game="duel", table="sharp-classic")
            elif n % 10 == 2 and puzzles:
                numbers.update(origin=3)
                words.update(board=dice.choice(puzzles), table="pack-walls")
            fields = {key: f"uint32 {value}" for key, value in numbers.items()}
            fields |= {key: f"'{value}'" for key, value in words.items()}
            fields |= dict(won="true", proven="true", hinted="false", retry="false")
            fields["rank"] = f"[int64 0, 0, {excess}, 0, {dice.randrange(10**5)}]"
            fields["time"] = f"int64 {int(times[n] * 10**6)}"
            attempt = {key: fields[key] for key in ("version", "game", "time", "id", "board")}
            for record in (attempt | {"kind": "'attempt'"}, fields | {"save": SAVE}):
                pairs = (f"'{key}': <{value}>" for key, value in record.items())
                print("{" + ", ".join(pairs) + "}", file=history)


def add_training(folder, times, seed=0):
    """Adds a rated puzzle to that history at each of the times, in seconds. They get harder, and
    every third is missed, and stays a mistake."""
    dice = random.Random(seed)
    with (folder / "history").open("a") as history:
        for n, time in enumerate(times):
            common = (
                f"'version': <uint32 1>, 'game': <'flood'>, 'time': <int64 {int(time * 10**6)}>, "
                f"'board': <'{dice.getrandbits(80):020x}'>, 'trap': <uint32 {2 + n % 4}>"
            )
            rating = 900 + 400 * n // len(times) + dice.randrange(200)
            outcome = f"'rating': <uint32 {rating}>, 'outcome': <uint32 {0 if n % 3 == 2 else 2}>"
            print(f"{{'kind': <'try'>, {common}, {outcome}}}", file=history)
            if n % 3 == 2:
                print(f"{{'kind': <'mistake'>, {common}}}", file=history)
