"""The scripts that get what is missing, build the Flatpak and run the checks, with mock tools."""

import itertools
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import tap

MANIFEST = "flatpak/io.github.huetide.Huetide.json"
BUILD = Path(os.environ["HUETIDE"]).parent.parent


class Scripts(unittest.TestCase):
    """A copy of the scripts, on a system that has the basic tools and is not Debian."""

    def setUp(self):
        scratch = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, scratch)
        self.root = scratch / "a & b"
        for folder in ("build-aux", "flatpak"):
            shutil.copytree(tap.SOURCE / folder, self.root / folder)
        self.bin = scratch / "bin"
        self.bin.mkdir()
        for tool in "cat cmp cp dirname grep mkdir mktemp mv rm sed sort xargs echo env".split():
            (self.bin / tool).symlink_to(shutil.which(tool))

    def mock(self, name, body=""):
        (self.bin / name).write_text(f"#!/bin/sh\n{body}\n")
        (self.bin / name).chmod(0o755)

    def shell(self, command, shell="sh"):
        return subprocess.run(
            [shutil.which(shell), "-euc", command],
            cwd=self.root,
            env={"PATH": str(self.bin), "HUETIDE_RUNTIME_REPO": "file:///none.flatpakrepo"},
            text=True,
            capture_output=True,
        )

    def mock_debian(self, missing):
        self.mock("dpkg-query", f'case $4 in {missing}) ;; *) echo "install ok installed"; esac')
        self.mock("apt-get", 'echo "apt-get $*"')


class Dependencies(Scripts):
    def require(self, groups, shell="sh"):
        return self.shell(f". build-aux/dependencies; require {groups}", shell)

    def missing(self, groups, shell="sh"):
        return self.require(groups, shell).stderr.splitlines()[1:]

    def test_a_keyword_is_not_a_program(self):
        if not shutil.which("bash"):
            self.skipTest("bash is missing")
        self.assertIn("time (program)", self.missing("test", "bash"))
        self.mock("time")
        self.assertNotIn("time (program)", self.missing("test", "bash"))

    def test_names_each_tool_that_the_desktop_needs(self):
        script = (tap.SOURCE / "tests/gui/in-desktop").read_text()
        tools = re.search("for tool in (.*);", script)[1].split()
        self.assertLessEqual({f"{tool} (program)" for tool in tools}, set(self.missing("test")))

    def test_either_program_will_do(self):
        wanted = "gtk4-update-icon-cache gtk-update-icon-cache"
        self.assertIn(f"{wanted} (program)", self.missing("build"))
        self.mock("gtk-update-icon-cache")
        self.assertNotIn(f"{wanted} (program)", self.missing("build"))

    def test_finds_what_is_not_a_program(self):
        def find_missing(*lines):
            listed = "\n".join(f"package {line}" for line in lines)
            return self.shell(f". build-aux/dependencies; echo '{listed}' | find_missing").stdout

        (self.bin / "python3").symlink_to(sys.executable)
        self.mock("fc-list", '[ "$2" = Present ]')
        self.assertEqual(find_missing("python os", "font Present", "file flatpak/build"), "")
        self.assertEqual(
            find_missing("python absent", "font Absent", "file absent", "typelib Absent-1.0"),
            "absent (python)\nAbsent (font)\nabsent (file)\nAbsent-1.0 (typelib)\n",
        )

    def test_installs_each_package_once_through_sudo(self):
        self.mock_debian("x11-utils | librsvg2-common")
        self.mock("id", "echo 1000")
        self.assertIn("There is no sudo", self.require("test").stderr)
        self.mock("sudo", 'printf "sudo "; "$@"')
        result = self.require("build test flatpak")
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertRegex(
            result.stdout, "sudo apt-get install .*recommends librsvg2-common x11-utils\n"
        )

    def test_flatpak_gets_what_debian_only_recommends(self):
        self.mock_debian("ca-certificates | librsvg2-common")
        self.mock("id", "echo 0")
        self.assertRegex(
            self.require("flatpak").stdout, "apt-get install .* ca-certificates librsvg2-common\n"
        )


class Flatpak(Scripts):
    def manifest_for(self, version):
        """What a builder of that version is given, with the path of the sources resolved."""
        self.mock_debian("none")
        self.mock("flatpak")
        self.mock(
            "flatpak-builder",
            f'for last; do :; done; [ "$1" = --version ] && echo "{version}" || echo "$last"',
        )
        result = self.shell("flatpak/build install")
        self.assertEqual(result.returncode, 0, result.stderr)
        return self.read_manifest(Path(result.stdout.splitlines()[-1]))

    @staticmethod
    def read_manifest(path):
        manifest = json.loads(path.read_text())
        [source] = manifest["modules"][0]["sources"]
        source["path"] = os.path.normpath(path.parent / source["path"])
        return manifest

    def test_old_builders_skip_only_the_listing(self):
        expected = self.read_manifest(self.root / MANIFEST) | {"appstream-compose": False}
        for version in (" 1.0.10", " 1.2.3", " 1.3.3", "-1.3.3"):
            self.assertEqual(self.manifest_for("flatpak-builder" + version), expected, version)

    def test_new_builders_keep_the_listing(self):
        expected = self.read_manifest(self.root / MANIFEST)
        self.assertNotIn("appstream-compose", expected)
        for version in ("-1.3.4", " 1.4.2", "-1.4.10", "-1.10.0", "-2.1.2"):
            self.assertEqual(self.manifest_for("flatpak-builder" + version), expected, version)

    def test_stand_in_follows_its_recipe(self):
        self.mock("mmdebstrap", 'echo made; mkdir -p "$7/usr" "$7/etc"')
        self.mock("chroot")
        self.mock("ostree")
        self.mock("flatpak", '[ "$1" != build-export ] || mkdir -p "$4"')

        def is_made():
            result = self.shell("flatpak/stand-in-runtime repo")
            self.assertEqual(result.returncode, 0, result.stderr)
            return "made" in result.stdout

        (self.root / "repo").mkdir()
        self.assertEqual([is_made(), is_made()], [True, False])
        with (self.root / "flatpak/stand-in-runtime").open("a") as recipe:
            recipe.write("# changed\n")
        self.assertEqual([is_made(), is_made()], [True, False])


class Run(Scripts):
    def test_builds_the_game_and_nothing_else(self):
        self.mock_debian("none")
        self.mock("meson")
        self.mock("ninja", 'shift 2; echo "$@" >targets')
        self.shell("build-aux/run")
        targets = (self.root / "targets").read_text().split()
        commands = subprocess.check_output(["ninja", "-C", BUILD, "-t", "commands", *targets])
        made = set(re.findall(r" -o (\S+)", commands.decode()))
        languages = (tap.SOURCE / "po/LINGUAS").read_text().split()
        self.assertEqual(
            {path for path in made if not path.endswith((".o", ".gch"))},
            {"src/huetide", *(f"po/{name}/LC_MESSAGES/huetide.mo" for name in languages)},
        )
        self.assertIn(b"glib-compile-schemas", commands)


class Check(Scripts):
    """Each mock logs its command, and fails or kills its caller if FAIL or KILL matches."""

    REPORT = '<testsuite name="s"><testcase name="t"/></testsuite>'

    def setUp(self):
        super().setUp()
        for tool in ("awk", "date", "nice"):
            (self.bin / tool).symlink_to(shutil.which(tool))
        (self.bin / "python3").symlink_to(sys.executable)
        self.mock_debian("none")
        log = """
            line="${0##*/} $*${PKG_CONFIG:+ newest}"; echo "$line" >>calls
            case $line in *"${KILL-#}"*) kill -9 $PPID;; *"${FAIL-#}"*) exit 1; esac
        """
        for tool in ("ninja", "micromamba", "glib-compile-schemas", "setarch"):
            self.mock(tool, log)
        for script in ("build-aux/lint", "flatpak/stand-in-runtime"):
            self.mock(self.root / script, log)
        report = f"""mkdir -p "$3/meson-logs"
            echo '{self.REPORT}' >"$3/meson-logs/$7-$5.junit.xml"
        """
        self.mock("meson", f'if [ "$1" = test ]; then {report} fi {log}')

    def check(self, setting="", options="--all"):
        result = self.shell(f": >calls; CI=1 {setting} build-aux/check {options}")
        return result.returncode, (self.root / "calls").read_text().splitlines()

    def reach(self, options):
        """The tests that would run in each kind of build, and the linters."""
        status, calls = self.check(options=options)
        self.assertEqual(status, 0)
        kinds, reached = {}, {"newest": set(), "floor": set(), "sanitized": set(), "lint": set()}
        for call in calls:
            words = call.replace(str(self.root), "").split()
            if words[0] == "lint":
                reached["lint"].add(words[1])
            elif words[:2] == ["meson", "setup"]:
                stack = "newest" if words[-1] == "newest" else "floor"
                kinds[words[2]] = "sanitized" if "b_sanitize=address" in call else stack
            elif words[:2] == ["meson", "test"]:
                for option, suite in itertools.pairwise(words):
                    if option == "--suite":
                        reached[kinds[words[3]]] |= self.list_tests(suite)
        return reached

    @staticmethod
    def list_tests(suite=""):
        """Those that Meson knows in the real build. Only a build for the fuzzers has theirs."""
        tests = json.loads((BUILD / "meson-info/intro-tests.json").read_text())
        tests.append({"name": "fuzzers", "suite": ["huetide:fuzz"]})
        return {
            f"{test['suite'][0]} {test['name']}"
            for test in tests
            if not suite or f"huetide:{suite}" in test["suite"]
        }

    def test_only_the_slowest_wait_for_long(self):
        linters = re.findall(r"^  (\w+)\)$", (tap.SOURCE / "build-aux/lint").read_text(), re.M)
        everything = self.list_tests() | set(linters)
        self.assertEqual(set().union(*self.reach("--all --long").values()), everything)
        left_out = everything.difference(*self.reach("--all").values())
        self.assertEqual(left_out, self.list_tests("installed") | {"musl"})

    def test_each_stack_gets_its_tests(self):
        gui, compat, unit = map(self.list_tests, ("gui", "compat", "unit"))
        self.assertTrue(unit and compat and compat < gui)
        reached = self.reach("--all")
        self.assertLessEqual(gui | unit, reached["newest"])
        self.assertLessEqual(compat, reached["floor"])
        self.assertLessEqual(unit, reached["sanitized"])
        for options in ("", "--all --long"):
            self.assertLessEqual(gui | unit, self.reach(options)["floor"], options)

    def test_prints_the_time_of_each_step(self):
        self.mock(self.root / "build-aux/lint", '[ "$1" != tidy ] || echo 42 >clock')
        (self.bin / "date").unlink()
        self.mock("date", "grep -s . clock || echo 0")
        said = self.shell("build-aux/check --all").stdout
        self.assertRegex(said, r"(?m)^ +42 s  passed  lint: tidy$")
        timed = re.findall(r"(?m)^ +\d+ s  passed  (.*)", said)
        self.assertCountEqual(timed, [log.name for log in (self.root / "_build/logs").iterdir()])

    def test_any_failure_fails_it(self):
        calls = self.check()[1]
        one_of_each = {call.split()[0]: call for call in calls}.values()
        for call in calls if tap.LONG else one_of_each:
            self.assertEqual(self.check(f"FAIL={shlex.quote(call)}")[0], 1, call)

    def test_a_job_that_dies_fails_it(self):
        for words in ("stand-in-runtime", "lint tidy", "micromamba", "setarch", "--suite fuzz"):
            self.assertEqual(self.check(f"KILL='{words}'")[0], 1, words)

    def test_a_missing_tool_fails_it(self):
        (self.bin / "micromamba").unlink()
        self.assertEqual(self.check()[0], 1)


tap.main()
