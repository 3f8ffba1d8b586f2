# Generated from spec/ by `nox -s generate`. Do not edit.
VERSION = "2.22.3"
from decimal import Decimal
from fastjsonschema import JsonSchemaValueException, JsonSchemaValuesException


NoneType = type(None)

def validate(data, custom_formats={}, name_prefix=None):
    validate___definitions_run(data, custom_formats, (name_prefix or "data") + "")
    return data

def validate___definitions_run(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'The summary of one run.', 'type': 'object', 'properties': {'schema_version': {'description': "The version of this file's format.", 'type': 'integer', 'enum': [2]}, 'run_id': {'description': 'The agent, model and task slugs, the variant and the start time, joined by two underscores.', 'type': 'string'}, 'timestamp_utc': {'description': 'When this file was written, in ISO 8601.', 'type': 'string'}, 'agent': {'description': 'Who ran.', 'allOf': [{'description': 'The agent and its settings.', 'type': 'object', 'properties': {'id': {'description': "The user's label for this agent, from which its folder is named.", 'type': 'string'}, 'class': {'description': "The harness's key, or the dotted path of its class.", 'type': ['string', 'null']}, 'name': {'description': 'The name in the trajectory, and of the folder in origin_log/.', 'type': ['string', 'null']}, 'version': {'description': "The harness's version.", 'type': ['string', 'null']}, 'model': {'description': 'The model that it was set to use.', 'type': ['string', 'null']}, 'executor': {'description': 'Where it ran, such as sandbox, local or docker.', 'type': ['string', 'null']}, 'config_repr': {'description': "The user's settings for it.", 'type': ['object', 'null']}}, 'required': ['id']}]}, 'task': {'description': 'What was to be done.', 'allOf': [{'description': 'The task and its variant.', 'type': 'object', 'properties': {'slug': {'description': 'The name of its folder: the task with two underscores for each slash.', 'type': 'string'}, 'path': {'description': 'The task, with `tasks/` in front.', 'type': 'string'}, 'variant_index': {'description': 'Which variant was run, from 0.', 'type': 'integer'}}, 'required': ['slug', 'path', 'variant_index']}]}, 'status': {'description': 'How the run ended, grading included.', 'type': 'string', 'enum': ['completed', 'timeout', 'failed', 'cancelled']}, 'score': {'description': "The grader's score. A run that failed or timed out may have one.", 'type': ['number', 'null']}, 'termination': {'description': 'Why it ended.', 'allOf': [{'description': 'Why a run ended.', 'type': 'object', 'properties': {'reason': {'description': "The same as the run's status.", 'type': 'string', 'enum': ['completed', 'timeout', 'failed', 'cancelled']}, 'phase': {'description': 'The phase in which it went wrong, such as env_start, agent_run or evaluation.', 'type': ['string', 'null']}, 'category': {'description': 'The kind of failure, such as rate_limited, auth_failed or transport_error.', 'type': ['string', 'null']}, 'error': {'description': 'What went wrong.', 'anyOf': [{'$ref': '#/definitions/RunError'}, {'type': 'null'}]}}, 'required': ['reason']}]}, 'timings': {'description': 'How long it took.', 'allOf': [{'description': "The run's times.", 'type': 'object', 'properties': {'duration_s': {'description': 'Seconds from start to end.', 'type': 'number'}}, 'required': ['duration_s']}]}, 'usage': {'description': "A copy of the trajectory's final_metrics. Null when there is no trajectory.", 'anyOf': [{'description': "The trajectory's totals and outcome.", 'type': 'object', 'properties': {'total_steps': {'description': 'The number of steps, of every source.', 'type': 'integer', 'default': 0}, 'total_input_tokens': {'description': 'Input tokens, in the same sense as on the steps.', 'type': 'integer', 'default': 0}, 'total_output_tokens': {'description': 'Output tokens.', 'type': 'integer', 'default': 0}, 'total_cache_read_tokens': {'description': 'Input tokens read from a cache.', 'type': 'integer', 'default': 0}, 'total_cache_creation_tokens': {'description': 'Input tokens written to a cache.', 'type': 'integer', 'default': 0}, 'total_cost_usd': {'description': 'The cost in US dollars.', 'type': 'number', 'default': 0.0}, 'total_duration_ms': {'description': 'The time from started_at to ended_at, in milliseconds.', 'type': 'integer', 'default': 0}, 'reward': {'description': "The grader's score.", 'type': ['number', 'null']}, 'status': {'description': "How the agent's work ended.", 'type': 'string', 'enum': ['completed', 'timeout', 'failed'], 'default': 'completed'}}}, {'type': 'null'}]}}, 'required': ['schema_version', 'run_id', 'timestamp_utc', 'agent', 'task', 'status', 'score', 'termination', 'timings', 'usage']}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['schema_version', 'run_id', 'timestamp_utc', 'agent', 'task', 'status', 'score', 'termination', 'timings', 'usage']) - data.keys()
        if data__missing_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain " + (str(sorted(data__missing_keys)) + " properties"), value=data, name="" + (name_prefix or "data") + "", definition={'description': 'The summary of one run.', 'type': 'object', 'properties': {'schema_version': {'description': "The version of this file's format.", 'type': 'integer', 'enum': [2]}, 'run_id': {'description': 'The agent, model and task slugs, the variant and the start time, joined by two underscores.', 'type': 'string'}, 'timestamp_utc': {'description': 'When this file was written, in ISO 8601.', 'type': 'string'}, 'agent': {'description': 'Who ran.', 'allOf': [{'description': 'The agent and its settings.', 'type': 'object', 'properties': {'id': {'description': "The user's label for this agent, from which its folder is named.", 'type': 'string'}, 'class': {'description': "The harness's key, or the dotted path of its class.", 'type': ['string', 'null']}, 'name': {'description': 'The name in the trajectory, and of the folder in origin_log/.', 'type': ['string', 'null']}, 'version': {'description': "The harness's version.", 'type': ['string', 'null']}, 'model': {'description': 'The model that it was set to use.', 'type': ['string', 'null']}, 'executor': {'description': 'Where it ran, such as sandbox, local or docker.', 'type': ['string', 'null']}, 'config_repr': {'description': "The user's settings for it.", 'type': ['object', 'null']}}, 'required': ['id']}]}, 'task': {'description': 'What was to be done.', 'allOf': [{'description': 'The task and its variant.', 'type': 'object', 'properties': {'slug': {'description': 'The name of its folder: the task with two underscores for each slash.', 'type': 'string'}, 'path': {'description': 'The task, with `tasks/` in front.', 'type': 'string'}, 'variant_index': {'description': 'Which variant was run, from 0.', 'type': 'integer'}}, 'required': ['slug', 'path', 'variant_index']}]}, 'status': {'description': 'How the run ended, grading included.', 'type': 'string', 'enum': ['completed', 'timeout', 'failed', 'cancelled']}, 'score': {'description': "The grader's score. A run that failed or timed out may have one.", 'type': ['number', 'null']}, 'termination': {'description': 'Why it ended.', 'allOf': [{'description': 'Why a run ended.', 'type': 'object', 'properties': {'reason': {'description': "The same as the run's status.", 'type': 'string', 'enum': ['completed', 'timeout', 'failed', 'cancelled']}, 'phase': {'description': 'The phase in which it went wrong, such as env_start, agent_run or evaluation.', 'type': ['string', 'null']}, 'category': {'description': 'The kind of failure, such as rate_limited, auth_failed or transport_error.', 'type': ['string', 'null']}, 'error': {'description': 'What went wrong.', 'anyOf': [{'$ref': '#/definitions/RunError'}, {'type': 'null'}]}}, 'required': ['reason']}]}, 'timings': {'description': 'How long it took.', 'allOf': [{'description': "The run's times.", 'type': 'object', 'properties': {'duration_s': {'description': 'Seconds from start to end.', 'type': 'number'}}, 'required': ['duration_s']}]}, 'usage': {'description': "A copy of the trajectory's final_metrics. Null when there is no trajectory.", 'anyOf': [{'description': "The trajectory's totals and outcome.", 'type': 'object', 'properties': {'total_steps': {'description': 'The number of steps, of every source.', 'type': 'integer', 'default': 0}, 'total_input_tokens': {'description': 'Input tokens, in the same sense as on the steps.', 'type': 'integer', 'default': 0}, 'total_output_tokens': {'description': 'Output tokens.', 'type': 'integer', 'default': 0}, 'total_cache_read_tokens': {'description': 'Input tokens read from a cache.', 'type': 'integer', 'default': 0}, 'total_cache_creation_tokens': {'description': 'Input tokens written to a cache.', 'type': 'integer', 'default': 0}, 'total_cost_usd': {'description': 'The cost in US dollars.', 'type': 'number', 'default': 0.0}, 'total_duration_ms': {'description': 'The time from started_at to ended_at, in milliseconds.', 'type': 'integer', 'default': 0}, 'reward': {'description': "The grader's score.", 'type': ['number', 'null']}, 'status': {'description': "How the agent's work ended.", 'type': 'string', 'enum': ['completed', 'timeout', 'failed'], 'default': 'completed'}}}, {'type': 'null'}]}}, 'required': ['schema_version', 'run_id', 'timestamp_utc', 'agent', 'task', 'status', 'score', 'termination', 'timings', 'usage']}, rule='required')
        data_keys = set(data.keys())
        if "schema_version" in data_keys:
            data_keys.remove("schema_version")
            data__schemaversion = data["schema_version"]
            if not isinstance(data__schemaversion, (int)) and not (isinstance(data__schemaversion, float) and data__schemaversion.is_integer()) or isinstance(data__schemaversion, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".schema_version must be integer", value=data__schemaversion, name="" + (name_prefix or "data") + ".schema_version", definition={'description': "The version of this file's format.", 'type': 'integer', 'enum': [2]}, rule='type')
            if not (isinstance(data__schemaversion, (int, float)) and not isinstance(data__schemaversion, bool) and data__schemaversion == 2):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".schema_version must be one of [2]", value=data__schemaversion, name="" + (name_prefix or "data") + ".schema_version", definition={'description': "The version of this file's format.", 'type': 'integer', 'enum': [2]}, rule='enum')
        if "run_id" in data_keys:
            data_keys.remove("run_id")
            data__runid = data["run_id"]
            if not isinstance(data__runid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".run_id must be string", value=data__runid, name="" + (name_prefix or "data") + ".run_id", definition={'description': 'The agent, model and task slugs, the variant and the start time, joined by two underscores.', 'type': 'string'}, rule='type')
        if "timestamp_utc" in data_keys:
            data_keys.remove("timestamp_utc")
            data__timestamputc = data["timestamp_utc"]
            if not isinstance(data__timestamputc, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".timestamp_utc must be string", value=data__timestamputc, name="" + (name_prefix or "data") + ".timestamp_utc", definition={'description': 'When this file was written, in ISO 8601.', 'type': 'string'}, rule='type')
        if "agent" in data_keys:
            data_keys.remove("agent")
            data__agent = data["agent"]
            validate___definitions_runagent(data__agent, custom_formats, (name_prefix or "data") + ".agent")
        if "task" in data_keys:
            data_keys.remove("task")
            data__task = data["task"]
            validate___definitions_runtask(data__task, custom_formats, (name_prefix or "data") + ".task")
        if "status" in data_keys:
            data_keys.remove("status")
            data__status = data["status"]
            if not isinstance(data__status, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".status must be string", value=data__status, name="" + (name_prefix or "data") + ".status", definition={'description': 'How the run ended, grading included.', 'type': 'string', 'enum': ['completed', 'timeout', 'failed', 'cancelled']}, rule='type')
            if not (isinstance(data__status, str) and data__status == 'completed' or isinstance(data__status, str) and data__status == 'timeout' or isinstance(data__status, str) and data__status == 'failed' or isinstance(data__status, str) and data__status == 'cancelled'):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".status must be one of ['completed', 'timeout', 'failed', 'cancelled']", value=data__status, name="" + (name_prefix or "data") + ".status", definition={'description': 'How the run ended, grading included.', 'type': 'string', 'enum': ['completed', 'timeout', 'failed', 'cancelled']}, rule='enum')
        if "score" in data_keys:
            data_keys.remove("score")
            data__score = data["score"]
            if not isinstance(data__score, (int, float, Decimal, NoneType)) or isinstance(data__score, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".score must be number or null", value=data__score, name="" + (name_prefix or "data") + ".score", definition={'description': "The grader's score. A run that failed or timed out may have one.", 'type': ['number', 'null']}, rule='type')
        if "termination" in data_keys:
            data_keys.remove("termination")
            data__termination = data["termination"]
            validate___definitions_termination(data__termination, custom_formats, (name_prefix or "data") + ".termination")
        if "timings" in data_keys:
            data_keys.remove("timings")
            data__timings = data["timings"]
            validate___definitions_timings(data__timings, custom_formats, (name_prefix or "data") + ".timings")
        if "usage" in data_keys:
            data_keys.remove("usage")
            data__usage = data["usage"]
            data__usage_any_of_count1 = 0
            if not data__usage_any_of_count1:
                try:
                    validate___definitions_runusage(data__usage, custom_formats, (name_prefix or "data") + ".usage")
                    data__usage_any_of_count1 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__usage_any_of_count1:
                try:
                    if not isinstance(data__usage, (NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".usage must be null", value=data__usage, name="" + (name_prefix or "data") + ".usage", definition={'type': 'null'}, rule='type')
                    data__usage_any_of_count1 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__usage_any_of_count1:
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".usage cannot be validated by any definition", value=data__usage, name="" + (name_prefix or "data") + ".usage", definition={'description': "A copy of the trajectory's final_metrics. Null when there is no trajectory.", 'anyOf': [{'description': "The trajectory's totals and outcome.", 'type': 'object', 'properties': {'total_steps': {'description': 'The number of steps, of every source.', 'type': 'integer', 'default': 0}, 'total_input_tokens': {'description': 'Input tokens, in the same sense as on the steps.', 'type': 'integer', 'default': 0}, 'total_output_tokens': {'description': 'Output tokens.', 'type': 'integer', 'default': 0}, 'total_cache_read_tokens': {'description': 'Input tokens read from a cache.', 'type': 'integer', 'default': 0}, 'total_cache_creation_tokens': {'description': 'Input tokens written to a cache.', 'type': 'integer', 'default': 0}, 'total_cost_usd': {'description': 'The cost in US dollars.', 'type': 'number', 'default': 0.0}, 'total_duration_ms': {'description': 'The time from started_at to ended_at, in milliseconds.', 'type': 'integer', 'default': 0}, 'reward': {'description': "The grader's score.", 'type': ['number', 'null']}, 'status': {'description': "How the agent's work ended.", 'type': 'string', 'enum': ['completed', 'timeout', 'failed'], 'default': 'completed'}}}, {'type': 'null'}]}, rule='anyOf')
    return data

def validate___definitions_runusage(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': "The trajectory's totals and outcome.", 'type': 'object', 'properties': {'total_steps': {'description': 'The number of steps, of every source.', 'type': 'integer', 'default': 0}, 'total_input_tokens': {'description': 'Input tokens, in the same sense as on the steps.', 'type': 'integer', 'default': 0}, 'total_output_tokens': {'description': 'Output tokens.', 'type': 'integer', 'default': 0}, 'total_cache_read_tokens': {'description': 'Input tokens read from a cache.', 'type': 'integer', 'default': 0}, 'total_cache_creation_tokens': {'description': 'Input tokens written to a cache.', 'type': 'integer', 'default': 0}, 'total_cost_usd': {'description': 'The cost in US dollars.', 'type': 'number', 'default': 0.0}, 'total_duration_ms': {'description': 'The time from started_at to ended_at, in milliseconds.', 'type': 'integer', 'default': 0}, 'reward': {'description': "The grader's score.", 'type': ['number', 'null']}, 'status': {'description': "How the agent's work ended.", 'type': 'string', 'enum': ['completed', 'timeout', 'failed'], 'default': 'completed'}}}, rule='type')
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
    return data

def validate___definitions_timings(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': "The run's times.", 'type': 'object', 'properties': {'duration_s': {'description': 'Seconds from start to end.', 'type': 'number'}}, 'required': ['duration_s']}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['duration_s']) - data.keys()
        if data__missing_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain " + (str(sorted(data__missing_keys)) + " properties"), value=data, name="" + (name_prefix or "data") + "", definition={'description': "The run's times.", 'type': 'object', 'properties': {'duration_s': {'description': 'Seconds from start to end.', 'type': 'number'}}, 'required': ['duration_s']}, rule='required')
        data_keys = set(data.keys())
        if "duration_s" in data_keys:
            data_keys.remove("duration_s")
            data__durations = data["duration_s"]
            if not isinstance(data__durations, (int, float, Decimal)) or isinstance(data__durations, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".duration_s must be number", value=data__durations, name="" + (name_prefix or "data") + ".duration_s", definition={'description': 'Seconds from start to end.', 'type': 'number'}, rule='type')
    return data

def validate___definitions_termination(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'Why a run ended.', 'type': 'object', 'properties': {'reason': {'description': "The same as the run's status.", 'type': 'string', 'enum': ['completed', 'timeout', 'failed', 'cancelled']}, 'phase': {'description': 'The phase in which it went wrong, such as env_start, agent_run or evaluation.', 'type': ['string', 'null']}, 'category': {'description': 'The kind of failure, such as rate_limited, auth_failed or transport_error.', 'type': ['string', 'null']}, 'error': {'description': 'What went wrong.', 'anyOf': [{'description': 'An exception, as text.', 'type': 'object', 'properties': {'type': {'description': 'The name of its class.', 'type': 'string'}, 'message': {'description': 'Its message.', 'type': 'string'}, 'traceback': {'description': 'Where it was raised. A timeout has none.', 'type': ['string', 'null']}}, 'required': ['type', 'message']}, {'type': 'null'}]}}, 'required': ['reason']}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['reason']) - data.keys()
        if data__missing_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain " + (str(sorted(data__missing_keys)) + " properties"), value=data, name="" + (name_prefix or "data") + "", definition={'description': 'Why a run ended.', 'type': 'object', 'properties': {'reason': {'description': "The same as the run's status.", 'type': 'string', 'enum': ['completed', 'timeout', 'failed', 'cancelled']}, 'phase': {'description': 'The phase in which it went wrong, such as env_start, agent_run or evaluation.', 'type': ['string', 'null']}, 'category': {'description': 'The kind of failure, such as rate_limited, auth_failed or transport_error.', 'type': ['string', 'null']}, 'error': {'description': 'What went wrong.', 'anyOf': [{'description': 'An exception, as text.', 'type': 'object', 'properties': {'type': {'description': 'The name of its class.', 'type': 'string'}, 'message': {'description': 'Its message.', 'type': 'string'}, 'traceback': {'description': 'Where it was raised. A timeout has none.', 'type': ['string', 'null']}}, 'required': ['type', 'message']}, {'type': 'null'}]}}, 'required': ['reason']}, rule='required')
        data_keys = set(data.keys())
        if "reason" in data_keys:
            data_keys.remove("reason")
            data__reason = data["reason"]
            if not isinstance(data__reason, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".reason must be string", value=data__reason, name="" + (name_prefix or "data") + ".reason", definition={'description': "The same as the run's status.", 'type': 'string', 'enum': ['completed', 'timeout', 'failed', 'cancelled']}, rule='type')
            if not (isinstance(data__reason, str) and data__reason == 'completed' or isinstance(data__reason, str) and data__reason == 'timeout' or isinstance(data__reason, str) and data__reason == 'failed' or isinstance(data__reason, str) and data__reason == 'cancelled'):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".reason must be one of ['completed', 'timeout', 'failed', 'cancelled']", value=data__reason, name="" + (name_prefix or "data") + ".reason", definition={'description': "The same as the run's status.", 'type': 'string', 'enum': ['completed', 'timeout', 'failed', 'cancelled']}, rule='enum')
        if "phase" in data_keys:
            data_keys.remove("phase")
            data__phase = data["phase"]
            if not isinstance(data__phase, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".phase must be string or null", value=data__phase, name="" + (name_prefix or "data") + ".phase", definition={'description': 'The phase in which it went wrong, such as env_start, agent_run or evaluation.', 'type': ['string', 'null']}, rule='type')
        if "category" in data_keys:
            data_keys.remove("category")
            data__category = data["category"]
            if not isinstance(data__category, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".category must be string or null", value=data__category, name="" + (name_prefix or "data") + ".category", definition={'description': 'The kind of failure, such as rate_limited, auth_failed or transport_error.', 'type': ['string', 'null']}, rule='type')
        if "error" in data_keys:
            data_keys.remove("error")
            data__error = data["error"]
            data__error_any_of_count2 = 0
            if not data__error_any_of_count2:
                try:
                    validate___definitions_runerror(data__error, custom_formats, (name_prefix or "data") + ".error")
                    data__error_any_of_count2 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__error_any_of_count2:
                try:
                    if not isinstance(data__error, (NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".error must be null", value=data__error, name="" + (name_prefix or "data") + ".error", definition={'type': 'null'}, rule='type')
                    data__error_any_of_count2 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__error_any_of_count2:
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".error cannot be validated by any definition", value=data__error, name="" + (name_prefix or "data") + ".error", definition={'description': 'What went wrong.', 'anyOf': [{'description': 'An exception, as text.', 'type': 'object', 'properties': {'type': {'description': 'The name of its class.', 'type': 'string'}, 'message': {'description': 'Its message.', 'type': 'string'}, 'traceback': {'description': 'Where it was raised. A timeout has none.', 'type': ['string', 'null']}}, 'required': ['type', 'message']}, {'type': 'null'}]}, rule='anyOf')
    return data

def validate___definitions_runerror(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'An exception, as text.', 'type': 'object', 'properties': {'type': {'description': 'The name of its class.', 'type': 'string'}, 'message': {'description': 'Its message.', 'type': 'string'}, 'traceback': {'description': 'Where it was raised. A timeout has none.', 'type': ['string', 'null']}}, 'required': ['type', 'message']}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['type', 'message']) - data.keys()
        if data__missing_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain " + (str(sorted(data__missing_keys)) + " properties"), value=data, name="" + (name_prefix or "data") + "", definition={'description': 'An exception, as text.', 'type': 'object', 'properties': {'type': {'description': 'The name of its class.', 'type': 'string'}, 'message': {'description': 'Its message.', 'type': 'string'}, 'traceback': {'description': 'Where it was raised. A timeout has none.', 'type': ['string', 'null']}}, 'required': ['type', 'message']}, rule='required')
        data_keys = set(data.keys())
        if "type" in data_keys:
            data_keys.remove("type")
            data__type = data["type"]
            if not isinstance(data__type, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".type must be string", value=data__type, name="" + (name_prefix or "data") + ".type", definition={'description': 'The name of its class.', 'type': 'string'}, rule='type')
        if "message" in data_keys:
            data_keys.remove("message")
            data__message = data["message"]
            if not isinstance(data__message, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".message must be string", value=data__message, name="" + (name_prefix or "data") + ".message", definition={'description': 'Its message.', 'type': 'string'}, rule='type')
        if "traceback" in data_keys:
            data_keys.remove("traceback")
            data__traceback = data["traceback"]
            if not isinstance(data__traceback, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".traceback must be string or null", value=data__traceback, name="" + (name_prefix or "data") + ".traceback", definition={'description': 'Where it was raised. A timeout has none.', 'type': ['string', 'null']}, rule='type')
    return data

def validate___definitions_runtask(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'The task and its variant.', 'type': 'object', 'properties': {'slug': {'description': 'The name of its folder: the task with two underscores for each slash.', 'type': 'string'}, 'path': {'description': 'The task, with `tasks/` in front.', 'type': 'string'}, 'variant_index': {'description': 'Which variant was run, from 0.', 'type': 'integer'}}, 'required': ['slug', 'path', 'variant_index']}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['slug', 'path', 'variant_index']) - data.keys()
        if data__missing_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain " + (str(sorted(data__missing_keys)) + " properties"), value=data, name="" + (name_prefix or "data") + "", definition={'description': 'The task and its variant.', 'type': 'object', 'properties': {'slug': {'description': 'The name of its folder: the task with two underscores for each slash.', 'type': 'string'}, 'path': {'description': 'The task, with `tasks/` in front.', 'type': 'string'}, 'variant_index': {'description': 'Which variant was run, from 0.', 'type': 'integer'}}, 'required': ['slug', 'path', 'variant_index']}, rule='required')
        data_keys = set(data.keys())
        if "slug" in data_keys:
            data_keys.remove("slug")
            data__slug = data["slug"]
            if not isinstance(data__slug, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".slug must be string", value=data__slug, name="" + (name_prefix or "data") + ".slug", definition={'description': 'The name of its folder: the task with two underscores for each slash.', 'type': 'string'}, rule='type')
        if "path" in data_keys:
            data_keys.remove("path")
            data__path = data["path"]
            if not isinstance(data__path, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".path must be string", value=data__path, name="" + (name_prefix or "data") + ".path", definition={'description': 'The task, with `tasks/` in front.', 'type': 'string'}, rule='type')
        if "variant_index" in data_keys:
            data_keys.remove("variant_index")
            data__variantindex = data["variant_index"]
            if not isinstance(data__variantindex, (int)) and not (isinstance(data__variantindex, float) and data__variantindex.is_integer()) or isinstance(data__variantindex, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".variant_index must be integer", value=data__variantindex, name="" + (name_prefix or "data") + ".variant_index", definition={'description': 'Which variant was run, from 0.', 'type': 'integer'}, rule='type')
    return data

def validate___definitions_runagent(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'The agent and its settings.', 'type': 'object', 'properties': {'id': {'description': "The user's label for this agent, from which its folder is named.", 'type': 'string'}, 'class': {'description': "The harness's key, or the dotted path of its class.", 'type': ['string', 'null']}, 'name': {'description': 'The name in the trajectory, and of the folder in origin_log/.', 'type': ['string', 'null']}, 'version': {'description': "The harness's version.", 'type': ['string', 'null']}, 'model': {'description': 'The model that it was set to use.', 'type': ['string', 'null']}, 'executor': {'description': 'Where it ran, such as sandbox, local or docker.', 'type': ['string', 'null']}, 'config_repr': {'description': "The user's settings for it.", 'type': ['object', 'null']}}, 'required': ['id']}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['id']) - data.keys()
        if data__missing_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain " + (str(sorted(data__missing_keys)) + " properties"), value=data, name="" + (name_prefix or "data") + "", definition={'description': 'The agent and its settings.', 'type': 'object', 'properties': {'id': {'description': "The user's label for this agent, from which its folder is named.", 'type': 'string'}, 'class': {'description': "The harness's key, or the dotted path of its class.", 'type': ['string', 'null']}, 'name': {'description': 'The name in the trajectory, and of the folder in origin_log/.', 'type': ['string', 'null']}, 'version': {'description': "The harness's version.", 'type': ['string', 'null']}, 'model': {'description': 'The model that it was set to use.', 'type': ['string', 'null']}, 'executor': {'description': 'Where it ran, such as sandbox, local or docker.', 'type': ['string', 'null']}, 'config_repr': {'description': "The user's settings for it.", 'type': ['object', 'null']}}, 'required': ['id']}, rule='required')
        data_keys = set(data.keys())
        if "id" in data_keys:
            data_keys.remove("id")
            data__id = data["id"]
            if not isinstance(data__id, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".id must be string", value=data__id, name="" + (name_prefix or "data") + ".id", definition={'description': "The user's label for this agent, from which its folder is named.", 'type': 'string'}, rule='type')
        if "class" in data_keys:
            data_keys.remove("class")
            data__class = data["class"]
            if not isinstance(data__class, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".class must be string or null", value=data__class, name="" + (name_prefix or "data") + ".class", definition={'description': "The harness's key, or the dotted path of its class.", 'type': ['string', 'null']}, rule='type')
        if "name" in data_keys:
            data_keys.remove("name")
            data__name = data["name"]
            if not isinstance(data__name, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".name must be string or null", value=data__name, name="" + (name_prefix or "data") + ".name", definition={'description': 'The name in the trajectory, and of the folder in origin_log/.', 'type': ['string', 'null']}, rule='type')
        if "version" in data_keys:
            data_keys.remove("version")
            data__version = data["version"]
            if not isinstance(data__version, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".version must be string or null", value=data__version, name="" + (name_prefix or "data") + ".version", definition={'description': "The harness's version.", 'type': ['string', 'null']}, rule='type')
        if "model" in data_keys:
            data_keys.remove("model")
            data__model = data["model"]
            if not isinstance(data__model, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".model must be string or null", value=data__model, name="" + (name_prefix or "data") + ".model", definition={'description': 'The model that it was set to use.', 'type': ['string', 'null']}, rule='type')
        if "executor" in data_keys:
            data_keys.remove("executor")
            data__executor = data["executor"]
            if not isinstance(data__executor, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".executor must be string or null", value=data__executor, name="" + (name_prefix or "data") + ".executor", definition={'description': 'Where it ran, such as sandbox, local or docker.', 'type': ['string', 'null']}, rule='type')
        if "config_repr" in data_keys:
            data_keys.remove("config_repr")
            data__configrepr = data["config_repr"]
            if not isinstance(data__configrepr, (dict, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".config_repr must be object or null", value=data__configrepr, name="" + (name_prefix or "data") + ".config_repr", definition={'description': "The user's settings for it.", 'type': ['object', 'null']}, rule='type')
    return data
