"""The measurements behind `overhand bench` and `bench/`. docs/performance.md gives the method. Not public."""
