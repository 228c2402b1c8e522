"""The commands in deploy/, on PostgreSQL and Redis, behind Caddy with HTTPS on loopback."""

import configparser
import http.client
import json
import os
import re
import secrets
import shlex
import shutil
import ssl
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
import yaml

from tests.support.server import ROOT, Site, free_port, wait_for
from tests.support.services import MISSING, Postgres, Services, kill
from tests.support.streams import SET_UP, Screen

DEPLOY = ROOT / "deploy"
COMPOSE = yaml.safe_load((DEPLOY / "compose.yaml").read_text())["services"]
EXAMPLE = dict(re.findall(r"^(\w+)=(.*)$", (DEPLOY / "smg.env.example").read_text(), re.MULTILINE))
FILLED_IN = {"SMG_TLS": "internal", "SMG_SECRET_KEY": secrets.token_hex(32), "POSTGRES_PASSWORD": "made-up"}
SERVICES = ("web", "worker", "beat", "proxy")


def needs(*programs):
    missing = [name for name in programs if not shutil.which(name)]
    return pytest.mark.skipif(bool(missing), reason=f"needs {missing}")


def here(text):
    """With this checkout in the place of a server's."""
    text = text.replace("/opt/smg/.venv/bin", str(Path(sys.executable).parent)).replace("/opt/smg", str(ROOT))
    return text.replace("/usr/bin/caddy", shutil.which("caddy") or "caddy")


def command_of(service):
    unit = configparser.ConfigParser()
    unit.read(DEPLOY / f"systemd/smg-{service}.service")
    return unit["Service"]["ExecStart"]


def test_compose_and_systemd_run_the_same_commands_and_only_the_proxy_is_published():
    for service in SERVICES:
        commands = (command_of(service), COMPOSE[service]["command"])
        assert len({re.sub(r"/\S+/", "", command) for command in commands}) == 1, commands
    assert [name for name, service in COMPOSE.items() if "ports" in service] == ["proxy"]


def test_both_recipes_leave_room_for_many_open_files():
    for service in ("web", "worker", "proxy"):
        unit = (DEPLOY / f"systemd/smg-{service}.service").read_text()
        assert int(re.search(r"^LimitNOFILE=(\d+)$", unit, re.MULTILINE)[1]) >= 65_536
        assert COMPOSE[service]["ulimits"]["nofile"]["soft"] >= 65_536


def test_every_variable_is_documented():
    sources = [ROOT / "smg/site/settings.py", DEPLOY / "Caddyfile", DEPLOY / "compose.yaml"]
    used = {*EXAMPLE, *(name for path in sources for name in re.findall(r"\bSMG_[A-Z_]+", path.read_text()))}
    assert [name for name in used if f"`{name}`" not in (ROOT / "docs/deploying.md").read_text()] == []


def test_the_image_is_given_all_that_the_package_needs():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    copied = {
        name
        for line in re.findall(r"^COPY (.*) \S+$", (DEPLOY / "Dockerfile").read_text(), re.M)
        for name in line.split()
    }
    assert copied >= {*project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"], project["project"]["readme"]}
    assert all((ROOT / name).exists() for name in copied)


@needs("docker-compose")
def test_the_compose_file_is_valid_once_its_secrets_are_set(tmp_path):
    folder = shutil.copytree(DEPLOY, tmp_path / "deploy")

    def check(values):
        (folder / "smg.env").write_text("".join(f"{name}={value}\n" for name, value in (EXAMPLE | values).items()))
        command = ["docker-compose", "--env-file", "smg.env", "config"]
        return subprocess.run(command, cwd=folder, capture_output=True, text=True, env={"PATH": os.environ["PATH"]})

    assert "in smg.env" in check({}).stderr
    done = check(FILLED_IN | {"SMG_DOMAIN": "stocks.example.org"})
    assert done.returncode == 0, done.stderr
    worker = yaml.safe_load(done.stdout)["services"]["worker"]["environment"]
    assert (worker["DATABASE_URL"], worker["SMG_HTTPS_PROXY"]) == ("postgres://smg:made-up@postgres/smg", "1")


@needs("systemd-analyze", "caddy")
def test_the_units_are_valid(tmp_path):
    for unit in (DEPLOY / "systemd").iterdir():
        (tmp_path / unit.name).write_text(here(unit.read_text()))
    done = subprocess.run(["systemd-analyze", "verify", *tmp_path.iterdir()], capture_output=True, text=True)
    assert (done.returncode, [line for line in done.stderr.splitlines() if "smg-" in line]) == (0, [])


@needs("caddy")
def test_the_caddyfile_is_valid_for_a_public_certificate():
    variables = {"PATH": os.environ["PATH"], "SMG_DOMAIN": "stocks.example.org", "SMG_TLS": "it@example.org"}
    done = subprocess.run(["caddy", "adapt", "--config", DEPLOY / "Caddyfile"], env=variables, capture_output=True)
    [policy] = json.loads(done.stdout)["apps"]["tls"]["automation"]["policies"]
    assert (policy["subjects"], policy["issuers"][0]["email"]) == (["stocks.example.org"], "it@example.org")


class Production:
    def __init__(self, services):
        self.port = free_port()
        self.site = Site(services.folder)
        self.site.env |= EXAMPLE | FILLED_IN
        self.site.env |= {
            "SMG_DOMAIN": f"localhost:{self.port}",
            "SMG_PORT": str(self.site.port),
            "DATABASE_URL": Postgres(services).url,
            "REDIS_URL": services.redis(),
            "SMG_METRICS_TOKEN": "made-up",
            "SMG_LOG_REQUESTS": "1",
            "SMG_CADDY_OPTIONS": "default_bind 127.0.0.1\nauto_https disable_redirects",
            "XDG_DATA_HOME": str(services.folder),
            "XDG_CONFIG_HOME": str(services.folder),
        }
        self.running = {}
        for name in SERVICES:
            command = shlex.split(here(command_of(name)))
            self.running[name] = services.spawn(command, self.site.log, env=self.site.env, cwd=services.folder)
            wait_for(self.site.is_up)
        wait_for(lambda: "certificate obtained" in self.site.log.read_text())
        self.trust = ssl.create_default_context(cafile=services.folder / "caddy/pki/authorities/local/root.crt")

    def connect(self):
        return http.client.HTTPSConnection("localhost", self.port, context=self.trust, timeout=60)

    def get(self, path, **headers):
        (connection := self.connect()).request("GET", path, headers=headers)
        reply = connection.getresponse()
        reply.text = reply.read().decode()
        return reply

    def metrics(self):
        text = self.get("/metrics", Authorization="Bearer made-up").text
        return {name: float(value) for name, value in re.findall(r"^(smg_.*) (\S+)$", text, re.MULTILINE)}


@needs("caddy")
@pytest.mark.skipif(bool(MISSING), reason=f"needs {MISSING}")
def test_production_serves_a_class_over_https(tmp_path):
    with Services() as services:
        production = Production(services)
        site = production.site
        assert f"https://localhost:{production.port}/setup/" in site.log.read_text()
        assert site.run("check", "--deploy", "--fail-level", "WARNING").returncode == 0
        page = production.get("/sign-in/?u=kid0", **{"X-Forwarded-Proto": "http"})
        assert (page.status, "Secure" in page.headers["Set-Cookie"]) == (200, True)
        assert "max-age" in page.headers["Strict-Transport-Security"]
        assert re.search("default-src 'self'", policy := page.headers["Content-Security-Policy"])
        assert "unsafe" not in policy
        assert [production.get(path).status for path in ("/readyz", "/static/smg/css/base.css", "/metrics")] == [
            200,
            200,
            404,
        ]

        # A move reaches every seat's stream, whichever of the two web processes holds it.
        lesson, [sessions] = json.loads(site.python(SET_UP.format(game="rate-board", students=4)))
        screens = [Screen(production.connect, lesson, session).refresh() for session in sessions]
        streams = [screen.listen() for screen in screens for _ in range(3)]
        mover = next(screen for screen in screens if "status mine" in screen.page)
        before = mover.version
        mover.move(mover.main_move())
        for next_event in streams:
            next_event()
        assert before not in [screen.refresh().version for screen in screens]

        # Beat and the worker move a clock that is behind its target.
        site.python(
            "from tests.support.cast import *; (cast := Cast()).order('buy', 10, 'CALM');"
            "Competition.objects.update(target=at('10-09 16:00'))"
        )
        wait_for(lambda: site.python("from smg.trading.models import Rank; print(Rank.objects.count())") == "7")
        assert (site.run("backup", str(tmp_path / "backup.zip")).returncode, site.run("audit").returncode) == (0, 0)

        for _ in range(20):
            production.get("/privacy/")
        wait_for(lambda: 'smg_job_failing{job="clocks"}' in production.metrics())
        metrics = production.metrics()
        assert metrics['smg_requests_total{method="GET",route="/privacy/",status="200"}'] == 20
        assert (metrics['smg_queue_depth{queue="teams"}'], metrics['smg_job_failing{job="clocks"}']) == (0, 0)

        kill(production.running["web"])
        assert production.get("/sign-in/?u=kid0").status == 502
        log = site.log.read_text()
        assert ("GET /sign-in/ 200" in log, "connection refused" in log) == (True, True)
        assert not re.search(r"(?i)\b(kid\d|ada|ben|cleo)", re.sub(r"\w{20,}|/setup/\S+", "", log))
