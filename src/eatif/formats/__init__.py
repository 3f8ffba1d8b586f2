"""What eatif reads and writes. A format is one module, and one row of `sources` or `writers`."""
