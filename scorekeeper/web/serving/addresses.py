"""This machine's addresses, found by listing its interfaces."""

import ipaddress
import re

import ifaddr

# Adapters that a phone on the Wi-Fi cannot reach. Windows names them by their descriptions.
_VIRTUAL = re.compile(
    r"^(br-|veth|virbr|vmnet|vbox|u?tun|tap|wg|zt|bridge)"
    r"|docker|hyper-v|virtual|vmware|tailscale|wireguard|zerotier|vpn|bluetooth"
)
_WIRELESS = re.compile(r"^(wl|en0$)|wi-?fi|wireless|802\.11")
# Tailscale's range, and those of VirtualBox and of Windows' own hotspot.
_UNLIKELY = tuple(
    map(ipaddress.ip_network, ("100.64.0.0/10", "192.168.56.0/24", "192.168.137.0/24"))
)


def own_addresses() -> list[str]:
    """Return the IPv4 addresses, those most likely on the Wi-Fi first."""
    found = [
        (_rank(adapter.nice_name.lower(), ip.ip), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254."))
    ]
    return [address for _, address in sorted(found)]


def _rank(adapter: str, address: str) -> tuple[bool, ...]:
    return (
        bool(_VIRTUAL.search(adapter)),
        not _WIRELESS.search(adapter),
        any(ipaddress.ip_address(address) in network for network in _UNLIKELY),
        not address.startswith("192.168."),
    )


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host == "localhost"


def origin(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def local_origin(host: str, port: int) -> str:
    """Return where this machine reaches a server that listens on `host`."""
    return origin("localhost" if host == "0.0.0.0" else host, port)


def network_origins(host: str, port: int) -> list[str]:
    """Return where other devices can reach a server that listens on `host`."""
    if is_loopback(host):
        return []
    hosts = own_addresses() if host == "0.0.0.0" else [host]
    return [origin(each, port) for each in hosts]
