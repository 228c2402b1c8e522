"""Every environment variable is described in docs/deploying.md."""

import warnings
from datetime import timedelta
from pathlib import Path
from typing import Any

import environ
from csp.constants import NONE, SELF

from smg.rules.securities import ActionKind
from smg.site.data_dir import data_dir, secret_key
from smg.site.price_source import chosen_source

env = environ.Env()


# Secrets, and the names that the site goes by

DATA_DIR = data_dir()
SECRET_KEY = env.str("SMG_SECRET_KEY", "") or secret_key(DATA_DIR)
if len(SECRET_KEY) < 50 or len(set(SECRET_KEY)) < 10:
    raise SystemExit("SMG_SECRET_KEY is too easy to guess. Give at least 50 random characters, or unset it.")
DEBUG = env.bool("SMG_DEBUG", False)
DOMAIN = env.str("SMG_DOMAIN", "")
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *env.list("SMG_ALLOWED_HOSTS", default=[])]
if DOMAIN:
    ALLOWED_HOSTS.append(DOMAIN.partition(":")[0])
HTTPS_PROXY = env.bool("SMG_HTTPS_PROXY", False)
if HTTPS_PROXY:
    if DEBUG:
        raise SystemExit("SMG_DEBUG shows the site's secrets to visitors, so it cannot be used with SMG_HTTPS_PROXY.")
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = True
    SESSION_COOKIE_SECURE = True
    CSRF_COOKIE_SECURE = True
    SECURE_REDIRECT_EXEMPT = ["^(healthz|readyz|metrics)$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    # These ask for HSTS on every subdomain and in browsers' lists, which is for the domain's owner to decide.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

# Redis, which is optional

REDIS_URL = env.str("REDIS_URL", "")
REDIS_TIMEOUTS = {"socket_timeout": 2, "socket_connect_timeout": 2}
if REDIS_URL:
    CACHES = {
        "default": {
            "BACKEND": "django.core.cache.backends.redis.RedisCache",
            "LOCATION": REDIS_URL,
            "OPTIONS": REDIS_TIMEOUTS,
        }
    }

# Live prices

MASSIVE_API_KEY = env.str("MASSIVE_API_KEY", "").strip()
PRICE_SOURCE = chosen_source(env.str("SMG_PRICE_SOURCE", ""), MASSIVE_API_KEY)
FEED_REQUESTS_PER_HOUR = int(env.str("SMG_FEED_REQUESTS_PER_HOUR", "") or 0)  # 0 leaves it to the source
if FEED_REQUESTS_PER_HOUR and FEED_REQUESTS_PER_HOUR < 20:
    raise SystemExit("SMG_FEED_REQUESTS_PER_HOUR must be 20 or more.")
WALL_CLOCK = env.str("SMG_WALL_CLOCK", "django.utils.timezone.now")


# The server

WEB_WORKERS = env.int("SMG_WEB_WORKERS", 1)
if WEB_WORKERS < 1 or (WEB_WORKERS > 1 and not REDIS_URL):
    raise SystemExit("SMG_WEB_WORKERS must be 1, or more if REDIS_URL is set. Processes share live updates by Redis.")
JOB_WORKERS = env.int("SMG_JOB_WORKERS", 4)
HOST = env.str("SMG_HOST", "") or "127.0.0.1"
PORT = env.int("SMG_PORT", 8000)
METRICS_TOKEN = env.str("SMG_METRICS_TOKEN", "")
VIEW_THREADS = 12
MAX_REQUEST_BYTES = 64_000_000


# The database

DATABASES: dict[str, dict[str, Any]] = {}
if env.str("DATABASE_URL", ""):
    DATABASES["default"] = env.db_url("DATABASE_URL")
else:
    DATABASES["default"] = {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA_DIR / "smg.sqlite3"}
# Threads are few and long-lived, so each keeps its connection.
DATABASES["default"] |= {"CONN_MAX_AGE": 600, "CONN_HEALTH_CHECKS": True}
if "sqlite" in DATABASES["default"]["ENGINE"]:
    # Writers queue for the one write lock instead of failing, and readers never wait.
    DATABASES["default"]["OPTIONS"] = {
        "transaction_mode": "IMMEDIATE",
        "timeout": 60,
        "init_command": "PRAGMA journal_mode=WAL",
    }
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"


# Apps, middleware and templates

INSTALLED_APPS = [
    "smg.site",
    "games.pages",
    "games.lessons",
    "tasks",
    "smg.oversight",
    "smg.teaching",
    "smg.coursework",
    "smg.trading",
    "smg.market",
    "smg.once",
    "accounts",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
    "django_htmx",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "knox",
    "rest_framework",
]
MIDDLEWARE = [
    "smg.site.operator.monitoring.count_requests",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "csp.middleware.CSPMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "smg.site.middleware.guard_requests",
    "smg.site.middleware.pass_the_gate",
    "smg.once.forms.carry_out_once",
    "smg.once.api.carry_out_once",
    "smg.site.middleware.Sessions",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "accounts.sessions.shared_computers",
    "django.contrib.auth.middleware.LoginRequiredMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "smg.site.middleware.answer_the_signed_out",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]
ROOT_URLCONF = "smg.site.urls"
PACKAGE_FOLDER = Path(__file__).parent.parent
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        # Each group of pages keeps its own templates.
        "DIRS": sorted([*PACKAGE_FOLDER.glob("pages/**/templates"), *PACKAGE_FOLDER.glob("site/*/templates")]),
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": [
                "django.contrib.humanize.templatetags.humanize",
                "django.templatetags.i18n",
                "smg.common.translation_tags",
                "smg.once.tags",
                "smg.pages.orders.words",
                "smg.pages.securities.words",
                "smg.pages.shared.formats",
                "smg.pages.shared.tags",
                "smg.pages.teaching.grades.tags",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]
LONG_RUN_GAMES = "smg.site.long_run.games.LongRunGames"  # how a unit reaches that board game
FORM_RENDERER = "smg.site.rendering.FormRenderer"

# Served straight from the installed packages, so there is no collectstatic step.
STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True
WHITENOISE_MAX_AGE = 0 if DEBUG else 24 * 60 * 60
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "smg.site.rendering.VersionedStaticFiles"},
}
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}


# Accounts, mail and sessions

AUTH_USER_MODEL = "accounts.User"
PASSWORD_HASHERS = ["accounts.hashers.Argon2idHasher"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
PASSWORD_RESET_TIMEOUT = 24 * 60 * 60
MAIL_IS_SET_UP = bool(env.str("EMAIL_URL", ""))
if MAIL_IS_SET_UP:
    vars().update(env.email_url("EMAIL_URL"))
    DEFAULT_FROM_EMAIL = env.str("SMG_MAIL_FROM", "") or vars()["EMAIL_HOST_USER"] or "smg@localhost"
    EMAIL_TIMEOUT = 15
LOGIN_URL = "sign_in"
LOGOUT_REDIRECT_URL = "sign_in"
SESSION_EXPIRE_AT_BROWSER_CLOSE = True
CSRF_FAILURE_VIEW = "smg.site.errors.stale_form"
# On a shared Chromebook, a message kept in a cookie would reach the next student.
MESSAGE_STORAGE = "django.contrib.messages.storage.session.SessionStorage"
DATA_UPLOAD_MAX_MEMORY_SIZE = 2_500_000
DATA_UPLOAD_MAX_NUMBER_FIELDS = 5000

TIME_ZONE = "America/New_York"
USE_I18N = False  # Every sentence is marked for translation, but there is only English so far.


# The API

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["smg.api.tokens.Tokens"],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_PARSER_CLASSES": ["rest_framework.parsers.JSONParser"],
    "DEFAULT_PAGINATION_CLASS": "smg.api.paging.Pages",
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "smg.api.plumbing.handle_error",
}
REST_KNOX = {"TOKEN_TTL": timedelta(days=7)}
SPECTACULAR_SETTINGS = {
    "TITLE": "smg API",
    "DESCRIPTION": "Money and prices are decimal strings, quantities are integers, and instants carry an offset.",
    "VERSION": "1",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SERVE_INCLUDE_SCHEMA": False,
    "ENUM_NAME_OVERRIDES": {
        "ActionKind": [kind.value for kind in ActionKind],
        "FlagKind": "smg.oversight.models.Flag.Kind",
        "MarketEventKind": "smg.trading.models.MarketEvent.Kind",
        "RankingMeasure": "smg.rules.settings.Ranking",
        "EntryKind": "smg.rules.portfolio.EntryKind",
        "AssignmentKind": "smg.teaching.models.Assignment.Kind",
        "GradeState": "smg.teaching.grades.cells.State",
        "RubricLevel": "smg.teaching.models.Level",
        "GradebookFormat": "smg.reports.grade_files.Format",
    },
    "COMPONENT_SPLIT_REQUEST": True,
    # It draws only the part of a long list that is in view, so each group of calls starts folded.
    "SWAGGER_UI_SETTINGS": {"deepLinking": True, "docExpansion": "none"},
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
}


# Logs

warnings.filterwarnings("ignore", module="openpyxl")  # Its warnings quote the roster that it is reading.
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"()": "smg.site.logs.Formatter"}},
    "filters": {"full_disk": {"()": "smg.site.full_disk.LogFilter"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain", "filters": ["full_disk"]}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        "smg.requests": {"level": "INFO" if env.bool("SMG_LOG_REQUESTS", False) else "WARNING"},
    },
}
