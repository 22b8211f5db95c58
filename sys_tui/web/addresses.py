"""What the part of a link after `t/` leads to."""

import re
from dataclasses import replace
from urllib.parse import unquote

from sys_tui.room.caller import HEX_TABLE, Destination, from_hex
from sys_tui.room.codes import as_code

_CUT_ESCAPE = re.compile(r"%[0-9A-Fa-f]?\W*$")


def destination_of(link: str, watching: bool) -> Destination:
    """`link` is still escaped, as it stands in the address bar."""
    if not link:
        return Destination()
    name = unquote(link)
    there = Destination("watch" if watching else "table", name[:200])
    if as_code(name):
        return there
    if name.startswith(HEX_TABLE) and ":" in link:  # a name's own colon is escaped
        spelt = from_hex(name) or ""
        return replace(there, table=spelt[:200], is_exact=True, is_cut=not spelt)
    is_cut = "\ufffd" in name or _CUT_ESCAPE.search(link)
    return replace(there, is_cut=bool(is_cut))
