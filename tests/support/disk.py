"""A database whose disk fills up, and disks of any size."""

import math
from contextlib import contextmanager
from types import SimpleNamespace

from django.db import OperationalError
from django.db.backends.utils import CursorWrapper

GIGABYTE = 1024**3


class Disk:
    def __init__(self, monkeypatch):
        self.writes_left = math.inf
        self.refused = 0
        self.free = 50 * GIGABYTE
        self.total = 100 * GIGABYTE
        execute = CursorWrapper._execute_with_wrappers

        def execute_if_there_is_room(cursor, sql, *arguments, **options):
            if sql.lstrip().startswith(("INSERT", "UPDATE", "DELETE")):
                self._take_room()
            return execute(cursor, sql, *arguments, **options)

        monkeypatch.setattr(CursorWrapper, "_execute_with_wrappers", execute_if_there_is_room)
        monkeypatch.setattr("shutil.disk_usage", lambda folder: SimpleNamespace(free=self.free, total=self.total))

    def _take_room(self):
        if self.writes_left == 0:
            self.refused += 1
            raise OperationalError("database or disk is full")
        self.writes_left -= 1

    @contextmanager
    def full(self, after_writes=0):
        self.writes_left = after_writes
        self.refused = 0
        try:
            yield
        finally:
            self.writes_left = math.inf
