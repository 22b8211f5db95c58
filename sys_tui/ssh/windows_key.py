"""Making a key file acceptable to OpenSSH on Windows.

There `mkdir(0o700)` grants access to OWNER RIGHTS, and each new file inherits that. OpenSSH takes
it for a stranger, and ignores the key (python/cpython#128038).
"""

import os
import re
import subprocess
from pathlib import Path

from sys_tui.store.text_files import blaming


def keep_to_this_user(key: Path) -> None:
    with blaming(key, "cannot make the key private: "):
        # A user's name may also be the computer's, so the grant goes to their identifier.
        user = re.search(r'"(S-1-[0-9-]+)"', _run("whoami.exe", "/user", "/fo", "csv", "/nh"))
        if not user:
            raise ValueError("Windows does not say who you are")
        _run("icacls.exe", str(key.absolute()), "/inheritance:r", "/grant:r", f"*{user[1]}:F")


def _run(tool: str, *arguments: str) -> str:
    path = Path(os.environ.get("SYSTEMROOT", r"C:\Windows"), "System32", tool)
    answer = subprocess.run([path, *arguments], capture_output=True, text=True, errors="replace")
    if answer.returncode:
        raise ValueError(answer.stderr.strip())
    return answer.stdout
