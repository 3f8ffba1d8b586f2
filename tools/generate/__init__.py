"""Builds everything that is derived from spec/. Each module's `outputs()` maps paths to their text."""
