"""Plumbing that knows nothing of trajectories: errors, limits, files, JSON and times."""
