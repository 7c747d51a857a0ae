"""The rules of docs/architecture.md that the compiler cannot check."""

import graphlib
import re
import unittest
from pathlib import Path
from xml.etree import ElementTree

import tap

SRC = tap.SOURCE / "src"
# Each layer with the layers and libraries that it may use, besides all that those may use.
LAYERS = {
    "rules": {"glib"},
    "solver": {"rules"},
    "formats": {"rules", "gio"},
    "model": {"solver", "gio"},
    "store": {"model", "formats", "sqlite"},
    "view": {"model", "gtk"},
    "controller": {"view", "store"},
    "cli": {"solver", "formats"},
}
LIBRARIES = {
    "sqlite": "sqlite3",
    "gio": "gio/|glib-object",
    "gtk": "gtk|gdk|adwaita|cairo|pango|graphene",
}
TABLE = Path("controller/ht-screens.c")


def allowed(layer):
    return {layer}.union(*map(allowed, LAYERS.get(layer, ())))


class Source:
    """What a C file or a template refers to. Its comments do not count."""

    TOKEN = re.compile(
        r"""/\*.*?\*/ | //[^\n]* | '(?:\\.|[^'])+'
        | g_signal_connect\w*\ \(\w+,\ "\w+"  # GTK has a signal called "drop".
        | \#\s*include\s*(?P<header>[<"][^>"]+).
        | "(?P<string>(?:\\.|[^"])*)"
        | (?P<name>\w+)""",
        re.DOTALL | re.VERBOSE,
    )

    def __init__(self, path):
        self.path = path.relative_to(SRC)
        self.layer = self.path.parts[0]
        found = {"header": set(), "string": set(), "name": set(), None: set()}
        if path.suffix == ".ui":
            for node in ElementTree.parse(path).iter():
                found["string"] |= {(node.text or "").strip(), *node.attrib.values()}
        else:
            for token in self.TOKEN.finditer(path.read_text()):
                found[token.lastgroup].add(token[token.lastgroup or 0])
        self.strings, self.names = found["string"], found["name"]
        self.headers = {
            header.resolve().relative_to(SRC)
            for name in found["header"]
            for header in (path.parent / name[1:], SRC / name[1:])
            if header.exists()
        }
        self.libraries = {
            library
            for library, pattern in LIBRARIES.items()
            if any(re.match(pattern, name[1:]) for name in found["header"])
        }


SOURCES = [Source(path) for path in SRC.rglob("*") if path.suffix in (".c", ".h", ".ui")]


GAMES = {
    path.parent.name: title
    for path in SRC.glob("controller/*/*.c")
    for title in re.findall(r'title = NC_ \("game", "(.*?)"', path.read_text())
}


def game_of(path):
    return next((part for part in path.parts[:-1] if part in GAMES), None)


def find_cycle(name):
    """Among the nodes that name() makes of the files, or None."""
    graph = {}
    for source in SOURCES:
        node = name(source.path)
        graph.setdefault(node, set()).update({*map(name, source.headers)} - {node})
    try:
        graphlib.TopologicalSorter(graph).prepare()
    except graphlib.CycleError as error:
        return [str(node) for node in error.args[1]]
    return None


def find_sources(predicate):
    return {source.path for source in SOURCES if predicate(source)}


class Project(unittest.TestCase):
    def test_layers(self):
        layered = [source for source in SOURCES if len(source.path.parts) > 1]
        self.assertEqual({source.layer for source in layered}, LAYERS.keys())
        for source in layered:
            used = {header.parts[0] for header in source.headers if len(header.parts) > 1}
            self.assertLessEqual(used | source.libraries, allowed(source.layer), source.path)

    def test_no_files_include_each_other(self):
        """A file counts as one with its headers."""
        self.assertIsNone(find_cycle(lambda path: re.sub(r"(-private)?\.\w+$", "", str(path))))

    def test_no_folders_include_each_other(self):
        self.assertIsNone(find_cycle(lambda path: path.parent))

    def test_no_game_uses_the_folder_of_another(self):
        self.assertGreaterEqual(GAMES.keys(), {"flood", "duel", "drop", "snake"})
        for source in SOURCES:
            if game := game_of(source.path):
                self.assertLessEqual({*map(game_of, source.headers)}, {game, None}, source.path)

    def test_rules_read_no_clock(self):
        clock = re.compile(r"g_get_\w+_time|g_date_time_new_now\w*")
        readers = find_sources(lambda source: any(map(clock.fullmatch, source.names)))
        self.assertEqual({path for path in readers if path.parts[0] == "rules"}, set())

    def test_dictionaries_stay_in_the_store(self):
        def knows_the_format(source):
            inner = re.compile(r"store/ht-(codec|dictionary|record|store-private)\.h")
            calls = re.compile("G_VARIANT_TYPE_VARDICT|g_variant_(dict_(new|init|insert)|lookup)")
            return (
                any(inner.match(str(header)) for header in source.headers)
                or any(map(calls.match, source.names))
                or any("{sv}" in text for text in source.strings)
            )

        self.assertEqual({path.parts[0] for path in find_sources(knows_the_format)}, {"store"})

    def test_sql_stays_in_the_store(self):
        calls = re.compile("sqlite3|ht_sql_|ht_database_")
        users = find_sources(lambda source: any(map(calls.match, source.names)))
        self.assertEqual({path.parts[0] for path in users}, {"store"})

    def test_one_table_knows_the_games(self):
        """Code that the games share reaches none by its header, its types, its name or its title.
        The formats and the command line are left out, since they read each game's links. So are
        Make, which is the editor of two games, and Progress, which is the page of all."""
        types = {
            name
            for path in SRC.rglob("*.c")
            if game_of(path.relative_to(SRC))
            for name in re.findall(r"^G_DEFINE_\w+ \((\w+)", path.read_text(), re.M)
        }

        def knows_a_game(source):
            return any(game_of(header) for header in source.headers) or any(
                text in types
                or GAMES.keys() & re.split("[/|]|::", text)
                or any(re.search(rf"\b{title}\b", text) for title in GAMES.values())
                for text in source.strings
            )

        shared = find_sources(
            lambda source: source.layer in ("model", "store", "view", "controller")
            and not game_of(source.path)
            and not {"make", "progress"} & {*source.path.parts}
        )
        self.assertEqual(find_sources(knows_a_game) & shared, {TABLE})

    def test_bindings_are_safe_on_the_oldest_gtk(self):
        """A template for a list's items is no widget, and has no such fault."""
        templates = [
            template
            for path in SRC.rglob("*.ui")
            for template in ElementTree.parse(path).iter("template")
            if template.get("class") != "GtkListItem" and template.find(".//binding") is not None
        ]
        self.assertTrue(templates)
        for template in templates:
            name = template.get("class")
            self.assertIsNone(template.find("binding"), name)
            self.assertNotIn(name, [text.strip() for text in template.itertext()])

    def test_no_flow_box(self):
        """In GTK 4.8 it freezes on a key that is typed ahead."""
        flow_box = re.compile("gtk_(type_)?flow_box|GtkFlowBox", re.I)
        self.assertEqual(
            find_sources(lambda source: any(map(flow_box.match, source.names | source.strings))),
            set(),
        )

    def test_version_checks_are_in_one_file(self):
        check = re.compile("(adw|glib|gtk)_(check|(get_)?(major|minor|micro))_version", re.I)
        self.assertEqual(
            find_sources(lambda source: any(map(check.match, source.names))),
            {Path("view/ht-compat.c")},
        )


tap.main()
