"""Whether a trajectory follows its format, why not, and what can be mended."""
