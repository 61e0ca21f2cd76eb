"""The addresses at which phones on the table's network can reach this machine."""

from ipaddress import IPv4Address

import ifaddr

_VIRTUAL = (
    "docker",
    "br-",
    "virbr",
    "vmnet",
    "vbox",
    "vethernet",
    "tun",
    "utun",
    "wg",
    "tailscale",
)


def addresses() -> list[str]:
    """The likeliest first: a home network's, on a real adapter."""
    found = [
        (
            adapter.nice_name.lower().startswith(_VIRTUAL),
            not ip.ip.startswith("192.168."),
            not address.is_private,
            ip.ip,
        )
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        and not ((address := IPv4Address(ip.ip)).is_loopback or address.is_link_local)
    ]
    return [each[-1] for each in sorted(found)]
