"""Lasting effects as steps. Each is two: whom it is for, and what they get."""

from dataclasses import replace

from overhand.cards import Term
from overhand.games.tetraverse.filters import ANIMATE, EVERYTHING, require
from overhand.games.tetraverse.reading import Reading, Step
from overhand.games.tetraverse.words.parts import BUILDINGS

_STATS = {"stronger": "POWER", "tougher": "ARMOR"}
_DEEDS = {"play": ("PLACING", "MANIFESTING"), "place": ("PLACING",), "manifest": ("MANIFESTING",)}
_DEEDS["play or cast"] = (*_DEEDS["play"], "CASTING")


def stat_of(gift: Term) -> str:
    return str(gift["stat"] if gift.id == "bonus" else _STATS.get(gift.id, gift.id)).upper()


def check_bonus(stat: str, n: int) -> None:
    require(n, "A bonus of 0 does nothing.")
    require(n > 0 or stat not in ("HEALTH", "ARMOR"), "Health and Armor can only be raised.")


class Lending(Reading):
    """Lowers the effects of passives and upgrades."""

    def _own_kinds(self) -> frozenset[str]:
        return frozenset({self._card.type}) if self._card.type in EVERYTHING else ANIMATE

    def _lasting(self, effect: Term) -> None:
        if effect.id == "gain":
            return
        who = effect.get("who")
        own = bool(who and who.id == "this")
        found = self._filter(None if own else who, effect.get("where"))
        naming = Step("NAME", "ITSELF" if own else "ANYONE", filter=found)
        if effect.id in ("has", "does"):
            self._lend(effect, effect.get("gift") or effect["manner"], naming)
            return
        if effect.id in ("cover", "roam"):
            naming = replace(naming, filter=found.of_side("allies"))
            self.steps += [
                naming,
                Step("DO_HAS", n=1, detail="COVERED" if effect.id == "cover" else "ROAMING"),
            ]
            return
        if effect.id == "rebate":
            self.steps += [naming, self._counted(effect, Step("DO_HAS", detail="REBATE"))]
            return
        if gift := {"dearer_casts": "SURCHARGE", "hiding": "HIDING"}.get(effect.id):
            self.steps += [naming, Step("DO_HAS", n=effect.get("n", 1), detail=gift)]
            return
        if effect.id in ("cheaper", "gateway"):
            require(
                not (found.states or found.measure or found.other),
                "A card in the hand is picked out only by its kind and where it goes.",
            )
            able = {"Anima"} if effect.get("deed") == "manifest" else EVERYTHING - {"Castle"}
            require(found.kinds & (ANIMATE if effect.id == "gateway" else able), "No such card is played so.")
        if self._card.type == "Landscape" and who:
            found = found.placed("AROUND")
        deeds = {
            "cheaper": _DEEDS[effect.get("deed", "play")],
            "cheaper_casts": ("CASTING",),
            "cheaper_cards": (f"FOR_{effect.get('what', '').upper()}",),
            "gateway": ("GATEWAY",),
        }[effect.id]
        naming = replace(naming, filter=found.of_side("allies"))
        for deed in deeds:
            self.steps += [naming, Step("DO_HAS", n=effect.get("n", 1), detail=deed)]

    def _lend(self, effect: Term, gift: Term, naming: Step) -> None:
        stat, once = stat_of(gift), effect["per"].id == "once"
        kinds = self._own_kinds() if naming.whom == "ITSELF" else naming.filter.kinds
        require(once or gift.get("n"), "That has no number to multiply.")
        check_bonus(stat, gift.get("n", 1))
        if stat in ("MOBILITY", "HASTY", "FLYING", "ROOTED"):
            require(kinds - set(BUILDINGS), "Structures never move, and come into play untapped.")
        require(stat != "STUNTED" or "Anima" in kinds, "Only an Anima manifests.")
        if stat == "DEXTERITY":
            require(kinds & ANIMATE, "Structures wield no Equipment.")
        if stat == "BANE":
            require(once, "More damage to some units cannot have 'for each' too.")
            victims = self._filter(gift["victims"])
            side = "allies" if naming.whom == "ITSELF" else naming.filter.side
            require(side == "either" or victims.side != side, "Power counts only against the other side.")
            self.steps += [
                naming,
                Step("DO_HAS", n=gift["n"], detail=stat, amount="COUNT", of="NAMED", filter=victims),
            ]
        elif stat == "HEALTH":
            require(
                naming.whom == "ITSELF" and once,
                "A lasting effect gives Health only to its own unit. Write 'Arrival: give ... +2 Health'.",
            )
        elif gift.id == "resists":
            self.steps += resisting(gift, naming)
        else:
            self.steps += [
                naming,
                replace(self._counted(effect, Step("DO_HAS"), gift.get("n", 1)), detail=stat),
            ]


def resisting(keyword: Term, naming: Step) -> list[Step]:
    ailments = dict.fromkeys(keyword[slot] for slot in ("ailment", "also") if keyword[slot] != "none")
    return [step for name in ailments for step in (naming, Step("DO_HAS", n=1, detail=f"NO_{name.upper()}"))]
