# Generated from spec/ by `nox -s generate`. Do not edit.
VERSION = "2.22.3"
from decimal import Decimal
from fastjsonschema import JsonSchemaValueException, JsonSchemaValuesException


NoneType = type(None)

def validate(data, custom_formats={}, name_prefix=None):
    validate___definitions_totalsextra(data, custom_formats, (name_prefix or "data") + "")
    return data

def validate___definitions_totalsextra(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': '`final_metrics.extra` in an export.', 'type': 'object', 'properties': {'totals_source': {'description': "Set when the totals are the harness's own figures for the whole run, and not the sums over the steps.", 'type': ['string', 'null'], 'enum': ['recorded', None]}, 'cache_creation_input_tokens': {'description': 'The part of total_prompt_tokens that was written to a cache.', 'type': ['integer', 'null']}, 'reasoning_tokens': {'description': 'The part of total_completion_tokens that was reasoning.', 'type': ['integer', 'null']}, 'recorded_usage': {'description': 'With recorded totals: their split by model.', 'type': ['array', 'null'], 'items': {'description': 'The usage of one request, or of several that the log only sums.', 'type': 'object', 'properties': {'kind': {'description': 'What it was spent on, such as compaction, title, rewound, subagent or side_requests.', 'type': ['string', 'null']}, 'model': {'description': 'The model that answered.', 'type': ['string', 'null']}, 'request_id': {'description': "The provider's id for the request or its response.", 'type': ['string', 'null']}, 'timestamp': {'description': 'When it was made.', 'type': ['string', 'null']}, 'is_copied_context': {'description': 'True when it was inherited from the session that this one is a fork of.', 'type': ['boolean', 'null']}, 'input_tokens': {'description': 'Fresh input tokens: neither read from a cache nor written to one.', 'type': ['integer', 'null']}, 'cache_read_input_tokens': {'description': 'Input tokens read from a cache.', 'type': ['integer', 'null']}, 'cache_creation_input_tokens': {'description': 'Input tokens written to a cache.', 'type': ['integer', 'null']}, 'output_tokens': {'description': 'Output tokens, reasoning included.', 'type': ['integer', 'null']}, 'reasoning_tokens': {'description': 'The part of the output that was reasoning, if the provider reported it.', 'type': ['integer', 'null']}, 'cost_usd': {'description': 'The cost in US dollars. Absent unless all of it is known.', 'type': ['number', 'null']}}}}, 'off_step_usage': {'description': "What was spent outside every step, subagents' included. It is not part of the totals.", 'anyOf': [{'description': 'Usage that belongs to no step, such as titles, compaction summaries and rewound turns.', 'type': 'object', 'properties': {'input_tokens': {'description': 'Fresh input tokens: neither read from a cache nor written to one.', 'type': ['integer', 'null']}, 'cache_read_input_tokens': {'description': 'Input tokens read from a cache.', 'type': ['integer', 'null']}, 'cache_creation_input_tokens': {'description': 'Input tokens written to a cache.', 'type': ['integer', 'null']}, 'output_tokens': {'description': 'Output tokens, reasoning included.', 'type': ['integer', 'null']}, 'reasoning_tokens': {'description': 'The part of the output that was reasoning, if the provider reported it.', 'type': ['integer', 'null']}, 'cost_usd': {'description': 'The cost in US dollars. Absent unless all of it is known.', 'type': ['number', 'null']}, 'entries': {'description': 'The parts that add up to it.', 'type': ['array', 'null'], 'items': {'$ref': '#/definitions/UsageEntry'}}}}, {'type': 'null'}]}}}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data_keys = set(data.keys())
        if "totals_source" in data_keys:
            data_keys.remove("totals_source")
            data__totalssource = data["totals_source"]
            if not isinstance(data__totalssource, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".totals_source must be string or null", value=data__totalssource, name="" + (name_prefix or "data") + ".totals_source", definition={'description': "Set when the totals are the harness's own figures for the whole run, and not the sums over the steps.", 'type': ['string', 'null'], 'enum': ['recorded', None]}, rule='type')
            if not (isinstance(data__totalssource, str) and data__totalssource == 'recorded' or data__totalssource is None):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".totals_source must be one of ['recorded', None]", value=data__totalssource, name="" + (name_prefix or "data") + ".totals_source", definition={'description': "Set when the totals are the harness's own figures for the whole run, and not the sums over the steps.", 'type': ['string', 'null'], 'enum': ['recorded', None]}, rule='enum')
        if "cache_creation_input_tokens" in data_keys:
            data_keys.remove("cache_creation_input_tokens")
            data__cachecreationinputtokens = data["cache_creation_input_tokens"]
            if not isinstance(data__cachecreationinputtokens, (int, NoneType)) and not (isinstance(data__cachecreationinputtokens, float) and data__cachecreationinputtokens.is_integer()) or isinstance(data__cachecreationinputtokens, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".cache_creation_input_tokens must be integer or null", value=data__cachecreationinputtokens, name="" + (name_prefix or "data") + ".cache_creation_input_tokens", definition={'description': 'The part of total_prompt_tokens that was written to a cache.', 'type': ['integer', 'null']}, rule='type')
        if "reasoning_tokens" in data_keys:
            data_keys.remove("reasoning_tokens")
            data__reasoningtokens = data["reasoning_tokens"]
            if not isinstance(data__reasoningtokens, (int, NoneType)) and not (isinstance(data__reasoningtokens, float) and data__reasoningtokens.is_integer()) or isinstance(data__reasoningtokens, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".reasoning_tokens must be integer or null", value=data__reasoningtokens, name="" + (name_prefix or "data") + ".reasoning_tokens", definition={'description': 'The part of total_completion_tokens that was reasoning.', 'type': ['integer', 'null']}, rule='type')
        if "recorded_usage" in data_keys:
            data_keys.remove("recorded_usage")
            data__recordedusage = data["recorded_usage"]
            if not isinstance(data__recordedusage, (list, tuple, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".recorded_usage must be array or null", value=data__recordedusage, name="" + (name_prefix or "data") + ".recorded_usage", definition={'description': 'With recorded totals: their split by model.', 'type': ['array', 'null'], 'items': {'description': 'The usage of one request, or of several that the log only sums.', 'type': 'object', 'properties': {'kind': {'description': 'What it was spent on, such as compaction, title, rewound, subagent or side_requests.', 'type': ['string', 'null']}, 'model': {'description': 'The model that answered.', 'type': ['string', 'null']}, 'request_id': {'description': "The provider's id for the request or its response.", 'type': ['string', 'null']}, 'timestamp': {'description': 'When it was made.', 'type': ['string', 'null']}, 'is_copied_context': {'description': 'True when it was inherited from the session that this one is a fork of.', 'type': ['boolean', 'null']}, 'input_tokens': {'description': 'Fresh input tokens: neither read from a cache nor written to one.', 'type': ['integer', 'null']}, 'cache_read_input_tokens': {'description': 'Input tokens read from a cache.', 'type': ['integer', 'null']}, 'cache_creation_input_tokens': {'description': 'Input tokens written to a cache.', 'type': ['integer', 'null']}, 'output_tokens': {'description': 'Output tokens, reasoning included.', 'type': ['integer', 'null']}, 'reasoning_tokens': {'description': 'The part of the output that was reasoning, if the provider reported it.', 'type': ['integer', 'null']}, 'cost_usd': {'description': 'The cost in US dollars. Absent unless all of it is known.', 'type': ['number', 'null']}}}}, rule='type')
            data__recordedusage_is_list = isinstance(data__recordedusage, (list, tuple))
            if data__recordedusage_is_list:
                data__recordedusage_len = len(data__recordedusage)
                for data__recordedusage_x, data__recordedusage_item in enumerate(data__recordedusage):
                    validate___definitions_usageentry(data__recordedusage_item, custom_formats, (name_prefix or "data") + ".recorded_usage[{data__recordedusage_x}]".format(**locals()))
        if "off_step_usage" in data_keys:
            data_keys.remove("off_step_usage")
            data__offstepusage = data["off_step_usage"]
            data__offstepusage_any_of_count1 = 0
            if not data__offstepusage_any_of_count1:
                try:
                    validate___definitions_offstepusage(data__offstepusage, custom_formats, (name_prefix or "data") + ".off_step_usage")
                    data__offstepusage_any_of_count1 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__offstepusage_any_of_count1:
                try:
                    if not isinstance(data__offstepusage, (NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".off_step_usage must be null", value=data__offstepusage, name="" + (name_prefix or "data") + ".off_step_usage", definition={'type': 'null'}, rule='type')
                    data__offstepusage_any_of_count1 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__offstepusage_any_of_count1:
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".off_step_usage cannot be validated by any definition", value=data__offstepusage, name="" + (name_prefix or "data") + ".off_step_usage", definition={'description': "What was spent outside every step, subagents' included. It is not part of the totals.", 'anyOf': [{'description': 'Usage that belongs to no step, such as titles, compaction summaries and rewound turns.', 'type': 'object', 'properties': {'input_tokens': {'description': 'Fresh input tokens: neither read from a cache nor written to one.', 'type': ['integer', 'null']}, 'cache_read_input_tokens': {'description': 'Input tokens read from a cache.', 'type': ['integer', 'null']}, 'cache_creation_input_tokens': {'description': 'Input tokens written to a cache.', 'type': ['integer', 'null']}, 'output_tokens': {'description': 'Output tokens, reasoning included.', 'type': ['integer', 'null']}, 'reasoning_tokens': {'description': 'The part of the output that was reasoning, if the provider reported it.', 'type': ['integer', 'null']}, 'cost_usd': {'description': 'The cost in US dollars. Absent unless all of it is known.', 'type': ['number', 'null']}, 'entries': {'description': 'The parts that add up to it.', 'type': ['array', 'null'], 'items': {'$ref': '#/definitions/UsageEntry'}}}}, {'type': 'null'}]}, rule='anyOf')
    return data

def validate___definitions_offstepusage(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'Usage that belongs to no step, such as titles, compaction summaries and rewound turns.', 'type': 'object', 'properties': {'input_tokens': {'description': 'Fresh input tokens: neither read from a cache nor written to one.', 'type': ['integer', 'null']}, 'cache_read_input_tokens': {'description': 'Input tokens read from a cache.', 'type': ['integer', 'null']}, 'cache_creation_input_tokens': {'description': 'Input tokens written to a cache.', 'type': ['integer', 'null']}, 'output_tokens': {'description': 'Output tokens, reasoning included.', 'type': ['integer', 'null']}, 'reasoning_tokens': {'description': 'The part of the output that was reasoning, if the provider reported it.', 'type': ['integer', 'null']}, 'cost_usd': {'description': 'The cost in US dollars. Absent unless all of it is known.', 'type': ['number', 'null']}, 'entries': {'description': 'The parts that add up to it.', 'type': ['array', 'null'], 'items': {'description': 'The usage of one request, or of several that the log only sums.', 'type': 'object', 'properties': {'kind': {'description': 'What it was spent on, such as compaction, title, rewound, subagent or side_requests.', 'type': ['string', 'null']}, 'model': {'description': 'The model that answered.', 'type': ['string', 'null']}, 'request_id': {'description': "The provider's id for the request or its response.", 'type': ['string', 'null']}, 'timestamp': {'description': 'When it was made.', 'type': ['string', 'null']}, 'is_copied_context': {'description': 'True when it was inherited from the session that this one is a fork of.', 'type': ['boolean', 'null']}, 'input_tokens': {'description': 'Fresh input tokens: neither read from a cache nor written to one.', 'type': ['integer', 'null']}, 'cache_read_input_tokens': {'description': 'Input tokens read from a cache.', 'type': ['integer', 'null']}, 'cache_creation_input_tokens': {'description': 'Input tokens written to a cache.', 'type': ['integer', 'null']}, 'output_tokens': {'description': 'Output tokens, reasoning included.', 'type': ['integer', 'null']}, 'reasoning_tokens': {'description': 'The part of the output that was reasoning, if the provider reported it.', 'type': ['integer', 'null']}, 'cost_usd': {'description': 'The cost in US dollars. Absent unless all of it is known.', 'type': ['number', 'null']}}}}}}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data_keys = set(data.keys())
        if "input_tokens" in data_keys:
            data_keys.remove("input_tokens")
            data__inputtokens = data["input_tokens"]
            if not isinstance(data__inputtokens, (int, NoneType)) and not (isinstance(data__inputtokens, float) and data__inputtokens.is_integer()) or isinstance(data__inputtokens, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".input_tokens must be integer or null", value=data__inputtokens, name="" + (name_prefix or "data") + ".input_tokens", definition={'description': 'Fresh input tokens: neither read from a cache nor written to one.', 'type': ['integer', 'null']}, rule='type')
        if "cache_read_input_tokens" in data_keys:
            data_keys.remove("cache_read_input_tokens")
            data__cachereadinputtokens = data["cache_read_input_tokens"]
            if not isinstance(data__cachereadinputtokens, (int, NoneType)) and not (isinstance(data__cachereadinputtokens, float) and data__cachereadinputtokens.is_integer()) or isinstance(data__cachereadinputtokens, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".cache_read_input_tokens must be integer or null", value=data__cachereadinputtokens, name="" + (name_prefix or "data") + ".cache_read_input_tokens", definition={'description': 'Input tokens read from a cache.', 'type': ['integer', 'null']}, rule='type')
        if "cache_creation_input_tokens" in data_keys:
            data_keys.remove("cache_creation_input_tokens")
            data__cachecreationinputtokens = data["cache_creation_input_tokens"]
            if not isinstance(data__cachecreationinputtokens, (int, NoneType)) and not (isinstance(data__cachecreationinputtokens, float) and data__cachecreationinputtokens.is_integer()) or isinstance(data__cachecreationinputtokens, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".cache_creation_input_tokens must be integer or null", value=data__cachecreationinputtokens, name="" + (name_prefix or "data") + ".cache_creation_input_tokens", definition={'description': 'Input tokens written to a cache.', 'type': ['integer', 'null']}, rule='type')
        if "output_tokens" in data_keys:
            data_keys.remove("output_tokens")
            data__outputtokens = data["output_tokens"]
            if not isinstance(data__outputtokens, (int, NoneType)) and not (isinstance(data__outputtokens, float) and data__outputtokens.is_integer()) or isinstance(data__outputtokens, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".output_tokens must be integer or null", value=data__outputtokens, name="" + (name_prefix or "data") + ".output_tokens", definition={'description': 'Output tokens, reasoning included.', 'type': ['integer', 'null']}, rule='type')
        if "reasoning_tokens" in data_keys:
            data_keys.remove("reasoning_tokens")
            data__reasoningtokens = data["reasoning_tokens"]
            if not isinstance(data__reasoningtokens, (int, NoneType)) and not (isinstance(data__reasoningtokens, float) and data__reasoningtokens.is_integer()) or isinstance(data__reasoningtokens, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".reasoning_tokens must be integer or null", value=data__reasoningtokens, name="" + (name_prefix or "data") + ".reasoning_tokens", definition={'description': 'The part of the output that was reasoning, if the provider reported it.', 'type': ['integer', 'null']}, rule='type')
        if "cost_usd" in data_keys:
            data_keys.remove("cost_usd")
            data__costusd = data["cost_usd"]
            if not isinstance(data__costusd, (int, float, Decimal, NoneType)) or isinstance(data__costusd, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".cost_usd must be number or null", value=data__costusd, name="" + (name_prefix or "data") + ".cost_usd", definition={'description': 'The cost in US dollars. Absent unless all of it is known.', 'type': ['number', 'null']}, rule='type')
        if "entries" in data_keys:
            data_keys.remove("entries")
            data__entries = data["entries"]
            if not isinstance(data__entries, (list, tuple, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".entries must be array or null", value=data__entries, name="" + (name_prefix or "data") + ".entries", definition={'description': 'The parts that add up to it.', 'type': ['array', 'null'], 'items': {'description': 'The usage of one request, or of several that the log only sums.', 'type': 'object', 'properties': {'kind': {'description': 'What it was spent on, such as compaction, title, rewound, subagent or side_requests.', 'type': ['string', 'null']}, 'model': {'description': 'The model that answered.', 'type': ['string', 'null']}, 'request_id': {'description': "The provider's id for the request or its response.", 'type': ['string', 'null']}, 'timestamp': {'description': 'When it was made.', 'type': ['string', 'null']}, 'is_copied_context': {'description': 'True when it was inherited from the session that this one is a fork of.', 'type': ['boolean', 'null']}, 'input_tokens': {'description': 'Fresh input tokens: neither read from a cache nor written to one.', 'type': ['integer', 'null']}, 'cache_read_input_tokens': {'description': 'Input tokens read from a cache.', 'type': ['integer', 'null']}, 'cache_creation_input_tokens': {'description': 'Input tokens written to a cache.', 'type': ['integer', 'null']}, 'output_tokens': {'description': 'Output tokens, reasoning included.', 'type': ['integer', 'null']}, 'reasoning_tokens': {'description': 'The part of the output that was reasoning, if the provider reported it.', 'type': ['integer', 'null']}, 'cost_usd': {'description': 'The cost in US dollars. Absent unless all of it is known.', 'type': ['number', 'null']}}}}, rule='type')
            data__entries_is_list = isinstance(data__entries, (list, tuple))
            if data__entries_is_list:
                data__entries_len = len(data__entries)
                for data__entries_x, data__entries_item in enumerate(data__entries):
                    validate___definitions_usageentry(data__entries_item, custom_formats, (name_prefix or "data") + ".entries[{data__entries_x}]".format(**locals()))
    return data

def validate___definitions_usageentry(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'The usage of one request, or of several that the log only sums.', 'type': 'object', 'properties': {'kind': {'description': 'What it was spent on, such as compaction, title, rewound, subagent or side_requests.', 'type': ['string', 'null']}, 'model': {'description': 'The model that answered.', 'type': ['string', 'null']}, 'request_id': {'description': "The provider's id for the request or its response.", 'type': ['string', 'null']}, 'timestamp': {'description': 'When it was made.', 'type': ['string', 'null']}, 'is_copied_context': {'description': 'True when it was inherited from the session that this one is a fork of.', 'type': ['boolean', 'null']}, 'input_tokens': {'description': 'Fresh input tokens: neither read from a cache nor written to one.', 'type': ['integer', 'null']}, 'cache_read_input_tokens': {'description': 'Input tokens read from a cache.', 'type': ['integer', 'null']}, 'cache_creation_input_tokens': {'description': 'Input tokens written to a cache.', 'type': ['integer', 'null']}, 'output_tokens': {'description': 'Output tokens, reasoning included.', 'type': ['integer', 'null']}, 'reasoning_tokens': {'description': 'The part of the output that was reasoning, if the provider reported it.', 'type': ['integer', 'null']}, 'cost_usd': {'description': 'The cost in US dollars. Absent unless all of it is known.', 'type': ['number', 'null']}}}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data_keys = set(data.keys())
        if "kind" in data_keys:
            data_keys.remove("kind")
            data__kind = data["kind"]
            if not isinstance(data__kind, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".kind must be string or null", value=data__kind, name="" + (name_prefix or "data") + ".kind", definition={'description': 'What it was spent on, such as compaction, title, rewound, subagent or side_requests.', 'type': ['string', 'null']}, rule='type')
        if "model" in data_keys:
            data_keys.remove("model")
            data__model = data["model"]
            if not isinstance(data__model, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".model must be string or null", value=data__model, name="" + (name_prefix or "data") + ".model", definition={'description': 'The model that answered.', 'type': ['string', 'null']}, rule='type')
        if "request_id" in data_keys:
            data_keys.remove("request_id")
            data__requestid = data["request_id"]
            if not isinstance(data__requestid, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".request_id must be string or null", value=data__requestid, name="" + (name_prefix or "data") + ".request_id", definition={'description': "The provider's id for the request or its response.", 'type': ['string', 'null']}, rule='type')
        if "timestamp" in data_keys:
            data_keys.remove("timestamp")
            data__timestamp = data["timestamp"]
            if not isinstance(data__timestamp, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".timestamp must be string or null", value=data__timestamp, name="" + (name_prefix or "data") + ".timestamp", definition={'description': 'When it was made.', 'type': ['string', 'null']}, rule='type')
        if "is_copied_context" in data_keys:
            data_keys.remove("is_copied_context")
            data__iscopiedcontext = data["is_copied_context"]
            if not isinstance(data__iscopiedcontext, (bool, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".is_copied_context must be boolean or null", value=data__iscopiedcontext, name="" + (name_prefix or "data") + ".is_copied_context", definition={'description': 'True when it was inherited from the session that this one is a fork of.', 'type': ['boolean', 'null']}, rule='type')
        if "input_tokens" in data_keys:
            data_keys.remove("input_tokens")
            data__inputtokens = data["input_tokens"]
            if not isinstance(data__inputtokens, (int, NoneType)) and not (isinstance(data__inputtokens, float) and data__inputtokens.is_integer()) or isinstance(data__inputtokens, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".input_tokens must be integer or null", value=data__inputtokens, name="" + (name_prefix or "data") + ".input_tokens", definition={'description': 'Fresh input tokens: neither read from a cache nor written to one.', 'type': ['integer', 'null']}, rule='type')
        if "cache_read_input_tokens" in data_keys:
            data_keys.remove("cache_read_input_tokens")
            data__cachereadinputtokens = data["cache_read_input_tokens"]
            if not isinstance(data__cachereadinputtokens, (int, NoneType)) and not (isinstance(data__cachereadinputtokens, float) and data__cachereadinputtokens.is_integer()) or isinstance(data__cachereadinputtokens, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".cache_read_input_tokens must be integer or null", value=data__cachereadinputtokens, name="" + (name_prefix or "data") + ".cache_read_input_tokens", definition={'description': 'Input tokens read from a cache.', 'type': ['integer', 'null']}, rule='type')
        if "cache_creation_input_tokens" in data_keys:
            data_keys.remove("cache_creation_input_tokens")
            data__cachecreationinputtokens = data["cache_creation_input_tokens"]
            if not isinstance(data__cachecreationinputtokens, (int, NoneType)) and not (isinstance(data__cachecreationinputtokens, float) and data__cachecreationinputtokens.is_integer()) or isinstance(data__cachecreationinputtokens, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".cache_creation_input_tokens must be integer or null", value=data__cachecreationinputtokens, name="" + (name_prefix or "data") + ".cache_creation_input_tokens", definition={'description': 'Input tokens written to a cache.', 'type': ['integer', 'null']}, rule='type')
        if "output_tokens" in data_keys:
            data_keys.remove("output_tokens")
            data__outputtokens = data["output_tokens"]
            if not isinstance(data__outputtokens, (int, NoneType)) and not (isinstance(data__outputtokens, float) and data__outputtokens.is_integer()) or isinstance(data__outputtokens, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".output_tokens must be integer or null", value=data__outputtokens, name="" + (name_prefix or "data") + ".output_tokens", definition={'description': 'Output tokens, reasoning included.', 'type': ['integer', 'null']}, rule='type')
        if "reasoning_tokens" in data_keys:
            data_keys.remove("reasoning_tokens")
            data__reasoningtokens = data["reasoning_tokens"]
            if not isinstance(data__reasoningtokens, (int, NoneType)) and not (isinstance(data__reasoningtokens, float) and data__reasoningtokens.is_integer()) or isinstance(data__reasoningtokens, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".reasoning_tokens must be integer or null", value=data__reasoningtokens, name="" + (name_prefix or "data") + ".reasoning_tokens", definition={'description': 'The part of the output that was reasoning, if the provider reported it.', 'type': ['integer', 'null']}, rule='type')
        if "cost_usd" in data_keys:
            data_keys.remove("cost_usd")
            data__costusd = data["cost_usd"]
            if not isinstance(data__costusd, (int, float, Decimal, NoneType)) or isinstance(data__costusd, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".cost_usd must be number or null", value=data__costusd, name="" + (name_prefix or "data") + ".cost_usd", definition={'description': 'The cost in US dollars. Absent unless all of it is known.', 'type': ['number', 'null']}, rule='type')
    return data
