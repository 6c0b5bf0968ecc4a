"""This computer's network addresses."""

import ipaddress

import ifaddr

from generator.diagnostics import Fault, listed

LOOPBACK = "127.0.0.1"


def network_addresses() -> list[str]:
    """The likeliest for a classroom first."""
    found = (
        ipaddress.ip_address(each.ip)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    )
    usable = [str(each) for each in found if not each.is_loopback and not each.is_link_local]
    return sorted(usable, key=lambda each: (not each.startswith("192.168."), not each.startswith("10.")))


def shared_address(chosen: str | None) -> str:
    own = network_addresses()
    if chosen and chosen not in own and not is_loopback(chosen):
        raise not_ours(chosen)
    if not chosen and not own:
        raise Fault("cannot-serve", "this computer is on no network", "connect it to the classroom's, then try again")
    return chosen or own[0]


def is_loopback(address: str) -> bool:
    try:
        return ipaddress.IPv4Address(address).is_loopback
    except ValueError:
        return False


def not_ours(address: str) -> Fault:
    own = listed(network_addresses())
    hint = f"use {own}" if own else "connect it to the classroom's network, then try again"
    return Fault("cannot-serve", f"{address} is not an address of this computer", hint)
