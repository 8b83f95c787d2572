"""Choices, tokens and the less usual changes to Spirits; and every verb on every kind of target."""

import pytest

import overhand as oh
from overhand.games.morana.cards import FORMAT
from tests.games.morana.table import Table, spirit
from tests.support import clause, legal_names, play, position_of


@pytest.fixture
def table():
    table = Table()
    table.put(0, "middle", "Ant", 2)
    table.put(1, "middle", "Elk", 5)
    return table


@clause("effect.may")
@pytest.mark.parametrize(("answer", "slava", "nav"), [("accept", 2, ["Ant"]), ("decline", 1, [])])
def test_you_may(table, answer, slava, nav):
    table.cast("You may sacrifice an ally. If you do, gain 2 Slava. If you don't, gain 1 Slava.")
    assert table.legal == {"accept", "decline"}
    table.do(answer)
    assert (table.slava_from_cards(0), table.cards("nav")) == (slava, nav)


@clause("effect.may")
@pytest.mark.parametrize("mode", [1, 2, 3])
def test_one_mode_happens(table, mode):
    table.cast("Choose one: gain 1 Slava; or gain 2 Slava; or gain 3 Slava.")
    table.do(f"mode {mode}")
    assert table.slava_from_cards(0) == mode


@clause("effect.aliases", "effect.set-power")
@pytest.mark.parametrize(
    ("text", "allies", "enemies"),
    [
        ("reduce the Power of an enemy by 2", {"Ant": 2, "Hero": 3}, {"Elk": 3}),
        ("an enemy loses Power equal to the Power of this", {"Ant": 2, "Hero": 3}, {"Elk": 2}),
        ("Clash 5", {"Ant": 2, "Hero": 3}, {}),
        ("sacrifice each other Spirit", {"Hero": 3}, {"Elk": 5}),
        ("return each other Spirit to your hand", {"Hero": 3}, {"Elk": 5}),
        ("double the Power of each Spirit", {"Ant": 4, "Hero": 6}, {"Elk": 10}),
        ("the Power of each other Spirit becomes 4", {"Ant": 4, "Hero": 3}, {"Elk": 4}),
        ("the Power of an enemy becomes 0", {"Ant": 2, "Hero": 3}, {}),
        ("swap Power with an enemy", {"Ant": 2, "Hero": 5}, {"Elk": 3}),
    ],
)
def test_a_change_to_spirits(table, text, allies, enemies):
    table.hold(0, "Hero", 3, f"Omen: {text}.")
    table.flip(["Hero middle"])
    assert (table.powers(0), table.powers(1)) == (allies, enemies)


@clause("effect.strip", "effect.exile")
def test_a_spirit_without_its_ward_can_be_banished(table):
    table.put(1, "left", "Oak", 1, "Ward.")
    table.cast("Each enemy here loses Ward, then banish an enemy here.", "left")
    assert (table.side(1)["discard"], table.side(1)["nav"]) == (["Oak"], [])


@clause("effect.until")
def test_a_change_for_the_turn_counts_at_scoring_and_then_ends(table):
    table.cast("Give an ally +4 Power and Ward until end of turn.")
    ant = table.side(0)["sites"][1][0]
    assert (table.side(0)["slava"], ant["power"], ant["ward"]) == (1, 2, False)


@clause("effect.their-choice")
def test_the_opponent_chooses_what_to_sacrifice(table):
    table.put(1, "left", "Gnat")
    table.put(1, "right", "Oak", 1, "Ward.")
    table.cast("Your opponent sacrifices an enemy.")
    assert (table.state.player, table.legal) == (1, {"target ally left 1", "target ally middle 1"})
    assert oh.State.from_json(table.state.to_json()) == table.state
    table.do("target ally left 1")
    assert table.cards("nav") == ["Gnat"]


@clause("effect.summon", "effect.entered")
def test_tokens_fill_what_room_there_is(table):
    table.fill(0, "left", 3)
    table.cast("Summon 2 1-Power Bees at each Site, then give them +1 Power.")
    bees = [
        [one["power"] for one in site if one and "token" in one["card"]] for site in table.side(0)["sites"]
    ]
    assert bees == [[2], [2, 2], [2, 2]]


@clause("effect.summon", "select.tokens")
def test_a_token_answers_to_its_plural_and_goes_to_no_pile(table):
    table.cast(
        "Summon a 1-Power Wolf at another Site, then summon a 1-Power Bee here, "
        "then send your Wolves to Nav, then gain 1 Slava for each ally sent to Nav this turn."
    )
    assert table.legal == {"site left", "site right"}
    table.do("site left")
    assert (table.cards("nav"), table.side(0)["nav"], table.slava_from_cards(0)) == (["Wolf token"], [], 1)


@clause("effect.steal")
def test_no_more_slava_is_stolen_than_there_is():
    table = Table(slava=(0, 2))
    table.cast("Steal 3 Slava, then your opponent gains 5 Slava.")
    assert [table.side(player)["slava"] for player in (0, 1)] == [2, 5]


VERBS = {
    "power": "give {} +1 Power",
    "reduce": "reduce the Power of {} by 1",
    "weaken": "{} loses Power equal to the number of enemies",
    "double": "double the Power of {}",
    "set_power": "set the Power of {} to 9",
    "swap": "swap Power with {}",
    "grant": "give {} Rooted",
    "strip": "remove Rooted from {}",
    "send": "send {} to Nav",
    "sacrifice": "sacrifice {}",
    "enemy_sacrifice": "your opponent sacrifices {}",
    "exile": "banish {}",
    "return": "return {} to hand",
    "take_back": "return {} to your hand",
    "move": "move {} to another Site",
    "step": "Step {}",
    "select": "choose {}, then give it +1 Power",
    "copy": "summon here a copy of {}",
    "repeat": "trigger the Reborn of {}",
    "halve": "halve the Power of {}, rounded down",
    "restore": "reset the Power of {}",
    "trade": "swap places with {}",
    "drain": "steal 1 Power from {}",
    "silence": "silence {}",
}
TARGETS = (
    *("this", "each ally", "all enemies", "an ally", "an enemy", "another ally", "2 enemies"),
    *("up to 2 allies", "a random enemy", "the strongest enemy", "the weakest ally", "it"),
)
ENEMIES = {target for target in TARGETS if "enem" in target}
REFUSED = {
    "swap": {"this", "each ally", "all enemies", "2 enemies", "up to 2 allies", "it"},
    "trade": ENEMIES | {"this", "each ally", "up to 2 allies", "it"},
    "sacrifice": ENEMIES,
    "drain": {"this"},
    "take_back": ENEMIES,
    "enemy_sacrifice": set(TARGETS) - {"an enemy", "2 enemies", "the strongest enemy"},
    "select": {"this", "each ally", "all enemies", "it"},
    "copy": ENEMIES | {"each ally", "up to 2 allies"},
}


def test_the_matrix_has_every_verb_that_reaches_spirits():
    verbs = FORMAT.vocabulary.of_kind("verb")
    assert set(VERBS) == {verb.id for verb in verbs if "target" in verb.slots and "vigil" not in verb.under}


@pytest.mark.parametrize("verb", VERBS)
def test_every_verb_changes_every_kind_of_target_or_is_refused(verb):
    table, keyword = Table(), {"strip": "Rooted. ", "repeat": "Reborn: gain +1 Power. "}.get(verb, "")
    site, changed = "left" if verb == "trade" else "middle", {"base": 3} if verb == "restore" else {}
    for player in 0, 1:
        table.put(player, site, f"Ant {player}", 2, keyword, **changed)
        table.put(player, site, f"Elk {player}", 5, keyword, **changed)
    texts = {target: VERBS[verb].format(target) for target in TARGETS} | {"nothing": "gain +0 Power"}
    texts["it"] = f"give each ally +0 Power, then {texts['it']}"
    if verb == "restore":
        texts = {target: f"gain +1 Power, then {text}" for target, text in texts.items()}
    heroes = {}
    for target, text in texts.items():
        if target in REFUSED.get(verb, ()):
            with pytest.raises(oh.CardError, match=r"cannot be played|not understood"):
                FORMAT.compile([spirit("Hero", text=f"Omen: {text}.")])
        else:
            heroes[target] = f"Hero {len(heroes)}"
            table.hold(0, heroes[target], 3, f"{keyword}Omen: {text}.")

    def board(hero):
        state = table.state.clone()
        play(state, f"play {hero}", "site middle", "done", "done")
        while position_of(state)["phase"] != "commit":
            play(state, max(legal_names(state)))
        return str([side["sites"] for side in position_of(state)["players"]]).replace(hero, "Hero")

    unchanged = board(heroes.pop("nothing"))
    assert [target for target, hero in heroes.items() if board(hero) == unchanged] == []
