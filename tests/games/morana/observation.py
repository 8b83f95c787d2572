"""What each field of an observation should hold, worked out from the position as its player sees it."""

from overhand.games.morana.names import BANDS, PHASES, SITES
from tests.games.digits import digits

QUESTIONS = {"site": 1, "target": 2, "pick": 3}
VERBS = ("power", "grant", "send", "return", "move", "discard", "recall", "banish")


def card_number(pack, name):
    return digits(1 + pack.card(name).index)


def mark(field, slots, player):
    """Set the flags of some of the 24 slots, which a position numbers in board order."""
    for slot in slots:
        field[slot // 12 ^ player, slot % 12 // 4, slot % 4] = 1


def fill_observation(seen, state, player):
    view = state._view(player)
    own = view["players"][player]
    seen["turn"], seen["phase"][PHASES.index(view["phase"])] = view["turn"], 1
    for name in "embers", "invoking", "ready":
        seen[name] = own[name]
    seen["coin"][(view["coin"] + view["turn"] - 1) % 2 ^ player] = 1
    for name in "initiative", "next_initiative":
        seen[name] = [view[name] == player, view[name] == 1 - player]
    for name in "ward", "rooted":
        mark(seen[f"lent_{name}"], view["_vigils"][name], player)
    for owner in 0, 1:
        fill_side(seen, state.game._cards, view, owner, owner ^ player)
    if view["_resolving"]:
        fill_resolution(seen, state, view, player)
    elif not state.done:
        seen["question"][int(any(commit["site"] is None for commit in own["committed"]))] = 1


def fill_side(seen, pack, view, owner, row):
    side, counts = view["players"][owner], seen["cards"][row]
    for name in "slava", "capped_slava", "fallen", "invoked":
        seen[name][row] = min(side[name], 127)
    seen["hand_size"][row] = side["hand_size"] if row else len(side["hand"])
    seen["reborn_markup"][row] = view["_vigils"]["reborn_markup"][owner]
    seen["warden"][row] = card_number(pack, side["warden"])
    seen["warden_waiting"][row] = 24 + owner in view["_waiting"]

    piles = {pile: side[pile] for pile in ("hand", "deck", "nav", "discard")}
    piles |= {"hand": side["known"], "deck": side["unseen"]} if row else {}
    piles["in_play"] = [spirit["card"] for site in side["sites"] for spirit in site if spirit]
    for pile, names in piles.items():
        for name in names:
            counts[pile][pack.card(name).index] += 1

    free = [[] for _ in SITES]
    for site, spirits in enumerate(side["sites"]):
        for slot, spirit in enumerate(spirits):
            if not spirit:
                free[site].append(12 * owner + 4 * site + slot)
                continue
            seen["spirit"][row, site, slot], seen["occupied"][row, site, slot] = (
                card_number(pack, spirit["card"]),
                1,
            )
            for name in "power", "base", "reborn", "ward", "rooted":
                seen[name][row, site, slot] = spirit[name]

    for place, commit in enumerate(side["committed"] or view["_unresolved"][owner]):
        site, slot = SITES.index(commit["site"]) if commit["site"] else -1, commit.get("slot")
        if side["committed"] and commit["site"] and pack.card(commit["card"]).type == "Spirit":
            slot = free[site].pop(0)
        where = 1 + site, 0 if slot is None else 1 + slot % 12
        seen["commits"][row, place] = *card_number(pack, commit["card"]), *where, commit["reborn"]


def fill_resolution(seen, state, view, player):
    now, pack = view["_resolving"], state.game._cards
    card, verb = pack.card(now["card"]), state.game.action_name(state.legal_actions()[0]).split()[0]
    seen["question"][QUESTIONS[verb]] = 1
    seen["asked"][state.player ^ player] = seen["first"][view["_first"] ^ player] = 1
    seen["speaker"], seen["speaker_side"][now["player"] ^ player] = card_number(pack, card.name), 1
    seen["speaker_site"] = 0 if card.type == "Warden" else 1 + SITES.index(now["site"])
    seen["band"] = BANDS.index(now["band"])
    for name in "step", "cards_left", "did":
        seen[name] = now[name]
    seen["verb"][VERBS.index(verbs_of(card, now["band"])[now["step"]])] = 1
    mark(seen["resolving"], now["spirit"], player)
    for name in "reached", "chosen", "moving":
        mark(seen[name], now[name], player)
    mark(seen["waiting"], [slot for slot in view["_waiting"] if slot < 24], player)


def verbs_of(card, band):
    """A band's effects in order, and then Clash and Step (resolve.card)."""
    abilities = [ability for ability in card.abilities if ability.trigger.id == band]
    verbs = [effect.id.removeprefix("enemy_") for ability in abilities for effect in ability.effects]
    return verbs + [verb for keyword, verb in (("clash", "send"), ("step", "move")) if card.keyword(keyword)]
