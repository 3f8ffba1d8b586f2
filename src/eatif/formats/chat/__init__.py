"""Rows of messages for fine-tuning: what the model saw, and what it answered."""
