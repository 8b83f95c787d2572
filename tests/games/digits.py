"""How an observation holds a number that is too wide for one field."""


def digits(number, base=128, count=2):
    """Lowest first, each with the number's sign."""
    return [abs(number) // base**place % base * (-1 if number < 0 else 1) for place in range(count)]
