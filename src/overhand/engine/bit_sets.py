"""Sets of small numbers as the bits of one number, as states hold them."""

from collections.abc import Iterable


def members(bits: int) -> list[int]:
    bits = int(bits)
    return [index for index in range(bits.bit_length()) if bits >> index & 1]


def bit_set(indexes: Iterable[int]) -> int:
    return sum({1 << int(index) for index in indexes})
