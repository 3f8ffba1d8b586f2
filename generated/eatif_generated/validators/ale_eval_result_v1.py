# Generated from spec/ by `nox -s generate`. Do not edit.
VERSION = "2.22.3"
from decimal import Decimal
from fastjsonschema import JsonSchemaValueException, JsonSchemaValuesException


NoneType = type(None)

def validate(data, custom_formats={}, name_prefix=None):
    validate___definitions_evalresult(data, custom_formats, (name_prefix or "data") + "")
    return data

def validate___definitions_evalresult(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': "The grader's verdict.", 'type': 'object', 'properties': {'eval_status': {'description': 'Whether the grader ran to its end. `success` does not mean that the task was passed.', 'type': 'string', 'enum': ['success', 'failed', 'timeout', 'not_executed']}, 'score': {'description': 'The score that it gave.', 'type': ['number', 'null']}, 'eval_duration_s': {'description': 'The seconds that it took.', 'type': ['number', 'null']}, 'error': {'description': 'What stopped it.', 'anyOf': [{'description': 'An exception, as text.', 'type': 'object', 'properties': {'type': {'description': 'The name of its class.', 'type': 'string'}, 'message': {'description': 'Its message.', 'type': 'string'}, 'traceback': {'description': 'Where it was raised. A timeout has none.', 'type': ['string', 'null']}}, 'required': ['type', 'message']}, {'type': 'null'}]}}, 'required': ['eval_status', 'score', 'eval_duration_s', 'error']}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['eval_status', 'score', 'eval_duration_s', 'error']) - data.keys()
        if data__missing_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain " + (str(sorted(data__missing_keys)) + " properties"), value=data, name="" + (name_prefix or "data") + "", definition={'description': "The grader's verdict.", 'type': 'object', 'properties': {'eval_status': {'description': 'Whether the grader ran to its end. `success` does not mean that the task was passed.', 'type': 'string', 'enum': ['success', 'failed', 'timeout', 'not_executed']}, 'score': {'description': 'The score that it gave.', 'type': ['number', 'null']}, 'eval_duration_s': {'description': 'The seconds that it took.', 'type': ['number', 'null']}, 'error': {'description': 'What stopped it.', 'anyOf': [{'description': 'An exception, as text.', 'type': 'object', 'properties': {'type': {'description': 'The name of its class.', 'type': 'string'}, 'message': {'description': 'Its message.', 'type': 'string'}, 'traceback': {'description': 'Where it was raised. A timeout has none.', 'type': ['string', 'null']}}, 'required': ['type', 'message']}, {'type': 'null'}]}}, 'required': ['eval_status', 'score', 'eval_duration_s', 'error']}, rule='required')
        data_keys = set(data.keys())
        if "eval_status" in data_keys:
            data_keys.remove("eval_status")
            data__evalstatus = data["eval_status"]
            if not isinstance(data__evalstatus, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".eval_status must be string", value=data__evalstatus, name="" + (name_prefix or "data") + ".eval_status", definition={'description': 'Whether the grader ran to its end. `success` does not mean that the task was passed.', 'type': 'string', 'enum': ['success', 'failed', 'timeout', 'not_executed']}, rule='type')
            if not (isinstance(data__evalstatus, str) and data__evalstatus == 'success' or isinstance(data__evalstatus, str) and data__evalstatus == 'failed' or isinstance(data__evalstatus, str) and data__evalstatus == 'timeout' or isinstance(data__evalstatus, str) and data__evalstatus == 'not_executed'):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".eval_status must be one of ['success', 'failed', 'timeout', 'not_executed']", value=data__evalstatus, name="" + (name_prefix or "data") + ".eval_status", definition={'description': 'Whether the grader ran to its end. `success` does not mean that the task was passed.', 'type': 'string', 'enum': ['success', 'failed', 'timeout', 'not_executed']}, rule='enum')
        if "score" in data_keys:
            data_keys.remove("score")
            data__score = data["score"]
            if not isinstance(data__score, (int, float, Decimal, NoneType)) or isinstance(data__score, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".score must be number or null", value=data__score, name="" + (name_prefix or "data") + ".score", definition={'description': 'The score that it gave.', 'type': ['number', 'null']}, rule='type')
        if "eval_duration_s" in data_keys:
            data_keys.remove("eval_duration_s")
            data__evaldurations = data["eval_duration_s"]
            if not isinstance(data__evaldurations, (int, float, Decimal, NoneType)) or isinstance(data__evaldurations, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".eval_duration_s must be number or null", value=data__evaldurations, name="" + (name_prefix or "data") + ".eval_duration_s", definition={'description': 'The seconds that it took.', 'type': ['number', 'null']}, rule='type')
        if "error" in data_keys:
            data_keys.remove("error")
            data__error = data["error"]
            data__error_any_of_count1 = 0
            if not data__error_any_of_count1:
                try:
                    validate___definitions_evalerror(data__error, custom_formats, (name_prefix or "data") + ".error")
                    data__error_any_of_count1 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__error_any_of_count1:
                try:
                    if not isinstance(data__error, (NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".error must be null", value=data__error, name="" + (name_prefix or "data") + ".error", definition={'type': 'null'}, rule='type')
                    data__error_any_of_count1 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__error_any_of_count1:
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".error cannot be validated by any definition", value=data__error, name="" + (name_prefix or "data") + ".error", definition={'description': 'What stopped it.', 'anyOf': [{'description': 'An exception, as text.', 'type': 'object', 'properties': {'type': {'description': 'The name of its class.', 'type': 'string'}, 'message': {'description': 'Its message.', 'type': 'string'}, 'traceback': {'description': 'Where it was raised. A timeout has none.', 'type': ['string', 'null']}}, 'required': ['type', 'message']}, {'type': 'null'}]}, rule='anyOf')
    return data

def validate___definitions_evalerror(data, custom_formats={}, name_prefix=None):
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
