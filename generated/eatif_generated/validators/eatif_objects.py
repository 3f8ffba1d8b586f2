# Generated from spec/ by `nox -s generate`. Do not edit.
VERSION = "2.22.3"
from decimal import Decimal
import re
from fastjsonschema import JsonSchemaValueException, JsonSchemaValuesException


REGEX_PATTERNS = {
    '^EATIF-v1\\.[0-9]+$': re.compile('^EATIF-v1\\.[0-9]+\\Z')
}

NoneType = type(None)

def validate(data, custom_formats={}, name_prefix=None):
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data_keys = set(data.keys())
        if "TrajectoryExtension" in data_keys:
            data_keys.remove("TrajectoryExtension")
            data__TrajectoryExtension = data["TrajectoryExtension"]
            if not isinstance(data__TrajectoryExtension, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".TrajectoryExtension must be object", value=data__TrajectoryExtension, name="" + (name_prefix or "data") + ".TrajectoryExtension", definition={'type': 'object', 'properties': {'version': {'type': 'string', 'pattern': '^EATIF-v1\\.[0-9]+$'}, 'producer': {'anyOf': [{'type': 'object'}, {'type': 'null'}]}, 'exported_at': {'type': ['string', 'null']}, 'options': {'anyOf': [{'type': 'object'}, {'type': 'null'}]}, 'source': {'anyOf': [{'type': 'object'}, {'type': 'null'}]}, 'session': {'anyOf': [{'type': 'object'}, {'type': 'null'}]}, 'workspace': {'anyOf': [{'type': 'object'}, {'type': 'null'}]}, 'models': {'anyOf': [{'type': 'array', 'items': {}}, {'type': 'object'}, {'type': 'null'}]}, 'accounting': {'anyOf': [{'type': 'object'}, {'type': 'null'}]}, 'activity': {'anyOf': [{'type': 'object'}, {'type': 'null'}]}, 'memory': {'anyOf': [{'type': 'array', 'items': {}}, {'type': 'object'}, {'type': 'null'}]}, 'redaction': {'anyOf': [{'type': 'array', 'items': {}}, {'type': 'object'}, {'type': 'null'}]}, 'omissions': {'anyOf': [{'type': 'object'}, {'type': 'null'}]}, 'context_records': {'type': ['integer', 'null'], 'minimum': 0}, 'trailing_context': {'type': ['array', 'null']}, 'subagent_runs': {'type': ['array', 'null']}}, 'required': ['version']}, rule='type')
            data__TrajectoryExtension_is_dict = isinstance(data__TrajectoryExtension, dict)
            if data__TrajectoryExtension_is_dict:
                data__TrajectoryExtension__missing_keys = set(['version']) - data__TrajectoryExtension.keys()
                if data__TrajectoryExtension__missing_keys:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".TrajectoryExtension must contain " + (str(sorted(data__TrajectoryExtension__missing_keys)) + " properties"), value=data__TrajectoryExtension, name="" + (name_prefix or "data") + ".TrajectoryExtension", definition={'type': 'object', 'properties': {'version': {'type': 'string', 'pattern': '^EATIF-v1\\.[0-9]+$'}, 'producer': {'anyOf': [{'type': 'object'}, {'type': 'null'}]}, 'exported_at': {'type': ['string', 'null']}, 'options': {'anyOf': [{'type': 'object'}, {'type': 'null'}]}, 'source': {'anyOf': [{'type': 'object'}, {'type': 'null'}]}, 'session': {'anyOf': [{'type': 'object'}, {'type': 'null'}]}, 'workspace': {'anyOf': [{'type': 'object'}, {'type': 'null'}]}, 'models': {'anyOf': [{'type': 'array', 'items': {}}, {'type': 'object'}, {'type': 'null'}]}, 'accounting': {'anyOf': [{'type': 'object'}, {'type': 'null'}]}, 'activity': {'anyOf': [{'type': 'object'}, {'type': 'null'}]}, 'memory': {'anyOf': [{'type': 'array', 'items': {}}, {'type': 'object'}, {'type': 'null'}]}, 'redaction': {'anyOf': [{'type': 'array', 'items': {}}, {'type': 'object'}, {'type': 'null'}]}, 'omissions': {'anyOf': [{'type': 'object'}, {'type': 'null'}]}, 'context_records': {'type': ['integer', 'null'], 'minimum': 0}, 'trailing_context': {'type': ['array', 'null']}, 'subagent_runs': {'type': ['array', 'null']}}, 'required': ['version']}, rule='required')
                data__TrajectoryExtension_keys = set(data__TrajectoryExtension.keys())
                if "version" in data__TrajectoryExtension_keys:
                    data__TrajectoryExtension_keys.remove("version")
                    data__TrajectoryExtension__version = data__TrajectoryExtension["version"]
                    if not isinstance(data__TrajectoryExtension__version, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".TrajectoryExtension.version must be string", value=data__TrajectoryExtension__version, name="" + (name_prefix or "data") + ".TrajectoryExtension.version", definition={'type': 'string', 'pattern': '^EATIF-v1\\.[0-9]+$'}, rule='type')
                    if isinstance(data__TrajectoryExtension__version, str):
                        if not REGEX_PATTERNS['^EATIF-v1\\.[0-9]+$'].search(data__TrajectoryExtension__version):
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".TrajectoryExtension.version must match pattern ^EATIF-v1\\.[0-9]+$", value=data__TrajectoryExtension__version, name="" + (name_prefix or "data") + ".TrajectoryExtension.version", definition={'type': 'string', 'pattern': '^EATIF-v1\\.[0-9]+$'}, rule='pattern')
                if "producer" in data__TrajectoryExtension_keys:
                    data__TrajectoryExtension_keys.remove("producer")
                    data__TrajectoryExtension__producer = data__TrajectoryExtension["producer"]
                    data__TrajectoryExtension__producer_any_of_count1 = 0
                    if not data__TrajectoryExtension__producer_any_of_count1:
                        try:
                            if not isinstance(data__TrajectoryExtension__producer, (dict)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".TrajectoryExtension.producer must be object", value=data__TrajectoryExtension__producer, name="" + (name_prefix or "data") + ".TrajectoryExtension.producer", definition={'type': 'object'}, rule='type')
                            data__TrajectoryExtension__producer_any_of_count1 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__TrajectoryExtension__producer_any_of_count1:
                        try:
                            if not isinstance(data__TrajectoryExtension__producer, (NoneType)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".TrajectoryExtension.producer must be null", value=data__TrajectoryExtension__producer, name="" + (name_prefix or "data") + ".TrajectoryExtension.producer", definition={'type': 'null'}, rule='type')
                            data__TrajectoryExtension__producer_any_of_count1 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__TrajectoryExtension__producer_any_of_count1:
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".TrajectoryExtension.producer cannot be validated by any definition", value=data__TrajectoryExtension__producer, name="" + (name_prefix or "data") + ".TrajectoryExtension.producer", definition={'anyOf': [{'type': 'object'}, {'type': 'null'}]}, rule='anyOf')
                if "exported_at" in data__TrajectoryExtension_keys:
                    data__TrajectoryExtension_keys.remove("exported_at")
                    data__TrajectoryExtension__exportedat = data__TrajectoryExtension["exported_at"]
                    if not isinstance(data__TrajectoryExtension__exportedat, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".TrajectoryExtension.exported_at must be string or null", value=data__TrajectoryExtension__exportedat, name="" + (name_prefix or "data") + ".TrajectoryExtension.exported_at", definition={'type': ['string', 'null']}, rule='type')
                if "options" in data__TrajectoryExtension_keys:
                    data__TrajectoryExtension_keys.remove("options")
                    data__TrajectoryExtension__options = data__TrajectoryExtension["options"]
                    data__TrajectoryExtension__options_any_of_count2 = 0
                    if not data__TrajectoryExtension__options_any_of_count2:
                        try:
                            if not isinstance(data__TrajectoryExtension__options, (dict)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".TrajectoryExtension.options must be object", value=data__TrajectoryExtension__options, name="" + (name_prefix or "data") + ".TrajectoryExtension.options", definition={'type': 'object'}, rule='type')
                            data__TrajectoryExtension__options_any_of_count2 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__TrajectoryExtension__options_any_of_count2:
                        try:
                            if not isinstance(data__TrajectoryExtension__options, (NoneType)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".TrajectoryExtension.options must be null", value=data__TrajectoryExtension__options, name="" + (name_prefix or "data") + ".TrajectoryExtension.options", definition={'type': 'null'}, rule='type')
                            data__TrajectoryExtension__options_any_of_count2 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__TrajectoryExtension__options_any_of_count2:
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".TrajectoryExtension.options cannot be validated by any definition", value=data__TrajectoryExtension__options, name="" + (name_prefix or "data") + ".TrajectoryExtension.options", definition={'anyOf': [{'type': 'object'}, {'type': 'null'}]}, rule='anyOf')
                if "source" in data__TrajectoryExtension_keys:
                    data__TrajectoryExtension_keys.remove("source")
                    data__TrajectoryExtension__source = data__TrajectoryExtension["source"]
                    data__TrajectoryExtension__source_any_of_count3 = 0
                    if not data__TrajectoryExtension__source_any_of_count3:
                        try:
                            if not isinstance(data__TrajectoryExtension__source, (dict)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".TrajectoryExtension.source must be object", value=data__TrajectoryExtension__source, name="" + (name_prefix or "data") + ".TrajectoryExtension.source", definition={'type': 'object'}, rule='type')
                            data__TrajectoryExtension__source_any_of_count3 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__TrajectoryExtension__source_any_of_count3:
                        try:
                            if not isinstance(data__TrajectoryExtension__source, (NoneType)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".TrajectoryExtension.source must be null", value=data__TrajectoryExtension__source, name="" + (name_prefix or "data") + ".TrajectoryExtension.source", definition={'type': 'null'}, rule='type')
                            data__TrajectoryExtension__source_any_of_count3 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__TrajectoryExtension__source_any_of_count3:
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".TrajectoryExtension.source cannot be validated by any definition", value=data__TrajectoryExtension__source, name="" + (name_prefix or "data") + ".TrajectoryExtension.source", definition={'anyOf': [{'type': 'object'}, {'type': 'null'}]}, rule='anyOf')
                if "session" in data__TrajectoryExtension_keys:
                    data__TrajectoryExtension_keys.remove("session")
                    data__TrajectoryExtension__session = data__TrajectoryExtension["session"]
                    data__TrajectoryExtension__session_any_of_count4 = 0
                    if not data__TrajectoryExtension__session_any_of_count4:
                        try:
                            if not isinstance(data__TrajectoryExtension__session, (dict)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".TrajectoryExtension.session must be object", value=data__TrajectoryExtension__session, name="" + (name_prefix or "data") + ".TrajectoryExtension.session", definition={'type': 'object'}, rule='type')
                            data__TrajectoryExtension__session_any_of_count4 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__TrajectoryExtension__session_any_of_count4:
                        try:
                            if not isinstance(data__TrajectoryExtension__session, (NoneType)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".TrajectoryExtension.session must be null", value=data__TrajectoryExtension__session, name="" + (name_prefix or "data") + ".TrajectoryExtension.session", definition={'type': 'null'}, rule='type')
                            data__TrajectoryExtension__session_any_of_count4 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__TrajectoryExtension__session_any_of_count4:
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".TrajectoryExtension.session cannot be validated by any definition", value=data__TrajectoryExtension__session, name="" + (name_prefix or "data") + ".TrajectoryExtension.session", definition={'anyOf': [{'type': 'object'}, {'type': 'null'}]}, rule='anyOf')
                if "workspace" in data__TrajectoryExtension_keys:
                    data__TrajectoryExtension_keys.remove("workspace")
                    data__TrajectoryExtension__workspace = data__TrajectoryExtension["workspace"]
                    data__TrajectoryExtension__workspace_any_of_count5 = 0
                    if not data__TrajectoryExtension__workspace_any_of_count5:
                        try:
                            if not isinstance(data__TrajectoryExtension__workspace, (dict)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".TrajectoryExtension.workspace must be object", value=data__TrajectoryExtension__workspace, name="" + (name_prefix or "data") + ".TrajectoryExtension.workspace", definition={'type': 'object'}, rule='type')
                            data__TrajectoryExtension__workspace_any_of_count5 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__TrajectoryExtension__workspace_any_of_count5:
                        try:
                            if not isinstance(data__TrajectoryExtension__workspace, (NoneType)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".TrajectoryExtension.workspace must be null", value=data__TrajectoryExtension__workspace, name="" + (name_prefix or "data") + ".TrajectoryExtension.workspace", definition={'type': 'null'}, rule='type')
                            data__TrajectoryExtension__workspace_any_of_count5 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__TrajectoryExtension__workspace_any_of_count5:
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".TrajectoryExtension.workspace cannot be validated by any definition", value=data__TrajectoryExtension__workspace, name="" + (name_prefix or "data") + ".TrajectoryExtension.workspace", definition={'anyOf': [{'type': 'object'}, {'type': 'null'}]}, rule='anyOf')
                if "models" in data__TrajectoryExtension_keys:
                    data__TrajectoryExtension_keys.remove("models")
                    data__TrajectoryExtension__models = data__TrajectoryExtension["models"]
                    data__TrajectoryExtension__models_any_of_count6 = 0
                    if not data__TrajectoryExtension__models_any_of_count6:
                        try:
                            if not isinstance(data__TrajectoryExtension__models, (list, tuple)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".TrajectoryExtension.models must be array", value=data__TrajectoryExtension__models, name="" + (name_prefix or "data") + ".TrajectoryExtension.models", definition={'type': 'array', 'items': {}}, rule='type')
                            data__TrajectoryExtension__models_is_list = isinstance(data__TrajectoryExtension__models, (list, tuple))
                            if data__TrajectoryExtension__models_is_list:
                                data__TrajectoryExtension__models_len = len(data__TrajectoryExtension__models)
                            data__TrajectoryExtension__models_any_of_count6 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__TrajectoryExtension__models_any_of_count6:
                        try:
                            if not isinstance(data__TrajectoryExtension__models, (dict)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".TrajectoryExtension.models must be object", value=data__TrajectoryExtension__models, name="" + (name_prefix or "data") + ".TrajectoryExtension.models", definition={'type': 'object'}, rule='type')
                            data__TrajectoryExtension__models_any_of_count6 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__TrajectoryExtension__models_any_of_count6:
                        try:
                            if not isinstance(data__TrajectoryExtension__models, (NoneType)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".TrajectoryExtension.models must be null", value=data__TrajectoryExtension__models, name="" + (name_prefix or "data") + ".TrajectoryExtension.models", definition={'type': 'null'}, rule='type')
                            data__TrajectoryExtension__models_any_of_count6 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__TrajectoryExtension__models_any_of_count6:
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".TrajectoryExtension.models cannot be validated by any definition", value=data__TrajectoryExtension__models, name="" + (name_prefix or "data") + ".TrajectoryExtension.models", definition={'anyOf': [{'type': 'array', 'items': {}}, {'type': 'object'}, {'type': 'null'}]}, rule='anyOf')
                if "accounting" in data__TrajectoryExtension_keys:
                    data__TrajectoryExtension_keys.remove("accounting")
                    data__TrajectoryExtension__accounting = data__TrajectoryExtension["accounting"]
                    data__TrajectoryExtension__accounting_any_of_count7 = 0
                    if not data__TrajectoryExtension__accounting_any_of_count7:
                        try:
                            if not isinstance(data__TrajectoryExtension__accounting, (dict)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".TrajectoryExtension.accounting must be object", value=data__TrajectoryExtension__accounting, name="" + (name_prefix or "data") + ".TrajectoryExtension.accounting", definition={'type': 'object'}, rule='type')
                            data__TrajectoryExtension__accounting_any_of_count7 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__TrajectoryExtension__accounting_any_of_count7:
                        try:
                            if not isinstance(data__TrajectoryExtension__accounting, (NoneType)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".TrajectoryExtension.accounting must be null", value=data__TrajectoryExtension__accounting, name="" + (name_prefix or "data") + ".TrajectoryExtension.accounting", definition={'type': 'null'}, rule='type')
                            data__TrajectoryExtension__accounting_any_of_count7 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__TrajectoryExtension__accounting_any_of_count7:
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".TrajectoryExtension.accounting cannot be validated by any definition", value=data__TrajectoryExtension__accounting, name="" + (name_prefix or "data") + ".TrajectoryExtension.accounting", definition={'anyOf': [{'type': 'object'}, {'type': 'null'}]}, rule='anyOf')
                if "activity" in data__TrajectoryExtension_keys:
                    data__TrajectoryExtension_keys.remove("activity")
                    data__TrajectoryExtension__activity = data__TrajectoryExtension["activity"]
                    data__TrajectoryExtension__activity_any_of_count8 = 0
                    if not data__TrajectoryExtension__activity_any_of_count8:
                        try:
                            if not isinstance(data__TrajectoryExtension__activity, (dict)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".TrajectoryExtension.activity must be object", value=data__TrajectoryExtension__activity, name="" + (name_prefix or "data") + ".TrajectoryExtension.activity", definition={'type': 'object'}, rule='type')
                            data__TrajectoryExtension__activity_any_of_count8 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__TrajectoryExtension__activity_any_of_count8:
                        try:
                            if not isinstance(data__TrajectoryExtension__activity, (NoneType)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".TrajectoryExtension.activity must be null", value=data__TrajectoryExtension__activity, name="" + (name_prefix or "data") + ".TrajectoryExtension.activity", definition={'type': 'null'}, rule='type')
                            data__TrajectoryExtension__activity_any_of_count8 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__TrajectoryExtension__activity_any_of_count8:
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".TrajectoryExtension.activity cannot be validated by any definition", value=data__TrajectoryExtension__activity, name="" + (name_prefix or "data") + ".TrajectoryExtension.activity", definition={'anyOf': [{'type': 'object'}, {'type': 'null'}]}, rule='anyOf')
                if "memory" in data__TrajectoryExtension_keys:
                    data__TrajectoryExtension_keys.remove("memory")
                    data__TrajectoryExtension__memory = data__TrajectoryExtension["memory"]
                    data__TrajectoryExtension__memory_any_of_count9 = 0
                    if not data__TrajectoryExtension__memory_any_of_count9:
                        try:
                            if not isinstance(data__TrajectoryExtension__memory, (list, tuple)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".TrajectoryExtension.memory must be array", value=data__TrajectoryExtension__memory, name="" + (name_prefix or "data") + ".TrajectoryExtension.memory", definition={'type': 'array', 'items': {}}, rule='type')
                            data__TrajectoryExtension__memory_is_list = isinstance(data__TrajectoryExtension__memory, (list, tuple))
                            if data__TrajectoryExtension__memory_is_list:
                                data__TrajectoryExtension__memory_len = len(data__TrajectoryExtension__memory)
                            data__TrajectoryExtension__memory_any_of_count9 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__TrajectoryExtension__memory_any_of_count9:
                        try:
                            if not isinstance(data__TrajectoryExtension__memory, (dict)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".TrajectoryExtension.memory must be object", value=data__TrajectoryExtension__memory, name="" + (name_prefix or "data") + ".TrajectoryExtension.memory", definition={'type': 'object'}, rule='type')
                            data__TrajectoryExtension__memory_any_of_count9 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__TrajectoryExtension__memory_any_of_count9:
                        try:
                            if not isinstance(data__TrajectoryExtension__memory, (NoneType)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".TrajectoryExtension.memory must be null", value=data__TrajectoryExtension__memory, name="" + (name_prefix or "data") + ".TrajectoryExtension.memory", definition={'type': 'null'}, rule='type')
                            data__TrajectoryExtension__memory_any_of_count9 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__TrajectoryExtension__memory_any_of_count9:
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".TrajectoryExtension.memory cannot be validated by any definition", value=data__TrajectoryExtension__memory, name="" + (name_prefix or "data") + ".TrajectoryExtension.memory", definition={'anyOf': [{'type': 'array', 'items': {}}, {'type': 'object'}, {'type': 'null'}]}, rule='anyOf')
                if "redaction" in data__TrajectoryExtension_keys:
                    data__TrajectoryExtension_keys.remove("redaction")
                    data__TrajectoryExtension__redaction = data__TrajectoryExtension["redaction"]
                    data__TrajectoryExtension__redaction_any_of_count10 = 0
                    if not data__TrajectoryExtension__redaction_any_of_count10:
                        try:
                            if not isinstance(data__TrajectoryExtension__redaction, (list, tuple)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".TrajectoryExtension.redaction must be array", value=data__TrajectoryExtension__redaction, name="" + (name_prefix or "data") + ".TrajectoryExtension.redaction", definition={'type': 'array', 'items': {}}, rule='type')
                            data__TrajectoryExtension__redaction_is_list = isinstance(data__TrajectoryExtension__redaction, (list, tuple))
                            if data__TrajectoryExtension__redaction_is_list:
                                data__TrajectoryExtension__redaction_len = len(data__TrajectoryExtension__redaction)
                            data__TrajectoryExtension__redaction_any_of_count10 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__TrajectoryExtension__redaction_any_of_count10:
                        try:
                            if not isinstance(data__TrajectoryExtension__redaction, (dict)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".TrajectoryExtension.redaction must be object", value=data__TrajectoryExtension__redaction, name="" + (name_prefix or "data") + ".TrajectoryExtension.redaction", definition={'type': 'object'}, rule='type')
                            data__TrajectoryExtension__redaction_any_of_count10 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__TrajectoryExtension__redaction_any_of_count10:
                        try:
                            if not isinstance(data__TrajectoryExtension__redaction, (NoneType)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".TrajectoryExtension.redaction must be null", value=data__TrajectoryExtension__redaction, name="" + (name_prefix or "data") + ".TrajectoryExtension.redaction", definition={'type': 'null'}, rule='type')
                            data__TrajectoryExtension__redaction_any_of_count10 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__TrajectoryExtension__redaction_any_of_count10:
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".TrajectoryExtension.redaction cannot be validated by any definition", value=data__TrajectoryExtension__redaction, name="" + (name_prefix or "data") + ".TrajectoryExtension.redaction", definition={'anyOf': [{'type': 'array', 'items': {}}, {'type': 'object'}, {'type': 'null'}]}, rule='anyOf')
                if "omissions" in data__TrajectoryExtension_keys:
                    data__TrajectoryExtension_keys.remove("omissions")
                    data__TrajectoryExtension__omissions = data__TrajectoryExtension["omissions"]
                    data__TrajectoryExtension__omissions_any_of_count11 = 0
                    if not data__TrajectoryExtension__omissions_any_of_count11:
                        try:
                            if not isinstance(data__TrajectoryExtension__omissions, (dict)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".TrajectoryExtension.omissions must be object", value=data__TrajectoryExtension__omissions, name="" + (name_prefix or "data") + ".TrajectoryExtension.omissions", definition={'type': 'object'}, rule='type')
                            data__TrajectoryExtension__omissions_any_of_count11 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__TrajectoryExtension__omissions_any_of_count11:
                        try:
                            if not isinstance(data__TrajectoryExtension__omissions, (NoneType)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".TrajectoryExtension.omissions must be null", value=data__TrajectoryExtension__omissions, name="" + (name_prefix or "data") + ".TrajectoryExtension.omissions", definition={'type': 'null'}, rule='type')
                            data__TrajectoryExtension__omissions_any_of_count11 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__TrajectoryExtension__omissions_any_of_count11:
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".TrajectoryExtension.omissions cannot be validated by any definition", value=data__TrajectoryExtension__omissions, name="" + (name_prefix or "data") + ".TrajectoryExtension.omissions", definition={'anyOf': [{'type': 'object'}, {'type': 'null'}]}, rule='anyOf')
                if "context_records" in data__TrajectoryExtension_keys:
                    data__TrajectoryExtension_keys.remove("context_records")
                    data__TrajectoryExtension__contextrecords = data__TrajectoryExtension["context_records"]
                    if not isinstance(data__TrajectoryExtension__contextrecords, (int, NoneType)) and not (isinstance(data__TrajectoryExtension__contextrecords, float) and data__TrajectoryExtension__contextrecords.is_integer()) or isinstance(data__TrajectoryExtension__contextrecords, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".TrajectoryExtension.context_records must be integer or null", value=data__TrajectoryExtension__contextrecords, name="" + (name_prefix or "data") + ".TrajectoryExtension.context_records", definition={'type': ['integer', 'null'], 'minimum': 0}, rule='type')
                    if isinstance(data__TrajectoryExtension__contextrecords, (int, float, Decimal)) and not isinstance(data__TrajectoryExtension__contextrecords, bool):
                        if data__TrajectoryExtension__contextrecords < 0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".TrajectoryExtension.context_records must be bigger than or equal to 0", value=data__TrajectoryExtension__contextrecords, name="" + (name_prefix or "data") + ".TrajectoryExtension.context_records", definition={'type': ['integer', 'null'], 'minimum': 0}, rule='minimum')
                if "trailing_context" in data__TrajectoryExtension_keys:
                    data__TrajectoryExtension_keys.remove("trailing_context")
                    data__TrajectoryExtension__trailingcontext = data__TrajectoryExtension["trailing_context"]
                    if not isinstance(data__TrajectoryExtension__trailingcontext, (list, tuple, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".TrajectoryExtension.trailing_context must be array or null", value=data__TrajectoryExtension__trailingcontext, name="" + (name_prefix or "data") + ".TrajectoryExtension.trailing_context", definition={'type': ['array', 'null']}, rule='type')
                if "subagent_runs" in data__TrajectoryExtension_keys:
                    data__TrajectoryExtension_keys.remove("subagent_runs")
                    data__TrajectoryExtension__subagentruns = data__TrajectoryExtension["subagent_runs"]
                    if not isinstance(data__TrajectoryExtension__subagentruns, (list, tuple, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".TrajectoryExtension.subagent_runs must be array or null", value=data__TrajectoryExtension__subagentruns, name="" + (name_prefix or "data") + ".TrajectoryExtension.subagent_runs", definition={'type': ['array', 'null']}, rule='type')
        if "Producer" in data_keys:
            data_keys.remove("Producer")
            data__Producer = data["Producer"]
            if not isinstance(data__Producer, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".Producer must be object", value=data__Producer, name="" + (name_prefix or "data") + ".Producer", definition={'type': 'object', 'properties': {'name': {'type': ['string', 'null']}, 'version': {'type': ['string', 'null']}}}, rule='type')
            data__Producer_is_dict = isinstance(data__Producer, dict)
            if data__Producer_is_dict:
                data__Producer_keys = set(data__Producer.keys())
                if "name" in data__Producer_keys:
                    data__Producer_keys.remove("name")
                    data__Producer__name = data__Producer["name"]
                    if not isinstance(data__Producer__name, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Producer.name must be string or null", value=data__Producer__name, name="" + (name_prefix or "data") + ".Producer.name", definition={'type': ['string', 'null']}, rule='type')
                if "version" in data__Producer_keys:
                    data__Producer_keys.remove("version")
                    data__Producer__version = data__Producer["version"]
                    if not isinstance(data__Producer__version, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Producer.version must be string or null", value=data__Producer__version, name="" + (name_prefix or "data") + ".Producer.version", definition={'type': ['string', 'null']}, rule='type')
        if "ExportOptions" in data_keys:
            data_keys.remove("ExportOptions")
            data__ExportOptions = data["ExportOptions"]
            if not isinstance(data__ExportOptions, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".ExportOptions must be object", value=data__ExportOptions, name="" + (name_prefix or "data") + ".ExportOptions", definition={'type': 'object', 'properties': {'reasoning': {'type': ['boolean', 'null']}, 'tool_output': {'type': ['boolean', 'null']}, 'subagents': {'type': ['boolean', 'null']}}}, rule='type')
            data__ExportOptions_is_dict = isinstance(data__ExportOptions, dict)
            if data__ExportOptions_is_dict:
                data__ExportOptions_keys = set(data__ExportOptions.keys())
                if "reasoning" in data__ExportOptions_keys:
                    data__ExportOptions_keys.remove("reasoning")
                    data__ExportOptions__reasoning = data__ExportOptions["reasoning"]
                    if not isinstance(data__ExportOptions__reasoning, (bool, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".ExportOptions.reasoning must be boolean or null", value=data__ExportOptions__reasoning, name="" + (name_prefix or "data") + ".ExportOptions.reasoning", definition={'type': ['boolean', 'null']}, rule='type')
                if "tool_output" in data__ExportOptions_keys:
                    data__ExportOptions_keys.remove("tool_output")
                    data__ExportOptions__tooloutput = data__ExportOptions["tool_output"]
                    if not isinstance(data__ExportOptions__tooloutput, (bool, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".ExportOptions.tool_output must be boolean or null", value=data__ExportOptions__tooloutput, name="" + (name_prefix or "data") + ".ExportOptions.tool_output", definition={'type': ['boolean', 'null']}, rule='type')
                if "subagents" in data__ExportOptions_keys:
                    data__ExportOptions_keys.remove("subagents")
                    data__ExportOptions__subagents = data__ExportOptions["subagents"]
                    if not isinstance(data__ExportOptions__subagents, (bool, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".ExportOptions.subagents must be boolean or null", value=data__ExportOptions__subagents, name="" + (name_prefix or "data") + ".ExportOptions.subagents", definition={'type': ['boolean', 'null']}, rule='type')
        if "Source" in data_keys:
            data_keys.remove("Source")
            data__Source = data["Source"]
            if not isinstance(data__Source, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".Source must be object", value=data__Source, name="" + (name_prefix or "data") + ".Source", definition={'type': 'object', 'properties': {'provider': {'type': ['string', 'null']}, 'harness': {'type': ['string', 'null']}, 'harness_label': {'type': ['string', 'null']}, 'source_type': {'type': ['string', 'null']}, 'parser_version': {'anyOf': [{'type': 'string'}, {'type': 'integer'}, {'type': 'null'}]}, 'harness_versions': {'type': ['array', 'null'], 'items': {'type': 'string'}}, 'imported_at': {'type': ['string', 'null']}}}, rule='type')
            data__Source_is_dict = isinstance(data__Source, dict)
            if data__Source_is_dict:
                data__Source_keys = set(data__Source.keys())
                if "provider" in data__Source_keys:
                    data__Source_keys.remove("provider")
                    data__Source__provider = data__Source["provider"]
                    if not isinstance(data__Source__provider, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Source.provider must be string or null", value=data__Source__provider, name="" + (name_prefix or "data") + ".Source.provider", definition={'type': ['string', 'null']}, rule='type')
                if "harness" in data__Source_keys:
                    data__Source_keys.remove("harness")
                    data__Source__harness = data__Source["harness"]
                    if not isinstance(data__Source__harness, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Source.harness must be string or null", value=data__Source__harness, name="" + (name_prefix or "data") + ".Source.harness", definition={'type': ['string', 'null']}, rule='type')
                if "harness_label" in data__Source_keys:
                    data__Source_keys.remove("harness_label")
                    data__Source__harnesslabel = data__Source["harness_label"]
                    if not isinstance(data__Source__harnesslabel, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Source.harness_label must be string or null", value=data__Source__harnesslabel, name="" + (name_prefix or "data") + ".Source.harness_label", definition={'type': ['string', 'null']}, rule='type')
                if "source_type" in data__Source_keys:
                    data__Source_keys.remove("source_type")
                    data__Source__sourcetype = data__Source["source_type"]
                    if not isinstance(data__Source__sourcetype, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Source.source_type must be string or null", value=data__Source__sourcetype, name="" + (name_prefix or "data") + ".Source.source_type", definition={'type': ['string', 'null']}, rule='type')
                if "parser_version" in data__Source_keys:
                    data__Source_keys.remove("parser_version")
                    data__Source__parserversion = data__Source["parser_version"]
                    data__Source__parserversion_any_of_count12 = 0
                    if not data__Source__parserversion_any_of_count12:
                        try:
                            if not isinstance(data__Source__parserversion, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".Source.parser_version must be string", value=data__Source__parserversion, name="" + (name_prefix or "data") + ".Source.parser_version", definition={'type': 'string'}, rule='type')
                            data__Source__parserversion_any_of_count12 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__Source__parserversion_any_of_count12:
                        try:
                            if not isinstance(data__Source__parserversion, (int)) and not (isinstance(data__Source__parserversion, float) and data__Source__parserversion.is_integer()) or isinstance(data__Source__parserversion, bool):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".Source.parser_version must be integer", value=data__Source__parserversion, name="" + (name_prefix or "data") + ".Source.parser_version", definition={'type': 'integer'}, rule='type')
                            data__Source__parserversion_any_of_count12 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__Source__parserversion_any_of_count12:
                        try:
                            if not isinstance(data__Source__parserversion, (NoneType)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".Source.parser_version must be null", value=data__Source__parserversion, name="" + (name_prefix or "data") + ".Source.parser_version", definition={'type': 'null'}, rule='type')
                            data__Source__parserversion_any_of_count12 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__Source__parserversion_any_of_count12:
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Source.parser_version cannot be validated by any definition", value=data__Source__parserversion, name="" + (name_prefix or "data") + ".Source.parser_version", definition={'anyOf': [{'type': 'string'}, {'type': 'integer'}, {'type': 'null'}]}, rule='anyOf')
                if "harness_versions" in data__Source_keys:
                    data__Source_keys.remove("harness_versions")
                    data__Source__harnessversions = data__Source["harness_versions"]
                    if not isinstance(data__Source__harnessversions, (list, tuple, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Source.harness_versions must be array or null", value=data__Source__harnessversions, name="" + (name_prefix or "data") + ".Source.harness_versions", definition={'type': ['array', 'null'], 'items': {'type': 'string'}}, rule='type')
                    data__Source__harnessversions_is_list = isinstance(data__Source__harnessversions, (list, tuple))
                    if data__Source__harnessversions_is_list:
                        data__Source__harnessversions_len = len(data__Source__harnessversions)
                        for data__Source__harnessversions_x, data__Source__harnessversions_item in enumerate(data__Source__harnessversions):
                            if not isinstance(data__Source__harnessversions_item, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".Source.harness_versions[{data__Source__harnessversions_x}]".format(**locals()) + " must be string", value=data__Source__harnessversions_item, name="" + (name_prefix or "data") + ".Source.harness_versions[{data__Source__harnessversions_x}]".format(**locals()) + "", definition={'type': 'string'}, rule='type')
                if "imported_at" in data__Source_keys:
                    data__Source_keys.remove("imported_at")
                    data__Source__importedat = data__Source["imported_at"]
                    if not isinstance(data__Source__importedat, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Source.imported_at must be string or null", value=data__Source__importedat, name="" + (name_prefix or "data") + ".Source.imported_at", definition={'type': ['string', 'null']}, rule='type')
        if "Session" in data_keys:
            data_keys.remove("Session")
            data__Session = data["Session"]
            if not isinstance(data__Session, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".Session must be object", value=data__Session, name="" + (name_prefix or "data") + ".Session", definition={'type': 'object', 'properties': {'title': {'type': ['string', 'null']}, 'kind': {'type': ['string', 'null'], 'enum': [None, 'assessment', 'conversation', 'probe', 'sdk_delegated', 'sdk_job', 'subagent']}, 'started_at': {'type': ['string', 'null']}, 'ended_at': {'type': ['string', 'null']}, 'parent_session_id': {'type': ['string', 'null']}, 'message_count': {'type': ['integer', 'null'], 'minimum': 0}, 'user_message_count': {'type': ['integer', 'null'], 'minimum': 0}, 'human_user_message_count': {'type': ['integer', 'null'], 'minimum': 0}}}, rule='type')
            data__Session_is_dict = isinstance(data__Session, dict)
            if data__Session_is_dict:
                data__Session_keys = set(data__Session.keys())
                if "title" in data__Session_keys:
                    data__Session_keys.remove("title")
                    data__Session__title = data__Session["title"]
                    if not isinstance(data__Session__title, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Session.title must be string or null", value=data__Session__title, name="" + (name_prefix or "data") + ".Session.title", definition={'type': ['string', 'null']}, rule='type')
                if "kind" in data__Session_keys:
                    data__Session_keys.remove("kind")
                    data__Session__kind = data__Session["kind"]
                    if not isinstance(data__Session__kind, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Session.kind must be string or null", value=data__Session__kind, name="" + (name_prefix or "data") + ".Session.kind", definition={'type': ['string', 'null'], 'enum': [None, 'assessment', 'conversation', 'probe', 'sdk_delegated', 'sdk_job', 'subagent']}, rule='type')
                    if not (data__Session__kind is None or isinstance(data__Session__kind, str) and data__Session__kind == 'assessment' or isinstance(data__Session__kind, str) and data__Session__kind == 'conversation' or isinstance(data__Session__kind, str) and data__Session__kind == 'probe' or isinstance(data__Session__kind, str) and data__Session__kind == 'sdk_delegated' or isinstance(data__Session__kind, str) and data__Session__kind == 'sdk_job' or isinstance(data__Session__kind, str) and data__Session__kind == 'subagent'):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Session.kind must be one of [None, 'assessment', 'conversation', 'probe', 'sdk_delegated', 'sdk_job', 'subagent']", value=data__Session__kind, name="" + (name_prefix or "data") + ".Session.kind", definition={'type': ['string', 'null'], 'enum': [None, 'assessment', 'conversation', 'probe', 'sdk_delegated', 'sdk_job', 'subagent']}, rule='enum')
                if "started_at" in data__Session_keys:
                    data__Session_keys.remove("started_at")
                    data__Session__startedat = data__Session["started_at"]
                    if not isinstance(data__Session__startedat, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Session.started_at must be string or null", value=data__Session__startedat, name="" + (name_prefix or "data") + ".Session.started_at", definition={'type': ['string', 'null']}, rule='type')
                if "ended_at" in data__Session_keys:
                    data__Session_keys.remove("ended_at")
                    data__Session__endedat = data__Session["ended_at"]
                    if not isinstance(data__Session__endedat, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Session.ended_at must be string or null", value=data__Session__endedat, name="" + (name_prefix or "data") + ".Session.ended_at", definition={'type': ['string', 'null']}, rule='type')
                if "parent_session_id" in data__Session_keys:
                    data__Session_keys.remove("parent_session_id")
                    data__Session__parentsessionid = data__Session["parent_session_id"]
                    if not isinstance(data__Session__parentsessionid, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Session.parent_session_id must be string or null", value=data__Session__parentsessionid, name="" + (name_prefix or "data") + ".Session.parent_session_id", definition={'type': ['string', 'null']}, rule='type')
                if "message_count" in data__Session_keys:
                    data__Session_keys.remove("message_count")
                    data__Session__messagecount = data__Session["message_count"]
                    if not isinstance(data__Session__messagecount, (int, NoneType)) and not (isinstance(data__Session__messagecount, float) and data__Session__messagecount.is_integer()) or isinstance(data__Session__messagecount, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Session.message_count must be integer or null", value=data__Session__messagecount, name="" + (name_prefix or "data") + ".Session.message_count", definition={'type': ['integer', 'null'], 'minimum': 0}, rule='type')
                    if isinstance(data__Session__messagecount, (int, float, Decimal)) and not isinstance(data__Session__messagecount, bool):
                        if data__Session__messagecount < 0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".Session.message_count must be bigger than or equal to 0", value=data__Session__messagecount, name="" + (name_prefix or "data") + ".Session.message_count", definition={'type': ['integer', 'null'], 'minimum': 0}, rule='minimum')
                if "user_message_count" in data__Session_keys:
                    data__Session_keys.remove("user_message_count")
                    data__Session__usermessagecount = data__Session["user_message_count"]
                    if not isinstance(data__Session__usermessagecount, (int, NoneType)) and not (isinstance(data__Session__usermessagecount, float) and data__Session__usermessagecount.is_integer()) or isinstance(data__Session__usermessagecount, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Session.user_message_count must be integer or null", value=data__Session__usermessagecount, name="" + (name_prefix or "data") + ".Session.user_message_count", definition={'type': ['integer', 'null'], 'minimum': 0}, rule='type')
                    if isinstance(data__Session__usermessagecount, (int, float, Decimal)) and not isinstance(data__Session__usermessagecount, bool):
                        if data__Session__usermessagecount < 0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".Session.user_message_count must be bigger than or equal to 0", value=data__Session__usermessagecount, name="" + (name_prefix or "data") + ".Session.user_message_count", definition={'type': ['integer', 'null'], 'minimum': 0}, rule='minimum')
                if "human_user_message_count" in data__Session_keys:
                    data__Session_keys.remove("human_user_message_count")
                    data__Session__humanusermessagecount = data__Session["human_user_message_count"]
                    if not isinstance(data__Session__humanusermessagecount, (int, NoneType)) and not (isinstance(data__Session__humanusermessagecount, float) and data__Session__humanusermessagecount.is_integer()) or isinstance(data__Session__humanusermessagecount, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Session.human_user_message_count must be integer or null", value=data__Session__humanusermessagecount, name="" + (name_prefix or "data") + ".Session.human_user_message_count", definition={'type': ['integer', 'null'], 'minimum': 0}, rule='type')
                    if isinstance(data__Session__humanusermessagecount, (int, float, Decimal)) and not isinstance(data__Session__humanusermessagecount, bool):
                        if data__Session__humanusermessagecount < 0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".Session.human_user_message_count must be bigger than or equal to 0", value=data__Session__humanusermessagecount, name="" + (name_prefix or "data") + ".Session.human_user_message_count", definition={'type': ['integer', 'null'], 'minimum': 0}, rule='minimum')
        if "Workspace" in data_keys:
            data_keys.remove("Workspace")
            data__Workspace = data["Workspace"]
            if not isinstance(data__Workspace, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".Workspace must be object", value=data__Workspace, name="" + (name_prefix or "data") + ".Workspace", definition={'type': 'object', 'properties': {'repo': {'type': ['string', 'null']}, 'scope': {'type': ['string', 'null']}, 'cwd': {'type': ['string', 'null']}, 'git_branches': {'type': ['array', 'null'], 'items': {'type': 'string'}}}}, rule='type')
            data__Workspace_is_dict = isinstance(data__Workspace, dict)
            if data__Workspace_is_dict:
                data__Workspace_keys = set(data__Workspace.keys())
                if "repo" in data__Workspace_keys:
                    data__Workspace_keys.remove("repo")
                    data__Workspace__repo = data__Workspace["repo"]
                    if not isinstance(data__Workspace__repo, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Workspace.repo must be string or null", value=data__Workspace__repo, name="" + (name_prefix or "data") + ".Workspace.repo", definition={'type': ['string', 'null']}, rule='type')
                if "scope" in data__Workspace_keys:
                    data__Workspace_keys.remove("scope")
                    data__Workspace__scope = data__Workspace["scope"]
                    if not isinstance(data__Workspace__scope, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Workspace.scope must be string or null", value=data__Workspace__scope, name="" + (name_prefix or "data") + ".Workspace.scope", definition={'type': ['string', 'null']}, rule='type')
                if "cwd" in data__Workspace_keys:
                    data__Workspace_keys.remove("cwd")
                    data__Workspace__cwd = data__Workspace["cwd"]
                    if not isinstance(data__Workspace__cwd, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Workspace.cwd must be string or null", value=data__Workspace__cwd, name="" + (name_prefix or "data") + ".Workspace.cwd", definition={'type': ['string', 'null']}, rule='type')
                if "git_branches" in data__Workspace_keys:
                    data__Workspace_keys.remove("git_branches")
                    data__Workspace__gitbranches = data__Workspace["git_branches"]
                    if not isinstance(data__Workspace__gitbranches, (list, tuple, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Workspace.git_branches must be array or null", value=data__Workspace__gitbranches, name="" + (name_prefix or "data") + ".Workspace.git_branches", definition={'type': ['array', 'null'], 'items': {'type': 'string'}}, rule='type')
                    data__Workspace__gitbranches_is_list = isinstance(data__Workspace__gitbranches, (list, tuple))
                    if data__Workspace__gitbranches_is_list:
                        data__Workspace__gitbranches_len = len(data__Workspace__gitbranches)
                        for data__Workspace__gitbranches_x, data__Workspace__gitbranches_item in enumerate(data__Workspace__gitbranches):
                            if not isinstance(data__Workspace__gitbranches_item, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".Workspace.git_branches[{data__Workspace__gitbranches_x}]".format(**locals()) + " must be string", value=data__Workspace__gitbranches_item, name="" + (name_prefix or "data") + ".Workspace.git_branches[{data__Workspace__gitbranches_x}]".format(**locals()) + "", definition={'type': 'string'}, rule='type')
        if "Accounting" in data_keys:
            data_keys.remove("Accounting")
            data__Accounting = data["Accounting"]
            if not isinstance(data__Accounting, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".Accounting must be object", value=data__Accounting, name="" + (name_prefix or "data") + ".Accounting", definition={'type': 'object', 'properties': {'input_tokens': {'type': ['integer', 'null']}, 'cache_read_input_tokens': {'type': ['integer', 'null']}, 'cache_creation_input_tokens': {'type': ['integer', 'null']}, 'output_tokens': {'type': ['integer', 'null']}, 'reasoning_tokens': {'type': ['integer', 'null']}, 'cost_usd': {'type': ['number', 'null']}, 'cost_source': {'type': ['string', 'null'], 'enum': [None, 'estimated']}, 'pricing_version': {'anyOf': [{'type': 'string'}, {'type': 'integer'}, {'type': 'null'}]}, 'unpriced_steps': {'type': ['integer', 'null'], 'minimum': 0}, 'estimated_usage_steps': {'type': ['integer', 'null'], 'minimum': 0}, 'recorded_session_totals': {'anyOf': [{'type': 'array', 'items': {}}, {'type': 'object'}, {'type': 'null'}]}}}, rule='type')
            data__Accounting_is_dict = isinstance(data__Accounting, dict)
            if data__Accounting_is_dict:
                data__Accounting_keys = set(data__Accounting.keys())
                if "input_tokens" in data__Accounting_keys:
                    data__Accounting_keys.remove("input_tokens")
                    data__Accounting__inputtokens = data__Accounting["input_tokens"]
                    if not isinstance(data__Accounting__inputtokens, (int, NoneType)) and not (isinstance(data__Accounting__inputtokens, float) and data__Accounting__inputtokens.is_integer()) or isinstance(data__Accounting__inputtokens, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Accounting.input_tokens must be integer or null", value=data__Accounting__inputtokens, name="" + (name_prefix or "data") + ".Accounting.input_tokens", definition={'type': ['integer', 'null']}, rule='type')
                if "cache_read_input_tokens" in data__Accounting_keys:
                    data__Accounting_keys.remove("cache_read_input_tokens")
                    data__Accounting__cachereadinputtokens = data__Accounting["cache_read_input_tokens"]
                    if not isinstance(data__Accounting__cachereadinputtokens, (int, NoneType)) and not (isinstance(data__Accounting__cachereadinputtokens, float) and data__Accounting__cachereadinputtokens.is_integer()) or isinstance(data__Accounting__cachereadinputtokens, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Accounting.cache_read_input_tokens must be integer or null", value=data__Accounting__cachereadinputtokens, name="" + (name_prefix or "data") + ".Accounting.cache_read_input_tokens", definition={'type': ['integer', 'null']}, rule='type')
                if "cache_creation_input_tokens" in data__Accounting_keys:
                    data__Accounting_keys.remove("cache_creation_input_tokens")
                    data__Accounting__cachecreationinputtokens = data__Accounting["cache_creation_input_tokens"]
                    if not isinstance(data__Accounting__cachecreationinputtokens, (int, NoneType)) and not (isinstance(data__Accounting__cachecreationinputtokens, float) and data__Accounting__cachecreationinputtokens.is_integer()) or isinstance(data__Accounting__cachecreationinputtokens, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Accounting.cache_creation_input_tokens must be integer or null", value=data__Accounting__cachecreationinputtokens, name="" + (name_prefix or "data") + ".Accounting.cache_creation_input_tokens", definition={'type': ['integer', 'null']}, rule='type')
                if "output_tokens" in data__Accounting_keys:
                    data__Accounting_keys.remove("output_tokens")
                    data__Accounting__outputtokens = data__Accounting["output_tokens"]
                    if not isinstance(data__Accounting__outputtokens, (int, NoneType)) and not (isinstance(data__Accounting__outputtokens, float) and data__Accounting__outputtokens.is_integer()) or isinstance(data__Accounting__outputtokens, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Accounting.output_tokens must be integer or null", value=data__Accounting__outputtokens, name="" + (name_prefix or "data") + ".Accounting.output_tokens", definition={'type': ['integer', 'null']}, rule='type')
                if "reasoning_tokens" in data__Accounting_keys:
                    data__Accounting_keys.remove("reasoning_tokens")
                    data__Accounting__reasoningtokens = data__Accounting["reasoning_tokens"]
                    if not isinstance(data__Accounting__reasoningtokens, (int, NoneType)) and not (isinstance(data__Accounting__reasoningtokens, float) and data__Accounting__reasoningtokens.is_integer()) or isinstance(data__Accounting__reasoningtokens, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Accounting.reasoning_tokens must be integer or null", value=data__Accounting__reasoningtokens, name="" + (name_prefix or "data") + ".Accounting.reasoning_tokens", definition={'type': ['integer', 'null']}, rule='type')
                if "cost_usd" in data__Accounting_keys:
                    data__Accounting_keys.remove("cost_usd")
                    data__Accounting__costusd = data__Accounting["cost_usd"]
                    if not isinstance(data__Accounting__costusd, (int, float, Decimal, NoneType)) or isinstance(data__Accounting__costusd, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Accounting.cost_usd must be number or null", value=data__Accounting__costusd, name="" + (name_prefix or "data") + ".Accounting.cost_usd", definition={'type': ['number', 'null']}, rule='type')
                if "cost_source" in data__Accounting_keys:
                    data__Accounting_keys.remove("cost_source")
                    data__Accounting__costsource = data__Accounting["cost_source"]
                    if not isinstance(data__Accounting__costsource, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Accounting.cost_source must be string or null", value=data__Accounting__costsource, name="" + (name_prefix or "data") + ".Accounting.cost_source", definition={'type': ['string', 'null'], 'enum': [None, 'estimated']}, rule='type')
                    if not (data__Accounting__costsource is None or isinstance(data__Accounting__costsource, str) and data__Accounting__costsource == 'estimated'):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Accounting.cost_source must be one of [None, 'estimated']", value=data__Accounting__costsource, name="" + (name_prefix or "data") + ".Accounting.cost_source", definition={'type': ['string', 'null'], 'enum': [None, 'estimated']}, rule='enum')
                if "pricing_version" in data__Accounting_keys:
                    data__Accounting_keys.remove("pricing_version")
                    data__Accounting__pricingversion = data__Accounting["pricing_version"]
                    data__Accounting__pricingversion_any_of_count13 = 0
                    if not data__Accounting__pricingversion_any_of_count13:
                        try:
                            if not isinstance(data__Accounting__pricingversion, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".Accounting.pricing_version must be string", value=data__Accounting__pricingversion, name="" + (name_prefix or "data") + ".Accounting.pricing_version", definition={'type': 'string'}, rule='type')
                            data__Accounting__pricingversion_any_of_count13 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__Accounting__pricingversion_any_of_count13:
                        try:
                            if not isinstance(data__Accounting__pricingversion, (int)) and not (isinstance(data__Accounting__pricingversion, float) and data__Accounting__pricingversion.is_integer()) or isinstance(data__Accounting__pricingversion, bool):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".Accounting.pricing_version must be integer", value=data__Accounting__pricingversion, name="" + (name_prefix or "data") + ".Accounting.pricing_version", definition={'type': 'integer'}, rule='type')
                            data__Accounting__pricingversion_any_of_count13 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__Accounting__pricingversion_any_of_count13:
                        try:
                            if not isinstance(data__Accounting__pricingversion, (NoneType)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".Accounting.pricing_version must be null", value=data__Accounting__pricingversion, name="" + (name_prefix or "data") + ".Accounting.pricing_version", definition={'type': 'null'}, rule='type')
                            data__Accounting__pricingversion_any_of_count13 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__Accounting__pricingversion_any_of_count13:
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Accounting.pricing_version cannot be validated by any definition", value=data__Accounting__pricingversion, name="" + (name_prefix or "data") + ".Accounting.pricing_version", definition={'anyOf': [{'type': 'string'}, {'type': 'integer'}, {'type': 'null'}]}, rule='anyOf')
                if "unpriced_steps" in data__Accounting_keys:
                    data__Accounting_keys.remove("unpriced_steps")
                    data__Accounting__unpricedsteps = data__Accounting["unpriced_steps"]
                    if not isinstance(data__Accounting__unpricedsteps, (int, NoneType)) and not (isinstance(data__Accounting__unpricedsteps, float) and data__Accounting__unpricedsteps.is_integer()) or isinstance(data__Accounting__unpricedsteps, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Accounting.unpriced_steps must be integer or null", value=data__Accounting__unpricedsteps, name="" + (name_prefix or "data") + ".Accounting.unpriced_steps", definition={'type': ['integer', 'null'], 'minimum': 0}, rule='type')
                    if isinstance(data__Accounting__unpricedsteps, (int, float, Decimal)) and not isinstance(data__Accounting__unpricedsteps, bool):
                        if data__Accounting__unpricedsteps < 0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".Accounting.unpriced_steps must be bigger than or equal to 0", value=data__Accounting__unpricedsteps, name="" + (name_prefix or "data") + ".Accounting.unpriced_steps", definition={'type': ['integer', 'null'], 'minimum': 0}, rule='minimum')
                if "estimated_usage_steps" in data__Accounting_keys:
                    data__Accounting_keys.remove("estimated_usage_steps")
                    data__Accounting__estimatedusagesteps = data__Accounting["estimated_usage_steps"]
                    if not isinstance(data__Accounting__estimatedusagesteps, (int, NoneType)) and not (isinstance(data__Accounting__estimatedusagesteps, float) and data__Accounting__estimatedusagesteps.is_integer()) or isinstance(data__Accounting__estimatedusagesteps, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Accounting.estimated_usage_steps must be integer or null", value=data__Accounting__estimatedusagesteps, name="" + (name_prefix or "data") + ".Accounting.estimated_usage_steps", definition={'type': ['integer', 'null'], 'minimum': 0}, rule='type')
                    if isinstance(data__Accounting__estimatedusagesteps, (int, float, Decimal)) and not isinstance(data__Accounting__estimatedusagesteps, bool):
                        if data__Accounting__estimatedusagesteps < 0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".Accounting.estimated_usage_steps must be bigger than or equal to 0", value=data__Accounting__estimatedusagesteps, name="" + (name_prefix or "data") + ".Accounting.estimated_usage_steps", definition={'type': ['integer', 'null'], 'minimum': 0}, rule='minimum')
                if "recorded_session_totals" in data__Accounting_keys:
                    data__Accounting_keys.remove("recorded_session_totals")
                    data__Accounting__recordedsessiontotals = data__Accounting["recorded_session_totals"]
                    data__Accounting__recordedsessiontotals_any_of_count14 = 0
                    if not data__Accounting__recordedsessiontotals_any_of_count14:
                        try:
                            if not isinstance(data__Accounting__recordedsessiontotals, (list, tuple)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".Accounting.recorded_session_totals must be array", value=data__Accounting__recordedsessiontotals, name="" + (name_prefix or "data") + ".Accounting.recorded_session_totals", definition={'type': 'array', 'items': {}}, rule='type')
                            data__Accounting__recordedsessiontotals_is_list = isinstance(data__Accounting__recordedsessiontotals, (list, tuple))
                            if data__Accounting__recordedsessiontotals_is_list:
                                data__Accounting__recordedsessiontotals_len = len(data__Accounting__recordedsessiontotals)
                            data__Accounting__recordedsessiontotals_any_of_count14 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__Accounting__recordedsessiontotals_any_of_count14:
                        try:
                            if not isinstance(data__Accounting__recordedsessiontotals, (dict)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".Accounting.recorded_session_totals must be object", value=data__Accounting__recordedsessiontotals, name="" + (name_prefix or "data") + ".Accounting.recorded_session_totals", definition={'type': 'object'}, rule='type')
                            data__Accounting__recordedsessiontotals_any_of_count14 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__Accounting__recordedsessiontotals_any_of_count14:
                        try:
                            if not isinstance(data__Accounting__recordedsessiontotals, (NoneType)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".Accounting.recorded_session_totals must be null", value=data__Accounting__recordedsessiontotals, name="" + (name_prefix or "data") + ".Accounting.recorded_session_totals", definition={'type': 'null'}, rule='type')
                            data__Accounting__recordedsessiontotals_any_of_count14 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__Accounting__recordedsessiontotals_any_of_count14:
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Accounting.recorded_session_totals cannot be validated by any definition", value=data__Accounting__recordedsessiontotals, name="" + (name_prefix or "data") + ".Accounting.recorded_session_totals", definition={'anyOf': [{'type': 'array', 'items': {}}, {'type': 'object'}, {'type': 'null'}]}, rule='anyOf')
        if "Activity" in data_keys:
            data_keys.remove("Activity")
            data__Activity = data["Activity"]
            if not isinstance(data__Activity, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".Activity must be object", value=data__Activity, name="" + (name_prefix or "data") + ".Activity", definition={'type': 'object', 'properties': {'tool_calls': {'type': ['integer', 'null'], 'minimum': 0}, 'tool_errors': {'type': ['integer', 'null'], 'minimum': 0}, 'by_category': {'type': ['object', 'null'], 'additionalProperties': {'type': 'integer', 'minimum': 0}}, 'lines_added': {'type': ['integer', 'null'], 'minimum': 0}, 'lines_removed': {'type': ['integer', 'null'], 'minimum': 0}, 'files_touched': {'anyOf': [{'type': 'array', 'items': {}}, {'type': 'object'}, {'type': 'integer', 'minimum': 0}, {'type': 'null'}]}, 'commits': {'type': ['array', 'null']}, 'interruptions': {'type': ['integer', 'null'], 'minimum': 0}}}, rule='type')
            data__Activity_is_dict = isinstance(data__Activity, dict)
            if data__Activity_is_dict:
                data__Activity_keys = set(data__Activity.keys())
                if "tool_calls" in data__Activity_keys:
                    data__Activity_keys.remove("tool_calls")
                    data__Activity__toolcalls = data__Activity["tool_calls"]
                    if not isinstance(data__Activity__toolcalls, (int, NoneType)) and not (isinstance(data__Activity__toolcalls, float) and data__Activity__toolcalls.is_integer()) or isinstance(data__Activity__toolcalls, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Activity.tool_calls must be integer or null", value=data__Activity__toolcalls, name="" + (name_prefix or "data") + ".Activity.tool_calls", definition={'type': ['integer', 'null'], 'minimum': 0}, rule='type')
                    if isinstance(data__Activity__toolcalls, (int, float, Decimal)) and not isinstance(data__Activity__toolcalls, bool):
                        if data__Activity__toolcalls < 0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".Activity.tool_calls must be bigger than or equal to 0", value=data__Activity__toolcalls, name="" + (name_prefix or "data") + ".Activity.tool_calls", definition={'type': ['integer', 'null'], 'minimum': 0}, rule='minimum')
                if "tool_errors" in data__Activity_keys:
                    data__Activity_keys.remove("tool_errors")
                    data__Activity__toolerrors = data__Activity["tool_errors"]
                    if not isinstance(data__Activity__toolerrors, (int, NoneType)) and not (isinstance(data__Activity__toolerrors, float) and data__Activity__toolerrors.is_integer()) or isinstance(data__Activity__toolerrors, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Activity.tool_errors must be integer or null", value=data__Activity__toolerrors, name="" + (name_prefix or "data") + ".Activity.tool_errors", definition={'type': ['integer', 'null'], 'minimum': 0}, rule='type')
                    if isinstance(data__Activity__toolerrors, (int, float, Decimal)) and not isinstance(data__Activity__toolerrors, bool):
                        if data__Activity__toolerrors < 0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".Activity.tool_errors must be bigger than or equal to 0", value=data__Activity__toolerrors, name="" + (name_prefix or "data") + ".Activity.tool_errors", definition={'type': ['integer', 'null'], 'minimum': 0}, rule='minimum')
                if "by_category" in data__Activity_keys:
                    data__Activity_keys.remove("by_category")
                    data__Activity__bycategory = data__Activity["by_category"]
                    if not isinstance(data__Activity__bycategory, (dict, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Activity.by_category must be object or null", value=data__Activity__bycategory, name="" + (name_prefix or "data") + ".Activity.by_category", definition={'type': ['object', 'null'], 'additionalProperties': {'type': 'integer', 'minimum': 0}}, rule='type')
                    data__Activity__bycategory_is_dict = isinstance(data__Activity__bycategory, dict)
                    if data__Activity__bycategory_is_dict:
                        data__Activity__bycategory_keys = set(data__Activity__bycategory.keys())
                        for data__Activity__bycategory_key in data__Activity__bycategory_keys:
                            if data__Activity__bycategory_key not in []:
                                data__Activity__bycategory_value = data__Activity__bycategory.get(data__Activity__bycategory_key)
                                if not isinstance(data__Activity__bycategory_value, (int)) and not (isinstance(data__Activity__bycategory_value, float) and data__Activity__bycategory_value.is_integer()) or isinstance(data__Activity__bycategory_value, bool):
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".Activity.by_category.{data__Activity__bycategory_key}".format(**locals()) + " must be integer", value=data__Activity__bycategory_value, name="" + (name_prefix or "data") + ".Activity.by_category.{data__Activity__bycategory_key}".format(**locals()) + "", definition={'type': 'integer', 'minimum': 0}, rule='type')
                                if isinstance(data__Activity__bycategory_value, (int, float, Decimal)) and not isinstance(data__Activity__bycategory_value, bool):
                                    if data__Activity__bycategory_value < 0:
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Activity.by_category.{data__Activity__bycategory_key}".format(**locals()) + " must be bigger than or equal to 0", value=data__Activity__bycategory_value, name="" + (name_prefix or "data") + ".Activity.by_category.{data__Activity__bycategory_key}".format(**locals()) + "", definition={'type': 'integer', 'minimum': 0}, rule='minimum')
                if "lines_added" in data__Activity_keys:
                    data__Activity_keys.remove("lines_added")
                    data__Activity__linesadded = data__Activity["lines_added"]
                    if not isinstance(data__Activity__linesadded, (int, NoneType)) and not (isinstance(data__Activity__linesadded, float) and data__Activity__linesadded.is_integer()) or isinstance(data__Activity__linesadded, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Activity.lines_added must be integer or null", value=data__Activity__linesadded, name="" + (name_prefix or "data") + ".Activity.lines_added", definition={'type': ['integer', 'null'], 'minimum': 0}, rule='type')
                    if isinstance(data__Activity__linesadded, (int, float, Decimal)) and not isinstance(data__Activity__linesadded, bool):
                        if data__Activity__linesadded < 0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".Activity.lines_added must be bigger than or equal to 0", value=data__Activity__linesadded, name="" + (name_prefix or "data") + ".Activity.lines_added", definition={'type': ['integer', 'null'], 'minimum': 0}, rule='minimum')
                if "lines_removed" in data__Activity_keys:
                    data__Activity_keys.remove("lines_removed")
                    data__Activity__linesremoved = data__Activity["lines_removed"]
                    if not isinstance(data__Activity__linesremoved, (int, NoneType)) and not (isinstance(data__Activity__linesremoved, float) and data__Activity__linesremoved.is_integer()) or isinstance(data__Activity__linesremoved, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Activity.lines_removed must be integer or null", value=data__Activity__linesremoved, name="" + (name_prefix or "data") + ".Activity.lines_removed", definition={'type': ['integer', 'null'], 'minimum': 0}, rule='type')
                    if isinstance(data__Activity__linesremoved, (int, float, Decimal)) and not isinstance(data__Activity__linesremoved, bool):
                        if data__Activity__linesremoved < 0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".Activity.lines_removed must be bigger than or equal to 0", value=data__Activity__linesremoved, name="" + (name_prefix or "data") + ".Activity.lines_removed", definition={'type': ['integer', 'null'], 'minimum': 0}, rule='minimum')
                if "files_touched" in data__Activity_keys:
                    data__Activity_keys.remove("files_touched")
                    data__Activity__filestouched = data__Activity["files_touched"]
                    data__Activity__filestouched_any_of_count15 = 0
                    if not data__Activity__filestouched_any_of_count15:
                        try:
                            if not isinstance(data__Activity__filestouched, (list, tuple)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".Activity.files_touched must be array", value=data__Activity__filestouched, name="" + (name_prefix or "data") + ".Activity.files_touched", definition={'type': 'array', 'items': {}}, rule='type')
                            data__Activity__filestouched_is_list = isinstance(data__Activity__filestouched, (list, tuple))
                            if data__Activity__filestouched_is_list:
                                data__Activity__filestouched_len = len(data__Activity__filestouched)
                            data__Activity__filestouched_any_of_count15 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__Activity__filestouched_any_of_count15:
                        try:
                            if not isinstance(data__Activity__filestouched, (dict)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".Activity.files_touched must be object", value=data__Activity__filestouched, name="" + (name_prefix or "data") + ".Activity.files_touched", definition={'type': 'object'}, rule='type')
                            data__Activity__filestouched_any_of_count15 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__Activity__filestouched_any_of_count15:
                        try:
                            if not isinstance(data__Activity__filestouched, (int)) and not (isinstance(data__Activity__filestouched, float) and data__Activity__filestouched.is_integer()) or isinstance(data__Activity__filestouched, bool):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".Activity.files_touched must be integer", value=data__Activity__filestouched, name="" + (name_prefix or "data") + ".Activity.files_touched", definition={'type': 'integer', 'minimum': 0}, rule='type')
                            if isinstance(data__Activity__filestouched, (int, float, Decimal)) and not isinstance(data__Activity__filestouched, bool):
                                if data__Activity__filestouched < 0:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".Activity.files_touched must be bigger than or equal to 0", value=data__Activity__filestouched, name="" + (name_prefix or "data") + ".Activity.files_touched", definition={'type': 'integer', 'minimum': 0}, rule='minimum')
                            data__Activity__filestouched_any_of_count15 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__Activity__filestouched_any_of_count15:
                        try:
                            if not isinstance(data__Activity__filestouched, (NoneType)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".Activity.files_touched must be null", value=data__Activity__filestouched, name="" + (name_prefix or "data") + ".Activity.files_touched", definition={'type': 'null'}, rule='type')
                            data__Activity__filestouched_any_of_count15 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__Activity__filestouched_any_of_count15:
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Activity.files_touched cannot be validated by any definition", value=data__Activity__filestouched, name="" + (name_prefix or "data") + ".Activity.files_touched", definition={'anyOf': [{'type': 'array', 'items': {}}, {'type': 'object'}, {'type': 'integer', 'minimum': 0}, {'type': 'null'}]}, rule='anyOf')
                if "commits" in data__Activity_keys:
                    data__Activity_keys.remove("commits")
                    data__Activity__commits = data__Activity["commits"]
                    if not isinstance(data__Activity__commits, (list, tuple, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Activity.commits must be array or null", value=data__Activity__commits, name="" + (name_prefix or "data") + ".Activity.commits", definition={'type': ['array', 'null']}, rule='type')
                if "interruptions" in data__Activity_keys:
                    data__Activity_keys.remove("interruptions")
                    data__Activity__interruptions = data__Activity["interruptions"]
                    if not isinstance(data__Activity__interruptions, (int, NoneType)) and not (isinstance(data__Activity__interruptions, float) and data__Activity__interruptions.is_integer()) or isinstance(data__Activity__interruptions, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Activity.interruptions must be integer or null", value=data__Activity__interruptions, name="" + (name_prefix or "data") + ".Activity.interruptions", definition={'type': ['integer', 'null'], 'minimum': 0}, rule='type')
                    if isinstance(data__Activity__interruptions, (int, float, Decimal)) and not isinstance(data__Activity__interruptions, bool):
                        if data__Activity__interruptions < 0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".Activity.interruptions must be bigger than or equal to 0", value=data__Activity__interruptions, name="" + (name_prefix or "data") + ".Activity.interruptions", definition={'type': ['integer', 'null'], 'minimum': 0}, rule='minimum')
        if "Commit" in data_keys:
            data_keys.remove("Commit")
            data__Commit = data["Commit"]
            if not isinstance(data__Commit, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".Commit must be object", value=data__Commit, name="" + (name_prefix or "data") + ".Commit", definition={'type': 'object', 'properties': {'sha': {'type': ['string', 'null']}, 'branch': {'type': ['string', 'null']}, 'title': {'type': ['string', 'null']}, 'timestamp': {'type': ['string', 'null']}}}, rule='type')
            data__Commit_is_dict = isinstance(data__Commit, dict)
            if data__Commit_is_dict:
                data__Commit_keys = set(data__Commit.keys())
                if "sha" in data__Commit_keys:
                    data__Commit_keys.remove("sha")
                    data__Commit__sha = data__Commit["sha"]
                    if not isinstance(data__Commit__sha, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Commit.sha must be string or null", value=data__Commit__sha, name="" + (name_prefix or "data") + ".Commit.sha", definition={'type': ['string', 'null']}, rule='type')
                if "branch" in data__Commit_keys:
                    data__Commit_keys.remove("branch")
                    data__Commit__branch = data__Commit["branch"]
                    if not isinstance(data__Commit__branch, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Commit.branch must be string or null", value=data__Commit__branch, name="" + (name_prefix or "data") + ".Commit.branch", definition={'type': ['string', 'null']}, rule='type')
                if "title" in data__Commit_keys:
                    data__Commit_keys.remove("title")
                    data__Commit__title = data__Commit["title"]
                    if not isinstance(data__Commit__title, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Commit.title must be string or null", value=data__Commit__title, name="" + (name_prefix or "data") + ".Commit.title", definition={'type': ['string', 'null']}, rule='type')
                if "timestamp" in data__Commit_keys:
                    data__Commit_keys.remove("timestamp")
                    data__Commit__timestamp = data__Commit["timestamp"]
                    if not isinstance(data__Commit__timestamp, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Commit.timestamp must be string or null", value=data__Commit__timestamp, name="" + (name_prefix or "data") + ".Commit.timestamp", definition={'type': ['string', 'null']}, rule='type')
        if "Omissions" in data_keys:
            data_keys.remove("Omissions")
            data__Omissions = data["Omissions"]
            if not isinstance(data__Omissions, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".Omissions must be object", value=data__Omissions, name="" + (name_prefix or "data") + ".Omissions", definition={'type': 'object', 'properties': {'reasoning': {'type': ['integer', 'null'], 'minimum': 0}, 'tool_outputs': {'type': ['integer', 'null'], 'minimum': 0}, 'unmatched_tool_results': {'type': ['integer', 'null'], 'minimum': 0}, 'timestamps': {'type': ['integer', 'null'], 'minimum': 0}, 'subagent_runs': {'type': ['integer', 'null'], 'minimum': 0}}}, rule='type')
            data__Omissions_is_dict = isinstance(data__Omissions, dict)
            if data__Omissions_is_dict:
                data__Omissions_keys = set(data__Omissions.keys())
                if "reasoning" in data__Omissions_keys:
                    data__Omissions_keys.remove("reasoning")
                    data__Omissions__reasoning = data__Omissions["reasoning"]
                    if not isinstance(data__Omissions__reasoning, (int, NoneType)) and not (isinstance(data__Omissions__reasoning, float) and data__Omissions__reasoning.is_integer()) or isinstance(data__Omissions__reasoning, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Omissions.reasoning must be integer or null", value=data__Omissions__reasoning, name="" + (name_prefix or "data") + ".Omissions.reasoning", definition={'type': ['integer', 'null'], 'minimum': 0}, rule='type')
                    if isinstance(data__Omissions__reasoning, (int, float, Decimal)) and not isinstance(data__Omissions__reasoning, bool):
                        if data__Omissions__reasoning < 0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".Omissions.reasoning must be bigger than or equal to 0", value=data__Omissions__reasoning, name="" + (name_prefix or "data") + ".Omissions.reasoning", definition={'type': ['integer', 'null'], 'minimum': 0}, rule='minimum')
                if "tool_outputs" in data__Omissions_keys:
                    data__Omissions_keys.remove("tool_outputs")
                    data__Omissions__tooloutputs = data__Omissions["tool_outputs"]
                    if not isinstance(data__Omissions__tooloutputs, (int, NoneType)) and not (isinstance(data__Omissions__tooloutputs, float) and data__Omissions__tooloutputs.is_integer()) or isinstance(data__Omissions__tooloutputs, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Omissions.tool_outputs must be integer or null", value=data__Omissions__tooloutputs, name="" + (name_prefix or "data") + ".Omissions.tool_outputs", definition={'type': ['integer', 'null'], 'minimum': 0}, rule='type')
                    if isinstance(data__Omissions__tooloutputs, (int, float, Decimal)) and not isinstance(data__Omissions__tooloutputs, bool):
                        if data__Omissions__tooloutputs < 0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".Omissions.tool_outputs must be bigger than or equal to 0", value=data__Omissions__tooloutputs, name="" + (name_prefix or "data") + ".Omissions.tool_outputs", definition={'type': ['integer', 'null'], 'minimum': 0}, rule='minimum')
                if "unmatched_tool_results" in data__Omissions_keys:
                    data__Omissions_keys.remove("unmatched_tool_results")
                    data__Omissions__unmatchedtoolresults = data__Omissions["unmatched_tool_results"]
                    if not isinstance(data__Omissions__unmatchedtoolresults, (int, NoneType)) and not (isinstance(data__Omissions__unmatchedtoolresults, float) and data__Omissions__unmatchedtoolresults.is_integer()) or isinstance(data__Omissions__unmatchedtoolresults, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Omissions.unmatched_tool_results must be integer or null", value=data__Omissions__unmatchedtoolresults, name="" + (name_prefix or "data") + ".Omissions.unmatched_tool_results", definition={'type': ['integer', 'null'], 'minimum': 0}, rule='type')
                    if isinstance(data__Omissions__unmatchedtoolresults, (int, float, Decimal)) and not isinstance(data__Omissions__unmatchedtoolresults, bool):
                        if data__Omissions__unmatchedtoolresults < 0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".Omissions.unmatched_tool_results must be bigger than or equal to 0", value=data__Omissions__unmatchedtoolresults, name="" + (name_prefix or "data") + ".Omissions.unmatched_tool_results", definition={'type': ['integer', 'null'], 'minimum': 0}, rule='minimum')
                if "timestamps" in data__Omissions_keys:
                    data__Omissions_keys.remove("timestamps")
                    data__Omissions__timestamps = data__Omissions["timestamps"]
                    if not isinstance(data__Omissions__timestamps, (int, NoneType)) and not (isinstance(data__Omissions__timestamps, float) and data__Omissions__timestamps.is_integer()) or isinstance(data__Omissions__timestamps, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Omissions.timestamps must be integer or null", value=data__Omissions__timestamps, name="" + (name_prefix or "data") + ".Omissions.timestamps", definition={'type': ['integer', 'null'], 'minimum': 0}, rule='type')
                    if isinstance(data__Omissions__timestamps, (int, float, Decimal)) and not isinstance(data__Omissions__timestamps, bool):
                        if data__Omissions__timestamps < 0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".Omissions.timestamps must be bigger than or equal to 0", value=data__Omissions__timestamps, name="" + (name_prefix or "data") + ".Omissions.timestamps", definition={'type': ['integer', 'null'], 'minimum': 0}, rule='minimum')
                if "subagent_runs" in data__Omissions_keys:
                    data__Omissions_keys.remove("subagent_runs")
                    data__Omissions__subagentruns = data__Omissions["subagent_runs"]
                    if not isinstance(data__Omissions__subagentruns, (int, NoneType)) and not (isinstance(data__Omissions__subagentruns, float) and data__Omissions__subagentruns.is_integer()) or isinstance(data__Omissions__subagentruns, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Omissions.subagent_runs must be integer or null", value=data__Omissions__subagentruns, name="" + (name_prefix or "data") + ".Omissions.subagent_runs", definition={'type': ['integer', 'null'], 'minimum': 0}, rule='type')
                    if isinstance(data__Omissions__subagentruns, (int, float, Decimal)) and not isinstance(data__Omissions__subagentruns, bool):
                        if data__Omissions__subagentruns < 0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".Omissions.subagent_runs must be bigger than or equal to 0", value=data__Omissions__subagentruns, name="" + (name_prefix or "data") + ".Omissions.subagent_runs", definition={'type': ['integer', 'null'], 'minimum': 0}, rule='minimum')
        if "ContextEntry" in data_keys:
            data_keys.remove("ContextEntry")
            data__ContextEntry = data["ContextEntry"]
            if not isinstance(data__ContextEntry, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".ContextEntry must be object", value=data__ContextEntry, name="" + (name_prefix or "data") + ".ContextEntry", definition={'type': 'object', 'properties': {'message_index': {'type': ['integer', 'null'], 'minimum': 0}, 'timestamp': {'type': ['string', 'null']}, 'role': {'type': ['string', 'null']}, 'kind': {'type': ['string', 'null']}, 'title': {'type': ['string', 'null']}, 'text': {'type': ['string', 'null']}}}, rule='type')
            data__ContextEntry_is_dict = isinstance(data__ContextEntry, dict)
            if data__ContextEntry_is_dict:
                data__ContextEntry_keys = set(data__ContextEntry.keys())
                if "message_index" in data__ContextEntry_keys:
                    data__ContextEntry_keys.remove("message_index")
                    data__ContextEntry__messageindex = data__ContextEntry["message_index"]
                    if not isinstance(data__ContextEntry__messageindex, (int, NoneType)) and not (isinstance(data__ContextEntry__messageindex, float) and data__ContextEntry__messageindex.is_integer()) or isinstance(data__ContextEntry__messageindex, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".ContextEntry.message_index must be integer or null", value=data__ContextEntry__messageindex, name="" + (name_prefix or "data") + ".ContextEntry.message_index", definition={'type': ['integer', 'null'], 'minimum': 0}, rule='type')
                    if isinstance(data__ContextEntry__messageindex, (int, float, Decimal)) and not isinstance(data__ContextEntry__messageindex, bool):
                        if data__ContextEntry__messageindex < 0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".ContextEntry.message_index must be bigger than or equal to 0", value=data__ContextEntry__messageindex, name="" + (name_prefix or "data") + ".ContextEntry.message_index", definition={'type': ['integer', 'null'], 'minimum': 0}, rule='minimum')
                if "timestamp" in data__ContextEntry_keys:
                    data__ContextEntry_keys.remove("timestamp")
                    data__ContextEntry__timestamp = data__ContextEntry["timestamp"]
                    if not isinstance(data__ContextEntry__timestamp, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".ContextEntry.timestamp must be string or null", value=data__ContextEntry__timestamp, name="" + (name_prefix or "data") + ".ContextEntry.timestamp", definition={'type': ['string', 'null']}, rule='type')
                if "role" in data__ContextEntry_keys:
                    data__ContextEntry_keys.remove("role")
                    data__ContextEntry__role = data__ContextEntry["role"]
                    if not isinstance(data__ContextEntry__role, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".ContextEntry.role must be string or null", value=data__ContextEntry__role, name="" + (name_prefix or "data") + ".ContextEntry.role", definition={'type': ['string', 'null']}, rule='type')
                if "kind" in data__ContextEntry_keys:
                    data__ContextEntry_keys.remove("kind")
                    data__ContextEntry__kind = data__ContextEntry["kind"]
                    if not isinstance(data__ContextEntry__kind, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".ContextEntry.kind must be string or null", value=data__ContextEntry__kind, name="" + (name_prefix or "data") + ".ContextEntry.kind", definition={'type': ['string', 'null']}, rule='type')
                if "title" in data__ContextEntry_keys:
                    data__ContextEntry_keys.remove("title")
                    data__ContextEntry__title = data__ContextEntry["title"]
                    if not isinstance(data__ContextEntry__title, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".ContextEntry.title must be string or null", value=data__ContextEntry__title, name="" + (name_prefix or "data") + ".ContextEntry.title", definition={'type': ['string', 'null']}, rule='type')
                if "text" in data__ContextEntry_keys:
                    data__ContextEntry_keys.remove("text")
                    data__ContextEntry__text = data__ContextEntry["text"]
                    if not isinstance(data__ContextEntry__text, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".ContextEntry.text must be string or null", value=data__ContextEntry__text, name="" + (name_prefix or "data") + ".ContextEntry.text", definition={'type': ['string', 'null']}, rule='type')
        if "SubagentRun" in data_keys:
            data_keys.remove("SubagentRun")
            data__SubagentRun = data["SubagentRun"]
            if not isinstance(data__SubagentRun, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".SubagentRun must be object", value=data__SubagentRun, name="" + (name_prefix or "data") + ".SubagentRun", definition={'type': 'object', 'properties': {'trajectory_id': {'type': ['string', 'null']}, 'tool_call_id': {'type': ['string', 'null']}, 'title': {'type': ['string', 'null']}, 'agent_type': {'type': ['string', 'null']}}}, rule='type')
            data__SubagentRun_is_dict = isinstance(data__SubagentRun, dict)
            if data__SubagentRun_is_dict:
                data__SubagentRun_keys = set(data__SubagentRun.keys())
                if "trajectory_id" in data__SubagentRun_keys:
                    data__SubagentRun_keys.remove("trajectory_id")
                    data__SubagentRun__trajectoryid = data__SubagentRun["trajectory_id"]
                    if not isinstance(data__SubagentRun__trajectoryid, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".SubagentRun.trajectory_id must be string or null", value=data__SubagentRun__trajectoryid, name="" + (name_prefix or "data") + ".SubagentRun.trajectory_id", definition={'type': ['string', 'null']}, rule='type')
                if "tool_call_id" in data__SubagentRun_keys:
                    data__SubagentRun_keys.remove("tool_call_id")
                    data__SubagentRun__toolcallid = data__SubagentRun["tool_call_id"]
                    if not isinstance(data__SubagentRun__toolcallid, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".SubagentRun.tool_call_id must be string or null", value=data__SubagentRun__toolcallid, name="" + (name_prefix or "data") + ".SubagentRun.tool_call_id", definition={'type': ['string', 'null']}, rule='type')
                if "title" in data__SubagentRun_keys:
                    data__SubagentRun_keys.remove("title")
                    data__SubagentRun__title = data__SubagentRun["title"]
                    if not isinstance(data__SubagentRun__title, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".SubagentRun.title must be string or null", value=data__SubagentRun__title, name="" + (name_prefix or "data") + ".SubagentRun.title", definition={'type': ['string', 'null']}, rule='type')
                if "agent_type" in data__SubagentRun_keys:
                    data__SubagentRun_keys.remove("agent_type")
                    data__SubagentRun__agenttype = data__SubagentRun["agent_type"]
                    if not isinstance(data__SubagentRun__agenttype, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".SubagentRun.agent_type must be string or null", value=data__SubagentRun__agenttype, name="" + (name_prefix or "data") + ".SubagentRun.agent_type", definition={'type': ['string', 'null']}, rule='type')
        if "StepExtension" in data_keys:
            data_keys.remove("StepExtension")
            data__StepExtension = data["StepExtension"]
            if not isinstance(data__StepExtension, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".StepExtension must be object", value=data__StepExtension, name="" + (name_prefix or "data") + ".StepExtension", definition={'type': 'object', 'properties': {'kind': {'type': ['string', 'null'], 'enum': [None, 'agent_message', 'compaction', 'delegation', 'prompt', 'reasoning', 'response', 'system_prompt', 'tool_result']}, 'message_indexes': {'type': ['array', 'null'], 'items': {'type': 'integer', 'minimum': 0}}, 'roles': {'type': ['array', 'null'], 'items': {'type': 'string'}}, 'human': {'type': ['boolean', 'null']}, 'timestamp_status': {'type': ['string', 'null'], 'enum': [None, 'session-order-only']}, 'provider_ids': {'anyOf': [{'type': 'object'}, {'type': 'null'}]}, 'usage': {'anyOf': [{'type': 'object'}, {'type': 'null'}]}, 'cost_source': {'type': ['string', 'null'], 'enum': [None, 'estimated']}, 'stop_reason': {'type': ['string', 'null']}, 'permission_mode': {'type': ['string', 'null']}, 'sidechain': {'type': ['boolean', 'null']}, 'agent_id': {'type': ['string', 'null']}, 'delegation': {'anyOf': [{'type': 'object'}, {'type': 'null'}]}, 'attachments': {'type': ['array', 'null']}, 'context': {'type': ['array', 'null']}}}, rule='type')
            data__StepExtension_is_dict = isinstance(data__StepExtension, dict)
            if data__StepExtension_is_dict:
                data__StepExtension_keys = set(data__StepExtension.keys())
                if "kind" in data__StepExtension_keys:
                    data__StepExtension_keys.remove("kind")
                    data__StepExtension__kind = data__StepExtension["kind"]
                    if not isinstance(data__StepExtension__kind, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".StepExtension.kind must be string or null", value=data__StepExtension__kind, name="" + (name_prefix or "data") + ".StepExtension.kind", definition={'type': ['string', 'null'], 'enum': [None, 'agent_message', 'compaction', 'delegation', 'prompt', 'reasoning', 'response', 'system_prompt', 'tool_result']}, rule='type')
                    if not (data__StepExtension__kind is None or isinstance(data__StepExtension__kind, str) and data__StepExtension__kind == 'agent_message' or isinstance(data__StepExtension__kind, str) and data__StepExtension__kind == 'compaction' or isinstance(data__StepExtension__kind, str) and data__StepExtension__kind == 'delegation' or isinstance(data__StepExtension__kind, str) and data__StepExtension__kind == 'prompt' or isinstance(data__StepExtension__kind, str) and data__StepExtension__kind == 'reasoning' or isinstance(data__StepExtension__kind, str) and data__StepExtension__kind == 'response' or isinstance(data__StepExtension__kind, str) and data__StepExtension__kind == 'system_prompt' or isinstance(data__StepExtension__kind, str) and data__StepExtension__kind == 'tool_result'):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".StepExtension.kind must be one of [None, 'agent_message', 'compaction', 'delegation', 'prompt', 'reasoning', 'response', 'system_prompt', 'tool_result']", value=data__StepExtension__kind, name="" + (name_prefix or "data") + ".StepExtension.kind", definition={'type': ['string', 'null'], 'enum': [None, 'agent_message', 'compaction', 'delegation', 'prompt', 'reasoning', 'response', 'system_prompt', 'tool_result']}, rule='enum')
                if "message_indexes" in data__StepExtension_keys:
                    data__StepExtension_keys.remove("message_indexes")
                    data__StepExtension__messageindexes = data__StepExtension["message_indexes"]
                    if not isinstance(data__StepExtension__messageindexes, (list, tuple, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".StepExtension.message_indexes must be array or null", value=data__StepExtension__messageindexes, name="" + (name_prefix or "data") + ".StepExtension.message_indexes", definition={'type': ['array', 'null'], 'items': {'type': 'integer', 'minimum': 0}}, rule='type')
                    data__StepExtension__messageindexes_is_list = isinstance(data__StepExtension__messageindexes, (list, tuple))
                    if data__StepExtension__messageindexes_is_list:
                        data__StepExtension__messageindexes_len = len(data__StepExtension__messageindexes)
                        for data__StepExtension__messageindexes_x, data__StepExtension__messageindexes_item in enumerate(data__StepExtension__messageindexes):
                            if not isinstance(data__StepExtension__messageindexes_item, (int)) and not (isinstance(data__StepExtension__messageindexes_item, float) and data__StepExtension__messageindexes_item.is_integer()) or isinstance(data__StepExtension__messageindexes_item, bool):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".StepExtension.message_indexes[{data__StepExtension__messageindexes_x}]".format(**locals()) + " must be integer", value=data__StepExtension__messageindexes_item, name="" + (name_prefix or "data") + ".StepExtension.message_indexes[{data__StepExtension__messageindexes_x}]".format(**locals()) + "", definition={'type': 'integer', 'minimum': 0}, rule='type')
                            if isinstance(data__StepExtension__messageindexes_item, (int, float, Decimal)) and not isinstance(data__StepExtension__messageindexes_item, bool):
                                if data__StepExtension__messageindexes_item < 0:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".StepExtension.message_indexes[{data__StepExtension__messageindexes_x}]".format(**locals()) + " must be bigger than or equal to 0", value=data__StepExtension__messageindexes_item, name="" + (name_prefix or "data") + ".StepExtension.message_indexes[{data__StepExtension__messageindexes_x}]".format(**locals()) + "", definition={'type': 'integer', 'minimum': 0}, rule='minimum')
                if "roles" in data__StepExtension_keys:
                    data__StepExtension_keys.remove("roles")
                    data__StepExtension__roles = data__StepExtension["roles"]
                    if not isinstance(data__StepExtension__roles, (list, tuple, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".StepExtension.roles must be array or null", value=data__StepExtension__roles, name="" + (name_prefix or "data") + ".StepExtension.roles", definition={'type': ['array', 'null'], 'items': {'type': 'string'}}, rule='type')
                    data__StepExtension__roles_is_list = isinstance(data__StepExtension__roles, (list, tuple))
                    if data__StepExtension__roles_is_list:
                        data__StepExtension__roles_len = len(data__StepExtension__roles)
                        for data__StepExtension__roles_x, data__StepExtension__roles_item in enumerate(data__StepExtension__roles):
                            if not isinstance(data__StepExtension__roles_item, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".StepExtension.roles[{data__StepExtension__roles_x}]".format(**locals()) + " must be string", value=data__StepExtension__roles_item, name="" + (name_prefix or "data") + ".StepExtension.roles[{data__StepExtension__roles_x}]".format(**locals()) + "", definition={'type': 'string'}, rule='type')
                if "human" in data__StepExtension_keys:
                    data__StepExtension_keys.remove("human")
                    data__StepExtension__human = data__StepExtension["human"]
                    if not isinstance(data__StepExtension__human, (bool, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".StepExtension.human must be boolean or null", value=data__StepExtension__human, name="" + (name_prefix or "data") + ".StepExtension.human", definition={'type': ['boolean', 'null']}, rule='type')
                if "timestamp_status" in data__StepExtension_keys:
                    data__StepExtension_keys.remove("timestamp_status")
                    data__StepExtension__timestampstatus = data__StepExtension["timestamp_status"]
                    if not isinstance(data__StepExtension__timestampstatus, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".StepExtension.timestamp_status must be string or null", value=data__StepExtension__timestampstatus, name="" + (name_prefix or "data") + ".StepExtension.timestamp_status", definition={'type': ['string', 'null'], 'enum': [None, 'session-order-only']}, rule='type')
                    if not (data__StepExtension__timestampstatus is None or isinstance(data__StepExtension__timestampstatus, str) and data__StepExtension__timestampstatus == 'session-order-only'):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".StepExtension.timestamp_status must be one of [None, 'session-order-only']", value=data__StepExtension__timestampstatus, name="" + (name_prefix or "data") + ".StepExtension.timestamp_status", definition={'type': ['string', 'null'], 'enum': [None, 'session-order-only']}, rule='enum')
                if "provider_ids" in data__StepExtension_keys:
                    data__StepExtension_keys.remove("provider_ids")
                    data__StepExtension__providerids = data__StepExtension["provider_ids"]
                    data__StepExtension__providerids_any_of_count16 = 0
                    if not data__StepExtension__providerids_any_of_count16:
                        try:
                            if not isinstance(data__StepExtension__providerids, (dict)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".StepExtension.provider_ids must be object", value=data__StepExtension__providerids, name="" + (name_prefix or "data") + ".StepExtension.provider_ids", definition={'type': 'object'}, rule='type')
                            data__StepExtension__providerids_any_of_count16 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__StepExtension__providerids_any_of_count16:
                        try:
                            if not isinstance(data__StepExtension__providerids, (NoneType)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".StepExtension.provider_ids must be null", value=data__StepExtension__providerids, name="" + (name_prefix or "data") + ".StepExtension.provider_ids", definition={'type': 'null'}, rule='type')
                            data__StepExtension__providerids_any_of_count16 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__StepExtension__providerids_any_of_count16:
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".StepExtension.provider_ids cannot be validated by any definition", value=data__StepExtension__providerids, name="" + (name_prefix or "data") + ".StepExtension.provider_ids", definition={'anyOf': [{'type': 'object'}, {'type': 'null'}]}, rule='anyOf')
                if "usage" in data__StepExtension_keys:
                    data__StepExtension_keys.remove("usage")
                    data__StepExtension__usage = data__StepExtension["usage"]
                    data__StepExtension__usage_any_of_count17 = 0
                    if not data__StepExtension__usage_any_of_count17:
                        try:
                            if not isinstance(data__StepExtension__usage, (dict)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".StepExtension.usage must be object", value=data__StepExtension__usage, name="" + (name_prefix or "data") + ".StepExtension.usage", definition={'type': 'object'}, rule='type')
                            data__StepExtension__usage_any_of_count17 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__StepExtension__usage_any_of_count17:
                        try:
                            if not isinstance(data__StepExtension__usage, (NoneType)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".StepExtension.usage must be null", value=data__StepExtension__usage, name="" + (name_prefix or "data") + ".StepExtension.usage", definition={'type': 'null'}, rule='type')
                            data__StepExtension__usage_any_of_count17 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__StepExtension__usage_any_of_count17:
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".StepExtension.usage cannot be validated by any definition", value=data__StepExtension__usage, name="" + (name_prefix or "data") + ".StepExtension.usage", definition={'anyOf': [{'type': 'object'}, {'type': 'null'}]}, rule='anyOf')
                if "cost_source" in data__StepExtension_keys:
                    data__StepExtension_keys.remove("cost_source")
                    data__StepExtension__costsource = data__StepExtension["cost_source"]
                    if not isinstance(data__StepExtension__costsource, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".StepExtension.cost_source must be string or null", value=data__StepExtension__costsource, name="" + (name_prefix or "data") + ".StepExtension.cost_source", definition={'type': ['string', 'null'], 'enum': [None, 'estimated']}, rule='type')
                    if not (data__StepExtension__costsource is None or isinstance(data__StepExtension__costsource, str) and data__StepExtension__costsource == 'estimated'):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".StepExtension.cost_source must be one of [None, 'estimated']", value=data__StepExtension__costsource, name="" + (name_prefix or "data") + ".StepExtension.cost_source", definition={'type': ['string', 'null'], 'enum': [None, 'estimated']}, rule='enum')
                if "stop_reason" in data__StepExtension_keys:
                    data__StepExtension_keys.remove("stop_reason")
                    data__StepExtension__stopreason = data__StepExtension["stop_reason"]
                    if not isinstance(data__StepExtension__stopreason, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".StepExtension.stop_reason must be string or null", value=data__StepExtension__stopreason, name="" + (name_prefix or "data") + ".StepExtension.stop_reason", definition={'type': ['string', 'null']}, rule='type')
                if "permission_mode" in data__StepExtension_keys:
                    data__StepExtension_keys.remove("permission_mode")
                    data__StepExtension__permissionmode = data__StepExtension["permission_mode"]
                    if not isinstance(data__StepExtension__permissionmode, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".StepExtension.permission_mode must be string or null", value=data__StepExtension__permissionmode, name="" + (name_prefix or "data") + ".StepExtension.permission_mode", definition={'type': ['string', 'null']}, rule='type')
                if "sidechain" in data__StepExtension_keys:
                    data__StepExtension_keys.remove("sidechain")
                    data__StepExtension__sidechain = data__StepExtension["sidechain"]
                    if not isinstance(data__StepExtension__sidechain, (bool, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".StepExtension.sidechain must be boolean or null", value=data__StepExtension__sidechain, name="" + (name_prefix or "data") + ".StepExtension.sidechain", definition={'type': ['boolean', 'null']}, rule='type')
                if "agent_id" in data__StepExtension_keys:
                    data__StepExtension_keys.remove("agent_id")
                    data__StepExtension__agentid = data__StepExtension["agent_id"]
                    if not isinstance(data__StepExtension__agentid, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".StepExtension.agent_id must be string or null", value=data__StepExtension__agentid, name="" + (name_prefix or "data") + ".StepExtension.agent_id", definition={'type': ['string', 'null']}, rule='type')
                if "delegation" in data__StepExtension_keys:
                    data__StepExtension_keys.remove("delegation")
                    data__StepExtension__delegation = data__StepExtension["delegation"]
                    data__StepExtension__delegation_any_of_count18 = 0
                    if not data__StepExtension__delegation_any_of_count18:
                        try:
                            if not isinstance(data__StepExtension__delegation, (dict)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".StepExtension.delegation must be object", value=data__StepExtension__delegation, name="" + (name_prefix or "data") + ".StepExtension.delegation", definition={'type': 'object'}, rule='type')
                            data__StepExtension__delegation_any_of_count18 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__StepExtension__delegation_any_of_count18:
                        try:
                            if not isinstance(data__StepExtension__delegation, (NoneType)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".StepExtension.delegation must be null", value=data__StepExtension__delegation, name="" + (name_prefix or "data") + ".StepExtension.delegation", definition={'type': 'null'}, rule='type')
                            data__StepExtension__delegation_any_of_count18 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__StepExtension__delegation_any_of_count18:
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".StepExtension.delegation cannot be validated by any definition", value=data__StepExtension__delegation, name="" + (name_prefix or "data") + ".StepExtension.delegation", definition={'anyOf': [{'type': 'object'}, {'type': 'null'}]}, rule='anyOf')
                if "attachments" in data__StepExtension_keys:
                    data__StepExtension_keys.remove("attachments")
                    data__StepExtension__attachments = data__StepExtension["attachments"]
                    if not isinstance(data__StepExtension__attachments, (list, tuple, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".StepExtension.attachments must be array or null", value=data__StepExtension__attachments, name="" + (name_prefix or "data") + ".StepExtension.attachments", definition={'type': ['array', 'null']}, rule='type')
                if "context" in data__StepExtension_keys:
                    data__StepExtension_keys.remove("context")
                    data__StepExtension__context = data__StepExtension["context"]
                    if not isinstance(data__StepExtension__context, (list, tuple, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".StepExtension.context must be array or null", value=data__StepExtension__context, name="" + (name_prefix or "data") + ".StepExtension.context", definition={'type': ['array', 'null']}, rule='type')
        if "ProviderIds" in data_keys:
            data_keys.remove("ProviderIds")
            data__ProviderIds = data["ProviderIds"]
            if not isinstance(data__ProviderIds, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".ProviderIds must be object", value=data__ProviderIds, name="" + (name_prefix or "data") + ".ProviderIds", definition={'type': 'object', 'properties': {'request_ids': {'type': ['array', 'null'], 'items': {'type': 'string'}}, 'message_ids': {'type': ['array', 'null'], 'items': {'type': 'string'}}, 'uuids': {'type': ['array', 'null'], 'items': {'type': 'string'}}}}, rule='type')
            data__ProviderIds_is_dict = isinstance(data__ProviderIds, dict)
            if data__ProviderIds_is_dict:
                data__ProviderIds_keys = set(data__ProviderIds.keys())
                if "request_ids" in data__ProviderIds_keys:
                    data__ProviderIds_keys.remove("request_ids")
                    data__ProviderIds__requestids = data__ProviderIds["request_ids"]
                    if not isinstance(data__ProviderIds__requestids, (list, tuple, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".ProviderIds.request_ids must be array or null", value=data__ProviderIds__requestids, name="" + (name_prefix or "data") + ".ProviderIds.request_ids", definition={'type': ['array', 'null'], 'items': {'type': 'string'}}, rule='type')
                    data__ProviderIds__requestids_is_list = isinstance(data__ProviderIds__requestids, (list, tuple))
                    if data__ProviderIds__requestids_is_list:
                        data__ProviderIds__requestids_len = len(data__ProviderIds__requestids)
                        for data__ProviderIds__requestids_x, data__ProviderIds__requestids_item in enumerate(data__ProviderIds__requestids):
                            if not isinstance(data__ProviderIds__requestids_item, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".ProviderIds.request_ids[{data__ProviderIds__requestids_x}]".format(**locals()) + " must be string", value=data__ProviderIds__requestids_item, name="" + (name_prefix or "data") + ".ProviderIds.request_ids[{data__ProviderIds__requestids_x}]".format(**locals()) + "", definition={'type': 'string'}, rule='type')
                if "message_ids" in data__ProviderIds_keys:
                    data__ProviderIds_keys.remove("message_ids")
                    data__ProviderIds__messageids = data__ProviderIds["message_ids"]
                    if not isinstance(data__ProviderIds__messageids, (list, tuple, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".ProviderIds.message_ids must be array or null", value=data__ProviderIds__messageids, name="" + (name_prefix or "data") + ".ProviderIds.message_ids", definition={'type': ['array', 'null'], 'items': {'type': 'string'}}, rule='type')
                    data__ProviderIds__messageids_is_list = isinstance(data__ProviderIds__messageids, (list, tuple))
                    if data__ProviderIds__messageids_is_list:
                        data__ProviderIds__messageids_len = len(data__ProviderIds__messageids)
                        for data__ProviderIds__messageids_x, data__ProviderIds__messageids_item in enumerate(data__ProviderIds__messageids):
                            if not isinstance(data__ProviderIds__messageids_item, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".ProviderIds.message_ids[{data__ProviderIds__messageids_x}]".format(**locals()) + " must be string", value=data__ProviderIds__messageids_item, name="" + (name_prefix or "data") + ".ProviderIds.message_ids[{data__ProviderIds__messageids_x}]".format(**locals()) + "", definition={'type': 'string'}, rule='type')
                if "uuids" in data__ProviderIds_keys:
                    data__ProviderIds_keys.remove("uuids")
                    data__ProviderIds__uuids = data__ProviderIds["uuids"]
                    if not isinstance(data__ProviderIds__uuids, (list, tuple, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".ProviderIds.uuids must be array or null", value=data__ProviderIds__uuids, name="" + (name_prefix or "data") + ".ProviderIds.uuids", definition={'type': ['array', 'null'], 'items': {'type': 'string'}}, rule='type')
                    data__ProviderIds__uuids_is_list = isinstance(data__ProviderIds__uuids, (list, tuple))
                    if data__ProviderIds__uuids_is_list:
                        data__ProviderIds__uuids_len = len(data__ProviderIds__uuids)
                        for data__ProviderIds__uuids_x, data__ProviderIds__uuids_item in enumerate(data__ProviderIds__uuids):
                            if not isinstance(data__ProviderIds__uuids_item, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".ProviderIds.uuids[{data__ProviderIds__uuids_x}]".format(**locals()) + " must be string", value=data__ProviderIds__uuids_item, name="" + (name_prefix or "data") + ".ProviderIds.uuids[{data__ProviderIds__uuids_x}]".format(**locals()) + "", definition={'type': 'string'}, rule='type')
        if "Usage" in data_keys:
            data_keys.remove("Usage")
            data__Usage = data["Usage"]
            if not isinstance(data__Usage, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".Usage must be object", value=data__Usage, name="" + (name_prefix or "data") + ".Usage", definition={'type': 'object', 'properties': {'input_tokens': {'type': ['integer', 'null']}, 'cache_read_input_tokens': {'type': ['integer', 'null']}, 'cache_creation_input_tokens': {'type': ['integer', 'null']}, 'output_tokens': {'type': ['integer', 'null']}, 'reasoning_tokens': {'type': ['integer', 'null']}, 'estimated': {'type': ['boolean', 'null']}}}, rule='type')
            data__Usage_is_dict = isinstance(data__Usage, dict)
            if data__Usage_is_dict:
                data__Usage_keys = set(data__Usage.keys())
                if "input_tokens" in data__Usage_keys:
                    data__Usage_keys.remove("input_tokens")
                    data__Usage__inputtokens = data__Usage["input_tokens"]
                    if not isinstance(data__Usage__inputtokens, (int, NoneType)) and not (isinstance(data__Usage__inputtokens, float) and data__Usage__inputtokens.is_integer()) or isinstance(data__Usage__inputtokens, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Usage.input_tokens must be integer or null", value=data__Usage__inputtokens, name="" + (name_prefix or "data") + ".Usage.input_tokens", definition={'type': ['integer', 'null']}, rule='type')
                if "cache_read_input_tokens" in data__Usage_keys:
                    data__Usage_keys.remove("cache_read_input_tokens")
                    data__Usage__cachereadinputtokens = data__Usage["cache_read_input_tokens"]
                    if not isinstance(data__Usage__cachereadinputtokens, (int, NoneType)) and not (isinstance(data__Usage__cachereadinputtokens, float) and data__Usage__cachereadinputtokens.is_integer()) or isinstance(data__Usage__cachereadinputtokens, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Usage.cache_read_input_tokens must be integer or null", value=data__Usage__cachereadinputtokens, name="" + (name_prefix or "data") + ".Usage.cache_read_input_tokens", definition={'type': ['integer', 'null']}, rule='type')
                if "cache_creation_input_tokens" in data__Usage_keys:
                    data__Usage_keys.remove("cache_creation_input_tokens")
                    data__Usage__cachecreationinputtokens = data__Usage["cache_creation_input_tokens"]
                    if not isinstance(data__Usage__cachecreationinputtokens, (int, NoneType)) and not (isinstance(data__Usage__cachecreationinputtokens, float) and data__Usage__cachecreationinputtokens.is_integer()) or isinstance(data__Usage__cachecreationinputtokens, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Usage.cache_creation_input_tokens must be integer or null", value=data__Usage__cachecreationinputtokens, name="" + (name_prefix or "data") + ".Usage.cache_creation_input_tokens", definition={'type': ['integer', 'null']}, rule='type')
                if "output_tokens" in data__Usage_keys:
                    data__Usage_keys.remove("output_tokens")
                    data__Usage__outputtokens = data__Usage["output_tokens"]
                    if not isinstance(data__Usage__outputtokens, (int, NoneType)) and not (isinstance(data__Usage__outputtokens, float) and data__Usage__outputtokens.is_integer()) or isinstance(data__Usage__outputtokens, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Usage.output_tokens must be integer or null", value=data__Usage__outputtokens, name="" + (name_prefix or "data") + ".Usage.output_tokens", definition={'type': ['integer', 'null']}, rule='type')
                if "reasoning_tokens" in data__Usage_keys:
                    data__Usage_keys.remove("reasoning_tokens")
                    data__Usage__reasoningtokens = data__Usage["reasoning_tokens"]
                    if not isinstance(data__Usage__reasoningtokens, (int, NoneType)) and not (isinstance(data__Usage__reasoningtokens, float) and data__Usage__reasoningtokens.is_integer()) or isinstance(data__Usage__reasoningtokens, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Usage.reasoning_tokens must be integer or null", value=data__Usage__reasoningtokens, name="" + (name_prefix or "data") + ".Usage.reasoning_tokens", definition={'type': ['integer', 'null']}, rule='type')
                if "estimated" in data__Usage_keys:
                    data__Usage_keys.remove("estimated")
                    data__Usage__estimated = data__Usage["estimated"]
                    if not isinstance(data__Usage__estimated, (bool, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Usage.estimated must be boolean or null", value=data__Usage__estimated, name="" + (name_prefix or "data") + ".Usage.estimated", definition={'type': ['boolean', 'null']}, rule='type')
        if "Delegation" in data_keys:
            data_keys.remove("Delegation")
            data__Delegation = data["Delegation"]
            if not isinstance(data__Delegation, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".Delegation must be object", value=data__Delegation, name="" + (name_prefix or "data") + ".Delegation", definition={'type': 'object', 'properties': {'message_type': {'type': ['string', 'null']}, 'task_name': {'type': ['string', 'null']}, 'author': {'type': ['string', 'null']}, 'recipient': {'type': ['string', 'null']}}}, rule='type')
            data__Delegation_is_dict = isinstance(data__Delegation, dict)
            if data__Delegation_is_dict:
                data__Delegation_keys = set(data__Delegation.keys())
                if "message_type" in data__Delegation_keys:
                    data__Delegation_keys.remove("message_type")
                    data__Delegation__messagetype = data__Delegation["message_type"]
                    if not isinstance(data__Delegation__messagetype, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Delegation.message_type must be string or null", value=data__Delegation__messagetype, name="" + (name_prefix or "data") + ".Delegation.message_type", definition={'type': ['string', 'null']}, rule='type')
                if "task_name" in data__Delegation_keys:
                    data__Delegation_keys.remove("task_name")
                    data__Delegation__taskname = data__Delegation["task_name"]
                    if not isinstance(data__Delegation__taskname, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Delegation.task_name must be string or null", value=data__Delegation__taskname, name="" + (name_prefix or "data") + ".Delegation.task_name", definition={'type': ['string', 'null']}, rule='type')
                if "author" in data__Delegation_keys:
                    data__Delegation_keys.remove("author")
                    data__Delegation__author = data__Delegation["author"]
                    if not isinstance(data__Delegation__author, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Delegation.author must be string or null", value=data__Delegation__author, name="" + (name_prefix or "data") + ".Delegation.author", definition={'type': ['string', 'null']}, rule='type')
                if "recipient" in data__Delegation_keys:
                    data__Delegation_keys.remove("recipient")
                    data__Delegation__recipient = data__Delegation["recipient"]
                    if not isinstance(data__Delegation__recipient, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Delegation.recipient must be string or null", value=data__Delegation__recipient, name="" + (name_prefix or "data") + ".Delegation.recipient", definition={'type': ['string', 'null']}, rule='type')
        if "Attachment" in data_keys:
            data_keys.remove("Attachment")
            data__Attachment = data["Attachment"]
            if not isinstance(data__Attachment, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".Attachment must be object", value=data__Attachment, name="" + (name_prefix or "data") + ".Attachment", definition={'type': 'object', 'properties': {'name': {'type': ['string', 'null']}, 'media_type': {'type': ['string', 'null']}, 'bytes': {'type': ['integer', 'null'], 'minimum': 0}, 'sha256': {'type': ['string', 'null']}}}, rule='type')
            data__Attachment_is_dict = isinstance(data__Attachment, dict)
            if data__Attachment_is_dict:
                data__Attachment_keys = set(data__Attachment.keys())
                if "name" in data__Attachment_keys:
                    data__Attachment_keys.remove("name")
                    data__Attachment__name = data__Attachment["name"]
                    if not isinstance(data__Attachment__name, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Attachment.name must be string or null", value=data__Attachment__name, name="" + (name_prefix or "data") + ".Attachment.name", definition={'type': ['string', 'null']}, rule='type')
                if "media_type" in data__Attachment_keys:
                    data__Attachment_keys.remove("media_type")
                    data__Attachment__mediatype = data__Attachment["media_type"]
                    if not isinstance(data__Attachment__mediatype, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Attachment.media_type must be string or null", value=data__Attachment__mediatype, name="" + (name_prefix or "data") + ".Attachment.media_type", definition={'type': ['string', 'null']}, rule='type')
                if "bytes" in data__Attachment_keys:
                    data__Attachment_keys.remove("bytes")
                    data__Attachment__bytes = data__Attachment["bytes"]
                    if not isinstance(data__Attachment__bytes, (int, NoneType)) and not (isinstance(data__Attachment__bytes, float) and data__Attachment__bytes.is_integer()) or isinstance(data__Attachment__bytes, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Attachment.bytes must be integer or null", value=data__Attachment__bytes, name="" + (name_prefix or "data") + ".Attachment.bytes", definition={'type': ['integer', 'null'], 'minimum': 0}, rule='type')
                    if isinstance(data__Attachment__bytes, (int, float, Decimal)) and not isinstance(data__Attachment__bytes, bool):
                        if data__Attachment__bytes < 0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".Attachment.bytes must be bigger than or equal to 0", value=data__Attachment__bytes, name="" + (name_prefix or "data") + ".Attachment.bytes", definition={'type': ['integer', 'null'], 'minimum': 0}, rule='minimum')
                if "sha256" in data__Attachment_keys:
                    data__Attachment_keys.remove("sha256")
                    data__Attachment__sha256 = data__Attachment["sha256"]
                    if not isinstance(data__Attachment__sha256, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Attachment.sha256 must be string or null", value=data__Attachment__sha256, name="" + (name_prefix or "data") + ".Attachment.sha256", definition={'type': ['string', 'null']}, rule='type')
        if "ToolCallExtension" in data_keys:
            data_keys.remove("ToolCallExtension")
            data__ToolCallExtension = data["ToolCallExtension"]
            if not isinstance(data__ToolCallExtension, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".ToolCallExtension must be object", value=data__ToolCallExtension, name="" + (name_prefix or "data") + ".ToolCallExtension", definition={'type': 'object', 'properties': {'title': {'type': ['string', 'null']}, 'category': {'type': ['string', 'null']}, 'target': {'type': ['string', 'null']}, 'status': {'type': ['string', 'null']}, 'started_at': {'type': ['string', 'null']}, 'original_id': {'type': ['string', 'null']}, 'code_mode_wrapper': {'anyOf': [{'type': 'boolean'}, {'type': 'string'}, {'type': 'object'}, {'type': 'null'}]}, 'mcp_server': {'type': ['string', 'null']}}}, rule='type')
            data__ToolCallExtension_is_dict = isinstance(data__ToolCallExtension, dict)
            if data__ToolCallExtension_is_dict:
                data__ToolCallExtension_keys = set(data__ToolCallExtension.keys())
                if "title" in data__ToolCallExtension_keys:
                    data__ToolCallExtension_keys.remove("title")
                    data__ToolCallExtension__title = data__ToolCallExtension["title"]
                    if not isinstance(data__ToolCallExtension__title, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".ToolCallExtension.title must be string or null", value=data__ToolCallExtension__title, name="" + (name_prefix or "data") + ".ToolCallExtension.title", definition={'type': ['string', 'null']}, rule='type')
                if "category" in data__ToolCallExtension_keys:
                    data__ToolCallExtension_keys.remove("category")
                    data__ToolCallExtension__category = data__ToolCallExtension["category"]
                    if not isinstance(data__ToolCallExtension__category, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".ToolCallExtension.category must be string or null", value=data__ToolCallExtension__category, name="" + (name_prefix or "data") + ".ToolCallExtension.category", definition={'type': ['string', 'null']}, rule='type')
                if "target" in data__ToolCallExtension_keys:
                    data__ToolCallExtension_keys.remove("target")
                    data__ToolCallExtension__target = data__ToolCallExtension["target"]
                    if not isinstance(data__ToolCallExtension__target, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".ToolCallExtension.target must be string or null", value=data__ToolCallExtension__target, name="" + (name_prefix or "data") + ".ToolCallExtension.target", definition={'type': ['string', 'null']}, rule='type')
                if "status" in data__ToolCallExtension_keys:
                    data__ToolCallExtension_keys.remove("status")
                    data__ToolCallExtension__status = data__ToolCallExtension["status"]
                    if not isinstance(data__ToolCallExtension__status, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".ToolCallExtension.status must be string or null", value=data__ToolCallExtension__status, name="" + (name_prefix or "data") + ".ToolCallExtension.status", definition={'type': ['string', 'null']}, rule='type')
                if "started_at" in data__ToolCallExtension_keys:
                    data__ToolCallExtension_keys.remove("started_at")
                    data__ToolCallExtension__startedat = data__ToolCallExtension["started_at"]
                    if not isinstance(data__ToolCallExtension__startedat, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".ToolCallExtension.started_at must be string or null", value=data__ToolCallExtension__startedat, name="" + (name_prefix or "data") + ".ToolCallExtension.started_at", definition={'type': ['string', 'null']}, rule='type')
                if "original_id" in data__ToolCallExtension_keys:
                    data__ToolCallExtension_keys.remove("original_id")
                    data__ToolCallExtension__originalid = data__ToolCallExtension["original_id"]
                    if not isinstance(data__ToolCallExtension__originalid, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".ToolCallExtension.original_id must be string or null", value=data__ToolCallExtension__originalid, name="" + (name_prefix or "data") + ".ToolCallExtension.original_id", definition={'type': ['string', 'null']}, rule='type')
                if "code_mode_wrapper" in data__ToolCallExtension_keys:
                    data__ToolCallExtension_keys.remove("code_mode_wrapper")
                    data__ToolCallExtension__codemodewrapper = data__ToolCallExtension["code_mode_wrapper"]
                    data__ToolCallExtension__codemodewrapper_any_of_count19 = 0
                    if not data__ToolCallExtension__codemodewrapper_any_of_count19:
                        try:
                            if not isinstance(data__ToolCallExtension__codemodewrapper, (bool)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".ToolCallExtension.code_mode_wrapper must be boolean", value=data__ToolCallExtension__codemodewrapper, name="" + (name_prefix or "data") + ".ToolCallExtension.code_mode_wrapper", definition={'type': 'boolean'}, rule='type')
                            data__ToolCallExtension__codemodewrapper_any_of_count19 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__ToolCallExtension__codemodewrapper_any_of_count19:
                        try:
                            if not isinstance(data__ToolCallExtension__codemodewrapper, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".ToolCallExtension.code_mode_wrapper must be string", value=data__ToolCallExtension__codemodewrapper, name="" + (name_prefix or "data") + ".ToolCallExtension.code_mode_wrapper", definition={'type': 'string'}, rule='type')
                            data__ToolCallExtension__codemodewrapper_any_of_count19 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__ToolCallExtension__codemodewrapper_any_of_count19:
                        try:
                            if not isinstance(data__ToolCallExtension__codemodewrapper, (dict)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".ToolCallExtension.code_mode_wrapper must be object", value=data__ToolCallExtension__codemodewrapper, name="" + (name_prefix or "data") + ".ToolCallExtension.code_mode_wrapper", definition={'type': 'object'}, rule='type')
                            data__ToolCallExtension__codemodewrapper_any_of_count19 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__ToolCallExtension__codemodewrapper_any_of_count19:
                        try:
                            if not isinstance(data__ToolCallExtension__codemodewrapper, (NoneType)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".ToolCallExtension.code_mode_wrapper must be null", value=data__ToolCallExtension__codemodewrapper, name="" + (name_prefix or "data") + ".ToolCallExtension.code_mode_wrapper", definition={'type': 'null'}, rule='type')
                            data__ToolCallExtension__codemodewrapper_any_of_count19 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__ToolCallExtension__codemodewrapper_any_of_count19:
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".ToolCallExtension.code_mode_wrapper cannot be validated by any definition", value=data__ToolCallExtension__codemodewrapper, name="" + (name_prefix or "data") + ".ToolCallExtension.code_mode_wrapper", definition={'anyOf': [{'type': 'boolean'}, {'type': 'string'}, {'type': 'object'}, {'type': 'null'}]}, rule='anyOf')
                if "mcp_server" in data__ToolCallExtension_keys:
                    data__ToolCallExtension_keys.remove("mcp_server")
                    data__ToolCallExtension__mcpserver = data__ToolCallExtension["mcp_server"]
                    if not isinstance(data__ToolCallExtension__mcpserver, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".ToolCallExtension.mcp_server must be string or null", value=data__ToolCallExtension__mcpserver, name="" + (name_prefix or "data") + ".ToolCallExtension.mcp_server", definition={'type': ['string', 'null']}, rule='type')
        if "ObservationResultExtension" in data_keys:
            data_keys.remove("ObservationResultExtension")
            data__ObservationResultExtension = data["ObservationResultExtension"]
            if not isinstance(data__ObservationResultExtension, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".ObservationResultExtension must be object", value=data__ObservationResultExtension, name="" + (name_prefix or "data") + ".ObservationResultExtension", definition={'type': 'object', 'properties': {'status': {'type': ['string', 'null']}, 'is_error': {'type': ['boolean', 'null']}, 'completed_at': {'type': ['string', 'null']}, 'line_count': {'type': ['integer', 'null'], 'minimum': 0}, 'lines_added': {'type': ['integer', 'null'], 'minimum': 0}, 'lines_removed': {'type': ['integer', 'null'], 'minimum': 0}, 'message_index': {'type': ['integer', 'null'], 'minimum': 0}, 'unmatched': {'type': ['boolean', 'null']}, 'attachments': {'type': ['array', 'null']}}}, rule='type')
            data__ObservationResultExtension_is_dict = isinstance(data__ObservationResultExtension, dict)
            if data__ObservationResultExtension_is_dict:
                data__ObservationResultExtension_keys = set(data__ObservationResultExtension.keys())
                if "status" in data__ObservationResultExtension_keys:
                    data__ObservationResultExtension_keys.remove("status")
                    data__ObservationResultExtension__status = data__ObservationResultExtension["status"]
                    if not isinstance(data__ObservationResultExtension__status, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".ObservationResultExtension.status must be string or null", value=data__ObservationResultExtension__status, name="" + (name_prefix or "data") + ".ObservationResultExtension.status", definition={'type': ['string', 'null']}, rule='type')
                if "is_error" in data__ObservationResultExtension_keys:
                    data__ObservationResultExtension_keys.remove("is_error")
                    data__ObservationResultExtension__iserror = data__ObservationResultExtension["is_error"]
                    if not isinstance(data__ObservationResultExtension__iserror, (bool, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".ObservationResultExtension.is_error must be boolean or null", value=data__ObservationResultExtension__iserror, name="" + (name_prefix or "data") + ".ObservationResultExtension.is_error", definition={'type': ['boolean', 'null']}, rule='type')
                if "completed_at" in data__ObservationResultExtension_keys:
                    data__ObservationResultExtension_keys.remove("completed_at")
                    data__ObservationResultExtension__completedat = data__ObservationResultExtension["completed_at"]
                    if not isinstance(data__ObservationResultExtension__completedat, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".ObservationResultExtension.completed_at must be string or null", value=data__ObservationResultExtension__completedat, name="" + (name_prefix or "data") + ".ObservationResultExtension.completed_at", definition={'type': ['string', 'null']}, rule='type')
                if "line_count" in data__ObservationResultExtension_keys:
                    data__ObservationResultExtension_keys.remove("line_count")
                    data__ObservationResultExtension__linecount = data__ObservationResultExtension["line_count"]
                    if not isinstance(data__ObservationResultExtension__linecount, (int, NoneType)) and not (isinstance(data__ObservationResultExtension__linecount, float) and data__ObservationResultExtension__linecount.is_integer()) or isinstance(data__ObservationResultExtension__linecount, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".ObservationResultExtension.line_count must be integer or null", value=data__ObservationResultExtension__linecount, name="" + (name_prefix or "data") + ".ObservationResultExtension.line_count", definition={'type': ['integer', 'null'], 'minimum': 0}, rule='type')
                    if isinstance(data__ObservationResultExtension__linecount, (int, float, Decimal)) and not isinstance(data__ObservationResultExtension__linecount, bool):
                        if data__ObservationResultExtension__linecount < 0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".ObservationResultExtension.line_count must be bigger than or equal to 0", value=data__ObservationResultExtension__linecount, name="" + (name_prefix or "data") + ".ObservationResultExtension.line_count", definition={'type': ['integer', 'null'], 'minimum': 0}, rule='minimum')
                if "lines_added" in data__ObservationResultExtension_keys:
                    data__ObservationResultExtension_keys.remove("lines_added")
                    data__ObservationResultExtension__linesadded = data__ObservationResultExtension["lines_added"]
                    if not isinstance(data__ObservationResultExtension__linesadded, (int, NoneType)) and not (isinstance(data__ObservationResultExtension__linesadded, float) and data__ObservationResultExtension__linesadded.is_integer()) or isinstance(data__ObservationResultExtension__linesadded, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".ObservationResultExtension.lines_added must be integer or null", value=data__ObservationResultExtension__linesadded, name="" + (name_prefix or "data") + ".ObservationResultExtension.lines_added", definition={'type': ['integer', 'null'], 'minimum': 0}, rule='type')
                    if isinstance(data__ObservationResultExtension__linesadded, (int, float, Decimal)) and not isinstance(data__ObservationResultExtension__linesadded, bool):
                        if data__ObservationResultExtension__linesadded < 0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".ObservationResultExtension.lines_added must be bigger than or equal to 0", value=data__ObservationResultExtension__linesadded, name="" + (name_prefix or "data") + ".ObservationResultExtension.lines_added", definition={'type': ['integer', 'null'], 'minimum': 0}, rule='minimum')
                if "lines_removed" in data__ObservationResultExtension_keys:
                    data__ObservationResultExtension_keys.remove("lines_removed")
                    data__ObservationResultExtension__linesremoved = data__ObservationResultExtension["lines_removed"]
                    if not isinstance(data__ObservationResultExtension__linesremoved, (int, NoneType)) and not (isinstance(data__ObservationResultExtension__linesremoved, float) and data__ObservationResultExtension__linesremoved.is_integer()) or isinstance(data__ObservationResultExtension__linesremoved, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".ObservationResultExtension.lines_removed must be integer or null", value=data__ObservationResultExtension__linesremoved, name="" + (name_prefix or "data") + ".ObservationResultExtension.lines_removed", definition={'type': ['integer', 'null'], 'minimum': 0}, rule='type')
                    if isinstance(data__ObservationResultExtension__linesremoved, (int, float, Decimal)) and not isinstance(data__ObservationResultExtension__linesremoved, bool):
                        if data__ObservationResultExtension__linesremoved < 0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".ObservationResultExtension.lines_removed must be bigger than or equal to 0", value=data__ObservationResultExtension__linesremoved, name="" + (name_prefix or "data") + ".ObservationResultExtension.lines_removed", definition={'type': ['integer', 'null'], 'minimum': 0}, rule='minimum')
                if "message_index" in data__ObservationResultExtension_keys:
                    data__ObservationResultExtension_keys.remove("message_index")
                    data__ObservationResultExtension__messageindex = data__ObservationResultExtension["message_index"]
                    if not isinstance(data__ObservationResultExtension__messageindex, (int, NoneType)) and not (isinstance(data__ObservationResultExtension__messageindex, float) and data__ObservationResultExtension__messageindex.is_integer()) or isinstance(data__ObservationResultExtension__messageindex, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".ObservationResultExtension.message_index must be integer or null", value=data__ObservationResultExtension__messageindex, name="" + (name_prefix or "data") + ".ObservationResultExtension.message_index", definition={'type': ['integer', 'null'], 'minimum': 0}, rule='type')
                    if isinstance(data__ObservationResultExtension__messageindex, (int, float, Decimal)) and not isinstance(data__ObservationResultExtension__messageindex, bool):
                        if data__ObservationResultExtension__messageindex < 0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".ObservationResultExtension.message_index must be bigger than or equal to 0", value=data__ObservationResultExtension__messageindex, name="" + (name_prefix or "data") + ".ObservationResultExtension.message_index", definition={'type': ['integer', 'null'], 'minimum': 0}, rule='minimum')
                if "unmatched" in data__ObservationResultExtension_keys:
                    data__ObservationResultExtension_keys.remove("unmatched")
                    data__ObservationResultExtension__unmatched = data__ObservationResultExtension["unmatched"]
                    if not isinstance(data__ObservationResultExtension__unmatched, (bool, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".ObservationResultExtension.unmatched must be boolean or null", value=data__ObservationResultExtension__unmatched, name="" + (name_prefix or "data") + ".ObservationResultExtension.unmatched", definition={'type': ['boolean', 'null']}, rule='type')
                if "attachments" in data__ObservationResultExtension_keys:
                    data__ObservationResultExtension_keys.remove("attachments")
                    data__ObservationResultExtension__attachments = data__ObservationResultExtension["attachments"]
                    if not isinstance(data__ObservationResultExtension__attachments, (list, tuple, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".ObservationResultExtension.attachments must be array or null", value=data__ObservationResultExtension__attachments, name="" + (name_prefix or "data") + ".ObservationResultExtension.attachments", definition={'type': ['array', 'null']}, rule='type')
        if "SubagentTrajectoryRefExtension" in data_keys:
            data_keys.remove("SubagentTrajectoryRefExtension")
            data__SubagentTrajectoryRefExtension = data["SubagentTrajectoryRefExtension"]
            if not isinstance(data__SubagentTrajectoryRefExtension, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".SubagentTrajectoryRefExtension must be object", value=data__SubagentTrajectoryRefExtension, name="" + (name_prefix or "data") + ".SubagentTrajectoryRefExtension", definition={'type': 'object', 'properties': {'title': {'type': ['string', 'null']}}}, rule='type')
            data__SubagentTrajectoryRefExtension_is_dict = isinstance(data__SubagentTrajectoryRefExtension, dict)
            if data__SubagentTrajectoryRefExtension_is_dict:
                data__SubagentTrajectoryRefExtension_keys = set(data__SubagentTrajectoryRefExtension.keys())
                if "title" in data__SubagentTrajectoryRefExtension_keys:
                    data__SubagentTrajectoryRefExtension_keys.remove("title")
                    data__SubagentTrajectoryRefExtension__title = data__SubagentTrajectoryRefExtension["title"]
                    if not isinstance(data__SubagentTrajectoryRefExtension__title, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".SubagentTrajectoryRefExtension.title must be string or null", value=data__SubagentTrajectoryRefExtension__title, name="" + (name_prefix or "data") + ".SubagentTrajectoryRefExtension.title", definition={'type': ['string', 'null']}, rule='type')
    return data

SCHEMAS = {'TrajectoryExtension': {'type': 'object',
                         'properties': {'version': {'type': 'string', 'pattern': '^EATIF-v1\\.[0-9]+$'},
                                        'producer': {'anyOf': [{'type': 'object'}, {'type': 'null'}]},
                                        'exported_at': {'type': ['string', 'null']},
                                        'options': {'anyOf': [{'type': 'object'}, {'type': 'null'}]},
                                        'source': {'anyOf': [{'type': 'object'}, {'type': 'null'}]},
                                        'session': {'anyOf': [{'type': 'object'}, {'type': 'null'}]},
                                        'workspace': {'anyOf': [{'type': 'object'}, {'type': 'null'}]},
                                        'models': {'anyOf': [{'type': 'array', 'items': {}}, {'type': 'object'},
                                                             {'type': 'null'}]},
                                        'accounting': {'anyOf': [{'type': 'object'}, {'type': 'null'}]},
                                        'activity': {'anyOf': [{'type': 'object'}, {'type': 'null'}]},
                                        'memory': {'anyOf': [{'type': 'array', 'items': {}}, {'type': 'object'},
                                                             {'type': 'null'}]},
                                        'redaction': {'anyOf': [{'type': 'array', 'items': {}}, {'type': 'object'},
                                                                {'type': 'null'}]},
                                        'omissions': {'anyOf': [{'type': 'object'}, {'type': 'null'}]},
                                        'context_records': {'type': ['integer', 'null'], 'minimum': 0},
                                        'trailing_context': {'type': ['array', 'null']},
                                        'subagent_runs': {'type': ['array', 'null']}},
                         'required': ['version']},
 'Producer': {'type': 'object',
              'properties': {'name': {'type': ['string', 'null']}, 'version': {'type': ['string', 'null']}}},
 'ExportOptions': {'type': 'object',
                   'properties': {'reasoning': {'type': ['boolean', 'null']},
                                  'tool_output': {'type': ['boolean', 'null']},
                                  'subagents': {'type': ['boolean', 'null']}}},
 'Source': {'type': 'object',
            'properties': {'provider': {'type': ['string', 'null']},
                           'harness': {'type': ['string', 'null']},
                           'harness_label': {'type': ['string', 'null']},
                           'source_type': {'type': ['string', 'null']},
                           'parser_version': {'anyOf': [{'type': 'string'}, {'type': 'integer'}, {'type': 'null'}]},
                           'harness_versions': {'type': ['array', 'null'], 'items': {'type': 'string'}},
                           'imported_at': {'type': ['string', 'null']}}},
 'Session': {'type': 'object',
             'properties': {'title': {'type': ['string', 'null']},
                            'kind': {'type': ['string', 'null'],
                                     'enum': [None, 'assessment', 'conversation', 'probe', 'sdk_delegated', 'sdk_job',
                                              'subagent']},
                            'started_at': {'type': ['string', 'null']},
                            'ended_at': {'type': ['string', 'null']},
                            'parent_session_id': {'type': ['string', 'null']},
                            'message_count': {'type': ['integer', 'null'], 'minimum': 0},
                            'user_message_count': {'type': ['integer', 'null'], 'minimum': 0},
                            'human_user_message_count': {'type': ['integer', 'null'], 'minimum': 0}}},
 'Workspace': {'type': 'object',
               'properties': {'repo': {'type': ['string', 'null']},
                              'scope': {'type': ['string', 'null']},
                              'cwd': {'type': ['string', 'null']},
                              'git_branches': {'type': ['array', 'null'], 'items': {'type': 'string'}}}},
 'Accounting': {'type': 'object',
                'properties': {'input_tokens': {'type': ['integer', 'null']},
                               'cache_read_input_tokens': {'type': ['integer', 'null']},
                               'cache_creation_input_tokens': {'type': ['integer', 'null']},
                               'output_tokens': {'type': ['integer', 'null']},
                               'reasoning_tokens': {'type': ['integer', 'null']},
                               'cost_usd': {'type': ['number', 'null']},
                               'cost_source': {'type': ['string', 'null'], 'enum': [None, 'estimated']},
                               'pricing_version': {'anyOf': [{'type': 'string'}, {'type': 'integer'},
                                                             {'type': 'null'}]},
                               'unpriced_steps': {'type': ['integer', 'null'], 'minimum': 0},
                               'estimated_usage_steps': {'type': ['integer', 'null'], 'minimum': 0},
                               'recorded_session_totals': {'anyOf': [{'type': 'array', 'items': {}}, {'type': 'object'},
                                                                     {'type': 'null'}]}}},
 'Activity': {'type': 'object',
              'properties': {'tool_calls': {'type': ['integer', 'null'], 'minimum': 0},
                             'tool_errors': {'type': ['integer', 'null'], 'minimum': 0},
                             'by_category': {'type': ['object', 'null'],
                                             'additionalProperties': {'type': 'integer', 'minimum': 0}},
                             'lines_added': {'type': ['integer', 'null'], 'minimum': 0},
                             'lines_removed': {'type': ['integer', 'null'], 'minimum': 0},
                             'files_touched': {'anyOf': [{'type': 'array', 'items': {}}, {'type': 'object'},
                                                         {'type': 'integer', 'minimum': 0}, {'type': 'null'}]},
                             'commits': {'type': ['array', 'null']},
                             'interruptions': {'type': ['integer', 'null'], 'minimum': 0}}},
 'Commit': {'type': 'object',
            'properties': {'sha': {'type': ['string', 'null']},
                           'branch': {'type': ['string', 'null']},
                           'title': {'type': ['string', 'null']},
                           'timestamp': {'type': ['string', 'null']}}},
 'Omissions': {'type': 'object',
               'properties': {'reasoning': {'type': ['integer', 'null'], 'minimum': 0},
                              'tool_outputs': {'type': ['integer', 'null'], 'minimum': 0},
                              'unmatched_tool_results': {'type': ['integer', 'null'], 'minimum': 0},
                              'timestamps': {'type': ['integer', 'null'], 'minimum': 0},
                              'subagent_runs': {'type': ['integer', 'null'], 'minimum': 0}}},
 'ContextEntry': {'type': 'object',
                  'properties': {'message_index': {'type': ['integer', 'null'], 'minimum': 0},
                                 'timestamp': {'type': ['string', 'null']},
                                 'role': {'type': ['string', 'null']},
                                 'kind': {'type': ['string', 'null']},
                                 'title': {'type': ['string', 'null']},
                                 'text': {'type': ['string', 'null']}}},
 'SubagentRun': {'type': 'object',
                 'properties': {'trajectory_id': {'type': ['string', 'null']},
                                'tool_call_id': {'type': ['string', 'null']},
                                'title': {'type': ['string', 'null']},
                                'agent_type': {'type': ['string', 'null']}}},
 'StepExtension': {'type': 'object',
                   'properties': {'kind': {'type': ['string', 'null'],
                                           'enum': [None, 'agent_message', 'compaction', 'delegation', 'prompt',
                                                    'reasoning', 'response', 'system_prompt', 'tool_result']},
                                  'message_indexes': {'type': ['array', 'null'],
                                                      'items': {'type': 'integer', 'minimum': 0}},
                                  'roles': {'type': ['array', 'null'], 'items': {'type': 'string'}},
                                  'human': {'type': ['boolean', 'null']},
                                  'timestamp_status': {'type': ['string', 'null'],
                                                       'enum': [None, 'session-order-only']},
                                  'provider_ids': {'anyOf': [{'type': 'object'}, {'type': 'null'}]},
                                  'usage': {'anyOf': [{'type': 'object'}, {'type': 'null'}]},
                                  'cost_source': {'type': ['string', 'null'], 'enum': [None, 'estimated']},
                                  'stop_reason': {'type': ['string', 'null']},
                                  'permission_mode': {'type': ['string', 'null']},
                                  'sidechain': {'type': ['boolean', 'null']},
                                  'agent_id': {'type': ['string', 'null']},
                                  'delegation': {'anyOf': [{'type': 'object'}, {'type': 'null'}]},
                                  'attachments': {'type': ['array', 'null']},
                                  'context': {'type': ['array', 'null']}}},
 'ProviderIds': {'type': 'object',
                 'properties': {'request_ids': {'type': ['array', 'null'], 'items': {'type': 'string'}},
                                'message_ids': {'type': ['array', 'null'], 'items': {'type': 'string'}},
                                'uuids': {'type': ['array', 'null'], 'items': {'type': 'string'}}}},
 'Usage': {'type': 'object',
           'properties': {'input_tokens': {'type': ['integer', 'null']},
                          'cache_read_input_tokens': {'type': ['integer', 'null']},
                          'cache_creation_input_tokens': {'type': ['integer', 'null']},
                          'output_tokens': {'type': ['integer', 'null']},
                          'reasoning_tokens': {'type': ['integer', 'null']},
                          'estimated': {'type': ['boolean', 'null']}}},
 'Delegation': {'type': 'object',
                'properties': {'message_type': {'type': ['string', 'null']},
                               'task_name': {'type': ['string', 'null']},
                               'author': {'type': ['string', 'null']},
                               'recipient': {'type': ['string', 'null']}}},
 'Attachment': {'type': 'object',
                'properties': {'name': {'type': ['string', 'null']},
                               'media_type': {'type': ['string', 'null']},
                               'bytes': {'type': ['integer', 'null'], 'minimum': 0},
                               'sha256': {'type': ['string', 'null']}}},
 'ToolCallExtension': {'type': 'object',
                       'properties': {'title': {'type': ['string', 'null']},
                                      'category': {'type': ['string', 'null']},
                                      'target': {'type': ['string', 'null']},
                                      'status': {'type': ['string', 'null']},
                                      'started_at': {'type': ['string', 'null']},
                                      'original_id': {'type': ['string', 'null']},
                                      'code_mode_wrapper': {'anyOf': [{'type': 'boolean'}, {'type': 'string'},
                                                                      {'type': 'object'}, {'type': 'null'}]},
                                      'mcp_server': {'type': ['string', 'null']}}},
 'ObservationResultExtension': {'type': 'object',
                                'properties': {'status': {'type': ['string', 'null']},
                                               'is_error': {'type': ['boolean', 'null']},
                                               'completed_at': {'type': ['string', 'null']},
                                               'line_count': {'type': ['integer', 'null'], 'minimum': 0},
                                               'lines_added': {'type': ['integer', 'null'], 'minimum': 0},
                                               'lines_removed': {'type': ['integer', 'null'], 'minimum': 0},
                                               'message_index': {'type': ['integer', 'null'], 'minimum': 0},
                                               'unmatched': {'type': ['boolean', 'null']},
                                               'attachments': {'type': ['array', 'null']}}},
 'SubagentTrajectoryRefExtension': {'type': 'object', 'properties': {'title': {'type': ['string', 'null']}}}}
