#!/usr/bin/env python3
"""Hosts a game behind a router, and joins it from outside. All three machines are network namespaces.

Usage, as root: two_homes.py SOWSTONE_CLI [MINIUPNPD]
It needs iproute2, nftables, and miniupnpd with its nftables backend.
"""

import contextlib
import os
import signal
import subprocess
import sys
import tempfile
import time

HOME, ROUTER, OUTSIDE = (f"sow-{name}-{os.getpid()}" for name in ("home", "router", "outside"))
PUBLIC = "11.0.0.1"  # routers refuse the ranges that are kept for examples; nothing here has a way out

FIREWALL = """
table inet filter {
    chain miniupnpd {}
    chain prerouting_miniupnpd {}
    chain postrouting_miniupnpd {}
    chain forward { type filter hook forward priority 0; policy drop; ct state established accept; jump miniupnpd; }
    chain prerouting { type nat hook prerouting priority -100; jump prerouting_miniupnpd; }
    chain postrouting { type nat hook postrouting priority 100; jump postrouting_miniupnpd; }
}
"""


def ip(words):
    subprocess.run(["ip", *words.split()], check=True)


def inside(namespace, *command):
    return ["ip", "netns", "exec", namespace, *command]


def build_network():
    for namespace in (HOME, ROUTER, OUTSIDE):
        ip(f"netns add {namespace}")
        ip(f"-n {namespace} link set lo up")
    # As on a machine with docker, whose bridge comes first among the interfaces.
    ip(f"-n {HOME} link add docker0 type veth peer name veth0")
    ip(f"-n {HOME} link add lan type veth peer name lan netns {ROUTER}")
    ip(f"-n {ROUTER} link add wan type veth peer name wan netns {OUTSIDE}")
    ip(f"-n {HOME} link set veth0 up")
    for namespace, card, address in ((HOME, "docker0", "172.17.0.1"), (HOME, "lan", "192.168.7.20"),
                                     (ROUTER, "lan", "192.168.7.1"), (ROUTER, "wan", PUBLIC),
                                     (OUTSIDE, "wan", "11.0.0.2")):
        ip(f"-n {namespace} address add {address}/24 brd + dev {card}")
        ip(f"-n {namespace} link set {card} up")
    ip(f"-n {HOME} route add default via 192.168.7.1")
    subprocess.run(inside(ROUTER, "sh", "-c", "echo 1 > /proc/sys/net/ipv4/ip_forward"), check=True)
    subprocess.run(inside(ROUTER, "nft", "-f", "-"), input=FIREWALL, text=True, check=True)
    time.sleep(2)


def lent_ports():
    rules = subprocess.check_output(inside(ROUTER, "nft", "list", "chain", "inet", "filter", "prerouting_miniupnpd"))
    return rules.count(b"dnat")


@contextlib.contextmanager
def running(command, **options):
    process = subprocess.Popen(command, text=True, **options)
    try:
        yield process
    finally:
        process.kill()
        process.wait()


@contextlib.contextmanager
def router(miniupnpd, folder, *settings):
    with open(f"{folder}/router.conf", "w") as file:
        print("ext_ifname=wan", "listening_ip=lan", "enable_upnp=yes", "enable_natpmp=no", "secure_mode=yes",
              "upnp_table_name=filter", "upnp_nat_table_name=filter", "uuid=3d3cec3a-8cf0-11e0-98ee-001a6bd2d07b",
              *settings, sep="\n", file=file)
    command = inside(ROUTER, miniupnpd, "-d", "-f", file.name, "-P", f"{folder}/router.pid")
    with running(command, stderr=subprocess.DEVNULL) as process:
        time.sleep(1)
        yield
        process.terminate()
        process.wait()


def check(cli, miniupnpd, folder):
    def terminal(namespace, *arguments):
        environment = {f"XDG_{kind}_HOME": f"{folder}/{namespace}" for kind in ("DATA", "CONFIG", "STATE", "CACHE")}
        return running(inside(namespace, cli, *arguments), env={**environment, "PATH": os.environ["PATH"], "LANG": "C.UTF-8"},
                       stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE)

    def host(*flags):
        return terminal(HOME, "host", "--as", "cpu:1", "--new", *flags)

    def is_refused(words):
        with host("--internet") as game:
            assert game.stdout.readline().startswith("192.168.7.20:47653/")
            sentence = game.stderr.readline()
            assert words in sentence and "VPN" in sentence and lent_ports() == 0, sentence
            print(sentence, end="")

    allowing = "allow 1024-65535 192.168.7.0/24 1024-65535"
    with router(miniupnpd, folder, allowing):
        with host() as game:
            invitation = game.stdout.readline().strip()
            assert invitation.startswith("192.168.7.20:47653/"), invitation
            time.sleep(3)
            assert lent_ports() == 0
            with terminal(OUTSIDE, "join", invitation.replace("192.168.7.20", PUBLIC), "--as", "cpu:1") as guest:
                assert guest.wait(60) == 1
        print("Unasked, it shows the address of the default route, and the router lets nobody in.")

        with host("--internet") as game:
            invitation = game.stdout.readline().strip()
            assert invitation.startswith(PUBLIC + ":47653/") and lent_ports() == 1, invitation
            with host("--internet", "--port", "47700") as second:
                assert second.stdout.readline().startswith(PUBLIC + ":47700/") and lent_ports() == 2
                second.send_signal(signal.SIGINT)
                second.wait(60)
            assert lent_ports() == 1
            with terminal(OUTSIDE, "join", invitation, "--as", "cpu:1") as guest:
                assert "Game over" in guest.stdout.read() and guest.wait(60) == 0 and game.wait(60) == 0
            assert lent_ports() == 0
        print("A guest outside plays a whole game. Its end gives the port back, and so does Ctrl+C.")

        # Another machine of the home has the usual port.
        with host("--internet") as game:
            game.stdout.readline()
        ip(f"-n {HOME} address replace 192.168.7.21/24 dev lan")
        ip(f"-n {HOME} route replace 192.168.7.0/24 dev lan src 192.168.7.21")
        with host("--internet") as game:
            invitation = game.stdout.readline().strip()
            assert invitation.startswith(PUBLIC + ":") and ":47653/" not in invitation, invitation
            with terminal(OUTSIDE, "join", invitation, "--as", "cpu:1") as guest:
                assert "Game over" in guest.stdout.read() and game.wait(60) == 0
        ip(f"-n {HOME} route replace 192.168.7.0/24 dev lan src 192.168.7.20")
        print("If another machine has the port, it takes a different one.")
    subprocess.run(inside(ROUTER, "nft", "flush", "chain", "inet", "filter", "prerouting_miniupnpd"), check=True)

    is_refused("did not answer")
    with router(miniupnpd, folder, "deny 0-65535 0.0.0.0/0 0-65535"):
        is_refused("would not open a port")
    ip(f"-n {ROUTER} address flush dev wan")
    ip(f"-n {ROUTER} address add 100.64.0.9/24 dev wan")
    with router(miniupnpd, folder, allowing):
        is_refused("no address of its own")


def main(cli, miniupnpd="/usr/sbin/miniupnpd"):
    try:
        build_network()
        with tempfile.TemporaryDirectory() as folder:
            check(os.path.abspath(cli), miniupnpd, folder)
    finally:
        for namespace in (HOME, ROUTER, OUTSIDE):
            subprocess.run(["ip", "netns", "delete", namespace])


if __name__ == "__main__":
    main(*sys.argv[1:])
