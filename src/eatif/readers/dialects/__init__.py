"""The providers' forms of messages and usage, which several harnesses log."""
