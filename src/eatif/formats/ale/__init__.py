"""The trajectory and the run directory of Agents' Last Exam (ALE)."""
