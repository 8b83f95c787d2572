"""For a model whose game is one generator, which yields at each decision and is sent the choice made."""


class Decisions:
    def legal_actions(self):
        return set(self.choices)

    def step(self, action, chance):
        self.chance = chance
        self.game.send(self.choices[action])

    def start(self, game, chance):
        self.game, self.chance = game, chance
        next(game)

    def ask(self, player, choices):
        """The value in `choices` of the action that the player takes."""
        self.player, self.choices = player, choices
        return (yield)

    def ask_unless_forced(self, player, choices):
        if len(choices) == 1:
            return next(iter(choices.values()))
        return (yield from self.ask(player, choices))
