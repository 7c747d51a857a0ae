"""Runs Orca beside the program, and tells what it says."""

import re
import subprocess
from pathlib import Path

from desktop import wait_for

SPEECH = re.compile(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+ ?)?\{", re.S)


class Orca:
    """With a speech server of its own, which has no voice and no device."""

    def __init__(self):
        home = Path.home()
        for name, text in {
            ".config/speech-dispatcher/speechd.conf": 'AudioOutputMethod "libao"\n'
            'AddModule "dummy" "sd_dummy" ""\nDefaultModule dummy\nDisableAutoSpawn\n',
            ".libao": "default_driver=null\n",
            ".local/share/orca/orca-customizations.py": "import orca.debug\n"
            "orca.debug.debugFile.reconfigure(line_buffering=True)\n"
            "orca.settings.enableKeyEcho = False\n",
        }.items():
            (home / name).parent.mkdir(parents=True, exist_ok=True)
            (home / name).write_text(text)
        self.log = home / "orca.log"
        self.log.write_text("")
        self.position = 0
        self.processes = [
            subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
            for command in (
                ["speech-dispatcher", "--run-single", "--timeout", "0"],
                ["orca", "-d", "braille", "--debug-file", self.log],
            )
        ]
        self.hear("Screen reader on")

    def close(self):
        """Orca is slow to obey a gentler signal."""
        for process in self.processes:
            process.kill()
            process.wait()

    def transcript(self):
        text = "\n".join(SPEECH.findall(self.log.read_text(errors="replace")))
        return re.sub("\n +", "\n", text)

    def hear(self, pattern):
        """Waits for words after those that were last waited for, and returns the match."""
        search = re.compile(pattern, re.S).search
        match = wait_for(
            lambda: search(self.transcript(), self.position),
            lambda: f"{pattern!r} in {self.transcript()[self.position :]!r}",
        )
        self.position = match.end()
        return match
