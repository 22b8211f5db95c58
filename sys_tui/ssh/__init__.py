"""The card room over SSH: who is calling, and a link to their terminal."""

import warnings

# Importing asyncssh warns about ciphers that it supports and we never use.
warnings.filterwarnings("ignore", ".*deprecated", module=r"asyncssh\.crypto\.")
