"""Typed models and validators made from the schemas, for this package and for downstream teams."""
