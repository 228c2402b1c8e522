from django.urls import URLPattern, URLResolver, include, path

from games.pages import actions, choosing, console, debrief, guests, practicing, room, shared_screen, tables

at_a_table = [
    path("", room.projected_table, name="projected_table"),
    path("play/", shared_screen.shared_screen, name="shared_screen"),
    path("play/draft/", shared_screen.keep_shared_draft, name="keep_shared_draft"),
    path("play/pass/<int:seat>/", shared_screen.pass_screen, name="pass_screen"),
    path("play/take/<int:seat>/", shared_screen.take_screen, name="take_screen"),
    path("debrief/", debrief.table_debrief, name="table_debrief"),
    path("debrief/<int:seat>/", debrief.seat_debrief, name="seat_debrief"),
    path("replay/", debrief.table_replay, name="replay"),
    path("again/", practicing.play_again, name="play_again"),
    path("start/", actions.start_table, name="start_table"),
    path("remove/", actions.remove_table, name="remove_table"),
    path("skip/<int:seat>/", actions.skip, name="skip_turn"),
    path("go-on/", actions.go_on, name="go_on"),
    path("undo-turn/", actions.undo_turn, name="undo_turn"),
    path("undo/<int:move>/", actions.undo, name="undo_move"),
    path("redo/", actions.redo, name="redo_move"),
    path("last-round/", actions.last_round, name="call_last_round"),
    path("last-round/take-back/", actions.take_back_last_round, name="take_back_last_round"),
    path("stop/", actions.stop, name="stop_table"),
    path("stop/take-back/", actions.take_back_stop, name="take_back_stop"),
]

in_a_lesson: list[URLPattern | URLResolver] = [
    path("", console.console, name="console"),
    path("room/", room.projected_room, name="room"),
    path("play/", tables.own_board, name="own_board"),
    path("play/draft/", tables.keep_own_draft, name="keep_own_draft"),
    path("debrief/", debrief.class_debrief, name="class_debrief"),
    path("start/", actions.start, name="start_lesson"),
    path("timers/", actions.set_timers, name="set_timers"),
    path("pause/", actions.pause, name="pause_lesson"),
    path("call-time/", actions.call_time, name="call_time"),
    path("delete/", actions.delete, name="delete_lesson"),
    path("seat-everyone/", actions.seat_everyone, name="seat_everyone"),
    path("seat-the-rest/", actions.seat_the_rest, name="seat_the_rest"),
    path("move-student/", actions.move_student, name="move_to_seat"),
    path("seats/<int:seat_id>/give-to-bot/", actions.give_to_bot, name="give_to_bot"),
    path("seats/<int:seat_id>/take-from-bot/", actions.take_from_bot, name="take_from_bot"),
    path("guests/admit/", actions.admit_all, name="admit_all_guests"),
    path("guests/rename/", actions.rename_guest, name="rename_guest"),
    path("guests/remove/", actions.remove_guest, name="remove_guest"),
    path("guests/<int:guest_id>/admit/", actions.admit, name="admit_guest"),
    path("guests/<int:guest_id>/refuse/", actions.refuse, name="refuse_guest"),
    path("tables/add/", actions.add_table, name="add_table"),
    path("tables/<int:number>/", include(at_a_table)),
]

urlpatterns = [
    path("games/", choosing.games, name="games"),
    path("games/<slug:slug>/lesson/", choosing.new_lesson, name="new_lesson"),
    path("games/<slug:slug>/practice/", practicing.practice, name="practice"),
    path("join/", guests.join, name="join"),
    path("join/<code>/", guests.join, name="join_code"),
    path("leave/", guests.leave, name="leave"),
    path("lessons/<int:pk>/", include(in_a_lesson)),
]
