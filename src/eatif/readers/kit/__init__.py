"""What every reader builds on."""
