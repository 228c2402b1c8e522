"""A player's own board: drawn for their request or, when a whole class's turn ends, for all their streams at once."""

from collections.abc import Collection
from typing import NamedTuple

from django.conf import settings
from django.contrib.auth.models import AnonymousUser
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import translation

from accounts import sessions
from games.engine.game import Game
from games.lessons import replay, updates
from games.lessons.models import Player, Table
from games.pages import live, stream
from games.pages.access import is_session_of
from games.pages.delivery import Addressee, Reader
from games.pages.drawing import BOARD, Drawing, seats_at


class Seated(NamedTuple):
    player: Player
    seat: int


def version_for(seat: int, table: Table, game: Game) -> str:
    """It differs whenever this seat's board would. A classmate's sealed move leaves it as it is."""
    if table.lesson.about.whole_class:
        return live.version_of(table, moves=game.moves_in_step[seat])
    return live.version_of(table)


class OwnBoards:
    """The players' boards of one drawing."""

    def __init__(self, drawing: Drawing) -> None:
        self.drawing = drawing
        self.table = drawing.table
        self.draft_address = reverse("keep_own_draft", args=[self.table.lesson_id])

    def context_for(self, player: Player, seat: int) -> dict[str, object]:
        return {
            **live.frame_of(BOARD, self.table.lesson, self._stream_for(player, seat)),
            **self.drawing.context_for(seat),
            "version": version_for(seat, self.table, self.drawing.game),
            "seconds_left": self.drawing.seconds_left(seat),
            "player": player,
            "draft_address": self.draft_address,
        }

    def _stream_for(self, player: Player, seat: int) -> str:
        table = self.table
        if not table.lesson.about.whole_class:
            return stream.address(table.lesson_id, *updates.whole_table(table.pk, table.lesson_id))
        addressee = Addressee(table.pk, player.pk, translation.get_language() or settings.LANGUAGE_CODE)
        return stream.address(table.lesson_id, updates.seat_channel(table.pk, seat), boards_for=addressee)


def draw_for_streams(table_id: int, readers: Collection[Reader]) -> dict[Reader, str]:
    """The board that each of them would get by asking now. Anyone of whom that is not certain is left to ask."""
    table = Table.objects.select_related("lesson").filter(pk=table_id).first()
    if table is None:
        return {}
    game = replay.shared_state_of(table)
    drawing = Drawing(table, game, seats_at(table))
    boards = OwnBoards(drawing)

    drawn: dict[Reader, str] = {}
    for reader, (player, seat) in _still_seated(readers, drawing).items():
        with translation.override(reader.addressee.language):
            context = boards.context_for(player, seat) | _from_request(reader, player)
            drawn[reader] = render_to_string(live.PART, context)
    return drawn


def _from_request(reader: Reader, player: Player) -> dict[str, object]:
    """What a request would have given the templates.

    Django takes the CSRF cookie itself as a token. Masking it matters only in answers that are compressed.
    """
    return {"user": player.user or AnonymousUser(), "csrf_token": reader.csrf_cookie}


def _still_seated(readers: Collection[Reader], drawing: Drawing) -> dict[Reader, Seated]:
    """Those whose browser is still that of their player, who still sits at this table."""
    at_the_table = {
        player.pk: Seated(player, seat)
        for seat, standing in drawing.standings.items()
        for player in standing.seat.occupants
        if not player.gone
    }
    live_sessions = sessions.read_many([reader.session_key for reader in readers])

    found = {}
    for reader in readers:
        seated = at_the_table.get(reader.addressee.player_id)
        session = live_sessions.get(reader.session_key)
        if seated and session and reader.csrf_cookie and is_session_of(seated.player, session):
            found[reader] = seated
    return found
