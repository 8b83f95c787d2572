"""What each field of Morff's observation is."""

from overhand.engine.observations import FLAG, Field, count, wide_count

MOST_DEALS = 10_000

FIELDS: dict[str, Field] = {
    "hands": FLAG.by_card(1),
    "trick": FLAG.by_card(1),
    "played": FLAG.by_card(0),
    "held": FLAG,
    "voids": FLAG,
    "trump": FLAG,
    "trump_pass": FLAG,
    "trumps_left": count(10),
    "leader": FLAG,
    "dealer": FLAG,
    "bids": count(10, low=-1),
    "tricks": count(10),
    "points": wide_count(low=-16_383),
    "deal": wide_count(MOST_DEALS),
}
