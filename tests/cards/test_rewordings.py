"""Turns of English in the four games: each is read as the plain sentence beside it, or is refused."""
# ruff: noqa: E501 (a case to a line)

import csv
import re
import warnings

import pytest

from overhand.errors import CardError
from overhand.games.morana.tokens import answers_to
from tests.cards.games import FORMATS

ALIKE = r"""
morana Charm
Give an ally +1 Power, or +3 instead if it has been Reborn. => Choose an ally. If it is reborn, give it +3 Power. Otherwise, give it +1 Power.
Choose two: draw a card; gain 1 Slava; or gain Initiative. => Choose one: draw a card, then gain 1 Slava; or draw a card, then gain Initiative; or gain 1 Slava, then gain Initiative.

morana Spirit
Omen: Give an ally Ward and +2 Power. Reborn: An enemy gains Rooted and -1 Power. => Omen: give an ally +2 Power, then give it Ward. Reborn: give an enemy -1 Power, then give it Rooted.
Omen: Sacrifice an ally, then gain +1 Power. If it cost 2 or more, draw a card. Reborn: Step. => !'It' is this Spirit

tetraverse Tamer
Press On (2 Mana, Range 2): Push(1). => 2 Mana, Range 2: Push(1).

exara Ability
at the start of its turn this creature heals 1 hp => At the start of its go: heal 1 hp.
When this attacks it gets +1 atk until the turn ends. => When this attacks: give this +1 atk until end of turn.
Destroy an adjacent enemy that has 1 hp. => Destroy an adjacent enemy with exactly 1 hp.
Deal 2 damage to an enemy that is fused. => Deal 2 damage to a fused enemy.
Deal 2 damage to an enemy that isn't fused. => Deal 2 damage to an unfused enemy.
For each adjacent enemy, gain 1 exp. => Gain 1 exp for each adjacent enemy.
Deal 3 damage to an enemy, then 1 to each creature next to it. => Deal 3 damage to an enemy, then deal 1 damage to each creature next to it.
Any creature that attacks this one loses 1 hp. => When this is attacked: the attacker loses 1 hp.
Pick one:\n- Horns: +1 atk\n- Fins: +2 spd\nThe bonus lasts until end of turn. => Choose one: gain +1 atk this turn; or gain +2 spd this turn.
Deal 2 damage to an enemy or heal 1 hp. => Choose one: deal 2 damage to an enemy; or heal 1 hp.
Pull an ally from its far row into its near row. => Pull an ally in your far row into its near row.
Pull a creature from its far row into its near row. => !not understood
If this did not move, it gains 2 exp. => At the end of its go: if this has not moved, gain 2 exp.
Move this creature 1 extra space. => Gain 1 movement.
When this evolves, stun each enemy adjacent to it. => When this evolves: stun each enemy adjacent to this.
When this attacks, stun each enemy adjacent to it. => When this attacks: stun each enemy adjacent to that creature.
As long as this is fused, its def is doubled. => While this is fused, this has bonus def equal to this's def.
Deals 1 extra damage when attacking an enemy of a lower level. => This deals 1 more damage to each enemy with lower level.
Its attacks deal +2 damage for every space it moved this turn. => Passive: this has +2 atk for each space moved this go.
Active: this takes 2 less damage. => !'this creature takes 2 less damage' cannot be used
Double this's hp. => !this card's hp
Gives adjacent allies +1 atk. => Passive: each adjacent ally has +1 atk.
Gain 2 exp, but lose 1 hp. => Gain 2 exp, then lose 1 hp.
This creature's atk is increased by 1 for each adjacent ally. => Passive: this has +1 atk for each adjacent ally.
Move up to 2 extra spaces this turn. => Gain 2 movement.
Regenerate 1 hp. => Heal 1 hp.

morfa Creature
Played: deal 1 damage to any unit anywhere. => Played: deal 1 damage to one unit anywhere.
Played: this gets +X/+X, where X is the number of enemy creatures. => Played: give this +1/+1 for each enemy creature.
Played: deal X damage to an enemy, where X is this creature's ATK. => Played: deal damage equal to the ATK of this to an enemy.
When this moves, its controller loses 2✧. => Move: lose 2 mana.
Defeat: its controller draws a card. => Defeat: draw a card.
Played: your opponent loses 2✧ and you gain 2. => Played: your opponent loses 2 mana, then gain 2 mana.
Played: your opponent draws a card, then discards two. => Played: your opponent draws 1 card, then your opponent discards 2 cards.
Played: each player discards a card, then draws two. => Played: discard a card, then your opponent discards a card, then each player draws 2 cards.
Played: if your opponent has 5 or more cards in hand, they discard a card. => Played: if your opponent has 5 or more cards in hand, your opponent discards a card.
Played: give an ally +2 ATK. This lasts until end of turn. => Played: give an ally +2/+0 until end of turn.
Played: reduce an enemy creature's ATK by 2. => Played: give an enemy creature -2/+0.
Played: deal 1 damage to a random enemy twice. => Played: deal 1 damage to a random enemy, then deal 1 damage to a random enemy.
Played: move an enemy from an adjacent field to this one. => Played: move an enemy in an adjacent field to this field.
Played: heal each ally for 1, everywhere. => Played: heal each ally everywhere for 1.
When your Pylon is healed, if it is your turn, defeat it. => When your Pylon is healed: if it is your turn, defeat that unit.
Played: gain 1 mana for each Yang Enchantment in your hand. => !Only a creature goes by its type
Played: gain mana equal to the number of Yin Mutators in your library. => !Only a creature goes by its type
Kill: gain 2✧ and a rage token. => Kill: gain 2 mana, then give this 1 rage.

morana Charm
If it's turn 6 or later, draw a card. => If it is turn 6 or later, draw a card.
For each enemy Spirit here, an ally gets +1 Power. => !no such mechanic
If your opponent has more Slava than you, they lose 1 and you gain 1. => If you have less Slava, your opponent loses 1 Slava, then gain 1 Slava.
Look at your opponent's hand. They discard a card. => Look at your opponent's hand, then your opponent discards a card.
Gain X Slava, where X is the number of Sites you are losing. => Gain 1 Slava for each Site you are losing.
If you have exactly one Spirit here, double its Power this turn. => If you have exactly 1 Spirit here, double the Power of each ally here this turn.
The player with less Slava draws a card. => If you have less Slava, draw a card. If you have more Slava, your opponent draws 1 card.
Your opponent sacrifices an enemy of your choice. => !Your opponent chooses that
Summon a 1-Power Goose. Give all Ducks +1 Power. => !No card in the set summons a token called 'Ducks'
Send the enemy with the highest cost to Nav. => Send the most expensive enemy to Nav.
Return the cheapest Spirit in your Nav to your hand. => !only a Spirit in play
Draw a card. (Nobody minds this.) => !passed over only if they repeat what a keyword means

morana Spirit
Omen: send another ally to Nav and add its Power to this. Reborn: send an ally to Nav. This gains its Power. => Omen: send another ally to Nav, then gain Power equal to its Power. Reborn: send an ally to Nav, then gain Power equal to its Power.

tetraverse Anima
Charge! (1 Mana): Deal 1 damage. => 1 mana: deal 1 damage.
First Aid (1 Mana): Recover(2). => 1 mana: Recover(2).
Doom (2 Mana): Exile(2). (It is vanquished after 2 turns.) => 2 mana: Exile(2).
1 mana: Recover(X), where X is the number of allied Anima. => 1 mana: recover damage equal to the number of allied Anima.
1 mana: deal two damage and Stun(1) on an enemy. => 1 mana: deal 2 damage to an enemy, then Stun(1).
1 mana, AoE: Pull(1) all enemy beings, then deal 2 damage to each one that is adjacent to this. => 1 mana, AoE: Pull(1) on each enemy being, then deal 2 damage to each enemy being adjacent to this.
When your opponent places an Anima within 2, draw a card. => When an enemy Anima is placed within 2: draw a card.
When this moves adjacent enemies take 1 damage. => !two ways
Doom (2 Mana): Exile(2). (It is vanquished after 3 turns.) => !passed over only if
1 mana: deal 2 damage to three random enemies. => !one target at a time
1 mana: deal 2 damage and Push(1). If this vanquishes it, draw a card. => !asks only of the last effect
1 mana: deal 2 damage, then deal 1 damage to each enemy next to it. If this vanquishes a unit, draw a card. => !asks only of the last effect
Manifests from Coal Newt. => !The set has no card 'Coal Newt'

tetraverse Equipment
The wielder has -1 Mobility and gains "Shot (2 Mana, Range 4): Deal 2 damage." => This has -1 Mobility. 2 mana, range 4: deal 2 damage.

tetraverse Landscape
Tamers cost 1 less to place on or adjacent to this Tile. Allies on those Tiles have Regen(1). => Tamers on or adjacent to this tile cost 1 less to place. Allies on or adjacent to this tile have Regen(1).
"""
CASES = [
    (*block.splitlines()[0].split(), *line.split(" => "))
    for block in ALIKE.strip().split("\n\n")
    for line in block.splitlines()[1:]
]


def read(game, type, text):
    format = FORMATS[game]
    with (format.data / "cards.csv").open(encoding="utf-8") as sheet:
        row = next(row for row in csv.DictReader(sheet) if row["type"] == type)
    cells = {column: cell for column, cell in row.items() if cell and column != "elements"}
    return format.compile([cells | {"text": text.replace(r"\n", "\n")}])[0]


@pytest.mark.parametrize(("game", "type", "typed", "plain"), [case for case in CASES if case[3][0] != "!"])
def test_a_turn_of_english_is_read_as_the_plain_sentence(game, type, typed, plain):
    assert read(game, type, typed) == read(game, type, plain)


@pytest.mark.parametrize(("game", "type", "typed", "why"), [case for case in CASES if case[3][0] == "!"])
def test_one_that_could_be_misread_is_refused(game, type, typed, why):
    with pytest.raises(CardError, match=re.escape(why[1:])):
        read(game, type, typed)


@pytest.mark.parametrize(
    ("game", "type", "typed", "offer"),
    [
        ("exara", "Ability", "Destroy an adjacent enemy that glows.", "Destroy an adjacent enemy."),
        ("exara", "Ability", "This creature has that creature's abilities and spd.", None),
        ("exara", "Ability", "Push an enemy 2 extra spaces.", None),
        ("exara", "Ability", "Pass its exp to an ally.", None),
        ("exara", "Ability", "Transfer up to 4 hp to an ally.", None),
        ("exara", "Ability", "When this de-fuses, both allies gain 1 exp.", None),
        ("morana", "Charm", "Give a Spirit in your deck +1 Power.", None),
        ("morana", "Charm", "Borrow 2 Power from each enemy here.", None),
        ("morfa", "Creature", "Your Sporelings have Source.", None),
        ("morana", "Charm", "Its owner discards a card.", None),
        ("tetraverse", "Anima", "Your Equipment costs 1 less Dexterity.", None),
    ],
)
def test_a_refusal_offers_only_a_sentence_that_keeps_the_meaning(game, type, typed, offer):
    with pytest.raises(CardError) as caught:
        read(game, type, typed)
    assert str(caught.value).endswith(f"works is {offer!r}" if offer else "no such mechanic.")


@pytest.mark.parametrize(("one", "many"), [("Goose", "Geese"), ("Wolf", "Wolves"), ("Fly", "Flies")])
def test_a_token_answers_to_its_plural(one, many):
    card = read("morana", "Charm", f"Summon a 1-Power {one}. Give all {many} +1 Power.")
    summon, boost = card.abilities[0].effects
    assert answers_to(summon["name"], boost["target"]["noun"]["name"])


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("Stun the nearest enemy.", "The nearest enemy skips"),
        ("When an ally is attacked, you may take the hit instead.", "you may redirect the attack to this"),
        ("When attacked, if the attacker has a higher level than this, stun it.", "level is more than"),
    ],
)
def test_what_is_printed_is_english_and_reads_back(typed, printed):
    card = read("exara", "Ability", typed)
    assert printed in card.text
    assert read("exara", "Ability", card.text) == card


def test_a_keyword_that_could_go_on_from_an_ability_is_warned_of():
    bands = "Omen: draw a card. Reborn: draw a card"
    with pytest.warns(UserWarning, match=r"'Clash 5' is read as a keyword.*join the two with 'then'"):
        late = read("morana", "Spirit", f"{bands}. Clash 5.")
    with warnings.catch_warnings(action="error"):
        assert late == read("morana", "Spirit", f"Clash 5. {bands}.")
        assert read("morana", "Spirit", f"{bands}. Ward.").keyword("ward")
        assert not read("morana", "Spirit", f"{bands}, then Clash 5.").keywords


def test_spd_that_comes_too_late_to_matter_is_refused_with_ways_that_work():
    with pytest.raises(CardError, match="comes too late") as caught:
        read("exara", "Ability", "This creature gets +2 spd this turn.")
    offers = re.findall(r"(?<= )'([^']+)'", str(caught.value))
    assert len([read("exara", "Ability", offer) for offer in offers]) == 2
