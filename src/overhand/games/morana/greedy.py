"""MORANA's `greedy`: commit whatever swings the most Power, to the Site where that matters most.

It judges a card by reading its effects against the board as it stands. It reads its own hand and commits,
and what is open, and makes no guess at the opponent's commit.
"""

from typing import Any

import numpy as np
from numba import njit

from overhand.engine.definition import Record
from overhand.engine.layout import layout_of
from overhand.jit.intrinsics import count_bits, lowest_bit

C = layout_of("overhand._core.morana").constants
COMMIT, WARDEN, SIDE_SLOTS = C.COMMIT, C.WARDEN, C.SIDE_SLOTS
INVOKE, FIRST_PLAY, FIRST_REBORN = C.INVOKE, C.FIRST_PLAY, C.FIRST_REBORN
FIRST_SITE, FIRST_TARGET, FIRST_CARD_ACTION = C.FIRST_SITE, C.FIRST_TARGET, C.FIRST_CARD_ACTION
OMEN_BAND, REBORN_BAND, INVOCATION_BAND = C.OMEN_BAND, C.REBORN_BAND, C.INVOCATION_BAND
VIGIL_BAND, DUSK_BAND, WHOLE_GROUP, CHOSEN = C.VIGIL_BAND, C.DUSK_BAND, C.WHOLE_GROUP, C.CHOSEN
CHANGE_POWER, LEND_POWER, GRANT, SEND, MOVE = C.CHANGE_POWER, C.LEND_POWER, C.GRANT, C.SEND, C.MOVE
DISCARD, BANISH, GAIN_SLAVA, LOSE_SLAVA = C.DISCARD, C.BANISH, C.GAIN_SLAVA, C.LOSE_SLAVA
ONLY_THIS, ONLY_REBORN, BY_POWER = C.ONLY_THIS, C.ONLY_REBORN, C.BY_POWER
GROUP_SIZE, NAV_SIZE, LEAD_HERE, DID_SOMETHING = C.GROUP_SIZE, C.NAV_SIZE, C.LEAD_HERE, C.DID_SOMETHING

SLAVA_WORTH = 3
"""In Power. A card in the hand is worth 1."""

_inlined = njit(forceinline=True, error_model="numpy")


@_inlined
def _lead(state: Record, tables: Record, player: int, site: int) -> Any:
    """The player's lead in Power at a Site, with the Spirits that they have committed there."""
    lead = 0
    for slot in range(4 * site, 4 * site + 4):
        lead += state.power[slot] - state.power[SIDE_SLOTS + slot]
    lead = -lead if player else lead
    if state.phase == COMMIT:
        side = state.sides[player]
        for place in range(side._count):
            if side._commits[place].site == site:
                lead += tables.decks[player].cards[side._commits[place].kind].power
    return lead


@_inlined
def _gain(state: Record, lead: int, swing: int) -> Any:
    """How much a swing in Power improves the odds at a Site. Leads are less safe as Embers grow."""
    doubt = 1 + state.turn // 2
    before, after = lead - state.turn // 3, lead + swing - state.turn // 3
    return after / (abs(after) + doubt) - before / (abs(before) + doubt)


@_inlined
def _amount(state: Record, effect: Record, site: int) -> Any:
    """An effect's amount. A "for each" is counted on the board or in Nav, and is otherwise taken as 1."""
    if effect.per.what == GROUP_SIZE:
        return effect.amount * count_bits(np.int64(state.occupied & effect.per.group.slots[site]))
    if effect.per.what == NAV_SIZE:
        return effect.amount * count_bits(np.int64(state.sides[state.player].nav))
    return np.int64(effect.amount)


@_inlined
def _change(effect: Record, amount: int, power: int) -> Any:
    """What an effect does to the Power that a Spirit gives its Site."""
    if effect.verb == CHANGE_POWER or effect.verb == LEND_POWER:
        return max(amount, -power)
    return 0 if effect.verb == GRANT else -power


@_inlined
def _swing_on_spirits(state: Record, effect: Record, site: int, own_power: int) -> Any:
    """The swing that an effect on Spirits would make, and whether it would reach any."""
    player, group, amount = state.player, effect.target, _amount(state, effect, site)
    if group.flags & ONLY_THIS:
        return (0 if effect.verb == MOVE else _change(effect, amount, own_power)), True
    spirits = np.int64(
        state.occupied & group.slots[site] & (state.reborn if group.flags & ONLY_REBORN else -1)
    )
    if effect.selection >= CHOSEN or effect.verb == SEND:
        spirits &= ~(np.int64(state.ward | state._lent_ward) & 0xFFF << SIDE_SLOTS * (1 - player))
    total, best, reached = 0, -1000, 0
    while spirits:
        slot = lowest_bit(spirits)
        spirits &= spirits - 1
        if not group.flags & BY_POWER or group.low <= state.power[slot] <= group.high:
            swing = _change(effect, amount, state.power[slot]) * (1 if slot // SIDE_SLOTS == player else -1)
            swing = 1 if effect.verb == MOVE else swing
            total, best, reached = total + swing, max(best, swing), reached + 1
    if reached and effect.selection != WHOLE_GROUP:
        return best * min(reached, effect.targets), True
    return total, reached > 0


@_inlined
def _side_worth(state: Record, effect: Record, site: int) -> Any:
    """What an effect on anything but Power is worth, in Power."""
    if effect.verb > LOSE_SLAVA:
        return 1
    worth = _amount(state, effect, site) * (SLAVA_WORTH if effect.verb >= GAIN_SLAVA else 1)
    takes_away = effect.verb == DISCARD or effect.verb == BANISH or effect.verb == LOSE_SLAVA
    return worth if takes_away == effect.on_enemy else -worth


@_inlined
def _forecast(state: Record, tables: Record, kind: int, band: int, site: int, lead: int) -> Any:
    """The swing in Power that a card would make if it were committed to a Site, and what else it is worth."""
    card = tables.decks[state.player].cards[kind]
    swing, worth, did = np.int64(card.power), 0, False
    for vigils in range(1 if kind == WARDEN else 2):
        first, last = (VIGIL_BAND, DUSK_BAND) if vigils else (band, band)
        row, end = np.int64(card.first[first]), np.int64(card.first[last] + card.length[last])
        while row < end:
            effect = tables.effects[row]
            tested = effect.test.what == LEAD_HERE or effect.test.what == DID_SOMETHING
            read = lead + swing if effect.test.what == LEAD_HERE else np.int64(did)
            if tested and not effect.low <= read <= effect.high:
                row, did = row + effect.span, False
                continue
            if effect.verb <= MOVE or effect.verb == LEND_POWER:
                change, did = _swing_on_spirits(state, effect, site, np.int64(card.power))
                swing += change
            else:
                worth, did = worth + _side_worth(state, effect, site), True
            row += 1
    return swing, worth


@_inlined
def _best_card(state: Record, tables: Record, legal: Any) -> Any:
    """The commit that promises most, or `done` if none promises anything."""
    player = state.player
    leads = _lead(state, tables, player, 0), _lead(state, tables, player, 1), _lead(state, tables, player, 2)
    best, most = legal[0], 0
    for i in range(1, len(legal)):
        choice = tables.choices[player, legal[i]]
        kind, band = choice - FIRST_PLAY, OMEN_BAND
        if choice == INVOKE:
            kind, band = WARDEN, INVOCATION_BAND
        elif choice >= FIRST_REBORN:
            kind, band = choice - FIRST_REBORN, REBORN_BAND
        for site in range(1 if choice == INVOKE else 3):
            swing, worth = _forecast(state, tables, kind, band, site, leads[site])
            if swing + worth > most:
                best, most = legal[i], swing + worth
    return best


@_inlined
def _best_site(state: Record, tables: Record, legal: Any) -> Any:
    side = state.sides[state.player]
    best, most = legal[0], -1000.0
    for action in legal:
        site = action - FIRST_SITE
        lead = _lead(state, tables, state.player, site)
        if state.phase == COMMIT:
            commit = side._commits[side._count - 1]
            band = REBORN_BAND if commit.reborn else OMEN_BAND
            swing, worth = _forecast(state, tables, commit.kind, band, site, lead)
        else:
            slot = lowest_bit(np.int64(state._now.moving))
            swing, worth = state.power[slot] * (1 if slot // SIDE_SLOTS == state.player else -1), 0
        value = _gain(state, lead, swing) + (worth + swing / 4) / 8
        if value > most:
            best, most = action, value
    return best


@_inlined
def _best_target(state: Record, tables: Record, effect: Record, legal: Any) -> Any:
    amount = _amount(state, effect, state._now.speaker.site)
    best, most = legal[0], -1000.0
    for action in legal:
        is_enemy, place = divmod(action - FIRST_TARGET, SIDE_SLOTS)
        power = state.power[SIDE_SLOTS * (state.player ^ is_enemy) + place]
        swing = (power if effect.verb == GRANT else _change(effect, amount, power)) * (-1 if is_enemy else 1)
        value = _gain(state, _lead(state, tables, state.player, place // 4), swing) + swing / 32
        if value > most:
            best, most = action, value
    return best


@_inlined
def _best_pick(state: Record, tables: Record, effect: Record, legal: Any) -> Any:
    """Discard the card least suited to next turn's Embers; recall or banish the strongest."""
    owner = state._now.speaker.player ^ effect.on_enemy
    best, most = legal[0], -1
    for action in legal:
        card = tables.decks[owner].cards[tables.choices[owner, action]]
        value = abs(card.cost - 1 - state.turn) if effect.verb == DISCARD else int(card.power)
        if value > most:
            best, most = action, value
    return best


def greedy(state: Record, tables: Record, legal: Any, rng: Record) -> Any:
    if len(legal) == 1:
        return legal[0]
    if legal[0] < FIRST_SITE:
        return _best_card(state, tables, legal)
    if legal[0] < FIRST_TARGET:
        return _best_site(state, tables, legal)
    speaker = state._now.speaker
    effect = tables.effects[
        tables.decks[speaker.player].cards[speaker.kind].first[speaker.band] + state._now.step
    ]
    if legal[0] < FIRST_CARD_ACTION:
        return _best_target(state, tables, effect, legal)
    return _best_pick(state, tables, effect, legal)
