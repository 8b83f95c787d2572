"""What exa-ρα's rules ask about the text of an Ability card."""

from tests.models.exara_pieces import DEEDS, STATS

BARRED = {  # effect.hinder
    "move": {"move"},
    "attack": {"attack"},
    "use abilities": {"ability"},
    "move or attack": {"move", "attack"},
    "act": set(DEEDS),
    "fuse": {"fuse"},  # passive.forbid
    "use abilities or fuse": {"ability", "fuse"},  # effect.bind
    "attack or use abilities": {"attack", "ability"},
}
AROUND_IT = (
    "beside_it",
    "flanking_it",
    "beyond_it",
    "in_row_of_it",
    "in_column_of_it",
)  # group.line, group.rank
GROUPS = ("one", "each", "random", "several")
MARKING = {"bind", "shield", "reorder", "mark", "unmark", "unmark_all", "mimic", "silence", "store", "share"}
MARKING |= {"several", "had", "per_counter"}
ANY_ENEMY = {
    "other": "any",
    "state": "any",
    "level": "any",
    "side": "enemy",
    "range": "any_range",
    "place": "anywhere",
    "limit": "no_limit",
}


class AbilityCard:
    """A card's sentences, sorted into its three parts (ability.parts)."""

    def __init__(self, card):
        self.name, self.layout, self.tier = card.name, card["layout"], card["tier"]
        self.card, self.index = card, card.index
        self.sentences = card.abilities
        self.used = card.triggered("use")
        self.passives = card.triggered("passive")
        self.triggered = [s for s in card.abilities if s.trigger.id not in ("use", "passive")]
        self.tires = bool(self.triggered and self.triggered[0].cost("once"))  # trigger.once-a-turn
        self.trigger = self.triggered[0].trigger if self.triggered else None

    def is_marked(self):
        return any(term.id in MARKING or term.get("stat") == "counters" for term in self.card.walk())

    def is_plain(self):
        first, *others = self.sentences
        return (
            not others
            and first.trigger.id == "use"
            and first.condition is None
            and all(cost.id == "movement" for cost in first.costs)
            and len(first.effects) <= 3
            and all(map(is_plain_effect, first.effects))
        )


def is_plain_effect(effect):
    if not isinstance(effect.get("n", 1), int) or word(effect.get("per", "once")) != "once":
        return False
    target = effect.get("target")
    on_this = target is None or target.id == "this"
    on_enemies = word(target) in ("one", "each") and all(word(target[s]) == ANY_ENEMY[s] for s in ANY_ENEMY)
    on_enemies = on_enemies and target["near"] != "nearest"
    if effect.id == "push":
        return effect["n"] == 1 and on_enemies and target["near"] == "adjacent"
    if effect.id in ("damage", "pierce", "devolve"):
        return on_this or on_enemies
    return effect.id in ("atk", "def", "movement", "exp") and on_this


def word(value):
    """The id of a slot's term, or the word that fills it."""
    return getattr(value, "id", value)


def stats_of(effect):
    return STATS if effect["stat"] == "to all stats" else (effect["stat"],)


def further(effect):  # effect.boost
    return [effect[slot] for slot in ("second", "third") if word(effect.get(slot)) == "also"]


def is_aimed(effect):  # ability.selectors, select.several, effect.share
    """Whether its stacks are the ability's one target."""
    return effect.id == "share" or word(effect.get("target")) in ("one", "several")


def options_of(sentences):  # effect.may, effect.choose
    for effect in (effect for sentence in sentences for effect in sentence.effects):
        if effect.id == "may":
            return ["decline", "accept"]
        if effect.id == "choose":
            return [f"mode {number + 1}" for number in range(len(effect["modes"]))]
    return []


def going_with(option, effects):
    """The effects, with those that a `may` or a `choose` holds for this option after it."""
    for effect in effects:
        yield effect
        if effect.id == "may" and option == "accept":
            yield from effect["effects"]
        if effect.id == "choose":
            yield from effect["modes"][int(option.removeprefix("mode ")) - 1]


def needing_stacks(sentences):
    """The effects whose selectors are needed (ability.use)."""
    if len(sentences) > 1 and sentences[0].condition:
        return
    for effect in sentences[0].effects:
        target = effect.get("target")
        if word(target) in GROUPS and target["range"].id not in AROUND_IT:
            yield effect
        if effect.id in ("step", "teleport", "swap", "pull", "lure", "march"):
            return
