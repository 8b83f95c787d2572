"""What an ability does."""

from typing import Any

from overhand.cards import CardName, Effects, Modes, Number, OneOf, Term, Words
from overhand.games.tetraverse.words import keywords as k
from overhand.games.tetraverse.words import parts as p
from overhand.games.tetraverse.words.aiming import Verb


def _inflicting(ailment: str, *more: str) -> list[str]:
    return [
        f"{ailment} [on {{who}}]",
        f"{ailment} [to] {{who}}",
        f"inflict|inflicts|apply {ailment} [on|to {{who}}]",
        f"inflict|afflict {{who}} with {ailment}",
        f"give {{who}} {ailment}",
        f"{{who}} suffers|suffer {ailment}",
        f"{{who}} is inflicted|afflicted with {ailment}",
        *more,
    ]


def _timed(name: str, done: str) -> list[str]:
    turns = "for {turns} turn[s]"
    return _inflicting(f"{name}({{turns}})", f"{name} [{{who}}] {turns}", f"{{who}} is {done} {turns}")


def _shoving(name: str, way: str) -> list[str]:
    tiles = "{n} tile[s]"
    return _inflicting(
        f"{name}({{n}})",
        f"{name} [{{who}}] {tiles} [{way}] [{way} from|to this]",
        f"{{who}} is {name}ed {tiles} [{way}]",
    )


def _buffing(name: str) -> list[str]:
    return [
        f"give {name}[({{turns}})] [to {{who}}]",
        f"give {{who}} {name} for {{turns}} turn[s]",
        f"{{who}} becomes {name}[({{turns}})]",
        f"{{who}} becomes {name} for {{turns}} turn[s]",
        f"[apply] {name}[({{turns}})] on|to {{who}}",
    ]


_AILMENT: dict[str, Any] = {
    "whom": "enemies",
    "beings_only": True,
    "who": p.WHO,
    "reminder": "target after each per turn takes",
}
_HARM: dict[str, Any] = {"whom": "enemies", "who": OneOf(*p.ANYONE)}
_HELP: dict[str, Any] = {"whom": "allies", "who": p.WHO}
_MOVING: dict[str, Any] = {"whom": "allies", "beings_only": True, "who": OneOf(*p.SINGLE, p.TARGET)}
_NOT_AT_ONCE = tuple(trigger for trigger in p.RESOLVED if trigger != "entry")
"""For what could as well last, after "Passive"."""
_GUARD: dict[str, Any] = {"whom": "allies", "under": _NOT_AT_ONCE, "who": OneOf(*p.ANYONE)}

_TURNS = _DAMAGE = Number(1, 99)
_AMOUNT = Number(1, 99, *p.AMOUNTS)
_FEW = Number(1, 3, default=1)
_TO_HAND = "[,] [and] [reveal it] [,] [and] [then] put|add it into|in your hand"
_BEYOND = "from your|the Beyond [Zone]"
_POOL = "[from your Mana Source] [to your Mana Pool]"


def _timed_for_others(effect: Term) -> str | None:
    """For another unit, it says how long."""
    untimed = effect["who"].id != "itself" and effect["duration"].id == "no_duration"
    return "Say for how long." if untimed else None


def _not_damage(effect: Term) -> str | None:
    """For damage, write "deal <n> damage instead"."""
    return "Write 'deal 4 damage instead'." if effect["effects"][0].id == "damage" else None


VERBS = (
    # Events give an ailment or a buff by its place among the verbs, so a new verb goes after "stealth".
    Verb(
        "burn",
        _inflicting("Burn({n},{turns})"),
        "n damage at that many upkeeps.",
        **_AILMENT,
        n=_DAMAGE,
        turns=_TURNS,
    ),
    Verb(
        "poison",
        _inflicting("Poison({n},{turns})"),
        "Like Burn, and beside it.",
        **_AILMENT,
        n=_DAMAGE,
        turns=_TURNS,
    ),
    Verb("stun", _timed("Stun", "Stunned"), "An enemy being cannot cast.", **_AILMENT, turns=_TURNS),
    Verb("freeze", _timed("Freeze", "Frozen"), "An enemy being cannot move.", **_AILMENT, turns=_TURNS),
    Verb(
        "exile", _inflicting("Exile({turns})"), "An enemy being is vanquished then.", **_AILMENT, turns=_TURNS
    ),
    Verb(
        "push", _shoving("Push", "away"), "Move an enemy being away.", **_AILMENT, on=p.ON_A_TILE, n=k.BONUS
    ),
    Verb(
        "pull",
        _shoving("Pull", "closer"),
        "Move an enemy being nearer.",
        **_AILMENT,
        on=p.ON_A_TILE,
        n=k.BONUS,
    ),
    Verb(
        "recover",
        [
            "Recover({n}) [on {who}] [{per}]",
            "Recover({n}) [to] {who}",
            "apply Recover({n}) to {who}",
            "give {who} Recover({n})",
            "recover|heal|restore {n} damage|health|HP [from|on|to {who}] [{per}]",
            "heal [{who}] for|by {n} [damage|health|HP] [{per}]",
            "{who} recovers|heals [for] {n} [damage|health|HP] [{per}]",
            "{who} recovers({n})",
            "{who} recovers|heals {n} damage|health|HP",
        ],
        "Heal an ally.",
        **_HELP,
        mends=True,
        n=_AMOUNT,
        per=p.PER,
    ),
    Verb(
        "immune",
        _buffing("Immune"),
        "An ally takes no new ailment.",
        **_HELP,
        under=_NOT_AT_ONCE,
        turns=k.TIMER,
    ),
    Verb(
        "cleanse",
        [
            "Cleanse [{who}]",
            "[apply] Cleanse on|to {who}",
            "remove|Cleanse [all] [Status] Ailments from {who}",
            "{who} is|are Cleansed",
        ],
        "Remove an ally's ailments.",
        **_HELP,
        reminder="all status from",
    ),
    Verb(
        "stealth",
        _buffing("Stealth"),
        "Enemies cannot target an ally.",
        **_HELP,
        under=_NOT_AT_ONCE,
        turns=k.TIMER,
    ),
    Verb(
        "damage",
        ["deal {n} damage [to {who}] [{per}]", "[inflict|deals] {n} damage [to|on {who}]"],
        "Damage an enemy.",
        whom="enemies",
        n=_AMOUNT,
        who=p.WHO,
        per=p.PER,
    ),
    Verb(
        "repel",
        "return {the} enemy to [its owner's] hand",
        "An enemy being goes back.",
        whom="enemies",
        beings_only=True,
        the=Words("the|each"),
    ),
    Verb(
        "recall",
        "return {the} ally to [your] hand",
        "An allied being goes back.",
        whom="allies",
        beings_only=True,
        mends=True,
        the=Words("the|each"),
    ),
    Verb(
        "draw",
        ["draw {n} card[s] [{per}]", "draw a card", "draw {n} additional|more card[s]"],
        "Its owner draws.",
        n=Number(1, 9, *p.AMOUNTS, default=1),
        per=p.PER,
    ),
    Verb(
        "mana",
        ["add {n} mana", f"add|gain|move {{n}} [additional] mana {_POOL} [, untapped]"],
        "From the Mana Source to the Pool, untapped.",
        n=k.BONUS,
    ),
    Verb(
        "gain",
        ["gain {keyword}", "the {keyword}"],
        "The upgraded unit has the keyword.",
        under="upgrade",
        keyword=OneOf(k.REGEN, k.IMMUNE, k.POWER, k.ARMOR, k.STEALTH, k.RANGE, k.HEALTH, k.AURA),
    ),
    Verb(
        "more",
        [
            "deal {n} more|additional damage [{per}]",
            "deal [an] additional {n} damage",
            "plus {n} [damage] [{per}]",
            "deal {n} more [{per}]",
        ],
        "It adds to the damage just before it.",
        follows="damage",
        n=_DAMAGE,
        per=p.PER,
    ),
    Verb(
        "instead",
        ["deal {n} damage instead", "deal {n} [damage] [to it] instead", "instead deal {n} damage"],
        "It takes the place of the damage just before it.",
        follows="damage",
        n=_DAMAGE,
    ),
    Verb(
        "mend",
        ["fully heal {who}", "heal|recover all damage from|on {who}"],
        "Remove all its damage.",
        **_HELP,
        mends=True,
    ),
    Verb(
        "ward",
        [
            "gain|become {status} [{duration}]",
            "give {who} {status} {duration}",
            "{who} becomes|is {status} {duration}",
        ],
        "It is Immune or has Stealth for that long.",
        whom="allies",
        under=_NOT_AT_ONCE,
        who=OneOf(*p.ANYONE, default=p.ITSELF),
        check=_timed_for_others,
        status=Words("Immune", "Stealth"),
        duration=p.DURATION,
    ),
    Verb(
        "grant",
        ["give {who} {gift} [{per}] [{duration}]", "gain {gift} [{per}] [{duration}]"],
        "It keeps the boost for that long, or for good.",
        whom="allies",
        under=_NOT_AT_ONCE,
        who=OneOf(*p.ANYONE, default=p.ITSELF),
        gift=OneOf(*k.BOOSTS),
        per=p.PER,
        duration=p.DURATION,
    ),
    Verb(
        "enable",
        ["{who} {manner} {duration}", "{who}'s abilities {manner} {duration}"],
        "It has the boost for that long.",
        whom="allies",
        under=_NOT_AT_ONCE,
        who=OneOf(*p.ANYONE),
        manner=OneOf(*k.MANNERS),
        duration=OneOf(*p.DURATION.phrases[:2]),
    ),
    Verb(
        "select",
        ["choose|select {who}", "activate [this] when {who} is {where}"],
        "It only names them, for the effects after it.",
        whom="either",
        who=OneOf(p.ONE, p.SEVERAL, p.UP_TO),
        where=p.PLACE,
    ),
    Verb("tap", "tap {who}", "It cannot act until it untaps.", **_HARM),
    Verb("untap", "untap {who}", "It can act again.", whom="allies", who=OneOf(*p.ANYONE)),
    Verb(
        "vanquish",
        ["vanquish|destroy {who}", "send {who} to the Beyond", "{who} is vanquished"],
        "Any unit but a Castle goes to the Beyond.",
        **_HARM,
    ),
    Verb(
        "expose",
        ["remove Stealth from {who}", "{who} loses Stealth"],
        "It loses Stealth. An area reaches it only beside an enemy without.",
        **_HARM,
    ),
    Verb(
        "disarm",
        "destroy|vanquish all Equipment on|from {who}",
        "Its Equipment goes to the Beyond.",
        **_HARM,
        beings_only=True,
    ),
    Verb(
        "bounce",
        [
            "return {who} to hand",
            "return {who} to your|its|their hand",
            "return {who} to their owners' hands",
        ],
        "A being goes back to its owner's hand.",
        whom="either",
        beings_only=True,
        who=OneOf(*p.ANYONE),
    ),
    Verb(
        "rebound",
        "return this card from your|the Beyond to your hand",
        "If it is in the Beyond. 'Return this to hand' means the same once it is vanquished.",
    ),
    Verb(
        "walk",
        ["move {who} up to {n} tile[s]", "move {who} {n} tile[s]", "{who} moves [up to] {n} tile[s]"],
        "Along empty tiles, to one that you choose.",
        **_MOVING,
        n=k.BONUS,
    ),
    Verb(
        "teleport",
        [
            "move|teleport {who} to an|any empty tile [{where}]",
            "move {who} to an {where} empty tile",
            "move {who} to an empty {where} tile",
        ],
        "Straight to a tile that you choose.",
        **_MOVING,
        where=p.PLACE,
    ),
    Verb(
        "swap",
        [
            "swap|switch places|positions with {who}",
            "swap this with {who}",
            "swap|switch the positions|places of this and {who}",
            "this swaps places|positions with {who}",
            "[this] swaps|swap|switches|trades places|positions|tiles with {who}",
        ],
        "This and another being change tiles.",
        on=(*p.BEINGS, "Equipment", "Enchantment"),
        whom="either",
        beings_only=True,
        who=OneOf(*p.SINGLE[1:], p.TARGET),
    ),
    Verb(
        "exchange",
        ["swap|switch the positions|places of {who}", "swap {who}"],
        "Two beings change tiles.",
        whom="either",
        beings_only=True,
        who=OneOf(p.SEVERAL),
    ),
    Verb(
        "summon",
        [
            "summon|create {n} {card} token[s] [{where}]",
            "summon|create {n} {card} [{where}]",
            "summon|create|place a {card} [token] [on an empty tile] [{where}]",
            "summon|create|place a {card} [token] on|in an {where} [empty] tile",
            "summon|create|place a {card} [token] on|in an empty {where} tile",
            "summon|create|place {n} {card} token[s] on [an] empty tile[s] [{where}]",
            "summon|create|place {n} {card} token[s] on empty {where} tiles",
        ],
        "A copy of a being of the set comes into play, on an adjacent tile unless a place is written.",
        n=_FEW,
        card=CardName(*p.BEINGS),
        where=p.PLACE,
    ),
    Verb(
        "revive",
        [
            "return {card} from your Beyond to your Outpost",
            f"return|place|put {{card}} {_BEYOND} on|onto|to an empty Outpost tile [, tapped]",
            f"return|place|put {{card}} {_BEYOND} into play [, tapped]",
        ],
        "A first stage or a Tamer is placed for no mana.",
        card=p.CARD,
    ),
    Verb(
        "retrieve",
        ["return {card} from your Beyond to your hand", f"return|put|add {{card}} {_BEYOND} into your hand"],
        "You choose it.",
        card=p.CARD,
    ),
    Verb(
        "search",
        [
            "search your deck for {card}",
            f"search your deck for {{card}} {_TO_HAND}",
            "add|put {card} from your deck into your hand",
        ],
        "You show it and put it into your hand.",
        card=p.CARD,
    ),
    Verb("shuffle", "shuffle [your deck]", "It changes nothing, since draws are random.", follows="search"),
    Verb(
        "discard", ["discard {n} card[s]", "discard {n} card[s] from your hand"], "You choose them.", n=_FEW
    ),
    Verb("force_discard", "your opponent discards {n} card[s]", "They choose them.", n=_FEW),
    Verb(
        "refresh",
        ["untap {n} mana", "untap [up to] {n} [of your] mana [in your Mana Pool]"],
        "Of yours.",
        n=k.BONUS,
    ),
    Verb("pay", "pay|tap {n} mana", "Only straight after 'you may'.", n=k.BONUS),
    Verb("force_draw", "your opponent draws {n} card[s]", "They draw.", n=_FEW),
    Verb(
        "divide",
        "deal {n} damage divided among {who}",
        "You give out each point. Power and Armor count for each unit that gets any.",
        whom="enemies",
        n=Number(2, 20),
        who=OneOf(p.SEVERAL, p.UP_TO, p.EACH),
    ),
    Verb(
        "dig",
        "look at the top {n} cards of your deck, "
        "put {card} of them into your hand [{shown}] and the rest {rest}",
        "You may take none. Only a card taken face up is shown. The bottom of the deck is left alone.",
        n=Number(2, 9),
        card=p.CARD,
        shown=Words("face up", default="unseen"),
        rest=Words("back", "on the bottom", "into the Beyond"),
    ),
    Verb(
        "negate",
        ["negate|cancel|counter that|the ability|Enchantment|attack|cast", "negate|cancel|counter it"],
        "The rest of the cast does not happen. It stays paid for, and its caster stays tapped.",
        on="Trap",
        under=("casts", "enchants", *p.GUARDING),
    ),
    Verb(
        "prevent",
        [
            "prevent [{n} of] that|the damage",
            "negate [all] [of] that damage",
            "prevent all [of] that damage",
            "reduce that|the damage by {n}",
        ],
        "What was last named takes that much less, or none, of the cast's next damage.",
        on="Trap",
        under=p.GUARDING,
        n=Number(1, 99, default=0),
    ),
    Verb(
        "shield",
        "prevent the next {n} damage to {who} [{duration}]",
        "That much of any damage is prevented, after Armor.",
        **_GUARD,
        n=_DAMAGE,
        duration=p.DURATION,
    ),
    Verb(
        "barrier",
        "prevent the next damage to {who} [{duration}]",
        "All of the next damage that it would take is prevented.",
        **_GUARD,
        duration=p.DURATION,
    ),
    Verb(
        "invulnerable",
        [
            "prevent all damage to {who} {duration}",
            "{who} takes|take no damage {duration}",
            "{who} cannot be damaged {duration}",
            "{who} cannot take damage {duration}",
        ],
        "It takes no damage for that long, not even from Burn or Poison.",
        **_GUARD,
        duration=OneOf(*p.DURATION.phrases[:2]),
    ),
    Verb(
        "unequip",
        [
            "destroy one Equipment on {who}",
            "destroy|vanquish|remove|discard an|one Equipment [card] on|from {who}",
            "destroy|vanquish|remove|discard an|one Equipment [card] attached|equipped to {who}",
            "send an|one Equipment [card] on|from {who} to the|its Beyond [Zone]",
            "send an|one Equipment [card] attached|equipped to {who} to the|its Beyond [Zone]",
        ],
        "You choose the piece, and it goes to the Beyond.",
        whom="enemies",
        beings_only=True,
        who=OneOf(*p.SINGLE, p.TARGET),
    ),
    Verb(
        "defuse",
        [
            "destroy {which} enemy Trap [{where}]",
            "destroy|vanquish|disarm {which} [facedown] enemy [facedown] Trap[s] [card|cards] [{where}]",
            "send {which} [facedown] enemy [facedown] Trap[s] [card|cards] [{where}] to the Beyond [Zone]",
        ],
        "It goes to the Beyond. You choose one by its tile. With no place, it is as for units.",
        which=Words("one|a|an|target", "each|all|every"),
        where=p.PLACE,
    ),
    Verb(
        "bank",
        ["add {n} mana tapped", f"add|gain|move {{n}} [additional] mana {_POOL} [,] tapped"],
        "From the Mana Source to the Pool, tapped.",
        n=k.BONUS,
    ),
    Verb(
        "drain",
        [
            "tap {n} of your opponent's mana",
            "tap [up to] {n} [of] your|the opponent's [untapped] mana",
            "tap [up to] {n} [untapped] mana in your|the opponent's [Mana] Pool",
            "tap [up to] {n} enemy mana",
            "your opponent taps {n} mana",
        ],
        "Or as much as is untapped. It untaps as their turn starts.",
        n=k.BONUS,
    ),
    Verb(
        "mill",
        [
            "send the top {n} card[s] of {whose} deck to the Beyond",
            "send|put the top [{n}] card[s] of {whose} deck to|into the|your|their Beyond [Zone]",
            "discard the top [{n}] card[s] of {whose} deck",
        ],
        "The cards that would have been drawn next.",
        n=Number(1, 9, default=1),
        whose=Words("your", "your opponent's|the opponent's|the enemy"),
    ),
    Verb(
        "scatter",
        [
            "discard {n} card[s] at random",
            "{player} discards {n} card[s] at random",
            "[{player}] discard|discards {n} card[s] [from your|their hand] at random",
            "[{player}] discard|discards {n} random card[s] [from your|their hand]",
        ],
        "Chance picks them from the hand.",
        n=_FEW,
        player=Words("you", "your opponent|the opponent", default="you"),
    ),
    Verb(
        "rather",
        "instead {effects}",
        "If its condition holds, its one effect takes the place of the effect just before it.",
        check=_not_damage,
        effects=Effects(),
    ),
    Verb("may", "you may {effects}", "You can decline.", effects=Effects()),
    Verb("choose", "choose one {modes}", "One mode of your choice.", modes=Modes(3)),
)
