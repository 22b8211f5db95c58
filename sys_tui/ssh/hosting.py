"""A card room's process, from opening to closing."""

import asyncio
import logging
import resource
import signal
import socket
from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial
from pathlib import Path

from sys_tui.room.config import RoomConfig
from sys_tui.room.room import Room
from sys_tui.ssh.address import Address
from sys_tui.ssh.authorized_keys import read_authorized_keys
from sys_tui.ssh.control import bind_control, serve_control
from sys_tui.ssh.interpreter import tune_collector, tune_threads
from sys_tui.ssh.invitation import invitation, ssh_arguments
from sys_tui.ssh.limits import SPARE_CONNECTIONS, Limits
from sys_tui.ssh.log import start_log
from sys_tui.ssh.nearby import marker
from sys_tui.ssh.private_key import load_or_make_key
from sys_tui.ssh.room_folder import RoomFolder
from sys_tui.ssh.server import Server, bind
from sys_tui.ssh.visit import visit
from sys_tui.store.database_thread import DatabaseThread

log = logging.getLogger("sys_tui.ssh")

_OTHER_FILES = 512  # the store, the log, and connections that are yet to be turned away


def host_room(
    data_folder: Path,
    address: Address,
    config: RoomConfig,
    authorized_keys: Path | None,
    announce: Callable[[str], None],
) -> None:
    """Runs until a signal. Raises ValueError with the cause if the room cannot open."""
    authorized = read_authorized_keys(authorized_keys, announce) if authorized_keys else None
    limits = Limits(connections=config.max_players + SPARE_CONNECTIONS)
    folder = RoomFolder(data_folder)
    with ExitStack() as held:
        held.enter_context(folder.claim())
        host_key = load_or_make_key(folder.host_key)
        door = held.enter_context(bind(address))
        control = held.enter_context(bind_control(folder.control_socket))
        address = Address(*door.getsockname()[:2])
        folder.publish(address.from_this_machine())
        held.enter_context(marker(address.port, config.for_one_evening))
        start_log(folder.log)
        _allow_open_files(2 * limits.connections + _OTHER_FILES)

        database = DatabaseThread(data_folder, report=partial(log.warning, "%s"))
        held.callback(_close_database, database)
        keys_admitted = None if authorized is None else len(authorized)
        words = invitation(address, host_key.get_fingerprint(), keys_admitted)

        async def run() -> None:
            tune_threads()
            tune_collector()
            arguments = ssh_arguments(address, host_key.get_fingerprint())
            room = Room(database, replace(config, ssh_arguments=arguments))
            server = Server(partial(visit, room), host_key, limits, authorized)
            await _run(room, server, door, control, partial(announce, words))

        asyncio.run(run())


async def _run(
    room: Room,
    server: Server,
    door: socket.socket,
    control: socket.socket,
    on_open: Callable[[], None],
) -> None:
    closing_time = asyncio.Event()
    for ending in (signal.SIGHUP, signal.SIGINT, signal.SIGTERM):
        if ending != signal.SIGHUP or signal.getsignal(ending) != signal.SIG_IGN:  # nohup
            asyncio.get_running_loop().add_signal_handler(ending, closing_time.set)
    await room.open()
    if room.config.for_one_evening:
        room.on_deserted = closing_time.set
    try:
        with closing(await serve_control(control, room)):
            await server.listen(door)
            on_open()
            log.info("the room is open")
            await closing_time.wait()
    finally:
        server.stop_listening()
        await room.close()
        await server.close()
        log.info("the room is closed")


def _close_database(database: DatabaseThread) -> None:
    for unsaved in database.close():
        log.error("lost, as the room closes: %s", unsaved)


def _allow_open_files(wanted: int) -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY or soft >= wanted:
        return
    allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    try:
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
    except (OSError, ValueError):
        allowed = soft
    if allowed < wanted:
        log.warning("a full room may need %d open files, but the limit is %d", wanted, allowed)
