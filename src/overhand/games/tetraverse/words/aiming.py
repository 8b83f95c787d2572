"""Whom a verb is for."""

from collections.abc import Sequence
from typing import Any, Literal

from overhand.cards import Verb as AnyVerb
from overhand.games.tetraverse.words.parts import RESOLVED


class Verb(AnyVerb):
    """A verb, with what the compiler needs to know of it.

    It is for `whom`, unless its `who` slot names another. `beings_only` aims it at no Structure.
    `greedy` keeps one that `mends` until an ally is hurt.
    """

    def __init__(
        self,
        id: str,
        templates: str | Sequence[str],
        meaning: str,
        /,
        *,
        whom: Literal["enemies", "allies", "either", "owner"] = "owner",
        beings_only: bool = False,
        mends: bool = False,
        under: str | Sequence[str] = RESOLVED,
        **rest: Any,
    ) -> None:
        super().__init__(id, templates, meaning, under=under, **rest)
        self.whom, self.beings_only, self.mends = whom, beings_only, mends
