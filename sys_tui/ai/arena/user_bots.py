"""Running a function from a user's file, and saying what went wrong when it fails."""

import os
import random
import reprlib
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType

from sys_tui.ai.arena.contenders import ArenaError
from sys_tui.engine.events import Move
from sys_tui.engine.view import View

MAX_CAUSE_LENGTH = 300
_STDOUT, _STDERR = 1, 2


@dataclass(frozen=True, slots=True)
class UserBot:
    file: Path
    name: str
    function: Callable[[View], object]

    def decide(self, view: View) -> Move:
        try:
            move = self.function(view)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            raise ArenaError(f"{self.file}:{self.name} {_failure(error, self.file)}") from None
        if not isinstance(move, Move):
            raise ArenaError(
                f"{self.file}:{self.name} returned {reprlib.repr(move)}, "
                "not Move.STAND or Move.CHANGE"
            )
        return move


def load_bot(file: Path, name: str, seat: int) -> UserBot:
    """Run `file` afresh, so that no two seats share its variables."""
    try:
        source = file.read_bytes()
    except OSError as error:
        raise ArenaError(f"{file}: {error.strerror}") from None

    module = ModuleType(f"arena_bot_{seat}")
    module.__file__ = str(file)
    # As for a script: dataclasses look their module up, and files beside it can be imported.
    sys.modules[module.__name__] = module
    if (folder := str(file.resolve().parent)) not in sys.path:
        sys.path.append(folder)
    try:
        exec(compile(source, str(file), "exec"), vars(module))
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        raise ArenaError(f"{file} could not be loaded: it {_failure(error, file)}") from None

    if name not in vars(module):
        functions = [
            found
            for found, value in vars(module).items()
            if callable(value) and getattr(value, "__module__", None) == module.__name__
        ]
        hint = f"; it defines {', '.join(functions)}" if functions else ""
        raise ArenaError(f"{file} has no function called {name}{hint}")
    if not callable(function := vars(module)[name]):
        raise ArenaError(f"{file}:{name} is not a function but {reprlib.repr(function)}")
    return UserBot(file, name, function)


def _failure(error: BaseException, file: Path) -> str:
    """What happened, and on which line of `file`."""
    frames = traceback.extract_tb(error.__traceback__)
    line = next((frame.lineno for frame in reversed(frames) if frame.filename == str(file)), None)
    if isinstance(error, SystemExit):
        what = f"called sys.exit({reprlib.repr(error.code)})"
    elif isinstance(error, SyntaxError) and error.filename == str(file):
        what, line = f"has a syntax error ({type(error).__name__}: {error.msg})", error.lineno
    else:
        # Unlike str(), this copes with an exception that cannot describe itself.
        cause = traceback.format_exception_only(error)[-1].strip()
        what = f"raised {cause[:MAX_CAUSE_LENGTH]}"
    return f"{what} at line {line}" if line else what


@contextmanager
def contained() -> Iterator[None]:
    """Send whatever is printed to stderr, and put the global random generator back afterwards."""
    state, stdout = random.getstate(), sys.stdout
    stdout.flush()
    # The descriptor too, for child processes and compiled libraries.
    saved = os.dup(_STDOUT)
    os.dup2(_STDERR, _STDOUT)
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        stdout.flush()
        os.dup2(saved, _STDOUT)
        os.close(saved)
        random.setstate(state)
