"""Transcript to ATIF and EATIF: group, plan, build the ATIF, then annotate it."""
