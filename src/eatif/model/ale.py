"""ALE's trajectory, under a name that can stand beside ATIF's."""

from eatif_generated import ale

AleTrajectory = ale.Trajectory
