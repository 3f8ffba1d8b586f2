"""Transcript to ATIF and EATIF: scrub, group, plan, build the ATIF, then annotate it."""
