"""Trajectories written by your own agent, as it runs."""
