# Generated from spec/ by `nox -s generate`. Do not edit.
VERSION = "2.22.3"
from decimal import Decimal
from fastjsonschema import JsonSchemaValueException, JsonSchemaValuesException


NoneType = type(None)

def validate(data, custom_formats={}, name_prefix=None):
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data_keys = set(data.keys())
        if "Trajectory" in data_keys:
            data_keys.remove("Trajectory")
            data__Trajectory = data["Trajectory"]
            if not isinstance(data__Trajectory, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".Trajectory must be object", value=data__Trajectory, name="" + (name_prefix or "data") + ".Trajectory", definition={'type': 'object', 'properties': {'schema_version': {'type': 'string', 'enum': ['ATIF-v1.0', 'ATIF-v1.1', 'ATIF-v1.2', 'ATIF-v1.3', 'ATIF-v1.4', 'ATIF-v1.5', 'ATIF-v1.6', 'ATIF-v1.7', 'ATIF-v1.8']}, 'session_id': {'type': ['string', 'null']}, 'trajectory_id': {'type': ['string', 'null']}, 'agent': {'type': 'object'}, 'steps': {'type': 'array', 'minItems': 1}, 'notes': {'type': ['string', 'null']}, 'final_metrics': {'anyOf': [{'type': 'object'}, {'type': 'null'}]}, 'continued_trajectory_ref': {'type': ['string', 'null']}, 'extra': {'type': ['object', 'null']}, 'subagent_trajectories': {'type': ['array', 'null']}}, 'required': ['schema_version', 'agent', 'steps'], 'additionalProperties': False}, rule='type')
            data__Trajectory_is_dict = isinstance(data__Trajectory, dict)
            if data__Trajectory_is_dict:
                data__Trajectory__missing_keys = set(['schema_version', 'agent', 'steps']) - data__Trajectory.keys()
                if data__Trajectory__missing_keys:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".Trajectory must contain " + (str(sorted(data__Trajectory__missing_keys)) + " properties"), value=data__Trajectory, name="" + (name_prefix or "data") + ".Trajectory", definition={'type': 'object', 'properties': {'schema_version': {'type': 'string', 'enum': ['ATIF-v1.0', 'ATIF-v1.1', 'ATIF-v1.2', 'ATIF-v1.3', 'ATIF-v1.4', 'ATIF-v1.5', 'ATIF-v1.6', 'ATIF-v1.7', 'ATIF-v1.8']}, 'session_id': {'type': ['string', 'null']}, 'trajectory_id': {'type': ['string', 'null']}, 'agent': {'type': 'object'}, 'steps': {'type': 'array', 'minItems': 1}, 'notes': {'type': ['string', 'null']}, 'final_metrics': {'anyOf': [{'type': 'object'}, {'type': 'null'}]}, 'continued_trajectory_ref': {'type': ['string', 'null']}, 'extra': {'type': ['object', 'null']}, 'subagent_trajectories': {'type': ['array', 'null']}}, 'required': ['schema_version', 'agent', 'steps'], 'additionalProperties': False}, rule='required')
                data__Trajectory_keys = set(data__Trajectory.keys())
                if "schema_version" in data__Trajectory_keys:
                    data__Trajectory_keys.remove("schema_version")
                    data__Trajectory__schemaversion = data__Trajectory["schema_version"]
                    if not isinstance(data__Trajectory__schemaversion, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Trajectory.schema_version must be string", value=data__Trajectory__schemaversion, name="" + (name_prefix or "data") + ".Trajectory.schema_version", definition={'type': 'string', 'enum': ['ATIF-v1.0', 'ATIF-v1.1', 'ATIF-v1.2', 'ATIF-v1.3', 'ATIF-v1.4', 'ATIF-v1.5', 'ATIF-v1.6', 'ATIF-v1.7', 'ATIF-v1.8']}, rule='type')
                    if not (isinstance(data__Trajectory__schemaversion, str) and data__Trajectory__schemaversion == 'ATIF-v1.0' or isinstance(data__Trajectory__schemaversion, str) and data__Trajectory__schemaversion == 'ATIF-v1.1' or isinstance(data__Trajectory__schemaversion, str) and data__Trajectory__schemaversion == 'ATIF-v1.2' or isinstance(data__Trajectory__schemaversion, str) and data__Trajectory__schemaversion == 'ATIF-v1.3' or isinstance(data__Trajectory__schemaversion, str) and data__Trajectory__schemaversion == 'ATIF-v1.4' or isinstance(data__Trajectory__schemaversion, str) and data__Trajectory__schemaversion == 'ATIF-v1.5' or isinstance(data__Trajectory__schemaversion, str) and data__Trajectory__schemaversion == 'ATIF-v1.6' or isinstance(data__Trajectory__schemaversion, str) and data__Trajectory__schemaversion == 'ATIF-v1.7' or isinstance(data__Trajectory__schemaversion, str) and data__Trajectory__schemaversion == 'ATIF-v1.8'):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Trajectory.schema_version must be one of ['ATIF-v1.0', 'ATIF-v1.1', 'ATIF-v1.2', 'ATIF-v1.3', 'ATIF-v1.4', 'ATIF-v1.5', 'ATIF-v1.6', 'ATIF-v1.7', 'ATIF-v1.8']", value=data__Trajectory__schemaversion, name="" + (name_prefix or "data") + ".Trajectory.schema_version", definition={'type': 'string', 'enum': ['ATIF-v1.0', 'ATIF-v1.1', 'ATIF-v1.2', 'ATIF-v1.3', 'ATIF-v1.4', 'ATIF-v1.5', 'ATIF-v1.6', 'ATIF-v1.7', 'ATIF-v1.8']}, rule='enum')
                if "session_id" in data__Trajectory_keys:
                    data__Trajectory_keys.remove("session_id")
                    data__Trajectory__sessionid = data__Trajectory["session_id"]
                    if not isinstance(data__Trajectory__sessionid, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Trajectory.session_id must be string or null", value=data__Trajectory__sessionid, name="" + (name_prefix or "data") + ".Trajectory.session_id", definition={'type': ['string', 'null']}, rule='type')
                if "trajectory_id" in data__Trajectory_keys:
                    data__Trajectory_keys.remove("trajectory_id")
                    data__Trajectory__trajectoryid = data__Trajectory["trajectory_id"]
                    if not isinstance(data__Trajectory__trajectoryid, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Trajectory.trajectory_id must be string or null", value=data__Trajectory__trajectoryid, name="" + (name_prefix or "data") + ".Trajectory.trajectory_id", definition={'type': ['string', 'null']}, rule='type')
                if "agent" in data__Trajectory_keys:
                    data__Trajectory_keys.remove("agent")
                    data__Trajectory__agent = data__Trajectory["agent"]
                    if not isinstance(data__Trajectory__agent, (dict)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Trajectory.agent must be object", value=data__Trajectory__agent, name="" + (name_prefix or "data") + ".Trajectory.agent", definition={'type': 'object'}, rule='type')
                if "steps" in data__Trajectory_keys:
                    data__Trajectory_keys.remove("steps")
                    data__Trajectory__steps = data__Trajectory["steps"]
                    if not isinstance(data__Trajectory__steps, (list, tuple)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Trajectory.steps must be array", value=data__Trajectory__steps, name="" + (name_prefix or "data") + ".Trajectory.steps", definition={'type': 'array', 'minItems': 1}, rule='type')
                    data__Trajectory__steps_is_list = isinstance(data__Trajectory__steps, (list, tuple))
                    if data__Trajectory__steps_is_list:
                        data__Trajectory__steps_len = len(data__Trajectory__steps)
                        if data__Trajectory__steps_len < 1:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".Trajectory.steps must contain at least 1 items", value=data__Trajectory__steps, name="" + (name_prefix or "data") + ".Trajectory.steps", definition={'type': 'array', 'minItems': 1}, rule='minItems')
                if "notes" in data__Trajectory_keys:
                    data__Trajectory_keys.remove("notes")
                    data__Trajectory__notes = data__Trajectory["notes"]
                    if not isinstance(data__Trajectory__notes, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Trajectory.notes must be string or null", value=data__Trajectory__notes, name="" + (name_prefix or "data") + ".Trajectory.notes", definition={'type': ['string', 'null']}, rule='type')
                if "final_metrics" in data__Trajectory_keys:
                    data__Trajectory_keys.remove("final_metrics")
                    data__Trajectory__finalmetrics = data__Trajectory["final_metrics"]
                    data__Trajectory__finalmetrics_any_of_count1 = 0
                    if not data__Trajectory__finalmetrics_any_of_count1:
                        try:
                            if not isinstance(data__Trajectory__finalmetrics, (dict)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".Trajectory.final_metrics must be object", value=data__Trajectory__finalmetrics, name="" + (name_prefix or "data") + ".Trajectory.final_metrics", definition={'type': 'object'}, rule='type')
                            data__Trajectory__finalmetrics_any_of_count1 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__Trajectory__finalmetrics_any_of_count1:
                        try:
                            if not isinstance(data__Trajectory__finalmetrics, (NoneType)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".Trajectory.final_metrics must be null", value=data__Trajectory__finalmetrics, name="" + (name_prefix or "data") + ".Trajectory.final_metrics", definition={'type': 'null'}, rule='type')
                            data__Trajectory__finalmetrics_any_of_count1 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__Trajectory__finalmetrics_any_of_count1:
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Trajectory.final_metrics cannot be validated by any definition", value=data__Trajectory__finalmetrics, name="" + (name_prefix or "data") + ".Trajectory.final_metrics", definition={'anyOf': [{'type': 'object'}, {'type': 'null'}]}, rule='anyOf')
                if "continued_trajectory_ref" in data__Trajectory_keys:
                    data__Trajectory_keys.remove("continued_trajectory_ref")
                    data__Trajectory__continuedtrajectoryref = data__Trajectory["continued_trajectory_ref"]
                    if not isinstance(data__Trajectory__continuedtrajectoryref, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Trajectory.continued_trajectory_ref must be string or null", value=data__Trajectory__continuedtrajectoryref, name="" + (name_prefix or "data") + ".Trajectory.continued_trajectory_ref", definition={'type': ['string', 'null']}, rule='type')
                if "extra" in data__Trajectory_keys:
                    data__Trajectory_keys.remove("extra")
                    data__Trajectory__extra = data__Trajectory["extra"]
                    if not isinstance(data__Trajectory__extra, (dict, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Trajectory.extra must be object or null", value=data__Trajectory__extra, name="" + (name_prefix or "data") + ".Trajectory.extra", definition={'type': ['object', 'null']}, rule='type')
                if "subagent_trajectories" in data__Trajectory_keys:
                    data__Trajectory_keys.remove("subagent_trajectories")
                    data__Trajectory__subagenttrajectories = data__Trajectory["subagent_trajectories"]
                    if not isinstance(data__Trajectory__subagenttrajectories, (list, tuple, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Trajectory.subagent_trajectories must be array or null", value=data__Trajectory__subagenttrajectories, name="" + (name_prefix or "data") + ".Trajectory.subagent_trajectories", definition={'type': ['array', 'null']}, rule='type')
                if data__Trajectory_keys:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".Trajectory must not contain "+str(data__Trajectory_keys)+" properties", value=data__Trajectory, name="" + (name_prefix or "data") + ".Trajectory", definition={'type': 'object', 'properties': {'schema_version': {'type': 'string', 'enum': ['ATIF-v1.0', 'ATIF-v1.1', 'ATIF-v1.2', 'ATIF-v1.3', 'ATIF-v1.4', 'ATIF-v1.5', 'ATIF-v1.6', 'ATIF-v1.7', 'ATIF-v1.8']}, 'session_id': {'type': ['string', 'null']}, 'trajectory_id': {'type': ['string', 'null']}, 'agent': {'type': 'object'}, 'steps': {'type': 'array', 'minItems': 1}, 'notes': {'type': ['string', 'null']}, 'final_metrics': {'anyOf': [{'type': 'object'}, {'type': 'null'}]}, 'continued_trajectory_ref': {'type': ['string', 'null']}, 'extra': {'type': ['object', 'null']}, 'subagent_trajectories': {'type': ['array', 'null']}}, 'required': ['schema_version', 'agent', 'steps'], 'additionalProperties': False}, rule='additionalProperties')
        if "Agent" in data_keys:
            data_keys.remove("Agent")
            data__Agent = data["Agent"]
            if not isinstance(data__Agent, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".Agent must be object", value=data__Agent, name="" + (name_prefix or "data") + ".Agent", definition={'type': 'object', 'properties': {'name': {'type': 'string'}, 'version': {'type': 'string'}, 'model_name': {'type': ['string', 'null']}, 'tool_definitions': {'type': ['array', 'null'], 'items': {'type': 'object'}}, 'extra': {'type': ['object', 'null']}}, 'required': ['name', 'version'], 'additionalProperties': False}, rule='type')
            data__Agent_is_dict = isinstance(data__Agent, dict)
            if data__Agent_is_dict:
                data__Agent__missing_keys = set(['name', 'version']) - data__Agent.keys()
                if data__Agent__missing_keys:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".Agent must contain " + (str(sorted(data__Agent__missing_keys)) + " properties"), value=data__Agent, name="" + (name_prefix or "data") + ".Agent", definition={'type': 'object', 'properties': {'name': {'type': 'string'}, 'version': {'type': 'string'}, 'model_name': {'type': ['string', 'null']}, 'tool_definitions': {'type': ['array', 'null'], 'items': {'type': 'object'}}, 'extra': {'type': ['object', 'null']}}, 'required': ['name', 'version'], 'additionalProperties': False}, rule='required')
                data__Agent_keys = set(data__Agent.keys())
                if "name" in data__Agent_keys:
                    data__Agent_keys.remove("name")
                    data__Agent__name = data__Agent["name"]
                    if not isinstance(data__Agent__name, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Agent.name must be string", value=data__Agent__name, name="" + (name_prefix or "data") + ".Agent.name", definition={'type': 'string'}, rule='type')
                if "version" in data__Agent_keys:
                    data__Agent_keys.remove("version")
                    data__Agent__version = data__Agent["version"]
                    if not isinstance(data__Agent__version, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Agent.version must be string", value=data__Agent__version, name="" + (name_prefix or "data") + ".Agent.version", definition={'type': 'string'}, rule='type')
                if "model_name" in data__Agent_keys:
                    data__Agent_keys.remove("model_name")
                    data__Agent__modelname = data__Agent["model_name"]
                    if not isinstance(data__Agent__modelname, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Agent.model_name must be string or null", value=data__Agent__modelname, name="" + (name_prefix or "data") + ".Agent.model_name", definition={'type': ['string', 'null']}, rule='type')
                if "tool_definitions" in data__Agent_keys:
                    data__Agent_keys.remove("tool_definitions")
                    data__Agent__tooldefinitions = data__Agent["tool_definitions"]
                    if not isinstance(data__Agent__tooldefinitions, (list, tuple, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Agent.tool_definitions must be array or null", value=data__Agent__tooldefinitions, name="" + (name_prefix or "data") + ".Agent.tool_definitions", definition={'type': ['array', 'null'], 'items': {'type': 'object'}}, rule='type')
                    data__Agent__tooldefinitions_is_list = isinstance(data__Agent__tooldefinitions, (list, tuple))
                    if data__Agent__tooldefinitions_is_list:
                        data__Agent__tooldefinitions_len = len(data__Agent__tooldefinitions)
                        for data__Agent__tooldefinitions_x, data__Agent__tooldefinitions_item in enumerate(data__Agent__tooldefinitions):
                            if not isinstance(data__Agent__tooldefinitions_item, (dict)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".Agent.tool_definitions[{data__Agent__tooldefinitions_x}]".format(**locals()) + " must be object", value=data__Agent__tooldefinitions_item, name="" + (name_prefix or "data") + ".Agent.tool_definitions[{data__Agent__tooldefinitions_x}]".format(**locals()) + "", definition={'type': 'object'}, rule='type')
                if "extra" in data__Agent_keys:
                    data__Agent_keys.remove("extra")
                    data__Agent__extra = data__Agent["extra"]
                    if not isinstance(data__Agent__extra, (dict, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Agent.extra must be object or null", value=data__Agent__extra, name="" + (name_prefix or "data") + ".Agent.extra", definition={'type': ['object', 'null']}, rule='type')
                if data__Agent_keys:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".Agent must not contain "+str(data__Agent_keys)+" properties", value=data__Agent, name="" + (name_prefix or "data") + ".Agent", definition={'type': 'object', 'properties': {'name': {'type': 'string'}, 'version': {'type': 'string'}, 'model_name': {'type': ['string', 'null']}, 'tool_definitions': {'type': ['array', 'null'], 'items': {'type': 'object'}}, 'extra': {'type': ['object', 'null']}}, 'required': ['name', 'version'], 'additionalProperties': False}, rule='additionalProperties')
        if "Step" in data_keys:
            data_keys.remove("Step")
            data__Step = data["Step"]
            if not isinstance(data__Step, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".Step must be object", value=data__Step, name="" + (name_prefix or "data") + ".Step", definition={'type': 'object', 'properties': {'step_id': {'type': 'integer', 'minimum': 1}, 'timestamp': {'type': ['string', 'null']}, 'source': {'type': 'string', 'enum': ['agent', 'system', 'user']}, 'model_name': {'type': ['string', 'null']}, 'reasoning_effort': {'anyOf': [{'type': 'string'}, {'type': 'number'}, {'type': 'null'}]}, 'message': {'anyOf': [{'type': 'string'}, {'type': 'array'}]}, 'reasoning_content': {'type': ['string', 'null']}, 'tool_calls': {'type': ['array', 'null']}, 'observation': {'anyOf': [{'type': 'object'}, {'type': 'null'}]}, 'metrics': {'anyOf': [{'type': 'object'}, {'type': 'null'}]}, 'is_copied_context': {'type': ['boolean', 'null']}, 'llm_call_count': {'type': ['integer', 'null'], 'minimum': 0}, 'extra': {'type': ['object', 'null']}}, 'required': ['step_id', 'source', 'message'], 'additionalProperties': False}, rule='type')
            data__Step_is_dict = isinstance(data__Step, dict)
            if data__Step_is_dict:
                data__Step__missing_keys = set(['step_id', 'source', 'message']) - data__Step.keys()
                if data__Step__missing_keys:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".Step must contain " + (str(sorted(data__Step__missing_keys)) + " properties"), value=data__Step, name="" + (name_prefix or "data") + ".Step", definition={'type': 'object', 'properties': {'step_id': {'type': 'integer', 'minimum': 1}, 'timestamp': {'type': ['string', 'null']}, 'source': {'type': 'string', 'enum': ['agent', 'system', 'user']}, 'model_name': {'type': ['string', 'null']}, 'reasoning_effort': {'anyOf': [{'type': 'string'}, {'type': 'number'}, {'type': 'null'}]}, 'message': {'anyOf': [{'type': 'string'}, {'type': 'array'}]}, 'reasoning_content': {'type': ['string', 'null']}, 'tool_calls': {'type': ['array', 'null']}, 'observation': {'anyOf': [{'type': 'object'}, {'type': 'null'}]}, 'metrics': {'anyOf': [{'type': 'object'}, {'type': 'null'}]}, 'is_copied_context': {'type': ['boolean', 'null']}, 'llm_call_count': {'type': ['integer', 'null'], 'minimum': 0}, 'extra': {'type': ['object', 'null']}}, 'required': ['step_id', 'source', 'message'], 'additionalProperties': False}, rule='required')
                data__Step_keys = set(data__Step.keys())
                if "step_id" in data__Step_keys:
                    data__Step_keys.remove("step_id")
                    data__Step__stepid = data__Step["step_id"]
                    if not isinstance(data__Step__stepid, (int)) and not (isinstance(data__Step__stepid, float) and data__Step__stepid.is_integer()) or isinstance(data__Step__stepid, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Step.step_id must be integer", value=data__Step__stepid, name="" + (name_prefix or "data") + ".Step.step_id", definition={'type': 'integer', 'minimum': 1}, rule='type')
                    if isinstance(data__Step__stepid, (int, float, Decimal)) and not isinstance(data__Step__stepid, bool):
                        if data__Step__stepid < 1:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".Step.step_id must be bigger than or equal to 1", value=data__Step__stepid, name="" + (name_prefix or "data") + ".Step.step_id", definition={'type': 'integer', 'minimum': 1}, rule='minimum')
                if "timestamp" in data__Step_keys:
                    data__Step_keys.remove("timestamp")
                    data__Step__timestamp = data__Step["timestamp"]
                    if not isinstance(data__Step__timestamp, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Step.timestamp must be string or null", value=data__Step__timestamp, name="" + (name_prefix or "data") + ".Step.timestamp", definition={'type': ['string', 'null']}, rule='type')
                if "source" in data__Step_keys:
                    data__Step_keys.remove("source")
                    data__Step__source = data__Step["source"]
                    if not isinstance(data__Step__source, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Step.source must be string", value=data__Step__source, name="" + (name_prefix or "data") + ".Step.source", definition={'type': 'string', 'enum': ['agent', 'system', 'user']}, rule='type')
                    if not (isinstance(data__Step__source, str) and data__Step__source == 'agent' or isinstance(data__Step__source, str) and data__Step__source == 'system' or isinstance(data__Step__source, str) and data__Step__source == 'user'):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Step.source must be one of ['agent', 'system', 'user']", value=data__Step__source, name="" + (name_prefix or "data") + ".Step.source", definition={'type': 'string', 'enum': ['agent', 'system', 'user']}, rule='enum')
                if "model_name" in data__Step_keys:
                    data__Step_keys.remove("model_name")
                    data__Step__modelname = data__Step["model_name"]
                    if not isinstance(data__Step__modelname, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Step.model_name must be string or null", value=data__Step__modelname, name="" + (name_prefix or "data") + ".Step.model_name", definition={'type': ['string', 'null']}, rule='type')
                if "reasoning_effort" in data__Step_keys:
                    data__Step_keys.remove("reasoning_effort")
                    data__Step__reasoningeffort = data__Step["reasoning_effort"]
                    data__Step__reasoningeffort_any_of_count2 = 0
                    if not data__Step__reasoningeffort_any_of_count2:
                        try:
                            if not isinstance(data__Step__reasoningeffort, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".Step.reasoning_effort must be string", value=data__Step__reasoningeffort, name="" + (name_prefix or "data") + ".Step.reasoning_effort", definition={'type': 'string'}, rule='type')
                            data__Step__reasoningeffort_any_of_count2 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__Step__reasoningeffort_any_of_count2:
                        try:
                            if not isinstance(data__Step__reasoningeffort, (int, float, Decimal)) or isinstance(data__Step__reasoningeffort, bool):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".Step.reasoning_effort must be number", value=data__Step__reasoningeffort, name="" + (name_prefix or "data") + ".Step.reasoning_effort", definition={'type': 'number'}, rule='type')
                            data__Step__reasoningeffort_any_of_count2 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__Step__reasoningeffort_any_of_count2:
                        try:
                            if not isinstance(data__Step__reasoningeffort, (NoneType)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".Step.reasoning_effort must be null", value=data__Step__reasoningeffort, name="" + (name_prefix or "data") + ".Step.reasoning_effort", definition={'type': 'null'}, rule='type')
                            data__Step__reasoningeffort_any_of_count2 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__Step__reasoningeffort_any_of_count2:
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Step.reasoning_effort cannot be validated by any definition", value=data__Step__reasoningeffort, name="" + (name_prefix or "data") + ".Step.reasoning_effort", definition={'anyOf': [{'type': 'string'}, {'type': 'number'}, {'type': 'null'}]}, rule='anyOf')
                if "message" in data__Step_keys:
                    data__Step_keys.remove("message")
                    data__Step__message = data__Step["message"]
                    data__Step__message_any_of_count3 = 0
                    if not data__Step__message_any_of_count3:
                        try:
                            if not isinstance(data__Step__message, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".Step.message must be string", value=data__Step__message, name="" + (name_prefix or "data") + ".Step.message", definition={'type': 'string'}, rule='type')
                            data__Step__message_any_of_count3 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__Step__message_any_of_count3:
                        try:
                            if not isinstance(data__Step__message, (list, tuple)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".Step.message must be array", value=data__Step__message, name="" + (name_prefix or "data") + ".Step.message", definition={'type': 'array'}, rule='type')
                            data__Step__message_any_of_count3 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__Step__message_any_of_count3:
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Step.message cannot be validated by any definition", value=data__Step__message, name="" + (name_prefix or "data") + ".Step.message", definition={'anyOf': [{'type': 'string'}, {'type': 'array'}]}, rule='anyOf')
                if "reasoning_content" in data__Step_keys:
                    data__Step_keys.remove("reasoning_content")
                    data__Step__reasoningcontent = data__Step["reasoning_content"]
                    if not isinstance(data__Step__reasoningcontent, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Step.reasoning_content must be string or null", value=data__Step__reasoningcontent, name="" + (name_prefix or "data") + ".Step.reasoning_content", definition={'type': ['string', 'null']}, rule='type')
                if "tool_calls" in data__Step_keys:
                    data__Step_keys.remove("tool_calls")
                    data__Step__toolcalls = data__Step["tool_calls"]
                    if not isinstance(data__Step__toolcalls, (list, tuple, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Step.tool_calls must be array or null", value=data__Step__toolcalls, name="" + (name_prefix or "data") + ".Step.tool_calls", definition={'type': ['array', 'null']}, rule='type')
                if "observation" in data__Step_keys:
                    data__Step_keys.remove("observation")
                    data__Step__observation = data__Step["observation"]
                    data__Step__observation_any_of_count4 = 0
                    if not data__Step__observation_any_of_count4:
                        try:
                            if not isinstance(data__Step__observation, (dict)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".Step.observation must be object", value=data__Step__observation, name="" + (name_prefix or "data") + ".Step.observation", definition={'type': 'object'}, rule='type')
                            data__Step__observation_any_of_count4 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__Step__observation_any_of_count4:
                        try:
                            if not isinstance(data__Step__observation, (NoneType)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".Step.observation must be null", value=data__Step__observation, name="" + (name_prefix or "data") + ".Step.observation", definition={'type': 'null'}, rule='type')
                            data__Step__observation_any_of_count4 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__Step__observation_any_of_count4:
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Step.observation cannot be validated by any definition", value=data__Step__observation, name="" + (name_prefix or "data") + ".Step.observation", definition={'anyOf': [{'type': 'object'}, {'type': 'null'}]}, rule='anyOf')
                if "metrics" in data__Step_keys:
                    data__Step_keys.remove("metrics")
                    data__Step__metrics = data__Step["metrics"]
                    data__Step__metrics_any_of_count5 = 0
                    if not data__Step__metrics_any_of_count5:
                        try:
                            if not isinstance(data__Step__metrics, (dict)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".Step.metrics must be object", value=data__Step__metrics, name="" + (name_prefix or "data") + ".Step.metrics", definition={'type': 'object'}, rule='type')
                            data__Step__metrics_any_of_count5 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__Step__metrics_any_of_count5:
                        try:
                            if not isinstance(data__Step__metrics, (NoneType)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".Step.metrics must be null", value=data__Step__metrics, name="" + (name_prefix or "data") + ".Step.metrics", definition={'type': 'null'}, rule='type')
                            data__Step__metrics_any_of_count5 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__Step__metrics_any_of_count5:
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Step.metrics cannot be validated by any definition", value=data__Step__metrics, name="" + (name_prefix or "data") + ".Step.metrics", definition={'anyOf': [{'type': 'object'}, {'type': 'null'}]}, rule='anyOf')
                if "is_copied_context" in data__Step_keys:
                    data__Step_keys.remove("is_copied_context")
                    data__Step__iscopiedcontext = data__Step["is_copied_context"]
                    if not isinstance(data__Step__iscopiedcontext, (bool, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Step.is_copied_context must be boolean or null", value=data__Step__iscopiedcontext, name="" + (name_prefix or "data") + ".Step.is_copied_context", definition={'type': ['boolean', 'null']}, rule='type')
                if "llm_call_count" in data__Step_keys:
                    data__Step_keys.remove("llm_call_count")
                    data__Step__llmcallcount = data__Step["llm_call_count"]
                    if not isinstance(data__Step__llmcallcount, (int, NoneType)) and not (isinstance(data__Step__llmcallcount, float) and data__Step__llmcallcount.is_integer()) or isinstance(data__Step__llmcallcount, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Step.llm_call_count must be integer or null", value=data__Step__llmcallcount, name="" + (name_prefix or "data") + ".Step.llm_call_count", definition={'type': ['integer', 'null'], 'minimum': 0}, rule='type')
                    if isinstance(data__Step__llmcallcount, (int, float, Decimal)) and not isinstance(data__Step__llmcallcount, bool):
                        if data__Step__llmcallcount < 0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".Step.llm_call_count must be bigger than or equal to 0", value=data__Step__llmcallcount, name="" + (name_prefix or "data") + ".Step.llm_call_count", definition={'type': ['integer', 'null'], 'minimum': 0}, rule='minimum')
                if "extra" in data__Step_keys:
                    data__Step_keys.remove("extra")
                    data__Step__extra = data__Step["extra"]
                    if not isinstance(data__Step__extra, (dict, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Step.extra must be object or null", value=data__Step__extra, name="" + (name_prefix or "data") + ".Step.extra", definition={'type': ['object', 'null']}, rule='type')
                if data__Step_keys:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".Step must not contain "+str(data__Step_keys)+" properties", value=data__Step, name="" + (name_prefix or "data") + ".Step", definition={'type': 'object', 'properties': {'step_id': {'type': 'integer', 'minimum': 1}, 'timestamp': {'type': ['string', 'null']}, 'source': {'type': 'string', 'enum': ['agent', 'system', 'user']}, 'model_name': {'type': ['string', 'null']}, 'reasoning_effort': {'anyOf': [{'type': 'string'}, {'type': 'number'}, {'type': 'null'}]}, 'message': {'anyOf': [{'type': 'string'}, {'type': 'array'}]}, 'reasoning_content': {'type': ['string', 'null']}, 'tool_calls': {'type': ['array', 'null']}, 'observation': {'anyOf': [{'type': 'object'}, {'type': 'null'}]}, 'metrics': {'anyOf': [{'type': 'object'}, {'type': 'null'}]}, 'is_copied_context': {'type': ['boolean', 'null']}, 'llm_call_count': {'type': ['integer', 'null'], 'minimum': 0}, 'extra': {'type': ['object', 'null']}}, 'required': ['step_id', 'source', 'message'], 'additionalProperties': False}, rule='additionalProperties')
        if "ToolCall" in data_keys:
            data_keys.remove("ToolCall")
            data__ToolCall = data["ToolCall"]
            if not isinstance(data__ToolCall, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".ToolCall must be object", value=data__ToolCall, name="" + (name_prefix or "data") + ".ToolCall", definition={'type': 'object', 'properties': {'tool_call_id': {'type': 'string'}, 'function_name': {'type': 'string'}, 'arguments': {'type': 'object'}, 'extra': {'type': ['object', 'null']}}, 'required': ['tool_call_id', 'function_name', 'arguments'], 'additionalProperties': False}, rule='type')
            data__ToolCall_is_dict = isinstance(data__ToolCall, dict)
            if data__ToolCall_is_dict:
                data__ToolCall__missing_keys = set(['tool_call_id', 'function_name', 'arguments']) - data__ToolCall.keys()
                if data__ToolCall__missing_keys:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".ToolCall must contain " + (str(sorted(data__ToolCall__missing_keys)) + " properties"), value=data__ToolCall, name="" + (name_prefix or "data") + ".ToolCall", definition={'type': 'object', 'properties': {'tool_call_id': {'type': 'string'}, 'function_name': {'type': 'string'}, 'arguments': {'type': 'object'}, 'extra': {'type': ['object', 'null']}}, 'required': ['tool_call_id', 'function_name', 'arguments'], 'additionalProperties': False}, rule='required')
                data__ToolCall_keys = set(data__ToolCall.keys())
                if "tool_call_id" in data__ToolCall_keys:
                    data__ToolCall_keys.remove("tool_call_id")
                    data__ToolCall__toolcallid = data__ToolCall["tool_call_id"]
                    if not isinstance(data__ToolCall__toolcallid, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".ToolCall.tool_call_id must be string", value=data__ToolCall__toolcallid, name="" + (name_prefix or "data") + ".ToolCall.tool_call_id", definition={'type': 'string'}, rule='type')
                if "function_name" in data__ToolCall_keys:
                    data__ToolCall_keys.remove("function_name")
                    data__ToolCall__functionname = data__ToolCall["function_name"]
                    if not isinstance(data__ToolCall__functionname, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".ToolCall.function_name must be string", value=data__ToolCall__functionname, name="" + (name_prefix or "data") + ".ToolCall.function_name", definition={'type': 'string'}, rule='type')
                if "arguments" in data__ToolCall_keys:
                    data__ToolCall_keys.remove("arguments")
                    data__ToolCall__arguments = data__ToolCall["arguments"]
                    if not isinstance(data__ToolCall__arguments, (dict)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".ToolCall.arguments must be object", value=data__ToolCall__arguments, name="" + (name_prefix or "data") + ".ToolCall.arguments", definition={'type': 'object'}, rule='type')
                if "extra" in data__ToolCall_keys:
                    data__ToolCall_keys.remove("extra")
                    data__ToolCall__extra = data__ToolCall["extra"]
                    if not isinstance(data__ToolCall__extra, (dict, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".ToolCall.extra must be object or null", value=data__ToolCall__extra, name="" + (name_prefix or "data") + ".ToolCall.extra", definition={'type': ['object', 'null']}, rule='type')
                if data__ToolCall_keys:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".ToolCall must not contain "+str(data__ToolCall_keys)+" properties", value=data__ToolCall, name="" + (name_prefix or "data") + ".ToolCall", definition={'type': 'object', 'properties': {'tool_call_id': {'type': 'string'}, 'function_name': {'type': 'string'}, 'arguments': {'type': 'object'}, 'extra': {'type': ['object', 'null']}}, 'required': ['tool_call_id', 'function_name', 'arguments'], 'additionalProperties': False}, rule='additionalProperties')
        if "Observation" in data_keys:
            data_keys.remove("Observation")
            data__Observation = data["Observation"]
            if not isinstance(data__Observation, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".Observation must be object", value=data__Observation, name="" + (name_prefix or "data") + ".Observation", definition={'type': 'object', 'properties': {'results': {'type': 'array'}}, 'required': ['results'], 'additionalProperties': False}, rule='type')
            data__Observation_is_dict = isinstance(data__Observation, dict)
            if data__Observation_is_dict:
                data__Observation__missing_keys = set(['results']) - data__Observation.keys()
                if data__Observation__missing_keys:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".Observation must contain " + (str(sorted(data__Observation__missing_keys)) + " properties"), value=data__Observation, name="" + (name_prefix or "data") + ".Observation", definition={'type': 'object', 'properties': {'results': {'type': 'array'}}, 'required': ['results'], 'additionalProperties': False}, rule='required')
                data__Observation_keys = set(data__Observation.keys())
                if "results" in data__Observation_keys:
                    data__Observation_keys.remove("results")
                    data__Observation__results = data__Observation["results"]
                    if not isinstance(data__Observation__results, (list, tuple)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Observation.results must be array", value=data__Observation__results, name="" + (name_prefix or "data") + ".Observation.results", definition={'type': 'array'}, rule='type')
                if data__Observation_keys:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".Observation must not contain "+str(data__Observation_keys)+" properties", value=data__Observation, name="" + (name_prefix or "data") + ".Observation", definition={'type': 'object', 'properties': {'results': {'type': 'array'}}, 'required': ['results'], 'additionalProperties': False}, rule='additionalProperties')
        if "ObservationResult" in data_keys:
            data_keys.remove("ObservationResult")
            data__ObservationResult = data["ObservationResult"]
            if not isinstance(data__ObservationResult, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".ObservationResult must be object", value=data__ObservationResult, name="" + (name_prefix or "data") + ".ObservationResult", definition={'type': 'object', 'properties': {'source_call_id': {'type': ['string', 'null']}, 'content': {'anyOf': [{'type': 'string'}, {'type': 'array'}, {'type': 'null'}]}, 'subagent_trajectory_ref': {'type': ['array', 'null']}, 'extra': {'type': ['object', 'null']}}, 'additionalProperties': False}, rule='type')
            data__ObservationResult_is_dict = isinstance(data__ObservationResult, dict)
            if data__ObservationResult_is_dict:
                data__ObservationResult_keys = set(data__ObservationResult.keys())
                if "source_call_id" in data__ObservationResult_keys:
                    data__ObservationResult_keys.remove("source_call_id")
                    data__ObservationResult__sourcecallid = data__ObservationResult["source_call_id"]
                    if not isinstance(data__ObservationResult__sourcecallid, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".ObservationResult.source_call_id must be string or null", value=data__ObservationResult__sourcecallid, name="" + (name_prefix or "data") + ".ObservationResult.source_call_id", definition={'type': ['string', 'null']}, rule='type')
                if "content" in data__ObservationResult_keys:
                    data__ObservationResult_keys.remove("content")
                    data__ObservationResult__content = data__ObservationResult["content"]
                    data__ObservationResult__content_any_of_count6 = 0
                    if not data__ObservationResult__content_any_of_count6:
                        try:
                            if not isinstance(data__ObservationResult__content, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".ObservationResult.content must be string", value=data__ObservationResult__content, name="" + (name_prefix or "data") + ".ObservationResult.content", definition={'type': 'string'}, rule='type')
                            data__ObservationResult__content_any_of_count6 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__ObservationResult__content_any_of_count6:
                        try:
                            if not isinstance(data__ObservationResult__content, (list, tuple)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".ObservationResult.content must be array", value=data__ObservationResult__content, name="" + (name_prefix or "data") + ".ObservationResult.content", definition={'type': 'array'}, rule='type')
                            data__ObservationResult__content_any_of_count6 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__ObservationResult__content_any_of_count6:
                        try:
                            if not isinstance(data__ObservationResult__content, (NoneType)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".ObservationResult.content must be null", value=data__ObservationResult__content, name="" + (name_prefix or "data") + ".ObservationResult.content", definition={'type': 'null'}, rule='type')
                            data__ObservationResult__content_any_of_count6 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__ObservationResult__content_any_of_count6:
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".ObservationResult.content cannot be validated by any definition", value=data__ObservationResult__content, name="" + (name_prefix or "data") + ".ObservationResult.content", definition={'anyOf': [{'type': 'string'}, {'type': 'array'}, {'type': 'null'}]}, rule='anyOf')
                if "subagent_trajectory_ref" in data__ObservationResult_keys:
                    data__ObservationResult_keys.remove("subagent_trajectory_ref")
                    data__ObservationResult__subagenttrajectoryref = data__ObservationResult["subagent_trajectory_ref"]
                    if not isinstance(data__ObservationResult__subagenttrajectoryref, (list, tuple, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".ObservationResult.subagent_trajectory_ref must be array or null", value=data__ObservationResult__subagenttrajectoryref, name="" + (name_prefix or "data") + ".ObservationResult.subagent_trajectory_ref", definition={'type': ['array', 'null']}, rule='type')
                if "extra" in data__ObservationResult_keys:
                    data__ObservationResult_keys.remove("extra")
                    data__ObservationResult__extra = data__ObservationResult["extra"]
                    if not isinstance(data__ObservationResult__extra, (dict, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".ObservationResult.extra must be object or null", value=data__ObservationResult__extra, name="" + (name_prefix or "data") + ".ObservationResult.extra", definition={'type': ['object', 'null']}, rule='type')
                if data__ObservationResult_keys:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".ObservationResult must not contain "+str(data__ObservationResult_keys)+" properties", value=data__ObservationResult, name="" + (name_prefix or "data") + ".ObservationResult", definition={'type': 'object', 'properties': {'source_call_id': {'type': ['string', 'null']}, 'content': {'anyOf': [{'type': 'string'}, {'type': 'array'}, {'type': 'null'}]}, 'subagent_trajectory_ref': {'type': ['array', 'null']}, 'extra': {'type': ['object', 'null']}}, 'additionalProperties': False}, rule='additionalProperties')
        if "SubagentTrajectoryRef" in data_keys:
            data_keys.remove("SubagentTrajectoryRef")
            data__SubagentTrajectoryRef = data["SubagentTrajectoryRef"]
            if not isinstance(data__SubagentTrajectoryRef, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".SubagentTrajectoryRef must be object", value=data__SubagentTrajectoryRef, name="" + (name_prefix or "data") + ".SubagentTrajectoryRef", definition={'type': 'object', 'properties': {'trajectory_id': {'type': ['string', 'null']}, 'session_id': {'type': ['string', 'null']}, 'trajectory_path': {'type': ['string', 'null']}, 'extra': {'type': ['object', 'null']}}, 'additionalProperties': False}, rule='type')
            data__SubagentTrajectoryRef_is_dict = isinstance(data__SubagentTrajectoryRef, dict)
            if data__SubagentTrajectoryRef_is_dict:
                data__SubagentTrajectoryRef_keys = set(data__SubagentTrajectoryRef.keys())
                if "trajectory_id" in data__SubagentTrajectoryRef_keys:
                    data__SubagentTrajectoryRef_keys.remove("trajectory_id")
                    data__SubagentTrajectoryRef__trajectoryid = data__SubagentTrajectoryRef["trajectory_id"]
                    if not isinstance(data__SubagentTrajectoryRef__trajectoryid, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".SubagentTrajectoryRef.trajectory_id must be string or null", value=data__SubagentTrajectoryRef__trajectoryid, name="" + (name_prefix or "data") + ".SubagentTrajectoryRef.trajectory_id", definition={'type': ['string', 'null']}, rule='type')
                if "session_id" in data__SubagentTrajectoryRef_keys:
                    data__SubagentTrajectoryRef_keys.remove("session_id")
                    data__SubagentTrajectoryRef__sessionid = data__SubagentTrajectoryRef["session_id"]
                    if not isinstance(data__SubagentTrajectoryRef__sessionid, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".SubagentTrajectoryRef.session_id must be string or null", value=data__SubagentTrajectoryRef__sessionid, name="" + (name_prefix or "data") + ".SubagentTrajectoryRef.session_id", definition={'type': ['string', 'null']}, rule='type')
                if "trajectory_path" in data__SubagentTrajectoryRef_keys:
                    data__SubagentTrajectoryRef_keys.remove("trajectory_path")
                    data__SubagentTrajectoryRef__trajectorypath = data__SubagentTrajectoryRef["trajectory_path"]
                    if not isinstance(data__SubagentTrajectoryRef__trajectorypath, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".SubagentTrajectoryRef.trajectory_path must be string or null", value=data__SubagentTrajectoryRef__trajectorypath, name="" + (name_prefix or "data") + ".SubagentTrajectoryRef.trajectory_path", definition={'type': ['string', 'null']}, rule='type')
                if "extra" in data__SubagentTrajectoryRef_keys:
                    data__SubagentTrajectoryRef_keys.remove("extra")
                    data__SubagentTrajectoryRef__extra = data__SubagentTrajectoryRef["extra"]
                    if not isinstance(data__SubagentTrajectoryRef__extra, (dict, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".SubagentTrajectoryRef.extra must be object or null", value=data__SubagentTrajectoryRef__extra, name="" + (name_prefix or "data") + ".SubagentTrajectoryRef.extra", definition={'type': ['object', 'null']}, rule='type')
                if data__SubagentTrajectoryRef_keys:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".SubagentTrajectoryRef must not contain "+str(data__SubagentTrajectoryRef_keys)+" properties", value=data__SubagentTrajectoryRef, name="" + (name_prefix or "data") + ".SubagentTrajectoryRef", definition={'type': 'object', 'properties': {'trajectory_id': {'type': ['string', 'null']}, 'session_id': {'type': ['string', 'null']}, 'trajectory_path': {'type': ['string', 'null']}, 'extra': {'type': ['object', 'null']}}, 'additionalProperties': False}, rule='additionalProperties')
        if "ContentPart" in data_keys:
            data_keys.remove("ContentPart")
            data__ContentPart = data["ContentPart"]
            if not isinstance(data__ContentPart, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".ContentPart must be object", value=data__ContentPart, name="" + (name_prefix or "data") + ".ContentPart", definition={'type': 'object', 'properties': {'type': {'type': 'string', 'enum': ['audio', 'image', 'text']}, 'text': {'type': ['string', 'null']}, 'source': {'anyOf': [{'type': 'object'}, {'type': 'null'}]}}, 'required': ['type'], 'additionalProperties': False}, rule='type')
            data__ContentPart_is_dict = isinstance(data__ContentPart, dict)
            if data__ContentPart_is_dict:
                data__ContentPart__missing_keys = set(['type']) - data__ContentPart.keys()
                if data__ContentPart__missing_keys:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".ContentPart must contain " + (str(sorted(data__ContentPart__missing_keys)) + " properties"), value=data__ContentPart, name="" + (name_prefix or "data") + ".ContentPart", definition={'type': 'object', 'properties': {'type': {'type': 'string', 'enum': ['audio', 'image', 'text']}, 'text': {'type': ['string', 'null']}, 'source': {'anyOf': [{'type': 'object'}, {'type': 'null'}]}}, 'required': ['type'], 'additionalProperties': False}, rule='required')
                data__ContentPart_keys = set(data__ContentPart.keys())
                if "type" in data__ContentPart_keys:
                    data__ContentPart_keys.remove("type")
                    data__ContentPart__type = data__ContentPart["type"]
                    if not isinstance(data__ContentPart__type, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".ContentPart.type must be string", value=data__ContentPart__type, name="" + (name_prefix or "data") + ".ContentPart.type", definition={'type': 'string', 'enum': ['audio', 'image', 'text']}, rule='type')
                    if not (isinstance(data__ContentPart__type, str) and data__ContentPart__type == 'audio' or isinstance(data__ContentPart__type, str) and data__ContentPart__type == 'image' or isinstance(data__ContentPart__type, str) and data__ContentPart__type == 'text'):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".ContentPart.type must be one of ['audio', 'image', 'text']", value=data__ContentPart__type, name="" + (name_prefix or "data") + ".ContentPart.type", definition={'type': 'string', 'enum': ['audio', 'image', 'text']}, rule='enum')
                if "text" in data__ContentPart_keys:
                    data__ContentPart_keys.remove("text")
                    data__ContentPart__text = data__ContentPart["text"]
                    if not isinstance(data__ContentPart__text, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".ContentPart.text must be string or null", value=data__ContentPart__text, name="" + (name_prefix or "data") + ".ContentPart.text", definition={'type': ['string', 'null']}, rule='type')
                if "source" in data__ContentPart_keys:
                    data__ContentPart_keys.remove("source")
                    data__ContentPart__source = data__ContentPart["source"]
                    data__ContentPart__source_any_of_count7 = 0
                    if not data__ContentPart__source_any_of_count7:
                        try:
                            if not isinstance(data__ContentPart__source, (dict)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".ContentPart.source must be object", value=data__ContentPart__source, name="" + (name_prefix or "data") + ".ContentPart.source", definition={'type': 'object'}, rule='type')
                            data__ContentPart__source_any_of_count7 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__ContentPart__source_any_of_count7:
                        try:
                            if not isinstance(data__ContentPart__source, (NoneType)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".ContentPart.source must be null", value=data__ContentPart__source, name="" + (name_prefix or "data") + ".ContentPart.source", definition={'type': 'null'}, rule='type')
                            data__ContentPart__source_any_of_count7 += 1
                        except (JsonSchemaValueException, JsonSchemaValuesException): pass
                    if not data__ContentPart__source_any_of_count7:
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".ContentPart.source cannot be validated by any definition", value=data__ContentPart__source, name="" + (name_prefix or "data") + ".ContentPart.source", definition={'anyOf': [{'type': 'object'}, {'type': 'null'}]}, rule='anyOf')
                if data__ContentPart_keys:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".ContentPart must not contain "+str(data__ContentPart_keys)+" properties", value=data__ContentPart, name="" + (name_prefix or "data") + ".ContentPart", definition={'type': 'object', 'properties': {'type': {'type': 'string', 'enum': ['audio', 'image', 'text']}, 'text': {'type': ['string', 'null']}, 'source': {'anyOf': [{'type': 'object'}, {'type': 'null'}]}}, 'required': ['type'], 'additionalProperties': False}, rule='additionalProperties')
        if "Metrics" in data_keys:
            data_keys.remove("Metrics")
            data__Metrics = data["Metrics"]
            if not isinstance(data__Metrics, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".Metrics must be object", value=data__Metrics, name="" + (name_prefix or "data") + ".Metrics", definition={'type': 'object', 'properties': {'prompt_tokens': {'type': ['integer', 'null']}, 'completion_tokens': {'type': ['integer', 'null']}, 'cached_tokens': {'type': ['integer', 'null']}, 'cost_usd': {'type': ['number', 'null']}, 'prompt_token_ids': {'type': ['array', 'null'], 'items': {'type': 'integer'}}, 'completion_token_ids': {'type': ['array', 'null'], 'items': {'type': 'integer'}}, 'logprobs': {'type': ['array', 'null'], 'items': {'type': 'number'}}, 'extra': {'type': ['object', 'null']}}, 'additionalProperties': False}, rule='type')
            data__Metrics_is_dict = isinstance(data__Metrics, dict)
            if data__Metrics_is_dict:
                data__Metrics_keys = set(data__Metrics.keys())
                if "prompt_tokens" in data__Metrics_keys:
                    data__Metrics_keys.remove("prompt_tokens")
                    data__Metrics__prompttokens = data__Metrics["prompt_tokens"]
                    if not isinstance(data__Metrics__prompttokens, (int, NoneType)) and not (isinstance(data__Metrics__prompttokens, float) and data__Metrics__prompttokens.is_integer()) or isinstance(data__Metrics__prompttokens, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Metrics.prompt_tokens must be integer or null", value=data__Metrics__prompttokens, name="" + (name_prefix or "data") + ".Metrics.prompt_tokens", definition={'type': ['integer', 'null']}, rule='type')
                if "completion_tokens" in data__Metrics_keys:
                    data__Metrics_keys.remove("completion_tokens")
                    data__Metrics__completiontokens = data__Metrics["completion_tokens"]
                    if not isinstance(data__Metrics__completiontokens, (int, NoneType)) and not (isinstance(data__Metrics__completiontokens, float) and data__Metrics__completiontokens.is_integer()) or isinstance(data__Metrics__completiontokens, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Metrics.completion_tokens must be integer or null", value=data__Metrics__completiontokens, name="" + (name_prefix or "data") + ".Metrics.completion_tokens", definition={'type': ['integer', 'null']}, rule='type')
                if "cached_tokens" in data__Metrics_keys:
                    data__Metrics_keys.remove("cached_tokens")
                    data__Metrics__cachedtokens = data__Metrics["cached_tokens"]
                    if not isinstance(data__Metrics__cachedtokens, (int, NoneType)) and not (isinstance(data__Metrics__cachedtokens, float) and data__Metrics__cachedtokens.is_integer()) or isinstance(data__Metrics__cachedtokens, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Metrics.cached_tokens must be integer or null", value=data__Metrics__cachedtokens, name="" + (name_prefix or "data") + ".Metrics.cached_tokens", definition={'type': ['integer', 'null']}, rule='type')
                if "cost_usd" in data__Metrics_keys:
                    data__Metrics_keys.remove("cost_usd")
                    data__Metrics__costusd = data__Metrics["cost_usd"]
                    if not isinstance(data__Metrics__costusd, (int, float, Decimal, NoneType)) or isinstance(data__Metrics__costusd, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Metrics.cost_usd must be number or null", value=data__Metrics__costusd, name="" + (name_prefix or "data") + ".Metrics.cost_usd", definition={'type': ['number', 'null']}, rule='type')
                if "prompt_token_ids" in data__Metrics_keys:
                    data__Metrics_keys.remove("prompt_token_ids")
                    data__Metrics__prompttokenids = data__Metrics["prompt_token_ids"]
                    if not isinstance(data__Metrics__prompttokenids, (list, tuple, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Metrics.prompt_token_ids must be array or null", value=data__Metrics__prompttokenids, name="" + (name_prefix or "data") + ".Metrics.prompt_token_ids", definition={'type': ['array', 'null'], 'items': {'type': 'integer'}}, rule='type')
                    data__Metrics__prompttokenids_is_list = isinstance(data__Metrics__prompttokenids, (list, tuple))
                    if data__Metrics__prompttokenids_is_list:
                        data__Metrics__prompttokenids_len = len(data__Metrics__prompttokenids)
                        for data__Metrics__prompttokenids_x, data__Metrics__prompttokenids_item in enumerate(data__Metrics__prompttokenids):
                            if not isinstance(data__Metrics__prompttokenids_item, (int)) and not (isinstance(data__Metrics__prompttokenids_item, float) and data__Metrics__prompttokenids_item.is_integer()) or isinstance(data__Metrics__prompttokenids_item, bool):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".Metrics.prompt_token_ids[{data__Metrics__prompttokenids_x}]".format(**locals()) + " must be integer", value=data__Metrics__prompttokenids_item, name="" + (name_prefix or "data") + ".Metrics.prompt_token_ids[{data__Metrics__prompttokenids_x}]".format(**locals()) + "", definition={'type': 'integer'}, rule='type')
                if "completion_token_ids" in data__Metrics_keys:
                    data__Metrics_keys.remove("completion_token_ids")
                    data__Metrics__completiontokenids = data__Metrics["completion_token_ids"]
                    if not isinstance(data__Metrics__completiontokenids, (list, tuple, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Metrics.completion_token_ids must be array or null", value=data__Metrics__completiontokenids, name="" + (name_prefix or "data") + ".Metrics.completion_token_ids", definition={'type': ['array', 'null'], 'items': {'type': 'integer'}}, rule='type')
                    data__Metrics__completiontokenids_is_list = isinstance(data__Metrics__completiontokenids, (list, tuple))
                    if data__Metrics__completiontokenids_is_list:
                        data__Metrics__completiontokenids_len = len(data__Metrics__completiontokenids)
                        for data__Metrics__completiontokenids_x, data__Metrics__completiontokenids_item in enumerate(data__Metrics__completiontokenids):
                            if not isinstance(data__Metrics__completiontokenids_item, (int)) and not (isinstance(data__Metrics__completiontokenids_item, float) and data__Metrics__completiontokenids_item.is_integer()) or isinstance(data__Metrics__completiontokenids_item, bool):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".Metrics.completion_token_ids[{data__Metrics__completiontokenids_x}]".format(**locals()) + " must be integer", value=data__Metrics__completiontokenids_item, name="" + (name_prefix or "data") + ".Metrics.completion_token_ids[{data__Metrics__completiontokenids_x}]".format(**locals()) + "", definition={'type': 'integer'}, rule='type')
                if "logprobs" in data__Metrics_keys:
                    data__Metrics_keys.remove("logprobs")
                    data__Metrics__logprobs = data__Metrics["logprobs"]
                    if not isinstance(data__Metrics__logprobs, (list, tuple, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Metrics.logprobs must be array or null", value=data__Metrics__logprobs, name="" + (name_prefix or "data") + ".Metrics.logprobs", definition={'type': ['array', 'null'], 'items': {'type': 'number'}}, rule='type')
                    data__Metrics__logprobs_is_list = isinstance(data__Metrics__logprobs, (list, tuple))
                    if data__Metrics__logprobs_is_list:
                        data__Metrics__logprobs_len = len(data__Metrics__logprobs)
                        for data__Metrics__logprobs_x, data__Metrics__logprobs_item in enumerate(data__Metrics__logprobs):
                            if not isinstance(data__Metrics__logprobs_item, (int, float, Decimal)) or isinstance(data__Metrics__logprobs_item, bool):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".Metrics.logprobs[{data__Metrics__logprobs_x}]".format(**locals()) + " must be number", value=data__Metrics__logprobs_item, name="" + (name_prefix or "data") + ".Metrics.logprobs[{data__Metrics__logprobs_x}]".format(**locals()) + "", definition={'type': 'number'}, rule='type')
                if "extra" in data__Metrics_keys:
                    data__Metrics_keys.remove("extra")
                    data__Metrics__extra = data__Metrics["extra"]
                    if not isinstance(data__Metrics__extra, (dict, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".Metrics.extra must be object or null", value=data__Metrics__extra, name="" + (name_prefix or "data") + ".Metrics.extra", definition={'type': ['object', 'null']}, rule='type')
                if data__Metrics_keys:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".Metrics must not contain "+str(data__Metrics_keys)+" properties", value=data__Metrics, name="" + (name_prefix or "data") + ".Metrics", definition={'type': 'object', 'properties': {'prompt_tokens': {'type': ['integer', 'null']}, 'completion_tokens': {'type': ['integer', 'null']}, 'cached_tokens': {'type': ['integer', 'null']}, 'cost_usd': {'type': ['number', 'null']}, 'prompt_token_ids': {'type': ['array', 'null'], 'items': {'type': 'integer'}}, 'completion_token_ids': {'type': ['array', 'null'], 'items': {'type': 'integer'}}, 'logprobs': {'type': ['array', 'null'], 'items': {'type': 'number'}}, 'extra': {'type': ['object', 'null']}}, 'additionalProperties': False}, rule='additionalProperties')
        if "FinalMetrics" in data_keys:
            data_keys.remove("FinalMetrics")
            data__FinalMetrics = data["FinalMetrics"]
            if not isinstance(data__FinalMetrics, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".FinalMetrics must be object", value=data__FinalMetrics, name="" + (name_prefix or "data") + ".FinalMetrics", definition={'type': 'object', 'properties': {'total_prompt_tokens': {'type': ['integer', 'null']}, 'total_completion_tokens': {'type': ['integer', 'null']}, 'total_cached_tokens': {'type': ['integer', 'null']}, 'total_cost_usd': {'type': ['number', 'null']}, 'total_steps': {'type': ['integer', 'null'], 'minimum': 0}, 'extra': {'type': ['object', 'null']}}, 'additionalProperties': False}, rule='type')
            data__FinalMetrics_is_dict = isinstance(data__FinalMetrics, dict)
            if data__FinalMetrics_is_dict:
                data__FinalMetrics_keys = set(data__FinalMetrics.keys())
                if "total_prompt_tokens" in data__FinalMetrics_keys:
                    data__FinalMetrics_keys.remove("total_prompt_tokens")
                    data__FinalMetrics__totalprompttokens = data__FinalMetrics["total_prompt_tokens"]
                    if not isinstance(data__FinalMetrics__totalprompttokens, (int, NoneType)) and not (isinstance(data__FinalMetrics__totalprompttokens, float) and data__FinalMetrics__totalprompttokens.is_integer()) or isinstance(data__FinalMetrics__totalprompttokens, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".FinalMetrics.total_prompt_tokens must be integer or null", value=data__FinalMetrics__totalprompttokens, name="" + (name_prefix or "data") + ".FinalMetrics.total_prompt_tokens", definition={'type': ['integer', 'null']}, rule='type')
                if "total_completion_tokens" in data__FinalMetrics_keys:
                    data__FinalMetrics_keys.remove("total_completion_tokens")
                    data__FinalMetrics__totalcompletiontokens = data__FinalMetrics["total_completion_tokens"]
                    if not isinstance(data__FinalMetrics__totalcompletiontokens, (int, NoneType)) and not (isinstance(data__FinalMetrics__totalcompletiontokens, float) and data__FinalMetrics__totalcompletiontokens.is_integer()) or isinstance(data__FinalMetrics__totalcompletiontokens, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".FinalMetrics.total_completion_tokens must be integer or null", value=data__FinalMetrics__totalcompletiontokens, name="" + (name_prefix or "data") + ".FinalMetrics.total_completion_tokens", definition={'type': ['integer', 'null']}, rule='type')
                if "total_cached_tokens" in data__FinalMetrics_keys:
                    data__FinalMetrics_keys.remove("total_cached_tokens")
                    data__FinalMetrics__totalcachedtokens = data__FinalMetrics["total_cached_tokens"]
                    if not isinstance(data__FinalMetrics__totalcachedtokens, (int, NoneType)) and not (isinstance(data__FinalMetrics__totalcachedtokens, float) and data__FinalMetrics__totalcachedtokens.is_integer()) or isinstance(data__FinalMetrics__totalcachedtokens, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".FinalMetrics.total_cached_tokens must be integer or null", value=data__FinalMetrics__totalcachedtokens, name="" + (name_prefix or "data") + ".FinalMetrics.total_cached_tokens", definition={'type': ['integer', 'null']}, rule='type')
                if "total_cost_usd" in data__FinalMetrics_keys:
                    data__FinalMetrics_keys.remove("total_cost_usd")
                    data__FinalMetrics__totalcostusd = data__FinalMetrics["total_cost_usd"]
                    if not isinstance(data__FinalMetrics__totalcostusd, (int, float, Decimal, NoneType)) or isinstance(data__FinalMetrics__totalcostusd, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".FinalMetrics.total_cost_usd must be number or null", value=data__FinalMetrics__totalcostusd, name="" + (name_prefix or "data") + ".FinalMetrics.total_cost_usd", definition={'type': ['number', 'null']}, rule='type')
                if "total_steps" in data__FinalMetrics_keys:
                    data__FinalMetrics_keys.remove("total_steps")
                    data__FinalMetrics__totalsteps = data__FinalMetrics["total_steps"]
                    if not isinstance(data__FinalMetrics__totalsteps, (int, NoneType)) and not (isinstance(data__FinalMetrics__totalsteps, float) and data__FinalMetrics__totalsteps.is_integer()) or isinstance(data__FinalMetrics__totalsteps, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".FinalMetrics.total_steps must be integer or null", value=data__FinalMetrics__totalsteps, name="" + (name_prefix or "data") + ".FinalMetrics.total_steps", definition={'type': ['integer', 'null'], 'minimum': 0}, rule='type')
                    if isinstance(data__FinalMetrics__totalsteps, (int, float, Decimal)) and not isinstance(data__FinalMetrics__totalsteps, bool):
                        if data__FinalMetrics__totalsteps < 0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".FinalMetrics.total_steps must be bigger than or equal to 0", value=data__FinalMetrics__totalsteps, name="" + (name_prefix or "data") + ".FinalMetrics.total_steps", definition={'type': ['integer', 'null'], 'minimum': 0}, rule='minimum')
                if "extra" in data__FinalMetrics_keys:
                    data__FinalMetrics_keys.remove("extra")
                    data__FinalMetrics__extra = data__FinalMetrics["extra"]
                    if not isinstance(data__FinalMetrics__extra, (dict, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".FinalMetrics.extra must be object or null", value=data__FinalMetrics__extra, name="" + (name_prefix or "data") + ".FinalMetrics.extra", definition={'type': ['object', 'null']}, rule='type')
                if data__FinalMetrics_keys:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".FinalMetrics must not contain "+str(data__FinalMetrics_keys)+" properties", value=data__FinalMetrics, name="" + (name_prefix or "data") + ".FinalMetrics", definition={'type': 'object', 'properties': {'total_prompt_tokens': {'type': ['integer', 'null']}, 'total_completion_tokens': {'type': ['integer', 'null']}, 'total_cached_tokens': {'type': ['integer', 'null']}, 'total_cost_usd': {'type': ['number', 'null']}, 'total_steps': {'type': ['integer', 'null'], 'minimum': 0}, 'extra': {'type': ['object', 'null']}}, 'additionalProperties': False}, rule='additionalProperties')
        if "MediaSource" in data_keys:
            data_keys.remove("MediaSource")
            data__MediaSource = data["MediaSource"]
            if not isinstance(data__MediaSource, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".MediaSource must be object", value=data__MediaSource, name="" + (name_prefix or "data") + ".MediaSource", definition={'type': 'object', 'properties': {'media_type': {'type': 'string', 'enum': ['audio/aac', 'audio/aiff', 'audio/flac', 'audio/mp4', 'audio/mpeg', 'audio/ogg', 'audio/wav', 'audio/webm', 'image/gif', 'image/jpeg', 'image/png', 'image/webp']}, 'path': {'type': 'string'}, 'duration_sec': {'type': ['number', 'null'], 'minimum': 0}}, 'required': ['media_type', 'path'], 'additionalProperties': False}, rule='type')
            data__MediaSource_is_dict = isinstance(data__MediaSource, dict)
            if data__MediaSource_is_dict:
                data__MediaSource__missing_keys = set(['media_type', 'path']) - data__MediaSource.keys()
                if data__MediaSource__missing_keys:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".MediaSource must contain " + (str(sorted(data__MediaSource__missing_keys)) + " properties"), value=data__MediaSource, name="" + (name_prefix or "data") + ".MediaSource", definition={'type': 'object', 'properties': {'media_type': {'type': 'string', 'enum': ['audio/aac', 'audio/aiff', 'audio/flac', 'audio/mp4', 'audio/mpeg', 'audio/ogg', 'audio/wav', 'audio/webm', 'image/gif', 'image/jpeg', 'image/png', 'image/webp']}, 'path': {'type': 'string'}, 'duration_sec': {'type': ['number', 'null'], 'minimum': 0}}, 'required': ['media_type', 'path'], 'additionalProperties': False}, rule='required')
                data__MediaSource_keys = set(data__MediaSource.keys())
                if "media_type" in data__MediaSource_keys:
                    data__MediaSource_keys.remove("media_type")
                    data__MediaSource__mediatype = data__MediaSource["media_type"]
                    if not isinstance(data__MediaSource__mediatype, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".MediaSource.media_type must be string", value=data__MediaSource__mediatype, name="" + (name_prefix or "data") + ".MediaSource.media_type", definition={'type': 'string', 'enum': ['audio/aac', 'audio/aiff', 'audio/flac', 'audio/mp4', 'audio/mpeg', 'audio/ogg', 'audio/wav', 'audio/webm', 'image/gif', 'image/jpeg', 'image/png', 'image/webp']}, rule='type')
                    if not (isinstance(data__MediaSource__mediatype, str) and data__MediaSource__mediatype == 'audio/aac' or isinstance(data__MediaSource__mediatype, str) and data__MediaSource__mediatype == 'audio/aiff' or isinstance(data__MediaSource__mediatype, str) and data__MediaSource__mediatype == 'audio/flac' or isinstance(data__MediaSource__mediatype, str) and data__MediaSource__mediatype == 'audio/mp4' or isinstance(data__MediaSource__mediatype, str) and data__MediaSource__mediatype == 'audio/mpeg' or isinstance(data__MediaSource__mediatype, str) and data__MediaSource__mediatype == 'audio/ogg' or isinstance(data__MediaSource__mediatype, str) and data__MediaSource__mediatype == 'audio/wav' or isinstance(data__MediaSource__mediatype, str) and data__MediaSource__mediatype == 'audio/webm' or isinstance(data__MediaSource__mediatype, str) and data__MediaSource__mediatype == 'image/gif' or isinstance(data__MediaSource__mediatype, str) and data__MediaSource__mediatype == 'image/jpeg' or isinstance(data__MediaSource__mediatype, str) and data__MediaSource__mediatype == 'image/png' or isinstance(data__MediaSource__mediatype, str) and data__MediaSource__mediatype == 'image/webp'):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".MediaSource.media_type must be one of ['audio/aac', 'audio/aiff', 'audio/flac', 'audio/mp4', 'audio/mpeg', 'audio/ogg', 'audio/wav', 'audio/webm', 'image/gif', 'image/jpeg', 'image/png', 'image/webp']", value=data__MediaSource__mediatype, name="" + (name_prefix or "data") + ".MediaSource.media_type", definition={'type': 'string', 'enum': ['audio/aac', 'audio/aiff', 'audio/flac', 'audio/mp4', 'audio/mpeg', 'audio/ogg', 'audio/wav', 'audio/webm', 'image/gif', 'image/jpeg', 'image/png', 'image/webp']}, rule='enum')
                if "path" in data__MediaSource_keys:
                    data__MediaSource_keys.remove("path")
                    data__MediaSource__path = data__MediaSource["path"]
                    if not isinstance(data__MediaSource__path, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".MediaSource.path must be string", value=data__MediaSource__path, name="" + (name_prefix or "data") + ".MediaSource.path", definition={'type': 'string'}, rule='type')
                if "duration_sec" in data__MediaSource_keys:
                    data__MediaSource_keys.remove("duration_sec")
                    data__MediaSource__durationsec = data__MediaSource["duration_sec"]
                    if not isinstance(data__MediaSource__durationsec, (int, float, Decimal, NoneType)) or isinstance(data__MediaSource__durationsec, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".MediaSource.duration_sec must be number or null", value=data__MediaSource__durationsec, name="" + (name_prefix or "data") + ".MediaSource.duration_sec", definition={'type': ['number', 'null'], 'minimum': 0}, rule='type')
                    if isinstance(data__MediaSource__durationsec, (int, float, Decimal)) and not isinstance(data__MediaSource__durationsec, bool):
                        if data__MediaSource__durationsec < 0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".MediaSource.duration_sec must be bigger than or equal to 0", value=data__MediaSource__durationsec, name="" + (name_prefix or "data") + ".MediaSource.duration_sec", definition={'type': ['number', 'null'], 'minimum': 0}, rule='minimum')
                if data__MediaSource_keys:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".MediaSource must not contain "+str(data__MediaSource_keys)+" properties", value=data__MediaSource, name="" + (name_prefix or "data") + ".MediaSource", definition={'type': 'object', 'properties': {'media_type': {'type': 'string', 'enum': ['audio/aac', 'audio/aiff', 'audio/flac', 'audio/mp4', 'audio/mpeg', 'audio/ogg', 'audio/wav', 'audio/webm', 'image/gif', 'image/jpeg', 'image/png', 'image/webp']}, 'path': {'type': 'string'}, 'duration_sec': {'type': ['number', 'null'], 'minimum': 0}}, 'required': ['media_type', 'path'], 'additionalProperties': False}, rule='additionalProperties')
    return data

SCHEMAS = {'Trajectory': {'type': 'object',
                'properties': {'schema_version': {'type': 'string',
                                                  'enum': ['ATIF-v1.0', 'ATIF-v1.1', 'ATIF-v1.2', 'ATIF-v1.3',
                                                           'ATIF-v1.4', 'ATIF-v1.5', 'ATIF-v1.6', 'ATIF-v1.7',
                                                           'ATIF-v1.8']},
                               'session_id': {'type': ['string', 'null']},
                               'trajectory_id': {'type': ['string', 'null']},
                               'agent': {'type': 'object'},
                               'steps': {'type': 'array', 'minItems': 1},
                               'notes': {'type': ['string', 'null']},
                               'final_metrics': {'anyOf': [{'type': 'object'}, {'type': 'null'}]},
                               'continued_trajectory_ref': {'type': ['string', 'null']},
                               'extra': {'type': ['object', 'null']},
                               'subagent_trajectories': {'type': ['array', 'null']}},
                'required': ['schema_version', 'agent', 'steps'],
                'additionalProperties': False},
 'Agent': {'type': 'object',
           'properties': {'name': {'type': 'string'},
                          'version': {'type': 'string'},
                          'model_name': {'type': ['string', 'null']},
                          'tool_definitions': {'type': ['array', 'null'], 'items': {'type': 'object'}},
                          'extra': {'type': ['object', 'null']}},
           'required': ['name', 'version'],
           'additionalProperties': False},
 'Step': {'type': 'object',
          'properties': {'step_id': {'type': 'integer', 'minimum': 1},
                         'timestamp': {'type': ['string', 'null']},
                         'source': {'type': 'string', 'enum': ['agent', 'system', 'user']},
                         'model_name': {'type': ['string', 'null']},
                         'reasoning_effort': {'anyOf': [{'type': 'string'}, {'type': 'number'}, {'type': 'null'}]},
                         'message': {'anyOf': [{'type': 'string'}, {'type': 'array'}]},
                         'reasoning_content': {'type': ['string', 'null']},
                         'tool_calls': {'type': ['array', 'null']},
                         'observation': {'anyOf': [{'type': 'object'}, {'type': 'null'}]},
                         'metrics': {'anyOf': [{'type': 'object'}, {'type': 'null'}]},
                         'is_copied_context': {'type': ['boolean', 'null']},
                         'llm_call_count': {'type': ['integer', 'null'], 'minimum': 0},
                         'extra': {'type': ['object', 'null']}},
          'required': ['step_id', 'source', 'message'],
          'additionalProperties': False},
 'ToolCall': {'type': 'object',
              'properties': {'tool_call_id': {'type': 'string'},
                             'function_name': {'type': 'string'},
                             'arguments': {'type': 'object'},
                             'extra': {'type': ['object', 'null']}},
              'required': ['tool_call_id', 'function_name', 'arguments'],
              'additionalProperties': False},
 'Observation': {'type': 'object',
                 'properties': {'results': {'type': 'array'}},
                 'required': ['results'],
                 'additionalProperties': False},
 'ObservationResult': {'type': 'object',
                       'properties': {'source_call_id': {'type': ['string', 'null']},
                                      'content': {'anyOf': [{'type': 'string'}, {'type': 'array'}, {'type': 'null'}]},
                                      'subagent_trajectory_ref': {'type': ['array', 'null']},
                                      'extra': {'type': ['object', 'null']}},
                       'additionalProperties': False},
 'SubagentTrajectoryRef': {'type': 'object',
                           'properties': {'trajectory_id': {'type': ['string', 'null']},
                                          'session_id': {'type': ['string', 'null']},
                                          'trajectory_path': {'type': ['string', 'null']},
                                          'extra': {'type': ['object', 'null']}},
                           'additionalProperties': False},
 'ContentPart': {'type': 'object',
                 'properties': {'type': {'type': 'string', 'enum': ['audio', 'image', 'text']},
                                'text': {'type': ['string', 'null']},
                                'source': {'anyOf': [{'type': 'object'}, {'type': 'null'}]}},
                 'required': ['type'],
                 'additionalProperties': False},
 'Metrics': {'type': 'object',
             'properties': {'prompt_tokens': {'type': ['integer', 'null']},
                            'completion_tokens': {'type': ['integer', 'null']},
                            'cached_tokens': {'type': ['integer', 'null']},
                            'cost_usd': {'type': ['number', 'null']},
                            'prompt_token_ids': {'type': ['array', 'null'], 'items': {'type': 'integer'}},
                            'completion_token_ids': {'type': ['array', 'null'], 'items': {'type': 'integer'}},
                            'logprobs': {'type': ['array', 'null'], 'items': {'type': 'number'}},
                            'extra': {'type': ['object', 'null']}},
             'additionalProperties': False},
 'FinalMetrics': {'type': 'object',
                  'properties': {'total_prompt_tokens': {'type': ['integer', 'null']},
                                 'total_completion_tokens': {'type': ['integer', 'null']},
                                 'total_cached_tokens': {'type': ['integer', 'null']},
                                 'total_cost_usd': {'type': ['number', 'null']},
                                 'total_steps': {'type': ['integer', 'null'], 'minimum': 0},
                                 'extra': {'type': ['object', 'null']}},
                  'additionalProperties': False},
 'MediaSource': {'type': 'object',
                 'properties': {'media_type': {'type': 'string',
                                               'enum': ['audio/aac', 'audio/aiff', 'audio/flac', 'audio/mp4',
                                                        'audio/mpeg', 'audio/ogg', 'audio/wav', 'audio/webm',
                                                        'image/gif', 'image/jpeg', 'image/png', 'image/webp']},
                                'path': {'type': 'string'},
                                'duration_sec': {'type': ['number', 'null'], 'minimum': 0}},
                 'required': ['media_type', 'path'],
                 'additionalProperties': False}}
