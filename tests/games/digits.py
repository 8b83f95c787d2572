"""How an observation holds a number that is too wide for one field."""


def digits(number, count=2):
    """In base 128, lowest first, each with the number's sign."""
    return [abs(number) // 128**place % 128 * (-1 if number < 0 else 1) for place in range(count)]
