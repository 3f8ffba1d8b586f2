# Generated from spec/ by `nox -s generate`. Do not edit.
VERSION = "2.22.3"
from decimal import Decimal
from fastjsonschema import JsonSchemaValueException, JsonSchemaValuesException


NoneType = type(None)

def validate(data, custom_formats={}, name_prefix=None):
    validate___definitions_trajectory(data, custom_formats, (name_prefix or "data") + "")
    return data

def validate___definitions_trajectory(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'One run of one agent: who ran, each step in order, and the totals.', 'type': 'object', 'properties': {'schema_version': {'description': 'The version of ATIF that this trajectory follows.', 'type': 'string', 'enum': ['ATIF-v1.0']}, 'session_id': {'description': 'The identity of the run.', 'type': 'string'}, 'agent': {'description': 'The agent that ran.', 'allOf': [{'description': 'The program that produced the trajectory.', 'type': 'object', 'properties': {'name': {'description': 'The name of the agent or harness.', 'type': 'string'}, 'version': {'description': 'Its version.', 'type': 'string'}, 'model_name': {'description': 'The model of every step that names none of its own.', 'type': ['string', 'null']}, 'extra': {'description': 'Custom data about the agent, kept exactly as given.', 'type': ['object', 'null']}}, 'required': ['name', 'version'], 'additionalProperties': False}]}, 'steps': {'description': 'The conversation, in order.', 'type': 'array', 'items': {'description': 'One turn: a prompt, a model response with its calls and their results, or a system event.', 'type': 'object', 'properties': {'step_id': {'description': 'The position of the step: 1, 2, 3 and so on.', 'type': 'integer', 'minimum': 1}, 'timestamp': {'description': 'When the step happened, in ISO 8601.', 'type': ['string', 'null']}, 'source': {'description': 'Who produced the step.', 'type': 'string', 'enum': ['system', 'user', 'agent']}, 'model_name': {'description': 'The model that answered. Agent steps only.', 'type': ['string', 'null']}, 'reasoning_effort': {'description': 'How hard the model was asked to think, as a word or a number. Agent steps only.', 'anyOf': [{'type': 'string'}, {'type': 'number'}, {'type': 'null'}]}, 'message': {'description': 'What was said. It may be empty.', 'type': 'string'}, 'reasoning_content': {'description': "The model's visible reasoning. Agent steps only.", 'type': ['string', 'null']}, 'tool_calls': {'description': 'The tools that the model called. Agent steps only.', 'type': ['array', 'null'], 'items': {'$ref': '#/definitions/ToolCall'}}, 'observation': {'description': 'What came back from the calls, or from a system event.', 'anyOf': [{'$ref': '#/definitions/Observation'}, {'type': 'null'}]}, 'metrics': {'description': 'The tokens and cost of the step. Agent steps only.', 'anyOf': [{'$ref': '#/definitions/Metrics'}, {'type': 'null'}]}, 'extra': {'description': 'Custom data about the step, kept exactly as given. By convention, `context_management` marks a context boundary on a system step, with a `type` (compaction, pruning, injection) and a `boundary` (replace, append, truncate).', 'type': ['object', 'null']}}, 'required': ['step_id', 'source', 'message'], 'additionalProperties': False, 'allOf': [{'title': 'agent-only-field', 'if': {'properties': {'source': {'enum': ['system', 'user']}}, 'required': ['source']}, 'then': {'properties': {'model_name': {'type': 'null'}, 'reasoning_effort': {'type': 'null'}, 'reasoning_content': {'type': 'null'}, 'tool_calls': {'type': 'null'}, 'metrics': {'type': 'null'}}}}]}, 'minItems': 1}, 'notes': {'description': 'Free text, such as why the totals differ from the steps.', 'type': ['string', 'null']}, 'final_metrics': {'description': 'Totals for the whole run.', 'anyOf': [{'description': 'Totals for a trajectory.', 'type': 'object', 'properties': {'total_prompt_tokens': {'description': 'The sum of prompt_tokens.', 'type': ['integer', 'null']}, 'total_completion_tokens': {'description': 'The sum of completion_tokens.', 'type': ['integer', 'null']}, 'total_cached_tokens': {'description': 'The sum of cached_tokens.', 'type': ['integer', 'null']}, 'total_cost_usd': {'description': 'The cost of the run in US dollars, subagents included.', 'type': ['number', 'null']}, 'total_steps': {'description': 'The number of steps. If it differs from the length of steps, notes says why.', 'type': ['integer', 'null'], 'minimum': 0}, 'extra': {'description': 'Custom data about the totals, kept exactly as given.', 'type': ['object', 'null']}}, 'additionalProperties': False}, {'type': 'null'}]}}, 'required': ['schema_version', 'session_id', 'agent', 'steps'], 'additionalProperties': False}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['schema_version', 'session_id', 'agent', 'steps']) - data.keys()
        if data__missing_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain " + (str(sorted(data__missing_keys)) + " properties"), value=data, name="" + (name_prefix or "data") + "", definition={'description': 'One run of one agent: who ran, each step in order, and the totals.', 'type': 'object', 'properties': {'schema_version': {'description': 'The version of ATIF that this trajectory follows.', 'type': 'string', 'enum': ['ATIF-v1.0']}, 'session_id': {'description': 'The identity of the run.', 'type': 'string'}, 'agent': {'description': 'The agent that ran.', 'allOf': [{'description': 'The program that produced the trajectory.', 'type': 'object', 'properties': {'name': {'description': 'The name of the agent or harness.', 'type': 'string'}, 'version': {'description': 'Its version.', 'type': 'string'}, 'model_name': {'description': 'The model of every step that names none of its own.', 'type': ['string', 'null']}, 'extra': {'description': 'Custom data about the agent, kept exactly as given.', 'type': ['object', 'null']}}, 'required': ['name', 'version'], 'additionalProperties': False}]}, 'steps': {'description': 'The conversation, in order.', 'type': 'array', 'items': {'description': 'One turn: a prompt, a model response with its calls and their results, or a system event.', 'type': 'object', 'properties': {'step_id': {'description': 'The position of the step: 1, 2, 3 and so on.', 'type': 'integer', 'minimum': 1}, 'timestamp': {'description': 'When the step happened, in ISO 8601.', 'type': ['string', 'null']}, 'source': {'description': 'Who produced the step.', 'type': 'string', 'enum': ['system', 'user', 'agent']}, 'model_name': {'description': 'The model that answered. Agent steps only.', 'type': ['string', 'null']}, 'reasoning_effort': {'description': 'How hard the model was asked to think, as a word or a number. Agent steps only.', 'anyOf': [{'type': 'string'}, {'type': 'number'}, {'type': 'null'}]}, 'message': {'description': 'What was said. It may be empty.', 'type': 'string'}, 'reasoning_content': {'description': "The model's visible reasoning. Agent steps only.", 'type': ['string', 'null']}, 'tool_calls': {'description': 'The tools that the model called. Agent steps only.', 'type': ['array', 'null'], 'items': {'$ref': '#/definitions/ToolCall'}}, 'observation': {'description': 'What came back from the calls, or from a system event.', 'anyOf': [{'$ref': '#/definitions/Observation'}, {'type': 'null'}]}, 'metrics': {'description': 'The tokens and cost of the step. Agent steps only.', 'anyOf': [{'$ref': '#/definitions/Metrics'}, {'type': 'null'}]}, 'extra': {'description': 'Custom data about the step, kept exactly as given. By convention, `context_management` marks a context boundary on a system step, with a `type` (compaction, pruning, injection) and a `boundary` (replace, append, truncate).', 'type': ['object', 'null']}}, 'required': ['step_id', 'source', 'message'], 'additionalProperties': False, 'allOf': [{'title': 'agent-only-field', 'if': {'properties': {'source': {'enum': ['system', 'user']}}, 'required': ['source']}, 'then': {'properties': {'model_name': {'type': 'null'}, 'reasoning_effort': {'type': 'null'}, 'reasoning_content': {'type': 'null'}, 'tool_calls': {'type': 'null'}, 'metrics': {'type': 'null'}}}}]}, 'minItems': 1}, 'notes': {'description': 'Free text, such as why the totals differ from the steps.', 'type': ['string', 'null']}, 'final_metrics': {'description': 'Totals for the whole run.', 'anyOf': [{'description': 'Totals for a trajectory.', 'type': 'object', 'properties': {'total_prompt_tokens': {'description': 'The sum of prompt_tokens.', 'type': ['integer', 'null']}, 'total_completion_tokens': {'description': 'The sum of completion_tokens.', 'type': ['integer', 'null']}, 'total_cached_tokens': {'description': 'The sum of cached_tokens.', 'type': ['integer', 'null']}, 'total_cost_usd': {'description': 'The cost of the run in US dollars, subagents included.', 'type': ['number', 'null']}, 'total_steps': {'description': 'The number of steps. If it differs from the length of steps, notes says why.', 'type': ['integer', 'null'], 'minimum': 0}, 'extra': {'description': 'Custom data about the totals, kept exactly as given.', 'type': ['object', 'null']}}, 'additionalProperties': False}, {'type': 'null'}]}}, 'required': ['schema_version', 'session_id', 'agent', 'steps'], 'additionalProperties': False}, rule='required')
        data_keys = set(data.keys())
        if "schema_version" in data_keys:
            data_keys.remove("schema_version")
            data__schemaversion = data["schema_version"]
            if not isinstance(data__schemaversion, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".schema_version must be string", value=data__schemaversion, name="" + (name_prefix or "data") + ".schema_version", definition={'description': 'The version of ATIF that this trajectory follows.', 'type': 'string', 'enum': ['ATIF-v1.0']}, rule='type')
            if not (isinstance(data__schemaversion, str) and data__schemaversion == 'ATIF-v1.0'):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".schema_version must be one of ['ATIF-v1.0']", value=data__schemaversion, name="" + (name_prefix or "data") + ".schema_version", definition={'description': 'The version of ATIF that this trajectory follows.', 'type': 'string', 'enum': ['ATIF-v1.0']}, rule='enum')
        if "session_id" in data_keys:
            data_keys.remove("session_id")
            data__sessionid = data["session_id"]
            if not isinstance(data__sessionid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".session_id must be string", value=data__sessionid, name="" + (name_prefix or "data") + ".session_id", definition={'description': 'The identity of the run.', 'type': 'string'}, rule='type')
        if "agent" in data_keys:
            data_keys.remove("agent")
            data__agent = data["agent"]
            validate___definitions_agent(data__agent, custom_formats, (name_prefix or "data") + ".agent")
        if "steps" in data_keys:
            data_keys.remove("steps")
            data__steps = data["steps"]
            if not isinstance(data__steps, (list, tuple)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".steps must be array", value=data__steps, name="" + (name_prefix or "data") + ".steps", definition={'description': 'The conversation, in order.', 'type': 'array', 'items': {'description': 'One turn: a prompt, a model response with its calls and their results, or a system event.', 'type': 'object', 'properties': {'step_id': {'description': 'The position of the step: 1, 2, 3 and so on.', 'type': 'integer', 'minimum': 1}, 'timestamp': {'description': 'When the step happened, in ISO 8601.', 'type': ['string', 'null']}, 'source': {'description': 'Who produced the step.', 'type': 'string', 'enum': ['system', 'user', 'agent']}, 'model_name': {'description': 'The model that answered. Agent steps only.', 'type': ['string', 'null']}, 'reasoning_effort': {'description': 'How hard the model was asked to think, as a word or a number. Agent steps only.', 'anyOf': [{'type': 'string'}, {'type': 'number'}, {'type': 'null'}]}, 'message': {'description': 'What was said. It may be empty.', 'type': 'string'}, 'reasoning_content': {'description': "The model's visible reasoning. Agent steps only.", 'type': ['string', 'null']}, 'tool_calls': {'description': 'The tools that the model called. Agent steps only.', 'type': ['array', 'null'], 'items': {'$ref': '#/definitions/ToolCall'}}, 'observation': {'description': 'What came back from the calls, or from a system event.', 'anyOf': [{'$ref': '#/definitions/Observation'}, {'type': 'null'}]}, 'metrics': {'description': 'The tokens and cost of the step. Agent steps only.', 'anyOf': [{'$ref': '#/definitions/Metrics'}, {'type': 'null'}]}, 'extra': {'description': 'Custom data about the step, kept exactly as given. By convention, `context_management` marks a context boundary on a system step, with a `type` (compaction, pruning, injection) and a `boundary` (replace, append, truncate).', 'type': ['object', 'null']}}, 'required': ['step_id', 'source', 'message'], 'additionalProperties': False, 'allOf': [{'title': 'agent-only-field', 'if': {'properties': {'source': {'enum': ['system', 'user']}}, 'required': ['source']}, 'then': {'properties': {'model_name': {'type': 'null'}, 'reasoning_effort': {'type': 'null'}, 'reasoning_content': {'type': 'null'}, 'tool_calls': {'type': 'null'}, 'metrics': {'type': 'null'}}}}]}, 'minItems': 1}, rule='type')
            data__steps_is_list = isinstance(data__steps, (list, tuple))
            if data__steps_is_list:
                data__steps_len = len(data__steps)
                if data__steps_len < 1:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".steps must contain at least 1 items", value=data__steps, name="" + (name_prefix or "data") + ".steps", definition={'description': 'The conversation, in order.', 'type': 'array', 'items': {'description': 'One turn: a prompt, a model response with its calls and their results, or a system event.', 'type': 'object', 'properties': {'step_id': {'description': 'The position of the step: 1, 2, 3 and so on.', 'type': 'integer', 'minimum': 1}, 'timestamp': {'description': 'When the step happened, in ISO 8601.', 'type': ['string', 'null']}, 'source': {'description': 'Who produced the step.', 'type': 'string', 'enum': ['system', 'user', 'agent']}, 'model_name': {'description': 'The model that answered. Agent steps only.', 'type': ['string', 'null']}, 'reasoning_effort': {'description': 'How hard the model was asked to think, as a word or a number. Agent steps only.', 'anyOf': [{'type': 'string'}, {'type': 'number'}, {'type': 'null'}]}, 'message': {'description': 'What was said. It may be empty.', 'type': 'string'}, 'reasoning_content': {'description': "The model's visible reasoning. Agent steps only.", 'type': ['string', 'null']}, 'tool_calls': {'description': 'The tools that the model called. Agent steps only.', 'type': ['array', 'null'], 'items': {'$ref': '#/definitions/ToolCall'}}, 'observation': {'description': 'What came back from the calls, or from a system event.', 'anyOf': [{'$ref': '#/definitions/Observation'}, {'type': 'null'}]}, 'metrics': {'description': 'The tokens and cost of the step. Agent steps only.', 'anyOf': [{'$ref': '#/definitions/Metrics'}, {'type': 'null'}]}, 'extra': {'description': 'Custom data about the step, kept exactly as given. By convention, `context_management` marks a context boundary on a system step, with a `type` (compaction, pruning, injection) and a `boundary` (replace, append, truncate).', 'type': ['object', 'null']}}, 'required': ['step_id', 'source', 'message'], 'additionalProperties': False, 'allOf': [{'title': 'agent-only-field', 'if': {'properties': {'source': {'enum': ['system', 'user']}}, 'required': ['source']}, 'then': {'properties': {'model_name': {'type': 'null'}, 'reasoning_effort': {'type': 'null'}, 'reasoning_content': {'type': 'null'}, 'tool_calls': {'type': 'null'}, 'metrics': {'type': 'null'}}}}]}, 'minItems': 1}, rule='minItems')
                for data__steps_x, data__steps_item in enumerate(data__steps):
                    validate___definitions_step(data__steps_item, custom_formats, (name_prefix or "data") + ".steps[{data__steps_x}]".format(**locals()))
        if "notes" in data_keys:
            data_keys.remove("notes")
            data__notes = data["notes"]
            if not isinstance(data__notes, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".notes must be string or null", value=data__notes, name="" + (name_prefix or "data") + ".notes", definition={'description': 'Free text, such as why the totals differ from the steps.', 'type': ['string', 'null']}, rule='type')
        if "final_metrics" in data_keys:
            data_keys.remove("final_metrics")
            data__finalmetrics = data["final_metrics"]
            data__finalmetrics_any_of_count1 = 0
            if not data__finalmetrics_any_of_count1:
                try:
                    validate___definitions_finalmetrics(data__finalmetrics, custom_formats, (name_prefix or "data") + ".final_metrics")
                    data__finalmetrics_any_of_count1 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__finalmetrics_any_of_count1:
                try:
                    if not isinstance(data__finalmetrics, (NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".final_metrics must be null", value=data__finalmetrics, name="" + (name_prefix or "data") + ".final_metrics", definition={'type': 'null'}, rule='type')
                    data__finalmetrics_any_of_count1 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__finalmetrics_any_of_count1:
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".final_metrics cannot be validated by any definition", value=data__finalmetrics, name="" + (name_prefix or "data") + ".final_metrics", definition={'description': 'Totals for the whole run.', 'anyOf': [{'description': 'Totals for a trajectory.', 'type': 'object', 'properties': {'total_prompt_tokens': {'description': 'The sum of prompt_tokens.', 'type': ['integer', 'null']}, 'total_completion_tokens': {'description': 'The sum of completion_tokens.', 'type': ['integer', 'null']}, 'total_cached_tokens': {'description': 'The sum of cached_tokens.', 'type': ['integer', 'null']}, 'total_cost_usd': {'description': 'The cost of the run in US dollars, subagents included.', 'type': ['number', 'null']}, 'total_steps': {'description': 'The number of steps. If it differs from the length of steps, notes says why.', 'type': ['integer', 'null'], 'minimum': 0}, 'extra': {'description': 'Custom data about the totals, kept exactly as given.', 'type': ['object', 'null']}}, 'additionalProperties': False}, {'type': 'null'}]}, rule='anyOf')
        if data_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must not contain "+str(data_keys)+" properties", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'One run of one agent: who ran, each step in order, and the totals.', 'type': 'object', 'properties': {'schema_version': {'description': 'The version of ATIF that this trajectory follows.', 'type': 'string', 'enum': ['ATIF-v1.0']}, 'session_id': {'description': 'The identity of the run.', 'type': 'string'}, 'agent': {'description': 'The agent that ran.', 'allOf': [{'description': 'The program that produced the trajectory.', 'type': 'object', 'properties': {'name': {'description': 'The name of the agent or harness.', 'type': 'string'}, 'version': {'description': 'Its version.', 'type': 'string'}, 'model_name': {'description': 'The model of every step that names none of its own.', 'type': ['string', 'null']}, 'extra': {'description': 'Custom data about the agent, kept exactly as given.', 'type': ['object', 'null']}}, 'required': ['name', 'version'], 'additionalProperties': False}]}, 'steps': {'description': 'The conversation, in order.', 'type': 'array', 'items': {'description': 'One turn: a prompt, a model response with its calls and their results, or a system event.', 'type': 'object', 'properties': {'step_id': {'description': 'The position of the step: 1, 2, 3 and so on.', 'type': 'integer', 'minimum': 1}, 'timestamp': {'description': 'When the step happened, in ISO 8601.', 'type': ['string', 'null']}, 'source': {'description': 'Who produced the step.', 'type': 'string', 'enum': ['system', 'user', 'agent']}, 'model_name': {'description': 'The model that answered. Agent steps only.', 'type': ['string', 'null']}, 'reasoning_effort': {'description': 'How hard the model was asked to think, as a word or a number. Agent steps only.', 'anyOf': [{'type': 'string'}, {'type': 'number'}, {'type': 'null'}]}, 'message': {'description': 'What was said. It may be empty.', 'type': 'string'}, 'reasoning_content': {'description': "The model's visible reasoning. Agent steps only.", 'type': ['string', 'null']}, 'tool_calls': {'description': 'The tools that the model called. Agent steps only.', 'type': ['array', 'null'], 'items': {'$ref': '#/definitions/ToolCall'}}, 'observation': {'description': 'What came back from the calls, or from a system event.', 'anyOf': [{'$ref': '#/definitions/Observation'}, {'type': 'null'}]}, 'metrics': {'description': 'The tokens and cost of the step. Agent steps only.', 'anyOf': [{'$ref': '#/definitions/Metrics'}, {'type': 'null'}]}, 'extra': {'description': 'Custom data about the step, kept exactly as given. By convention, `context_management` marks a context boundary on a system step, with a `type` (compaction, pruning, injection) and a `boundary` (replace, append, truncate).', 'type': ['object', 'null']}}, 'required': ['step_id', 'source', 'message'], 'additionalProperties': False, 'allOf': [{'title': 'agent-only-field', 'if': {'properties': {'source': {'enum': ['system', 'user']}}, 'required': ['source']}, 'then': {'properties': {'model_name': {'type': 'null'}, 'reasoning_effort': {'type': 'null'}, 'reasoning_content': {'type': 'null'}, 'tool_calls': {'type': 'null'}, 'metrics': {'type': 'null'}}}}]}, 'minItems': 1}, 'notes': {'description': 'Free text, such as why the totals differ from the steps.', 'type': ['string', 'null']}, 'final_metrics': {'description': 'Totals for the whole run.', 'anyOf': [{'description': 'Totals for a trajectory.', 'type': 'object', 'properties': {'total_prompt_tokens': {'description': 'The sum of prompt_tokens.', 'type': ['integer', 'null']}, 'total_completion_tokens': {'description': 'The sum of completion_tokens.', 'type': ['integer', 'null']}, 'total_cached_tokens': {'description': 'The sum of cached_tokens.', 'type': ['integer', 'null']}, 'total_cost_usd': {'description': 'The cost of the run in US dollars, subagents included.', 'type': ['number', 'null']}, 'total_steps': {'description': 'The number of steps. If it differs from the length of steps, notes says why.', 'type': ['integer', 'null'], 'minimum': 0}, 'extra': {'description': 'Custom data about the totals, kept exactly as given.', 'type': ['object', 'null']}}, 'additionalProperties': False}, {'type': 'null'}]}}, 'required': ['schema_version', 'session_id', 'agent', 'steps'], 'additionalProperties': False}, rule='additionalProperties')
    return data

def validate___definitions_finalmetrics(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'Totals for a trajectory.', 'type': 'object', 'properties': {'total_prompt_tokens': {'description': 'The sum of prompt_tokens.', 'type': ['integer', 'null']}, 'total_completion_tokens': {'description': 'The sum of completion_tokens.', 'type': ['integer', 'null']}, 'total_cached_tokens': {'description': 'The sum of cached_tokens.', 'type': ['integer', 'null']}, 'total_cost_usd': {'description': 'The cost of the run in US dollars, subagents included.', 'type': ['number', 'null']}, 'total_steps': {'description': 'The number of steps. If it differs from the length of steps, notes says why.', 'type': ['integer', 'null'], 'minimum': 0}, 'extra': {'description': 'Custom data about the totals, kept exactly as given.', 'type': ['object', 'null']}}, 'additionalProperties': False}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data_keys = set(data.keys())
        if "total_prompt_tokens" in data_keys:
            data_keys.remove("total_prompt_tokens")
            data__totalprompttokens = data["total_prompt_tokens"]
            if not isinstance(data__totalprompttokens, (int, NoneType)) and not (isinstance(data__totalprompttokens, float) and data__totalprompttokens.is_integer()) or isinstance(data__totalprompttokens, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".total_prompt_tokens must be integer or null", value=data__totalprompttokens, name="" + (name_prefix or "data") + ".total_prompt_tokens", definition={'description': 'The sum of prompt_tokens.', 'type': ['integer', 'null']}, rule='type')
        if "total_completion_tokens" in data_keys:
            data_keys.remove("total_completion_tokens")
            data__totalcompletiontokens = data["total_completion_tokens"]
            if not isinstance(data__totalcompletiontokens, (int, NoneType)) and not (isinstance(data__totalcompletiontokens, float) and data__totalcompletiontokens.is_integer()) or isinstance(data__totalcompletiontokens, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".total_completion_tokens must be integer or null", value=data__totalcompletiontokens, name="" + (name_prefix or "data") + ".total_completion_tokens", definition={'description': 'The sum of completion_tokens.', 'type': ['integer', 'null']}, rule='type')
        if "total_cached_tokens" in data_keys:
            data_keys.remove("total_cached_tokens")
            data__totalcachedtokens = data["total_cached_tokens"]
            if not isinstance(data__totalcachedtokens, (int, NoneType)) and not (isinstance(data__totalcachedtokens, float) and data__totalcachedtokens.is_integer()) or isinstance(data__totalcachedtokens, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".total_cached_tokens must be integer or null", value=data__totalcachedtokens, name="" + (name_prefix or "data") + ".total_cached_tokens", definition={'description': 'The sum of cached_tokens.', 'type': ['integer', 'null']}, rule='type')
        if "total_cost_usd" in data_keys:
            data_keys.remove("total_cost_usd")
            data__totalcostusd = data["total_cost_usd"]
            if not isinstance(data__totalcostusd, (int, float, Decimal, NoneType)) or isinstance(data__totalcostusd, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".total_cost_usd must be number or null", value=data__totalcostusd, name="" + (name_prefix or "data") + ".total_cost_usd", definition={'description': 'The cost of the run in US dollars, subagents included.', 'type': ['number', 'null']}, rule='type')
        if "total_steps" in data_keys:
            data_keys.remove("total_steps")
            data__totalsteps = data["total_steps"]
            if not isinstance(data__totalsteps, (int, NoneType)) and not (isinstance(data__totalsteps, float) and data__totalsteps.is_integer()) or isinstance(data__totalsteps, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".total_steps must be integer or null", value=data__totalsteps, name="" + (name_prefix or "data") + ".total_steps", definition={'description': 'The number of steps. If it differs from the length of steps, notes says why.', 'type': ['integer', 'null'], 'minimum': 0}, rule='type')
            if isinstance(data__totalsteps, (int, float, Decimal)) and not isinstance(data__totalsteps, bool):
                if data__totalsteps < 0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".total_steps must be bigger than or equal to 0", value=data__totalsteps, name="" + (name_prefix or "data") + ".total_steps", definition={'description': 'The number of steps. If it differs from the length of steps, notes says why.', 'type': ['integer', 'null'], 'minimum': 0}, rule='minimum')
        if "extra" in data_keys:
            data_keys.remove("extra")
            data__extra = data["extra"]
            if not isinstance(data__extra, (dict, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".extra must be object or null", value=data__extra, name="" + (name_prefix or "data") + ".extra", definition={'description': 'Custom data about the totals, kept exactly as given.', 'type': ['object', 'null']}, rule='type')
        if data_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must not contain "+str(data_keys)+" properties", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'Totals for a trajectory.', 'type': 'object', 'properties': {'total_prompt_tokens': {'description': 'The sum of prompt_tokens.', 'type': ['integer', 'null']}, 'total_completion_tokens': {'description': 'The sum of completion_tokens.', 'type': ['integer', 'null']}, 'total_cached_tokens': {'description': 'The sum of cached_tokens.', 'type': ['integer', 'null']}, 'total_cost_usd': {'description': 'The cost of the run in US dollars, subagents included.', 'type': ['number', 'null']}, 'total_steps': {'description': 'The number of steps. If it differs from the length of steps, notes says why.', 'type': ['integer', 'null'], 'minimum': 0}, 'extra': {'description': 'Custom data about the totals, kept exactly as given.', 'type': ['object', 'null']}}, 'additionalProperties': False}, rule='additionalProperties')
    return data

def validate___definitions_step(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'One turn: a prompt, a model response with its calls and their results, or a system event.', 'type': 'object', 'properties': {'step_id': {'description': 'The position of the step: 1, 2, 3 and so on.', 'type': 'integer', 'minimum': 1}, 'timestamp': {'description': 'When the step happened, in ISO 8601.', 'type': ['string', 'null']}, 'source': {'description': 'Who produced the step.', 'type': 'string', 'enum': ['system', 'user', 'agent']}, 'model_name': {'description': 'The model that answered. Agent steps only.', 'type': ['string', 'null']}, 'reasoning_effort': {'description': 'How hard the model was asked to think, as a word or a number. Agent steps only.', 'anyOf': [{'type': 'string'}, {'type': 'number'}, {'type': 'null'}]}, 'message': {'description': 'What was said. It may be empty.', 'type': 'string'}, 'reasoning_content': {'description': "The model's visible reasoning. Agent steps only.", 'type': ['string', 'null']}, 'tool_calls': {'description': 'The tools that the model called. Agent steps only.', 'type': ['array', 'null'], 'items': {'description': 'One call of a tool by the model.', 'type': 'object', 'properties': {'tool_call_id': {'description': 'The identity of the call, which its results refer to.', 'type': 'string'}, 'function_name': {'description': 'The name of the tool.', 'type': 'string'}, 'arguments': {'description': 'The arguments, kept exactly as given. The object may be empty.', 'type': 'object'}}, 'required': ['tool_call_id', 'function_name', 'arguments'], 'additionalProperties': False}}, 'observation': {'description': 'What came back from the calls, or from a system event.', 'anyOf': [{'description': 'What the environment returned in a step.', 'type': 'object', 'properties': {'results': {'description': 'One entry for each result.', 'type': 'array', 'items': {'$ref': '#/definitions/ObservationResult'}}}, 'required': ['results'], 'additionalProperties': False}, {'type': 'null'}]}, 'metrics': {'description': 'The tokens and cost of the step. Agent steps only.', 'anyOf': [{'description': 'The tokens and cost of one step.', 'type': 'object', 'properties': {'prompt_tokens': {'description': 'The input tokens that were not read from a cache.', 'type': ['integer', 'null']}, 'completion_tokens': {'description': 'All output tokens, reasoning and tool calls included.', 'type': ['integer', 'null']}, 'cached_tokens': {'description': 'The input tokens that were read from a cache.', 'type': ['integer', 'null']}, 'cost_usd': {'description': 'The cost of the step in US dollars.', 'type': ['number', 'null']}, 'logprobs': {'description': 'The log probability of each output token.', 'type': ['array', 'null'], 'items': {'type': 'number'}}, 'extra': {'description': 'Other counts, such as `cache_creation_input_tokens` and `reasoning_tokens`, kept exactly as given.', 'type': ['object', 'null']}}, 'additionalProperties': False}, {'type': 'null'}]}, 'extra': {'description': 'Custom data about the step, kept exactly as given. By convention, `context_management` marks a context boundary on a system step, with a `type` (compaction, pruning, injection) and a `boundary` (replace, append, truncate).', 'type': ['object', 'null']}}, 'required': ['step_id', 'source', 'message'], 'additionalProperties': False, 'allOf': [{'title': 'agent-only-field', 'if': {'properties': {'source': {'enum': ['system', 'user']}}, 'required': ['source']}, 'then': {'properties': {'model_name': {'type': 'null'}, 'reasoning_effort': {'type': 'null'}, 'reasoning_content': {'type': 'null'}, 'tool_calls': {'type': 'null'}, 'metrics': {'type': 'null'}}}}]}, rule='type')
    try:
        data_is_dict = isinstance(data, dict)
        if data_is_dict:
            data__missing_keys = set(['source']) - data.keys()
            if data__missing_keys:
                raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain " + (str(sorted(data__missing_keys)) + " properties"), value=data, name="" + (name_prefix or "data") + "", definition={'properties': {'source': {'enum': ['system', 'user']}}, 'required': ['source']}, rule='required')
            data_keys = set(data.keys())
            if "source" in data_keys:
                data_keys.remove("source")
                data__source = data["source"]
                if not (isinstance(data__source, str) and data__source == 'system' or isinstance(data__source, str) and data__source == 'user'):
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".source must be one of ['system', 'user']", value=data__source, name="" + (name_prefix or "data") + ".source", definition={'enum': ['system', 'user']}, rule='enum')
    except (JsonSchemaValueException, JsonSchemaValuesException):
        pass
    else:
        data_is_dict = isinstance(data, dict)
        if data_is_dict:
            data_keys = set(data.keys())
            if "model_name" in data_keys:
                data_keys.remove("model_name")
                data__modelname = data["model_name"]
                if not isinstance(data__modelname, (NoneType)):
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".model_name must be null", value=data__modelname, name="" + (name_prefix or "data") + ".model_name", definition={'type': 'null'}, rule='type')
            if "reasoning_effort" in data_keys:
                data_keys.remove("reasoning_effort")
                data__reasoningeffort = data["reasoning_effort"]
                if not isinstance(data__reasoningeffort, (NoneType)):
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".reasoning_effort must be null", value=data__reasoningeffort, name="" + (name_prefix or "data") + ".reasoning_effort", definition={'type': 'null'}, rule='type')
            if "reasoning_content" in data_keys:
                data_keys.remove("reasoning_content")
                data__reasoningcontent = data["reasoning_content"]
                if not isinstance(data__reasoningcontent, (NoneType)):
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".reasoning_content must be null", value=data__reasoningcontent, name="" + (name_prefix or "data") + ".reasoning_content", definition={'type': 'null'}, rule='type')
            if "tool_calls" in data_keys:
                data_keys.remove("tool_calls")
                data__toolcalls = data["tool_calls"]
                if not isinstance(data__toolcalls, (NoneType)):
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".tool_calls must be null", value=data__toolcalls, name="" + (name_prefix or "data") + ".tool_calls", definition={'type': 'null'}, rule='type')
            if "metrics" in data_keys:
                data_keys.remove("metrics")
                data__metrics = data["metrics"]
                if not isinstance(data__metrics, (NoneType)):
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".metrics must be null", value=data__metrics, name="" + (name_prefix or "data") + ".metrics", definition={'type': 'null'}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['step_id', 'source', 'message']) - data.keys()
        if data__missing_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain " + (str(sorted(data__missing_keys)) + " properties"), value=data, name="" + (name_prefix or "data") + "", definition={'description': 'One turn: a prompt, a model response with its calls and their results, or a system event.', 'type': 'object', 'properties': {'step_id': {'description': 'The position of the step: 1, 2, 3 and so on.', 'type': 'integer', 'minimum': 1}, 'timestamp': {'description': 'When the step happened, in ISO 8601.', 'type': ['string', 'null']}, 'source': {'description': 'Who produced the step.', 'type': 'string', 'enum': ['system', 'user', 'agent']}, 'model_name': {'description': 'The model that answered. Agent steps only.', 'type': ['string', 'null']}, 'reasoning_effort': {'description': 'How hard the model was asked to think, as a word or a number. Agent steps only.', 'anyOf': [{'type': 'string'}, {'type': 'number'}, {'type': 'null'}]}, 'message': {'description': 'What was said. It may be empty.', 'type': 'string'}, 'reasoning_content': {'description': "The model's visible reasoning. Agent steps only.", 'type': ['string', 'null']}, 'tool_calls': {'description': 'The tools that the model called. Agent steps only.', 'type': ['array', 'null'], 'items': {'description': 'One call of a tool by the model.', 'type': 'object', 'properties': {'tool_call_id': {'description': 'The identity of the call, which its results refer to.', 'type': 'string'}, 'function_name': {'description': 'The name of the tool.', 'type': 'string'}, 'arguments': {'description': 'The arguments, kept exactly as given. The object may be empty.', 'type': 'object'}}, 'required': ['tool_call_id', 'function_name', 'arguments'], 'additionalProperties': False}}, 'observation': {'description': 'What came back from the calls, or from a system event.', 'anyOf': [{'description': 'What the environment returned in a step.', 'type': 'object', 'properties': {'results': {'description': 'One entry for each result.', 'type': 'array', 'items': {'$ref': '#/definitions/ObservationResult'}}}, 'required': ['results'], 'additionalProperties': False}, {'type': 'null'}]}, 'metrics': {'description': 'The tokens and cost of the step. Agent steps only.', 'anyOf': [{'description': 'The tokens and cost of one step.', 'type': 'object', 'properties': {'prompt_tokens': {'description': 'The input tokens that were not read from a cache.', 'type': ['integer', 'null']}, 'completion_tokens': {'description': 'All output tokens, reasoning and tool calls included.', 'type': ['integer', 'null']}, 'cached_tokens': {'description': 'The input tokens that were read from a cache.', 'type': ['integer', 'null']}, 'cost_usd': {'description': 'The cost of the step in US dollars.', 'type': ['number', 'null']}, 'logprobs': {'description': 'The log probability of each output token.', 'type': ['array', 'null'], 'items': {'type': 'number'}}, 'extra': {'description': 'Other counts, such as `cache_creation_input_tokens` and `reasoning_tokens`, kept exactly as given.', 'type': ['object', 'null']}}, 'additionalProperties': False}, {'type': 'null'}]}, 'extra': {'description': 'Custom data about the step, kept exactly as given. By convention, `context_management` marks a context boundary on a system step, with a `type` (compaction, pruning, injection) and a `boundary` (replace, append, truncate).', 'type': ['object', 'null']}}, 'required': ['step_id', 'source', 'message'], 'additionalProperties': False, 'allOf': [{'title': 'agent-only-field', 'if': {'properties': {'source': {'enum': ['system', 'user']}}, 'required': ['source']}, 'then': {'properties': {'model_name': {'type': 'null'}, 'reasoning_effort': {'type': 'null'}, 'reasoning_content': {'type': 'null'}, 'tool_calls': {'type': 'null'}, 'metrics': {'type': 'null'}}}}]}, rule='required')
        data_keys = set(data.keys())
        if "step_id" in data_keys:
            data_keys.remove("step_id")
            data__stepid = data["step_id"]
            if not isinstance(data__stepid, (int)) and not (isinstance(data__stepid, float) and data__stepid.is_integer()) or isinstance(data__stepid, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".step_id must be integer", value=data__stepid, name="" + (name_prefix or "data") + ".step_id", definition={'description': 'The position of the step: 1, 2, 3 and so on.', 'type': 'integer', 'minimum': 1}, rule='type')
            if isinstance(data__stepid, (int, float, Decimal)) and not isinstance(data__stepid, bool):
                if data__stepid < 1:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".step_id must be bigger than or equal to 1", value=data__stepid, name="" + (name_prefix or "data") + ".step_id", definition={'description': 'The position of the step: 1, 2, 3 and so on.', 'type': 'integer', 'minimum': 1}, rule='minimum')
        if "timestamp" in data_keys:
            data_keys.remove("timestamp")
            data__timestamp = data["timestamp"]
            if not isinstance(data__timestamp, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".timestamp must be string or null", value=data__timestamp, name="" + (name_prefix or "data") + ".timestamp", definition={'description': 'When the step happened, in ISO 8601.', 'type': ['string', 'null']}, rule='type')
        if "source" in data_keys:
            data_keys.remove("source")
            data__source = data["source"]
            if not isinstance(data__source, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".source must be string", value=data__source, name="" + (name_prefix or "data") + ".source", definition={'description': 'Who produced the step.', 'type': 'string', 'enum': ['system', 'user', 'agent']}, rule='type')
            if not (isinstance(data__source, str) and data__source == 'system' or isinstance(data__source, str) and data__source == 'user' or isinstance(data__source, str) and data__source == 'agent'):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".source must be one of ['system', 'user', 'agent']", value=data__source, name="" + (name_prefix or "data") + ".source", definition={'description': 'Who produced the step.', 'type': 'string', 'enum': ['system', 'user', 'agent']}, rule='enum')
        if "model_name" in data_keys:
            data_keys.remove("model_name")
            data__modelname = data["model_name"]
            if not isinstance(data__modelname, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".model_name must be string or null", value=data__modelname, name="" + (name_prefix or "data") + ".model_name", definition={'description': 'The model that answered. Agent steps only.', 'type': ['string', 'null']}, rule='type')
        if "reasoning_effort" in data_keys:
            data_keys.remove("reasoning_effort")
            data__reasoningeffort = data["reasoning_effort"]
            data__reasoningeffort_any_of_count2 = 0
            if not data__reasoningeffort_any_of_count2:
                try:
                    if not isinstance(data__reasoningeffort, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".reasoning_effort must be string", value=data__reasoningeffort, name="" + (name_prefix or "data") + ".reasoning_effort", definition={'type': 'string'}, rule='type')
                    data__reasoningeffort_any_of_count2 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__reasoningeffort_any_of_count2:
                try:
                    if not isinstance(data__reasoningeffort, (int, float, Decimal)) or isinstance(data__reasoningeffort, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".reasoning_effort must be number", value=data__reasoningeffort, name="" + (name_prefix or "data") + ".reasoning_effort", definition={'type': 'number'}, rule='type')
                    data__reasoningeffort_any_of_count2 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__reasoningeffort_any_of_count2:
                try:
                    if not isinstance(data__reasoningeffort, (NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".reasoning_effort must be null", value=data__reasoningeffort, name="" + (name_prefix or "data") + ".reasoning_effort", definition={'type': 'null'}, rule='type')
                    data__reasoningeffort_any_of_count2 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__reasoningeffort_any_of_count2:
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".reasoning_effort cannot be validated by any definition", value=data__reasoningeffort, name="" + (name_prefix or "data") + ".reasoning_effort", definition={'description': 'How hard the model was asked to think, as a word or a number. Agent steps only.', 'anyOf': [{'type': 'string'}, {'type': 'number'}, {'type': 'null'}]}, rule='anyOf')
        if "message" in data_keys:
            data_keys.remove("message")
            data__message = data["message"]
            if not isinstance(data__message, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".message must be string", value=data__message, name="" + (name_prefix or "data") + ".message", definition={'description': 'What was said. It may be empty.', 'type': 'string'}, rule='type')
        if "reasoning_content" in data_keys:
            data_keys.remove("reasoning_content")
            data__reasoningcontent = data["reasoning_content"]
            if not isinstance(data__reasoningcontent, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".reasoning_content must be string or null", value=data__reasoningcontent, name="" + (name_prefix or "data") + ".reasoning_content", definition={'description': "The model's visible reasoning. Agent steps only.", 'type': ['string', 'null']}, rule='type')
        if "tool_calls" in data_keys:
            data_keys.remove("tool_calls")
            data__toolcalls = data["tool_calls"]
            if not isinstance(data__toolcalls, (list, tuple, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".tool_calls must be array or null", value=data__toolcalls, name="" + (name_prefix or "data") + ".tool_calls", definition={'description': 'The tools that the model called. Agent steps only.', 'type': ['array', 'null'], 'items': {'description': 'One call of a tool by the model.', 'type': 'object', 'properties': {'tool_call_id': {'description': 'The identity of the call, which its results refer to.', 'type': 'string'}, 'function_name': {'description': 'The name of the tool.', 'type': 'string'}, 'arguments': {'description': 'The arguments, kept exactly as given. The object may be empty.', 'type': 'object'}}, 'required': ['tool_call_id', 'function_name', 'arguments'], 'additionalProperties': False}}, rule='type')
            data__toolcalls_is_list = isinstance(data__toolcalls, (list, tuple))
            if data__toolcalls_is_list:
                data__toolcalls_len = len(data__toolcalls)
                for data__toolcalls_x, data__toolcalls_item in enumerate(data__toolcalls):
                    validate___definitions_toolcall(data__toolcalls_item, custom_formats, (name_prefix or "data") + ".tool_calls[{data__toolcalls_x}]".format(**locals()))
        if "observation" in data_keys:
            data_keys.remove("observation")
            data__observation = data["observation"]
            data__observation_any_of_count3 = 0
            if not data__observation_any_of_count3:
                try:
                    validate___definitions_observation(data__observation, custom_formats, (name_prefix or "data") + ".observation")
                    data__observation_any_of_count3 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__observation_any_of_count3:
                try:
                    if not isinstance(data__observation, (NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".observation must be null", value=data__observation, name="" + (name_prefix or "data") + ".observation", definition={'type': 'null'}, rule='type')
                    data__observation_any_of_count3 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__observation_any_of_count3:
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".observation cannot be validated by any definition", value=data__observation, name="" + (name_prefix or "data") + ".observation", definition={'description': 'What came back from the calls, or from a system event.', 'anyOf': [{'description': 'What the environment returned in a step.', 'type': 'object', 'properties': {'results': {'description': 'One entry for each result.', 'type': 'array', 'items': {'$ref': '#/definitions/ObservationResult'}}}, 'required': ['results'], 'additionalProperties': False}, {'type': 'null'}]}, rule='anyOf')
        if "metrics" in data_keys:
            data_keys.remove("metrics")
            data__metrics = data["metrics"]
            data__metrics_any_of_count4 = 0
            if not data__metrics_any_of_count4:
                try:
                    validate___definitions_metrics(data__metrics, custom_formats, (name_prefix or "data") + ".metrics")
                    data__metrics_any_of_count4 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__metrics_any_of_count4:
                try:
                    if not isinstance(data__metrics, (NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".metrics must be null", value=data__metrics, name="" + (name_prefix or "data") + ".metrics", definition={'type': 'null'}, rule='type')
                    data__metrics_any_of_count4 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__metrics_any_of_count4:
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".metrics cannot be validated by any definition", value=data__metrics, name="" + (name_prefix or "data") + ".metrics", definition={'description': 'The tokens and cost of the step. Agent steps only.', 'anyOf': [{'description': 'The tokens and cost of one step.', 'type': 'object', 'properties': {'prompt_tokens': {'description': 'The input tokens that were not read from a cache.', 'type': ['integer', 'null']}, 'completion_tokens': {'description': 'All output tokens, reasoning and tool calls included.', 'type': ['integer', 'null']}, 'cached_tokens': {'description': 'The input tokens that were read from a cache.', 'type': ['integer', 'null']}, 'cost_usd': {'description': 'The cost of the step in US dollars.', 'type': ['number', 'null']}, 'logprobs': {'description': 'The log probability of each output token.', 'type': ['array', 'null'], 'items': {'type': 'number'}}, 'extra': {'description': 'Other counts, such as `cache_creation_input_tokens` and `reasoning_tokens`, kept exactly as given.', 'type': ['object', 'null']}}, 'additionalProperties': False}, {'type': 'null'}]}, rule='anyOf')
        if "extra" in data_keys:
            data_keys.remove("extra")
            data__extra = data["extra"]
            if not isinstance(data__extra, (dict, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".extra must be object or null", value=data__extra, name="" + (name_prefix or "data") + ".extra", definition={'description': 'Custom data about the step, kept exactly as given. By convention, `context_management` marks a context boundary on a system step, with a `type` (compaction, pruning, injection) and a `boundary` (replace, append, truncate).', 'type': ['object', 'null']}, rule='type')
        if data_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must not contain "+str(data_keys)+" properties", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'One turn: a prompt, a model response with its calls and their results, or a system event.', 'type': 'object', 'properties': {'step_id': {'description': 'The position of the step: 1, 2, 3 and so on.', 'type': 'integer', 'minimum': 1}, 'timestamp': {'description': 'When the step happened, in ISO 8601.', 'type': ['string', 'null']}, 'source': {'description': 'Who produced the step.', 'type': 'string', 'enum': ['system', 'user', 'agent']}, 'model_name': {'description': 'The model that answered. Agent steps only.', 'type': ['string', 'null']}, 'reasoning_effort': {'description': 'How hard the model was asked to think, as a word or a number. Agent steps only.', 'anyOf': [{'type': 'string'}, {'type': 'number'}, {'type': 'null'}]}, 'message': {'description': 'What was said. It may be empty.', 'type': 'string'}, 'reasoning_content': {'description': "The model's visible reasoning. Agent steps only.", 'type': ['string', 'null']}, 'tool_calls': {'description': 'The tools that the model called. Agent steps only.', 'type': ['array', 'null'], 'items': {'description': 'One call of a tool by the model.', 'type': 'object', 'properties': {'tool_call_id': {'description': 'The identity of the call, which its results refer to.', 'type': 'string'}, 'function_name': {'description': 'The name of the tool.', 'type': 'string'}, 'arguments': {'description': 'The arguments, kept exactly as given. The object may be empty.', 'type': 'object'}}, 'required': ['tool_call_id', 'function_name', 'arguments'], 'additionalProperties': False}}, 'observation': {'description': 'What came back from the calls, or from a system event.', 'anyOf': [{'description': 'What the environment returned in a step.', 'type': 'object', 'properties': {'results': {'description': 'One entry for each result.', 'type': 'array', 'items': {'$ref': '#/definitions/ObservationResult'}}}, 'required': ['results'], 'additionalProperties': False}, {'type': 'null'}]}, 'metrics': {'description': 'The tokens and cost of the step. Agent steps only.', 'anyOf': [{'description': 'The tokens and cost of one step.', 'type': 'object', 'properties': {'prompt_tokens': {'description': 'The input tokens that were not read from a cache.', 'type': ['integer', 'null']}, 'completion_tokens': {'description': 'All output tokens, reasoning and tool calls included.', 'type': ['integer', 'null']}, 'cached_tokens': {'description': 'The input tokens that were read from a cache.', 'type': ['integer', 'null']}, 'cost_usd': {'description': 'The cost of the step in US dollars.', 'type': ['number', 'null']}, 'logprobs': {'description': 'The log probability of each output token.', 'type': ['array', 'null'], 'items': {'type': 'number'}}, 'extra': {'description': 'Other counts, such as `cache_creation_input_tokens` and `reasoning_tokens`, kept exactly as given.', 'type': ['object', 'null']}}, 'additionalProperties': False}, {'type': 'null'}]}, 'extra': {'description': 'Custom data about the step, kept exactly as given. By convention, `context_management` marks a context boundary on a system step, with a `type` (compaction, pruning, injection) and a `boundary` (replace, append, truncate).', 'type': ['object', 'null']}}, 'required': ['step_id', 'source', 'message'], 'additionalProperties': False, 'allOf': [{'title': 'agent-only-field', 'if': {'properties': {'source': {'enum': ['system', 'user']}}, 'required': ['source']}, 'then': {'properties': {'model_name': {'type': 'null'}, 'reasoning_effort': {'type': 'null'}, 'reasoning_content': {'type': 'null'}, 'tool_calls': {'type': 'null'}, 'metrics': {'type': 'null'}}}}]}, rule='additionalProperties')
    return data

def validate___definitions_metrics(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'The tokens and cost of one step.', 'type': 'object', 'properties': {'prompt_tokens': {'description': 'The input tokens that were not read from a cache.', 'type': ['integer', 'null']}, 'completion_tokens': {'description': 'All output tokens, reasoning and tool calls included.', 'type': ['integer', 'null']}, 'cached_tokens': {'description': 'The input tokens that were read from a cache.', 'type': ['integer', 'null']}, 'cost_usd': {'description': 'The cost of the step in US dollars.', 'type': ['number', 'null']}, 'logprobs': {'description': 'The log probability of each output token.', 'type': ['array', 'null'], 'items': {'type': 'number'}}, 'extra': {'description': 'Other counts, such as `cache_creation_input_tokens` and `reasoning_tokens`, kept exactly as given.', 'type': ['object', 'null']}}, 'additionalProperties': False}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data_keys = set(data.keys())
        if "prompt_tokens" in data_keys:
            data_keys.remove("prompt_tokens")
            data__prompttokens = data["prompt_tokens"]
            if not isinstance(data__prompttokens, (int, NoneType)) and not (isinstance(data__prompttokens, float) and data__prompttokens.is_integer()) or isinstance(data__prompttokens, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".prompt_tokens must be integer or null", value=data__prompttokens, name="" + (name_prefix or "data") + ".prompt_tokens", definition={'description': 'The input tokens that were not read from a cache.', 'type': ['integer', 'null']}, rule='type')
        if "completion_tokens" in data_keys:
            data_keys.remove("completion_tokens")
            data__completiontokens = data["completion_tokens"]
            if not isinstance(data__completiontokens, (int, NoneType)) and not (isinstance(data__completiontokens, float) and data__completiontokens.is_integer()) or isinstance(data__completiontokens, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".completion_tokens must be integer or null", value=data__completiontokens, name="" + (name_prefix or "data") + ".completion_tokens", definition={'description': 'All output tokens, reasoning and tool calls included.', 'type': ['integer', 'null']}, rule='type')
        if "cached_tokens" in data_keys:
            data_keys.remove("cached_tokens")
            data__cachedtokens = data["cached_tokens"]
            if not isinstance(data__cachedtokens, (int, NoneType)) and not (isinstance(data__cachedtokens, float) and data__cachedtokens.is_integer()) or isinstance(data__cachedtokens, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".cached_tokens must be integer or null", value=data__cachedtokens, name="" + (name_prefix or "data") + ".cached_tokens", definition={'description': 'The input tokens that were read from a cache.', 'type': ['integer', 'null']}, rule='type')
        if "cost_usd" in data_keys:
            data_keys.remove("cost_usd")
            data__costusd = data["cost_usd"]
            if not isinstance(data__costusd, (int, float, Decimal, NoneType)) or isinstance(data__costusd, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".cost_usd must be number or null", value=data__costusd, name="" + (name_prefix or "data") + ".cost_usd", definition={'description': 'The cost of the step in US dollars.', 'type': ['number', 'null']}, rule='type')
        if "logprobs" in data_keys:
            data_keys.remove("logprobs")
            data__logprobs = data["logprobs"]
            if not isinstance(data__logprobs, (list, tuple, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".logprobs must be array or null", value=data__logprobs, name="" + (name_prefix or "data") + ".logprobs", definition={'description': 'The log probability of each output token.', 'type': ['array', 'null'], 'items': {'type': 'number'}}, rule='type')
            data__logprobs_is_list = isinstance(data__logprobs, (list, tuple))
            if data__logprobs_is_list:
                data__logprobs_len = len(data__logprobs)
                for data__logprobs_x, data__logprobs_item in enumerate(data__logprobs):
                    if not isinstance(data__logprobs_item, (int, float, Decimal)) or isinstance(data__logprobs_item, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".logprobs[{data__logprobs_x}]".format(**locals()) + " must be number", value=data__logprobs_item, name="" + (name_prefix or "data") + ".logprobs[{data__logprobs_x}]".format(**locals()) + "", definition={'type': 'number'}, rule='type')
        if "extra" in data_keys:
            data_keys.remove("extra")
            data__extra = data["extra"]
            if not isinstance(data__extra, (dict, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".extra must be object or null", value=data__extra, name="" + (name_prefix or "data") + ".extra", definition={'description': 'Other counts, such as `cache_creation_input_tokens` and `reasoning_tokens`, kept exactly as given.', 'type': ['object', 'null']}, rule='type')
        if data_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must not contain "+str(data_keys)+" properties", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'The tokens and cost of one step.', 'type': 'object', 'properties': {'prompt_tokens': {'description': 'The input tokens that were not read from a cache.', 'type': ['integer', 'null']}, 'completion_tokens': {'description': 'All output tokens, reasoning and tool calls included.', 'type': ['integer', 'null']}, 'cached_tokens': {'description': 'The input tokens that were read from a cache.', 'type': ['integer', 'null']}, 'cost_usd': {'description': 'The cost of the step in US dollars.', 'type': ['number', 'null']}, 'logprobs': {'description': 'The log probability of each output token.', 'type': ['array', 'null'], 'items': {'type': 'number'}}, 'extra': {'description': 'Other counts, such as `cache_creation_input_tokens` and `reasoning_tokens`, kept exactly as given.', 'type': ['object', 'null']}}, 'additionalProperties': False}, rule='additionalProperties')
    return data

def validate___definitions_observation(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'What the environment returned in a step.', 'type': 'object', 'properties': {'results': {'description': 'One entry for each result.', 'type': 'array', 'items': {'description': 'The result of one tool call or system event.', 'type': 'object', 'properties': {'source_call_id': {'description': 'The tool_call_id of a call in the same step. Absent when no call caused the result.', 'type': ['string', 'null']}, 'content': {'description': 'The output.', 'type': ['string', 'null']}, 'subagent_trajectory_ref': {'description': 'The subagent that ran to produce the result.', 'anyOf': [{'$ref': '#/definitions/SubagentTrajectoryRef'}, {'type': 'null'}]}}, 'additionalProperties': False}}}, 'required': ['results'], 'additionalProperties': False}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['results']) - data.keys()
        if data__missing_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain " + (str(sorted(data__missing_keys)) + " properties"), value=data, name="" + (name_prefix or "data") + "", definition={'description': 'What the environment returned in a step.', 'type': 'object', 'properties': {'results': {'description': 'One entry for each result.', 'type': 'array', 'items': {'description': 'The result of one tool call or system event.', 'type': 'object', 'properties': {'source_call_id': {'description': 'The tool_call_id of a call in the same step. Absent when no call caused the result.', 'type': ['string', 'null']}, 'content': {'description': 'The output.', 'type': ['string', 'null']}, 'subagent_trajectory_ref': {'description': 'The subagent that ran to produce the result.', 'anyOf': [{'$ref': '#/definitions/SubagentTrajectoryRef'}, {'type': 'null'}]}}, 'additionalProperties': False}}}, 'required': ['results'], 'additionalProperties': False}, rule='required')
        data_keys = set(data.keys())
        if "results" in data_keys:
            data_keys.remove("results")
            data__results = data["results"]
            if not isinstance(data__results, (list, tuple)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".results must be array", value=data__results, name="" + (name_prefix or "data") + ".results", definition={'description': 'One entry for each result.', 'type': 'array', 'items': {'description': 'The result of one tool call or system event.', 'type': 'object', 'properties': {'source_call_id': {'description': 'The tool_call_id of a call in the same step. Absent when no call caused the result.', 'type': ['string', 'null']}, 'content': {'description': 'The output.', 'type': ['string', 'null']}, 'subagent_trajectory_ref': {'description': 'The subagent that ran to produce the result.', 'anyOf': [{'$ref': '#/definitions/SubagentTrajectoryRef'}, {'type': 'null'}]}}, 'additionalProperties': False}}, rule='type')
            data__results_is_list = isinstance(data__results, (list, tuple))
            if data__results_is_list:
                data__results_len = len(data__results)
                for data__results_x, data__results_item in enumerate(data__results):
                    validate___definitions_observationresult(data__results_item, custom_formats, (name_prefix or "data") + ".results[{data__results_x}]".format(**locals()))
        if data_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must not contain "+str(data_keys)+" properties", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'What the environment returned in a step.', 'type': 'object', 'properties': {'results': {'description': 'One entry for each result.', 'type': 'array', 'items': {'description': 'The result of one tool call or system event.', 'type': 'object', 'properties': {'source_call_id': {'description': 'The tool_call_id of a call in the same step. Absent when no call caused the result.', 'type': ['string', 'null']}, 'content': {'description': 'The output.', 'type': ['string', 'null']}, 'subagent_trajectory_ref': {'description': 'The subagent that ran to produce the result.', 'anyOf': [{'$ref': '#/definitions/SubagentTrajectoryRef'}, {'type': 'null'}]}}, 'additionalProperties': False}}}, 'required': ['results'], 'additionalProperties': False}, rule='additionalProperties')
    return data

def validate___definitions_observationresult(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'The result of one tool call or system event.', 'type': 'object', 'properties': {'source_call_id': {'description': 'The tool_call_id of a call in the same step. Absent when no call caused the result.', 'type': ['string', 'null']}, 'content': {'description': 'The output.', 'type': ['string', 'null']}, 'subagent_trajectory_ref': {'description': 'The subagent that ran to produce the result.', 'anyOf': [{'description': "A pointer to a subagent's trajectory, embedded or in another file.", 'type': 'object', 'properties': {'session_id': {'description': "The session_id of the subagent's trajectory.", 'type': 'string'}, 'trajectory_path': {'description': "The path or URL of the subagent's own file.", 'type': ['string', 'null']}, 'extra': {'description': 'Custom data about the reference, kept exactly as given.', 'type': ['object', 'null']}}, 'additionalProperties': False, 'required': ['session_id']}, {'type': 'null'}]}}, 'additionalProperties': False}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data_keys = set(data.keys())
        if "source_call_id" in data_keys:
            data_keys.remove("source_call_id")
            data__sourcecallid = data["source_call_id"]
            if not isinstance(data__sourcecallid, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".source_call_id must be string or null", value=data__sourcecallid, name="" + (name_prefix or "data") + ".source_call_id", definition={'description': 'The tool_call_id of a call in the same step. Absent when no call caused the result.', 'type': ['string', 'null']}, rule='type')
        if "content" in data_keys:
            data_keys.remove("content")
            data__content = data["content"]
            if not isinstance(data__content, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".content must be string or null", value=data__content, name="" + (name_prefix or "data") + ".content", definition={'description': 'The output.', 'type': ['string', 'null']}, rule='type')
        if "subagent_trajectory_ref" in data_keys:
            data_keys.remove("subagent_trajectory_ref")
            data__subagenttrajectoryref = data["subagent_trajectory_ref"]
            data__subagenttrajectoryref_any_of_count5 = 0
            if not data__subagenttrajectoryref_any_of_count5:
                try:
                    validate___definitions_subagenttrajectoryref(data__subagenttrajectoryref, custom_formats, (name_prefix or "data") + ".subagent_trajectory_ref")
                    data__subagenttrajectoryref_any_of_count5 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__subagenttrajectoryref_any_of_count5:
                try:
                    if not isinstance(data__subagenttrajectoryref, (NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".subagent_trajectory_ref must be null", value=data__subagenttrajectoryref, name="" + (name_prefix or "data") + ".subagent_trajectory_ref", definition={'type': 'null'}, rule='type')
                    data__subagenttrajectoryref_any_of_count5 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__subagenttrajectoryref_any_of_count5:
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".subagent_trajectory_ref cannot be validated by any definition", value=data__subagenttrajectoryref, name="" + (name_prefix or "data") + ".subagent_trajectory_ref", definition={'description': 'The subagent that ran to produce the result.', 'anyOf': [{'description': "A pointer to a subagent's trajectory, embedded or in another file.", 'type': 'object', 'properties': {'session_id': {'description': "The session_id of the subagent's trajectory.", 'type': 'string'}, 'trajectory_path': {'description': "The path or URL of the subagent's own file.", 'type': ['string', 'null']}, 'extra': {'description': 'Custom data about the reference, kept exactly as given.', 'type': ['object', 'null']}}, 'additionalProperties': False, 'required': ['session_id']}, {'type': 'null'}]}, rule='anyOf')
        if data_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must not contain "+str(data_keys)+" properties", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'The result of one tool call or system event.', 'type': 'object', 'properties': {'source_call_id': {'description': 'The tool_call_id of a call in the same step. Absent when no call caused the result.', 'type': ['string', 'null']}, 'content': {'description': 'The output.', 'type': ['string', 'null']}, 'subagent_trajectory_ref': {'description': 'The subagent that ran to produce the result.', 'anyOf': [{'description': "A pointer to a subagent's trajectory, embedded or in another file.", 'type': 'object', 'properties': {'session_id': {'description': "The session_id of the subagent's trajectory.", 'type': 'string'}, 'trajectory_path': {'description': "The path or URL of the subagent's own file.", 'type': ['string', 'null']}, 'extra': {'description': 'Custom data about the reference, kept exactly as given.', 'type': ['object', 'null']}}, 'additionalProperties': False, 'required': ['session_id']}, {'type': 'null'}]}}, 'additionalProperties': False}, rule='additionalProperties')
    return data

def validate___definitions_subagenttrajectoryref(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': "A pointer to a subagent's trajectory, embedded or in another file.", 'type': 'object', 'properties': {'session_id': {'description': "The session_id of the subagent's trajectory.", 'type': 'string'}, 'trajectory_path': {'description': "The path or URL of the subagent's own file.", 'type': ['string', 'null']}, 'extra': {'description': 'Custom data about the reference, kept exactly as given.', 'type': ['object', 'null']}}, 'additionalProperties': False, 'required': ['session_id']}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['session_id']) - data.keys()
        if data__missing_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain " + (str(sorted(data__missing_keys)) + " properties"), value=data, name="" + (name_prefix or "data") + "", definition={'description': "A pointer to a subagent's trajectory, embedded or in another file.", 'type': 'object', 'properties': {'session_id': {'description': "The session_id of the subagent's trajectory.", 'type': 'string'}, 'trajectory_path': {'description': "The path or URL of the subagent's own file.", 'type': ['string', 'null']}, 'extra': {'description': 'Custom data about the reference, kept exactly as given.', 'type': ['object', 'null']}}, 'additionalProperties': False, 'required': ['session_id']}, rule='required')
        data_keys = set(data.keys())
        if "session_id" in data_keys:
            data_keys.remove("session_id")
            data__sessionid = data["session_id"]
            if not isinstance(data__sessionid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".session_id must be string", value=data__sessionid, name="" + (name_prefix or "data") + ".session_id", definition={'description': "The session_id of the subagent's trajectory.", 'type': 'string'}, rule='type')
        if "trajectory_path" in data_keys:
            data_keys.remove("trajectory_path")
            data__trajectorypath = data["trajectory_path"]
            if not isinstance(data__trajectorypath, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".trajectory_path must be string or null", value=data__trajectorypath, name="" + (name_prefix or "data") + ".trajectory_path", definition={'description': "The path or URL of the subagent's own file.", 'type': ['string', 'null']}, rule='type')
        if "extra" in data_keys:
            data_keys.remove("extra")
            data__extra = data["extra"]
            if not isinstance(data__extra, (dict, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".extra must be object or null", value=data__extra, name="" + (name_prefix or "data") + ".extra", definition={'description': 'Custom data about the reference, kept exactly as given.', 'type': ['object', 'null']}, rule='type')
        if data_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must not contain "+str(data_keys)+" properties", value=data, name="" + (name_prefix or "data") + "", definition={'description': "A pointer to a subagent's trajectory, embedded or in another file.", 'type': 'object', 'properties': {'session_id': {'description': "The session_id of the subagent's trajectory.", 'type': 'string'}, 'trajectory_path': {'description': "The path or URL of the subagent's own file.", 'type': ['string', 'null']}, 'extra': {'description': 'Custom data about the reference, kept exactly as given.', 'type': ['object', 'null']}}, 'additionalProperties': False, 'required': ['session_id']}, rule='additionalProperties')
    return data

def validate___definitions_toolcall(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'One call of a tool by the model.', 'type': 'object', 'properties': {'tool_call_id': {'description': 'The identity of the call, which its results refer to.', 'type': 'string'}, 'function_name': {'description': 'The name of the tool.', 'type': 'string'}, 'arguments': {'description': 'The arguments, kept exactly as given. The object may be empty.', 'type': 'object'}}, 'required': ['tool_call_id', 'function_name', 'arguments'], 'additionalProperties': False}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['tool_call_id', 'function_name', 'arguments']) - data.keys()
        if data__missing_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain " + (str(sorted(data__missing_keys)) + " properties"), value=data, name="" + (name_prefix or "data") + "", definition={'description': 'One call of a tool by the model.', 'type': 'object', 'properties': {'tool_call_id': {'description': 'The identity of the call, which its results refer to.', 'type': 'string'}, 'function_name': {'description': 'The name of the tool.', 'type': 'string'}, 'arguments': {'description': 'The arguments, kept exactly as given. The object may be empty.', 'type': 'object'}}, 'required': ['tool_call_id', 'function_name', 'arguments'], 'additionalProperties': False}, rule='required')
        data_keys = set(data.keys())
        if "tool_call_id" in data_keys:
            data_keys.remove("tool_call_id")
            data__toolcallid = data["tool_call_id"]
            if not isinstance(data__toolcallid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".tool_call_id must be string", value=data__toolcallid, name="" + (name_prefix or "data") + ".tool_call_id", definition={'description': 'The identity of the call, which its results refer to.', 'type': 'string'}, rule='type')
        if "function_name" in data_keys:
            data_keys.remove("function_name")
            data__functionname = data["function_name"]
            if not isinstance(data__functionname, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".function_name must be string", value=data__functionname, name="" + (name_prefix or "data") + ".function_name", definition={'description': 'The name of the tool.', 'type': 'string'}, rule='type')
        if "arguments" in data_keys:
            data_keys.remove("arguments")
            data__arguments = data["arguments"]
            if not isinstance(data__arguments, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".arguments must be object", value=data__arguments, name="" + (name_prefix or "data") + ".arguments", definition={'description': 'The arguments, kept exactly as given. The object may be empty.', 'type': 'object'}, rule='type')
        if data_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must not contain "+str(data_keys)+" properties", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'One call of a tool by the model.', 'type': 'object', 'properties': {'tool_call_id': {'description': 'The identity of the call, which its results refer to.', 'type': 'string'}, 'function_name': {'description': 'The name of the tool.', 'type': 'string'}, 'arguments': {'description': 'The arguments, kept exactly as given. The object may be empty.', 'type': 'object'}}, 'required': ['tool_call_id', 'function_name', 'arguments'], 'additionalProperties': False}, rule='additionalProperties')
    return data

def validate___definitions_agent(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'The program that produced the trajectory.', 'type': 'object', 'properties': {'name': {'description': 'The name of the agent or harness.', 'type': 'string'}, 'version': {'description': 'Its version.', 'type': 'string'}, 'model_name': {'description': 'The model of every step that names none of its own.', 'type': ['string', 'null']}, 'extra': {'description': 'Custom data about the agent, kept exactly as given.', 'type': ['object', 'null']}}, 'required': ['name', 'version'], 'additionalProperties': False}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['name', 'version']) - data.keys()
        if data__missing_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain " + (str(sorted(data__missing_keys)) + " properties"), value=data, name="" + (name_prefix or "data") + "", definition={'description': 'The program that produced the trajectory.', 'type': 'object', 'properties': {'name': {'description': 'The name of the agent or harness.', 'type': 'string'}, 'version': {'description': 'Its version.', 'type': 'string'}, 'model_name': {'description': 'The model of every step that names none of its own.', 'type': ['string', 'null']}, 'extra': {'description': 'Custom data about the agent, kept exactly as given.', 'type': ['object', 'null']}}, 'required': ['name', 'version'], 'additionalProperties': False}, rule='required')
        data_keys = set(data.keys())
        if "name" in data_keys:
            data_keys.remove("name")
            data__name = data["name"]
            if not isinstance(data__name, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".name must be string", value=data__name, name="" + (name_prefix or "data") + ".name", definition={'description': 'The name of the agent or harness.', 'type': 'string'}, rule='type')
        if "version" in data_keys:
            data_keys.remove("version")
            data__version = data["version"]
            if not isinstance(data__version, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".version must be string", value=data__version, name="" + (name_prefix or "data") + ".version", definition={'description': 'Its version.', 'type': 'string'}, rule='type')
        if "model_name" in data_keys:
            data_keys.remove("model_name")
            data__modelname = data["model_name"]
            if not isinstance(data__modelname, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".model_name must be string or null", value=data__modelname, name="" + (name_prefix or "data") + ".model_name", definition={'description': 'The model of every step that names none of its own.', 'type': ['string', 'null']}, rule='type')
        if "extra" in data_keys:
            data_keys.remove("extra")
            data__extra = data["extra"]
            if not isinstance(data__extra, (dict, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".extra must be object or null", value=data__extra, name="" + (name_prefix or "data") + ".extra", definition={'description': 'Custom data about the agent, kept exactly as given.', 'type': ['object', 'null']}, rule='type')
        if data_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must not contain "+str(data_keys)+" properties", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'The program that produced the trajectory.', 'type': 'object', 'properties': {'name': {'description': 'The name of the agent or harness.', 'type': 'string'}, 'version': {'description': 'Its version.', 'type': 'string'}, 'model_name': {'description': 'The model of every step that names none of its own.', 'type': ['string', 'null']}, 'extra': {'description': 'Custom data about the agent, kept exactly as given.', 'type': ['object', 'null']}}, 'required': ['name', 'version'], 'additionalProperties': False}, rule='additionalProperties')
    return data
