"""Opening the port, and finding the address that phones can reach."""

import errno
import socket
from ipaddress import ip_address

import ifaddr

from rules.refusal import Refusal

VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "vbox", "virtual", "vmnet", "vmware", "tun", "bridge")


def listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise Refusal(f"{port} is not a port. Use a number up to 65535.")
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=1024)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Refusal(f"Port {port} is already in use. Choose another with --port.") from error
        raise Refusal(f"Cannot listen on {host}, port {port}: {error.strerror}.") from error
    # Accepted sockets inherit this. Without it, small pushes can wait 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def lan_addresses(*, ipv6: bool = False) -> list[str]:
    """This machine's addresses, the likeliest to be home Wi-Fi first."""
    found = [
        (adapter.nice_name.lower(), ip_address(ip.ip if isinstance(ip.ip, str) else ip.ip[0]))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv6 == ipv6
    ]
    ranked = sorted(
        (
            any(word in name for word in VIRTUAL_ADAPTERS),
            not str(ip).startswith("192.168."),
            str(ip),
        )
        for name, ip in found
        if not ip.is_loopback and not ip.is_link_local
    )
    return [address for *_, address in ranked]


def origin(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
