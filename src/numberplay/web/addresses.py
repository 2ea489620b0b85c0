"""Which of this computer's addresses a tablet can reach."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from ipaddress import ip_address, ip_network
from typing import NamedTuple

import ifaddr

_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|lxc|lxd|cni|podman|flannel|tun|tap|utun|ppp|wg|zt|ipsec|vmnet)"
    r"|vpn|virtual|vbox|vmware|hyper-v|wsl|tailscale|zerotier|wireguard|wintun|nordlynx|anyconnect",
    re.IGNORECASE,
)
_HOME_NETWORKS = [ip_network(net) for net in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


class Interface(NamedTuple):
    name: str
    address: str


def system_interfaces() -> list[Interface]:
    return [
        Interface(adapter.nice_name, each.ip)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]


def likeliest_first(interfaces: Iterable[Interface]) -> list[str]:
    """Real adapters before VPNs and containers, and home ranges before the rest."""

    def rank(interface: Interface) -> tuple[bool, bool, list[bool]]:
        address = ip_address(interface.address)
        outside = [address not in network for network in _HOME_NETWORKS]
        return address.is_link_local, bool(_VIRTUAL.search(interface.name)), outside

    ranked = sorted((each for each in interfaces if not is_local(each.address)), key=rank)
    return list(dict.fromkeys(interface.address for interface in ranked))


def is_local(host: str) -> bool:
    """Whether this name means "the computer that I am on"."""
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def http_url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


@dataclass
class Whereabouts:
    host: str
    port: int
    public_url: str | None = None
    interfaces: Callable[[], list[Interface]] = system_interfaces
    reached: bool = False
    """Whether another device has got through yet."""

    @property
    def everywhere(self) -> bool:
        return self.host in ("0.0.0.0", "::")

    @property
    def own_url(self) -> str:
        """For a browser on this computer."""
        return http_url("localhost" if self.everywhere else self.host, self.port)

    def urls(self) -> list[str]:
        """For other devices. Looked up each time, as a laptop changes networks."""
        if self.public_url:
            return [self.public_url]
        if self.everywhere:
            return [http_url(each, self.port) for each in likeliest_first(self.interfaces())]
        return [] if is_local(self.host) else [self.own_url]

    def is_this_computer(self, address: str) -> bool:
        return is_local(address) or any(each.address == address for each in self.interfaces())
