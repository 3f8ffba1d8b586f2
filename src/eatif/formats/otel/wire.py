"""An export request of OTLP/JSON, as far as eatif reads and writes it."""

from typing import Any

from msgspec import Struct, field

OWN_SCOPE = "eatif"
OK, ERROR = 1, 2


class _Wire(Struct, rename="camel", omit_defaults=True, gc=False):
    pass


class Value(_Wire):
    string_value: str | None = None
    int_value: str | int | float | None = None
    double_value: float | str | None = None
    bool_value: bool | None = None
    array_value: "Values | None" = None
    kvlist_value: "Attributes | None" = None

    def plain(self) -> Any:
        if self.string_value is not None:
            return self.string_value
        if self.int_value is not None:
            return whole_number(self.int_value)
        if self.array_value:
            return [value.plain() for value in self.array_value.values]
        if self.kvlist_value:
            return plain(self.kvlist_value.values)
        return self.bool_value if self.double_value is None else self.double_value


class Attribute(_Wire):
    key: str = ""
    value: Value | None = None


class Values(_Wire):
    values: list[Value] = []


class Attributes(_Wire):
    values: list[Attribute] = []


class Event(_Wire):
    name: str = ""
    attributes: list[Attribute] = []


class Status(_Wire):
    code: int | str = 0
    message: str = ""


class Span(_Wire):
    trace_id: str = ""
    span_id: str = ""
    parent_span_id: str | None = None
    name: str = ""
    kind: int | str = 0
    start_time_unix_nano: str | int | float = 0
    end_time_unix_nano: str | int | float = 0
    attributes: list[Attribute] = []
    dropped_attributes_count: int = 0
    events: list[Event] = []
    status: Status | None = None


class Scope(_Wire):
    name: str = ""
    version: str = ""


class ScopeSpans(_Wire):
    scope: Scope = field(default_factory=Scope)
    spans: list[Span] = []


class Resource(_Wire):
    attributes: list[Attribute] = []


class ResourceSpans(_Wire):
    resource: Resource = field(default_factory=Resource)
    scope_spans: list[ScopeSpans] = []


class Traces(_Wire):
    resource_spans: list[ResourceSpans] = []


def plain(attributes: list[Attribute]) -> dict[str, Any]:
    return {item.key: item.value.string_value or item.value.plain() for item in attributes if item.value}


def whole_number(value: str | float) -> int | None:
    """64-bit numbers are strings on the wire."""
    try:
        return int(value)
    except (ValueError, OverflowError):
        return None
