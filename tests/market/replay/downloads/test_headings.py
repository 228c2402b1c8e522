import pytest

from smg.common.tables.reading import BadFile
from tests.support.downloads import read, read_all, table


def test_crsps_names_for_the_open_and_close():
    series = read(table("TICKER,OPENPRC,PRC,VOL", "BOLT,9,10,500", "BOLT,11,12,500"))
    assert (series.symbol, series.bars[1].open, series.bars[1].close) == ("BOLT", 110000, 120000)


@pytest.mark.parametrize("header", ["TICKER,BID,ASK,RET", "OPEN,HIGH,LOW,SETTLE", "PX,RET,SHROUT,VOL", "Open,A,B,End"])
def test_a_missing_close_is_named_and_headings_are_not_taken_for_symbols(header):
    with pytest.raises(BadFile, match="Name the column of closing prices Close"):
        read_all(table(header, "1,2,3,4", "1,2,3,4"))


def test_a_missing_date_is_named():
    with pytest.raises(BadFile, match="Name the column of dates Date"):
        read("When,Open,Close\n2026-10-12,9,10\n2026-10-13,9,10")


def test_a_symbol_that_is_also_a_heading_can_head_a_column_of_closes():
    assert [series.symbol for series in read_all(table("ACME,LOW", "1,2", "1,2"))] == ["ACME", "LOW"]
