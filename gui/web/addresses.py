"""This computer's addresses, from its list of interfaces. Nothing is sent to find them."""

from ipaddress import IPv4Address
from typing import NamedTuple

import ifaddr

LOOPBACK = "127.0.0.1"

_VIRTUAL = (
    "docker", "br-", "veth", "virbr", "vmnet", "vmware", "vbox", "virtual", "hyper-v", "wsl",
    "tun", "tap", "wg", "wireguard", "vpn", "tailscale", "zerotier",
)  # fmt: skip
_AT_HOME = ("192.168.", "172.20.10.")
"""The second is an iPhone's hotspot."""


class Address(NamedTuple):
    ip: str
    interface: str


def addresses() -> list[Address]:
    """The one that phones are likeliest to reach comes first. A public one follows the loopback."""
    found = [
        Address(one.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for one in adapter.ips
        if isinstance(one.ip, str) and not IPv4Address(one.ip).is_loopback
    ]
    return sorted([*found, Address(LOOPBACK, "this computer only")], key=_rank)


def _rank(address: Address) -> tuple[bool, ...]:
    ip, name = IPv4Address(address.ip), address.interface.lower()
    virtual = any(word in name for word in _VIRTUAL) and "wi-fi" not in name
    at_home = address.ip.startswith(_AT_HOME)
    return ip.is_global, ip.is_loopback, ip.is_link_local, virtual, not at_home
