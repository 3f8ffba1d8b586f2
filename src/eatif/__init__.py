"""A schema-first SDK for AI-agent trajectories. Each name is imported on first use, to keep start-up short."""

import importlib
from typing import TYPE_CHECKING

from eatif.version import __version__ as __version__

if TYPE_CHECKING:
    from eatif.base.errors import EatifError as EatifError
    from eatif.base.errors import InputError as InputError
    from eatif.base.errors import InvalidTrajectoryError as InvalidTrajectoryError
    from eatif.base.errors import MissingExtraError as MissingExtraError
    from eatif.base.errors import OutputError as OutputError
    from eatif.base.errors import UsageError as UsageError
    from eatif.base.findings import Finding as Finding
    from eatif.base.schemas import schema as schema
    from eatif.builder import Builder as Builder
    from eatif.codegen.package import generate as generate
    from eatif.formats.chat import chat_rows as chat_rows
    from eatif.model.dumping import dump as dump
    from eatif.model.dumping import dumps as dumps
    from eatif.model.extensions import extension as extension
    from eatif.model.extensions import strip as strip
    from eatif.pipeline.batch import convert_all as convert_all
    from eatif.pipeline.conversion import convert as convert
    from eatif.pipeline.loading import load as load
    from eatif.pipeline.loading import loads as loads
    from eatif.pipeline.output import Conversion as Conversion
    from eatif.pipeline.validating import validate_all as validate_all
    from eatif.runs.pack import pack as pack
    from eatif.runs.run_writer import RunWriter as RunWriter
    from eatif.statistics.report import stats as stats
    from eatif.stores.describing import StoredSession as StoredSession
    from eatif.stores.listing import sessions as sessions
    from eatif.stores.lookup import SessionLookupError as SessionLookupError
    from eatif.stores.lookup import export_session as export_session
    from eatif.tables.writing import write_tables as write_tables
    from eatif.validation.check import Report as Report
    from eatif.validation.check import validate as validate
    from eatif.validation.repair import Repair as Repair
    from eatif.validation.repair import repair as repair
    from eatif.validation.verify import verify as verify
    from eatif.view.page import render_page as render_page
    from eatif_generated.atif import Agent as Agent
    from eatif_generated.atif import ContentPart as ContentPart
    from eatif_generated.atif import FinalMetrics as FinalMetrics
    from eatif_generated.atif import MediaSource as MediaSource
    from eatif_generated.atif import Metrics as Metrics
    from eatif_generated.atif import Observation as Observation
    from eatif_generated.atif import ObservationResult as ObservationResult
    from eatif_generated.atif import Step as Step
    from eatif_generated.atif import SubagentTrajectoryRef as SubagentTrajectoryRef
    from eatif_generated.atif import ToolCall as ToolCall
    from eatif_generated.atif import Trajectory as Trajectory
    from eatif_generated.eatif import ObservationResultExtension as ObservationResultExtension
    from eatif_generated.eatif import StepExtension as StepExtension
    from eatif_generated.eatif import SubagentTrajectoryRefExtension as SubagentTrajectoryRefExtension
    from eatif_generated.eatif import ToolCallExtension as ToolCallExtension
    from eatif_generated.eatif import TrajectoryExtension as TrajectoryExtension

_NAMES_BY_MODULE = {
    "eatif.runs.pack": ["pack"],
    "eatif.runs.run_writer": ["RunWriter"],
    "eatif.builder": ["Builder"],
    "eatif.codegen.package": ["generate"],
    "eatif.pipeline.conversion": ["convert"],
    "eatif.pipeline.batch": ["convert_all"],
    "eatif.formats.chat": ["chat_rows"],
    "eatif.statistics.report": ["stats"],
    "eatif.tables.writing": ["write_tables"],
    "eatif.pipeline.validating": ["validate_all"],
    "eatif.model.dumping": ["dump", "dumps"],
    "eatif.base.errors": [
        "EatifError",
        "InputError",
        "InvalidTrajectoryError",
        "MissingExtraError",
        "OutputError",
        "UsageError",
    ],
    "eatif.model.extensions": ["extension", "strip"],
    "eatif.base.findings": ["Finding"],
    "eatif.pipeline.loading": ["load", "loads"],
    "eatif.pipeline.output": ["Conversion"],
    "eatif.base.schemas": ["schema"],
    "eatif.stores.describing": ["StoredSession"],
    "eatif.stores.listing": ["sessions"],
    "eatif.stores.lookup": ["SessionLookupError", "export_session"],
    "eatif.validation.check": ["Report", "validate"],
    "eatif.validation.repair": ["Repair", "repair"],
    "eatif.validation.verify": ["verify"],
    "eatif.view.page": ["render_page"],
    "eatif_generated.atif": [
        "Agent",
        "ContentPart",
        "FinalMetrics",
        "MediaSource",
        "Metrics",
        "Observation",
        "ObservationResult",
        "Step",
        "SubagentTrajectoryRef",
        "ToolCall",
        "Trajectory",
    ],
    "eatif_generated.eatif": [
        "ObservationResultExtension",
        "StepExtension",
        "SubagentTrajectoryRefExtension",
        "ToolCallExtension",
        "TrajectoryExtension",
    ],
}
_MODULES = {name: module for module, names in _NAMES_BY_MODULE.items() for name in names}

if not TYPE_CHECKING:  # so that a misspelt name stays a type error
    __all__ = sorted(_MODULES)

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module 'eatif' has no attribute {name!r}")
        value = globals()[name] = getattr(importlib.import_module(_MODULES[name]), name)
        return value

    def __dir__() -> list[str]:
        return __all__
