"""One HTML page that shows a trajectory."""
