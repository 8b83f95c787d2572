def worths_of(
    Engine engine, const uint8_t[:, ::1] ends, const uint8_t[:, ::1] starts, const int64_t[::1] seats
):
    """What each game was worth to one of its seats, by the `value` that training plays for."""
    cdef float[::1] worths = np.empty(len(ends), np.float32)
    cdef Py_ssize_t row
    for row in range(len(ends)):
        worths[row] = engine.rules.value(
            &ends[row, 0], &starts[row, 0], tables_for(&ends[row, 0], engine.tables), seats[row]
        )
    return np.asarray(worths)
