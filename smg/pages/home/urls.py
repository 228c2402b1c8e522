from django.urls import path

from smg.pages.home import attention, glossary

# The home page itself is routed by `smg.site`, which also knows about the board games.
urlpatterns = [
    path("attention/", attention.attention, name="attention"),
    path("glossary/", glossary.glossary, name="glossary"),
]
