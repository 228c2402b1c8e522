from django.urls import path

from games.pages import choosing, console, debrief, tables

urlpatterns = [
    path("games/", choosing.games, name="games"),
    path("games/<slug:slug>/lesson/", choosing.new_lesson, name="new_lesson"),
    path("games/<slug:slug>/practice/", choosing.practice, name="practice"),
    path("join/", choosing.join, name="join"),
    path("join/<code>/", choosing.join, name="join_code"),
    path("leave/", choosing.leave, name="leave"),
    path("lessons/<int:pk>/", console.console, name="console"),
    path("lessons/<int:pk>/room/", console.projected_room, name="room"),
    path("lessons/<int:pk>/play/", tables.own_board, name="own_board"),
    path("lessons/<int:pk>/debrief/", debrief.class_debrief, name="class_debrief"),
    path("lessons/<int:pk>/tables/<int:number>/", tables.projected_table, name="projected_table"),
    path("lessons/<int:pk>/tables/<int:number>/play/", tables.shared_screen, name="shared_screen"),
    path("lessons/<int:pk>/tables/<int:number>/debrief/", debrief.table_debrief, name="table_debrief"),
    path("lessons/<int:pk>/tables/<int:number>/replay/", debrief.replayed, name="replay"),
]
