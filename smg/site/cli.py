"""The `smg` command, which is also `manage.py`."""

import os
import sys
import tempfile

from django.core.management import execute_from_command_line

from smg.site import full_disk

USAGE = """\
Usage: smg COMMAND [options]

  serve            Start the site
  demo             Start the site with a sample class
  adduser          Create a teacher's or coordinator's account
  changepassword   Set a new password for an account
  backup           Write all data to a file, while the site runs
  restore          Load a backup, while the site runs
  audit            Check every balance and position against the ledger
  simulate         Let bots play a board game, and measure its balance
  check-feed       Check that live prices can be fetched from this network

`smg COMMAND --help` describes one. `smg help` lists Django's own commands too."""


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "smg.site.settings"
    try:
        _run_command()
    except Exception as error:
        if not full_disk.is_behind(error):
            raise
        sys.exit(f"A disk is full, so `smg {sys.argv[1]}` stopped. Free some space, and run it again.\n{error}")


def _run_command() -> None:
    if sys.argv[1:] in ([], ["-h"], ["--help"]):
        print(USAGE)
    elif sys.argv[1] == "demo":
        # Settled before the settings load, so that the demo can never touch a real site's data.
        with tempfile.TemporaryDirectory(prefix="smg-demo-", ignore_cleanup_errors=True) as folder:
            for name in [name for name in os.environ if name.startswith("SMG_")] + [
                "DATABASE_URL",
                "REDIS_URL",
                "EMAIL_URL",
            ]:
                os.environ.pop(name, None)
            os.environ |= {"SMG_DATA_DIR": folder, "SMG_DEMO": "1"}
            execute_from_command_line(["smg", *sys.argv[1:]])
    else:
        execute_from_command_line(["smg", sys.argv[1].replace("check-feed", "check_feed"), *sys.argv[2:]])
