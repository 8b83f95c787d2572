"""The designer's tools as Python functions.

In each, `decks` is the field: by default the decks that `make` was given, or else all of the set's. `agent`
plays every seat, and is `greedy` by default. `confirm` is a stronger one, which plays the main findings
again. After Ctrl-C they return the result so far.
"""

from collections.abc import Iterable, Sequence

from overhand.agents.resolving import AgentLike
from overhand.balance.comparing import report as comparing
from overhand.balance.fields import Field
from overhand.balance.optimizing import report as optimizing
from overhand.balance.results import BestDeck, Report
from overhand.balance.running import CONFIRM_GAMES, start_study
from overhand.balance.standings import report as standings
from overhand.balance.sweeping import report as sweeping
from overhand.balance.sweeping.variants import Dial, checked_values
from overhand.cards.sources import DeckSource
from overhand.engine.game import Game
from overhand.engine.threads import Progress


def balance(
    game: Game,
    /,
    *,
    decks: Sequence[DeckSource] | None = None,
    agent: AgentLike = None,
    games: int = 12_000,
    seed: int = 0,
    confirm: AgentLike = None,
    confirm_games: int = CONFIRM_GAMES,
    threads: int | None = None,
    ray: str | None = None,
    progress: Progress | None = None,
) -> Report:
    """Play every deck against every other, and report on decks, cards and seats."""
    field = Field.of_game(game, decks)
    with start_study(game, agent, confirm, confirm_games, seed, threads, ray, progress) as study:
        return Report(standings.make_report(field, study, games))


def compare(
    before: Game,
    after: Game,
    /,
    *,
    decks: Sequence[DeckSource] | None = None,
    agent: AgentLike = None,
    games: int = 12_000,
    seed: int = 0,
    confirm: AgentLike = None,
    confirm_games: int = CONFIRM_GAMES,
    threads: int | None = None,
    ray: str | None = None,
    progress: Progress | None = None,
) -> Report:
    """Play so many games of two versions on the same seeds, and report the edits and what they moved."""
    old, new = Field.of_game(before, decks), Field.of_game(after, decks)
    with start_study(before, agent, confirm, confirm_games, seed, threads, ray, progress) as study:
        return Report(comparing.make_report(old, new, study, games))


def sweep(
    game: Game,
    /,
    *,
    values: Iterable[int],
    card: str | None = None,
    column: str | None = None,
    number: int | None = None,
    option: str | None = None,
    subject: str | None = None,
    decks: Sequence[DeckSource] | None = None,
    agent: AgentLike = None,
    games: int = 4_000,
    seed: int = 0,
    confirm: AgentLike = None,
    confirm_games: int = CONFIRM_GAMES,
    threads: int | None = None,
    ray: str | None = None,
    progress: Progress | None = None,
) -> Report:
    """Play so many games at each value of a card's column, of the n-th `number` in its text, or of an option.

    It follows the win rate of the deck named `subject`: by default the one with most copies of the card. For
    an option, or a card that both players share, the default is the first player's.
    """
    dial, values = Dial.of(Field.of_game(game, decks), card, column, number, option), checked_values(values)
    with start_study(game, agent, confirm, confirm_games, seed, threads, ray, progress) as study:
        return Report(sweeping.make_report(dial, values, subject, study, games))


def optimize(
    game: Game,
    /,
    *,
    seconds: float | None = None,
    rounds: int = 1,
    keep: optimizing.Keep = None,
    decks: Sequence[DeckSource] | None = None,
    agent: AgentLike = None,
    games: int | None = None,
    seed: int = 0,
    confirm: AgentLike = None,
    confirm_games: int = CONFIRM_GAMES,
    threads: int | None = None,
    ray: str | None = None,
    progress: Progress | None = None,
) -> BestDeck:
    """Search the legal decks for the one that does best against the field, with at least the cards in `keep`.

    It stops after `seconds` or `games`, and with neither after a minute. With only `games`, the seed fixes
    the result. With several `rounds`, each winner joins the field.
    """
    field = Field.of_game(game, decks)
    with start_study(game, agent, confirm, confirm_games, seed, threads, ray, progress) as study:
        data, deck = optimizing.make_report(field, study, seconds, games, rounds, keep)
    return BestDeck(data, field, deck)
