"""The module that a bot's file runs as.

Its name holds the file's path, and this module passes for its package. So a process that the bot
starts afresh, as a pool does on macOS and Windows, can import the bot's functions by their names.
"""

import multiprocessing
import os
import re
import sys
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType

__path__: list[str] = []
_NAME = re.compile(rf"{re.escape(__name__)}\.seat\d+_([0-9a-f]+)\.?")


def new_module(file: Path, seat: int) -> ModuleType:
    module = ModuleType(f"{__name__}.seat{seat}_{os.fsencode(file.absolute()).hex()}")
    module.__file__ = str(file)
    sys.modules[module.__name__] = module  # dataclasses and pickle look it up there
    return module


def as_written(text: str) -> str:
    """Without the long name that Python puts before a class of the bot's."""
    return _NAME.sub("", text)


class _Importer(MetaPathFinder, Loader):
    def find_spec(self, name: str, *_: object, **__: object) -> ModuleSpec | None:
        found = _NAME.fullmatch(name)
        return found and ModuleSpec(name, self, origin=os.fsdecode(bytes.fromhex(found[1])))

    def exec_module(self, module: ModuleType) -> None:
        assert module.__spec__
        file = module.__file__ = str(module.__spec__.origin)
        # A daemon may start no process. Or a file that uses a pool as it loads would never stop.
        process = multiprocessing.current_process()
        was_daemon, process.daemon = process.daemon, True
        try:
            exec(compile(Path(file).read_bytes(), file, "exec"), vars(module))
        finally:
            process.daemon = was_daemon


sys.meta_path.append(_Importer())
