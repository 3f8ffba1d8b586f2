"""What a team needs to prove its own exporter or validator: trajectories to test with, the law, and the cases."""

from eatif.base.errors import missing_extra
from eatif.testing.conformance import conformance_cases
from eatif.testing.law import assert_strips_to

try:
    from eatif.testing.strategies import trajectories
except ImportError:
    raise missing_extra("eatif.testing", "testing") from None

__all__ = ["assert_strips_to", "conformance_cases", "trajectories"]
