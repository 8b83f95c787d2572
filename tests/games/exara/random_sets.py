"""Random card sets whose abilities all get their chance: few hp are lost at once, and stacks fuse early."""

import random

from overhand.games.exara.cards import FORMAT, LAYOUTS
from overhand.games.exara.compile import is_plain
from tests.cards.strategies import draw_cards
from tests.games.exara.table import creature_row, game_with

KINDS = {
    "used": lambda card: bool(card.triggered("use")),
    "passive": lambda card: bool(card.triggered("passive")),
    "any": lambda card: True,
}
PLAIN_VERBS = ("gain {n} atk", "gain {n} def", "gain {n} movement", "gain {n} exp", "push {near}")
PLAIN_VERBS += ("deal {n} damage to {any}", "deal {n} piercing damage to {any}", "devolve {any}")


def _plain_text(rng):
    effects, articles = [], ["an", "each", "each"]
    rng.shuffle(articles)
    for article in articles[: rng.randint(1, 3)]:
        near = f"{article} adjacent enemy"
        anyone = rng.choice([near, f"{article} enemy", "this creature"])
        effects.append(rng.choice(PLAIN_VERBS).format(n=rng.choice([1, 1, 2, 3, 9]), near=near, any=anyone))
    return rng.choice(["", "", "1 movement: ", "3 movement: "]) + ", then ".join(effects)


def _any_text(rng):
    wanted = KINDS[rng.choice(list(KINDS))]
    while True:
        cards = draw_cards(FORMAT, rng, ["Ability"])
        if cards and wanted(cards[0]):
            return cards[0].text


def random_rows(seed, *, plain=False):
    rng = random.Random(seed)
    rows = [
        creature_row(f"Beast {number}", *([rng.randint(0, 3 + level) for _ in "asd"] for level in range(3)))
        for number in range(9)
    ]
    for layout in LAYOUTS:
        for tier in 1, 2, 3:
            text = _plain_text(rng) if plain else _any_text(rng)
            rows.append(
                {"name": f"{layout} {tier}", "type": "Ability", "layout": layout, "tier": tier, "text": text}
            )
    return rows


def random_game(seed, *, plain=False, **options):
    rows = random_rows(seed, plain=plain)
    names = [row["name"] for row in rows if row["type"] == "Creature"]
    game = game_with(rows, [names[:6], names[3:]], **options)
    assert plain == all(is_plain(card) for card in game._cards.cards if card.type == "Ability")
    return game
