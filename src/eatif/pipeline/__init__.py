"""The one way from any input to any output: locate, detect, read, redact, export, leave out, write."""
