"""Functions from a Trajectory to a Trajectory."""
