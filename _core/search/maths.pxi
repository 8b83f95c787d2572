# Logarithms, exponentials and random draws made from the four operations and square roots, which every
# CPU rounds alike. The C library's own may differ in the last bit, and a choice could turn on that.

cdef double LN_2 = 0.6931471805599453


cdef double logarithm(double x) noexcept nogil:
    """For x above 0, by the series of 2 artanh((m - 1) / (m + 1)) on the mantissa m."""
    cdef int exponent, term
    cdef double mantissa = frexp(x, &exponent), total = 0
    if mantissa < 0.7:
        mantissa, exponent = 2 * mantissa, exponent - 1
    cdef double ratio = (mantissa - 1) / (mantissa + 1)
    for term in range(13, 0, -2):
        total = total * (ratio * ratio) + 1.0 / term
    return exponent * LN_2 + 2 * ratio * total


cdef double exponential(double x) noexcept nogil:
    """For x up to 0, by Taylor's series on what is left after taking out powers of 2."""
    if x < -700:
        return 0
    cdef int exponent = <int>(x / LN_2 - 0.5), term
    cdef double rest = x - exponent * LN_2, total = 1
    for term in range(11, 0, -1):
        total = 1 + total * rest * (1.0 / term)
    return ldexp(total, exponent)


cdef inline uint64_t next_word(Rng* rng) noexcept nogil:
    rng.counter += 1
    return random_word(rng.key, AGENT_STREAM, rng.counter)


cdef inline int next_below(Rng* rng, int n) noexcept nogil:
    return ((next_word(rng) >> 32) * n) >> 32


cdef inline double uniform(Rng* rng) noexcept nogil:
    """Strictly between 0 and 1."""
    return ((next_word(rng) >> 12) + 0.5) / 4503599627370496.0


cdef inline double gumbel(Rng* rng) noexcept nogil:
    return -logarithm(-logarithm(uniform(rng)))


cdef double gamma(Rng* rng, double shape) noexcept nogil:
    """A draw from the gamma distribution with a shape up to 1, by the rejection method GS of Ahrens and
    Dieter: a power law stands in for it below 1, and an exponential above."""
    cdef double x, point, reach = 1 + shape / 2.718281828459045
    while True:
        point = reach * uniform(rng)
        if point <= 1:
            x = exponential(logarithm(point) / shape)
            if uniform(rng) <= exponential(-x):
                return x
        elif point < reach:
            x = -logarithm((reach - point) / shape)
            if uniform(rng) <= exponential((shape - 1) * logarithm(x)):
                return x


cdef inline double tempered(double weight, double most, double temperature) noexcept nogil:
    if weight <= 0 or temperature == 1:
        return weight
    return exponential(logarithm(weight / most) / temperature)


cdef int draw_index(const float* weights, int count, double temperature, Rng* rng) noexcept nogil:
    """An index in proportion to weight ** (1 / temperature), or -1 if every weight is 0."""
    cdef double most = 0, total = 0
    cdef int i, last = -1
    for i in range(count):
        most = max(most, weights[i])
    for i in range(count):
        total += tempered(weights[i], most, temperature)
    total *= uniform(rng)
    for i in range(count):
        if weights[i] > 0:
            last = i
            total -= tempered(weights[i], most, temperature)
            if total < 0:
                break
    return last
