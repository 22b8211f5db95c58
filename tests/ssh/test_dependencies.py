import subprocess
import sys


def test_asyncssh_imports_nothing_that_cryptography_is_about_to_remove():
    subprocess.run(
        [sys.executable, "-W", "error::UserWarning", "-c", "import asyncssh"], check=True
    )
