"""Where the SQLite file and the generated secret key live."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path


def data_dir() -> Path:
    folder = Path(os.environ.get("SMG_DATA_DIR") or user_data_path("smg", appauthor=False)).expanduser().resolve()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def secret_key(folder: Path) -> str:
    """The site's key, which is made on the first run and kept in its data folder."""
    path = folder / "secret_key"
    if not path.exists():
        # Linking a finished file into place means that two first runs at once end up with the same key.
        descriptor, draft = tempfile.mkstemp(dir=folder)
        try:
            with open(descriptor, "w") as file:
                file.write(secrets.token_urlsafe(50))
            with suppress(FileExistsError):
                os.link(draft, path)
        finally:
            os.unlink(draft)
    return path.read_text().strip()
