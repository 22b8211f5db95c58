"""Where a request is from, and whether to believe it."""

from collections.abc import Sequence
from dataclasses import dataclass
from ipaddress import IPv4Network, IPv6Network, ip_address, ip_network
from urllib.parse import urlsplit

from aiohttp import web

# Not `is_private`, which leaves out Tailscale and takes in the internet's 6to4 and Teredo hosts.
_PRIVATE_NETWORKS = [
    *map(ip_network, ("127.0.0.0/8", "::1")),
    *map(ip_network, ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "fc00::/7")),
    *map(ip_network, ("169.254.0.0/16", "fe80::/10")),
    ip_network("100.64.0.0/10"),  # Tailscale
]


@dataclass(frozen=True, slots=True)
class Site:
    public_url: str = ""
    proxies: Sequence[IPv4Network | IPv6Network] = ()

    def is_proxy(self, peer: str) -> bool:
        return any(ip_address(peer) in network for network in self.proxies)

    def address_of(self, request: web.Request) -> str:
        return self._caller(request) or _peer(request)

    def is_sheltered(self, request: web.Request) -> bool:
        """Whether it came by HTTPS, or from a network on which plain HTTP will do."""
        if self.is_proxy(_peer(request)) and _listed(request, "Proto")[-1:] == ["https"]:
            return True
        caller = self._caller(request)
        return caller is not None and any(ip_address(caller) in n for n in _PRIVATE_NETWORKS)

    def is_own_origin(self, request: web.Request) -> bool:
        """Only a browser sends an origin, and only a browser can be misled by another site."""
        if (origin := request.headers.get("Origin")) is None:
            return True
        public = "{}://{}".format(*urlsplit(self.public_url)[:2])
        direct = (f"{scheme}://{request.host}" for scheme in ("http", "https"))
        return origin.lower() in map(str.lower, (public, *direct))

    def _caller(self, request: web.Request) -> str | None:
        """Each proxy adds its caller at the end, and what comes before that may be forged."""
        address, forwarded = _peer(request), _listed(request, "For")
        try:
            while forwarded and self.is_proxy(address):
                address = str(ip_address(forwarded.pop().removeprefix("::ffff:")))
        except ValueError:
            return None
        return address


def _peer(request: web.Request) -> str:
    return (request.remote or "").removeprefix("::ffff:")


def _listed(request: web.Request, what: str) -> list[str]:
    lines = request.headers.getall(f"X-Forwarded-{what}", ())
    return [each.strip().lower() for line in lines for each in line.split(",")]
