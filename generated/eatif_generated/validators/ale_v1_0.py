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
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'One episode of one agent on one task.', 'type': 'object', 'properties': {'schema_version': {'description': 'The version of the format.', 'type': 'string', 'enum': ['ALE-v1.0'], 'default': 'ALE-v1.0'}, 'episode_id': {'description': 'The identity of the episode, usually 32 hex digits. It is not the run_id.', 'type': 'string'}, 'agent': {'description': 'The agent that ran.', 'allOf': [{'description': 'The program that produced the trajectory.', 'type': 'object', 'properties': {'name': {'description': 'The harness, such as claude-code. It decides what input_tokens includes.', 'type': 'string'}, 'version': {'description': 'Its version.', 'type': ['string', 'null']}, 'model': {'description': 'The model that it was set to use.', 'type': ['string', 'null']}, 'extra': {'description': 'Custom data about the agent.', 'type': 'object', 'default': {}}}, 'required': ['name'], 'additionalProperties': False}]}, 'task_path': {'description': 'The task, such as math/sum, without `tasks/` in front.', 'type': 'string'}, 'variant_index': {'description': 'Which variant of the task was run, from 0.', 'type': 'integer'}, 'instruction': {'description': 'The prompt that set the task.', 'type': 'string', 'default': ''}, 'steps': {'description': 'What happened, in order.', 'type': 'array', 'items': {'description': 'A prompt, a response or a part of one, the results of calls, or a note from the system.', 'type': 'object', 'properties': {'step_id': {'description': 'The position of the step: 1, 2, 3 and so on.', 'type': 'integer', 'minimum': 1}, 'timestamp': {'description': 'In ISO 8601, and empty when unknown. ALE writes when it parsed the log; eatif writes when the step happened.', 'type': 'string', 'default': ''}, 'source': {'description': 'Who produced the step.', 'type': 'string', 'enum': ['system', 'user', 'agent', 'environment']}, 'message': {'description': 'What was said, as text or as parts.', 'anyOf': [{'type': 'string'}, {'type': 'array', 'items': {'$ref': '#/definitions/ContentPart'}}, {'type': 'null'}]}, 'reasoning': {'description': "The model's visible reasoning.", 'type': ['string', 'null']}, 'tool_calls': {'description': 'The tools that the model called.', 'type': 'array', 'items': {'$ref': '#/definitions/ToolCall'}, 'default': []}, 'observation': {'description': 'What came back from earlier calls. It belongs on an environment step.', 'anyOf': [{'$ref': '#/definitions/Observation'}, {'type': 'null'}]}, 'metrics': {'description': "The step's tokens, cost and duration. On a system step, usage that belongs to no response.", 'anyOf': [{'$ref': '#/definitions/StepMetrics'}, {'type': 'null'}]}, 'extra': {'description': 'Custom data about the step.', 'type': 'object', 'default': {}}}, 'required': ['step_id', 'source'], 'additionalProperties': False}, 'default': []}, 'final_metrics': {'description': 'The totals and the outcome.', 'anyOf': [{'description': "Sums over the trajectory's own steps, and its outcome. Zero also stands for unknown.", 'type': 'object', 'properties': {'total_steps': {'description': 'The number of steps, of every source.', 'type': 'integer', 'default': 0}, 'total_input_tokens': {'description': 'Input tokens, in the same sense as on the steps.', 'type': 'integer', 'default': 0}, 'total_output_tokens': {'description': 'Output tokens.', 'type': 'integer', 'default': 0}, 'total_cache_read_tokens': {'description': 'Input tokens read from a cache.', 'type': 'integer', 'default': 0}, 'total_cache_creation_tokens': {'description': 'Input tokens written to a cache.', 'type': 'integer', 'default': 0}, 'total_cost_usd': {'description': 'The cost in US dollars.', 'type': 'number', 'default': 0.0}, 'total_duration_ms': {'description': 'The time from started_at to ended_at, in milliseconds.', 'type': 'integer', 'default': 0}, 'reward': {'description': "The grader's score.", 'type': ['number', 'null']}, 'status': {'description': "How the agent's work ended.", 'type': 'string', 'enum': ['completed', 'timeout', 'failed'], 'default': 'completed'}}, 'additionalProperties': False}, {'type': 'null'}]}, 'started_at': {'description': 'When the episode began, in ISO 8601. Empty when unknown.', 'type': 'string', 'default': ''}, 'ended_at': {'description': 'When it ended, in ISO 8601.', 'type': ['string', 'null']}, 'subagent_trajectories': {'description': 'Complete trajectories of the subagents.', 'type': 'array', 'items': {'description': 'One episode of one agent on one task.', 'type': 'object', 'properties': {'schema_version': {'description': 'The version of the format.', 'type': 'string', 'enum': ['ALE-v1.0'], 'default': 'ALE-v1.0'}, 'episode_id': {'description': 'The identity of the episode, usually 32 hex digits. It is not the run_id.', 'type': 'string'}, 'agent': {'description': 'The agent that ran.', 'allOf': [{'$ref': '#/definitions/AgentInfo'}]}, 'task_path': {'description': 'The task, such as math/sum, without `tasks/` in front.', 'type': 'string'}, 'variant_index': {'description': 'Which variant of the task was run, from 0.', 'type': 'integer'}, 'instruction': {'description': 'The prompt that set the task.', 'type': 'string', 'default': ''}, 'steps': {'description': 'What happened, in order.', 'type': 'array', 'items': {'$ref': '#/definitions/Step'}, 'default': []}, 'final_metrics': {'description': 'The totals and the outcome.', 'anyOf': [{'$ref': '#/definitions/FinalMetrics'}, {'type': 'null'}]}, 'started_at': {'description': 'When the episode began, in ISO 8601. Empty when unknown.', 'type': 'string', 'default': ''}, 'ended_at': {'description': 'When it ended, in ISO 8601.', 'type': ['string', 'null']}, 'subagent_trajectories': {'description': 'Complete trajectories of the subagents.', 'type': 'array', 'items': {'$ref': '#/definitions/Trajectory'}, 'default': []}, 'continued_trajectory_ref': {'description': "The relative path of the file that holds the steps before these. ATIF's field of this name points forward.", 'type': ['string', 'null']}, 'extra': {'description': 'Custom data about the episode.', 'type': 'object', 'default': {}}}, 'required': ['episode_id', 'agent', 'task_path', 'variant_index'], 'additionalProperties': False}, 'default': []}, 'continued_trajectory_ref': {'description': "The relative path of the file that holds the steps before these. ATIF's field of this name points forward.", 'type': ['string', 'null']}, 'extra': {'description': 'Custom data about the episode.', 'type': 'object', 'default': {}}}, 'required': ['episode_id', 'agent', 'task_path', 'variant_index'], 'additionalProperties': False}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['episode_id', 'agent', 'task_path', 'variant_index']) - data.keys()
        if data__missing_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain " + (str(sorted(data__missing_keys)) + " properties"), value=data, name="" + (name_prefix or "data") + "", definition={'description': 'One episode of one agent on one task.', 'type': 'object', 'properties': {'schema_version': {'description': 'The version of the format.', 'type': 'string', 'enum': ['ALE-v1.0'], 'default': 'ALE-v1.0'}, 'episode_id': {'description': 'The identity of the episode, usually 32 hex digits. It is not the run_id.', 'type': 'string'}, 'agent': {'description': 'The agent that ran.', 'allOf': [{'description': 'The program that produced the trajectory.', 'type': 'object', 'properties': {'name': {'description': 'The harness, such as claude-code. It decides what input_tokens includes.', 'type': 'string'}, 'version': {'description': 'Its version.', 'type': ['string', 'null']}, 'model': {'description': 'The model that it was set to use.', 'type': ['string', 'null']}, 'extra': {'description': 'Custom data about the agent.', 'type': 'object', 'default': {}}}, 'required': ['name'], 'additionalProperties': False}]}, 'task_path': {'description': 'The task, such as math/sum, without `tasks/` in front.', 'type': 'string'}, 'variant_index': {'description': 'Which variant of the task was run, from 0.', 'type': 'integer'}, 'instruction': {'description': 'The prompt that set the task.', 'type': 'string', 'default': ''}, 'steps': {'description': 'What happened, in order.', 'type': 'array', 'items': {'description': 'A prompt, a response or a part of one, the results of calls, or a note from the system.', 'type': 'object', 'properties': {'step_id': {'description': 'The position of the step: 1, 2, 3 and so on.', 'type': 'integer', 'minimum': 1}, 'timestamp': {'description': 'In ISO 8601, and empty when unknown. ALE writes when it parsed the log; eatif writes when the step happened.', 'type': 'string', 'default': ''}, 'source': {'description': 'Who produced the step.', 'type': 'string', 'enum': ['system', 'user', 'agent', 'environment']}, 'message': {'description': 'What was said, as text or as parts.', 'anyOf': [{'type': 'string'}, {'type': 'array', 'items': {'$ref': '#/definitions/ContentPart'}}, {'type': 'null'}]}, 'reasoning': {'description': "The model's visible reasoning.", 'type': ['string', 'null']}, 'tool_calls': {'description': 'The tools that the model called.', 'type': 'array', 'items': {'$ref': '#/definitions/ToolCall'}, 'default': []}, 'observation': {'description': 'What came back from earlier calls. It belongs on an environment step.', 'anyOf': [{'$ref': '#/definitions/Observation'}, {'type': 'null'}]}, 'metrics': {'description': "The step's tokens, cost and duration. On a system step, usage that belongs to no response.", 'anyOf': [{'$ref': '#/definitions/StepMetrics'}, {'type': 'null'}]}, 'extra': {'description': 'Custom data about the step.', 'type': 'object', 'default': {}}}, 'required': ['step_id', 'source'], 'additionalProperties': False}, 'default': []}, 'final_metrics': {'description': 'The totals and the outcome.', 'anyOf': [{'description': "Sums over the trajectory's own steps, and its outcome. Zero also stands for unknown.", 'type': 'object', 'properties': {'total_steps': {'description': 'The number of steps, of every source.', 'type': 'integer', 'default': 0}, 'total_input_tokens': {'description': 'Input tokens, in the same sense as on the steps.', 'type': 'integer', 'default': 0}, 'total_output_tokens': {'description': 'Output tokens.', 'type': 'integer', 'default': 0}, 'total_cache_read_tokens': {'description': 'Input tokens read from a cache.', 'type': 'integer', 'default': 0}, 'total_cache_creation_tokens': {'description': 'Input tokens written to a cache.', 'type': 'integer', 'default': 0}, 'total_cost_usd': {'description': 'The cost in US dollars.', 'type': 'number', 'default': 0.0}, 'total_duration_ms': {'description': 'The time from started_at to ended_at, in milliseconds.', 'type': 'integer', 'default': 0}, 'reward': {'description': "The grader's score.", 'type': ['number', 'null']}, 'status': {'description': "How the agent's work ended.", 'type': 'string', 'enum': ['completed', 'timeout', 'failed'], 'default': 'completed'}}, 'additionalProperties': False}, {'type': 'null'}]}, 'started_at': {'description': 'When the episode began, in ISO 8601. Empty when unknown.', 'type': 'string', 'default': ''}, 'ended_at': {'description': 'When it ended, in ISO 8601.', 'type': ['string', 'null']}, 'subagent_trajectories': {'description': 'Complete trajectories of the subagents.', 'type': 'array', 'items': {'description': 'One episode of one agent on one task.', 'type': 'object', 'properties': {'schema_version': {'description': 'The version of the format.', 'type': 'string', 'enum': ['ALE-v1.0'], 'default': 'ALE-v1.0'}, 'episode_id': {'description': 'The identity of the episode, usually 32 hex digits. It is not the run_id.', 'type': 'string'}, 'agent': {'description': 'The agent that ran.', 'allOf': [{'$ref': '#/definitions/AgentInfo'}]}, 'task_path': {'description': 'The task, such as math/sum, without `tasks/` in front.', 'type': 'string'}, 'variant_index': {'description': 'Which variant of the task was run, from 0.', 'type': 'integer'}, 'instruction': {'description': 'The prompt that set the task.', 'type': 'string', 'default': ''}, 'steps': {'description': 'What happened, in order.', 'type': 'array', 'items': {'$ref': '#/definitions/Step'}, 'default': []}, 'final_metrics': {'description': 'The totals and the outcome.', 'anyOf': [{'$ref': '#/definitions/FinalMetrics'}, {'type': 'null'}]}, 'started_at': {'description': 'When the episode began, in ISO 8601. Empty when unknown.', 'type': 'string', 'default': ''}, 'ended_at': {'description': 'When it ended, in ISO 8601.', 'type': ['string', 'null']}, 'subagent_trajectories': {'description': 'Complete trajectories of the subagents.', 'type': 'array', 'items': {'$ref': '#/definitions/Trajectory'}, 'default': []}, 'continued_trajectory_ref': {'description': "The relative path of the file that holds the steps before these. ATIF's field of this name points forward.", 'type': ['string', 'null']}, 'extra': {'description': 'Custom data about the episode.', 'type': 'object', 'default': {}}}, 'required': ['episode_id', 'agent', 'task_path', 'variant_index'], 'additionalProperties': False}, 'default': []}, 'continued_trajectory_ref': {'description': "The relative path of the file that holds the steps before these. ATIF's field of this name points forward.", 'type': ['string', 'null']}, 'extra': {'description': 'Custom data about the episode.', 'type': 'object', 'default': {}}}, 'required': ['episode_id', 'agent', 'task_path', 'variant_index'], 'additionalProperties': False}, rule='required')
        data_keys = set(data.keys())
        if "schema_version" in data_keys:
            data_keys.remove("schema_version")
            data__schemaversion = data["schema_version"]
            if not isinstance(data__schemaversion, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".schema_version must be string", value=data__schemaversion, name="" + (name_prefix or "data") + ".schema_version", definition={'description': 'The version of the format.', 'type': 'string', 'enum': ['ALE-v1.0'], 'default': 'ALE-v1.0'}, rule='type')
            if not (isinstance(data__schemaversion, str) and data__schemaversion == 'ALE-v1.0'):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".schema_version must be one of ['ALE-v1.0']", value=data__schemaversion, name="" + (name_prefix or "data") + ".schema_version", definition={'description': 'The version of the format.', 'type': 'string', 'enum': ['ALE-v1.0'], 'default': 'ALE-v1.0'}, rule='enum')
        if "episode_id" in data_keys:
            data_keys.remove("episode_id")
            data__episodeid = data["episode_id"]
            if not isinstance(data__episodeid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".episode_id must be string", value=data__episodeid, name="" + (name_prefix or "data") + ".episode_id", definition={'description': 'The identity of the episode, usually 32 hex digits. It is not the run_id.', 'type': 'string'}, rule='type')
        if "agent" in data_keys:
            data_keys.remove("agent")
            data__agent = data["agent"]
            validate___definitions_agentinfo(data__agent, custom_formats, (name_prefix or "data") + ".agent")
        if "task_path" in data_keys:
            data_keys.remove("task_path")
            data__taskpath = data["task_path"]
            if not isinstance(data__taskpath, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".task_path must be string", value=data__taskpath, name="" + (name_prefix or "data") + ".task_path", definition={'description': 'The task, such as math/sum, without `tasks/` in front.', 'type': 'string'}, rule='type')
        if "variant_index" in data_keys:
            data_keys.remove("variant_index")
            data__variantindex = data["variant_index"]
            if not isinstance(data__variantindex, (int)) and not (isinstance(data__variantindex, float) and data__variantindex.is_integer()) or isinstance(data__variantindex, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".variant_index must be integer", value=data__variantindex, name="" + (name_prefix or "data") + ".variant_index", definition={'description': 'Which variant of the task was run, from 0.', 'type': 'integer'}, rule='type')
        if "instruction" in data_keys:
            data_keys.remove("instruction")
            data__instruction = data["instruction"]
            if not isinstance(data__instruction, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".instruction must be string", value=data__instruction, name="" + (name_prefix or "data") + ".instruction", definition={'description': 'The prompt that set the task.', 'type': 'string', 'default': ''}, rule='type')
        if "steps" in data_keys:
            data_keys.remove("steps")
            data__steps = data["steps"]
            if not isinstance(data__steps, (list, tuple)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".steps must be array", value=data__steps, name="" + (name_prefix or "data") + ".steps", definition={'description': 'What happened, in order.', 'type': 'array', 'items': {'description': 'A prompt, a response or a part of one, the results of calls, or a note from the system.', 'type': 'object', 'properties': {'step_id': {'description': 'The position of the step: 1, 2, 3 and so on.', 'type': 'integer', 'minimum': 1}, 'timestamp': {'description': 'In ISO 8601, and empty when unknown. ALE writes when it parsed the log; eatif writes when the step happened.', 'type': 'string', 'default': ''}, 'source': {'description': 'Who produced the step.', 'type': 'string', 'enum': ['system', 'user', 'agent', 'environment']}, 'message': {'description': 'What was said, as text or as parts.', 'anyOf': [{'type': 'string'}, {'type': 'array', 'items': {'$ref': '#/definitions/ContentPart'}}, {'type': 'null'}]}, 'reasoning': {'description': "The model's visible reasoning.", 'type': ['string', 'null']}, 'tool_calls': {'description': 'The tools that the model called.', 'type': 'array', 'items': {'$ref': '#/definitions/ToolCall'}, 'default': []}, 'observation': {'description': 'What came back from earlier calls. It belongs on an environment step.', 'anyOf': [{'$ref': '#/definitions/Observation'}, {'type': 'null'}]}, 'metrics': {'description': "The step's tokens, cost and duration. On a system step, usage that belongs to no response.", 'anyOf': [{'$ref': '#/definitions/StepMetrics'}, {'type': 'null'}]}, 'extra': {'description': 'Custom data about the step.', 'type': 'object', 'default': {}}}, 'required': ['step_id', 'source'], 'additionalProperties': False}, 'default': []}, rule='type')
            data__steps_is_list = isinstance(data__steps, (list, tuple))
            if data__steps_is_list:
                data__steps_len = len(data__steps)
                for data__steps_x, data__steps_item in enumerate(data__steps):
                    validate___definitions_step(data__steps_item, custom_formats, (name_prefix or "data") + ".steps[{data__steps_x}]".format(**locals()))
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
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".final_metrics cannot be validated by any definition", value=data__finalmetrics, name="" + (name_prefix or "data") + ".final_metrics", definition={'description': 'The totals and the outcome.', 'anyOf': [{'description': "Sums over the trajectory's own steps, and its outcome. Zero also stands for unknown.", 'type': 'object', 'properties': {'total_steps': {'description': 'The number of steps, of every source.', 'type': 'integer', 'default': 0}, 'total_input_tokens': {'description': 'Input tokens, in the same sense as on the steps.', 'type': 'integer', 'default': 0}, 'total_output_tokens': {'description': 'Output tokens.', 'type': 'integer', 'default': 0}, 'total_cache_read_tokens': {'description': 'Input tokens read from a cache.', 'type': 'integer', 'default': 0}, 'total_cache_creation_tokens': {'description': 'Input tokens written to a cache.', 'type': 'integer', 'default': 0}, 'total_cost_usd': {'description': 'The cost in US dollars.', 'type': 'number', 'default': 0.0}, 'total_duration_ms': {'description': 'The time from started_at to ended_at, in milliseconds.', 'type': 'integer', 'default': 0}, 'reward': {'description': "The grader's score.", 'type': ['number', 'null']}, 'status': {'description': "How the agent's work ended.", 'type': 'string', 'enum': ['completed', 'timeout', 'failed'], 'default': 'completed'}}, 'additionalProperties': False}, {'type': 'null'}]}, rule='anyOf')
        if "started_at" in data_keys:
            data_keys.remove("started_at")
            data__startedat = data["started_at"]
            if not isinstance(data__startedat, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".started_at must be string", value=data__startedat, name="" + (name_prefix or "data") + ".started_at", definition={'description': 'When the episode began, in ISO 8601. Empty when unknown.', 'type': 'string', 'default': ''}, rule='type')
        if "ended_at" in data_keys:
            data_keys.remove("ended_at")
            data__endedat = data["ended_at"]
            if not isinstance(data__endedat, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".ended_at must be string or null", value=data__endedat, name="" + (name_prefix or "data") + ".ended_at", definition={'description': 'When it ended, in ISO 8601.', 'type': ['string', 'null']}, rule='type')
        if "subagent_trajectories" in data_keys:
            data_keys.remove("subagent_trajectories")
            data__subagenttrajectories = data["subagent_trajectories"]
            if not isinstance(data__subagenttrajectories, (list, tuple)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".subagent_trajectories must be array", value=data__subagenttrajectories, name="" + (name_prefix or "data") + ".subagent_trajectories", definition={'description': 'Complete trajectories of the subagents.', 'type': 'array', 'items': {'description': 'One episode of one agent on one task.', 'type': 'object', 'properties': {'schema_version': {'description': 'The version of the format.', 'type': 'string', 'enum': ['ALE-v1.0'], 'default': 'ALE-v1.0'}, 'episode_id': {'description': 'The identity of the episode, usually 32 hex digits. It is not the run_id.', 'type': 'string'}, 'agent': {'description': 'The agent that ran.', 'allOf': [{'$ref': '#/definitions/AgentInfo'}]}, 'task_path': {'description': 'The task, such as math/sum, without `tasks/` in front.', 'type': 'string'}, 'variant_index': {'description': 'Which variant of the task was run, from 0.', 'type': 'integer'}, 'instruction': {'description': 'The prompt that set the task.', 'type': 'string', 'default': ''}, 'steps': {'description': 'What happened, in order.', 'type': 'array', 'items': {'$ref': '#/definitions/Step'}, 'default': []}, 'final_metrics': {'description': 'The totals and the outcome.', 'anyOf': [{'$ref': '#/definitions/FinalMetrics'}, {'type': 'null'}]}, 'started_at': {'description': 'When the episode began, in ISO 8601. Empty when unknown.', 'type': 'string', 'default': ''}, 'ended_at': {'description': 'When it ended, in ISO 8601.', 'type': ['string', 'null']}, 'subagent_trajectories': {'description': 'Complete trajectories of the subagents.', 'type': 'array', 'items': {'$ref': '#/definitions/Trajectory'}, 'default': []}, 'continued_trajectory_ref': {'description': "The relative path of the file that holds the steps before these. ATIF's field of this name points forward.", 'type': ['string', 'null']}, 'extra': {'description': 'Custom data about the episode.', 'type': 'object', 'default': {}}}, 'required': ['episode_id', 'agent', 'task_path', 'variant_index'], 'additionalProperties': False}, 'default': []}, rule='type')
            data__subagenttrajectories_is_list = isinstance(data__subagenttrajectories, (list, tuple))
            if data__subagenttrajectories_is_list:
                data__subagenttrajectories_len = len(data__subagenttrajectories)
                for data__subagenttrajectories_x, data__subagenttrajectories_item in enumerate(data__subagenttrajectories):
                    validate___definitions_trajectory(data__subagenttrajectories_item, custom_formats, (name_prefix or "data") + ".subagent_trajectories[{data__subagenttrajectories_x}]".format(**locals()))
        if "continued_trajectory_ref" in data_keys:
            data_keys.remove("continued_trajectory_ref")
            data__continuedtrajectoryref = data["continued_trajectory_ref"]
            if not isinstance(data__continuedtrajectoryref, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".continued_trajectory_ref must be string or null", value=data__continuedtrajectoryref, name="" + (name_prefix or "data") + ".continued_trajectory_ref", definition={'description': "The relative path of the file that holds the steps before these. ATIF's field of this name points forward.", 'type': ['string', 'null']}, rule='type')
        if "extra" in data_keys:
            data_keys.remove("extra")
            data__extra = data["extra"]
            if not isinstance(data__extra, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".extra must be object", value=data__extra, name="" + (name_prefix or "data") + ".extra", definition={'description': 'Custom data about the episode.', 'type': 'object', 'default': {}}, rule='type')
        if data_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must not contain "+str(data_keys)+" properties", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'One episode of one agent on one task.', 'type': 'object', 'properties': {'schema_version': {'description': 'The version of the format.', 'type': 'string', 'enum': ['ALE-v1.0'], 'default': 'ALE-v1.0'}, 'episode_id': {'description': 'The identity of the episode, usually 32 hex digits. It is not the run_id.', 'type': 'string'}, 'agent': {'description': 'The agent that ran.', 'allOf': [{'description': 'The program that produced the trajectory.', 'type': 'object', 'properties': {'name': {'description': 'The harness, such as claude-code. It decides what input_tokens includes.', 'type': 'string'}, 'version': {'description': 'Its version.', 'type': ['string', 'null']}, 'model': {'description': 'The model that it was set to use.', 'type': ['string', 'null']}, 'extra': {'description': 'Custom data about the agent.', 'type': 'object', 'default': {}}}, 'required': ['name'], 'additionalProperties': False}]}, 'task_path': {'description': 'The task, such as math/sum, without `tasks/` in front.', 'type': 'string'}, 'variant_index': {'description': 'Which variant of the task was run, from 0.', 'type': 'integer'}, 'instruction': {'description': 'The prompt that set the task.', 'type': 'string', 'default': ''}, 'steps': {'description': 'What happened, in order.', 'type': 'array', 'items': {'description': 'A prompt, a response or a part of one, the results of calls, or a note from the system.', 'type': 'object', 'properties': {'step_id': {'description': 'The position of the step: 1, 2, 3 and so on.', 'type': 'integer', 'minimum': 1}, 'timestamp': {'description': 'In ISO 8601, and empty when unknown. ALE writes when it parsed the log; eatif writes when the step happened.', 'type': 'string', 'default': ''}, 'source': {'description': 'Who produced the step.', 'type': 'string', 'enum': ['system', 'user', 'agent', 'environment']}, 'message': {'description': 'What was said, as text or as parts.', 'anyOf': [{'type': 'string'}, {'type': 'array', 'items': {'$ref': '#/definitions/ContentPart'}}, {'type': 'null'}]}, 'reasoning': {'description': "The model's visible reasoning.", 'type': ['string', 'null']}, 'tool_calls': {'description': 'The tools that the model called.', 'type': 'array', 'items': {'$ref': '#/definitions/ToolCall'}, 'default': []}, 'observation': {'description': 'What came back from earlier calls. It belongs on an environment step.', 'anyOf': [{'$ref': '#/definitions/Observation'}, {'type': 'null'}]}, 'metrics': {'description': "The step's tokens, cost and duration. On a system step, usage that belongs to no response.", 'anyOf': [{'$ref': '#/definitions/StepMetrics'}, {'type': 'null'}]}, 'extra': {'description': 'Custom data about the step.', 'type': 'object', 'default': {}}}, 'required': ['step_id', 'source'], 'additionalProperties': False}, 'default': []}, 'final_metrics': {'description': 'The totals and the outcome.', 'anyOf': [{'description': "Sums over the trajectory's own steps, and its outcome. Zero also stands for unknown.", 'type': 'object', 'properties': {'total_steps': {'description': 'The number of steps, of every source.', 'type': 'integer', 'default': 0}, 'total_input_tokens': {'description': 'Input tokens, in the same sense as on the steps.', 'type': 'integer', 'default': 0}, 'total_output_tokens': {'description': 'Output tokens.', 'type': 'integer', 'default': 0}, 'total_cache_read_tokens': {'description': 'Input tokens read from a cache.', 'type': 'integer', 'default': 0}, 'total_cache_creation_tokens': {'description': 'Input tokens written to a cache.', 'type': 'integer', 'default': 0}, 'total_cost_usd': {'description': 'The cost in US dollars.', 'type': 'number', 'default': 0.0}, 'total_duration_ms': {'description': 'The time from started_at to ended_at, in milliseconds.', 'type': 'integer', 'default': 0}, 'reward': {'description': "The grader's score.", 'type': ['number', 'null']}, 'status': {'description': "How the agent's work ended.", 'type': 'string', 'enum': ['completed', 'timeout', 'failed'], 'default': 'completed'}}, 'additionalProperties': False}, {'type': 'null'}]}, 'started_at': {'description': 'When the episode began, in ISO 8601. Empty when unknown.', 'type': 'string', 'default': ''}, 'ended_at': {'description': 'When it ended, in ISO 8601.', 'type': ['string', 'null']}, 'subagent_trajectories': {'description': 'Complete trajectories of the subagents.', 'type': 'array', 'items': {'description': 'One episode of one agent on one task.', 'type': 'object', 'properties': {'schema_version': {'description': 'The version of the format.', 'type': 'string', 'enum': ['ALE-v1.0'], 'default': 'ALE-v1.0'}, 'episode_id': {'description': 'The identity of the episode, usually 32 hex digits. It is not the run_id.', 'type': 'string'}, 'agent': {'description': 'The agent that ran.', 'allOf': [{'$ref': '#/definitions/AgentInfo'}]}, 'task_path': {'description': 'The task, such as math/sum, without `tasks/` in front.', 'type': 'string'}, 'variant_index': {'description': 'Which variant of the task was run, from 0.', 'type': 'integer'}, 'instruction': {'description': 'The prompt that set the task.', 'type': 'string', 'default': ''}, 'steps': {'description': 'What happened, in order.', 'type': 'array', 'items': {'$ref': '#/definitions/Step'}, 'default': []}, 'final_metrics': {'description': 'The totals and the outcome.', 'anyOf': [{'$ref': '#/definitions/FinalMetrics'}, {'type': 'null'}]}, 'started_at': {'description': 'When the episode began, in ISO 8601. Empty when unknown.', 'type': 'string', 'default': ''}, 'ended_at': {'description': 'When it ended, in ISO 8601.', 'type': ['string', 'null']}, 'subagent_trajectories': {'description': 'Complete trajectories of the subagents.', 'type': 'array', 'items': {'$ref': '#/definitions/Trajectory'}, 'default': []}, 'continued_trajectory_ref': {'description': "The relative path of the file that holds the steps before these. ATIF's field of this name points forward.", 'type': ['string', 'null']}, 'extra': {'description': 'Custom data about the episode.', 'type': 'object', 'default': {}}}, 'required': ['episode_id', 'agent', 'task_path', 'variant_index'], 'additionalProperties': False}, 'default': []}, 'continued_trajectory_ref': {'description': "The relative path of the file that holds the steps before these. ATIF's field of this name points forward.", 'type': ['string', 'null']}, 'extra': {'description': 'Custom data about the episode.', 'type': 'object', 'default': {}}}, 'required': ['episode_id', 'agent', 'task_path', 'variant_index'], 'additionalProperties': False}, rule='additionalProperties')
    return data

def validate___definitions_finalmetrics(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': "Sums over the trajectory's own steps, and its outcome. Zero also stands for unknown.", 'type': 'object', 'properties': {'total_steps': {'description': 'The number of steps, of every source.', 'type': 'integer', 'default': 0}, 'total_input_tokens': {'description': 'Input tokens, in the same sense as on the steps.', 'type': 'integer', 'default': 0}, 'total_output_tokens': {'description': 'Output tokens.', 'type': 'integer', 'default': 0}, 'total_cache_read_tokens': {'description': 'Input tokens read from a cache.', 'type': 'integer', 'default': 0}, 'total_cache_creation_tokens': {'description': 'Input tokens written to a cache.', 'type': 'integer', 'default': 0}, 'total_cost_usd': {'description': 'The cost in US dollars.', 'type': 'number', 'default': 0.0}, 'total_duration_ms': {'description': 'The time from started_at to ended_at, in milliseconds.', 'type': 'integer', 'default': 0}, 'reward': {'description': "The grader's score.", 'type': ['number', 'null']}, 'status': {'description': "How the agent's work ended.", 'type': 'string', 'enum': ['completed', 'timeout', 'failed'], 'default': 'completed'}}, 'additionalProperties': False}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data_keys = set(data.keys())
        if "total_steps" in data_keys:
            data_keys.remove("total_steps")
            data__totalsteps = data["total_steps"]
            if not isinstance(data__totalsteps, (int)) and not (isinstance(data__totalsteps, float) and data__totalsteps.is_integer()) or isinstance(data__totalsteps, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".total_steps must be integer", value=data__totalsteps, name="" + (name_prefix or "data") + ".total_steps", definition={'description': 'The number of steps, of every source.', 'type': 'integer', 'default': 0}, rule='type')
        if "total_input_tokens" in data_keys:
            data_keys.remove("total_input_tokens")
            data__totalinputtokens = data["total_input_tokens"]
            if not isinstance(data__totalinputtokens, (int)) and not (isinstance(data__totalinputtokens, float) and data__totalinputtokens.is_integer()) or isinstance(data__totalinputtokens, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".total_input_tokens must be integer", value=data__totalinputtokens, name="" + (name_prefix or "data") + ".total_input_tokens", definition={'description': 'Input tokens, in the same sense as on the steps.', 'type': 'integer', 'default': 0}, rule='type')
        if "total_output_tokens" in data_keys:
            data_keys.remove("total_output_tokens")
            data__totaloutputtokens = data["total_output_tokens"]
            if not isinstance(data__totaloutputtokens, (int)) and not (isinstance(data__totaloutputtokens, float) and data__totaloutputtokens.is_integer()) or isinstance(data__totaloutputtokens, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".total_output_tokens must be integer", value=data__totaloutputtokens, name="" + (name_prefix or "data") + ".total_output_tokens", definition={'description': 'Output tokens.', 'type': 'integer', 'default': 0}, rule='type')
        if "total_cache_read_tokens" in data_keys:
            data_keys.remove("total_cache_read_tokens")
            data__totalcachereadtokens = data["total_cache_read_tokens"]
            if not isinstance(data__totalcachereadtokens, (int)) and not (isinstance(data__totalcachereadtokens, float) and data__totalcachereadtokens.is_integer()) or isinstance(data__totalcachereadtokens, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".total_cache_read_tokens must be integer", value=data__totalcachereadtokens, name="" + (name_prefix or "data") + ".total_cache_read_tokens", definition={'description': 'Input tokens read from a cache.', 'type': 'integer', 'default': 0}, rule='type')
        if "total_cache_creation_tokens" in data_keys:
            data_keys.remove("total_cache_creation_tokens")
            data__totalcachecreationtokens = data["total_cache_creation_tokens"]
            if not isinstance(data__totalcachecreationtokens, (int)) and not (isinstance(data__totalcachecreationtokens, float) and data__totalcachecreationtokens.is_integer()) or isinstance(data__totalcachecreationtokens, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".total_cache_creation_tokens must be integer", value=data__totalcachecreationtokens, name="" + (name_prefix or "data") + ".total_cache_creation_tokens", definition={'description': 'Input tokens written to a cache.', 'type': 'integer', 'default': 0}, rule='type')
        if "total_cost_usd" in data_keys:
            data_keys.remove("total_cost_usd")
            data__totalcostusd = data["total_cost_usd"]
            if not isinstance(data__totalcostusd, (int, float, Decimal)) or isinstance(data__totalcostusd, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".total_cost_usd must be number", value=data__totalcostusd, name="" + (name_prefix or "data") + ".total_cost_usd", definition={'description': 'The cost in US dollars.', 'type': 'number', 'default': 0.0}, rule='type')
        if "total_duration_ms" in data_keys:
            data_keys.remove("total_duration_ms")
            data__totaldurationms = data["total_duration_ms"]
            if not isinstance(data__totaldurationms, (int)) and not (isinstance(data__totaldurationms, float) and data__totaldurationms.is_integer()) or isinstance(data__totaldurationms, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".total_duration_ms must be integer", value=data__totaldurationms, name="" + (name_prefix or "data") + ".total_duration_ms", definition={'description': 'The time from started_at to ended_at, in milliseconds.', 'type': 'integer', 'default': 0}, rule='type')
        if "reward" in data_keys:
            data_keys.remove("reward")
            data__reward = data["reward"]
            if not isinstance(data__reward, (int, float, Decimal, NoneType)) or isinstance(data__reward, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".reward must be number or null", value=data__reward, name="" + (name_prefix or "data") + ".reward", definition={'description': "The grader's score.", 'type': ['number', 'null']}, rule='type')
        if "status" in data_keys:
            data_keys.remove("status")
            data__status = data["status"]
            if not isinstance(data__status, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".status must be string", value=data__status, name="" + (name_prefix or "data") + ".status", definition={'description': "How the agent's work ended.", 'type': 'string', 'enum': ['completed', 'timeout', 'failed'], 'default': 'completed'}, rule='type')
            if not (isinstance(data__status, str) and data__status == 'completed' or isinstance(data__status, str) and data__status == 'timeout' or isinstance(data__status, str) and data__status == 'failed'):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".status must be one of ['completed', 'timeout', 'failed']", value=data__status, name="" + (name_prefix or "data") + ".status", definition={'description': "How the agent's work ended.", 'type': 'string', 'enum': ['completed', 'timeout', 'failed'], 'default': 'completed'}, rule='enum')
        if data_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must not contain "+str(data_keys)+" properties", value=data, name="" + (name_prefix or "data") + "", definition={'description': "Sums over the trajectory's own steps, and its outcome. Zero also stands for unknown.", 'type': 'object', 'properties': {'total_steps': {'description': 'The number of steps, of every source.', 'type': 'integer', 'default': 0}, 'total_input_tokens': {'description': 'Input tokens, in the same sense as on the steps.', 'type': 'integer', 'default': 0}, 'total_output_tokens': {'description': 'Output tokens.', 'type': 'integer', 'default': 0}, 'total_cache_read_tokens': {'description': 'Input tokens read from a cache.', 'type': 'integer', 'default': 0}, 'total_cache_creation_tokens': {'description': 'Input tokens written to a cache.', 'type': 'integer', 'default': 0}, 'total_cost_usd': {'description': 'The cost in US dollars.', 'type': 'number', 'default': 0.0}, 'total_duration_ms': {'description': 'The time from started_at to ended_at, in milliseconds.', 'type': 'integer', 'default': 0}, 'reward': {'description': "The grader's score.", 'type': ['number', 'null']}, 'status': {'description': "How the agent's work ended.", 'type': 'string', 'enum': ['completed', 'timeout', 'failed'], 'default': 'completed'}}, 'additionalProperties': False}, rule='additionalProperties')
    return data

def validate___definitions_step(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'A prompt, a response or a part of one, the results of calls, or a note from the system.', 'type': 'object', 'properties': {'step_id': {'description': 'The position of the step: 1, 2, 3 and so on.', 'type': 'integer', 'minimum': 1}, 'timestamp': {'description': 'In ISO 8601, and empty when unknown. ALE writes when it parsed the log; eatif writes when the step happened.', 'type': 'string', 'default': ''}, 'source': {'description': 'Who produced the step.', 'type': 'string', 'enum': ['system', 'user', 'agent', 'environment']}, 'message': {'description': 'What was said, as text or as parts.', 'anyOf': [{'type': 'string'}, {'type': 'array', 'items': {'description': 'A piece of text or an image.', 'type': 'object', 'properties': {'type': {'description': 'Which of the two it is.', 'type': 'string', 'enum': ['text', 'image']}, 'text': {'description': 'The text of a text part.', 'type': ['string', 'null']}, 'image': {'description': 'The image of an image part.', 'anyOf': [{'$ref': '#/definitions/ImageSource'}, {'type': 'null'}]}}, 'required': ['type'], 'additionalProperties': False}}, {'type': 'null'}]}, 'reasoning': {'description': "The model's visible reasoning.", 'type': ['string', 'null']}, 'tool_calls': {'description': 'The tools that the model called.', 'type': 'array', 'items': {'description': 'One use of a tool.', 'type': 'object', 'properties': {'id': {'description': 'What its result refers to. Empty when the log has none.', 'type': 'string', 'default': ''}, 'name': {'description': 'The tool.', 'type': 'string'}, 'arguments': {'description': 'Its input.', 'type': 'object', 'default': {}}}, 'required': ['name'], 'additionalProperties': False}, 'default': []}, 'observation': {'description': 'What came back from earlier calls. It belongs on an environment step.', 'anyOf': [{'description': "The environment's answer.", 'type': 'object', 'properties': {'results': {'description': 'The results, which find their calls by id and not by position.', 'type': 'array', 'items': {'$ref': '#/definitions/ToolResult'}, 'default': []}, 'error': {'description': 'A failure of the environment itself.', 'type': ['string', 'null']}}, 'additionalProperties': False}, {'type': 'null'}]}, 'metrics': {'description': "The step's tokens, cost and duration. On a system step, usage that belongs to no response.", 'anyOf': [{'description': 'What one step used. Null means unknown.', 'type': 'object', 'properties': {'input_tokens': {'description': "Input tokens. Whether cached ones are among them depends on the agent's name.", 'type': ['integer', 'null']}, 'output_tokens': {'description': 'Output tokens.', 'type': ['integer', 'null']}, 'cache_read_tokens': {'description': 'Input tokens read from a cache.', 'type': ['integer', 'null']}, 'cache_creation_tokens': {'description': 'Input tokens written to a cache.', 'type': ['integer', 'null']}, 'cost_usd': {'description': 'The cost in US dollars.', 'type': ['number', 'null']}, 'duration_ms': {'description': 'The time taken, in milliseconds.', 'type': ['integer', 'null']}}, 'additionalProperties': False}, {'type': 'null'}]}, 'extra': {'description': 'Custom data about the step.', 'type': 'object', 'default': {}}}, 'required': ['step_id', 'source'], 'additionalProperties': False}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['step_id', 'source']) - data.keys()
        if data__missing_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain " + (str(sorted(data__missing_keys)) + " properties"), value=data, name="" + (name_prefix or "data") + "", definition={'description': 'A prompt, a response or a part of one, the results of calls, or a note from the system.', 'type': 'object', 'properties': {'step_id': {'description': 'The position of the step: 1, 2, 3 and so on.', 'type': 'integer', 'minimum': 1}, 'timestamp': {'description': 'In ISO 8601, and empty when unknown. ALE writes when it parsed the log; eatif writes when the step happened.', 'type': 'string', 'default': ''}, 'source': {'description': 'Who produced the step.', 'type': 'string', 'enum': ['system', 'user', 'agent', 'environment']}, 'message': {'description': 'What was said, as text or as parts.', 'anyOf': [{'type': 'string'}, {'type': 'array', 'items': {'description': 'A piece of text or an image.', 'type': 'object', 'properties': {'type': {'description': 'Which of the two it is.', 'type': 'string', 'enum': ['text', 'image']}, 'text': {'description': 'The text of a text part.', 'type': ['string', 'null']}, 'image': {'description': 'The image of an image part.', 'anyOf': [{'$ref': '#/definitions/ImageSource'}, {'type': 'null'}]}}, 'required': ['type'], 'additionalProperties': False}}, {'type': 'null'}]}, 'reasoning': {'description': "The model's visible reasoning.", 'type': ['string', 'null']}, 'tool_calls': {'description': 'The tools that the model called.', 'type': 'array', 'items': {'description': 'One use of a tool.', 'type': 'object', 'properties': {'id': {'description': 'What its result refers to. Empty when the log has none.', 'type': 'string', 'default': ''}, 'name': {'description': 'The tool.', 'type': 'string'}, 'arguments': {'description': 'Its input.', 'type': 'object', 'default': {}}}, 'required': ['name'], 'additionalProperties': False}, 'default': []}, 'observation': {'description': 'What came back from earlier calls. It belongs on an environment step.', 'anyOf': [{'description': "The environment's answer.", 'type': 'object', 'properties': {'results': {'description': 'The results, which find their calls by id and not by position.', 'type': 'array', 'items': {'$ref': '#/definitions/ToolResult'}, 'default': []}, 'error': {'description': 'A failure of the environment itself.', 'type': ['string', 'null']}}, 'additionalProperties': False}, {'type': 'null'}]}, 'metrics': {'description': "The step's tokens, cost and duration. On a system step, usage that belongs to no response.", 'anyOf': [{'description': 'What one step used. Null means unknown.', 'type': 'object', 'properties': {'input_tokens': {'description': "Input tokens. Whether cached ones are among them depends on the agent's name.", 'type': ['integer', 'null']}, 'output_tokens': {'description': 'Output tokens.', 'type': ['integer', 'null']}, 'cache_read_tokens': {'description': 'Input tokens read from a cache.', 'type': ['integer', 'null']}, 'cache_creation_tokens': {'description': 'Input tokens written to a cache.', 'type': ['integer', 'null']}, 'cost_usd': {'description': 'The cost in US dollars.', 'type': ['number', 'null']}, 'duration_ms': {'description': 'The time taken, in milliseconds.', 'type': ['integer', 'null']}}, 'additionalProperties': False}, {'type': 'null'}]}, 'extra': {'description': 'Custom data about the step.', 'type': 'object', 'default': {}}}, 'required': ['step_id', 'source'], 'additionalProperties': False}, rule='required')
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
            if not isinstance(data__timestamp, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".timestamp must be string", value=data__timestamp, name="" + (name_prefix or "data") + ".timestamp", definition={'description': 'In ISO 8601, and empty when unknown. ALE writes when it parsed the log; eatif writes when the step happened.', 'type': 'string', 'default': ''}, rule='type')
        if "source" in data_keys:
            data_keys.remove("source")
            data__source = data["source"]
            if not isinstance(data__source, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".source must be string", value=data__source, name="" + (name_prefix or "data") + ".source", definition={'description': 'Who produced the step.', 'type': 'string', 'enum': ['system', 'user', 'agent', 'environment']}, rule='type')
            if not (isinstance(data__source, str) and data__source == 'system' or isinstance(data__source, str) and data__source == 'user' or isinstance(data__source, str) and data__source == 'agent' or isinstance(data__source, str) and data__source == 'environment'):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".source must be one of ['system', 'user', 'agent', 'environment']", value=data__source, name="" + (name_prefix or "data") + ".source", definition={'description': 'Who produced the step.', 'type': 'string', 'enum': ['system', 'user', 'agent', 'environment']}, rule='enum')
        if "message" in data_keys:
            data_keys.remove("message")
            data__message = data["message"]
            data__message_any_of_count2 = 0
            if not data__message_any_of_count2:
                try:
                    if not isinstance(data__message, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".message must be string", value=data__message, name="" + (name_prefix or "data") + ".message", definition={'type': 'string'}, rule='type')
                    data__message_any_of_count2 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__message_any_of_count2:
                try:
                    if not isinstance(data__message, (list, tuple)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".message must be array", value=data__message, name="" + (name_prefix or "data") + ".message", definition={'type': 'array', 'items': {'description': 'A piece of text or an image.', 'type': 'object', 'properties': {'type': {'description': 'Which of the two it is.', 'type': 'string', 'enum': ['text', 'image']}, 'text': {'description': 'The text of a text part.', 'type': ['string', 'null']}, 'image': {'description': 'The image of an image part.', 'anyOf': [{'$ref': '#/definitions/ImageSource'}, {'type': 'null'}]}}, 'required': ['type'], 'additionalProperties': False}}, rule='type')
                    data__message_is_list = isinstance(data__message, (list, tuple))
                    if data__message_is_list:
                        data__message_len = len(data__message)
                        for data__message_x, data__message_item in enumerate(data__message):
                            validate___definitions_contentpart(data__message_item, custom_formats, (name_prefix or "data") + ".message[{data__message_x}]".format(**locals()))
                    data__message_any_of_count2 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__message_any_of_count2:
                try:
                    if not isinstance(data__message, (NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".message must be null", value=data__message, name="" + (name_prefix or "data") + ".message", definition={'type': 'null'}, rule='type')
                    data__message_any_of_count2 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__message_any_of_count2:
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".message cannot be validated by any definition", value=data__message, name="" + (name_prefix or "data") + ".message", definition={'description': 'What was said, as text or as parts.', 'anyOf': [{'type': 'string'}, {'type': 'array', 'items': {'description': 'A piece of text or an image.', 'type': 'object', 'properties': {'type': {'description': 'Which of the two it is.', 'type': 'string', 'enum': ['text', 'image']}, 'text': {'description': 'The text of a text part.', 'type': ['string', 'null']}, 'image': {'description': 'The image of an image part.', 'anyOf': [{'$ref': '#/definitions/ImageSource'}, {'type': 'null'}]}}, 'required': ['type'], 'additionalProperties': False}}, {'type': 'null'}]}, rule='anyOf')
        if "reasoning" in data_keys:
            data_keys.remove("reasoning")
            data__reasoning = data["reasoning"]
            if not isinstance(data__reasoning, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".reasoning must be string or null", value=data__reasoning, name="" + (name_prefix or "data") + ".reasoning", definition={'description': "The model's visible reasoning.", 'type': ['string', 'null']}, rule='type')
        if "tool_calls" in data_keys:
            data_keys.remove("tool_calls")
            data__toolcalls = data["tool_calls"]
            if not isinstance(data__toolcalls, (list, tuple)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".tool_calls must be array", value=data__toolcalls, name="" + (name_prefix or "data") + ".tool_calls", definition={'description': 'The tools that the model called.', 'type': 'array', 'items': {'description': 'One use of a tool.', 'type': 'object', 'properties': {'id': {'description': 'What its result refers to. Empty when the log has none.', 'type': 'string', 'default': ''}, 'name': {'description': 'The tool.', 'type': 'string'}, 'arguments': {'description': 'Its input.', 'type': 'object', 'default': {}}}, 'required': ['name'], 'additionalProperties': False}, 'default': []}, rule='type')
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
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".observation cannot be validated by any definition", value=data__observation, name="" + (name_prefix or "data") + ".observation", definition={'description': 'What came back from earlier calls. It belongs on an environment step.', 'anyOf': [{'description': "The environment's answer.", 'type': 'object', 'properties': {'results': {'description': 'The results, which find their calls by id and not by position.', 'type': 'array', 'items': {'$ref': '#/definitions/ToolResult'}, 'default': []}, 'error': {'description': 'A failure of the environment itself.', 'type': ['string', 'null']}}, 'additionalProperties': False}, {'type': 'null'}]}, rule='anyOf')
        if "metrics" in data_keys:
            data_keys.remove("metrics")
            data__metrics = data["metrics"]
            data__metrics_any_of_count4 = 0
            if not data__metrics_any_of_count4:
                try:
                    validate___definitions_stepmetrics(data__metrics, custom_formats, (name_prefix or "data") + ".metrics")
                    data__metrics_any_of_count4 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__metrics_any_of_count4:
                try:
                    if not isinstance(data__metrics, (NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".metrics must be null", value=data__metrics, name="" + (name_prefix or "data") + ".metrics", definition={'type': 'null'}, rule='type')
                    data__metrics_any_of_count4 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__metrics_any_of_count4:
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".metrics cannot be validated by any definition", value=data__metrics, name="" + (name_prefix or "data") + ".metrics", definition={'description': "The step's tokens, cost and duration. On a system step, usage that belongs to no response.", 'anyOf': [{'description': 'What one step used. Null means unknown.', 'type': 'object', 'properties': {'input_tokens': {'description': "Input tokens. Whether cached ones are among them depends on the agent's name.", 'type': ['integer', 'null']}, 'output_tokens': {'description': 'Output tokens.', 'type': ['integer', 'null']}, 'cache_read_tokens': {'description': 'Input tokens read from a cache.', 'type': ['integer', 'null']}, 'cache_creation_tokens': {'description': 'Input tokens written to a cache.', 'type': ['integer', 'null']}, 'cost_usd': {'description': 'The cost in US dollars.', 'type': ['number', 'null']}, 'duration_ms': {'description': 'The time taken, in milliseconds.', 'type': ['integer', 'null']}}, 'additionalProperties': False}, {'type': 'null'}]}, rule='anyOf')
        if "extra" in data_keys:
            data_keys.remove("extra")
            data__extra = data["extra"]
            if not isinstance(data__extra, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".extra must be object", value=data__extra, name="" + (name_prefix or "data") + ".extra", definition={'description': 'Custom data about the step.', 'type': 'object', 'default': {}}, rule='type')
        if data_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must not contain "+str(data_keys)+" properties", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'A prompt, a response or a part of one, the results of calls, or a note from the system.', 'type': 'object', 'properties': {'step_id': {'description': 'The position of the step: 1, 2, 3 and so on.', 'type': 'integer', 'minimum': 1}, 'timestamp': {'description': 'In ISO 8601, and empty when unknown. ALE writes when it parsed the log; eatif writes when the step happened.', 'type': 'string', 'default': ''}, 'source': {'description': 'Who produced the step.', 'type': 'string', 'enum': ['system', 'user', 'agent', 'environment']}, 'message': {'description': 'What was said, as text or as parts.', 'anyOf': [{'type': 'string'}, {'type': 'array', 'items': {'description': 'A piece of text or an image.', 'type': 'object', 'properties': {'type': {'description': 'Which of the two it is.', 'type': 'string', 'enum': ['text', 'image']}, 'text': {'description': 'The text of a text part.', 'type': ['string', 'null']}, 'image': {'description': 'The image of an image part.', 'anyOf': [{'$ref': '#/definitions/ImageSource'}, {'type': 'null'}]}}, 'required': ['type'], 'additionalProperties': False}}, {'type': 'null'}]}, 'reasoning': {'description': "The model's visible reasoning.", 'type': ['string', 'null']}, 'tool_calls': {'description': 'The tools that the model called.', 'type': 'array', 'items': {'description': 'One use of a tool.', 'type': 'object', 'properties': {'id': {'description': 'What its result refers to. Empty when the log has none.', 'type': 'string', 'default': ''}, 'name': {'description': 'The tool.', 'type': 'string'}, 'arguments': {'description': 'Its input.', 'type': 'object', 'default': {}}}, 'required': ['name'], 'additionalProperties': False}, 'default': []}, 'observation': {'description': 'What came back from earlier calls. It belongs on an environment step.', 'anyOf': [{'description': "The environment's answer.", 'type': 'object', 'properties': {'results': {'description': 'The results, which find their calls by id and not by position.', 'type': 'array', 'items': {'$ref': '#/definitions/ToolResult'}, 'default': []}, 'error': {'description': 'A failure of the environment itself.', 'type': ['string', 'null']}}, 'additionalProperties': False}, {'type': 'null'}]}, 'metrics': {'description': "The step's tokens, cost and duration. On a system step, usage that belongs to no response.", 'anyOf': [{'description': 'What one step used. Null means unknown.', 'type': 'object', 'properties': {'input_tokens': {'description': "Input tokens. Whether cached ones are among them depends on the agent's name.", 'type': ['integer', 'null']}, 'output_tokens': {'description': 'Output tokens.', 'type': ['integer', 'null']}, 'cache_read_tokens': {'description': 'Input tokens read from a cache.', 'type': ['integer', 'null']}, 'cache_creation_tokens': {'description': 'Input tokens written to a cache.', 'type': ['integer', 'null']}, 'cost_usd': {'description': 'The cost in US dollars.', 'type': ['number', 'null']}, 'duration_ms': {'description': 'The time taken, in milliseconds.', 'type': ['integer', 'null']}}, 'additionalProperties': False}, {'type': 'null'}]}, 'extra': {'description': 'Custom data about the step.', 'type': 'object', 'default': {}}}, 'required': ['step_id', 'source'], 'additionalProperties': False}, rule='additionalProperties')
    return data

def validate___definitions_stepmetrics(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'What one step used. Null means unknown.', 'type': 'object', 'properties': {'input_tokens': {'description': "Input tokens. Whether cached ones are among them depends on the agent's name.", 'type': ['integer', 'null']}, 'output_tokens': {'description': 'Output tokens.', 'type': ['integer', 'null']}, 'cache_read_tokens': {'description': 'Input tokens read from a cache.', 'type': ['integer', 'null']}, 'cache_creation_tokens': {'description': 'Input tokens written to a cache.', 'type': ['integer', 'null']}, 'cost_usd': {'description': 'The cost in US dollars.', 'type': ['number', 'null']}, 'duration_ms': {'description': 'The time taken, in milliseconds.', 'type': ['integer', 'null']}}, 'additionalProperties': False}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data_keys = set(data.keys())
        if "input_tokens" in data_keys:
            data_keys.remove("input_tokens")
            data__inputtokens = data["input_tokens"]
            if not isinstance(data__inputtokens, (int, NoneType)) and not (isinstance(data__inputtokens, float) and data__inputtokens.is_integer()) or isinstance(data__inputtokens, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".input_tokens must be integer or null", value=data__inputtokens, name="" + (name_prefix or "data") + ".input_tokens", definition={'description': "Input tokens. Whether cached ones are among them depends on the agent's name.", 'type': ['integer', 'null']}, rule='type')
        if "output_tokens" in data_keys:
            data_keys.remove("output_tokens")
            data__outputtokens = data["output_tokens"]
            if not isinstance(data__outputtokens, (int, NoneType)) and not (isinstance(data__outputtokens, float) and data__outputtokens.is_integer()) or isinstance(data__outputtokens, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".output_tokens must be integer or null", value=data__outputtokens, name="" + (name_prefix or "data") + ".output_tokens", definition={'description': 'Output tokens.', 'type': ['integer', 'null']}, rule='type')
        if "cache_read_tokens" in data_keys:
            data_keys.remove("cache_read_tokens")
            data__cachereadtokens = data["cache_read_tokens"]
            if not isinstance(data__cachereadtokens, (int, NoneType)) and not (isinstance(data__cachereadtokens, float) and data__cachereadtokens.is_integer()) or isinstance(data__cachereadtokens, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".cache_read_tokens must be integer or null", value=data__cachereadtokens, name="" + (name_prefix or "data") + ".cache_read_tokens", definition={'description': 'Input tokens read from a cache.', 'type': ['integer', 'null']}, rule='type')
        if "cache_creation_tokens" in data_keys:
            data_keys.remove("cache_creation_tokens")
            data__cachecreationtokens = data["cache_creation_tokens"]
            if not isinstance(data__cachecreationtokens, (int, NoneType)) and not (isinstance(data__cachecreationtokens, float) and data__cachecreationtokens.is_integer()) or isinstance(data__cachecreationtokens, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".cache_creation_tokens must be integer or null", value=data__cachecreationtokens, name="" + (name_prefix or "data") + ".cache_creation_tokens", definition={'description': 'Input tokens written to a cache.', 'type': ['integer', 'null']}, rule='type')
        if "cost_usd" in data_keys:
            data_keys.remove("cost_usd")
            data__costusd = data["cost_usd"]
            if not isinstance(data__costusd, (int, float, Decimal, NoneType)) or isinstance(data__costusd, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".cost_usd must be number or null", value=data__costusd, name="" + (name_prefix or "data") + ".cost_usd", definition={'description': 'The cost in US dollars.', 'type': ['number', 'null']}, rule='type')
        if "duration_ms" in data_keys:
            data_keys.remove("duration_ms")
            data__durationms = data["duration_ms"]
            if not isinstance(data__durationms, (int, NoneType)) and not (isinstance(data__durationms, float) and data__durationms.is_integer()) or isinstance(data__durationms, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".duration_ms must be integer or null", value=data__durationms, name="" + (name_prefix or "data") + ".duration_ms", definition={'description': 'The time taken, in milliseconds.', 'type': ['integer', 'null']}, rule='type')
        if data_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must not contain "+str(data_keys)+" properties", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'What one step used. Null means unknown.', 'type': 'object', 'properties': {'input_tokens': {'description': "Input tokens. Whether cached ones are among them depends on the agent's name.", 'type': ['integer', 'null']}, 'output_tokens': {'description': 'Output tokens.', 'type': ['integer', 'null']}, 'cache_read_tokens': {'description': 'Input tokens read from a cache.', 'type': ['integer', 'null']}, 'cache_creation_tokens': {'description': 'Input tokens written to a cache.', 'type': ['integer', 'null']}, 'cost_usd': {'description': 'The cost in US dollars.', 'type': ['number', 'null']}, 'duration_ms': {'description': 'The time taken, in milliseconds.', 'type': ['integer', 'null']}}, 'additionalProperties': False}, rule='additionalProperties')
    return data

def validate___definitions_observation(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': "The environment's answer.", 'type': 'object', 'properties': {'results': {'description': 'The results, which find their calls by id and not by position.', 'type': 'array', 'items': {'description': 'What one call returned.', 'type': 'object', 'properties': {'tool_call_id': {'description': 'The id of the call. It may be empty, or match none.', 'type': 'string'}, 'content': {'description': 'The output, always as parts.', 'type': 'array', 'items': {'$ref': '#/definitions/ContentPart'}, 'default': []}, 'is_error': {'description': 'Whether the call failed.', 'type': 'boolean', 'default': False}}, 'required': ['tool_call_id'], 'additionalProperties': False}, 'default': []}, 'error': {'description': 'A failure of the environment itself.', 'type': ['string', 'null']}}, 'additionalProperties': False}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data_keys = set(data.keys())
        if "results" in data_keys:
            data_keys.remove("results")
            data__results = data["results"]
            if not isinstance(data__results, (list, tuple)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".results must be array", value=data__results, name="" + (name_prefix or "data") + ".results", definition={'description': 'The results, which find their calls by id and not by position.', 'type': 'array', 'items': {'description': 'What one call returned.', 'type': 'object', 'properties': {'tool_call_id': {'description': 'The id of the call. It may be empty, or match none.', 'type': 'string'}, 'content': {'description': 'The output, always as parts.', 'type': 'array', 'items': {'$ref': '#/definitions/ContentPart'}, 'default': []}, 'is_error': {'description': 'Whether the call failed.', 'type': 'boolean', 'default': False}}, 'required': ['tool_call_id'], 'additionalProperties': False}, 'default': []}, rule='type')
            data__results_is_list = isinstance(data__results, (list, tuple))
            if data__results_is_list:
                data__results_len = len(data__results)
                for data__results_x, data__results_item in enumerate(data__results):
                    validate___definitions_toolresult(data__results_item, custom_formats, (name_prefix or "data") + ".results[{data__results_x}]".format(**locals()))
        if "error" in data_keys:
            data_keys.remove("error")
            data__error = data["error"]
            if not isinstance(data__error, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".error must be string or null", value=data__error, name="" + (name_prefix or "data") + ".error", definition={'description': 'A failure of the environment itself.', 'type': ['string', 'null']}, rule='type')
        if data_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must not contain "+str(data_keys)+" properties", value=data, name="" + (name_prefix or "data") + "", definition={'description': "The environment's answer.", 'type': 'object', 'properties': {'results': {'description': 'The results, which find their calls by id and not by position.', 'type': 'array', 'items': {'description': 'What one call returned.', 'type': 'object', 'properties': {'tool_call_id': {'description': 'The id of the call. It may be empty, or match none.', 'type': 'string'}, 'content': {'description': 'The output, always as parts.', 'type': 'array', 'items': {'$ref': '#/definitions/ContentPart'}, 'default': []}, 'is_error': {'description': 'Whether the call failed.', 'type': 'boolean', 'default': False}}, 'required': ['tool_call_id'], 'additionalProperties': False}, 'default': []}, 'error': {'description': 'A failure of the environment itself.', 'type': ['string', 'null']}}, 'additionalProperties': False}, rule='additionalProperties')
    return data

def validate___definitions_toolresult(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'What one call returned.', 'type': 'object', 'properties': {'tool_call_id': {'description': 'The id of the call. It may be empty, or match none.', 'type': 'string'}, 'content': {'description': 'The output, always as parts.', 'type': 'array', 'items': {'description': 'A piece of text or an image.', 'type': 'object', 'properties': {'type': {'description': 'Which of the two it is.', 'type': 'string', 'enum': ['text', 'image']}, 'text': {'description': 'The text of a text part.', 'type': ['string', 'null']}, 'image': {'description': 'The image of an image part.', 'anyOf': [{'$ref': '#/definitions/ImageSource'}, {'type': 'null'}]}}, 'required': ['type'], 'additionalProperties': False}, 'default': []}, 'is_error': {'description': 'Whether the call failed.', 'type': 'boolean', 'default': False}}, 'required': ['tool_call_id'], 'additionalProperties': False}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['tool_call_id']) - data.keys()
        if data__missing_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain " + (str(sorted(data__missing_keys)) + " properties"), value=data, name="" + (name_prefix or "data") + "", definition={'description': 'What one call returned.', 'type': 'object', 'properties': {'tool_call_id': {'description': 'The id of the call. It may be empty, or match none.', 'type': 'string'}, 'content': {'description': 'The output, always as parts.', 'type': 'array', 'items': {'description': 'A piece of text or an image.', 'type': 'object', 'properties': {'type': {'description': 'Which of the two it is.', 'type': 'string', 'enum': ['text', 'image']}, 'text': {'description': 'The text of a text part.', 'type': ['string', 'null']}, 'image': {'description': 'The image of an image part.', 'anyOf': [{'$ref': '#/definitions/ImageSource'}, {'type': 'null'}]}}, 'required': ['type'], 'additionalProperties': False}, 'default': []}, 'is_error': {'description': 'Whether the call failed.', 'type': 'boolean', 'default': False}}, 'required': ['tool_call_id'], 'additionalProperties': False}, rule='required')
        data_keys = set(data.keys())
        if "tool_call_id" in data_keys:
            data_keys.remove("tool_call_id")
            data__toolcallid = data["tool_call_id"]
            if not isinstance(data__toolcallid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".tool_call_id must be string", value=data__toolcallid, name="" + (name_prefix or "data") + ".tool_call_id", definition={'description': 'The id of the call. It may be empty, or match none.', 'type': 'string'}, rule='type')
        if "content" in data_keys:
            data_keys.remove("content")
            data__content = data["content"]
            if not isinstance(data__content, (list, tuple)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".content must be array", value=data__content, name="" + (name_prefix or "data") + ".content", definition={'description': 'The output, always as parts.', 'type': 'array', 'items': {'description': 'A piece of text or an image.', 'type': 'object', 'properties': {'type': {'description': 'Which of the two it is.', 'type': 'string', 'enum': ['text', 'image']}, 'text': {'description': 'The text of a text part.', 'type': ['string', 'null']}, 'image': {'description': 'The image of an image part.', 'anyOf': [{'$ref': '#/definitions/ImageSource'}, {'type': 'null'}]}}, 'required': ['type'], 'additionalProperties': False}, 'default': []}, rule='type')
            data__content_is_list = isinstance(data__content, (list, tuple))
            if data__content_is_list:
                data__content_len = len(data__content)
                for data__content_x, data__content_item in enumerate(data__content):
                    validate___definitions_contentpart(data__content_item, custom_formats, (name_prefix or "data") + ".content[{data__content_x}]".format(**locals()))
        if "is_error" in data_keys:
            data_keys.remove("is_error")
            data__iserror = data["is_error"]
            if not isinstance(data__iserror, (bool)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".is_error must be boolean", value=data__iserror, name="" + (name_prefix or "data") + ".is_error", definition={'description': 'Whether the call failed.', 'type': 'boolean', 'default': False}, rule='type')
        if data_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must not contain "+str(data_keys)+" properties", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'What one call returned.', 'type': 'object', 'properties': {'tool_call_id': {'description': 'The id of the call. It may be empty, or match none.', 'type': 'string'}, 'content': {'description': 'The output, always as parts.', 'type': 'array', 'items': {'description': 'A piece of text or an image.', 'type': 'object', 'properties': {'type': {'description': 'Which of the two it is.', 'type': 'string', 'enum': ['text', 'image']}, 'text': {'description': 'The text of a text part.', 'type': ['string', 'null']}, 'image': {'description': 'The image of an image part.', 'anyOf': [{'$ref': '#/definitions/ImageSource'}, {'type': 'null'}]}}, 'required': ['type'], 'additionalProperties': False}, 'default': []}, 'is_error': {'description': 'Whether the call failed.', 'type': 'boolean', 'default': False}}, 'required': ['tool_call_id'], 'additionalProperties': False}, rule='additionalProperties')
    return data

def validate___definitions_toolcall(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'One use of a tool.', 'type': 'object', 'properties': {'id': {'description': 'What its result refers to. Empty when the log has none.', 'type': 'string', 'default': ''}, 'name': {'description': 'The tool.', 'type': 'string'}, 'arguments': {'description': 'Its input.', 'type': 'object', 'default': {}}}, 'required': ['name'], 'additionalProperties': False}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['name']) - data.keys()
        if data__missing_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain " + (str(sorted(data__missing_keys)) + " properties"), value=data, name="" + (name_prefix or "data") + "", definition={'description': 'One use of a tool.', 'type': 'object', 'properties': {'id': {'description': 'What its result refers to. Empty when the log has none.', 'type': 'string', 'default': ''}, 'name': {'description': 'The tool.', 'type': 'string'}, 'arguments': {'description': 'Its input.', 'type': 'object', 'default': {}}}, 'required': ['name'], 'additionalProperties': False}, rule='required')
        data_keys = set(data.keys())
        if "id" in data_keys:
            data_keys.remove("id")
            data__id = data["id"]
            if not isinstance(data__id, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".id must be string", value=data__id, name="" + (name_prefix or "data") + ".id", definition={'description': 'What its result refers to. Empty when the log has none.', 'type': 'string', 'default': ''}, rule='type')
        if "name" in data_keys:
            data_keys.remove("name")
            data__name = data["name"]
            if not isinstance(data__name, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".name must be string", value=data__name, name="" + (name_prefix or "data") + ".name", definition={'description': 'The tool.', 'type': 'string'}, rule='type')
        if "arguments" in data_keys:
            data_keys.remove("arguments")
            data__arguments = data["arguments"]
            if not isinstance(data__arguments, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".arguments must be object", value=data__arguments, name="" + (name_prefix or "data") + ".arguments", definition={'description': 'Its input.', 'type': 'object', 'default': {}}, rule='type')
        if data_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must not contain "+str(data_keys)+" properties", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'One use of a tool.', 'type': 'object', 'properties': {'id': {'description': 'What its result refers to. Empty when the log has none.', 'type': 'string', 'default': ''}, 'name': {'description': 'The tool.', 'type': 'string'}, 'arguments': {'description': 'Its input.', 'type': 'object', 'default': {}}}, 'required': ['name'], 'additionalProperties': False}, rule='additionalProperties')
    return data

def validate___definitions_contentpart(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'A piece of text or an image.', 'type': 'object', 'properties': {'type': {'description': 'Which of the two it is.', 'type': 'string', 'enum': ['text', 'image']}, 'text': {'description': 'The text of a text part.', 'type': ['string', 'null']}, 'image': {'description': 'The image of an image part.', 'anyOf': [{'description': 'Where an image is.', 'type': 'object', 'properties': {'type': {'description': 'Which field holds it: path, url or, for base64, data.', 'type': 'string', 'enum': ['path', 'url', 'base64'], 'default': 'path'}, 'path': {'description': 'Its file, relative to the run directory.', 'type': ['string', 'null']}, 'url': {'description': 'Its address.', 'type': ['string', 'null']}, 'data': {'description': 'Its bytes in base64. A written run has them in screenshots/ instead.', 'type': ['string', 'null']}, 'media_type': {'description': 'Its media type.', 'type': 'string', 'default': 'image/png'}, 'alt_text': {'description': 'What it shows, in words.', 'type': ['string', 'null']}}, 'additionalProperties': False}, {'type': 'null'}]}}, 'required': ['type'], 'additionalProperties': False}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['type']) - data.keys()
        if data__missing_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain " + (str(sorted(data__missing_keys)) + " properties"), value=data, name="" + (name_prefix or "data") + "", definition={'description': 'A piece of text or an image.', 'type': 'object', 'properties': {'type': {'description': 'Which of the two it is.', 'type': 'string', 'enum': ['text', 'image']}, 'text': {'description': 'The text of a text part.', 'type': ['string', 'null']}, 'image': {'description': 'The image of an image part.', 'anyOf': [{'description': 'Where an image is.', 'type': 'object', 'properties': {'type': {'description': 'Which field holds it: path, url or, for base64, data.', 'type': 'string', 'enum': ['path', 'url', 'base64'], 'default': 'path'}, 'path': {'description': 'Its file, relative to the run directory.', 'type': ['string', 'null']}, 'url': {'description': 'Its address.', 'type': ['string', 'null']}, 'data': {'description': 'Its bytes in base64. A written run has them in screenshots/ instead.', 'type': ['string', 'null']}, 'media_type': {'description': 'Its media type.', 'type': 'string', 'default': 'image/png'}, 'alt_text': {'description': 'What it shows, in words.', 'type': ['string', 'null']}}, 'additionalProperties': False}, {'type': 'null'}]}}, 'required': ['type'], 'additionalProperties': False}, rule='required')
        data_keys = set(data.keys())
        if "type" in data_keys:
            data_keys.remove("type")
            data__type = data["type"]
            if not isinstance(data__type, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".type must be string", value=data__type, name="" + (name_prefix or "data") + ".type", definition={'description': 'Which of the two it is.', 'type': 'string', 'enum': ['text', 'image']}, rule='type')
            if not (isinstance(data__type, str) and data__type == 'text' or isinstance(data__type, str) and data__type == 'image'):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".type must be one of ['text', 'image']", value=data__type, name="" + (name_prefix or "data") + ".type", definition={'description': 'Which of the two it is.', 'type': 'string', 'enum': ['text', 'image']}, rule='enum')
        if "text" in data_keys:
            data_keys.remove("text")
            data__text = data["text"]
            if not isinstance(data__text, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".text must be string or null", value=data__text, name="" + (name_prefix or "data") + ".text", definition={'description': 'The text of a text part.', 'type': ['string', 'null']}, rule='type')
        if "image" in data_keys:
            data_keys.remove("image")
            data__image = data["image"]
            data__image_any_of_count5 = 0
            if not data__image_any_of_count5:
                try:
                    validate___definitions_imagesource(data__image, custom_formats, (name_prefix or "data") + ".image")
                    data__image_any_of_count5 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__image_any_of_count5:
                try:
                    if not isinstance(data__image, (NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".image must be null", value=data__image, name="" + (name_prefix or "data") + ".image", definition={'type': 'null'}, rule='type')
                    data__image_any_of_count5 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__image_any_of_count5:
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".image cannot be validated by any definition", value=data__image, name="" + (name_prefix or "data") + ".image", definition={'description': 'The image of an image part.', 'anyOf': [{'description': 'Where an image is.', 'type': 'object', 'properties': {'type': {'description': 'Which field holds it: path, url or, for base64, data.', 'type': 'string', 'enum': ['path', 'url', 'base64'], 'default': 'path'}, 'path': {'description': 'Its file, relative to the run directory.', 'type': ['string', 'null']}, 'url': {'description': 'Its address.', 'type': ['string', 'null']}, 'data': {'description': 'Its bytes in base64. A written run has them in screenshots/ instead.', 'type': ['string', 'null']}, 'media_type': {'description': 'Its media type.', 'type': 'string', 'default': 'image/png'}, 'alt_text': {'description': 'What it shows, in words.', 'type': ['string', 'null']}}, 'additionalProperties': False}, {'type': 'null'}]}, rule='anyOf')
        if data_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must not contain "+str(data_keys)+" properties", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'A piece of text or an image.', 'type': 'object', 'properties': {'type': {'description': 'Which of the two it is.', 'type': 'string', 'enum': ['text', 'image']}, 'text': {'description': 'The text of a text part.', 'type': ['string', 'null']}, 'image': {'description': 'The image of an image part.', 'anyOf': [{'description': 'Where an image is.', 'type': 'object', 'properties': {'type': {'description': 'Which field holds it: path, url or, for base64, data.', 'type': 'string', 'enum': ['path', 'url', 'base64'], 'default': 'path'}, 'path': {'description': 'Its file, relative to the run directory.', 'type': ['string', 'null']}, 'url': {'description': 'Its address.', 'type': ['string', 'null']}, 'data': {'description': 'Its bytes in base64. A written run has them in screenshots/ instead.', 'type': ['string', 'null']}, 'media_type': {'description': 'Its media type.', 'type': 'string', 'default': 'image/png'}, 'alt_text': {'description': 'What it shows, in words.', 'type': ['string', 'null']}}, 'additionalProperties': False}, {'type': 'null'}]}}, 'required': ['type'], 'additionalProperties': False}, rule='additionalProperties')
    return data

def validate___definitions_imagesource(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'Where an image is.', 'type': 'object', 'properties': {'type': {'description': 'Which field holds it: path, url or, for base64, data.', 'type': 'string', 'enum': ['path', 'url', 'base64'], 'default': 'path'}, 'path': {'description': 'Its file, relative to the run directory.', 'type': ['string', 'null']}, 'url': {'description': 'Its address.', 'type': ['string', 'null']}, 'data': {'description': 'Its bytes in base64. A written run has them in screenshots/ instead.', 'type': ['string', 'null']}, 'media_type': {'description': 'Its media type.', 'type': 'string', 'default': 'image/png'}, 'alt_text': {'description': 'What it shows, in words.', 'type': ['string', 'null']}}, 'additionalProperties': False}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data_keys = set(data.keys())
        if "type" in data_keys:
            data_keys.remove("type")
            data__type = data["type"]
            if not isinstance(data__type, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".type must be string", value=data__type, name="" + (name_prefix or "data") + ".type", definition={'description': 'Which field holds it: path, url or, for base64, data.', 'type': 'string', 'enum': ['path', 'url', 'base64'], 'default': 'path'}, rule='type')
            if not (isinstance(data__type, str) and data__type == 'path' or isinstance(data__type, str) and data__type == 'url' or isinstance(data__type, str) and data__type == 'base64'):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".type must be one of ['path', 'url', 'base64']", value=data__type, name="" + (name_prefix or "data") + ".type", definition={'description': 'Which field holds it: path, url or, for base64, data.', 'type': 'string', 'enum': ['path', 'url', 'base64'], 'default': 'path'}, rule='enum')
        if "path" in data_keys:
            data_keys.remove("path")
            data__path = data["path"]
            if not isinstance(data__path, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".path must be string or null", value=data__path, name="" + (name_prefix or "data") + ".path", definition={'description': 'Its file, relative to the run directory.', 'type': ['string', 'null']}, rule='type')
        if "url" in data_keys:
            data_keys.remove("url")
            data__url = data["url"]
            if not isinstance(data__url, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".url must be string or null", value=data__url, name="" + (name_prefix or "data") + ".url", definition={'description': 'Its address.', 'type': ['string', 'null']}, rule='type')
        if "data" in data_keys:
            data_keys.remove("data")
            data__data = data["data"]
            if not isinstance(data__data, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".data must be string or null", value=data__data, name="" + (name_prefix or "data") + ".data", definition={'description': 'Its bytes in base64. A written run has them in screenshots/ instead.', 'type': ['string', 'null']}, rule='type')
        if "media_type" in data_keys:
            data_keys.remove("media_type")
            data__mediatype = data["media_type"]
            if not isinstance(data__mediatype, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".media_type must be string", value=data__mediatype, name="" + (name_prefix or "data") + ".media_type", definition={'description': 'Its media type.', 'type': 'string', 'default': 'image/png'}, rule='type')
        if "alt_text" in data_keys:
            data_keys.remove("alt_text")
            data__alttext = data["alt_text"]
            if not isinstance(data__alttext, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".alt_text must be string or null", value=data__alttext, name="" + (name_prefix or "data") + ".alt_text", definition={'description': 'What it shows, in words.', 'type': ['string', 'null']}, rule='type')
        if data_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must not contain "+str(data_keys)+" properties", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'Where an image is.', 'type': 'object', 'properties': {'type': {'description': 'Which field holds it: path, url or, for base64, data.', 'type': 'string', 'enum': ['path', 'url', 'base64'], 'default': 'path'}, 'path': {'description': 'Its file, relative to the run directory.', 'type': ['string', 'null']}, 'url': {'description': 'Its address.', 'type': ['string', 'null']}, 'data': {'description': 'Its bytes in base64. A written run has them in screenshots/ instead.', 'type': ['string', 'null']}, 'media_type': {'description': 'Its media type.', 'type': 'string', 'default': 'image/png'}, 'alt_text': {'description': 'What it shows, in words.', 'type': ['string', 'null']}}, 'additionalProperties': False}, rule='additionalProperties')
    return data

def validate___definitions_agentinfo(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'The program that produced the trajectory.', 'type': 'object', 'properties': {'name': {'description': 'The harness, such as claude-code. It decides what input_tokens includes.', 'type': 'string'}, 'version': {'description': 'Its version.', 'type': ['string', 'null']}, 'model': {'description': 'The model that it was set to use.', 'type': ['string', 'null']}, 'extra': {'description': 'Custom data about the agent.', 'type': 'object', 'default': {}}}, 'required': ['name'], 'additionalProperties': False}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['name']) - data.keys()
        if data__missing_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain " + (str(sorted(data__missing_keys)) + " properties"), value=data, name="" + (name_prefix or "data") + "", definition={'description': 'The program that produced the trajectory.', 'type': 'object', 'properties': {'name': {'description': 'The harness, such as claude-code. It decides what input_tokens includes.', 'type': 'string'}, 'version': {'description': 'Its version.', 'type': ['string', 'null']}, 'model': {'description': 'The model that it was set to use.', 'type': ['string', 'null']}, 'extra': {'description': 'Custom data about the agent.', 'type': 'object', 'default': {}}}, 'required': ['name'], 'additionalProperties': False}, rule='required')
        data_keys = set(data.keys())
        if "name" in data_keys:
            data_keys.remove("name")
            data__name = data["name"]
            if not isinstance(data__name, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".name must be string", value=data__name, name="" + (name_prefix or "data") + ".name", definition={'description': 'The harness, such as claude-code. It decides what input_tokens includes.', 'type': 'string'}, rule='type')
        if "version" in data_keys:
            data_keys.remove("version")
            data__version = data["version"]
            if not isinstance(data__version, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".version must be string or null", value=data__version, name="" + (name_prefix or "data") + ".version", definition={'description': 'Its version.', 'type': ['string', 'null']}, rule='type')
        if "model" in data_keys:
            data_keys.remove("model")
            data__model = data["model"]
            if not isinstance(data__model, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".model must be string or null", value=data__model, name="" + (name_prefix or "data") + ".model", definition={'description': 'The model that it was set to use.', 'type': ['string', 'null']}, rule='type')
        if "extra" in data_keys:
            data_keys.remove("extra")
            data__extra = data["extra"]
            if not isinstance(data__extra, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".extra must be object", value=data__extra, name="" + (name_prefix or "data") + ".extra", definition={'description': 'Custom data about the agent.', 'type': 'object', 'default': {}}, rule='type')
        if data_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must not contain "+str(data_keys)+" properties", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'The program that produced the trajectory.', 'type': 'object', 'properties': {'name': {'description': 'The harness, such as claude-code. It decides what input_tokens includes.', 'type': 'string'}, 'version': {'description': 'Its version.', 'type': ['string', 'null']}, 'model': {'description': 'The model that it was set to use.', 'type': ['string', 'null']}, 'extra': {'description': 'Custom data about the agent.', 'type': 'object', 'default': {}}}, 'required': ['name'], 'additionalProperties': False}, rule='additionalProperties')
    return data
