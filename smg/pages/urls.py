from django.urls import path

from smg.pages import classes, market, portfolio, running, setup, standings, ticket, uploads

urlpatterns = [
    path("classes/new/", classes.new_class, name="new_class"),
    path("classes/<int:pk>/", classes.class_page, name="class"),
    path("classes/<int:pk>/cards/", classes.cards, name="cards"),
    path("students/<int:pk>/", classes.student_page, name="student"),
    path("markets/", uploads.markets, name="markets"),
    path("markets/<int:pk>/delete/", uploads.delete_market, name="delete_market"),
    path("competitions/new/", setup.new_competition, name="new_competition"),
    path("competitions/<int:pk>/", running.overview, name="competition"),
    path("competitions/<int:pk>/advance/", running.advance, name="advance"),
    path("competitions/<int:pk>/play/", running.play, name="play"),
    path("competitions/<int:pk>/my-portfolio/", running.open_own_portfolio, name="own_portfolio"),
    path("competitions/<int:pk>/settings/", setup.settings, name="settings"),
    path("competitions/<int:pk>/classes/<int:classroom_pk>/", setup.add_class, name="add_class"),
    path("competitions/<int:pk>/archive/", setup.archive, name="archive"),
    path("competitions/<int:pk>/clock/", standings.clock_state, name="clock"),
    path("competitions/<int:pk>/rankings/", standings.ranking, name="rankings"),
    path("competitions/<int:pk>/rules/", standings.rules, name="rules"),
    path("competitions/<int:pk>/market/", market.browse, name="market"),
    path("competitions/<int:pk>/market/<symbol>/", market.security, name="security"),
    path("teams/<int:pk>/", portfolio.summary, name="summary"),
    path("teams/<int:pk>/holdings/", portfolio.holdings, name="holdings"),
    path("teams/<int:pk>/history/", portfolio.transactions, name="history"),
    path("teams/<int:pk>/gains/", portfolio.gains, name="gains"),
    path("teams/<int:pk>/trade/", ticket.ticket, name="trade"),
    path("teams/<int:pk>/orders/", ticket.order_list, name="orders"),
    path("teams/<int:pk>/retry/", running.thaw, name="thaw"),
    path("orders/<int:pk>/", ticket.order_detail, name="order"),
    path("orders/<int:pk>/cancel/", ticket.cancel, name="cancel"),
]
