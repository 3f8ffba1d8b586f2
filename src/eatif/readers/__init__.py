"""A module for each harness, which turns its records into a Transcript. docs/contributing.md says how to add one."""
