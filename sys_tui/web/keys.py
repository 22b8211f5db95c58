"""A browser's key, which comes from a secret that its page makes and stores.

A cookie cannot be the key, since every port of a host can read and set it. It can only hand its
member on to a secret that is new to the room, and then it is spent.
"""

import hashlib
import re

from aiohttp import web

from sys_tui.room.caller import BROWSER_KEY
from sys_tui.room.members import Members

PROTOCOL = "sys-tui"
"""A WebSocket offers this and then its secret, which in the URL would reach a proxy's log."""
SECRET_HEADER = "Sys-Tui-Secret"
"""A page of another origin cannot send it, and so cannot spend a visitor's cookie."""

_SECRET = re.compile(r"[0-9a-f]{64}")
_OLD_COOKIE, _OLD_SECRET = "sys_tui", re.compile(r"[\w-]{43}", re.ASCII)
"""The shapes differ, so that nobody can plant a new account of theirs as someone's old cookie."""
_SPARE_SECONDS = 400 * 24 * 3600  # the most that browsers allow; each visit renews it


def key_of_socket(request: web.Request) -> str | None:
    return _key(request.headers.get("Sec-WebSocket-Protocol", "").rpartition(",")[2].strip())


def recognise(request: web.Request, members: Members) -> web.Response:
    """A page calls before each WebSocket, so that one with a new secret stays who it was."""
    secret = request.headers.get(SECRET_HEADER, "")
    if (key := _key(secret)) is None:
        raise web.HTTPBadRequest(text=f"{SECRET_HEADER} must be 64 hexadecimal digits.")
    response = web.Response(status=204)
    # The old cookie is left in the browser, as a room on another port may still need it.
    former_keys = [_key(request.cookies.get(_OLD_COOKIE, ""), _OLD_SECRET)]
    if spare := _spare_cookie(request):
        former_keys.insert(0, _key(request.cookies.get(spare, "")))
        # With no path, it goes only to the address that set it, under whatever path a proxy adds.
        response.set_cookie(
            spare,
            secret,
            max_age=_SPARE_SECONDS,
            path="",
            secure=True,
            httponly=True,
            samesite="Lax",
        )
    for former in filter(None, former_keys):
        if members.with_key(former) and not members.with_key(key):
            members.replace_key(former, key)
    return response


def _spare_cookie(request: web.Request) -> str | None:
    """Its name. It outlasts Safari's clearing of storage, but is safe only behind HTTPS."""
    origin = re.fullmatch(r"https://.+?(?::([0-9]+))?", request.headers.get("Origin", ""))
    return f"__Secure-sys_tui_{origin[1] or 443}" if origin else None


def _key(secret: str, shape: re.Pattern[str] = _SECRET) -> str | None:
    """The database and the log hold this, from which the secret cannot be made."""
    if not shape.fullmatch(secret):
        return None
    return BROWSER_KEY + hashlib.sha256(secret.encode()).hexdigest()[:32]
