"""The conversations that harnesses keep on this machine."""
