# Generated from spec/ by `nox -s generate`. Do not edit.
VERSION = "2.22.3"
from decimal import Decimal
from fastjsonschema import JsonSchemaValueException, JsonSchemaValuesException


NoneType = type(None)

def validate(data, custom_formats={}, name_prefix=None):
    validate___definitions_event(data, custom_formats, (name_prefix or "data") + "")
    return data

def validate___definitions_event(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': "A phase of a run. The agent's steps are in the trajectory.", 'type': 'object', 'properties': {'ts': {'description': 'When it happened, in ISO 8601.', 'type': 'string'}, 'type': {'description': 'What happened, such as run_started, agent_finished or run_completed.', 'type': 'string'}, 'run_id': {'description': 'The run, as in run.json.', 'type': 'string'}, 'data': {'description': 'Its details, which depend on the type. Left out when there are none.', 'type': 'object', 'default': {}}}, 'required': ['ts', 'type', 'run_id'], 'allOf': [{'if': {'type': 'object', 'properties': {'type': {'enum': ['run_started']}}, 'required': ['type']}, 'then': {'type': 'object', 'properties': {'data': {'description': 'What is about to run.', 'type': 'object', 'properties': {'agent': {'description': "The user's label for the agent.", 'type': ['string', 'null']}, 'agent_class': {'description': "The harness's key.", 'type': ['string', 'null']}, 'model': {'description': 'The model that it is set to use.', 'type': ['string', 'null']}, 'task': {'description': 'The task, without `tasks/` in front.', 'type': ['string', 'null']}, 'variant_index': {'description': 'Which variant of the task.', 'type': ['integer', 'null']}, 'executor': {'description': 'Where the agent runs.', 'type': ['string', 'null']}}}}}}, {'if': {'type': 'object', 'properties': {'type': {'enum': ['agent_finished']}}, 'required': ['type']}, 'then': {'type': 'object', 'properties': {'data': {'description': "How the agent's work ended.", 'type': 'object', 'properties': {'status': {'description': 'completed, timeout or failed.', 'type': ['string', 'null']}, 'error': {'description': 'What went wrong.', 'type': ['string', 'null']}}}}}}, {'if': {'type': 'object', 'properties': {'type': {'enum': ['output_gather_done', 'output_gather_skipped', 'output_gather_failed']}}, 'required': ['type']}, 'then': {'type': 'object', 'properties': {'data': {'description': "What became of the agent's files.", 'type': 'object', 'properties': {'transport': {'description': 'How they were moved, such as local, gcs or s3.', 'type': ['string', 'null']}, 'files': {'description': 'How many were collected.', 'type': ['integer', 'null']}, 'bytes': {'description': 'Their size.', 'type': ['integer', 'null']}, 'gcs_path': {'description': 'Where they are in Cloud Storage.', 'type': ['string', 'null']}, 's3_path': {'description': 'Where they are in S3.', 'type': ['string', 'null']}, 'reason': {'description': 'Why none were collected.', 'type': ['string', 'null']}, 'error': {'description': 'Why collecting them failed.', 'type': ['string', 'null']}}}}}}, {'if': {'type': 'object', 'properties': {'type': {'enum': ['screenshots_persisted']}}, 'required': ['type']}, 'then': {'type': 'object', 'properties': {'data': {'description': 'The images that were moved to screenshots/.', 'type': 'object', 'properties': {'count': {'description': 'How many.', 'type': ['integer', 'null']}}}}}}, {'if': {'type': 'object', 'properties': {'type': {'enum': ['run_failed']}}, 'required': ['type']}, 'then': {'type': 'object', 'properties': {'data': {'description': 'An exception that ended the run.', 'type': 'object', 'properties': {'error_type': {'description': 'The name of its class.', 'type': ['string', 'null']}, 'message': {'description': 'Its message.', 'type': ['string', 'null']}, 'phase': {'description': 'The phase in which it was raised.', 'type': ['string', 'null']}, 'category': {'description': 'The kind of failure.', 'type': ['string', 'null']}}}}}}, {'if': {'type': 'object', 'properties': {'type': {'enum': ['run_cancelled']}}, 'required': ['type']}, 'then': {'type': 'object', 'properties': {'data': {'description': 'A run that was stopped from outside.', 'type': 'object', 'properties': {'phase': {'description': 'The phase that it was in.', 'type': ['string', 'null']}, 'reason': {'description': 'keyboard_interrupt or cancelled.', 'type': ['string', 'null']}}}}}}, {'if': {'type': 'object', 'properties': {'type': {'enum': ['run_completed']}}, 'required': ['type']}, 'then': {'type': 'object', 'properties': {'data': {'description': 'The end of a run, whether it went well or not.', 'type': 'object', 'properties': {'status': {'description': 'The same as in run.json.', 'type': ['string', 'null']}, 'score': {'description': "The grader's score.", 'type': ['number', 'null']}, 'total_duration_s': {'description': 'Seconds from start to end.', 'type': ['number', 'null']}}}}}}]}, rule='type')
    try:
        if not isinstance(data, (dict)):
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'type': 'object', 'properties': {'type': {'enum': ['run_started']}}, 'required': ['type']}, rule='type')
        data_is_dict = isinstance(data, dict)
        if data_is_dict:
            data__missing_keys = set(['type']) - data.keys()
            if data__missing_keys:
                raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain " + (str(sorted(data__missing_keys)) + " properties"), value=data, name="" + (name_prefix or "data") + "", definition={'type': 'object', 'properties': {'type': {'enum': ['run_started']}}, 'required': ['type']}, rule='required')
            data_keys = set(data.keys())
            if "type" in data_keys:
                data_keys.remove("type")
                data__type = data["type"]
                if not (isinstance(data__type, str) and data__type == 'run_started'):
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".type must be one of ['run_started']", value=data__type, name="" + (name_prefix or "data") + ".type", definition={'enum': ['run_started']}, rule='enum')
    except (JsonSchemaValueException, JsonSchemaValuesException):
        pass
    else:
        if not isinstance(data, (dict)):
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'type': 'object', 'properties': {'data': {'description': 'What is about to run.', 'type': 'object', 'properties': {'agent': {'description': "The user's label for the agent.", 'type': ['string', 'null']}, 'agent_class': {'description': "The harness's key.", 'type': ['string', 'null']}, 'model': {'description': 'The model that it is set to use.', 'type': ['string', 'null']}, 'task': {'description': 'The task, without `tasks/` in front.', 'type': ['string', 'null']}, 'variant_index': {'description': 'Which variant of the task.', 'type': ['integer', 'null']}, 'executor': {'description': 'Where the agent runs.', 'type': ['string', 'null']}}}}}, rule='type')
        data_is_dict = isinstance(data, dict)
        if data_is_dict:
            data_keys = set(data.keys())
            if "data" in data_keys:
                data_keys.remove("data")
                data__data = data["data"]
                validate___definitions_runstarted(data__data, custom_formats, (name_prefix or "data") + ".data")
    try:
        if not isinstance(data, (dict)):
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'type': 'object', 'properties': {'type': {'enum': ['agent_finished']}}, 'required': ['type']}, rule='type')
        data_is_dict = isinstance(data, dict)
        if data_is_dict:
            data__missing_keys = set(['type']) - data.keys()
            if data__missing_keys:
                raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain " + (str(sorted(data__missing_keys)) + " properties"), value=data, name="" + (name_prefix or "data") + "", definition={'type': 'object', 'properties': {'type': {'enum': ['agent_finished']}}, 'required': ['type']}, rule='required')
            data_keys = set(data.keys())
            if "type" in data_keys:
                data_keys.remove("type")
                data__type = data["type"]
                if not (isinstance(data__type, str) and data__type == 'agent_finished'):
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".type must be one of ['agent_finished']", value=data__type, name="" + (name_prefix or "data") + ".type", definition={'enum': ['agent_finished']}, rule='enum')
    except (JsonSchemaValueException, JsonSchemaValuesException):
        pass
    else:
        if not isinstance(data, (dict)):
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'type': 'object', 'properties': {'data': {'description': "How the agent's work ended.", 'type': 'object', 'properties': {'status': {'description': 'completed, timeout or failed.', 'type': ['string', 'null']}, 'error': {'description': 'What went wrong.', 'type': ['string', 'null']}}}}}, rule='type')
        data_is_dict = isinstance(data, dict)
        if data_is_dict:
            data_keys = set(data.keys())
            if "data" in data_keys:
                data_keys.remove("data")
                data__data = data["data"]
                validate___definitions_agentfinished(data__data, custom_formats, (name_prefix or "data") + ".data")
    try:
        if not isinstance(data, (dict)):
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'type': 'object', 'properties': {'type': {'enum': ['output_gather_done', 'output_gather_skipped', 'output_gather_failed']}}, 'required': ['type']}, rule='type')
        data_is_dict = isinstance(data, dict)
        if data_is_dict:
            data__missing_keys = set(['type']) - data.keys()
            if data__missing_keys:
                raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain " + (str(sorted(data__missing_keys)) + " properties"), value=data, name="" + (name_prefix or "data") + "", definition={'type': 'object', 'properties': {'type': {'enum': ['output_gather_done', 'output_gather_skipped', 'output_gather_failed']}}, 'required': ['type']}, rule='required')
            data_keys = set(data.keys())
            if "type" in data_keys:
                data_keys.remove("type")
                data__type = data["type"]
                if not (isinstance(data__type, str) and data__type == 'output_gather_done' or isinstance(data__type, str) and data__type == 'output_gather_skipped' or isinstance(data__type, str) and data__type == 'output_gather_failed'):
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".type must be one of ['output_gather_done', 'output_gather_skipped', 'output_gather_failed']", value=data__type, name="" + (name_prefix or "data") + ".type", definition={'enum': ['output_gather_done', 'output_gather_skipped', 'output_gather_failed']}, rule='enum')
    except (JsonSchemaValueException, JsonSchemaValuesException):
        pass
    else:
        if not isinstance(data, (dict)):
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'type': 'object', 'properties': {'data': {'description': "What became of the agent's files.", 'type': 'object', 'properties': {'transport': {'description': 'How they were moved, such as local, gcs or s3.', 'type': ['string', 'null']}, 'files': {'description': 'How many were collected.', 'type': ['integer', 'null']}, 'bytes': {'description': 'Their size.', 'type': ['integer', 'null']}, 'gcs_path': {'description': 'Where they are in Cloud Storage.', 'type': ['string', 'null']}, 's3_path': {'description': 'Where they are in S3.', 'type': ['string', 'null']}, 'reason': {'description': 'Why none were collected.', 'type': ['string', 'null']}, 'error': {'description': 'Why collecting them failed.', 'type': ['string', 'null']}}}}}, rule='type')
        data_is_dict = isinstance(data, dict)
        if data_is_dict:
            data_keys = set(data.keys())
            if "data" in data_keys:
                data_keys.remove("data")
                data__data = data["data"]
                validate___definitions_outputgather(data__data, custom_formats, (name_prefix or "data") + ".data")
    try:
        if not isinstance(data, (dict)):
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'type': 'object', 'properties': {'type': {'enum': ['screenshots_persisted']}}, 'required': ['type']}, rule='type')
        data_is_dict = isinstance(data, dict)
        if data_is_dict:
            data__missing_keys = set(['type']) - data.keys()
            if data__missing_keys:
                raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain " + (str(sorted(data__missing_keys)) + " properties"), value=data, name="" + (name_prefix or "data") + "", definition={'type': 'object', 'properties': {'type': {'enum': ['screenshots_persisted']}}, 'required': ['type']}, rule='required')
            data_keys = set(data.keys())
            if "type" in data_keys:
                data_keys.remove("type")
                data__type = data["type"]
                if not (isinstance(data__type, str) and data__type == 'screenshots_persisted'):
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".type must be one of ['screenshots_persisted']", value=data__type, name="" + (name_prefix or "data") + ".type", definition={'enum': ['screenshots_persisted']}, rule='enum')
    except (JsonSchemaValueException, JsonSchemaValuesException):
        pass
    else:
        if not isinstance(data, (dict)):
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'type': 'object', 'properties': {'data': {'description': 'The images that were moved to screenshots/.', 'type': 'object', 'properties': {'count': {'description': 'How many.', 'type': ['integer', 'null']}}}}}, rule='type')
        data_is_dict = isinstance(data, dict)
        if data_is_dict:
            data_keys = set(data.keys())
            if "data" in data_keys:
                data_keys.remove("data")
                data__data = data["data"]
                validate___definitions_screenshotspersisted(data__data, custom_formats, (name_prefix or "data") + ".data")
    try:
        if not isinstance(data, (dict)):
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'type': 'object', 'properties': {'type': {'enum': ['run_failed']}}, 'required': ['type']}, rule='type')
        data_is_dict = isinstance(data, dict)
        if data_is_dict:
            data__missing_keys = set(['type']) - data.keys()
            if data__missing_keys:
                raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain " + (str(sorted(data__missing_keys)) + " properties"), value=data, name="" + (name_prefix or "data") + "", definition={'type': 'object', 'properties': {'type': {'enum': ['run_failed']}}, 'required': ['type']}, rule='required')
            data_keys = set(data.keys())
            if "type" in data_keys:
                data_keys.remove("type")
                data__type = data["type"]
                if not (isinstance(data__type, str) and data__type == 'run_failed'):
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".type must be one of ['run_failed']", value=data__type, name="" + (name_prefix or "data") + ".type", definition={'enum': ['run_failed']}, rule='enum')
    except (JsonSchemaValueException, JsonSchemaValuesException):
        pass
    else:
        if not isinstance(data, (dict)):
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'type': 'object', 'properties': {'data': {'description': 'An exception that ended the run.', 'type': 'object', 'properties': {'error_type': {'description': 'The name of its class.', 'type': ['string', 'null']}, 'message': {'description': 'Its message.', 'type': ['string', 'null']}, 'phase': {'description': 'The phase in which it was raised.', 'type': ['string', 'null']}, 'category': {'description': 'The kind of failure.', 'type': ['string', 'null']}}}}}, rule='type')
        data_is_dict = isinstance(data, dict)
        if data_is_dict:
            data_keys = set(data.keys())
            if "data" in data_keys:
                data_keys.remove("data")
                data__data = data["data"]
                validate___definitions_runfailed(data__data, custom_formats, (name_prefix or "data") + ".data")
    try:
        if not isinstance(data, (dict)):
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'type': 'object', 'properties': {'type': {'enum': ['run_cancelled']}}, 'required': ['type']}, rule='type')
        data_is_dict = isinstance(data, dict)
        if data_is_dict:
            data__missing_keys = set(['type']) - data.keys()
            if data__missing_keys:
                raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain " + (str(sorted(data__missing_keys)) + " properties"), value=data, name="" + (name_prefix or "data") + "", definition={'type': 'object', 'properties': {'type': {'enum': ['run_cancelled']}}, 'required': ['type']}, rule='required')
            data_keys = set(data.keys())
            if "type" in data_keys:
                data_keys.remove("type")
                data__type = data["type"]
                if not (isinstance(data__type, str) and data__type == 'run_cancelled'):
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".type must be one of ['run_cancelled']", value=data__type, name="" + (name_prefix or "data") + ".type", definition={'enum': ['run_cancelled']}, rule='enum')
    except (JsonSchemaValueException, JsonSchemaValuesException):
        pass
    else:
        if not isinstance(data, (dict)):
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'type': 'object', 'properties': {'data': {'description': 'A run that was stopped from outside.', 'type': 'object', 'properties': {'phase': {'description': 'The phase that it was in.', 'type': ['string', 'null']}, 'reason': {'description': 'keyboard_interrupt or cancelled.', 'type': ['string', 'null']}}}}}, rule='type')
        data_is_dict = isinstance(data, dict)
        if data_is_dict:
            data_keys = set(data.keys())
            if "data" in data_keys:
                data_keys.remove("data")
                data__data = data["data"]
                validate___definitions_runcancelled(data__data, custom_formats, (name_prefix or "data") + ".data")
    try:
        if not isinstance(data, (dict)):
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'type': 'object', 'properties': {'type': {'enum': ['run_completed']}}, 'required': ['type']}, rule='type')
        data_is_dict = isinstance(data, dict)
        if data_is_dict:
            data__missing_keys = set(['type']) - data.keys()
            if data__missing_keys:
                raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain " + (str(sorted(data__missing_keys)) + " properties"), value=data, name="" + (name_prefix or "data") + "", definition={'type': 'object', 'properties': {'type': {'enum': ['run_completed']}}, 'required': ['type']}, rule='required')
            data_keys = set(data.keys())
            if "type" in data_keys:
                data_keys.remove("type")
                data__type = data["type"]
                if not (isinstance(data__type, str) and data__type == 'run_completed'):
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".type must be one of ['run_completed']", value=data__type, name="" + (name_prefix or "data") + ".type", definition={'enum': ['run_completed']}, rule='enum')
    except (JsonSchemaValueException, JsonSchemaValuesException):
        pass
    else:
        if not isinstance(data, (dict)):
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'type': 'object', 'properties': {'data': {'description': 'The end of a run, whether it went well or not.', 'type': 'object', 'properties': {'status': {'description': 'The same as in run.json.', 'type': ['string', 'null']}, 'score': {'description': "The grader's score.", 'type': ['number', 'null']}, 'total_duration_s': {'description': 'Seconds from start to end.', 'type': ['number', 'null']}}}}}, rule='type')
        data_is_dict = isinstance(data, dict)
        if data_is_dict:
            data_keys = set(data.keys())
            if "data" in data_keys:
                data_keys.remove("data")
                data__data = data["data"]
                validate___definitions_runcompleted(data__data, custom_formats, (name_prefix or "data") + ".data")
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['ts', 'type', 'run_id']) - data.keys()
        if data__missing_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain " + (str(sorted(data__missing_keys)) + " properties"), value=data, name="" + (name_prefix or "data") + "", definition={'description': "A phase of a run. The agent's steps are in the trajectory.", 'type': 'object', 'properties': {'ts': {'description': 'When it happened, in ISO 8601.', 'type': 'string'}, 'type': {'description': 'What happened, such as run_started, agent_finished or run_completed.', 'type': 'string'}, 'run_id': {'description': 'The run, as in run.json.', 'type': 'string'}, 'data': {'description': 'Its details, which depend on the type. Left out when there are none.', 'type': 'object', 'default': {}}}, 'required': ['ts', 'type', 'run_id'], 'allOf': [{'if': {'type': 'object', 'properties': {'type': {'enum': ['run_started']}}, 'required': ['type']}, 'then': {'type': 'object', 'properties': {'data': {'description': 'What is about to run.', 'type': 'object', 'properties': {'agent': {'description': "The user's label for the agent.", 'type': ['string', 'null']}, 'agent_class': {'description': "The harness's key.", 'type': ['string', 'null']}, 'model': {'description': 'The model that it is set to use.', 'type': ['string', 'null']}, 'task': {'description': 'The task, without `tasks/` in front.', 'type': ['string', 'null']}, 'variant_index': {'description': 'Which variant of the task.', 'type': ['integer', 'null']}, 'executor': {'description': 'Where the agent runs.', 'type': ['string', 'null']}}}}}}, {'if': {'type': 'object', 'properties': {'type': {'enum': ['agent_finished']}}, 'required': ['type']}, 'then': {'type': 'object', 'properties': {'data': {'description': "How the agent's work ended.", 'type': 'object', 'properties': {'status': {'description': 'completed, timeout or failed.', 'type': ['string', 'null']}, 'error': {'description': 'What went wrong.', 'type': ['string', 'null']}}}}}}, {'if': {'type': 'object', 'properties': {'type': {'enum': ['output_gather_done', 'output_gather_skipped', 'output_gather_failed']}}, 'required': ['type']}, 'then': {'type': 'object', 'properties': {'data': {'description': "What became of the agent's files.", 'type': 'object', 'properties': {'transport': {'description': 'How they were moved, such as local, gcs or s3.', 'type': ['string', 'null']}, 'files': {'description': 'How many were collected.', 'type': ['integer', 'null']}, 'bytes': {'description': 'Their size.', 'type': ['integer', 'null']}, 'gcs_path': {'description': 'Where they are in Cloud Storage.', 'type': ['string', 'null']}, 's3_path': {'description': 'Where they are in S3.', 'type': ['string', 'null']}, 'reason': {'description': 'Why none were collected.', 'type': ['string', 'null']}, 'error': {'description': 'Why collecting them failed.', 'type': ['string', 'null']}}}}}}, {'if': {'type': 'object', 'properties': {'type': {'enum': ['screenshots_persisted']}}, 'required': ['type']}, 'then': {'type': 'object', 'properties': {'data': {'description': 'The images that were moved to screenshots/.', 'type': 'object', 'properties': {'count': {'description': 'How many.', 'type': ['integer', 'null']}}}}}}, {'if': {'type': 'object', 'properties': {'type': {'enum': ['run_failed']}}, 'required': ['type']}, 'then': {'type': 'object', 'properties': {'data': {'description': 'An exception that ended the run.', 'type': 'object', 'properties': {'error_type': {'description': 'The name of its class.', 'type': ['string', 'null']}, 'message': {'description': 'Its message.', 'type': ['string', 'null']}, 'phase': {'description': 'The phase in which it was raised.', 'type': ['string', 'null']}, 'category': {'description': 'The kind of failure.', 'type': ['string', 'null']}}}}}}, {'if': {'type': 'object', 'properties': {'type': {'enum': ['run_cancelled']}}, 'required': ['type']}, 'then': {'type': 'object', 'properties': {'data': {'description': 'A run that was stopped from outside.', 'type': 'object', 'properties': {'phase': {'description': 'The phase that it was in.', 'type': ['string', 'null']}, 'reason': {'description': 'keyboard_interrupt or cancelled.', 'type': ['string', 'null']}}}}}}, {'if': {'type': 'object', 'properties': {'type': {'enum': ['run_completed']}}, 'required': ['type']}, 'then': {'type': 'object', 'properties': {'data': {'description': 'The end of a run, whether it went well or not.', 'type': 'object', 'properties': {'status': {'description': 'The same as in run.json.', 'type': ['string', 'null']}, 'score': {'description': "The grader's score.", 'type': ['number', 'null']}, 'total_duration_s': {'description': 'Seconds from start to end.', 'type': ['number', 'null']}}}}}}]}, rule='required')
        data_keys = set(data.keys())
        if "ts" in data_keys:
            data_keys.remove("ts")
            data__ts = data["ts"]
            if not isinstance(data__ts, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".ts must be string", value=data__ts, name="" + (name_prefix or "data") + ".ts", definition={'description': 'When it happened, in ISO 8601.', 'type': 'string'}, rule='type')
        if "type" in data_keys:
            data_keys.remove("type")
            data__type = data["type"]
            if not isinstance(data__type, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".type must be string", value=data__type, name="" + (name_prefix or "data") + ".type", definition={'description': 'What happened, such as run_started, agent_finished or run_completed.', 'type': 'string'}, rule='type')
        if "run_id" in data_keys:
            data_keys.remove("run_id")
            data__runid = data["run_id"]
            if not isinstance(data__runid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".run_id must be string", value=data__runid, name="" + (name_prefix or "data") + ".run_id", definition={'description': 'The run, as in run.json.', 'type': 'string'}, rule='type')
        if "data" in data_keys:
            data_keys.remove("data")
            data__data = data["data"]
            if not isinstance(data__data, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".data must be object", value=data__data, name="" + (name_prefix or "data") + ".data", definition={'description': 'Its details, which depend on the type. Left out when there are none.', 'type': 'object', 'default': {}}, rule='type')
    return data

def validate___definitions_runcompleted(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'The end of a run, whether it went well or not.', 'type': 'object', 'properties': {'status': {'description': 'The same as in run.json.', 'type': ['string', 'null']}, 'score': {'description': "The grader's score.", 'type': ['number', 'null']}, 'total_duration_s': {'description': 'Seconds from start to end.', 'type': ['number', 'null']}}}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data_keys = set(data.keys())
        if "status" in data_keys:
            data_keys.remove("status")
            data__status = data["status"]
            if not isinstance(data__status, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".status must be string or null", value=data__status, name="" + (name_prefix or "data") + ".status", definition={'description': 'The same as in run.json.', 'type': ['string', 'null']}, rule='type')
        if "score" in data_keys:
            data_keys.remove("score")
            data__score = data["score"]
            if not isinstance(data__score, (int, float, Decimal, NoneType)) or isinstance(data__score, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".score must be number or null", value=data__score, name="" + (name_prefix or "data") + ".score", definition={'description': "The grader's score.", 'type': ['number', 'null']}, rule='type')
        if "total_duration_s" in data_keys:
            data_keys.remove("total_duration_s")
            data__totaldurations = data["total_duration_s"]
            if not isinstance(data__totaldurations, (int, float, Decimal, NoneType)) or isinstance(data__totaldurations, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".total_duration_s must be number or null", value=data__totaldurations, name="" + (name_prefix or "data") + ".total_duration_s", definition={'description': 'Seconds from start to end.', 'type': ['number', 'null']}, rule='type')
    return data

def validate___definitions_runcancelled(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'A run that was stopped from outside.', 'type': 'object', 'properties': {'phase': {'description': 'The phase that it was in.', 'type': ['string', 'null']}, 'reason': {'description': 'keyboard_interrupt or cancelled.', 'type': ['string', 'null']}}}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data_keys = set(data.keys())
        if "phase" in data_keys:
            data_keys.remove("phase")
            data__phase = data["phase"]
            if not isinstance(data__phase, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".phase must be string or null", value=data__phase, name="" + (name_prefix or "data") + ".phase", definition={'description': 'The phase that it was in.', 'type': ['string', 'null']}, rule='type')
        if "reason" in data_keys:
            data_keys.remove("reason")
            data__reason = data["reason"]
            if not isinstance(data__reason, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".reason must be string or null", value=data__reason, name="" + (name_prefix or "data") + ".reason", definition={'description': 'keyboard_interrupt or cancelled.', 'type': ['string', 'null']}, rule='type')
    return data

def validate___definitions_runfailed(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'An exception that ended the run.', 'type': 'object', 'properties': {'error_type': {'description': 'The name of its class.', 'type': ['string', 'null']}, 'message': {'description': 'Its message.', 'type': ['string', 'null']}, 'phase': {'description': 'The phase in which it was raised.', 'type': ['string', 'null']}, 'category': {'description': 'The kind of failure.', 'type': ['string', 'null']}}}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data_keys = set(data.keys())
        if "error_type" in data_keys:
            data_keys.remove("error_type")
            data__errortype = data["error_type"]
            if not isinstance(data__errortype, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".error_type must be string or null", value=data__errortype, name="" + (name_prefix or "data") + ".error_type", definition={'description': 'The name of its class.', 'type': ['string', 'null']}, rule='type')
        if "message" in data_keys:
            data_keys.remove("message")
            data__message = data["message"]
            if not isinstance(data__message, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".message must be string or null", value=data__message, name="" + (name_prefix or "data") + ".message", definition={'description': 'Its message.', 'type': ['string', 'null']}, rule='type')
        if "phase" in data_keys:
            data_keys.remove("phase")
            data__phase = data["phase"]
            if not isinstance(data__phase, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".phase must be string or null", value=data__phase, name="" + (name_prefix or "data") + ".phase", definition={'description': 'The phase in which it was raised.', 'type': ['string', 'null']}, rule='type')
        if "category" in data_keys:
            data_keys.remove("category")
            data__category = data["category"]
            if not isinstance(data__category, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".category must be string or null", value=data__category, name="" + (name_prefix or "data") + ".category", definition={'description': 'The kind of failure.', 'type': ['string', 'null']}, rule='type')
    return data

def validate___definitions_screenshotspersisted(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'The images that were moved to screenshots/.', 'type': 'object', 'properties': {'count': {'description': 'How many.', 'type': ['integer', 'null']}}}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data_keys = set(data.keys())
        if "count" in data_keys:
            data_keys.remove("count")
            data__count = data["count"]
            if not isinstance(data__count, (int, NoneType)) and not (isinstance(data__count, float) and data__count.is_integer()) or isinstance(data__count, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".count must be integer or null", value=data__count, name="" + (name_prefix or "data") + ".count", definition={'description': 'How many.', 'type': ['integer', 'null']}, rule='type')
    return data

def validate___definitions_outputgather(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': "What became of the agent's files.", 'type': 'object', 'properties': {'transport': {'description': 'How they were moved, such as local, gcs or s3.', 'type': ['string', 'null']}, 'files': {'description': 'How many were collected.', 'type': ['integer', 'null']}, 'bytes': {'description': 'Their size.', 'type': ['integer', 'null']}, 'gcs_path': {'description': 'Where they are in Cloud Storage.', 'type': ['string', 'null']}, 's3_path': {'description': 'Where they are in S3.', 'type': ['string', 'null']}, 'reason': {'description': 'Why none were collected.', 'type': ['string', 'null']}, 'error': {'description': 'Why collecting them failed.', 'type': ['string', 'null']}}}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data_keys = set(data.keys())
        if "transport" in data_keys:
            data_keys.remove("transport")
            data__transport = data["transport"]
            if not isinstance(data__transport, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".transport must be string or null", value=data__transport, name="" + (name_prefix or "data") + ".transport", definition={'description': 'How they were moved, such as local, gcs or s3.', 'type': ['string', 'null']}, rule='type')
        if "files" in data_keys:
            data_keys.remove("files")
            data__files = data["files"]
            if not isinstance(data__files, (int, NoneType)) and not (isinstance(data__files, float) and data__files.is_integer()) or isinstance(data__files, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".files must be integer or null", value=data__files, name="" + (name_prefix or "data") + ".files", definition={'description': 'How many were collected.', 'type': ['integer', 'null']}, rule='type')
        if "bytes" in data_keys:
            data_keys.remove("bytes")
            data__bytes = data["bytes"]
            if not isinstance(data__bytes, (int, NoneType)) and not (isinstance(data__bytes, float) and data__bytes.is_integer()) or isinstance(data__bytes, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".bytes must be integer or null", value=data__bytes, name="" + (name_prefix or "data") + ".bytes", definition={'description': 'Their size.', 'type': ['integer', 'null']}, rule='type')
        if "gcs_path" in data_keys:
            data_keys.remove("gcs_path")
            data__gcspath = data["gcs_path"]
            if not isinstance(data__gcspath, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".gcs_path must be string or null", value=data__gcspath, name="" + (name_prefix or "data") + ".gcs_path", definition={'description': 'Where they are in Cloud Storage.', 'type': ['string', 'null']}, rule='type')
        if "s3_path" in data_keys:
            data_keys.remove("s3_path")
            data__s3path = data["s3_path"]
            if not isinstance(data__s3path, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".s3_path must be string or null", value=data__s3path, name="" + (name_prefix or "data") + ".s3_path", definition={'description': 'Where they are in S3.', 'type': ['string', 'null']}, rule='type')
        if "reason" in data_keys:
            data_keys.remove("reason")
            data__reason = data["reason"]
            if not isinstance(data__reason, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".reason must be string or null", value=data__reason, name="" + (name_prefix or "data") + ".reason", definition={'description': 'Why none were collected.', 'type': ['string', 'null']}, rule='type')
        if "error" in data_keys:
            data_keys.remove("error")
            data__error = data["error"]
            if not isinstance(data__error, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".error must be string or null", value=data__error, name="" + (name_prefix or "data") + ".error", definition={'description': 'Why collecting them failed.', 'type': ['string', 'null']}, rule='type')
    return data

def validate___definitions_agentfinished(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': "How the agent's work ended.", 'type': 'object', 'properties': {'status': {'description': 'completed, timeout or failed.', 'type': ['string', 'null']}, 'error': {'description': 'What went wrong.', 'type': ['string', 'null']}}}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data_keys = set(data.keys())
        if "status" in data_keys:
            data_keys.remove("status")
            data__status = data["status"]
            if not isinstance(data__status, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".status must be string or null", value=data__status, name="" + (name_prefix or "data") + ".status", definition={'description': 'completed, timeout or failed.', 'type': ['string', 'null']}, rule='type')
        if "error" in data_keys:
            data_keys.remove("error")
            data__error = data["error"]
            if not isinstance(data__error, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".error must be string or null", value=data__error, name="" + (name_prefix or "data") + ".error", definition={'description': 'What went wrong.', 'type': ['string', 'null']}, rule='type')
    return data

def validate___definitions_runstarted(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'What is about to run.', 'type': 'object', 'properties': {'agent': {'description': "The user's label for the agent.", 'type': ['string', 'null']}, 'agent_class': {'description': "The harness's key.", 'type': ['string', 'null']}, 'model': {'description': 'The model that it is set to use.', 'type': ['string', 'null']}, 'task': {'description': 'The task, without `tasks/` in front.', 'type': ['string', 'null']}, 'variant_index': {'description': 'Which variant of the task.', 'type': ['integer', 'null']}, 'executor': {'description': 'Where the agent runs.', 'type': ['string', 'null']}}}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data_keys = set(data.keys())
        if "agent" in data_keys:
            data_keys.remove("agent")
            data__agent = data["agent"]
            if not isinstance(data__agent, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".agent must be string or null", value=data__agent, name="" + (name_prefix or "data") + ".agent", definition={'description': "The user's label for the agent.", 'type': ['string', 'null']}, rule='type')
        if "agent_class" in data_keys:
            data_keys.remove("agent_class")
            data__agentclass = data["agent_class"]
            if not isinstance(data__agentclass, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".agent_class must be string or null", value=data__agentclass, name="" + (name_prefix or "data") + ".agent_class", definition={'description': "The harness's key.", 'type': ['string', 'null']}, rule='type')
        if "model" in data_keys:
            data_keys.remove("model")
            data__model = data["model"]
            if not isinstance(data__model, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".model must be string or null", value=data__model, name="" + (name_prefix or "data") + ".model", definition={'description': 'The model that it is set to use.', 'type': ['string', 'null']}, rule='type')
        if "task" in data_keys:
            data_keys.remove("task")
            data__task = data["task"]
            if not isinstance(data__task, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".task must be string or null", value=data__task, name="" + (name_prefix or "data") + ".task", definition={'description': 'The task, without `tasks/` in front.', 'type': ['string', 'null']}, rule='type')
        if "variant_index" in data_keys:
            data_keys.remove("variant_index")
            data__variantindex = data["variant_index"]
            if not isinstance(data__variantindex, (int, NoneType)) and not (isinstance(data__variantindex, float) and data__variantindex.is_integer()) or isinstance(data__variantindex, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".variant_index must be integer or null", value=data__variantindex, name="" + (name_prefix or "data") + ".variant_index", definition={'description': 'Which variant of the task.', 'type': ['integer', 'null']}, rule='type')
        if "executor" in data_keys:
            data_keys.remove("executor")
            data__executor = data["executor"]
            if not isinstance(data__executor, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".executor must be string or null", value=data__executor, name="" + (name_prefix or "data") + ".executor", definition={'description': 'Where the agent runs.', 'type': ['string', 'null']}, rule='type')
    return data
