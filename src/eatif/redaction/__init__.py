"""Finds credentials, and takes them out."""
