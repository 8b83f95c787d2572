"""A card's abilities as scripts: runs of sentences that share a trigger and costs (script.sentences)."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from overhand.cards import Ability, Card, Term, steps
from overhand.games.tetraverse.words.parts import GUARDING


@dataclass(frozen=True)
class Script:
    sentences: tuple[Ability, ...]

    @property
    def trigger(self) -> Term:
        return self.sentences[0].trigger

    def cost(self, id: str) -> Term | None:
        return self.sentences[0].cost(id)

    @property
    def upgrade_cost(self) -> int:
        """0 if it is no upgrade."""
        upgrade = self.trigger if self.trigger.id.startswith("upgrade") else self.cost("upgrade")
        return int(upgrade["n"]) if upgrade else 0

    @property
    def interrupts(self) -> bool:
        """Whether it is a Trap's that is sprung in the middle of a cast (interrupt.window)."""
        return self.trigger.id in GUARDING or any(effect.id == "negate" for effect in self.effects())

    def effects(self) -> Iterator[Term]:
        """Those inside a "you may" or a choice too."""
        return (
            step.effect for sentence in self.sentences for step in steps(sentence.effects) if not step.mode
        )


def _goes_on(before: Ability, ability: Ability) -> bool:
    conditional = before.condition is not None or ability.condition is not None
    paid = before.costs or before.rider or ability.costs
    return ability.rider or (conditional and ability.trigger == before.trigger and not paid)


def scripts_of(card: Card) -> list[Script]:
    runs: list[list[Ability]] = []
    for ability in card.abilities:
        if not (runs and _goes_on(runs[-1][-1], ability)):
            runs.append([])
        runs[-1].append(ability)
    return [Script(tuple(run)) for run in runs]


def counter_names(cards: Iterable[Card]) -> list[str]:
    return sorted({name for card in cards for term in card.walk() if (name := term.get("counter"))})


def is_extended(cards: Iterable[Card]) -> bool:
    """Whether a set needs the state's `_extras` (script.extras)."""
    terms = (term for card in cards for term in card.walk())
    return any(term.get("counter") or term.id in ("stall", "transfer", "retarget") for term in terms)


def actives(card: Card) -> list[Script]:
    return [script for script in scripts_of(card) if script.trigger.id == "active"]


def upgrades(card: Card) -> list[Script]:
    return [script for script in scripts_of(card) if script.upgrade_cost]


def earlier_stage(card: Card) -> str | None:
    keyword = card.keyword("previous")
    stage: str | None = keyword["card"] if keyword else card["manifests_from"]
    return stage


def standing_keywords(card: Card, upgrade: int = 0) -> Iterator[tuple[str, Term]]:
    """The keywords of a card, or of its upgrade 1 or 2, by id. Health that an effect gives counts as one."""
    if not upgrade:
        yield from ((keyword.id, keyword) for keyword in card.keywords)
    passives = [script for script in scripts_of(card) if script.trigger.id == "passive"]
    for script in upgrades(card)[upgrade - 1 : upgrade] if upgrade else passives:
        for effect in script.effects():
            if effect.id == "gain":
                yield effect["keyword"].id, effect["keyword"]
            elif effect.id == "has" and effect["gift"].get("stat") == "Health":
                yield "health", effect["gift"]


def standing_total(card: Card, id: str, upgrade: int = 0) -> int:
    return sum(keyword.get("n", 1) for name, keyword in standing_keywords(card, upgrade) if name == id)
