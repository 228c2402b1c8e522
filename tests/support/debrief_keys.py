"""The answers to each kind of question about a debrief, worked out from the game's own records, in cents."""

from games.rules.long_run.books import RIVAL, column_of
from games.rules.long_run.luck import luck_of


class DebriefKeys:
    """Each method is named for a kind, and takes its stored figures only to learn which question was asked."""

    def __init__(self, game, debrief, seat):
        self.books = game.books
        self.seat = seat
        self.own = debrief.seats[seat]
        self.rival = debrief.rival

    def whose(self, figures):
        return self.rival if figures.is_the_rivals else self.own

    def game_growth(self, figures):
        return self.own.split.put_in if figures.asks_for_put_in else abs(self.own.split.growth)

    def game_inflation(self, figures):
        column = RIVAL if figures.is_the_rivals else column_of(self.seat)
        return self.books.purses.worth().item(column, 0) - self.books.score(column)

    def game_costs(self, figures):
        whose = self.whose(figures)
        split = whose.split
        return whose.score - split.put_in - split.surprises - split.inflation

    def game_costly_move(self, figures):
        if figures.is_costliest:
            return max(move.cost for move in self.own.costliest)
        if figures.year is not None:
            costs = [move.cost for move in self.own.costliest if move.year == figures.year]
            return min(costs, key=lambda cost: abs(cost - 100 * (figures.otherwise - figures.result)))
        if figures.is_middle_life:
            return abs(self.own.lives.middle - self.rival.lives.middle)
        return abs(self.own.score - self.rival.score)

    def game_versus_rival(self, figures):
        return abs(getattr(self.own.lives, figures.life) - getattr(self.rival.lives, figures.life))

    def game_luck(self, figures):
        """Words that the right option has."""
        words = {"good": "better luck", "usual": "about usual", "bad": "worse luck", "hardly_mattered": "hardly"}
        return words[luck_of(self.whose(figures).lives)]
