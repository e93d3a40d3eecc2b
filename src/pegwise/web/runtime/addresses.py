"""The addresses at which a server can be opened."""

from ipaddress import ip_address

import ifaddr

_EVERY_INTERFACE = ("", "0.0.0.0", "::")


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def own_url(host: str, port: int) -> str:
    """For a browser on this computer."""
    return _url({"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), port)


def network_urls(host: str, port: int) -> list[str]:
    """For other devices, the likeliest first: home routers hand out 192.168, and container bridges 172."""
    if host not in _EVERY_INTERFACE:
        return []
    version = 6 if ":" in host else 4
    found = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    addresses = [ip_address(ip if isinstance(ip, str) else ip[0]) for ip in found]
    usable = [str(ip) for ip in addresses if ip.version == version and not (ip.is_loopback or ip.is_link_local)]
    usable.sort(key=lambda ip: (not ip.startswith("192.168."), ip.startswith("172.")))
    return [_url(ip, port) for ip in usable]
