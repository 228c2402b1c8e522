from django.urls import path

from smg.pages.home import overview

urlpatterns = [
    path("attention/", overview.attention, name="attention"),
    path("glossary/", overview.glossary, name="glossary"),
]
