"""`stats`: sums over many runs, with each request counted once."""
