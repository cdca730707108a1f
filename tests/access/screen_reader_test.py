"""Plays a whole game in the real program through AT-SPI alone: no keys, no mouse and no pixels.

Usage: screen_reader_test.py SOWSTONE, with a display and a session bus of its own.
"""

import contextlib
import os
import re
import subprocess
import sys
import tempfile
import time
import unittest

HOME = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
os.environ.update({f"XDG_{kind}_HOME": f"{HOME.name}/{kind}" for kind in ("CONFIG", "DATA", "CACHE", "STATE")})
os.environ.update(QT_LINUX_ACCESSIBILITY_ALWAYS_ON="1", QT_QPA_PLATFORM="xcb", QT_QUICK_BACKEND="software")
# No sound server answers here, so this is also the test of a machine without audio.
os.environ.update(PULSE_SERVER=f"unix:{HOME.name}/none", PIPEWIRE_REMOTE=f"{HOME.name}/none")

import pyatspi  # It connects as it loads, so the environment comes first.
from gi.repository import GLib

PROGRAM = sys.argv.pop()
PIT = re.compile(r"(?P<owner>.+), (?:pit (?P<letter>\w)|store): (?P<stones>\d+) stones?")
CONTROLS = (pyatspi.ROLE_PUSH_BUTTON, pyatspi.ROLE_RADIO_BUTTON, pyatspi.ROLE_CHECK_BOX, pyatspi.ROLE_MENU_ITEM)


def showing(node):
    for child in node:
        if child is not None and child.getState().contains(pyatspi.STATE_SHOWING):
            yield child
            yield from showing(child)


def actions(node):
    try:
        offered = node.queryAction()
    except NotImplementedError:
        return []
    return [offered.getName(index) for index in range(offered.nActions)]


class ScreenReaderTest(unittest.TestCase):
    def setUp(self):
        self.heard = []
        desktop = pyatspi.Registry.getDesktop(0)
        self.assertEqual(desktop.childCount, 0)  # Asking starts the bus, which Qt looks for only once.
        pyatspi.Registry.registerEventListener(self.hear, "object:announcement", "object:state-changed:showing")
        self.program = subprocess.Popen([PROGRAM, "--language", "en"])
        self.addCleanup(self.program.wait)
        self.addCleanup(self.program.kill)
        self.app = self.wait_for("the program", lambda: next(iter(desktop), None))

    def hear(self, event):
        if event.type.startswith("object:announcement"):
            self.heard.append(event.any_data)
            return
        with contextlib.suppress(GLib.Error):  # Other things appear too, and may have gone again.
            if event.detail1 and event.source.getRole() == pyatspi.ROLE_NOTIFICATION and event.source.name:
                self.heard.append(event.source.name)

    def wait_for(self, what, look):
        deadline = time.monotonic() + 60
        while time.monotonic() < deadline and self.program.poll() is None:
            while GLib.MainContext.default().iteration(False):
                pass
            try:
                found = look()
            except GLib.Error:  # What it was reading has just gone.
                continue
            if found is not None and found is not False:
                return found
            time.sleep(0.02)
        self.fail(f"Never saw {what}. Heard: {self.heard}")

    def find(self, name):
        return self.wait_for(name, lambda: next((node for node in showing(self.app) if node.name == name), None))

    def press(self, name, action="Press"):
        node = self.wait_for(name, lambda: next((node for node in showing(self.app) if node.name == name and action in actions(node)), None))
        node.queryAction().doAction(actions(node).index(action))

    def check_controls(self):
        controls = [node for node in showing(self.app) if node.getRole() in CONTROLS]
        self.assertGreater(len(controls), 5)
        self.assertEqual([node.name for node in controls if not node.name or "Press" not in actions(node)], [])

    def chosen(self):
        return {node.name for node in showing(self.app) if node.getState().contains(pyatspi.STATE_CHECKED)}

    def cells(self):
        return [match for node in showing(self.app) if (match := PIT.fullmatch(node.name))]

    def test_a_whole_game(self):
        self.find("Play the computer")
        self.check_controls()
        self.press("Who is playing: Player 1")
        self.press("Add a person…")
        self.press("Owl")
        self.wait_for("a picture chosen", lambda: "Owl" in self.chosen())
        self.press("Cancel")
        self.press("Choose a game")
        self.find("Oware")
        self.assertIn("Kalah", self.chosen())
        self.press("Back")
        self.press("Settings")
        self.find("Fast")
        self.assertEqual(self.chosen() & {"Normal", "Show the counts", "Reduce motion"}, {"Normal", "Show the counts"})
        self.press("Fast")
        self.wait_for("another speed chosen", lambda: self.chosen() & {"Normal", "Fast"} == {"Fast"})
        self.assertIn(self.find("Fast").getRole(), (pyatspi.ROLE_RADIO_BUTTON, pyatspi.ROLE_CHECK_BOX))
        self.check_controls()
        self.press("Back")
        self.press("Set up a game")
        self.press("Change the rules")
        for name, value in (("Pits", 5), ("Pits", 4), ("Stones", 3)):
            self.press(name, "Decrease")
            spin_box = next(node for node in showing(self.app) if node.name == name and node.getRole() == pyatspi.ROLE_SPIN_BUTTON)
            self.assertEqual(spin_box.queryValue().currentValue, value)
        self.check_controls()
        self.press("Use these rules")
        self.press("Play")
        self.find("Player 1, pit D: 3 stones")
        self.check_controls()

        played = []
        resting = lambda: any(node.name in ("Player 1 your turn", "Rematch") for node in showing(self.app))
        own_moves = lambda: [match[1] for text in self.heard if (match := re.match(r"Player 1 played (\w)\.", text))]
        while self.wait_for("the board at rest", resting) and "Game over" not in "".join(self.heard):
            cells = self.cells()
            self.assertEqual(sum(int(cell["stones"]) for cell in cells), 24)
            pit = next(cell for cell in cells if cell["owner"] == "Player 1" and cell["letter"] and cell["stones"] != "0")
            self.press(pit[0])
            played.append(pit["letter"])
            self.wait_for("the move announced", lambda: own_moves() == played)

        self.assertTrue(any(text.startswith("Echo played") for text in self.heard))
        south, north = (int(cell["stones"]) for cell in self.cells() if not cell["letter"])
        self.assertEqual(south + north, 24)
        result = "Draw" if south == north else "Player 1 wins" if south > north else "Echo wins"
        self.assertTrue(any(text.endswith(f"Game over: {result}, {south}-{north}.") for text in self.heard[-3:]), self.heard[-3:])
        self.press("Rematch")
        self.find("Player 1, store: 0 stones")


unittest.main(warnings="ignore")
