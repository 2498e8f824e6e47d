"""This machine's addresses, found by listing its interfaces."""

import ipaddress

import ifaddr

# Adapters that a phone cannot reach, by the start of their names.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "hyper-v")


def own_addresses() -> list[str]:
    """Return the IPv4 addresses, those most likely on a home network first."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254."))
    ]
    return [address for *_, address in sorted(found)]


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
