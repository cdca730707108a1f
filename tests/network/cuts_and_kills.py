#!/usr/bin/env python3
"""Plays games between two network namespaces while the link is cut and the programs are killed or put to sleep.

Usage, as root: cuts_and_kills.py SOWSTONE_CLI [FAULTS] [SEED]
It fails if a move that either side has shown is missing from either library, or if a game does not end.
Every other game goes through a relay that holds each piece back for up to 0.1 s.
"""

import asyncio
import collections
import json
import os
import random
import re
import signal
import subprocess
import sys
import tempfile
import time

HOST, GUEST = f"sow-host-{os.getpid()}", f"sow-guest-{os.getpid()}"
ADDRESS = "10.77.0.1"
PORT = 47653


def ip(words):
    subprocess.run(["ip", *words.split()], check=True)


async def relay():
    async def carry(reader, writer):
        try:
            while piece := await reader.read(4096):
                await asyncio.sleep(random.uniform(0, 0.1))
                writer.write(piece)
        except OSError:
            pass
        writer.close()

    async def serve(reader, writer):
        try:
            far_reader, far_writer = await asyncio.open_connection(ADDRESS, PORT)
        except OSError:
            writer.close()
            return
        await asyncio.gather(carry(reader, far_writer), carry(far_reader, writer))

    await (await asyncio.start_server(serve, "127.0.0.1", PORT)).serve_forever()


class Side:
    """A program that is started again whenever it has been killed. It is a person, who tries pits at random."""

    def __init__(self, cli, namespace, folder, arguments):
        self.environment = {**os.environ, **{f"XDG_{kind}_HOME": folder for kind in ("DATA", "CONFIG", "STATE", "CACHE")}}
        self.environment["LANG"] = "C.UTF-8"
        self.cli, self.command = cli, ["ip", "netns", "exec", namespace, cli, *arguments]
        self.shown = []  # the moves of each run, in order
        self.start()

    def start(self):
        self.process = subprocess.Popen(self.command, env=self.environment, stdin=subprocess.PIPE,
                                        stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, bufsize=0)
        os.set_blocking(self.process.stdout.fileno(), False)
        self.shown.append("")

    def listen(self):
        self.shown[-1] += (self.process.stdout.read() or b"").decode()

    def play(self):
        self.listen()
        if prompt := re.search(r"choose a pit \((\d+)-(\d+)\): $", self.shown[-1]):
            self.shown[-1] += "\n"
            try:
                self.process.stdin.write(b"%d\n" % random.randint(int(prompt[1]), int(prompt[2])))
            except BrokenPipeError:
                pass

    def kill(self):
        self.process.kill()
        if self.process.wait() != 0:
            self.listen()
            self.start()

    def games(self):
        return json.loads(subprocess.check_output([self.cli, "games", "--json"], env=self.environment))


def play_for(sides, seconds):
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        for side in sides:
            side.play()
        time.sleep(0.03)


def cause_fault(sides):
    kind = random.choices(["kill", "reset", "cut", "long cut", "sleep"], [50, 20, 20, 4, 6])[0]
    victim = random.choice(sides)
    if kind == "kill":
        victim.kill()
    elif kind == "reset":
        subprocess.run(["ip", "netns", "exec", HOST, "ss", "-K", "-t", "state", "established"], capture_output=True)
    elif kind == "sleep":
        victim.process.send_signal(signal.SIGSTOP)
        play_for(sides, 10)
        victim.process.send_signal(signal.SIGCONT)
    else:
        ip(f"-n {HOST} link set wire down")
        play_for(sides, 10 if kind == "long cut" else random.uniform(0.1, 1.5))
        ip(f"-n {HOST} link set wire up")
    return kind


def check(sides):
    (ours,), (theirs,) = (side.games() for side in sides)
    assert ours["finished"] and all(ours[field] == theirs[field] for field in ("moves", "winner", "reason")), (ours, theirs)
    numbers = [ord(move.lower()) - ord("a") + (7 if move.islower() else 1) for move in ours["moves"]]
    for side in sides:
        remaining = iter(numbers)
        shown = [int(pit) for pit in re.findall(r" played (\d+)", "".join(side.shown))]
        assert all(pit in remaining for pit in shown), (shown, numbers)
    return len(numbers)


def play_game(cli, delayed, faults):
    with tempfile.TemporaryDirectory() as home:
        host = Side(cli, HOST, home + "/host", ["host", "--as", "Ada", "--rules", "oware", "--clock", "30+1"])
        while "\n" not in host.shown[-1]:
            host.listen()
        invitation = host.shown[-1].split("\n")[0].replace(ADDRESS, "127.0.0.1" if delayed else ADDRESS)
        sides = [host, Side(cli, GUEST, home + "/guest", ["join", invitation, "--as", "Bo"])]
        try:
            while " played " not in host.shown[-1]:
                play_for(sides, 0.03)
            deadline = time.monotonic() + 600
            while any(side.process.poll() is None for side in sides):
                assert time.monotonic() < deadline, "the game does not end"
                play_for(sides, random.uniform(0.1, 2))
                if all(side.process.poll() is None for side in sides):
                    faults[cause_fault(sides)] += 1
            assert [side.process.returncode for side in sides] == [0, 0]
            play_for(sides, 0.03)
            return check(sides)
        finally:
            for side in sides:
                side.process.kill()


def main(cli, wanted="100", seed="1"):
    random.seed(seed)
    faults = collections.Counter()
    delayer = None
    try:
        for namespace in (HOST, GUEST):
            ip(f"netns add {namespace}")
        ip(f"-n {HOST} link add wire type veth peer name wire netns {GUEST}")
        for namespace, address in ((HOST, ADDRESS), (GUEST, "10.77.0.2")):
            for words in (f"address add {address}/24 brd + dev wire", "link set wire up", "link set lo up"):
                ip(f"-n {namespace} {words}")
        delayer = subprocess.Popen(["ip", "netns", "exec", GUEST, sys.executable, __file__, "--relay"])
        time.sleep(2)
        games = 0
        while faults.total() < int(wanted):
            moves = play_game(cli, games % 2 == 1, faults)
            games += 1
            print(f"Game {games}: all {moves} moves are in both libraries. So far: {dict(faults)}", flush=True)
    finally:
        if delayer:
            delayer.kill()
        for namespace in (HOST, GUEST):
            subprocess.run(["ip", "netns", "delete", namespace])


if __name__ == "__main__":
    if sys.argv[1:] == ["--relay"]:
        asyncio.run(relay())
    main(*sys.argv[1:])
