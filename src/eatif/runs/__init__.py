"""`RunWriter` and `pack`, which write ALE's run directories."""
