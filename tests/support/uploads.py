"""Files as a teacher sends them, to make a replay market."""

from django.core.files.uploadedfile import SimpleUploadedFile

from smg.market.models import Market
from smg.market.store import load_market
from tests.support.markets import files
from tests.support.tabs import open_tab

INDEX = "Date,Close\n2026-10-02,1000\n2026-10-05,1000\n2026-10-06,1000\n"
FLAT = "Date,Open,Close\n2026-10-02,99,100\n2026-10-05,100,100\n2026-10-06,100,100\n"
# Its dividend of 25 cents is written as 25 dollars.
HUNDREDFOLD = "Date,Open,Close,Adj Close,Dividends\n2026-10-02,99,100,99,0\n2026-10-05,99.75,100,100,25\n"


def upload(name, text):
    return SimpleUploadedFile(name, text if isinstance(text, bytes) else text.encode())


def three_files(**changed):
    """The round-number market, as the fields of a form. A file that is changed to None is not sent."""
    sent = {field: upload(f"{field}.csv", data) for field, data in files(**changed).items() if data is not None}
    return {"name": "Mine", **sent}


def downloads(texts, index=INDEX):
    """Price files by name, as the fields of a form."""
    prices = [upload(name, text) for name, text in texts.items()]
    return {"name": "Mine", "benchmark": upload("index.csv", index), "prices": prices}


def preview_of(cast, texts, index=INDEX):
    return open_tab(cast.teacher, "from_downloads").press("Upload", **downloads(texts, index))


def is_made():
    return Market.objects.filter(name="Mine").exists()


def made():
    return load_market(Market.objects.get(name="Mine"))


def symbols_made():
    """Without the benchmark's."""
    return [listing.symbol for listing in made().listings[1:]]
