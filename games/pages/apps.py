from django.apps import AppConfig


class GamePages(AppConfig):
    name = "games.pages"
    label = "game_pages"
