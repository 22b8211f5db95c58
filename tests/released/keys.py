"""The keys of the members stored here. Each follows from a name, so none is kept in a file."""

from hashlib import sha256

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat


def key_of(name, folder):
    key = Ed25519PrivateKey.from_private_bytes(sha256(name.encode()).digest())
    path = folder / f"key-of-{name}"
    path.touch(0o600)
    path.write_bytes(key.private_bytes(Encoding.PEM, PrivateFormat.OpenSSH, NoEncryption()))
    return path
