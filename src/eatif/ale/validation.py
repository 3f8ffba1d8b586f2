"""The verdict on an ALE trajectory, and on a run directory as a whole."""

from eatif.ale.layout import is_run_directory as is_run_directory
from eatif.ale.run_checks import check_run as check_run
from eatif.ale.trajectory_checks import check_trajectory as check_trajectory
