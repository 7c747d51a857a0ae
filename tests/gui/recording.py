"""Listens to the program through OpenAL Soft's wave driver.

The driver writes into a named pipe. So the device hangs until start() is called, nothing is lost
when it is opened again, and the end of the stream tells that it was released.
"""

import cmath
import os
import threading
from array import array

RATE = 16000
FULL_SCALE = 2**15

# Each color's note, after the one below them all, which is -1.
SCALE = dict(enumerate([293.66, 349.23, 392.0, 440.0, 523.25, 587.33, 698.46, 783.99, 880.0], -1))


class Recording:
    def __init__(self, app):
        self.pipe = app.home / "speaker"
        self.data = bytearray()
        self.openings = self.releases = 0
        os.mkfifo(self.pipe)
        settings = app.home / "alsoft.conf"
        settings.write_text(
            f"[general]\nfrequency={RATE}\nchannels=mono\nsample-type=int16\ndither=false\n"
            f"output-limiter=false\nrt-prio=0\n[wave]\nfile={self.pipe}\n"
        )
        app.env |= {"ALSOFT_DRIVERS": "wave", "ALSOFT_CONF": str(settings)}

    def start(self):
        threading.Thread(target=self.read, daemon=True).start()

    def read(self):
        while True:
            try:
                stream = self.pipe.open("rb")
            except FileNotFoundError:
                return  # The test is over.
            with stream:
                self.openings += 1
                header = b""
                while not header.endswith(b"data") and (byte := stream.read(1)):
                    header += byte
                stream.read(4)
                while block := stream.read(512):
                    self.data += block
            self.releases += 1

    def samples(self):
        return array("h", bytes(self.data))

    def sounds(self):
        """Those that have ended, each with all its notes. A tenth of a second parts them."""
        samples = self.samples()
        found = []
        first = last = None
        for index, sample in enumerate(samples):
            if sample != 0:
                first, last = index if first is None else first, index
            elif first is not None and index - last > RATE // 10:
                found.append(samples[first : last + 1])
                first = None
        return found


def strength(samples, hertz):
    turn = -2j * cmath.pi * hertz / RATE
    return abs(sum(sample * cmath.exp(turn * index) for index, sample in enumerate(samples)))


def pitch(samples):
    """The strongest note of the scale. It must also beat the semitones next to it."""
    step = max(SCALE, key=lambda step: strength(samples, SCALE[step]))
    neighbors = [strength(samples, SCALE[step] * 2 ** (side / 12)) for side in (-1, 1)]
    return step if max(neighbors) < strength(samples, SCALE[step]) / 2 else None


def peak(samples):
    return max(map(abs, samples)) / FULL_SCALE


def roughness(samples):
    """The sharpest corner of the wave. A click or a clipped crest stands out as one."""
    padded = [0, 0, *samples, 0, 0]
    return peak([a - 2 * b + c for a, b, c in zip(padded, padded[1:], padded[2:])])
