"""This computer's addresses, from its list of interfaces. Nothing is sent to find them."""

from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

import ifaddr

LOOPBACK = "127.0.0.1"

_VIRTUAL = (
    "docker", "br-", "veth", "virbr", "vmnet", "vmware", "vbox", "virtual", "hyper-v", "wsl",
    "tun", "tap", "wg", "wireguard", "vpn", "tailscale", "zerotier", "waydroid", "feth",
    "lxc", "lxd", "podman", "vnic",
)  # fmt: skip
_SHARED = ("bridge", "wi-fi direct")
"""Those of this computer's own hotspot, on macOS and on Windows."""
_HOST_ONLY = IPv4Network("192.0.0.0/29")
"""What a computer gives itself on a network that has only IPv6 (RFC 7335)."""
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
        if isinstance(one.ip, str) and not _is_unreachable(one.ip)
    ]
    return sorted([*found, Address(LOOPBACK, "this computer only")], key=_rank)


def _is_unreachable(ip: str) -> bool:
    """Whether it leads to this computer only from this computer."""
    return IPv4Address(ip).is_loopback or IPv4Address(ip) in _HOST_ONLY


def _rank(address: Address) -> tuple[bool, ...]:
    ip = IPv4Address(address.ip)
    name = address.interface.lower()
    virtual = name.startswith("zt") or any(word in name for word in _VIRTUAL)
    virtual = virtual and "wi-fi" not in name
    shared = any(word in name for word in _SHARED)
    at_home = address.ip.startswith(_AT_HOME)
    return ip.is_global, ip.is_loopback, ip.is_link_local, virtual, shared, not at_home
