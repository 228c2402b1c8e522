"""Browsing a competition's market."""

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect

from smg.common.charts import line_chart
from smg.market.live import naming
from smg.pages.securities import finding
from smg.pages.shared.access import competition_for, own_team
from smg.pages.shared.frame import show
from smg.pages.shared.requests import Request, page_of
from smg.reports import market
from smg.rules.entry_checks import check_security
from smg.rules.fill_checks import too_cheap_or_small
from smg.rules.money import TICKS_PER_DOLLAR
from smg.rules.orders import Side
from smg.rules.securities import Kind
from smg.trading.errors import Conflict

HEADLINES = 5
MAX_WATCHED = 30
# The live market starts empty, so its page offers somewhere to begin.
STARTERS = {"AAPL": "Apple", "KO": "Coca-Cola", "DIS": "Disney", "NKE": "Nike", "WMT": "Walmart", "SPY": "An index ETF"}


def browse(request: Request, pk: int) -> HttpResponse:
    competition = competition_for(request, pk)
    view = competition.view()
    everything = [mover for mover in market.browse(view) if not mover.quote.ended]
    index = next((mover for mover in everything if mover.quote.listing.kind is Kind.INDEX), None)
    offered = [m for m in everything if m is not index and (competition.rules.bonds or not m.quote.listing.is_bond)]
    query = request.GET.get("q", "").strip()[:100]
    section = request.GET.get("sector", "")
    found = finding.by_name(competition, view, query, ask_feed=not request.htmx) if query else finding.Found()
    shown = [m for m in found.here if competition.rules.bonds or not m.quote.listing.is_bond]
    if not query:
        shown = [mover for mover in offered if section in ("", mover.section)]
    watched = list(request.user.watches.filter(competition=competition).values_list("security", flat=True))
    rising, falling = market.biggest_moves(offered)
    sections = sorted({(mover.quote.listing.kind is not Kind.STOCK, mover.section) for mover in offered})
    return show(
        request,
        "securities/market.html",
        competition,
        index=index,
        rising=rising,
        falling=falling,
        headlines=view.headlines()[:HEADLINES],
        sections=[name for _, name in sections],
        section="" if query else section,
        query=query,
        found=found,
        watchlist=market.browse(view, watched) if watched else [],
        starters=STARTERS if competition.market.live and not query else (),
        has_funds=competition.market.live and naming.has_funds(),
        page=page_of(request, shown),
    )


def security(request: Request, pk: int, symbol: str) -> HttpResponse:
    competition = competition_for(request, pk)
    view = competition.view()
    try:
        if (quote := finding.by_symbol(competition, view, symbol[:32], ask_feed=True)) is None:
            raise Http404
    except Conflict as conflict:
        messages.warning(request, str(conflict))
        return redirect("market", pk)
    listing = quote.listing
    rules = competition.rules
    mine = own_team(request, competition)
    watch = request.user.watches.filter(competition=competition, security=listing.id)
    if request.method == "POST":
        if "watch" not in request.POST:
            watch.delete()
        elif request.user.watches.filter(competition=competition).count() < MAX_WATCHED:
            request.user.watches.get_or_create(competition=competition, security_id=listing.id)
        else:
            messages.warning(request, f"A watchlist holds {MAX_WATCHED}. Take something off it first.")
        return redirect(request.path)
    closes = market.price_chart(view, listing.id)
    series = [[float(close) / TICKS_PER_DOLLAR for _, close in closes]]
    return show(
        request,
        "securities/security.html",
        competition,
        mine=mine,
        listing=listing,
        watching=watch.exists(),
        mover=next(iter(market.browse(view, [listing.id])), market.Mover(quote, None)),
        quote=quote,
        objection=check_security(Side.BUY, quote, rules, competition.blocked_ids()) or too_cheap_or_small(quote, rules),
        closes=closes,
        chart=line_chart([day for day, _ in closes], series, f"Closing prices of {listing.symbol}"),
        actions=market.past_actions(view, listing.id),
        headlines=view.headlines().filter(security=listing.id)[: 2 * HEADLINES],
        position=mine.positions.filter(security=listing.id).first() if mine else None,
    )
