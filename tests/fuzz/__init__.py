"""Damaged input of every kind must give a clear error or a clean game, never a crash or a hang.

CI runs one seeded round under the sanitizers, and `make fuzz` many: OVERHAND_FUZZ_ROUNDS says how many.
"""
