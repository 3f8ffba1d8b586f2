"""The verdict on an ALE trajectory, and on a run directory as a whole."""

from eatif.formats.ale.directory import is_run_directory as is_run_directory
from eatif.formats.ale.run_checks import check_run as check_run
from eatif.formats.ale.trajectory_checks import check_trajectory as check_trajectory
