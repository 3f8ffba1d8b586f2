"""Harbor's own validator, for tests marked `harbor`."""


def harbor_errors(data):
    """What Harbor says against a parsed trajectory. Empty when it accepts it."""
    from harbor.utils.trajectory_validator import TrajectoryValidator

    validator = TrajectoryValidator()
    return [] if validator.validate(data, validate_images=False) else validator.get_errors()
