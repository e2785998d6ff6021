"""The addresses at which other machines may reach this one. Nothing is sent to find them."""

import re
from ipaddress import IPv4Address

import ifaddr

# Containers, virtual machines and tunnels, whose addresses a tablet in the room cannot reach.
_VIRTUAL = re.compile(
    r"(?i)^(docker|br-|bridge|veth|virbr|lx[cd]|vmnet|vbox|u?tun|tap|wg|tailscale|zt)|virtual|vpn"
)


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, with the likeliest for a home or a classroom first."""
    ranks = {}
    for adapter in ifaddr.get_adapters():
        for address in (IPv4Address(each.ip) for each in adapter.ips if each.is_IPv4):
            if not (address.is_loopback or address.is_link_local):
                is_virtual = bool(_VIRTUAL.search(adapter.nice_name))
                ranks[str(address)] = (is_virtual, not address.is_private)
    return sorted(ranks, key=ranks.__getitem__)
