"""The owner's line to a running room: one JSON request and reply, on a private Unix socket."""

from __future__ import annotations

import json
import socket
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from sys_tui.store.text_files import blaming

if TYPE_CHECKING:
    import asyncio

    from sys_tui.room.room import Room

_PATIENCE_SECONDS = 15
_LONGEST_PATH = 100


def bind_control(path: Path) -> socket.socket:
    bound = socket.socket(socket.AF_UNIX)
    with blaming(path), _short_name_for(path) as name:
        path.unlink(missing_ok=True)
        bound.bind(name)
        path.chmod(0o600)
    return bound


@contextmanager
def _short_name_for(path: Path) -> Iterator[str]:
    """A socket's path may be only about 100 bytes long, so a longer one goes by a link."""
    if len(bytes(path)) < _LONGEST_PATH:
        yield str(path)
        return
    with TemporaryDirectory(dir="/tmp") as private:
        (link := Path(private, "room")).symlink_to(path.parent)
        yield str(link / path.name)


async def serve_control(bound: socket.socket, room: Room) -> asyncio.Server:
    import asyncio  # here, to keep the owner's commands quick

    return await asyncio.start_unix_server(partial(_answer, room), sock=bound)


def ask_room(path: Path, order: str, name: str = "") -> list[str]:
    """The lines of the reply. Raises ValueError with the cause."""
    try:
        with socket.socket(socket.AF_UNIX) as line:
            line.settimeout(_PATIENCE_SECONDS)
            with _short_name_for(path) as name_of_socket:
                line.connect(name_of_socket)
            line.sendall(json.dumps([order, name]).encode() + b"\n")
            with line.makefile("rb") as replies:
                reply = json.load(replies)
    except (FileNotFoundError, ConnectionRefusedError):
        raise ValueError(f"no card room is running on {path.parent.parent}") from None
    except PermissionError:
        raise ValueError("only the room's owner can do this") from None
    except (OSError, ValueError):
        raise ValueError("the card room did not answer; see its log") from None
    if "error" in reply:
        raise ValueError(reply["error"])
    return list(reply["lines"])


async def _answer(room: Room, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    with closing(writer), suppress(ConnectionError):
        from sys_tui.words.phrases import why

        reply: dict[str, object]
        try:
            reply = {"lines": _obey(room, json.loads(await reader.readline()))}
        except ValueError as error:
            reply = {"error": why(error)}
        writer.write(json.dumps(reply).encode())
        await writer.drain()


def _obey(room: Room, request: object) -> list[str]:
    from sys_tui.room import owner

    match request:
        case ["list", _]:
            return owner.roster(room)
        case ["kick", str(name)]:
            return [owner.kick(room, name)]
        case ["mute" | "unmute" as order, str(name)]:
            return [owner.mute(room, name, order == "mute")]
        case ["ban" | "unban" as order, str(name)]:
            return [owner.ban(room, name, order == "ban")]
        case _:
            raise ValueError("the room does not know this order")
