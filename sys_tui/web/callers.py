"""Who a request is from, and whether to believe it."""

import hashlib
import re
import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv4Network, IPv6Network, ip_address
from urllib.parse import urlsplit

from aiohttp import web

from sys_tui.room.caller import BROWSER_KEY

COOKIE = "sys_tui"
_COOKIE_SECONDS = 400 * 24 * 3600  # the most that browsers allow; each visit renews it
_TOKEN = re.compile(r"[\w-]{43}", re.ASCII)


@dataclass(frozen=True, slots=True)
class Site:
    public_url: str = ""
    proxies: Sequence[IPv4Network | IPv6Network] = ()

    def is_proxy(self, peer: str) -> bool:
        return any(ip_address(peer) in network for network in self.proxies)

    def address_of(self, request: web.Request) -> str:
        """Each proxy adds its caller at the end, and what comes before that may be forged."""
        address = (request.remote or "").removeprefix("::ffff:")
        forwarded = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",")
        with suppress(ValueError):
            while forwarded and self.is_proxy(address):
                address = str(ip_address(forwarded.pop().strip().removeprefix("::ffff:")))
        return address

    def is_own_origin(self, request: web.Request) -> bool:
        """Only a browser sends an origin, and only a browser can be misled by another site."""
        if (origin := request.headers.get("Origin")) is None:
            return True
        public = "{}://{}".format(*urlsplit(self.public_url)[:2])
        direct = (f"{scheme}://{request.host}" for scheme in ("http", "https"))
        return origin.lower() in map(str.lower, (public, *direct))

    def give_cookie(self, request: web.Request, response: web.StreamResponse) -> None:
        public = urlsplit(self.public_url)
        is_https = "https" in (public.scheme, request.headers.get("X-Forwarded-Proto"))
        is_public = request.host == public.netloc
        response.set_cookie(
            COOKIE,
            _token(request) or secrets.token_urlsafe(32),
            max_age=_COOKIE_SECONDS,
            path=public.path if is_public else "/",
            secure=is_https,
            httponly=True,
            samesite="Lax",  # with Strict, following an invitation would make a new player
        )


def key_of(request: web.Request) -> str | None:
    """The database and the log hold this, from which the cookie cannot be made."""
    token = _token(request)
    return token and BROWSER_KEY + hashlib.sha256(token.encode()).hexdigest()[:32]


def _token(request: web.Request) -> str | None:
    token = request.cookies.get(COOKIE, "")
    return token if _TOKEN.fullmatch(token) else None
