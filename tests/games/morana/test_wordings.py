"""Ordinary ways to write MORANA's cards, and what is refused so that it is not misread."""

import pytest

import overhand as oh
from overhand.games.morana.cards import FORMAT
from tests.games.morana.table import spirit


def understood(text):
    return FORMAT.compile([spirit("Ant", text=text)])[0].text


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("Omen: Banish a Spirit from the enemy Nav.", "Omen: banish 1 Spirit from the enemy Nav."),
        ("Omen: Draw 2, then discard one.", "Omen: draw 2 cards, then discard 1 card."),
        ("Omen: Discard your hand.", "Omen: discard 20 cards."),
        ("Omen: Draw a card or gain 1 Slava.", "Omen: choose one: draw 1 card; or gain 1 Slava."),
        ("Omen: Discard a card to gain 2 Slava.", "Omen: discard 1 card. If you do, gain 2 Slava."),
        ("Omen: Each player discards a card.", "Omen: discard 1 card, then your opponent discards 1 card."),
        ("Omen: Send up to one enemy to Nav.", "Omen: you may send one enemy to Nav."),
        (
            "Omen: Send an enemy with Power less than 3 to Nav.",
            "Omen: send one enemy with Power 2 or less to Nav.",
        ),
        (
            "Omen: Send an enemy with more than 3 Power to Nav.",
            "Omen: send one enemy with Power 4 or more to Nav.",
        ),
        (
            "Omen: Pull an enemy from another Site to this one.",
            "Omen: move one enemy elsewhere to this Site.",
        ),
        ("Omen: Summon an Oak Guardian (3 Power) here.", 'Omen: summon a 3-Power "Oak Guardian" token.'),
        ("Omen: Draw a Charm from your deck.", "Omen: search your deck for 1 random Charm."),
        (
            "Omen: Give an ally +3 Power. Send it to Nav at the end of this turn.",
            "Omen: give one ally +3 Power, then wait until the end of this turn, then send it to Nav.",
        ),
        ("Omen: Next turn, draw a card.", "Omen: wait until the start of the next turn, then draw 1 card."),
        (
            "Omen: Look at the top 3 cards of your deck. Put one into your hand and the rest on the bottom.",
            "Omen: take 1 card from the top 3 cards of your deck leaving the rest on the bottom.",
        ),
        ("Omen: Summon a copy of this at another Site.", "Omen: summon at another Site a copy of this."),
        (
            "Omen: Gain +4 Power. At the end of the turn, this loses 4 Power.",
            "Omen: gain +4 Power, then wait until the end of this turn, then give this -4 Power.",
        ),
        (
            "Omen: Draw a card. Vigil: At the end of the turn, draw a card.",
            "Omen: draw 1 card. Vigil, at the end of each turn: draw 1 card.",
        ),
        (
            "Omen: Look at your opponent's hand and discard a Spirit from it.",
            "Omen: choose 1 Spirit for your opponent to discard.",
        ),
        (
            "Omen: If this has the lowest Power here, Step.",
            "Omen: if there is no Spirit here with less Power than this, Step.",
        ),
        (
            "Omen: If the enemy has more Spirits than you, Step.",
            "Omen: if you have fewer Spirits than your opponent, Step.",
        ),
        (
            "Omen: Allies here can't move next turn.",
            "Omen: wait until the start of the next turn, then allies here gain Rooted this turn.",
        ),
        ("Omen: Enemies here each lose 1 Power.", "Omen: give all enemies here -1 Power."),
        ("Reborn: Returns with +2 Power.", "Reborn: give this +2 Power."),
        (
            "Omen: Gain 1 Slava. If you have less Slava, gain 2 instead.",
            "Omen: if you have less Slava, gain 2 Slava. Otherwise, gain 1 Slava.",
        ),
        (
            "Omen: Give an ally +2 Power. If it is Rooted, give it +4 instead.",
            "Omen: choose one ally. If it has Rooted, give it +4 Power. Otherwise, give it +2 Power.",
        ),
        (
            "Omen: Choose one:\n• Left: draw 2 cards.\n• Right: gain 1 Slava and Initiative.",
            "Omen: choose one: draw 2 cards; or gain 1 Slava, then gain Initiative.",
        ),
        (
            "Vigil: The first Spirit you play each turn gets +1 Power.",
            "Vigil, the first time you play a Spirit each turn: give it +1 Power.",
        ),
        (
            "Vigil: Whenever you play a Charm, draw a card (once per turn).",
            "Vigil, the first time you play a Charm each turn: draw 1 card.",
        ),
    ],
)
def test_a_wording(typed, plain):
    assert understood(typed) == understood(plain) == understood(understood(typed))


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Omen: gain +3 Power while there is no other ally here.", "'While' makes an effect last"),
        ("Omen: if this is alone, gain +3 Power.", "'Alone' has two meanings"),
        ("Omen: discard a Spirit, then gain Slava equal to its cost.", "Nothing comes before"),
        (
            "Omen: Clash 1, then discard a Spirit, then gain Slava equal to its cost.",
            "never of a card from a pile",
        ),
        ("Omen: draw a card, then gain 1 Slava. If you are behind, gain 2 instead.", "in place of another"),
        ("Omen: you may discard 2 cards to gain 2 Slava.", "not understood"),
        ("This costs 1 less for each ally here.", "at no Site when it is paid for"),
        ("Omen: at the end of this turn, draw a card. Gain 1 Slava.", "Only the last effects"),
        ("Omen: wait until the end of this turn.", "A band waits once"),
        ("Omen: you may wait until the end of this turn. Draw a card.", "not in a choice"),
        ("Omen: summon a copy of an ally at another Site.", "only your Spirits in play are copied"),
        ("Omen: take 3 cards from the top 2 cards of your deck.", "more cards than it looks at"),
        ("Omen: discard 6 random cards.", "At most 5"),
        ("Omen: give your Bees +1 Power.", "No card in the set summons"),
        ("Omen: give all enemies at a Site you control -1 Power.", "not understood"),
        ("Omen: give an ally at each Site you control +1 Power.", "not understood"),
        ("Omen: swap places with an enemy elsewhere.", "only with one ally"),
        ("Omen: halve the Power of an enemy.", "rounded down"),
        ("Omen: gain 1 Ember.", "gain 1 Ember next turn"),
        ("When this moves: if it costs 4 or more, draw a card.", "'It' is read as this card. 'costs 4"),
    ],
)
def test_a_refusal(text, reason):
    with pytest.raises(oh.CardError, match=reason):
        understood(text)
