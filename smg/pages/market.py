"""Browsing a competition's market."""

from django.http import Http404, HttpResponse

from smg.market.view import clean_symbol
from smg.pages.charts import line_chart
from smg.pages.common import Request, competition_for, own_team, page_of, show
from smg.reports import market
from smg.rules.entry_checks import check_security
from smg.rules.fill_checks import too_cheap_or_small
from smg.rules.money import TICKS_PER_DOLLAR
from smg.rules.orders import Side
from smg.rules.securities import Kind

HEADLINES = 5


def browse(request: Request, pk: int) -> HttpResponse:
    competition = competition_for(request, pk)
    view = competition.view()
    everything = [mover for mover in market.browse(view) if not mover.quote.ended]
    index = next((mover for mover in everything if mover.quote.listing.kind is Kind.INDEX), None)
    offered = [m for m in everything if m is not index and (competition.rules.bonds or not m.quote.listing.is_bond)]
    query, section = request.GET.get("q", "").strip()[:100], request.GET.get("sector", "")
    shown = market.search(offered, query) if query else [m for m in offered if section in ("", m.section)]
    rising, falling = market.biggest_moves(offered)
    sections = sorted({(mover.quote.listing.kind is not Kind.STOCK, mover.section) for mover in offered})
    return show(
        request,
        "competition/market.html",
        competition,
        index=index,
        rising=rising,
        falling=falling,
        headlines=view.headlines()[:HEADLINES],
        sections=[name for _, name in sections],
        section="" if query else section,
        query=query,
        page=page_of(request, shown),
    )


def security(request: Request, pk: int, symbol: str) -> HttpResponse:
    competition = competition_for(request, pk)
    view = competition.view()
    if (quote := view.find(clean_symbol(symbol))) is None or not quote.price:
        raise Http404
    listing, rules, mine = quote.listing, competition.rules, own_team(request, competition)
    closes = market.price_chart(view, listing.id)
    series = [[float(close) / TICKS_PER_DOLLAR for _, close in closes]]
    return show(
        request,
        "competition/security.html",
        competition,
        mine=mine,
        listing=listing,
        mover=market.browse(view, [listing.id])[0],
        objection=check_security(Side.BUY, quote, rules, competition.blocked_ids()) or too_cheap_or_small(quote, rules),
        closes=closes,
        chart=line_chart([day for day, _ in closes], series, f"Closing prices of {listing.symbol}"),
        actions=market.past_actions(view, listing.id),
        headlines=view.headlines().filter(security=listing.id)[: 2 * HEADLINES],
        position=mine.positions.filter(security=listing.id).first() if mine else None,
    )
