from collections.abc import Sequence

def stack_totals(
    members: Sequence[tuple[int, Sequence[Sequence[int]]]],
) -> tuple[int, int, int, int, int]: ...
