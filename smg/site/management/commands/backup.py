from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from smg.site.backup import backups
from smg.site.management.gated import GatedCommand


class Command(GatedCommand):
    help = "Write all of the site's data to a new file. The site can keep running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        count = backups.back_up(file)
        self.stdout.write(f"Wrote {count:,} rows to {file}. It holds students' names and work, so keep it private.")
