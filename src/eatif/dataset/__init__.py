"""Many trajectories at once: batches, statistics, tables and chat rows."""
