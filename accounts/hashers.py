"""Hashing passwords, within a bound on memory however many people sign in at once."""

import os
from concurrent.futures import ThreadPoolExecutor
from functools import cache

from django.contrib.auth.hashers import Argon2PasswordHasher


@cache
def _hashers(process: int) -> ThreadPoolExecutor:
    """A thread keeps the 19 MiB that its hash took, so only these few hash. A forked process needs its own."""
    return ThreadPoolExecutor(4, "hasher")


class Argon2idHasher(Argon2PasswordHasher):
    """OWASP's recommended Argon2id settings."""

    memory_cost = 19 * 1024
    time_cost = 2
    parallelism = 1

    def encode(self, password: str, salt: str) -> str:
        return _hashers(os.getpid()).submit(super().encode, password, salt).result()

    def verify(self, password: str, encoded: str) -> bool:
        return _hashers(os.getpid()).submit(super().verify, password, encoded).result()
