"""Uploads, backups and commands that find no room for a file."""

import asyncio
import errno
import io
import json
import os
import sys
import tempfile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError
from django.db import OperationalError

from smg.site import asgi, cli, data_dir, server
from smg.site.backup import backups
from tests.support.cast import api_of


def no_room(*arguments, **options):
    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


class FileOnAFullDisk(io.BytesIO):
    write = no_room


def upload_to_the_server(megabytes):
    chunks = [{"type": "http.request", "body": bytes(1_000_000), "more_body": True} for _ in range(megabytes)]
    chunks.append({"type": "http.request"})
    scope = {
        "type": "http",
        "http_version": "1.1",
        "method": "POST",
        "path": "/api/v1/markets/",
        "query_string": b"",
        "headers": [(b"host", b"localhost"), (b"content-type", b"multipart/form-data; boundary=x")],
    }
    sent = []

    async def receive():
        return chunks.pop(0)

    async def send(message):
        sent.append(message)

    asyncio.run(asgi.application(scope, receive, send))
    assert chunks == [], "the sender was cut off"
    return sent[0]["status"], json.loads(sent[1]["body"])


def test_an_upload_that_the_server_cannot_hold_is_heard_out_and_told_why(disk, monkeypatch):
    monkeypatch.setattr(tempfile, "TemporaryFile", lambda **options: FileOnAFullDisk())
    status, reply = upload_to_the_server(megabytes=5)
    assert status == 503
    assert "disk is full" in reply["detail"]


def test_an_upload_whose_file_cannot_be_unpacked_is_told_why(cast, disk, monkeypatch):
    monkeypatch.setattr("django.core.files.uploadhandler.TemporaryFileUploadHandler.receive_data_chunk", no_room)
    client = api_of(cast.teacher)
    client.raise_request_exception = False
    upload = {"name": "Big", "prices": SimpleUploadedFile("prices.csv", bytes(3_000_000))}
    reply = client.post("/api/v1/markets/", upload, format="multipart")
    assert reply.status_code == 503
    assert "disk is full" in reply.json()["detail"]


def test_a_backup_names_the_cause_and_leaves_nothing(cast, tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", no_room)
    with pytest.raises(CommandError, match="could not be written: No space left on device"):
        backups.back_up(tmp_path / "today.zip")
    assert list(tmp_path.iterdir()) == []


def test_a_first_start_leaves_no_half_written_key(tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(os, "link", no_room)
        with pytest.raises(OSError, match="No space"):
            data_dir.secret_key(tmp_path)
    assert list(tmp_path.iterdir()) == []
    assert len(data_dir.secret_key(tmp_path)) >= 50


def test_a_server_that_cannot_start_says_why(db, monkeypatch):
    def migrate(*arguments, **options):
        raise OperationalError("database or disk is full")

    monkeypatch.setattr(server, "call_command", migrate)
    monkeypatch.setattr(sys, "argv", ["smg", "serve", "--port", "0"])
    monkeypatch.setattr("django.db.connections.close_all", lambda: None)  # The test still needs its own.
    monkeypatch.setenv("DJANGO_SETTINGS_MODULE", "tests.settings")  # so that it is put back
    with pytest.raises(SystemExit, match="A disk is full, so `smg serve` stopped"):
        cli.main()


def test_one_worker_counts_its_requests_without_a_file(settings):
    settings.WEB_WORKERS = 1
    with server.shared_counts():
        assert "PROMETHEUS_MULTIPROC_DIR" not in os.environ
