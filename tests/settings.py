"""The site's settings, cut off from any real data. Set TEST_DATABASE_URL to test on PostgreSQL."""

import os
import tempfile

_folder = tempfile.TemporaryDirectory(prefix="smg-tests-", ignore_cleanup_errors=True)
for _name in [name for name in os.environ if name.startswith("SMG_")] + ["REDIS_URL", "EMAIL_URL", "MASSIVE_API_KEY"]:
    os.environ.pop(_name, None)
os.environ |= {"SMG_DATA_DIR": _folder.name, "DATABASE_URL": os.environ.get("TEST_DATABASE_URL", "")}

from smg.site.settings import *  # noqa: E402, F403
from smg.site.settings import DATA_DIR, DATABASES  # noqa: E402

if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, so that tests of races see the same locking as a real site.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
else:
    DATABASES["default"]["TEST"] = {"NAME": f"test_{DATABASES['default']['NAME']}"}

# Each test client starts the middleware afresh. This finds a static file when it is asked for, not all of them then.
WHITENOISE_AUTOREFRESH = True
