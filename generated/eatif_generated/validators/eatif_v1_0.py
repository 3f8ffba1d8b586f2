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
    validate___definitions_trajectory(data, custom_formats, (name_prefix or "data") + "")
    validate___definitions_extendedtrajectory(data, custom_formats, (name_prefix or "data") + "")
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'title': 'eatif-required', 'type': 'object', 'properties': {'extra': {'type': 'object', 'properties': {'eatif': {'type': 'object'}}, 'required': ['eatif']}}, 'required': ['extra']}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['extra']) - data.keys()
        if data__missing_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain " + (str(sorted(data__missing_keys)) + " properties"), value=data, name="" + (name_prefix or "data") + "", definition={'title': 'eatif-required', 'type': 'object', 'properties': {'extra': {'type': 'object', 'properties': {'eatif': {'type': 'object'}}, 'required': ['eatif']}}, 'required': ['extra']}, rule='required')
        data_keys = set(data.keys())
        if "extra" in data_keys:
            data_keys.remove("extra")
            data__extra = data["extra"]
            if not isinstance(data__extra, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".extra must be object", value=data__extra, name="" + (name_prefix or "data") + ".extra", definition={'type': 'object', 'properties': {'eatif': {'type': 'object'}}, 'required': ['eatif']}, rule='type')
            data__extra_is_dict = isinstance(data__extra, dict)
            if data__extra_is_dict:
                data__extra__missing_keys = set(['eatif']) - data__extra.keys()
                if data__extra__missing_keys:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".extra must contain " + (str(sorted(data__extra__missing_keys)) + " properties"), value=data__extra, name="" + (name_prefix or "data") + ".extra", definition={'type': 'object', 'properties': {'eatif': {'type': 'object'}}, 'required': ['eatif']}, rule='required')
                data__extra_keys = set(data__extra.keys())
                if "eatif" in data__extra_keys:
                    data__extra_keys.remove("eatif")
                    data__extra__eatif = data__extra["eatif"]
                    if not isinstance(data__extra__eatif, (dict)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".extra.eatif must be object", value=data__extra__eatif, name="" + (name_prefix or "data") + ".extra.eatif", definition={'type': 'object'}, rule='type')
    return data

def validate___definitions_extendedtrajectory(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'type': 'object', 'properties': {'extra': {'type': ['object', 'null'], 'properties': {'eatif': {'description': '`extra.eatif` on a trajectory.', 'type': 'object', 'properties': {'version': {'description': 'The version of EATIF: `EATIF-v1.0`, or a later 1.x.', 'type': 'string', 'pattern': '^EATIF-v1\\.[0-9]+$'}, 'producer': {'description': 'The software that wrote the file.', 'anyOf': [{'$ref': '#/definitions/Producer'}, {'type': 'null'}]}, 'exported_at': {'description': 'When the file was written, in ISO 8601.', 'type': ['string', 'null']}, 'options': {'description': 'Which parts of the conversation the export includes.', 'anyOf': [{'$ref': '#/definitions/ExportOptions'}, {'type': 'null'}]}, 'source': {'description': 'Where the conversation came from.', 'anyOf': [{'$ref': '#/definitions/Source'}, {'type': 'null'}]}, 'session': {'description': 'The conversation as a whole.', 'anyOf': [{'$ref': '#/definitions/Session'}, {'type': 'null'}]}, 'workspace': {'description': 'Where the agent worked.', 'anyOf': [{'$ref': '#/definitions/Workspace'}, {'type': 'null'}]}, 'models': {'description': 'Each model and the number of steps that it answered. The shape is open; eatif writes a list of `{model, steps}`.', 'anyOf': [{'type': 'array', 'items': {}}, {'type': 'object'}, {'type': 'null'}]}, 'accounting': {'description': "The tokens and cost of this trajectory's own steps, without its subagents.", 'anyOf': [{'$ref': '#/definitions/Accounting'}, {'type': 'null'}]}, 'activity': {'description': "What this trajectory's own steps did.", 'anyOf': [{'$ref': '#/definitions/Activity'}, {'type': 'null'}]}, 'memory': {'description': 'The memory and instruction files in use. The shape is open; eatif writes the lists `loaded`, `read` and `written`, of `{path, scope, source}`.', 'anyOf': [{'type': 'array', 'items': {}}, {'type': 'object'}, {'type': 'null'}]}, 'redaction': {'description': 'What was redacted. The shape is open; eatif writes `{enabled, total, by_kind}`.', 'anyOf': [{'type': 'array', 'items': {}}, {'type': 'object'}, {'type': 'null'}]}, 'omissions': {'description': 'Counts of what the export leaves out.', 'anyOf': [{'$ref': '#/definitions/Omissions'}, {'type': 'null'}]}, 'context_records': {'description': 'How many harness records the conversation has.', 'type': ['integer', 'null'], 'minimum': 0}, 'trailing_context': {'description': 'The harness records after the last step.', 'type': ['array', 'null'], 'items': {'$ref': '#/definitions/ContextEntry'}}, 'subagent_runs': {'description': 'One entry for each embedded subagent.', 'type': ['array', 'null'], 'items': {'$ref': '#/definitions/SubagentRun'}}}, 'required': ['version']}}}, 'steps': {'type': 'array', 'items': {'type': 'object', 'properties': {'extra': {'type': ['object', 'null'], 'properties': {'eatif': {'$ref': '#/definitions/StepExtension'}}}, 'tool_calls': {'type': ['array', 'null'], 'items': {'$ref': '#/definitions/ExtendedToolCall'}}, 'observation': {'type': ['object', 'null'], 'properties': {'results': {'type': 'array', 'items': {'$ref': '#/definitions/ExtendedObservationResult'}}}}}}}, 'subagent_trajectories': {'type': ['array', 'null'], 'items': {'type': 'object', 'properties': {'extra': {'type': ['object', 'null'], 'properties': {'eatif': {'$ref': '#/definitions/TrajectoryExtension'}}}, 'steps': {'type': 'array', 'items': {'$ref': '#/definitions/ExtendedStep'}}, 'subagent_trajectories': {'type': ['array', 'null'], 'items': {'$ref': '#/definitions/ExtendedTrajectory'}}}}}}}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data_keys = set(data.keys())
        if "extra" in data_keys:
            data_keys.remove("extra")
            data__extra = data["extra"]
            if not isinstance(data__extra, (dict, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".extra must be object or null", value=data__extra, name="" + (name_prefix or "data") + ".extra", definition={'type': ['object', 'null'], 'properties': {'eatif': {'description': '`extra.eatif` on a trajectory.', 'type': 'object', 'properties': {'version': {'description': 'The version of EATIF: `EATIF-v1.0`, or a later 1.x.', 'type': 'string', 'pattern': '^EATIF-v1\\.[0-9]+$'}, 'producer': {'description': 'The software that wrote the file.', 'anyOf': [{'$ref': '#/definitions/Producer'}, {'type': 'null'}]}, 'exported_at': {'description': 'When the file was written, in ISO 8601.', 'type': ['string', 'null']}, 'options': {'description': 'Which parts of the conversation the export includes.', 'anyOf': [{'$ref': '#/definitions/ExportOptions'}, {'type': 'null'}]}, 'source': {'description': 'Where the conversation came from.', 'anyOf': [{'$ref': '#/definitions/Source'}, {'type': 'null'}]}, 'session': {'description': 'The conversation as a whole.', 'anyOf': [{'$ref': '#/definitions/Session'}, {'type': 'null'}]}, 'workspace': {'description': 'Where the agent worked.', 'anyOf': [{'$ref': '#/definitions/Workspace'}, {'type': 'null'}]}, 'models': {'description': 'Each model and the number of steps that it answered. The shape is open; eatif writes a list of `{model, steps}`.', 'anyOf': [{'type': 'array', 'items': {}}, {'type': 'object'}, {'type': 'null'}]}, 'accounting': {'description': "The tokens and cost of this trajectory's own steps, without its subagents.", 'anyOf': [{'$ref': '#/definitions/Accounting'}, {'type': 'null'}]}, 'activity': {'description': "What this trajectory's own steps did.", 'anyOf': [{'$ref': '#/definitions/Activity'}, {'type': 'null'}]}, 'memory': {'description': 'The memory and instruction files in use. The shape is open; eatif writes the lists `loaded`, `read` and `written`, of `{path, scope, source}`.', 'anyOf': [{'type': 'array', 'items': {}}, {'type': 'object'}, {'type': 'null'}]}, 'redaction': {'description': 'What was redacted. The shape is open; eatif writes `{enabled, total, by_kind}`.', 'anyOf': [{'type': 'array', 'items': {}}, {'type': 'object'}, {'type': 'null'}]}, 'omissions': {'description': 'Counts of what the export leaves out.', 'anyOf': [{'$ref': '#/definitions/Omissions'}, {'type': 'null'}]}, 'context_records': {'description': 'How many harness records the conversation has.', 'type': ['integer', 'null'], 'minimum': 0}, 'trailing_context': {'description': 'The harness records after the last step.', 'type': ['array', 'null'], 'items': {'$ref': '#/definitions/ContextEntry'}}, 'subagent_runs': {'description': 'One entry for each embedded subagent.', 'type': ['array', 'null'], 'items': {'$ref': '#/definitions/SubagentRun'}}}, 'required': ['version']}}}, rule='type')
            data__extra_is_dict = isinstance(data__extra, dict)
            if data__extra_is_dict:
                data__extra_keys = set(data__extra.keys())
                if "eatif" in data__extra_keys:
                    data__extra_keys.remove("eatif")
                    data__extra__eatif = data__extra["eatif"]
                    validate___definitions_trajectoryextension(data__extra__eatif, custom_formats, (name_prefix or "data") + ".extra.eatif")
        if "steps" in data_keys:
            data_keys.remove("steps")
            data__steps = data["steps"]
            if not isinstance(data__steps, (list, tuple)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".steps must be array", value=data__steps, name="" + (name_prefix or "data") + ".steps", definition={'type': 'array', 'items': {'type': 'object', 'properties': {'extra': {'type': ['object', 'null'], 'properties': {'eatif': {'$ref': '#/definitions/StepExtension'}}}, 'tool_calls': {'type': ['array', 'null'], 'items': {'$ref': '#/definitions/ExtendedToolCall'}}, 'observation': {'type': ['object', 'null'], 'properties': {'results': {'type': 'array', 'items': {'$ref': '#/definitions/ExtendedObservationResult'}}}}}}}, rule='type')
            data__steps_is_list = isinstance(data__steps, (list, tuple))
            if data__steps_is_list:
                data__steps_len = len(data__steps)
                for data__steps_x, data__steps_item in enumerate(data__steps):
                    validate___definitions_extendedstep(data__steps_item, custom_formats, (name_prefix or "data") + ".steps[{data__steps_x}]".format(**locals()))
        if "subagent_trajectories" in data_keys:
            data_keys.remove("subagent_trajectories")
            data__subagenttrajectories = data["subagent_trajectories"]
            if not isinstance(data__subagenttrajectories, (list, tuple, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".subagent_trajectories must be array or null", value=data__subagenttrajectories, name="" + (name_prefix or "data") + ".subagent_trajectories", definition={'type': ['array', 'null'], 'items': {'type': 'object', 'properties': {'extra': {'type': ['object', 'null'], 'properties': {'eatif': {'$ref': '#/definitions/TrajectoryExtension'}}}, 'steps': {'type': 'array', 'items': {'$ref': '#/definitions/ExtendedStep'}}, 'subagent_trajectories': {'type': ['array', 'null'], 'items': {'$ref': '#/definitions/ExtendedTrajectory'}}}}}, rule='type')
            data__subagenttrajectories_is_list = isinstance(data__subagenttrajectories, (list, tuple))
            if data__subagenttrajectories_is_list:
                data__subagenttrajectories_len = len(data__subagenttrajectories)
                for data__subagenttrajectories_x, data__subagenttrajectories_item in enumerate(data__subagenttrajectories):
                    validate___definitions_extendedtrajectory(data__subagenttrajectories_item, custom_formats, (name_prefix or "data") + ".subagent_trajectories[{data__subagenttrajectories_x}]".format(**locals()))
    return data

def validate___definitions_extendedstep(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'type': 'object', 'properties': {'extra': {'type': ['object', 'null'], 'properties': {'eatif': {'description': '`extra.eatif` on a step.', 'type': 'object', 'properties': {'kind': {'description': 'What the step is.', 'type': ['string', 'null'], 'enum': ['prompt', 'agent_message', 'response', 'reasoning', 'system_prompt', 'compaction', 'delegation', 'tool_result', None]}, 'message_indexes': {'description': 'The positions, from 0, of the transcript messages that the step was built from.', 'type': ['array', 'null'], 'items': {'type': 'integer', 'minimum': 0}}, 'roles': {'description': 'The roles of those messages, when there are several, or one other than user, assistant, system and tool.', 'type': ['array', 'null'], 'items': {'type': 'string'}}, 'human': {'description': 'On a user step: true if a person typed it, false if a harness or an agent wrote it, absent if the log does not say.', 'type': ['boolean', 'null']}, 'timestamp_status': {'description': 'Set when the log has no reliable time, so that the step has no timestamp.', 'type': ['string', 'null'], 'enum': ['session-order-only', None]}, 'provider_ids': {'description': 'The ids that the provider and the harness gave the messages.', 'anyOf': [{'$ref': '#/definitions/ProviderIds'}, {'type': 'null'}]}, 'usage': {'description': 'The token split of the step.', 'anyOf': [{'$ref': '#/definitions/Usage'}, {'type': 'null'}]}, 'cost_source': {'description': '`estimated` when there is a cost, which then comes from a price list.', 'type': ['string', 'null'], 'enum': ['estimated', None]}, 'stop_reason': {'description': 'Why the model stopped, as the harness recorded it.', 'type': ['string', 'null']}, 'permission_mode': {'description': 'The permission mode, as the harness recorded it.', 'type': ['string', 'null']}, 'sidechain': {'description': "True for a subagent's message that the harness kept inside the parent's log.", 'type': ['boolean', 'null']}, 'agent_id': {'description': 'The subagent that such a message belongs to.', 'type': ['string', 'null']}, 'delegation': {'description': 'On a subagent update: who told whom.', 'anyOf': [{'$ref': '#/definitions/Delegation'}, {'type': 'null'}]}, 'attachments': {'description': 'The images and files that came with it.', 'type': ['array', 'null'], 'items': {'$ref': '#/definitions/Attachment'}}, 'context': {'description': 'The harness records written before the step.', 'type': ['array', 'null'], 'items': {'$ref': '#/definitions/ContextEntry'}}}}}}, 'tool_calls': {'type': ['array', 'null'], 'items': {'type': 'object', 'properties': {'extra': {'type': ['object', 'null'], 'properties': {'eatif': {'$ref': '#/definitions/ToolCallExtension'}}}}}}, 'observation': {'type': ['object', 'null'], 'properties': {'results': {'type': 'array', 'items': {'type': 'object', 'properties': {'extra': {'type': ['object', 'null'], 'properties': {'eatif': {'$ref': '#/definitions/ObservationResultExtension'}}}, 'subagent_trajectory_ref': {'type': ['array', 'null'], 'items': {'$ref': '#/definitions/ExtendedSubagentTrajectoryRef'}}}}}}}}}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data_keys = set(data.keys())
        if "extra" in data_keys:
            data_keys.remove("extra")
            data__extra = data["extra"]
            if not isinstance(data__extra, (dict, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".extra must be object or null", value=data__extra, name="" + (name_prefix or "data") + ".extra", definition={'type': ['object', 'null'], 'properties': {'eatif': {'description': '`extra.eatif` on a step.', 'type': 'object', 'properties': {'kind': {'description': 'What the step is.', 'type': ['string', 'null'], 'enum': ['prompt', 'agent_message', 'response', 'reasoning', 'system_prompt', 'compaction', 'delegation', 'tool_result', None]}, 'message_indexes': {'description': 'The positions, from 0, of the transcript messages that the step was built from.', 'type': ['array', 'null'], 'items': {'type': 'integer', 'minimum': 0}}, 'roles': {'description': 'The roles of those messages, when there are several, or one other than user, assistant, system and tool.', 'type': ['array', 'null'], 'items': {'type': 'string'}}, 'human': {'description': 'On a user step: true if a person typed it, false if a harness or an agent wrote it, absent if the log does not say.', 'type': ['boolean', 'null']}, 'timestamp_status': {'description': 'Set when the log has no reliable time, so that the step has no timestamp.', 'type': ['string', 'null'], 'enum': ['session-order-only', None]}, 'provider_ids': {'description': 'The ids that the provider and the harness gave the messages.', 'anyOf': [{'$ref': '#/definitions/ProviderIds'}, {'type': 'null'}]}, 'usage': {'description': 'The token split of the step.', 'anyOf': [{'$ref': '#/definitions/Usage'}, {'type': 'null'}]}, 'cost_source': {'description': '`estimated` when there is a cost, which then comes from a price list.', 'type': ['string', 'null'], 'enum': ['estimated', None]}, 'stop_reason': {'description': 'Why the model stopped, as the harness recorded it.', 'type': ['string', 'null']}, 'permission_mode': {'description': 'The permission mode, as the harness recorded it.', 'type': ['string', 'null']}, 'sidechain': {'description': "True for a subagent's message that the harness kept inside the parent's log.", 'type': ['boolean', 'null']}, 'agent_id': {'description': 'The subagent that such a message belongs to.', 'type': ['string', 'null']}, 'delegation': {'description': 'On a subagent update: who told whom.', 'anyOf': [{'$ref': '#/definitions/Delegation'}, {'type': 'null'}]}, 'attachments': {'description': 'The images and files that came with it.', 'type': ['array', 'null'], 'items': {'$ref': '#/definitions/Attachment'}}, 'context': {'description': 'The harness records written before the step.', 'type': ['array', 'null'], 'items': {'$ref': '#/definitions/ContextEntry'}}}}}}, rule='type')
            data__extra_is_dict = isinstance(data__extra, dict)
            if data__extra_is_dict:
                data__extra_keys = set(data__extra.keys())
                if "eatif" in data__extra_keys:
                    data__extra_keys.remove("eatif")
                    data__extra__eatif = data__extra["eatif"]
                    validate___definitions_stepextension(data__extra__eatif, custom_formats, (name_prefix or "data") + ".extra.eatif")
        if "tool_calls" in data_keys:
            data_keys.remove("tool_calls")
            data__toolcalls = data["tool_calls"]
            if not isinstance(data__toolcalls, (list, tuple, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".tool_calls must be array or null", value=data__toolcalls, name="" + (name_prefix or "data") + ".tool_calls", definition={'type': ['array', 'null'], 'items': {'type': 'object', 'properties': {'extra': {'type': ['object', 'null'], 'properties': {'eatif': {'$ref': '#/definitions/ToolCallExtension'}}}}}}, rule='type')
            data__toolcalls_is_list = isinstance(data__toolcalls, (list, tuple))
            if data__toolcalls_is_list:
                data__toolcalls_len = len(data__toolcalls)
                for data__toolcalls_x, data__toolcalls_item in enumerate(data__toolcalls):
                    validate___definitions_extendedtoolcall(data__toolcalls_item, custom_formats, (name_prefix or "data") + ".tool_calls[{data__toolcalls_x}]".format(**locals()))
        if "observation" in data_keys:
            data_keys.remove("observation")
            data__observation = data["observation"]
            if not isinstance(data__observation, (dict, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".observation must be object or null", value=data__observation, name="" + (name_prefix or "data") + ".observation", definition={'type': ['object', 'null'], 'properties': {'results': {'type': 'array', 'items': {'type': 'object', 'properties': {'extra': {'type': ['object', 'null'], 'properties': {'eatif': {'$ref': '#/definitions/ObservationResultExtension'}}}, 'subagent_trajectory_ref': {'type': ['array', 'null'], 'items': {'$ref': '#/definitions/ExtendedSubagentTrajectoryRef'}}}}}}}, rule='type')
            data__observation_is_dict = isinstance(data__observation, dict)
            if data__observation_is_dict:
                data__observation_keys = set(data__observation.keys())
                if "results" in data__observation_keys:
                    data__observation_keys.remove("results")
                    data__observation__results = data__observation["results"]
                    if not isinstance(data__observation__results, (list, tuple)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".observation.results must be array", value=data__observation__results, name="" + (name_prefix or "data") + ".observation.results", definition={'type': 'array', 'items': {'type': 'object', 'properties': {'extra': {'type': ['object', 'null'], 'properties': {'eatif': {'$ref': '#/definitions/ObservationResultExtension'}}}, 'subagent_trajectory_ref': {'type': ['array', 'null'], 'items': {'$ref': '#/definitions/ExtendedSubagentTrajectoryRef'}}}}}, rule='type')
                    data__observation__results_is_list = isinstance(data__observation__results, (list, tuple))
                    if data__observation__results_is_list:
                        data__observation__results_len = len(data__observation__results)
                        for data__observation__results_x, data__observation__results_item in enumerate(data__observation__results):
                            validate___definitions_extendedobservationresult(data__observation__results_item, custom_formats, (name_prefix or "data") + ".observation.results[{data__observation__results_x}]".format(**locals()))
    return data

def validate___definitions_extendedobservationresult(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'type': 'object', 'properties': {'extra': {'type': ['object', 'null'], 'properties': {'eatif': {'description': '`extra.eatif` on an observation result.', 'type': 'object', 'properties': {'status': {'description': 'How the call ended. eatif writes completed, error or interrupted.', 'type': ['string', 'null']}, 'is_error': {'description': 'True when the call failed.', 'type': ['boolean', 'null']}, 'completed_at': {'description': 'When the result arrived.', 'type': ['string', 'null']}, 'line_count': {'description': 'The number of lines of output.', 'type': ['integer', 'null'], 'minimum': 0}, 'lines_added': {'description': 'The lines that an edit added.', 'type': ['integer', 'null'], 'minimum': 0}, 'lines_removed': {'description': 'The lines that an edit removed.', 'type': ['integer', 'null'], 'minimum': 0}, 'message_index': {'description': 'The position of the result in the transcript, from 0.', 'type': ['integer', 'null'], 'minimum': 0}, 'unmatched': {'description': 'True when the call of the result was not found.', 'type': ['boolean', 'null']}, 'attachments': {'description': 'The images and files that came with it.', 'type': ['array', 'null'], 'items': {'$ref': '#/definitions/Attachment'}}}}}}, 'subagent_trajectory_ref': {'type': ['array', 'null'], 'items': {'type': 'object', 'properties': {'extra': {'type': ['object', 'null'], 'properties': {'eatif': {'$ref': '#/definitions/SubagentTrajectoryRefExtension'}}}}}}}}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data_keys = set(data.keys())
        if "extra" in data_keys:
            data_keys.remove("extra")
            data__extra = data["extra"]
            if not isinstance(data__extra, (dict, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".extra must be object or null", value=data__extra, name="" + (name_prefix or "data") + ".extra", definition={'type': ['object', 'null'], 'properties': {'eatif': {'description': '`extra.eatif` on an observation result.', 'type': 'object', 'properties': {'status': {'description': 'How the call ended. eatif writes completed, error or interrupted.', 'type': ['string', 'null']}, 'is_error': {'description': 'True when the call failed.', 'type': ['boolean', 'null']}, 'completed_at': {'description': 'When the result arrived.', 'type': ['string', 'null']}, 'line_count': {'description': 'The number of lines of output.', 'type': ['integer', 'null'], 'minimum': 0}, 'lines_added': {'description': 'The lines that an edit added.', 'type': ['integer', 'null'], 'minimum': 0}, 'lines_removed': {'description': 'The lines that an edit removed.', 'type': ['integer', 'null'], 'minimum': 0}, 'message_index': {'description': 'The position of the result in the transcript, from 0.', 'type': ['integer', 'null'], 'minimum': 0}, 'unmatched': {'description': 'True when the call of the result was not found.', 'type': ['boolean', 'null']}, 'attachments': {'description': 'The images and files that came with it.', 'type': ['array', 'null'], 'items': {'$ref': '#/definitions/Attachment'}}}}}}, rule='type')
            data__extra_is_dict = isinstance(data__extra, dict)
            if data__extra_is_dict:
                data__extra_keys = set(data__extra.keys())
                if "eatif" in data__extra_keys:
                    data__extra_keys.remove("eatif")
                    data__extra__eatif = data__extra["eatif"]
                    validate___definitions_observationresultextension(data__extra__eatif, custom_formats, (name_prefix or "data") + ".extra.eatif")
        if "subagent_trajectory_ref" in data_keys:
            data_keys.remove("subagent_trajectory_ref")
            data__subagenttrajectoryref = data["subagent_trajectory_ref"]
            if not isinstance(data__subagenttrajectoryref, (list, tuple, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".subagent_trajectory_ref must be array or null", value=data__subagenttrajectoryref, name="" + (name_prefix or "data") + ".subagent_trajectory_ref", definition={'type': ['array', 'null'], 'items': {'type': 'object', 'properties': {'extra': {'type': ['object', 'null'], 'properties': {'eatif': {'$ref': '#/definitions/SubagentTrajectoryRefExtension'}}}}}}, rule='type')
            data__subagenttrajectoryref_is_list = isinstance(data__subagenttrajectoryref, (list, tuple))
            if data__subagenttrajectoryref_is_list:
                data__subagenttrajectoryref_len = len(data__subagenttrajectoryref)
                for data__subagenttrajectoryref_x, data__subagenttrajectoryref_item in enumerate(data__subagenttrajectoryref):
                    validate___definitions_extendedsubagenttrajectoryref(data__subagenttrajectoryref_item, custom_formats, (name_prefix or "data") + ".subagent_trajectory_ref[{data__subagenttrajectoryref_x}]".format(**locals()))
    return data

def validate___definitions_extendedsubagenttrajectoryref(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'type': 'object', 'properties': {'extra': {'type': ['object', 'null'], 'properties': {'eatif': {'description': "`extra.eatif` on a reference to a subagent's trajectory.", 'type': 'object', 'properties': {'title': {'description': "The title of the subagent's run.", 'type': ['string', 'null']}}}}}}}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data_keys = set(data.keys())
        if "extra" in data_keys:
            data_keys.remove("extra")
            data__extra = data["extra"]
            if not isinstance(data__extra, (dict, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".extra must be object or null", value=data__extra, name="" + (name_prefix or "data") + ".extra", definition={'type': ['object', 'null'], 'properties': {'eatif': {'description': "`extra.eatif` on a reference to a subagent's trajectory.", 'type': 'object', 'properties': {'title': {'description': "The title of the subagent's run.", 'type': ['string', 'null']}}}}}, rule='type')
            data__extra_is_dict = isinstance(data__extra, dict)
            if data__extra_is_dict:
                data__extra_keys = set(data__extra.keys())
                if "eatif" in data__extra_keys:
                    data__extra_keys.remove("eatif")
                    data__extra__eatif = data__extra["eatif"]
                    validate___definitions_subagenttrajectoryrefextension(data__extra__eatif, custom_formats, (name_prefix or "data") + ".extra.eatif")
    return data

def validate___definitions_subagenttrajectoryrefextension(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': "`extra.eatif` on a reference to a subagent's trajectory.", 'type': 'object', 'properties': {'title': {'description': "The title of the subagent's run.", 'type': ['string', 'null']}}}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data_keys = set(data.keys())
        if "title" in data_keys:
            data_keys.remove("title")
            data__title = data["title"]
            if not isinstance(data__title, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".title must be string or null", value=data__title, name="" + (name_prefix or "data") + ".title", definition={'description': "The title of the subagent's run.", 'type': ['string', 'null']}, rule='type')
    return data

def validate___definitions_observationresultextension(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': '`extra.eatif` on an observation result.', 'type': 'object', 'properties': {'status': {'description': 'How the call ended. eatif writes completed, error or interrupted.', 'type': ['string', 'null']}, 'is_error': {'description': 'True when the call failed.', 'type': ['boolean', 'null']}, 'completed_at': {'description': 'When the result arrived.', 'type': ['string', 'null']}, 'line_count': {'description': 'The number of lines of output.', 'type': ['integer', 'null'], 'minimum': 0}, 'lines_added': {'description': 'The lines that an edit added.', 'type': ['integer', 'null'], 'minimum': 0}, 'lines_removed': {'description': 'The lines that an edit removed.', 'type': ['integer', 'null'], 'minimum': 0}, 'message_index': {'description': 'The position of the result in the transcript, from 0.', 'type': ['integer', 'null'], 'minimum': 0}, 'unmatched': {'description': 'True when the call of the result was not found.', 'type': ['boolean', 'null']}, 'attachments': {'description': 'The images and files that came with it.', 'type': ['array', 'null'], 'items': {'description': 'An image or file, described without its data.', 'type': 'object', 'properties': {'name': {'description': 'Its name.', 'type': ['string', 'null']}, 'media_type': {'description': 'Its media type.', 'type': ['string', 'null']}, 'bytes': {'description': 'Its size in bytes.', 'type': ['integer', 'null'], 'minimum': 0}, 'sha256': {'description': 'The SHA-256 hash of its data, in hexadecimal.', 'type': ['string', 'null']}}}}}}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data_keys = set(data.keys())
        if "status" in data_keys:
            data_keys.remove("status")
            data__status = data["status"]
            if not isinstance(data__status, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".status must be string or null", value=data__status, name="" + (name_prefix or "data") + ".status", definition={'description': 'How the call ended. eatif writes completed, error or interrupted.', 'type': ['string', 'null']}, rule='type')
        if "is_error" in data_keys:
            data_keys.remove("is_error")
            data__iserror = data["is_error"]
            if not isinstance(data__iserror, (bool, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".is_error must be boolean or null", value=data__iserror, name="" + (name_prefix or "data") + ".is_error", definition={'description': 'True when the call failed.', 'type': ['boolean', 'null']}, rule='type')
        if "completed_at" in data_keys:
            data_keys.remove("completed_at")
            data__completedat = data["completed_at"]
            if not isinstance(data__completedat, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".completed_at must be string or null", value=data__completedat, name="" + (name_prefix or "data") + ".completed_at", definition={'description': 'When the result arrived.', 'type': ['string', 'null']}, rule='type')
        if "line_count" in data_keys:
            data_keys.remove("line_count")
            data__linecount = data["line_count"]
            if not isinstance(data__linecount, (int, NoneType)) and not (isinstance(data__linecount, float) and data__linecount.is_integer()) or isinstance(data__linecount, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".line_count must be integer or null", value=data__linecount, name="" + (name_prefix or "data") + ".line_count", definition={'description': 'The number of lines of output.', 'type': ['integer', 'null'], 'minimum': 0}, rule='type')
            if isinstance(data__linecount, (int, float, Decimal)) and not isinstance(data__linecount, bool):
                if data__linecount < 0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".line_count must be bigger than or equal to 0", value=data__linecount, name="" + (name_prefix or "data") + ".line_count", definition={'description': 'The number of lines of output.', 'type': ['integer', 'null'], 'minimum': 0}, rule='minimum')
        if "lines_added" in data_keys:
            data_keys.remove("lines_added")
            data__linesadded = data["lines_added"]
            if not isinstance(data__linesadded, (int, NoneType)) and not (isinstance(data__linesadded, float) and data__linesadded.is_integer()) or isinstance(data__linesadded, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".lines_added must be integer or null", value=data__linesadded, name="" + (name_prefix or "data") + ".lines_added", definition={'description': 'The lines that an edit added.', 'type': ['integer', 'null'], 'minimum': 0}, rule='type')
            if isinstance(data__linesadded, (int, float, Decimal)) and not isinstance(data__linesadded, bool):
                if data__linesadded < 0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".lines_added must be bigger than or equal to 0", value=data__linesadded, name="" + (name_prefix or "data") + ".lines_added", definition={'description': 'The lines that an edit added.', 'type': ['integer', 'null'], 'minimum': 0}, rule='minimum')
        if "lines_removed" in data_keys:
            data_keys.remove("lines_removed")
            data__linesremoved = data["lines_removed"]
            if not isinstance(data__linesremoved, (int, NoneType)) and not (isinstance(data__linesremoved, float) and data__linesremoved.is_integer()) or isinstance(data__linesremoved, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".lines_removed must be integer or null", value=data__linesremoved, name="" + (name_prefix or "data") + ".lines_removed", definition={'description': 'The lines that an edit removed.', 'type': ['integer', 'null'], 'minimum': 0}, rule='type')
            if isinstance(data__linesremoved, (int, float, Decimal)) and not isinstance(data__linesremoved, bool):
                if data__linesremoved < 0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".lines_removed must be bigger than or equal to 0", value=data__linesremoved, name="" + (name_prefix or "data") + ".lines_removed", definition={'description': 'The lines that an edit removed.', 'type': ['integer', 'null'], 'minimum': 0}, rule='minimum')
        if "message_index" in data_keys:
            data_keys.remove("message_index")
            data__messageindex = data["message_index"]
            if not isinstance(data__messageindex, (int, NoneType)) and not (isinstance(data__messageindex, float) and data__messageindex.is_integer()) or isinstance(data__messageindex, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".message_index must be integer or null", value=data__messageindex, name="" + (name_prefix or "data") + ".message_index", definition={'description': 'The position of the result in the transcript, from 0.', 'type': ['integer', 'null'], 'minimum': 0}, rule='type')
            if isinstance(data__messageindex, (int, float, Decimal)) and not isinstance(data__messageindex, bool):
                if data__messageindex < 0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".message_index must be bigger than or equal to 0", value=data__messageindex, name="" + (name_prefix or "data") + ".message_index", definition={'description': 'The position of the result in the transcript, from 0.', 'type': ['integer', 'null'], 'minimum': 0}, rule='minimum')
        if "unmatched" in data_keys:
            data_keys.remove("unmatched")
            data__unmatched = data["unmatched"]
            if not isinstance(data__unmatched, (bool, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".unmatched must be boolean or null", value=data__unmatched, name="" + (name_prefix or "data") + ".unmatched", definition={'description': 'True when the call of the result was not found.', 'type': ['boolean', 'null']}, rule='type')
        if "attachments" in data_keys:
            data_keys.remove("attachments")
            data__attachments = data["attachments"]
            if not isinstance(data__attachments, (list, tuple, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".attachments must be array or null", value=data__attachments, name="" + (name_prefix or "data") + ".attachments", definition={'description': 'The images and files that came with it.', 'type': ['array', 'null'], 'items': {'description': 'An image or file, described without its data.', 'type': 'object', 'properties': {'name': {'description': 'Its name.', 'type': ['string', 'null']}, 'media_type': {'description': 'Its media type.', 'type': ['string', 'null']}, 'bytes': {'description': 'Its size in bytes.', 'type': ['integer', 'null'], 'minimum': 0}, 'sha256': {'description': 'The SHA-256 hash of its data, in hexadecimal.', 'type': ['string', 'null']}}}}, rule='type')
            data__attachments_is_list = isinstance(data__attachments, (list, tuple))
            if data__attachments_is_list:
                data__attachments_len = len(data__attachments)
                for data__attachments_x, data__attachments_item in enumerate(data__attachments):
                    validate___definitions_attachment(data__attachments_item, custom_formats, (name_prefix or "data") + ".attachments[{data__attachments_x}]".format(**locals()))
    return data

def validate___definitions_attachment(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'An image or file, described without its data.', 'type': 'object', 'properties': {'name': {'description': 'Its name.', 'type': ['string', 'null']}, 'media_type': {'description': 'Its media type.', 'type': ['string', 'null']}, 'bytes': {'description': 'Its size in bytes.', 'type': ['integer', 'null'], 'minimum': 0}, 'sha256': {'description': 'The SHA-256 hash of its data, in hexadecimal.', 'type': ['string', 'null']}}}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data_keys = set(data.keys())
        if "name" in data_keys:
            data_keys.remove("name")
            data__name = data["name"]
            if not isinstance(data__name, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".name must be string or null", value=data__name, name="" + (name_prefix or "data") + ".name", definition={'description': 'Its name.', 'type': ['string', 'null']}, rule='type')
        if "media_type" in data_keys:
            data_keys.remove("media_type")
            data__mediatype = data["media_type"]
            if not isinstance(data__mediatype, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".media_type must be string or null", value=data__mediatype, name="" + (name_prefix or "data") + ".media_type", definition={'description': 'Its media type.', 'type': ['string', 'null']}, rule='type')
        if "bytes" in data_keys:
            data_keys.remove("bytes")
            data__bytes = data["bytes"]
            if not isinstance(data__bytes, (int, NoneType)) and not (isinstance(data__bytes, float) and data__bytes.is_integer()) or isinstance(data__bytes, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".bytes must be integer or null", value=data__bytes, name="" + (name_prefix or "data") + ".bytes", definition={'description': 'Its size in bytes.', 'type': ['integer', 'null'], 'minimum': 0}, rule='type')
            if isinstance(data__bytes, (int, float, Decimal)) and not isinstance(data__bytes, bool):
                if data__bytes < 0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".bytes must be bigger than or equal to 0", value=data__bytes, name="" + (name_prefix or "data") + ".bytes", definition={'description': 'Its size in bytes.', 'type': ['integer', 'null'], 'minimum': 0}, rule='minimum')
        if "sha256" in data_keys:
            data_keys.remove("sha256")
            data__sha256 = data["sha256"]
            if not isinstance(data__sha256, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".sha256 must be string or null", value=data__sha256, name="" + (name_prefix or "data") + ".sha256", definition={'description': 'The SHA-256 hash of its data, in hexadecimal.', 'type': ['string', 'null']}, rule='type')
    return data

def validate___definitions_extendedtoolcall(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'type': 'object', 'properties': {'extra': {'type': ['object', 'null'], 'properties': {'eatif': {'description': '`extra.eatif` on a tool call.', 'type': 'object', 'properties': {'title': {'description': "The harness's display name for the call, when it differs from the name of the tool.", 'type': ['string', 'null']}, 'category': {'description': 'The kind of tool, such as shell, edit, read, search, web, task, skill or mcp.', 'type': ['string', 'null']}, 'target': {'description': 'The file or path that the call acted on.', 'type': ['string', 'null']}, 'status': {'description': 'How the call ended. eatif writes completed, error, interrupted, or pending for a call without a result.', 'type': ['string', 'null']}, 'started_at': {'description': 'When the call was made.', 'type': ['string', 'null']}, 'original_id': {'description': 'The id in the log, when the export renamed a repeated one.', 'type': ['string', 'null']}, 'code_mode_wrapper': {'description': 'Set when the call is a script that runs other tools. eatif writes true.', 'anyOf': [{'type': 'boolean'}, {'type': 'string'}, {'type': 'object'}, {'type': 'null'}]}, 'mcp_server': {'description': 'The MCP server that provides the tool.', 'type': ['string', 'null']}}}}}}}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data_keys = set(data.keys())
        if "extra" in data_keys:
            data_keys.remove("extra")
            data__extra = data["extra"]
            if not isinstance(data__extra, (dict, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".extra must be object or null", value=data__extra, name="" + (name_prefix or "data") + ".extra", definition={'type': ['object', 'null'], 'properties': {'eatif': {'description': '`extra.eatif` on a tool call.', 'type': 'object', 'properties': {'title': {'description': "The harness's display name for the call, when it differs from the name of the tool.", 'type': ['string', 'null']}, 'category': {'description': 'The kind of tool, such as shell, edit, read, search, web, task, skill or mcp.', 'type': ['string', 'null']}, 'target': {'description': 'The file or path that the call acted on.', 'type': ['string', 'null']}, 'status': {'description': 'How the call ended. eatif writes completed, error, interrupted, or pending for a call without a result.', 'type': ['string', 'null']}, 'started_at': {'description': 'When the call was made.', 'type': ['string', 'null']}, 'original_id': {'description': 'The id in the log, when the export renamed a repeated one.', 'type': ['string', 'null']}, 'code_mode_wrapper': {'description': 'Set when the call is a script that runs other tools. eatif writes true.', 'anyOf': [{'type': 'boolean'}, {'type': 'string'}, {'type': 'object'}, {'type': 'null'}]}, 'mcp_server': {'description': 'The MCP server that provides the tool.', 'type': ['string', 'null']}}}}}, rule='type')
            data__extra_is_dict = isinstance(data__extra, dict)
            if data__extra_is_dict:
                data__extra_keys = set(data__extra.keys())
                if "eatif" in data__extra_keys:
                    data__extra_keys.remove("eatif")
                    data__extra__eatif = data__extra["eatif"]
                    validate___definitions_toolcallextension(data__extra__eatif, custom_formats, (name_prefix or "data") + ".extra.eatif")
    return data

def validate___definitions_toolcallextension(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': '`extra.eatif` on a tool call.', 'type': 'object', 'properties': {'title': {'description': "The harness's display name for the call, when it differs from the name of the tool.", 'type': ['string', 'null']}, 'category': {'description': 'The kind of tool, such as shell, edit, read, search, web, task, skill or mcp.', 'type': ['string', 'null']}, 'target': {'description': 'The file or path that the call acted on.', 'type': ['string', 'null']}, 'status': {'description': 'How the call ended. eatif writes completed, error, interrupted, or pending for a call without a result.', 'type': ['string', 'null']}, 'started_at': {'description': 'When the call was made.', 'type': ['string', 'null']}, 'original_id': {'description': 'The id in the log, when the export renamed a repeated one.', 'type': ['string', 'null']}, 'code_mode_wrapper': {'description': 'Set when the call is a script that runs other tools. eatif writes true.', 'anyOf': [{'type': 'boolean'}, {'type': 'string'}, {'type': 'object'}, {'type': 'null'}]}, 'mcp_server': {'description': 'The MCP server that provides the tool.', 'type': ['string', 'null']}}}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data_keys = set(data.keys())
        if "title" in data_keys:
            data_keys.remove("title")
            data__title = data["title"]
            if not isinstance(data__title, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".title must be string or null", value=data__title, name="" + (name_prefix or "data") + ".title", definition={'description': "The harness's display name for the call, when it differs from the name of the tool.", 'type': ['string', 'null']}, rule='type')
        if "category" in data_keys:
            data_keys.remove("category")
            data__category = data["category"]
            if not isinstance(data__category, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".category must be string or null", value=data__category, name="" + (name_prefix or "data") + ".category", definition={'description': 'The kind of tool, such as shell, edit, read, search, web, task, skill or mcp.', 'type': ['string', 'null']}, rule='type')
        if "target" in data_keys:
            data_keys.remove("target")
            data__target = data["target"]
            if not isinstance(data__target, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".target must be string or null", value=data__target, name="" + (name_prefix or "data") + ".target", definition={'description': 'The file or path that the call acted on.', 'type': ['string', 'null']}, rule='type')
        if "status" in data_keys:
            data_keys.remove("status")
            data__status = data["status"]
            if not isinstance(data__status, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".status must be string or null", value=data__status, name="" + (name_prefix or "data") + ".status", definition={'description': 'How the call ended. eatif writes completed, error, interrupted, or pending for a call without a result.', 'type': ['string', 'null']}, rule='type')
        if "started_at" in data_keys:
            data_keys.remove("started_at")
            data__startedat = data["started_at"]
            if not isinstance(data__startedat, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".started_at must be string or null", value=data__startedat, name="" + (name_prefix or "data") + ".started_at", definition={'description': 'When the call was made.', 'type': ['string', 'null']}, rule='type')
        if "original_id" in data_keys:
            data_keys.remove("original_id")
            data__originalid = data["original_id"]
            if not isinstance(data__originalid, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".original_id must be string or null", value=data__originalid, name="" + (name_prefix or "data") + ".original_id", definition={'description': 'The id in the log, when the export renamed a repeated one.', 'type': ['string', 'null']}, rule='type')
        if "code_mode_wrapper" in data_keys:
            data_keys.remove("code_mode_wrapper")
            data__codemodewrapper = data["code_mode_wrapper"]
            data__codemodewrapper_any_of_count1 = 0
            if not data__codemodewrapper_any_of_count1:
                try:
                    if not isinstance(data__codemodewrapper, (bool)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".code_mode_wrapper must be boolean", value=data__codemodewrapper, name="" + (name_prefix or "data") + ".code_mode_wrapper", definition={'type': 'boolean'}, rule='type')
                    data__codemodewrapper_any_of_count1 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__codemodewrapper_any_of_count1:
                try:
                    if not isinstance(data__codemodewrapper, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".code_mode_wrapper must be string", value=data__codemodewrapper, name="" + (name_prefix or "data") + ".code_mode_wrapper", definition={'type': 'string'}, rule='type')
                    data__codemodewrapper_any_of_count1 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__codemodewrapper_any_of_count1:
                try:
                    if not isinstance(data__codemodewrapper, (dict)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".code_mode_wrapper must be object", value=data__codemodewrapper, name="" + (name_prefix or "data") + ".code_mode_wrapper", definition={'type': 'object'}, rule='type')
                    data__codemodewrapper_any_of_count1 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__codemodewrapper_any_of_count1:
                try:
                    if not isinstance(data__codemodewrapper, (NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".code_mode_wrapper must be null", value=data__codemodewrapper, name="" + (name_prefix or "data") + ".code_mode_wrapper", definition={'type': 'null'}, rule='type')
                    data__codemodewrapper_any_of_count1 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__codemodewrapper_any_of_count1:
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".code_mode_wrapper cannot be validated by any definition", value=data__codemodewrapper, name="" + (name_prefix or "data") + ".code_mode_wrapper", definition={'description': 'Set when the call is a script that runs other tools. eatif writes true.', 'anyOf': [{'type': 'boolean'}, {'type': 'string'}, {'type': 'object'}, {'type': 'null'}]}, rule='anyOf')
        if "mcp_server" in data_keys:
            data_keys.remove("mcp_server")
            data__mcpserver = data["mcp_server"]
            if not isinstance(data__mcpserver, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".mcp_server must be string or null", value=data__mcpserver, name="" + (name_prefix or "data") + ".mcp_server", definition={'description': 'The MCP server that provides the tool.', 'type': ['string', 'null']}, rule='type')
    return data

def validate___definitions_stepextension(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': '`extra.eatif` on a step.', 'type': 'object', 'properties': {'kind': {'description': 'What the step is.', 'type': ['string', 'null'], 'enum': ['prompt', 'agent_message', 'response', 'reasoning', 'system_prompt', 'compaction', 'delegation', 'tool_result', None]}, 'message_indexes': {'description': 'The positions, from 0, of the transcript messages that the step was built from.', 'type': ['array', 'null'], 'items': {'type': 'integer', 'minimum': 0}}, 'roles': {'description': 'The roles of those messages, when there are several, or one other than user, assistant, system and tool.', 'type': ['array', 'null'], 'items': {'type': 'string'}}, 'human': {'description': 'On a user step: true if a person typed it, false if a harness or an agent wrote it, absent if the log does not say.', 'type': ['boolean', 'null']}, 'timestamp_status': {'description': 'Set when the log has no reliable time, so that the step has no timestamp.', 'type': ['string', 'null'], 'enum': ['session-order-only', None]}, 'provider_ids': {'description': 'The ids that the provider and the harness gave the messages.', 'anyOf': [{'description': 'The ids behind a step.', 'type': 'object', 'properties': {'request_ids': {'description': "The provider's request ids.", 'type': ['array', 'null'], 'items': {'type': 'string'}}, 'message_ids': {'description': "The provider's message ids.", 'type': ['array', 'null'], 'items': {'type': 'string'}}, 'uuids': {'description': "The harness's ids for its records.", 'type': ['array', 'null'], 'items': {'type': 'string'}}}}, {'type': 'null'}]}, 'usage': {'description': 'The token split of the step.', 'anyOf': [{'description': 'The token split of a step.', 'type': 'object', 'properties': {'input_tokens': {'description': 'Fresh input tokens: neither read from a cache nor written to one.', 'type': ['integer', 'null']}, 'cache_read_input_tokens': {'description': 'Input tokens read from a cache.', 'type': ['integer', 'null']}, 'cache_creation_input_tokens': {'description': 'Input tokens written to a cache.', 'type': ['integer', 'null']}, 'output_tokens': {'description': 'Output tokens, reasoning included.', 'type': ['integer', 'null']}, 'reasoning_tokens': {'description': 'The part of the output that was reasoning, if the provider reported it.', 'type': ['integer', 'null']}, 'estimated': {'description': 'True when the harness only estimated the usage, which is then left out of metrics.', 'type': ['boolean', 'null']}}}, {'type': 'null'}]}, 'cost_source': {'description': '`estimated` when there is a cost, which then comes from a price list.', 'type': ['string', 'null'], 'enum': ['estimated', None]}, 'stop_reason': {'description': 'Why the model stopped, as the harness recorded it.', 'type': ['string', 'null']}, 'permission_mode': {'description': 'The permission mode, as the harness recorded it.', 'type': ['string', 'null']}, 'sidechain': {'description': "True for a subagent's message that the harness kept inside the parent's log.", 'type': ['boolean', 'null']}, 'agent_id': {'description': 'The subagent that such a message belongs to.', 'type': ['string', 'null']}, 'delegation': {'description': 'On a subagent update: who told whom.', 'anyOf': [{'description': 'The envelope of an update from a subagent.', 'type': 'object', 'properties': {'message_type': {'description': 'The kind of update.', 'type': ['string', 'null']}, 'task_name': {'description': 'The task that it concerns.', 'type': ['string', 'null']}, 'author': {'description': 'Who sent it.', 'type': ['string', 'null']}, 'recipient': {'description': 'Who received it.', 'type': ['string', 'null']}}}, {'type': 'null'}]}, 'attachments': {'description': 'The images and files that came with it.', 'type': ['array', 'null'], 'items': {'description': 'An image or file, described without its data.', 'type': 'object', 'properties': {'name': {'description': 'Its name.', 'type': ['string', 'null']}, 'media_type': {'description': 'Its media type.', 'type': ['string', 'null']}, 'bytes': {'description': 'Its size in bytes.', 'type': ['integer', 'null'], 'minimum': 0}, 'sha256': {'description': 'The SHA-256 hash of its data, in hexadecimal.', 'type': ['string', 'null']}}}}, 'context': {'description': 'The harness records written before the step.', 'type': ['array', 'null'], 'items': {'description': 'A record that a harness wrote about itself, such as a hook result or a change of mode.', 'type': 'object', 'properties': {'message_index': {'description': 'Its position in the transcript, from 0.', 'type': ['integer', 'null'], 'minimum': 0}, 'timestamp': {'description': 'When it was written.', 'type': ['string', 'null']}, 'role': {'description': 'The role under which it was recorded.', 'type': ['string', 'null']}, 'kind': {'description': "The harness's type for it, such as `claude_hook_success`.", 'type': ['string', 'null']}, 'title': {'description': 'A short name for it.', 'type': ['string', 'null']}, 'text': {'description': 'What it says.', 'type': ['string', 'null']}}}}}}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data_keys = set(data.keys())
        if "kind" in data_keys:
            data_keys.remove("kind")
            data__kind = data["kind"]
            if not isinstance(data__kind, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".kind must be string or null", value=data__kind, name="" + (name_prefix or "data") + ".kind", definition={'description': 'What the step is.', 'type': ['string', 'null'], 'enum': ['prompt', 'agent_message', 'response', 'reasoning', 'system_prompt', 'compaction', 'delegation', 'tool_result', None]}, rule='type')
            if not (isinstance(data__kind, str) and data__kind == 'prompt' or isinstance(data__kind, str) and data__kind == 'agent_message' or isinstance(data__kind, str) and data__kind == 'response' or isinstance(data__kind, str) and data__kind == 'reasoning' or isinstance(data__kind, str) and data__kind == 'system_prompt' or isinstance(data__kind, str) and data__kind == 'compaction' or isinstance(data__kind, str) and data__kind == 'delegation' or isinstance(data__kind, str) and data__kind == 'tool_result' or data__kind is None):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".kind must be one of ['prompt', 'agent_message', 'response', 'reasoning', 'system_prompt', 'compaction', 'delegation', 'tool_result', None]", value=data__kind, name="" + (name_prefix or "data") + ".kind", definition={'description': 'What the step is.', 'type': ['string', 'null'], 'enum': ['prompt', 'agent_message', 'response', 'reasoning', 'system_prompt', 'compaction', 'delegation', 'tool_result', None]}, rule='enum')
        if "message_indexes" in data_keys:
            data_keys.remove("message_indexes")
            data__messageindexes = data["message_indexes"]
            if not isinstance(data__messageindexes, (list, tuple, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".message_indexes must be array or null", value=data__messageindexes, name="" + (name_prefix or "data") + ".message_indexes", definition={'description': 'The positions, from 0, of the transcript messages that the step was built from.', 'type': ['array', 'null'], 'items': {'type': 'integer', 'minimum': 0}}, rule='type')
            data__messageindexes_is_list = isinstance(data__messageindexes, (list, tuple))
            if data__messageindexes_is_list:
                data__messageindexes_len = len(data__messageindexes)
                for data__messageindexes_x, data__messageindexes_item in enumerate(data__messageindexes):
                    if not isinstance(data__messageindexes_item, (int)) and not (isinstance(data__messageindexes_item, float) and data__messageindexes_item.is_integer()) or isinstance(data__messageindexes_item, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".message_indexes[{data__messageindexes_x}]".format(**locals()) + " must be integer", value=data__messageindexes_item, name="" + (name_prefix or "data") + ".message_indexes[{data__messageindexes_x}]".format(**locals()) + "", definition={'type': 'integer', 'minimum': 0}, rule='type')
                    if isinstance(data__messageindexes_item, (int, float, Decimal)) and not isinstance(data__messageindexes_item, bool):
                        if data__messageindexes_item < 0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".message_indexes[{data__messageindexes_x}]".format(**locals()) + " must be bigger than or equal to 0", value=data__messageindexes_item, name="" + (name_prefix or "data") + ".message_indexes[{data__messageindexes_x}]".format(**locals()) + "", definition={'type': 'integer', 'minimum': 0}, rule='minimum')
        if "roles" in data_keys:
            data_keys.remove("roles")
            data__roles = data["roles"]
            if not isinstance(data__roles, (list, tuple, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".roles must be array or null", value=data__roles, name="" + (name_prefix or "data") + ".roles", definition={'description': 'The roles of those messages, when there are several, or one other than user, assistant, system and tool.', 'type': ['array', 'null'], 'items': {'type': 'string'}}, rule='type')
            data__roles_is_list = isinstance(data__roles, (list, tuple))
            if data__roles_is_list:
                data__roles_len = len(data__roles)
                for data__roles_x, data__roles_item in enumerate(data__roles):
                    if not isinstance(data__roles_item, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".roles[{data__roles_x}]".format(**locals()) + " must be string", value=data__roles_item, name="" + (name_prefix or "data") + ".roles[{data__roles_x}]".format(**locals()) + "", definition={'type': 'string'}, rule='type')
        if "human" in data_keys:
            data_keys.remove("human")
            data__human = data["human"]
            if not isinstance(data__human, (bool, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".human must be boolean or null", value=data__human, name="" + (name_prefix or "data") + ".human", definition={'description': 'On a user step: true if a person typed it, false if a harness or an agent wrote it, absent if the log does not say.', 'type': ['boolean', 'null']}, rule='type')
        if "timestamp_status" in data_keys:
            data_keys.remove("timestamp_status")
            data__timestampstatus = data["timestamp_status"]
            if not isinstance(data__timestampstatus, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".timestamp_status must be string or null", value=data__timestampstatus, name="" + (name_prefix or "data") + ".timestamp_status", definition={'description': 'Set when the log has no reliable time, so that the step has no timestamp.', 'type': ['string', 'null'], 'enum': ['session-order-only', None]}, rule='type')
            if not (isinstance(data__timestampstatus, str) and data__timestampstatus == 'session-order-only' or data__timestampstatus is None):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".timestamp_status must be one of ['session-order-only', None]", value=data__timestampstatus, name="" + (name_prefix or "data") + ".timestamp_status", definition={'description': 'Set when the log has no reliable time, so that the step has no timestamp.', 'type': ['string', 'null'], 'enum': ['session-order-only', None]}, rule='enum')
        if "provider_ids" in data_keys:
            data_keys.remove("provider_ids")
            data__providerids = data["provider_ids"]
            data__providerids_any_of_count2 = 0
            if not data__providerids_any_of_count2:
                try:
                    validate___definitions_providerids(data__providerids, custom_formats, (name_prefix or "data") + ".provider_ids")
                    data__providerids_any_of_count2 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__providerids_any_of_count2:
                try:
                    if not isinstance(data__providerids, (NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".provider_ids must be null", value=data__providerids, name="" + (name_prefix or "data") + ".provider_ids", definition={'type': 'null'}, rule='type')
                    data__providerids_any_of_count2 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__providerids_any_of_count2:
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".provider_ids cannot be validated by any definition", value=data__providerids, name="" + (name_prefix or "data") + ".provider_ids", definition={'description': 'The ids that the provider and the harness gave the messages.', 'anyOf': [{'description': 'The ids behind a step.', 'type': 'object', 'properties': {'request_ids': {'description': "The provider's request ids.", 'type': ['array', 'null'], 'items': {'type': 'string'}}, 'message_ids': {'description': "The provider's message ids.", 'type': ['array', 'null'], 'items': {'type': 'string'}}, 'uuids': {'description': "The harness's ids for its records.", 'type': ['array', 'null'], 'items': {'type': 'string'}}}}, {'type': 'null'}]}, rule='anyOf')
        if "usage" in data_keys:
            data_keys.remove("usage")
            data__usage = data["usage"]
            data__usage_any_of_count3 = 0
            if not data__usage_any_of_count3:
                try:
                    validate___definitions_usage(data__usage, custom_formats, (name_prefix or "data") + ".usage")
                    data__usage_any_of_count3 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__usage_any_of_count3:
                try:
                    if not isinstance(data__usage, (NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".usage must be null", value=data__usage, name="" + (name_prefix or "data") + ".usage", definition={'type': 'null'}, rule='type')
                    data__usage_any_of_count3 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__usage_any_of_count3:
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".usage cannot be validated by any definition", value=data__usage, name="" + (name_prefix or "data") + ".usage", definition={'description': 'The token split of the step.', 'anyOf': [{'description': 'The token split of a step.', 'type': 'object', 'properties': {'input_tokens': {'description': 'Fresh input tokens: neither read from a cache nor written to one.', 'type': ['integer', 'null']}, 'cache_read_input_tokens': {'description': 'Input tokens read from a cache.', 'type': ['integer', 'null']}, 'cache_creation_input_tokens': {'description': 'Input tokens written to a cache.', 'type': ['integer', 'null']}, 'output_tokens': {'description': 'Output tokens, reasoning included.', 'type': ['integer', 'null']}, 'reasoning_tokens': {'description': 'The part of the output that was reasoning, if the provider reported it.', 'type': ['integer', 'null']}, 'estimated': {'description': 'True when the harness only estimated the usage, which is then left out of metrics.', 'type': ['boolean', 'null']}}}, {'type': 'null'}]}, rule='anyOf')
        if "cost_source" in data_keys:
            data_keys.remove("cost_source")
            data__costsource = data["cost_source"]
            if not isinstance(data__costsource, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".cost_source must be string or null", value=data__costsource, name="" + (name_prefix or "data") + ".cost_source", definition={'description': '`estimated` when there is a cost, which then comes from a price list.', 'type': ['string', 'null'], 'enum': ['estimated', None]}, rule='type')
            if not (isinstance(data__costsource, str) and data__costsource == 'estimated' or data__costsource is None):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".cost_source must be one of ['estimated', None]", value=data__costsource, name="" + (name_prefix or "data") + ".cost_source", definition={'description': '`estimated` when there is a cost, which then comes from a price list.', 'type': ['string', 'null'], 'enum': ['estimated', None]}, rule='enum')
        if "stop_reason" in data_keys:
            data_keys.remove("stop_reason")
            data__stopreason = data["stop_reason"]
            if not isinstance(data__stopreason, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".stop_reason must be string or null", value=data__stopreason, name="" + (name_prefix or "data") + ".stop_reason", definition={'description': 'Why the model stopped, as the harness recorded it.', 'type': ['string', 'null']}, rule='type')
        if "permission_mode" in data_keys:
            data_keys.remove("permission_mode")
            data__permissionmode = data["permission_mode"]
            if not isinstance(data__permissionmode, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".permission_mode must be string or null", value=data__permissionmode, name="" + (name_prefix or "data") + ".permission_mode", definition={'description': 'The permission mode, as the harness recorded it.', 'type': ['string', 'null']}, rule='type')
        if "sidechain" in data_keys:
            data_keys.remove("sidechain")
            data__sidechain = data["sidechain"]
            if not isinstance(data__sidechain, (bool, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".sidechain must be boolean or null", value=data__sidechain, name="" + (name_prefix or "data") + ".sidechain", definition={'description': "True for a subagent's message that the harness kept inside the parent's log.", 'type': ['boolean', 'null']}, rule='type')
        if "agent_id" in data_keys:
            data_keys.remove("agent_id")
            data__agentid = data["agent_id"]
            if not isinstance(data__agentid, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".agent_id must be string or null", value=data__agentid, name="" + (name_prefix or "data") + ".agent_id", definition={'description': 'The subagent that such a message belongs to.', 'type': ['string', 'null']}, rule='type')
        if "delegation" in data_keys:
            data_keys.remove("delegation")
            data__delegation = data["delegation"]
            data__delegation_any_of_count4 = 0
            if not data__delegation_any_of_count4:
                try:
                    validate___definitions_delegation(data__delegation, custom_formats, (name_prefix or "data") + ".delegation")
                    data__delegation_any_of_count4 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__delegation_any_of_count4:
                try:
                    if not isinstance(data__delegation, (NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".delegation must be null", value=data__delegation, name="" + (name_prefix or "data") + ".delegation", definition={'type': 'null'}, rule='type')
                    data__delegation_any_of_count4 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__delegation_any_of_count4:
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".delegation cannot be validated by any definition", value=data__delegation, name="" + (name_prefix or "data") + ".delegation", definition={'description': 'On a subagent update: who told whom.', 'anyOf': [{'description': 'The envelope of an update from a subagent.', 'type': 'object', 'properties': {'message_type': {'description': 'The kind of update.', 'type': ['string', 'null']}, 'task_name': {'description': 'The task that it concerns.', 'type': ['string', 'null']}, 'author': {'description': 'Who sent it.', 'type': ['string', 'null']}, 'recipient': {'description': 'Who received it.', 'type': ['string', 'null']}}}, {'type': 'null'}]}, rule='anyOf')
        if "attachments" in data_keys:
            data_keys.remove("attachments")
            data__attachments = data["attachments"]
            if not isinstance(data__attachments, (list, tuple, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".attachments must be array or null", value=data__attachments, name="" + (name_prefix or "data") + ".attachments", definition={'description': 'The images and files that came with it.', 'type': ['array', 'null'], 'items': {'description': 'An image or file, described without its data.', 'type': 'object', 'properties': {'name': {'description': 'Its name.', 'type': ['string', 'null']}, 'media_type': {'description': 'Its media type.', 'type': ['string', 'null']}, 'bytes': {'description': 'Its size in bytes.', 'type': ['integer', 'null'], 'minimum': 0}, 'sha256': {'description': 'The SHA-256 hash of its data, in hexadecimal.', 'type': ['string', 'null']}}}}, rule='type')
            data__attachments_is_list = isinstance(data__attachments, (list, tuple))
            if data__attachments_is_list:
                data__attachments_len = len(data__attachments)
                for data__attachments_x, data__attachments_item in enumerate(data__attachments):
                    validate___definitions_attachment(data__attachments_item, custom_formats, (name_prefix or "data") + ".attachments[{data__attachments_x}]".format(**locals()))
        if "context" in data_keys:
            data_keys.remove("context")
            data__context = data["context"]
            if not isinstance(data__context, (list, tuple, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".context must be array or null", value=data__context, name="" + (name_prefix or "data") + ".context", definition={'description': 'The harness records written before the step.', 'type': ['array', 'null'], 'items': {'description': 'A record that a harness wrote about itself, such as a hook result or a change of mode.', 'type': 'object', 'properties': {'message_index': {'description': 'Its position in the transcript, from 0.', 'type': ['integer', 'null'], 'minimum': 0}, 'timestamp': {'description': 'When it was written.', 'type': ['string', 'null']}, 'role': {'description': 'The role under which it was recorded.', 'type': ['string', 'null']}, 'kind': {'description': "The harness's type for it, such as `claude_hook_success`.", 'type': ['string', 'null']}, 'title': {'description': 'A short name for it.', 'type': ['string', 'null']}, 'text': {'description': 'What it says.', 'type': ['string', 'null']}}}}, rule='type')
            data__context_is_list = isinstance(data__context, (list, tuple))
            if data__context_is_list:
                data__context_len = len(data__context)
                for data__context_x, data__context_item in enumerate(data__context):
                    validate___definitions_contextentry(data__context_item, custom_formats, (name_prefix or "data") + ".context[{data__context_x}]".format(**locals()))
    return data

def validate___definitions_contextentry(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'A record that a harness wrote about itself, such as a hook result or a change of mode.', 'type': 'object', 'properties': {'message_index': {'description': 'Its position in the transcript, from 0.', 'type': ['integer', 'null'], 'minimum': 0}, 'timestamp': {'description': 'When it was written.', 'type': ['string', 'null']}, 'role': {'description': 'The role under which it was recorded.', 'type': ['string', 'null']}, 'kind': {'description': "The harness's type for it, such as `claude_hook_success`.", 'type': ['string', 'null']}, 'title': {'description': 'A short name for it.', 'type': ['string', 'null']}, 'text': {'description': 'What it says.', 'type': ['string', 'null']}}}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data_keys = set(data.keys())
        if "message_index" in data_keys:
            data_keys.remove("message_index")
            data__messageindex = data["message_index"]
            if not isinstance(data__messageindex, (int, NoneType)) and not (isinstance(data__messageindex, float) and data__messageindex.is_integer()) or isinstance(data__messageindex, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".message_index must be integer or null", value=data__messageindex, name="" + (name_prefix or "data") + ".message_index", definition={'description': 'Its position in the transcript, from 0.', 'type': ['integer', 'null'], 'minimum': 0}, rule='type')
            if isinstance(data__messageindex, (int, float, Decimal)) and not isinstance(data__messageindex, bool):
                if data__messageindex < 0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".message_index must be bigger than or equal to 0", value=data__messageindex, name="" + (name_prefix or "data") + ".message_index", definition={'description': 'Its position in the transcript, from 0.', 'type': ['integer', 'null'], 'minimum': 0}, rule='minimum')
        if "timestamp" in data_keys:
            data_keys.remove("timestamp")
            data__timestamp = data["timestamp"]
            if not isinstance(data__timestamp, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".timestamp must be string or null", value=data__timestamp, name="" + (name_prefix or "data") + ".timestamp", definition={'description': 'When it was written.', 'type': ['string', 'null']}, rule='type')
        if "role" in data_keys:
            data_keys.remove("role")
            data__role = data["role"]
            if not isinstance(data__role, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".role must be string or null", value=data__role, name="" + (name_prefix or "data") + ".role", definition={'description': 'The role under which it was recorded.', 'type': ['string', 'null']}, rule='type')
        if "kind" in data_keys:
            data_keys.remove("kind")
            data__kind = data["kind"]
            if not isinstance(data__kind, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".kind must be string or null", value=data__kind, name="" + (name_prefix or "data") + ".kind", definition={'description': "The harness's type for it, such as `claude_hook_success`.", 'type': ['string', 'null']}, rule='type')
        if "title" in data_keys:
            data_keys.remove("title")
            data__title = data["title"]
            if not isinstance(data__title, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".title must be string or null", value=data__title, name="" + (name_prefix or "data") + ".title", definition={'description': 'A short name for it.', 'type': ['string', 'null']}, rule='type')
        if "text" in data_keys:
            data_keys.remove("text")
            data__text = data["text"]
            if not isinstance(data__text, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".text must be string or null", value=data__text, name="" + (name_prefix or "data") + ".text", definition={'description': 'What it says.', 'type': ['string', 'null']}, rule='type')
    return data

def validate___definitions_delegation(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'The envelope of an update from a subagent.', 'type': 'object', 'properties': {'message_type': {'description': 'The kind of update.', 'type': ['string', 'null']}, 'task_name': {'description': 'The task that it concerns.', 'type': ['string', 'null']}, 'author': {'description': 'Who sent it.', 'type': ['string', 'null']}, 'recipient': {'description': 'Who received it.', 'type': ['string', 'null']}}}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data_keys = set(data.keys())
        if "message_type" in data_keys:
            data_keys.remove("message_type")
            data__messagetype = data["message_type"]
            if not isinstance(data__messagetype, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".message_type must be string or null", value=data__messagetype, name="" + (name_prefix or "data") + ".message_type", definition={'description': 'The kind of update.', 'type': ['string', 'null']}, rule='type')
        if "task_name" in data_keys:
            data_keys.remove("task_name")
            data__taskname = data["task_name"]
            if not isinstance(data__taskname, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".task_name must be string or null", value=data__taskname, name="" + (name_prefix or "data") + ".task_name", definition={'description': 'The task that it concerns.', 'type': ['string', 'null']}, rule='type')
        if "author" in data_keys:
            data_keys.remove("author")
            data__author = data["author"]
            if not isinstance(data__author, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".author must be string or null", value=data__author, name="" + (name_prefix or "data") + ".author", definition={'description': 'Who sent it.', 'type': ['string', 'null']}, rule='type')
        if "recipient" in data_keys:
            data_keys.remove("recipient")
            data__recipient = data["recipient"]
            if not isinstance(data__recipient, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".recipient must be string or null", value=data__recipient, name="" + (name_prefix or "data") + ".recipient", definition={'description': 'Who received it.', 'type': ['string', 'null']}, rule='type')
    return data

def validate___definitions_usage(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'The token split of a step.', 'type': 'object', 'properties': {'input_tokens': {'description': 'Fresh input tokens: neither read from a cache nor written to one.', 'type': ['integer', 'null']}, 'cache_read_input_tokens': {'description': 'Input tokens read from a cache.', 'type': ['integer', 'null']}, 'cache_creation_input_tokens': {'description': 'Input tokens written to a cache.', 'type': ['integer', 'null']}, 'output_tokens': {'description': 'Output tokens, reasoning included.', 'type': ['integer', 'null']}, 'reasoning_tokens': {'description': 'The part of the output that was reasoning, if the provider reported it.', 'type': ['integer', 'null']}, 'estimated': {'description': 'True when the harness only estimated the usage, which is then left out of metrics.', 'type': ['boolean', 'null']}}}, rule='type')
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
        if "estimated" in data_keys:
            data_keys.remove("estimated")
            data__estimated = data["estimated"]
            if not isinstance(data__estimated, (bool, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".estimated must be boolean or null", value=data__estimated, name="" + (name_prefix or "data") + ".estimated", definition={'description': 'True when the harness only estimated the usage, which is then left out of metrics.', 'type': ['boolean', 'null']}, rule='type')
    return data

def validate___definitions_providerids(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'The ids behind a step.', 'type': 'object', 'properties': {'request_ids': {'description': "The provider's request ids.", 'type': ['array', 'null'], 'items': {'type': 'string'}}, 'message_ids': {'description': "The provider's message ids.", 'type': ['array', 'null'], 'items': {'type': 'string'}}, 'uuids': {'description': "The harness's ids for its records.", 'type': ['array', 'null'], 'items': {'type': 'string'}}}}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data_keys = set(data.keys())
        if "request_ids" in data_keys:
            data_keys.remove("request_ids")
            data__requestids = data["request_ids"]
            if not isinstance(data__requestids, (list, tuple, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".request_ids must be array or null", value=data__requestids, name="" + (name_prefix or "data") + ".request_ids", definition={'description': "The provider's request ids.", 'type': ['array', 'null'], 'items': {'type': 'string'}}, rule='type')
            data__requestids_is_list = isinstance(data__requestids, (list, tuple))
            if data__requestids_is_list:
                data__requestids_len = len(data__requestids)
                for data__requestids_x, data__requestids_item in enumerate(data__requestids):
                    if not isinstance(data__requestids_item, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".request_ids[{data__requestids_x}]".format(**locals()) + " must be string", value=data__requestids_item, name="" + (name_prefix or "data") + ".request_ids[{data__requestids_x}]".format(**locals()) + "", definition={'type': 'string'}, rule='type')
        if "message_ids" in data_keys:
            data_keys.remove("message_ids")
            data__messageids = data["message_ids"]
            if not isinstance(data__messageids, (list, tuple, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".message_ids must be array or null", value=data__messageids, name="" + (name_prefix or "data") + ".message_ids", definition={'description': "The provider's message ids.", 'type': ['array', 'null'], 'items': {'type': 'string'}}, rule='type')
            data__messageids_is_list = isinstance(data__messageids, (list, tuple))
            if data__messageids_is_list:
                data__messageids_len = len(data__messageids)
                for data__messageids_x, data__messageids_item in enumerate(data__messageids):
                    if not isinstance(data__messageids_item, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".message_ids[{data__messageids_x}]".format(**locals()) + " must be string", value=data__messageids_item, name="" + (name_prefix or "data") + ".message_ids[{data__messageids_x}]".format(**locals()) + "", definition={'type': 'string'}, rule='type')
        if "uuids" in data_keys:
            data_keys.remove("uuids")
            data__uuids = data["uuids"]
            if not isinstance(data__uuids, (list, tuple, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".uuids must be array or null", value=data__uuids, name="" + (name_prefix or "data") + ".uuids", definition={'description': "The harness's ids for its records.", 'type': ['array', 'null'], 'items': {'type': 'string'}}, rule='type')
            data__uuids_is_list = isinstance(data__uuids, (list, tuple))
            if data__uuids_is_list:
                data__uuids_len = len(data__uuids)
                for data__uuids_x, data__uuids_item in enumerate(data__uuids):
                    if not isinstance(data__uuids_item, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".uuids[{data__uuids_x}]".format(**locals()) + " must be string", value=data__uuids_item, name="" + (name_prefix or "data") + ".uuids[{data__uuids_x}]".format(**locals()) + "", definition={'type': 'string'}, rule='type')
    return data

def validate___definitions_trajectoryextension(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': '`extra.eatif` on a trajectory.', 'type': 'object', 'properties': {'version': {'description': 'The version of EATIF: `EATIF-v1.0`, or a later 1.x.', 'type': 'string', 'pattern': '^EATIF-v1\\.[0-9]+$'}, 'producer': {'description': 'The software that wrote the file.', 'anyOf': [{'description': 'The software that wrote a file.', 'type': 'object', 'properties': {'name': {'description': 'Its name.', 'type': ['string', 'null']}, 'version': {'description': 'Its version.', 'type': ['string', 'null']}}}, {'type': 'null'}]}, 'exported_at': {'description': 'When the file was written, in ISO 8601.', 'type': ['string', 'null']}, 'options': {'description': 'Which parts of the conversation the export includes.', 'anyOf': [{'description': 'The options of an export.', 'type': 'object', 'properties': {'reasoning': {'description': 'Whether reasoning is included.', 'type': ['boolean', 'null']}, 'tool_output': {'description': 'Whether tool output is included.', 'type': ['boolean', 'null']}, 'subagents': {'description': 'Whether subagents are embedded.', 'type': ['boolean', 'null']}}}, {'type': 'null'}]}, 'source': {'description': 'Where the conversation came from.', 'anyOf': [{'description': 'The origin of a conversation.', 'type': 'object', 'properties': {'provider': {'description': 'The vendor behind the harness or its models.', 'type': ['string', 'null']}, 'harness': {'description': 'The key of the harness, such as `claude-code`.', 'type': ['string', 'null']}, 'harness_label': {'description': 'The name of the harness as people write it.', 'type': ['string', 'null']}, 'source_type': {'description': 'The form of the log, such as `session` or `stream`.', 'type': ['string', 'null']}, 'parser_version': {'description': 'The version of the importer that read the log.', 'anyOf': [{'type': 'string'}, {'type': 'integer'}, {'type': 'null'}]}, 'harness_versions': {'description': 'Every version of the harness that the log records.', 'type': ['array', 'null'], 'items': {'type': 'string'}}, 'imported_at': {'description': 'When the log was read, in ISO 8601.', 'type': ['string', 'null']}}}, {'type': 'null'}]}, 'session': {'description': 'The conversation as a whole.', 'anyOf': [{'description': 'Facts about a whole conversation.', 'type': 'object', 'properties': {'title': {'description': 'Its title.', 'type': ['string', 'null']}, 'kind': {'description': 'What kind of session it is.', 'type': ['string', 'null'], 'enum': ['conversation', 'subagent', 'sdk_job', 'sdk_delegated', 'probe', 'assessment', None]}, 'started_at': {'description': 'Its earliest recorded time.', 'type': ['string', 'null']}, 'ended_at': {'description': 'Its latest recorded time.', 'type': ['string', 'null']}, 'parent_session_id': {'description': 'The session that started this one.', 'type': ['string', 'null']}, 'message_count': {'description': 'The number of messages in the transcript, harness records included.', 'type': ['integer', 'null'], 'minimum': 0}, 'user_message_count': {'description': "The number of messages in the user's role.", 'type': ['integer', 'null'], 'minimum': 0}, 'human_user_message_count': {'description': 'The number of those that a person typed.', 'type': ['integer', 'null'], 'minimum': 0}}}, {'type': 'null'}]}, 'workspace': {'description': 'Where the agent worked.', 'anyOf': [{'description': 'The place in which an agent worked.', 'type': 'object', 'properties': {'repo': {'description': 'The repository, such as `github.com/owner/name`.', 'type': ['string', 'null']}, 'scope': {'description': 'The project or scope under which the conversation is filed.', 'type': ['string', 'null']}, 'cwd': {'description': 'The working directory.', 'type': ['string', 'null']}, 'git_branches': {'description': 'The Git branches recorded during the conversation.', 'type': ['array', 'null'], 'items': {'type': 'string'}}}}, {'type': 'null'}]}, 'models': {'description': 'Each model and the number of steps that it answered. The shape is open; eatif writes a list of `{model, steps}`.', 'anyOf': [{'type': 'array', 'items': {}}, {'type': 'object'}, {'type': 'null'}]}, 'accounting': {'description': "The tokens and cost of this trajectory's own steps, without its subagents.", 'anyOf': [{'description': "The token split and cost of a trajectory's own steps.", 'type': 'object', 'properties': {'input_tokens': {'description': 'Fresh input tokens: neither read from a cache nor written to one.', 'type': ['integer', 'null']}, 'cache_read_input_tokens': {'description': 'Input tokens read from a cache.', 'type': ['integer', 'null']}, 'cache_creation_input_tokens': {'description': 'Input tokens written to a cache.', 'type': ['integer', 'null']}, 'output_tokens': {'description': 'Output tokens, reasoning included.', 'type': ['integer', 'null']}, 'reasoning_tokens': {'description': 'The part of the output that was reasoning, if the provider reported it.', 'type': ['integer', 'null']}, 'cost_usd': {'description': 'The cost of the steps in US dollars.', 'type': ['number', 'null']}, 'cost_source': {'description': '`estimated` when there is a cost, which then comes from a price list.', 'type': ['string', 'null'], 'enum': ['estimated', None]}, 'pricing_version': {'description': 'The price list behind the estimate.', 'anyOf': [{'type': 'string'}, {'type': 'integer'}, {'type': 'null'}]}, 'unpriced_steps': {'description': 'The steps that have usage but no price.', 'type': ['integer', 'null'], 'minimum': 0}, 'estimated_usage_steps': {'description': 'The steps whose usage the harness only estimated.', 'type': ['integer', 'null'], 'minimum': 0}, 'recorded_session_totals': {'description': "The harness's own totals for the whole session. The shape is open; eatif writes the five token counts and `cost_usd`.", 'anyOf': [{'type': 'array', 'items': {}}, {'type': 'object'}, {'type': 'null'}]}}}, {'type': 'null'}]}, 'activity': {'description': "What this trajectory's own steps did.", 'anyOf': [{'description': 'A summary of tool use and of changes to files.', 'type': 'object', 'properties': {'tool_calls': {'description': 'The number of tool calls.', 'type': ['integer', 'null'], 'minimum': 0}, 'tool_errors': {'description': 'The number of results that are errors.', 'type': ['integer', 'null'], 'minimum': 0}, 'by_category': {'description': 'The number of calls in each category, such as shell, edit, read, search, web, task, skill and mcp.', 'type': ['object', 'null'], 'additionalProperties': {'type': 'integer', 'minimum': 0}}, 'lines_added': {'description': 'The lines that edits added.', 'type': ['integer', 'null'], 'minimum': 0}, 'lines_removed': {'description': 'The lines that edits removed.', 'type': ['integer', 'null'], 'minimum': 0}, 'files_touched': {'description': 'The files that edits changed. The shape is open; eatif writes a list of paths.', 'anyOf': [{'type': 'array', 'items': {}}, {'type': 'object'}, {'type': 'integer', 'minimum': 0}, {'type': 'null'}]}, 'commits': {'description': 'The commits made, oldest first.', 'type': ['array', 'null'], 'items': {'$ref': '#/definitions/Commit'}}, 'interruptions': {'description': 'How often the person interrupted the agent.', 'type': ['integer', 'null'], 'minimum': 0}}}, {'type': 'null'}]}, 'memory': {'description': 'The memory and instruction files in use. The shape is open; eatif writes the lists `loaded`, `read` and `written`, of `{path, scope, source}`.', 'anyOf': [{'type': 'array', 'items': {}}, {'type': 'object'}, {'type': 'null'}]}, 'redaction': {'description': 'What was redacted. The shape is open; eatif writes `{enabled, total, by_kind}`.', 'anyOf': [{'type': 'array', 'items': {}}, {'type': 'object'}, {'type': 'null'}]}, 'omissions': {'description': 'Counts of what the export leaves out.', 'anyOf': [{'description': 'Counts of what an export leaves out.', 'type': 'object', 'properties': {'reasoning': {'description': 'Reasoning blocks that the options left out.', 'type': ['integer', 'null'], 'minimum': 0}, 'tool_outputs': {'description': 'Tool outputs that the options left out.', 'type': ['integer', 'null'], 'minimum': 0}, 'unmatched_tool_results': {'description': 'Tool results whose call was not found.', 'type': ['integer', 'null'], 'minimum': 0}, 'timestamps': {'description': 'Steps without a timestamp.', 'type': ['integer', 'null'], 'minimum': 0}, 'subagent_runs': {'description': 'Subagent runs that are not embedded.', 'type': ['integer', 'null'], 'minimum': 0}}}, {'type': 'null'}]}, 'context_records': {'description': 'How many harness records the conversation has.', 'type': ['integer', 'null'], 'minimum': 0}, 'trailing_context': {'description': 'The harness records after the last step.', 'type': ['array', 'null'], 'items': {'description': 'A record that a harness wrote about itself, such as a hook result or a change of mode.', 'type': 'object', 'properties': {'message_index': {'description': 'Its position in the transcript, from 0.', 'type': ['integer', 'null'], 'minimum': 0}, 'timestamp': {'description': 'When it was written.', 'type': ['string', 'null']}, 'role': {'description': 'The role under which it was recorded.', 'type': ['string', 'null']}, 'kind': {'description': "The harness's type for it, such as `claude_hook_success`.", 'type': ['string', 'null']}, 'title': {'description': 'A short name for it.', 'type': ['string', 'null']}, 'text': {'description': 'What it says.', 'type': ['string', 'null']}}}}, 'subagent_runs': {'description': 'One entry for each embedded subagent.', 'type': ['array', 'null'], 'items': {'description': 'An embedded subagent.', 'type': 'object', 'properties': {'trajectory_id': {'description': 'Its entry in subagent_trajectories.', 'type': ['string', 'null']}, 'tool_call_id': {'description': 'The call that started it.', 'type': ['string', 'null']}, 'title': {'description': 'Its title.', 'type': ['string', 'null']}, 'agent_type': {'description': 'The kind of agent that ran.', 'type': ['string', 'null']}}}}}, 'required': ['version']}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['version']) - data.keys()
        if data__missing_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain " + (str(sorted(data__missing_keys)) + " properties"), value=data, name="" + (name_prefix or "data") + "", definition={'description': '`extra.eatif` on a trajectory.', 'type': 'object', 'properties': {'version': {'description': 'The version of EATIF: `EATIF-v1.0`, or a later 1.x.', 'type': 'string', 'pattern': '^EATIF-v1\\.[0-9]+$'}, 'producer': {'description': 'The software that wrote the file.', 'anyOf': [{'description': 'The software that wrote a file.', 'type': 'object', 'properties': {'name': {'description': 'Its name.', 'type': ['string', 'null']}, 'version': {'description': 'Its version.', 'type': ['string', 'null']}}}, {'type': 'null'}]}, 'exported_at': {'description': 'When the file was written, in ISO 8601.', 'type': ['string', 'null']}, 'options': {'description': 'Which parts of the conversation the export includes.', 'anyOf': [{'description': 'The options of an export.', 'type': 'object', 'properties': {'reasoning': {'description': 'Whether reasoning is included.', 'type': ['boolean', 'null']}, 'tool_output': {'description': 'Whether tool output is included.', 'type': ['boolean', 'null']}, 'subagents': {'description': 'Whether subagents are embedded.', 'type': ['boolean', 'null']}}}, {'type': 'null'}]}, 'source': {'description': 'Where the conversation came from.', 'anyOf': [{'description': 'The origin of a conversation.', 'type': 'object', 'properties': {'provider': {'description': 'The vendor behind the harness or its models.', 'type': ['string', 'null']}, 'harness': {'description': 'The key of the harness, such as `claude-code`.', 'type': ['string', 'null']}, 'harness_label': {'description': 'The name of the harness as people write it.', 'type': ['string', 'null']}, 'source_type': {'description': 'The form of the log, such as `session` or `stream`.', 'type': ['string', 'null']}, 'parser_version': {'description': 'The version of the importer that read the log.', 'anyOf': [{'type': 'string'}, {'type': 'integer'}, {'type': 'null'}]}, 'harness_versions': {'description': 'Every version of the harness that the log records.', 'type': ['array', 'null'], 'items': {'type': 'string'}}, 'imported_at': {'description': 'When the log was read, in ISO 8601.', 'type': ['string', 'null']}}}, {'type': 'null'}]}, 'session': {'description': 'The conversation as a whole.', 'anyOf': [{'description': 'Facts about a whole conversation.', 'type': 'object', 'properties': {'title': {'description': 'Its title.', 'type': ['string', 'null']}, 'kind': {'description': 'What kind of session it is.', 'type': ['string', 'null'], 'enum': ['conversation', 'subagent', 'sdk_job', 'sdk_delegated', 'probe', 'assessment', None]}, 'started_at': {'description': 'Its earliest recorded time.', 'type': ['string', 'null']}, 'ended_at': {'description': 'Its latest recorded time.', 'type': ['string', 'null']}, 'parent_session_id': {'description': 'The session that started this one.', 'type': ['string', 'null']}, 'message_count': {'description': 'The number of messages in the transcript, harness records included.', 'type': ['integer', 'null'], 'minimum': 0}, 'user_message_count': {'description': "The number of messages in the user's role.", 'type': ['integer', 'null'], 'minimum': 0}, 'human_user_message_count': {'description': 'The number of those that a person typed.', 'type': ['integer', 'null'], 'minimum': 0}}}, {'type': 'null'}]}, 'workspace': {'description': 'Where the agent worked.', 'anyOf': [{'description': 'The place in which an agent worked.', 'type': 'object', 'properties': {'repo': {'description': 'The repository, such as `github.com/owner/name`.', 'type': ['string', 'null']}, 'scope': {'description': 'The project or scope under which the conversation is filed.', 'type': ['string', 'null']}, 'cwd': {'description': 'The working directory.', 'type': ['string', 'null']}, 'git_branches': {'description': 'The Git branches recorded during the conversation.', 'type': ['array', 'null'], 'items': {'type': 'string'}}}}, {'type': 'null'}]}, 'models': {'description': 'Each model and the number of steps that it answered. The shape is open; eatif writes a list of `{model, steps}`.', 'anyOf': [{'type': 'array', 'items': {}}, {'type': 'object'}, {'type': 'null'}]}, 'accounting': {'description': "The tokens and cost of this trajectory's own steps, without its subagents.", 'anyOf': [{'description': "The token split and cost of a trajectory's own steps.", 'type': 'object', 'properties': {'input_tokens': {'description': 'Fresh input tokens: neither read from a cache nor written to one.', 'type': ['integer', 'null']}, 'cache_read_input_tokens': {'description': 'Input tokens read from a cache.', 'type': ['integer', 'null']}, 'cache_creation_input_tokens': {'description': 'Input tokens written to a cache.', 'type': ['integer', 'null']}, 'output_tokens': {'description': 'Output tokens, reasoning included.', 'type': ['integer', 'null']}, 'reasoning_tokens': {'description': 'The part of the output that was reasoning, if the provider reported it.', 'type': ['integer', 'null']}, 'cost_usd': {'description': 'The cost of the steps in US dollars.', 'type': ['number', 'null']}, 'cost_source': {'description': '`estimated` when there is a cost, which then comes from a price list.', 'type': ['string', 'null'], 'enum': ['estimated', None]}, 'pricing_version': {'description': 'The price list behind the estimate.', 'anyOf': [{'type': 'string'}, {'type': 'integer'}, {'type': 'null'}]}, 'unpriced_steps': {'description': 'The steps that have usage but no price.', 'type': ['integer', 'null'], 'minimum': 0}, 'estimated_usage_steps': {'description': 'The steps whose usage the harness only estimated.', 'type': ['integer', 'null'], 'minimum': 0}, 'recorded_session_totals': {'description': "The harness's own totals for the whole session. The shape is open; eatif writes the five token counts and `cost_usd`.", 'anyOf': [{'type': 'array', 'items': {}}, {'type': 'object'}, {'type': 'null'}]}}}, {'type': 'null'}]}, 'activity': {'description': "What this trajectory's own steps did.", 'anyOf': [{'description': 'A summary of tool use and of changes to files.', 'type': 'object', 'properties': {'tool_calls': {'description': 'The number of tool calls.', 'type': ['integer', 'null'], 'minimum': 0}, 'tool_errors': {'description': 'The number of results that are errors.', 'type': ['integer', 'null'], 'minimum': 0}, 'by_category': {'description': 'The number of calls in each category, such as shell, edit, read, search, web, task, skill and mcp.', 'type': ['object', 'null'], 'additionalProperties': {'type': 'integer', 'minimum': 0}}, 'lines_added': {'description': 'The lines that edits added.', 'type': ['integer', 'null'], 'minimum': 0}, 'lines_removed': {'description': 'The lines that edits removed.', 'type': ['integer', 'null'], 'minimum': 0}, 'files_touched': {'description': 'The files that edits changed. The shape is open; eatif writes a list of paths.', 'anyOf': [{'type': 'array', 'items': {}}, {'type': 'object'}, {'type': 'integer', 'minimum': 0}, {'type': 'null'}]}, 'commits': {'description': 'The commits made, oldest first.', 'type': ['array', 'null'], 'items': {'$ref': '#/definitions/Commit'}}, 'interruptions': {'description': 'How often the person interrupted the agent.', 'type': ['integer', 'null'], 'minimum': 0}}}, {'type': 'null'}]}, 'memory': {'description': 'The memory and instruction files in use. The shape is open; eatif writes the lists `loaded`, `read` and `written`, of `{path, scope, source}`.', 'anyOf': [{'type': 'array', 'items': {}}, {'type': 'object'}, {'type': 'null'}]}, 'redaction': {'description': 'What was redacted. The shape is open; eatif writes `{enabled, total, by_kind}`.', 'anyOf': [{'type': 'array', 'items': {}}, {'type': 'object'}, {'type': 'null'}]}, 'omissions': {'description': 'Counts of what the export leaves out.', 'anyOf': [{'description': 'Counts of what an export leaves out.', 'type': 'object', 'properties': {'reasoning': {'description': 'Reasoning blocks that the options left out.', 'type': ['integer', 'null'], 'minimum': 0}, 'tool_outputs': {'description': 'Tool outputs that the options left out.', 'type': ['integer', 'null'], 'minimum': 0}, 'unmatched_tool_results': {'description': 'Tool results whose call was not found.', 'type': ['integer', 'null'], 'minimum': 0}, 'timestamps': {'description': 'Steps without a timestamp.', 'type': ['integer', 'null'], 'minimum': 0}, 'subagent_runs': {'description': 'Subagent runs that are not embedded.', 'type': ['integer', 'null'], 'minimum': 0}}}, {'type': 'null'}]}, 'context_records': {'description': 'How many harness records the conversation has.', 'type': ['integer', 'null'], 'minimum': 0}, 'trailing_context': {'description': 'The harness records after the last step.', 'type': ['array', 'null'], 'items': {'description': 'A record that a harness wrote about itself, such as a hook result or a change of mode.', 'type': 'object', 'properties': {'message_index': {'description': 'Its position in the transcript, from 0.', 'type': ['integer', 'null'], 'minimum': 0}, 'timestamp': {'description': 'When it was written.', 'type': ['string', 'null']}, 'role': {'description': 'The role under which it was recorded.', 'type': ['string', 'null']}, 'kind': {'description': "The harness's type for it, such as `claude_hook_success`.", 'type': ['string', 'null']}, 'title': {'description': 'A short name for it.', 'type': ['string', 'null']}, 'text': {'description': 'What it says.', 'type': ['string', 'null']}}}}, 'subagent_runs': {'description': 'One entry for each embedded subagent.', 'type': ['array', 'null'], 'items': {'description': 'An embedded subagent.', 'type': 'object', 'properties': {'trajectory_id': {'description': 'Its entry in subagent_trajectories.', 'type': ['string', 'null']}, 'tool_call_id': {'description': 'The call that started it.', 'type': ['string', 'null']}, 'title': {'description': 'Its title.', 'type': ['string', 'null']}, 'agent_type': {'description': 'The kind of agent that ran.', 'type': ['string', 'null']}}}}}, 'required': ['version']}, rule='required')
        data_keys = set(data.keys())
        if "version" in data_keys:
            data_keys.remove("version")
            data__version = data["version"]
            if not isinstance(data__version, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".version must be string", value=data__version, name="" + (name_prefix or "data") + ".version", definition={'description': 'The version of EATIF: `EATIF-v1.0`, or a later 1.x.', 'type': 'string', 'pattern': '^EATIF-v1\\.[0-9]+$'}, rule='type')
            if isinstance(data__version, str):
                if not REGEX_PATTERNS['^EATIF-v1\\.[0-9]+$'].search(data__version):
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".version must match pattern ^EATIF-v1\\.[0-9]+$", value=data__version, name="" + (name_prefix or "data") + ".version", definition={'description': 'The version of EATIF: `EATIF-v1.0`, or a later 1.x.', 'type': 'string', 'pattern': '^EATIF-v1\\.[0-9]+$'}, rule='pattern')
        if "producer" in data_keys:
            data_keys.remove("producer")
            data__producer = data["producer"]
            data__producer_any_of_count5 = 0
            if not data__producer_any_of_count5:
                try:
                    validate___definitions_producer(data__producer, custom_formats, (name_prefix or "data") + ".producer")
                    data__producer_any_of_count5 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__producer_any_of_count5:
                try:
                    if not isinstance(data__producer, (NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".producer must be null", value=data__producer, name="" + (name_prefix or "data") + ".producer", definition={'type': 'null'}, rule='type')
                    data__producer_any_of_count5 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__producer_any_of_count5:
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".producer cannot be validated by any definition", value=data__producer, name="" + (name_prefix or "data") + ".producer", definition={'description': 'The software that wrote the file.', 'anyOf': [{'description': 'The software that wrote a file.', 'type': 'object', 'properties': {'name': {'description': 'Its name.', 'type': ['string', 'null']}, 'version': {'description': 'Its version.', 'type': ['string', 'null']}}}, {'type': 'null'}]}, rule='anyOf')
        if "exported_at" in data_keys:
            data_keys.remove("exported_at")
            data__exportedat = data["exported_at"]
            if not isinstance(data__exportedat, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".exported_at must be string or null", value=data__exportedat, name="" + (name_prefix or "data") + ".exported_at", definition={'description': 'When the file was written, in ISO 8601.', 'type': ['string', 'null']}, rule='type')
        if "options" in data_keys:
            data_keys.remove("options")
            data__options = data["options"]
            data__options_any_of_count6 = 0
            if not data__options_any_of_count6:
                try:
                    validate___definitions_exportoptions(data__options, custom_formats, (name_prefix or "data") + ".options")
                    data__options_any_of_count6 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__options_any_of_count6:
                try:
                    if not isinstance(data__options, (NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".options must be null", value=data__options, name="" + (name_prefix or "data") + ".options", definition={'type': 'null'}, rule='type')
                    data__options_any_of_count6 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__options_any_of_count6:
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".options cannot be validated by any definition", value=data__options, name="" + (name_prefix or "data") + ".options", definition={'description': 'Which parts of the conversation the export includes.', 'anyOf': [{'description': 'The options of an export.', 'type': 'object', 'properties': {'reasoning': {'description': 'Whether reasoning is included.', 'type': ['boolean', 'null']}, 'tool_output': {'description': 'Whether tool output is included.', 'type': ['boolean', 'null']}, 'subagents': {'description': 'Whether subagents are embedded.', 'type': ['boolean', 'null']}}}, {'type': 'null'}]}, rule='anyOf')
        if "source" in data_keys:
            data_keys.remove("source")
            data__source = data["source"]
            data__source_any_of_count7 = 0
            if not data__source_any_of_count7:
                try:
                    validate___definitions_source(data__source, custom_formats, (name_prefix or "data") + ".source")
                    data__source_any_of_count7 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__source_any_of_count7:
                try:
                    if not isinstance(data__source, (NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".source must be null", value=data__source, name="" + (name_prefix or "data") + ".source", definition={'type': 'null'}, rule='type')
                    data__source_any_of_count7 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__source_any_of_count7:
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".source cannot be validated by any definition", value=data__source, name="" + (name_prefix or "data") + ".source", definition={'description': 'Where the conversation came from.', 'anyOf': [{'description': 'The origin of a conversation.', 'type': 'object', 'properties': {'provider': {'description': 'The vendor behind the harness or its models.', 'type': ['string', 'null']}, 'harness': {'description': 'The key of the harness, such as `claude-code`.', 'type': ['string', 'null']}, 'harness_label': {'description': 'The name of the harness as people write it.', 'type': ['string', 'null']}, 'source_type': {'description': 'The form of the log, such as `session` or `stream`.', 'type': ['string', 'null']}, 'parser_version': {'description': 'The version of the importer that read the log.', 'anyOf': [{'type': 'string'}, {'type': 'integer'}, {'type': 'null'}]}, 'harness_versions': {'description': 'Every version of the harness that the log records.', 'type': ['array', 'null'], 'items': {'type': 'string'}}, 'imported_at': {'description': 'When the log was read, in ISO 8601.', 'type': ['string', 'null']}}}, {'type': 'null'}]}, rule='anyOf')
        if "session" in data_keys:
            data_keys.remove("session")
            data__session = data["session"]
            data__session_any_of_count8 = 0
            if not data__session_any_of_count8:
                try:
                    validate___definitions_session(data__session, custom_formats, (name_prefix or "data") + ".session")
                    data__session_any_of_count8 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__session_any_of_count8:
                try:
                    if not isinstance(data__session, (NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".session must be null", value=data__session, name="" + (name_prefix or "data") + ".session", definition={'type': 'null'}, rule='type')
                    data__session_any_of_count8 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__session_any_of_count8:
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".session cannot be validated by any definition", value=data__session, name="" + (name_prefix or "data") + ".session", definition={'description': 'The conversation as a whole.', 'anyOf': [{'description': 'Facts about a whole conversation.', 'type': 'object', 'properties': {'title': {'description': 'Its title.', 'type': ['string', 'null']}, 'kind': {'description': 'What kind of session it is.', 'type': ['string', 'null'], 'enum': ['conversation', 'subagent', 'sdk_job', 'sdk_delegated', 'probe', 'assessment', None]}, 'started_at': {'description': 'Its earliest recorded time.', 'type': ['string', 'null']}, 'ended_at': {'description': 'Its latest recorded time.', 'type': ['string', 'null']}, 'parent_session_id': {'description': 'The session that started this one.', 'type': ['string', 'null']}, 'message_count': {'description': 'The number of messages in the transcript, harness records included.', 'type': ['integer', 'null'], 'minimum': 0}, 'user_message_count': {'description': "The number of messages in the user's role.", 'type': ['integer', 'null'], 'minimum': 0}, 'human_user_message_count': {'description': 'The number of those that a person typed.', 'type': ['integer', 'null'], 'minimum': 0}}}, {'type': 'null'}]}, rule='anyOf')
        if "workspace" in data_keys:
            data_keys.remove("workspace")
            data__workspace = data["workspace"]
            data__workspace_any_of_count9 = 0
            if not data__workspace_any_of_count9:
                try:
                    validate___definitions_workspace(data__workspace, custom_formats, (name_prefix or "data") + ".workspace")
                    data__workspace_any_of_count9 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__workspace_any_of_count9:
                try:
                    if not isinstance(data__workspace, (NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".workspace must be null", value=data__workspace, name="" + (name_prefix or "data") + ".workspace", definition={'type': 'null'}, rule='type')
                    data__workspace_any_of_count9 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__workspace_any_of_count9:
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".workspace cannot be validated by any definition", value=data__workspace, name="" + (name_prefix or "data") + ".workspace", definition={'description': 'Where the agent worked.', 'anyOf': [{'description': 'The place in which an agent worked.', 'type': 'object', 'properties': {'repo': {'description': 'The repository, such as `github.com/owner/name`.', 'type': ['string', 'null']}, 'scope': {'description': 'The project or scope under which the conversation is filed.', 'type': ['string', 'null']}, 'cwd': {'description': 'The working directory.', 'type': ['string', 'null']}, 'git_branches': {'description': 'The Git branches recorded during the conversation.', 'type': ['array', 'null'], 'items': {'type': 'string'}}}}, {'type': 'null'}]}, rule='anyOf')
        if "models" in data_keys:
            data_keys.remove("models")
            data__models = data["models"]
            data__models_any_of_count10 = 0
            if not data__models_any_of_count10:
                try:
                    if not isinstance(data__models, (list, tuple)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".models must be array", value=data__models, name="" + (name_prefix or "data") + ".models", definition={'type': 'array', 'items': {}}, rule='type')
                    data__models_is_list = isinstance(data__models, (list, tuple))
                    if data__models_is_list:
                        data__models_len = len(data__models)
                    data__models_any_of_count10 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__models_any_of_count10:
                try:
                    if not isinstance(data__models, (dict)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".models must be object", value=data__models, name="" + (name_prefix or "data") + ".models", definition={'type': 'object'}, rule='type')
                    data__models_any_of_count10 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__models_any_of_count10:
                try:
                    if not isinstance(data__models, (NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".models must be null", value=data__models, name="" + (name_prefix or "data") + ".models", definition={'type': 'null'}, rule='type')
                    data__models_any_of_count10 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__models_any_of_count10:
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".models cannot be validated by any definition", value=data__models, name="" + (name_prefix or "data") + ".models", definition={'description': 'Each model and the number of steps that it answered. The shape is open; eatif writes a list of `{model, steps}`.', 'anyOf': [{'type': 'array', 'items': {}}, {'type': 'object'}, {'type': 'null'}]}, rule='anyOf')
        if "accounting" in data_keys:
            data_keys.remove("accounting")
            data__accounting = data["accounting"]
            data__accounting_any_of_count11 = 0
            if not data__accounting_any_of_count11:
                try:
                    validate___definitions_accounting(data__accounting, custom_formats, (name_prefix or "data") + ".accounting")
                    data__accounting_any_of_count11 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__accounting_any_of_count11:
                try:
                    if not isinstance(data__accounting, (NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".accounting must be null", value=data__accounting, name="" + (name_prefix or "data") + ".accounting", definition={'type': 'null'}, rule='type')
                    data__accounting_any_of_count11 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__accounting_any_of_count11:
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".accounting cannot be validated by any definition", value=data__accounting, name="" + (name_prefix or "data") + ".accounting", definition={'description': "The tokens and cost of this trajectory's own steps, without its subagents.", 'anyOf': [{'description': "The token split and cost of a trajectory's own steps.", 'type': 'object', 'properties': {'input_tokens': {'description': 'Fresh input tokens: neither read from a cache nor written to one.', 'type': ['integer', 'null']}, 'cache_read_input_tokens': {'description': 'Input tokens read from a cache.', 'type': ['integer', 'null']}, 'cache_creation_input_tokens': {'description': 'Input tokens written to a cache.', 'type': ['integer', 'null']}, 'output_tokens': {'description': 'Output tokens, reasoning included.', 'type': ['integer', 'null']}, 'reasoning_tokens': {'description': 'The part of the output that was reasoning, if the provider reported it.', 'type': ['integer', 'null']}, 'cost_usd': {'description': 'The cost of the steps in US dollars.', 'type': ['number', 'null']}, 'cost_source': {'description': '`estimated` when there is a cost, which then comes from a price list.', 'type': ['string', 'null'], 'enum': ['estimated', None]}, 'pricing_version': {'description': 'The price list behind the estimate.', 'anyOf': [{'type': 'string'}, {'type': 'integer'}, {'type': 'null'}]}, 'unpriced_steps': {'description': 'The steps that have usage but no price.', 'type': ['integer', 'null'], 'minimum': 0}, 'estimated_usage_steps': {'description': 'The steps whose usage the harness only estimated.', 'type': ['integer', 'null'], 'minimum': 0}, 'recorded_session_totals': {'description': "The harness's own totals for the whole session. The shape is open; eatif writes the five token counts and `cost_usd`.", 'anyOf': [{'type': 'array', 'items': {}}, {'type': 'object'}, {'type': 'null'}]}}}, {'type': 'null'}]}, rule='anyOf')
        if "activity" in data_keys:
            data_keys.remove("activity")
            data__activity = data["activity"]
            data__activity_any_of_count12 = 0
            if not data__activity_any_of_count12:
                try:
                    validate___definitions_activity(data__activity, custom_formats, (name_prefix or "data") + ".activity")
                    data__activity_any_of_count12 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__activity_any_of_count12:
                try:
                    if not isinstance(data__activity, (NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".activity must be null", value=data__activity, name="" + (name_prefix or "data") + ".activity", definition={'type': 'null'}, rule='type')
                    data__activity_any_of_count12 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__activity_any_of_count12:
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".activity cannot be validated by any definition", value=data__activity, name="" + (name_prefix or "data") + ".activity", definition={'description': "What this trajectory's own steps did.", 'anyOf': [{'description': 'A summary of tool use and of changes to files.', 'type': 'object', 'properties': {'tool_calls': {'description': 'The number of tool calls.', 'type': ['integer', 'null'], 'minimum': 0}, 'tool_errors': {'description': 'The number of results that are errors.', 'type': ['integer', 'null'], 'minimum': 0}, 'by_category': {'description': 'The number of calls in each category, such as shell, edit, read, search, web, task, skill and mcp.', 'type': ['object', 'null'], 'additionalProperties': {'type': 'integer', 'minimum': 0}}, 'lines_added': {'description': 'The lines that edits added.', 'type': ['integer', 'null'], 'minimum': 0}, 'lines_removed': {'description': 'The lines that edits removed.', 'type': ['integer', 'null'], 'minimum': 0}, 'files_touched': {'description': 'The files that edits changed. The shape is open; eatif writes a list of paths.', 'anyOf': [{'type': 'array', 'items': {}}, {'type': 'object'}, {'type': 'integer', 'minimum': 0}, {'type': 'null'}]}, 'commits': {'description': 'The commits made, oldest first.', 'type': ['array', 'null'], 'items': {'$ref': '#/definitions/Commit'}}, 'interruptions': {'description': 'How often the person interrupted the agent.', 'type': ['integer', 'null'], 'minimum': 0}}}, {'type': 'null'}]}, rule='anyOf')
        if "memory" in data_keys:
            data_keys.remove("memory")
            data__memory = data["memory"]
            data__memory_any_of_count13 = 0
            if not data__memory_any_of_count13:
                try:
                    if not isinstance(data__memory, (list, tuple)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".memory must be array", value=data__memory, name="" + (name_prefix or "data") + ".memory", definition={'type': 'array', 'items': {}}, rule='type')
                    data__memory_is_list = isinstance(data__memory, (list, tuple))
                    if data__memory_is_list:
                        data__memory_len = len(data__memory)
                    data__memory_any_of_count13 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__memory_any_of_count13:
                try:
                    if not isinstance(data__memory, (dict)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".memory must be object", value=data__memory, name="" + (name_prefix or "data") + ".memory", definition={'type': 'object'}, rule='type')
                    data__memory_any_of_count13 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__memory_any_of_count13:
                try:
                    if not isinstance(data__memory, (NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".memory must be null", value=data__memory, name="" + (name_prefix or "data") + ".memory", definition={'type': 'null'}, rule='type')
                    data__memory_any_of_count13 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__memory_any_of_count13:
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".memory cannot be validated by any definition", value=data__memory, name="" + (name_prefix or "data") + ".memory", definition={'description': 'The memory and instruction files in use. The shape is open; eatif writes the lists `loaded`, `read` and `written`, of `{path, scope, source}`.', 'anyOf': [{'type': 'array', 'items': {}}, {'type': 'object'}, {'type': 'null'}]}, rule='anyOf')
        if "redaction" in data_keys:
            data_keys.remove("redaction")
            data__redaction = data["redaction"]
            data__redaction_any_of_count14 = 0
            if not data__redaction_any_of_count14:
                try:
                    if not isinstance(data__redaction, (list, tuple)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".redaction must be array", value=data__redaction, name="" + (name_prefix or "data") + ".redaction", definition={'type': 'array', 'items': {}}, rule='type')
                    data__redaction_is_list = isinstance(data__redaction, (list, tuple))
                    if data__redaction_is_list:
                        data__redaction_len = len(data__redaction)
                    data__redaction_any_of_count14 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__redaction_any_of_count14:
                try:
                    if not isinstance(data__redaction, (dict)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".redaction must be object", value=data__redaction, name="" + (name_prefix or "data") + ".redaction", definition={'type': 'object'}, rule='type')
                    data__redaction_any_of_count14 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__redaction_any_of_count14:
                try:
                    if not isinstance(data__redaction, (NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".redaction must be null", value=data__redaction, name="" + (name_prefix or "data") + ".redaction", definition={'type': 'null'}, rule='type')
                    data__redaction_any_of_count14 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__redaction_any_of_count14:
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".redaction cannot be validated by any definition", value=data__redaction, name="" + (name_prefix or "data") + ".redaction", definition={'description': 'What was redacted. The shape is open; eatif writes `{enabled, total, by_kind}`.', 'anyOf': [{'type': 'array', 'items': {}}, {'type': 'object'}, {'type': 'null'}]}, rule='anyOf')
        if "omissions" in data_keys:
            data_keys.remove("omissions")
            data__omissions = data["omissions"]
            data__omissions_any_of_count15 = 0
            if not data__omissions_any_of_count15:
                try:
                    validate___definitions_omissions(data__omissions, custom_formats, (name_prefix or "data") + ".omissions")
                    data__omissions_any_of_count15 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__omissions_any_of_count15:
                try:
                    if not isinstance(data__omissions, (NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".omissions must be null", value=data__omissions, name="" + (name_prefix or "data") + ".omissions", definition={'type': 'null'}, rule='type')
                    data__omissions_any_of_count15 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__omissions_any_of_count15:
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".omissions cannot be validated by any definition", value=data__omissions, name="" + (name_prefix or "data") + ".omissions", definition={'description': 'Counts of what the export leaves out.', 'anyOf': [{'description': 'Counts of what an export leaves out.', 'type': 'object', 'properties': {'reasoning': {'description': 'Reasoning blocks that the options left out.', 'type': ['integer', 'null'], 'minimum': 0}, 'tool_outputs': {'description': 'Tool outputs that the options left out.', 'type': ['integer', 'null'], 'minimum': 0}, 'unmatched_tool_results': {'description': 'Tool results whose call was not found.', 'type': ['integer', 'null'], 'minimum': 0}, 'timestamps': {'description': 'Steps without a timestamp.', 'type': ['integer', 'null'], 'minimum': 0}, 'subagent_runs': {'description': 'Subagent runs that are not embedded.', 'type': ['integer', 'null'], 'minimum': 0}}}, {'type': 'null'}]}, rule='anyOf')
        if "context_records" in data_keys:
            data_keys.remove("context_records")
            data__contextrecords = data["context_records"]
            if not isinstance(data__contextrecords, (int, NoneType)) and not (isinstance(data__contextrecords, float) and data__contextrecords.is_integer()) or isinstance(data__contextrecords, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".context_records must be integer or null", value=data__contextrecords, name="" + (name_prefix or "data") + ".context_records", definition={'description': 'How many harness records the conversation has.', 'type': ['integer', 'null'], 'minimum': 0}, rule='type')
            if isinstance(data__contextrecords, (int, float, Decimal)) and not isinstance(data__contextrecords, bool):
                if data__contextrecords < 0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".context_records must be bigger than or equal to 0", value=data__contextrecords, name="" + (name_prefix or "data") + ".context_records", definition={'description': 'How many harness records the conversation has.', 'type': ['integer', 'null'], 'minimum': 0}, rule='minimum')
        if "trailing_context" in data_keys:
            data_keys.remove("trailing_context")
            data__trailingcontext = data["trailing_context"]
            if not isinstance(data__trailingcontext, (list, tuple, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".trailing_context must be array or null", value=data__trailingcontext, name="" + (name_prefix or "data") + ".trailing_context", definition={'description': 'The harness records after the last step.', 'type': ['array', 'null'], 'items': {'description': 'A record that a harness wrote about itself, such as a hook result or a change of mode.', 'type': 'object', 'properties': {'message_index': {'description': 'Its position in the transcript, from 0.', 'type': ['integer', 'null'], 'minimum': 0}, 'timestamp': {'description': 'When it was written.', 'type': ['string', 'null']}, 'role': {'description': 'The role under which it was recorded.', 'type': ['string', 'null']}, 'kind': {'description': "The harness's type for it, such as `claude_hook_success`.", 'type': ['string', 'null']}, 'title': {'description': 'A short name for it.', 'type': ['string', 'null']}, 'text': {'description': 'What it says.', 'type': ['string', 'null']}}}}, rule='type')
            data__trailingcontext_is_list = isinstance(data__trailingcontext, (list, tuple))
            if data__trailingcontext_is_list:
                data__trailingcontext_len = len(data__trailingcontext)
                for data__trailingcontext_x, data__trailingcontext_item in enumerate(data__trailingcontext):
                    validate___definitions_contextentry(data__trailingcontext_item, custom_formats, (name_prefix or "data") + ".trailing_context[{data__trailingcontext_x}]".format(**locals()))
        if "subagent_runs" in data_keys:
            data_keys.remove("subagent_runs")
            data__subagentruns = data["subagent_runs"]
            if not isinstance(data__subagentruns, (list, tuple, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".subagent_runs must be array or null", value=data__subagentruns, name="" + (name_prefix or "data") + ".subagent_runs", definition={'description': 'One entry for each embedded subagent.', 'type': ['array', 'null'], 'items': {'description': 'An embedded subagent.', 'type': 'object', 'properties': {'trajectory_id': {'description': 'Its entry in subagent_trajectories.', 'type': ['string', 'null']}, 'tool_call_id': {'description': 'The call that started it.', 'type': ['string', 'null']}, 'title': {'description': 'Its title.', 'type': ['string', 'null']}, 'agent_type': {'description': 'The kind of agent that ran.', 'type': ['string', 'null']}}}}, rule='type')
            data__subagentruns_is_list = isinstance(data__subagentruns, (list, tuple))
            if data__subagentruns_is_list:
                data__subagentruns_len = len(data__subagentruns)
                for data__subagentruns_x, data__subagentruns_item in enumerate(data__subagentruns):
                    validate___definitions_subagentrun(data__subagentruns_item, custom_formats, (name_prefix or "data") + ".subagent_runs[{data__subagentruns_x}]".format(**locals()))
    return data

def validate___definitions_subagentrun(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'An embedded subagent.', 'type': 'object', 'properties': {'trajectory_id': {'description': 'Its entry in subagent_trajectories.', 'type': ['string', 'null']}, 'tool_call_id': {'description': 'The call that started it.', 'type': ['string', 'null']}, 'title': {'description': 'Its title.', 'type': ['string', 'null']}, 'agent_type': {'description': 'The kind of agent that ran.', 'type': ['string', 'null']}}}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data_keys = set(data.keys())
        if "trajectory_id" in data_keys:
            data_keys.remove("trajectory_id")
            data__trajectoryid = data["trajectory_id"]
            if not isinstance(data__trajectoryid, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".trajectory_id must be string or null", value=data__trajectoryid, name="" + (name_prefix or "data") + ".trajectory_id", definition={'description': 'Its entry in subagent_trajectories.', 'type': ['string', 'null']}, rule='type')
        if "tool_call_id" in data_keys:
            data_keys.remove("tool_call_id")
            data__toolcallid = data["tool_call_id"]
            if not isinstance(data__toolcallid, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".tool_call_id must be string or null", value=data__toolcallid, name="" + (name_prefix or "data") + ".tool_call_id", definition={'description': 'The call that started it.', 'type': ['string', 'null']}, rule='type')
        if "title" in data_keys:
            data_keys.remove("title")
            data__title = data["title"]
            if not isinstance(data__title, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".title must be string or null", value=data__title, name="" + (name_prefix or "data") + ".title", definition={'description': 'Its title.', 'type': ['string', 'null']}, rule='type')
        if "agent_type" in data_keys:
            data_keys.remove("agent_type")
            data__agenttype = data["agent_type"]
            if not isinstance(data__agenttype, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".agent_type must be string or null", value=data__agenttype, name="" + (name_prefix or "data") + ".agent_type", definition={'description': 'The kind of agent that ran.', 'type': ['string', 'null']}, rule='type')
    return data

def validate___definitions_omissions(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'Counts of what an export leaves out.', 'type': 'object', 'properties': {'reasoning': {'description': 'Reasoning blocks that the options left out.', 'type': ['integer', 'null'], 'minimum': 0}, 'tool_outputs': {'description': 'Tool outputs that the options left out.', 'type': ['integer', 'null'], 'minimum': 0}, 'unmatched_tool_results': {'description': 'Tool results whose call was not found.', 'type': ['integer', 'null'], 'minimum': 0}, 'timestamps': {'description': 'Steps without a timestamp.', 'type': ['integer', 'null'], 'minimum': 0}, 'subagent_runs': {'description': 'Subagent runs that are not embedded.', 'type': ['integer', 'null'], 'minimum': 0}}}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data_keys = set(data.keys())
        if "reasoning" in data_keys:
            data_keys.remove("reasoning")
            data__reasoning = data["reasoning"]
            if not isinstance(data__reasoning, (int, NoneType)) and not (isinstance(data__reasoning, float) and data__reasoning.is_integer()) or isinstance(data__reasoning, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".reasoning must be integer or null", value=data__reasoning, name="" + (name_prefix or "data") + ".reasoning", definition={'description': 'Reasoning blocks that the options left out.', 'type': ['integer', 'null'], 'minimum': 0}, rule='type')
            if isinstance(data__reasoning, (int, float, Decimal)) and not isinstance(data__reasoning, bool):
                if data__reasoning < 0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".reasoning must be bigger than or equal to 0", value=data__reasoning, name="" + (name_prefix or "data") + ".reasoning", definition={'description': 'Reasoning blocks that the options left out.', 'type': ['integer', 'null'], 'minimum': 0}, rule='minimum')
        if "tool_outputs" in data_keys:
            data_keys.remove("tool_outputs")
            data__tooloutputs = data["tool_outputs"]
            if not isinstance(data__tooloutputs, (int, NoneType)) and not (isinstance(data__tooloutputs, float) and data__tooloutputs.is_integer()) or isinstance(data__tooloutputs, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".tool_outputs must be integer or null", value=data__tooloutputs, name="" + (name_prefix or "data") + ".tool_outputs", definition={'description': 'Tool outputs that the options left out.', 'type': ['integer', 'null'], 'minimum': 0}, rule='type')
            if isinstance(data__tooloutputs, (int, float, Decimal)) and not isinstance(data__tooloutputs, bool):
                if data__tooloutputs < 0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".tool_outputs must be bigger than or equal to 0", value=data__tooloutputs, name="" + (name_prefix or "data") + ".tool_outputs", definition={'description': 'Tool outputs that the options left out.', 'type': ['integer', 'null'], 'minimum': 0}, rule='minimum')
        if "unmatched_tool_results" in data_keys:
            data_keys.remove("unmatched_tool_results")
            data__unmatchedtoolresults = data["unmatched_tool_results"]
            if not isinstance(data__unmatchedtoolresults, (int, NoneType)) and not (isinstance(data__unmatchedtoolresults, float) and data__unmatchedtoolresults.is_integer()) or isinstance(data__unmatchedtoolresults, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".unmatched_tool_results must be integer or null", value=data__unmatchedtoolresults, name="" + (name_prefix or "data") + ".unmatched_tool_results", definition={'description': 'Tool results whose call was not found.', 'type': ['integer', 'null'], 'minimum': 0}, rule='type')
            if isinstance(data__unmatchedtoolresults, (int, float, Decimal)) and not isinstance(data__unmatchedtoolresults, bool):
                if data__unmatchedtoolresults < 0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".unmatched_tool_results must be bigger than or equal to 0", value=data__unmatchedtoolresults, name="" + (name_prefix or "data") + ".unmatched_tool_results", definition={'description': 'Tool results whose call was not found.', 'type': ['integer', 'null'], 'minimum': 0}, rule='minimum')
        if "timestamps" in data_keys:
            data_keys.remove("timestamps")
            data__timestamps = data["timestamps"]
            if not isinstance(data__timestamps, (int, NoneType)) and not (isinstance(data__timestamps, float) and data__timestamps.is_integer()) or isinstance(data__timestamps, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".timestamps must be integer or null", value=data__timestamps, name="" + (name_prefix or "data") + ".timestamps", definition={'description': 'Steps without a timestamp.', 'type': ['integer', 'null'], 'minimum': 0}, rule='type')
            if isinstance(data__timestamps, (int, float, Decimal)) and not isinstance(data__timestamps, bool):
                if data__timestamps < 0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".timestamps must be bigger than or equal to 0", value=data__timestamps, name="" + (name_prefix or "data") + ".timestamps", definition={'description': 'Steps without a timestamp.', 'type': ['integer', 'null'], 'minimum': 0}, rule='minimum')
        if "subagent_runs" in data_keys:
            data_keys.remove("subagent_runs")
            data__subagentruns = data["subagent_runs"]
            if not isinstance(data__subagentruns, (int, NoneType)) and not (isinstance(data__subagentruns, float) and data__subagentruns.is_integer()) or isinstance(data__subagentruns, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".subagent_runs must be integer or null", value=data__subagentruns, name="" + (name_prefix or "data") + ".subagent_runs", definition={'description': 'Subagent runs that are not embedded.', 'type': ['integer', 'null'], 'minimum': 0}, rule='type')
            if isinstance(data__subagentruns, (int, float, Decimal)) and not isinstance(data__subagentruns, bool):
                if data__subagentruns < 0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".subagent_runs must be bigger than or equal to 0", value=data__subagentruns, name="" + (name_prefix or "data") + ".subagent_runs", definition={'description': 'Subagent runs that are not embedded.', 'type': ['integer', 'null'], 'minimum': 0}, rule='minimum')
    return data

def validate___definitions_activity(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'A summary of tool use and of changes to files.', 'type': 'object', 'properties': {'tool_calls': {'description': 'The number of tool calls.', 'type': ['integer', 'null'], 'minimum': 0}, 'tool_errors': {'description': 'The number of results that are errors.', 'type': ['integer', 'null'], 'minimum': 0}, 'by_category': {'description': 'The number of calls in each category, such as shell, edit, read, search, web, task, skill and mcp.', 'type': ['object', 'null'], 'additionalProperties': {'type': 'integer', 'minimum': 0}}, 'lines_added': {'description': 'The lines that edits added.', 'type': ['integer', 'null'], 'minimum': 0}, 'lines_removed': {'description': 'The lines that edits removed.', 'type': ['integer', 'null'], 'minimum': 0}, 'files_touched': {'description': 'The files that edits changed. The shape is open; eatif writes a list of paths.', 'anyOf': [{'type': 'array', 'items': {}}, {'type': 'object'}, {'type': 'integer', 'minimum': 0}, {'type': 'null'}]}, 'commits': {'description': 'The commits made, oldest first.', 'type': ['array', 'null'], 'items': {'description': 'A Git commit made during a conversation.', 'type': 'object', 'properties': {'sha': {'description': 'Its hash, or the prefix that the log shows.', 'type': ['string', 'null']}, 'branch': {'description': 'Its branch.', 'type': ['string', 'null']}, 'title': {'description': 'The first line of its message.', 'type': ['string', 'null']}, 'timestamp': {'description': 'When it was made.', 'type': ['string', 'null']}}}}, 'interruptions': {'description': 'How often the person interrupted the agent.', 'type': ['integer', 'null'], 'minimum': 0}}}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data_keys = set(data.keys())
        if "tool_calls" in data_keys:
            data_keys.remove("tool_calls")
            data__toolcalls = data["tool_calls"]
            if not isinstance(data__toolcalls, (int, NoneType)) and not (isinstance(data__toolcalls, float) and data__toolcalls.is_integer()) or isinstance(data__toolcalls, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".tool_calls must be integer or null", value=data__toolcalls, name="" + (name_prefix or "data") + ".tool_calls", definition={'description': 'The number of tool calls.', 'type': ['integer', 'null'], 'minimum': 0}, rule='type')
            if isinstance(data__toolcalls, (int, float, Decimal)) and not isinstance(data__toolcalls, bool):
                if data__toolcalls < 0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".tool_calls must be bigger than or equal to 0", value=data__toolcalls, name="" + (name_prefix or "data") + ".tool_calls", definition={'description': 'The number of tool calls.', 'type': ['integer', 'null'], 'minimum': 0}, rule='minimum')
        if "tool_errors" in data_keys:
            data_keys.remove("tool_errors")
            data__toolerrors = data["tool_errors"]
            if not isinstance(data__toolerrors, (int, NoneType)) and not (isinstance(data__toolerrors, float) and data__toolerrors.is_integer()) or isinstance(data__toolerrors, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".tool_errors must be integer or null", value=data__toolerrors, name="" + (name_prefix or "data") + ".tool_errors", definition={'description': 'The number of results that are errors.', 'type': ['integer', 'null'], 'minimum': 0}, rule='type')
            if isinstance(data__toolerrors, (int, float, Decimal)) and not isinstance(data__toolerrors, bool):
                if data__toolerrors < 0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".tool_errors must be bigger than or equal to 0", value=data__toolerrors, name="" + (name_prefix or "data") + ".tool_errors", definition={'description': 'The number of results that are errors.', 'type': ['integer', 'null'], 'minimum': 0}, rule='minimum')
        if "by_category" in data_keys:
            data_keys.remove("by_category")
            data__bycategory = data["by_category"]
            if not isinstance(data__bycategory, (dict, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".by_category must be object or null", value=data__bycategory, name="" + (name_prefix or "data") + ".by_category", definition={'description': 'The number of calls in each category, such as shell, edit, read, search, web, task, skill and mcp.', 'type': ['object', 'null'], 'additionalProperties': {'type': 'integer', 'minimum': 0}}, rule='type')
            data__bycategory_is_dict = isinstance(data__bycategory, dict)
            if data__bycategory_is_dict:
                data__bycategory_keys = set(data__bycategory.keys())
                for data__bycategory_key in data__bycategory_keys:
                    if data__bycategory_key not in []:
                        data__bycategory_value = data__bycategory.get(data__bycategory_key)
                        if not isinstance(data__bycategory_value, (int)) and not (isinstance(data__bycategory_value, float) and data__bycategory_value.is_integer()) or isinstance(data__bycategory_value, bool):
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".by_category.{data__bycategory_key}".format(**locals()) + " must be integer", value=data__bycategory_value, name="" + (name_prefix or "data") + ".by_category.{data__bycategory_key}".format(**locals()) + "", definition={'type': 'integer', 'minimum': 0}, rule='type')
                        if isinstance(data__bycategory_value, (int, float, Decimal)) and not isinstance(data__bycategory_value, bool):
                            if data__bycategory_value < 0:
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".by_category.{data__bycategory_key}".format(**locals()) + " must be bigger than or equal to 0", value=data__bycategory_value, name="" + (name_prefix or "data") + ".by_category.{data__bycategory_key}".format(**locals()) + "", definition={'type': 'integer', 'minimum': 0}, rule='minimum')
        if "lines_added" in data_keys:
            data_keys.remove("lines_added")
            data__linesadded = data["lines_added"]
            if not isinstance(data__linesadded, (int, NoneType)) and not (isinstance(data__linesadded, float) and data__linesadded.is_integer()) or isinstance(data__linesadded, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".lines_added must be integer or null", value=data__linesadded, name="" + (name_prefix or "data") + ".lines_added", definition={'description': 'The lines that edits added.', 'type': ['integer', 'null'], 'minimum': 0}, rule='type')
            if isinstance(data__linesadded, (int, float, Decimal)) and not isinstance(data__linesadded, bool):
                if data__linesadded < 0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".lines_added must be bigger than or equal to 0", value=data__linesadded, name="" + (name_prefix or "data") + ".lines_added", definition={'description': 'The lines that edits added.', 'type': ['integer', 'null'], 'minimum': 0}, rule='minimum')
        if "lines_removed" in data_keys:
            data_keys.remove("lines_removed")
            data__linesremoved = data["lines_removed"]
            if not isinstance(data__linesremoved, (int, NoneType)) and not (isinstance(data__linesremoved, float) and data__linesremoved.is_integer()) or isinstance(data__linesremoved, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".lines_removed must be integer or null", value=data__linesremoved, name="" + (name_prefix or "data") + ".lines_removed", definition={'description': 'The lines that edits removed.', 'type': ['integer', 'null'], 'minimum': 0}, rule='type')
            if isinstance(data__linesremoved, (int, float, Decimal)) and not isinstance(data__linesremoved, bool):
                if data__linesremoved < 0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".lines_removed must be bigger than or equal to 0", value=data__linesremoved, name="" + (name_prefix or "data") + ".lines_removed", definition={'description': 'The lines that edits removed.', 'type': ['integer', 'null'], 'minimum': 0}, rule='minimum')
        if "files_touched" in data_keys:
            data_keys.remove("files_touched")
            data__filestouched = data["files_touched"]
            data__filestouched_any_of_count16 = 0
            if not data__filestouched_any_of_count16:
                try:
                    if not isinstance(data__filestouched, (list, tuple)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".files_touched must be array", value=data__filestouched, name="" + (name_prefix or "data") + ".files_touched", definition={'type': 'array', 'items': {}}, rule='type')
                    data__filestouched_is_list = isinstance(data__filestouched, (list, tuple))
                    if data__filestouched_is_list:
                        data__filestouched_len = len(data__filestouched)
                    data__filestouched_any_of_count16 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__filestouched_any_of_count16:
                try:
                    if not isinstance(data__filestouched, (dict)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".files_touched must be object", value=data__filestouched, name="" + (name_prefix or "data") + ".files_touched", definition={'type': 'object'}, rule='type')
                    data__filestouched_any_of_count16 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__filestouched_any_of_count16:
                try:
                    if not isinstance(data__filestouched, (int)) and not (isinstance(data__filestouched, float) and data__filestouched.is_integer()) or isinstance(data__filestouched, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".files_touched must be integer", value=data__filestouched, name="" + (name_prefix or "data") + ".files_touched", definition={'type': 'integer', 'minimum': 0}, rule='type')
                    if isinstance(data__filestouched, (int, float, Decimal)) and not isinstance(data__filestouched, bool):
                        if data__filestouched < 0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".files_touched must be bigger than or equal to 0", value=data__filestouched, name="" + (name_prefix or "data") + ".files_touched", definition={'type': 'integer', 'minimum': 0}, rule='minimum')
                    data__filestouched_any_of_count16 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__filestouched_any_of_count16:
                try:
                    if not isinstance(data__filestouched, (NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".files_touched must be null", value=data__filestouched, name="" + (name_prefix or "data") + ".files_touched", definition={'type': 'null'}, rule='type')
                    data__filestouched_any_of_count16 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__filestouched_any_of_count16:
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".files_touched cannot be validated by any definition", value=data__filestouched, name="" + (name_prefix or "data") + ".files_touched", definition={'description': 'The files that edits changed. The shape is open; eatif writes a list of paths.', 'anyOf': [{'type': 'array', 'items': {}}, {'type': 'object'}, {'type': 'integer', 'minimum': 0}, {'type': 'null'}]}, rule='anyOf')
        if "commits" in data_keys:
            data_keys.remove("commits")
            data__commits = data["commits"]
            if not isinstance(data__commits, (list, tuple, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".commits must be array or null", value=data__commits, name="" + (name_prefix or "data") + ".commits", definition={'description': 'The commits made, oldest first.', 'type': ['array', 'null'], 'items': {'description': 'A Git commit made during a conversation.', 'type': 'object', 'properties': {'sha': {'description': 'Its hash, or the prefix that the log shows.', 'type': ['string', 'null']}, 'branch': {'description': 'Its branch.', 'type': ['string', 'null']}, 'title': {'description': 'The first line of its message.', 'type': ['string', 'null']}, 'timestamp': {'description': 'When it was made.', 'type': ['string', 'null']}}}}, rule='type')
            data__commits_is_list = isinstance(data__commits, (list, tuple))
            if data__commits_is_list:
                data__commits_len = len(data__commits)
                for data__commits_x, data__commits_item in enumerate(data__commits):
                    validate___definitions_commit(data__commits_item, custom_formats, (name_prefix or "data") + ".commits[{data__commits_x}]".format(**locals()))
        if "interruptions" in data_keys:
            data_keys.remove("interruptions")
            data__interruptions = data["interruptions"]
            if not isinstance(data__interruptions, (int, NoneType)) and not (isinstance(data__interruptions, float) and data__interruptions.is_integer()) or isinstance(data__interruptions, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".interruptions must be integer or null", value=data__interruptions, name="" + (name_prefix or "data") + ".interruptions", definition={'description': 'How often the person interrupted the agent.', 'type': ['integer', 'null'], 'minimum': 0}, rule='type')
            if isinstance(data__interruptions, (int, float, Decimal)) and not isinstance(data__interruptions, bool):
                if data__interruptions < 0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".interruptions must be bigger than or equal to 0", value=data__interruptions, name="" + (name_prefix or "data") + ".interruptions", definition={'description': 'How often the person interrupted the agent.', 'type': ['integer', 'null'], 'minimum': 0}, rule='minimum')
    return data

def validate___definitions_commit(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'A Git commit made during a conversation.', 'type': 'object', 'properties': {'sha': {'description': 'Its hash, or the prefix that the log shows.', 'type': ['string', 'null']}, 'branch': {'description': 'Its branch.', 'type': ['string', 'null']}, 'title': {'description': 'The first line of its message.', 'type': ['string', 'null']}, 'timestamp': {'description': 'When it was made.', 'type': ['string', 'null']}}}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data_keys = set(data.keys())
        if "sha" in data_keys:
            data_keys.remove("sha")
            data__sha = data["sha"]
            if not isinstance(data__sha, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".sha must be string or null", value=data__sha, name="" + (name_prefix or "data") + ".sha", definition={'description': 'Its hash, or the prefix that the log shows.', 'type': ['string', 'null']}, rule='type')
        if "branch" in data_keys:
            data_keys.remove("branch")
            data__branch = data["branch"]
            if not isinstance(data__branch, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".branch must be string or null", value=data__branch, name="" + (name_prefix or "data") + ".branch", definition={'description': 'Its branch.', 'type': ['string', 'null']}, rule='type')
        if "title" in data_keys:
            data_keys.remove("title")
            data__title = data["title"]
            if not isinstance(data__title, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".title must be string or null", value=data__title, name="" + (name_prefix or "data") + ".title", definition={'description': 'The first line of its message.', 'type': ['string', 'null']}, rule='type')
        if "timestamp" in data_keys:
            data_keys.remove("timestamp")
            data__timestamp = data["timestamp"]
            if not isinstance(data__timestamp, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".timestamp must be string or null", value=data__timestamp, name="" + (name_prefix or "data") + ".timestamp", definition={'description': 'When it was made.', 'type': ['string', 'null']}, rule='type')
    return data

def validate___definitions_accounting(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': "The token split and cost of a trajectory's own steps.", 'type': 'object', 'properties': {'input_tokens': {'description': 'Fresh input tokens: neither read from a cache nor written to one.', 'type': ['integer', 'null']}, 'cache_read_input_tokens': {'description': 'Input tokens read from a cache.', 'type': ['integer', 'null']}, 'cache_creation_input_tokens': {'description': 'Input tokens written to a cache.', 'type': ['integer', 'null']}, 'output_tokens': {'description': 'Output tokens, reasoning included.', 'type': ['integer', 'null']}, 'reasoning_tokens': {'description': 'The part of the output that was reasoning, if the provider reported it.', 'type': ['integer', 'null']}, 'cost_usd': {'description': 'The cost of the steps in US dollars.', 'type': ['number', 'null']}, 'cost_source': {'description': '`estimated` when there is a cost, which then comes from a price list.', 'type': ['string', 'null'], 'enum': ['estimated', None]}, 'pricing_version': {'description': 'The price list behind the estimate.', 'anyOf': [{'type': 'string'}, {'type': 'integer'}, {'type': 'null'}]}, 'unpriced_steps': {'description': 'The steps that have usage but no price.', 'type': ['integer', 'null'], 'minimum': 0}, 'estimated_usage_steps': {'description': 'The steps whose usage the harness only estimated.', 'type': ['integer', 'null'], 'minimum': 0}, 'recorded_session_totals': {'description': "The harness's own totals for the whole session. The shape is open; eatif writes the five token counts and `cost_usd`.", 'anyOf': [{'type': 'array', 'items': {}}, {'type': 'object'}, {'type': 'null'}]}}}, rule='type')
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
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".cost_usd must be number or null", value=data__costusd, name="" + (name_prefix or "data") + ".cost_usd", definition={'description': 'The cost of the steps in US dollars.', 'type': ['number', 'null']}, rule='type')
        if "cost_source" in data_keys:
            data_keys.remove("cost_source")
            data__costsource = data["cost_source"]
            if not isinstance(data__costsource, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".cost_source must be string or null", value=data__costsource, name="" + (name_prefix or "data") + ".cost_source", definition={'description': '`estimated` when there is a cost, which then comes from a price list.', 'type': ['string', 'null'], 'enum': ['estimated', None]}, rule='type')
            if not (isinstance(data__costsource, str) and data__costsource == 'estimated' or data__costsource is None):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".cost_source must be one of ['estimated', None]", value=data__costsource, name="" + (name_prefix or "data") + ".cost_source", definition={'description': '`estimated` when there is a cost, which then comes from a price list.', 'type': ['string', 'null'], 'enum': ['estimated', None]}, rule='enum')
        if "pricing_version" in data_keys:
            data_keys.remove("pricing_version")
            data__pricingversion = data["pricing_version"]
            data__pricingversion_any_of_count17 = 0
            if not data__pricingversion_any_of_count17:
                try:
                    if not isinstance(data__pricingversion, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".pricing_version must be string", value=data__pricingversion, name="" + (name_prefix or "data") + ".pricing_version", definition={'type': 'string'}, rule='type')
                    data__pricingversion_any_of_count17 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__pricingversion_any_of_count17:
                try:
                    if not isinstance(data__pricingversion, (int)) and not (isinstance(data__pricingversion, float) and data__pricingversion.is_integer()) or isinstance(data__pricingversion, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".pricing_version must be integer", value=data__pricingversion, name="" + (name_prefix or "data") + ".pricing_version", definition={'type': 'integer'}, rule='type')
                    data__pricingversion_any_of_count17 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__pricingversion_any_of_count17:
                try:
                    if not isinstance(data__pricingversion, (NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".pricing_version must be null", value=data__pricingversion, name="" + (name_prefix or "data") + ".pricing_version", definition={'type': 'null'}, rule='type')
                    data__pricingversion_any_of_count17 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__pricingversion_any_of_count17:
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".pricing_version cannot be validated by any definition", value=data__pricingversion, name="" + (name_prefix or "data") + ".pricing_version", definition={'description': 'The price list behind the estimate.', 'anyOf': [{'type': 'string'}, {'type': 'integer'}, {'type': 'null'}]}, rule='anyOf')
        if "unpriced_steps" in data_keys:
            data_keys.remove("unpriced_steps")
            data__unpricedsteps = data["unpriced_steps"]
            if not isinstance(data__unpricedsteps, (int, NoneType)) and not (isinstance(data__unpricedsteps, float) and data__unpricedsteps.is_integer()) or isinstance(data__unpricedsteps, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".unpriced_steps must be integer or null", value=data__unpricedsteps, name="" + (name_prefix or "data") + ".unpriced_steps", definition={'description': 'The steps that have usage but no price.', 'type': ['integer', 'null'], 'minimum': 0}, rule='type')
            if isinstance(data__unpricedsteps, (int, float, Decimal)) and not isinstance(data__unpricedsteps, bool):
                if data__unpricedsteps < 0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".unpriced_steps must be bigger than or equal to 0", value=data__unpricedsteps, name="" + (name_prefix or "data") + ".unpriced_steps", definition={'description': 'The steps that have usage but no price.', 'type': ['integer', 'null'], 'minimum': 0}, rule='minimum')
        if "estimated_usage_steps" in data_keys:
            data_keys.remove("estimated_usage_steps")
            data__estimatedusagesteps = data["estimated_usage_steps"]
            if not isinstance(data__estimatedusagesteps, (int, NoneType)) and not (isinstance(data__estimatedusagesteps, float) and data__estimatedusagesteps.is_integer()) or isinstance(data__estimatedusagesteps, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".estimated_usage_steps must be integer or null", value=data__estimatedusagesteps, name="" + (name_prefix or "data") + ".estimated_usage_steps", definition={'description': 'The steps whose usage the harness only estimated.', 'type': ['integer', 'null'], 'minimum': 0}, rule='type')
            if isinstance(data__estimatedusagesteps, (int, float, Decimal)) and not isinstance(data__estimatedusagesteps, bool):
                if data__estimatedusagesteps < 0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".estimated_usage_steps must be bigger than or equal to 0", value=data__estimatedusagesteps, name="" + (name_prefix or "data") + ".estimated_usage_steps", definition={'description': 'The steps whose usage the harness only estimated.', 'type': ['integer', 'null'], 'minimum': 0}, rule='minimum')
        if "recorded_session_totals" in data_keys:
            data_keys.remove("recorded_session_totals")
            data__recordedsessiontotals = data["recorded_session_totals"]
            data__recordedsessiontotals_any_of_count18 = 0
            if not data__recordedsessiontotals_any_of_count18:
                try:
                    if not isinstance(data__recordedsessiontotals, (list, tuple)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".recorded_session_totals must be array", value=data__recordedsessiontotals, name="" + (name_prefix or "data") + ".recorded_session_totals", definition={'type': 'array', 'items': {}}, rule='type')
                    data__recordedsessiontotals_is_list = isinstance(data__recordedsessiontotals, (list, tuple))
                    if data__recordedsessiontotals_is_list:
                        data__recordedsessiontotals_len = len(data__recordedsessiontotals)
                    data__recordedsessiontotals_any_of_count18 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__recordedsessiontotals_any_of_count18:
                try:
                    if not isinstance(data__recordedsessiontotals, (dict)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".recorded_session_totals must be object", value=data__recordedsessiontotals, name="" + (name_prefix or "data") + ".recorded_session_totals", definition={'type': 'object'}, rule='type')
                    data__recordedsessiontotals_any_of_count18 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__recordedsessiontotals_any_of_count18:
                try:
                    if not isinstance(data__recordedsessiontotals, (NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".recorded_session_totals must be null", value=data__recordedsessiontotals, name="" + (name_prefix or "data") + ".recorded_session_totals", definition={'type': 'null'}, rule='type')
                    data__recordedsessiontotals_any_of_count18 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__recordedsessiontotals_any_of_count18:
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".recorded_session_totals cannot be validated by any definition", value=data__recordedsessiontotals, name="" + (name_prefix or "data") + ".recorded_session_totals", definition={'description': "The harness's own totals for the whole session. The shape is open; eatif writes the five token counts and `cost_usd`.", 'anyOf': [{'type': 'array', 'items': {}}, {'type': 'object'}, {'type': 'null'}]}, rule='anyOf')
    return data

def validate___definitions_workspace(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'The place in which an agent worked.', 'type': 'object', 'properties': {'repo': {'description': 'The repository, such as `github.com/owner/name`.', 'type': ['string', 'null']}, 'scope': {'description': 'The project or scope under which the conversation is filed.', 'type': ['string', 'null']}, 'cwd': {'description': 'The working directory.', 'type': ['string', 'null']}, 'git_branches': {'description': 'The Git branches recorded during the conversation.', 'type': ['array', 'null'], 'items': {'type': 'string'}}}}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data_keys = set(data.keys())
        if "repo" in data_keys:
            data_keys.remove("repo")
            data__repo = data["repo"]
            if not isinstance(data__repo, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".repo must be string or null", value=data__repo, name="" + (name_prefix or "data") + ".repo", definition={'description': 'The repository, such as `github.com/owner/name`.', 'type': ['string', 'null']}, rule='type')
        if "scope" in data_keys:
            data_keys.remove("scope")
            data__scope = data["scope"]
            if not isinstance(data__scope, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".scope must be string or null", value=data__scope, name="" + (name_prefix or "data") + ".scope", definition={'description': 'The project or scope under which the conversation is filed.', 'type': ['string', 'null']}, rule='type')
        if "cwd" in data_keys:
            data_keys.remove("cwd")
            data__cwd = data["cwd"]
            if not isinstance(data__cwd, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".cwd must be string or null", value=data__cwd, name="" + (name_prefix or "data") + ".cwd", definition={'description': 'The working directory.', 'type': ['string', 'null']}, rule='type')
        if "git_branches" in data_keys:
            data_keys.remove("git_branches")
            data__gitbranches = data["git_branches"]
            if not isinstance(data__gitbranches, (list, tuple, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".git_branches must be array or null", value=data__gitbranches, name="" + (name_prefix or "data") + ".git_branches", definition={'description': 'The Git branches recorded during the conversation.', 'type': ['array', 'null'], 'items': {'type': 'string'}}, rule='type')
            data__gitbranches_is_list = isinstance(data__gitbranches, (list, tuple))
            if data__gitbranches_is_list:
                data__gitbranches_len = len(data__gitbranches)
                for data__gitbranches_x, data__gitbranches_item in enumerate(data__gitbranches):
                    if not isinstance(data__gitbranches_item, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".git_branches[{data__gitbranches_x}]".format(**locals()) + " must be string", value=data__gitbranches_item, name="" + (name_prefix or "data") + ".git_branches[{data__gitbranches_x}]".format(**locals()) + "", definition={'type': 'string'}, rule='type')
    return data

def validate___definitions_session(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'Facts about a whole conversation.', 'type': 'object', 'properties': {'title': {'description': 'Its title.', 'type': ['string', 'null']}, 'kind': {'description': 'What kind of session it is.', 'type': ['string', 'null'], 'enum': ['conversation', 'subagent', 'sdk_job', 'sdk_delegated', 'probe', 'assessment', None]}, 'started_at': {'description': 'Its earliest recorded time.', 'type': ['string', 'null']}, 'ended_at': {'description': 'Its latest recorded time.', 'type': ['string', 'null']}, 'parent_session_id': {'description': 'The session that started this one.', 'type': ['string', 'null']}, 'message_count': {'description': 'The number of messages in the transcript, harness records included.', 'type': ['integer', 'null'], 'minimum': 0}, 'user_message_count': {'description': "The number of messages in the user's role.", 'type': ['integer', 'null'], 'minimum': 0}, 'human_user_message_count': {'description': 'The number of those that a person typed.', 'type': ['integer', 'null'], 'minimum': 0}}}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data_keys = set(data.keys())
        if "title" in data_keys:
            data_keys.remove("title")
            data__title = data["title"]
            if not isinstance(data__title, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".title must be string or null", value=data__title, name="" + (name_prefix or "data") + ".title", definition={'description': 'Its title.', 'type': ['string', 'null']}, rule='type')
        if "kind" in data_keys:
            data_keys.remove("kind")
            data__kind = data["kind"]
            if not isinstance(data__kind, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".kind must be string or null", value=data__kind, name="" + (name_prefix or "data") + ".kind", definition={'description': 'What kind of session it is.', 'type': ['string', 'null'], 'enum': ['conversation', 'subagent', 'sdk_job', 'sdk_delegated', 'probe', 'assessment', None]}, rule='type')
            if not (isinstance(data__kind, str) and data__kind == 'conversation' or isinstance(data__kind, str) and data__kind == 'subagent' or isinstance(data__kind, str) and data__kind == 'sdk_job' or isinstance(data__kind, str) and data__kind == 'sdk_delegated' or isinstance(data__kind, str) and data__kind == 'probe' or isinstance(data__kind, str) and data__kind == 'assessment' or data__kind is None):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".kind must be one of ['conversation', 'subagent', 'sdk_job', 'sdk_delegated', 'probe', 'assessment', None]", value=data__kind, name="" + (name_prefix or "data") + ".kind", definition={'description': 'What kind of session it is.', 'type': ['string', 'null'], 'enum': ['conversation', 'subagent', 'sdk_job', 'sdk_delegated', 'probe', 'assessment', None]}, rule='enum')
        if "started_at" in data_keys:
            data_keys.remove("started_at")
            data__startedat = data["started_at"]
            if not isinstance(data__startedat, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".started_at must be string or null", value=data__startedat, name="" + (name_prefix or "data") + ".started_at", definition={'description': 'Its earliest recorded time.', 'type': ['string', 'null']}, rule='type')
        if "ended_at" in data_keys:
            data_keys.remove("ended_at")
            data__endedat = data["ended_at"]
            if not isinstance(data__endedat, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".ended_at must be string or null", value=data__endedat, name="" + (name_prefix or "data") + ".ended_at", definition={'description': 'Its latest recorded time.', 'type': ['string', 'null']}, rule='type')
        if "parent_session_id" in data_keys:
            data_keys.remove("parent_session_id")
            data__parentsessionid = data["parent_session_id"]
            if not isinstance(data__parentsessionid, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".parent_session_id must be string or null", value=data__parentsessionid, name="" + (name_prefix or "data") + ".parent_session_id", definition={'description': 'The session that started this one.', 'type': ['string', 'null']}, rule='type')
        if "message_count" in data_keys:
            data_keys.remove("message_count")
            data__messagecount = data["message_count"]
            if not isinstance(data__messagecount, (int, NoneType)) and not (isinstance(data__messagecount, float) and data__messagecount.is_integer()) or isinstance(data__messagecount, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".message_count must be integer or null", value=data__messagecount, name="" + (name_prefix or "data") + ".message_count", definition={'description': 'The number of messages in the transcript, harness records included.', 'type': ['integer', 'null'], 'minimum': 0}, rule='type')
            if isinstance(data__messagecount, (int, float, Decimal)) and not isinstance(data__messagecount, bool):
                if data__messagecount < 0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".message_count must be bigger than or equal to 0", value=data__messagecount, name="" + (name_prefix or "data") + ".message_count", definition={'description': 'The number of messages in the transcript, harness records included.', 'type': ['integer', 'null'], 'minimum': 0}, rule='minimum')
        if "user_message_count" in data_keys:
            data_keys.remove("user_message_count")
            data__usermessagecount = data["user_message_count"]
            if not isinstance(data__usermessagecount, (int, NoneType)) and not (isinstance(data__usermessagecount, float) and data__usermessagecount.is_integer()) or isinstance(data__usermessagecount, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".user_message_count must be integer or null", value=data__usermessagecount, name="" + (name_prefix or "data") + ".user_message_count", definition={'description': "The number of messages in the user's role.", 'type': ['integer', 'null'], 'minimum': 0}, rule='type')
            if isinstance(data__usermessagecount, (int, float, Decimal)) and not isinstance(data__usermessagecount, bool):
                if data__usermessagecount < 0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".user_message_count must be bigger than or equal to 0", value=data__usermessagecount, name="" + (name_prefix or "data") + ".user_message_count", definition={'description': "The number of messages in the user's role.", 'type': ['integer', 'null'], 'minimum': 0}, rule='minimum')
        if "human_user_message_count" in data_keys:
            data_keys.remove("human_user_message_count")
            data__humanusermessagecount = data["human_user_message_count"]
            if not isinstance(data__humanusermessagecount, (int, NoneType)) and not (isinstance(data__humanusermessagecount, float) and data__humanusermessagecount.is_integer()) or isinstance(data__humanusermessagecount, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".human_user_message_count must be integer or null", value=data__humanusermessagecount, name="" + (name_prefix or "data") + ".human_user_message_count", definition={'description': 'The number of those that a person typed.', 'type': ['integer', 'null'], 'minimum': 0}, rule='type')
            if isinstance(data__humanusermessagecount, (int, float, Decimal)) and not isinstance(data__humanusermessagecount, bool):
                if data__humanusermessagecount < 0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".human_user_message_count must be bigger than or equal to 0", value=data__humanusermessagecount, name="" + (name_prefix or "data") + ".human_user_message_count", definition={'description': 'The number of those that a person typed.', 'type': ['integer', 'null'], 'minimum': 0}, rule='minimum')
    return data

def validate___definitions_source(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'The origin of a conversation.', 'type': 'object', 'properties': {'provider': {'description': 'The vendor behind the harness or its models.', 'type': ['string', 'null']}, 'harness': {'description': 'The key of the harness, such as `claude-code`.', 'type': ['string', 'null']}, 'harness_label': {'description': 'The name of the harness as people write it.', 'type': ['string', 'null']}, 'source_type': {'description': 'The form of the log, such as `session` or `stream`.', 'type': ['string', 'null']}, 'parser_version': {'description': 'The version of the importer that read the log.', 'anyOf': [{'type': 'string'}, {'type': 'integer'}, {'type': 'null'}]}, 'harness_versions': {'description': 'Every version of the harness that the log records.', 'type': ['array', 'null'], 'items': {'type': 'string'}}, 'imported_at': {'description': 'When the log was read, in ISO 8601.', 'type': ['string', 'null']}}}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data_keys = set(data.keys())
        if "provider" in data_keys:
            data_keys.remove("provider")
            data__provider = data["provider"]
            if not isinstance(data__provider, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".provider must be string or null", value=data__provider, name="" + (name_prefix or "data") + ".provider", definition={'description': 'The vendor behind the harness or its models.', 'type': ['string', 'null']}, rule='type')
        if "harness" in data_keys:
            data_keys.remove("harness")
            data__harness = data["harness"]
            if not isinstance(data__harness, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".harness must be string or null", value=data__harness, name="" + (name_prefix or "data") + ".harness", definition={'description': 'The key of the harness, such as `claude-code`.', 'type': ['string', 'null']}, rule='type')
        if "harness_label" in data_keys:
            data_keys.remove("harness_label")
            data__harnesslabel = data["harness_label"]
            if not isinstance(data__harnesslabel, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".harness_label must be string or null", value=data__harnesslabel, name="" + (name_prefix or "data") + ".harness_label", definition={'description': 'The name of the harness as people write it.', 'type': ['string', 'null']}, rule='type')
        if "source_type" in data_keys:
            data_keys.remove("source_type")
            data__sourcetype = data["source_type"]
            if not isinstance(data__sourcetype, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".source_type must be string or null", value=data__sourcetype, name="" + (name_prefix or "data") + ".source_type", definition={'description': 'The form of the log, such as `session` or `stream`.', 'type': ['string', 'null']}, rule='type')
        if "parser_version" in data_keys:
            data_keys.remove("parser_version")
            data__parserversion = data["parser_version"]
            data__parserversion_any_of_count19 = 0
            if not data__parserversion_any_of_count19:
                try:
                    if not isinstance(data__parserversion, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".parser_version must be string", value=data__parserversion, name="" + (name_prefix or "data") + ".parser_version", definition={'type': 'string'}, rule='type')
                    data__parserversion_any_of_count19 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__parserversion_any_of_count19:
                try:
                    if not isinstance(data__parserversion, (int)) and not (isinstance(data__parserversion, float) and data__parserversion.is_integer()) or isinstance(data__parserversion, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".parser_version must be integer", value=data__parserversion, name="" + (name_prefix or "data") + ".parser_version", definition={'type': 'integer'}, rule='type')
                    data__parserversion_any_of_count19 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__parserversion_any_of_count19:
                try:
                    if not isinstance(data__parserversion, (NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".parser_version must be null", value=data__parserversion, name="" + (name_prefix or "data") + ".parser_version", definition={'type': 'null'}, rule='type')
                    data__parserversion_any_of_count19 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__parserversion_any_of_count19:
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".parser_version cannot be validated by any definition", value=data__parserversion, name="" + (name_prefix or "data") + ".parser_version", definition={'description': 'The version of the importer that read the log.', 'anyOf': [{'type': 'string'}, {'type': 'integer'}, {'type': 'null'}]}, rule='anyOf')
        if "harness_versions" in data_keys:
            data_keys.remove("harness_versions")
            data__harnessversions = data["harness_versions"]
            if not isinstance(data__harnessversions, (list, tuple, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".harness_versions must be array or null", value=data__harnessversions, name="" + (name_prefix or "data") + ".harness_versions", definition={'description': 'Every version of the harness that the log records.', 'type': ['array', 'null'], 'items': {'type': 'string'}}, rule='type')
            data__harnessversions_is_list = isinstance(data__harnessversions, (list, tuple))
            if data__harnessversions_is_list:
                data__harnessversions_len = len(data__harnessversions)
                for data__harnessversions_x, data__harnessversions_item in enumerate(data__harnessversions):
                    if not isinstance(data__harnessversions_item, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".harness_versions[{data__harnessversions_x}]".format(**locals()) + " must be string", value=data__harnessversions_item, name="" + (name_prefix or "data") + ".harness_versions[{data__harnessversions_x}]".format(**locals()) + "", definition={'type': 'string'}, rule='type')
        if "imported_at" in data_keys:
            data_keys.remove("imported_at")
            data__importedat = data["imported_at"]
            if not isinstance(data__importedat, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".imported_at must be string or null", value=data__importedat, name="" + (name_prefix or "data") + ".imported_at", definition={'description': 'When the log was read, in ISO 8601.', 'type': ['string', 'null']}, rule='type')
    return data

def validate___definitions_exportoptions(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'The options of an export.', 'type': 'object', 'properties': {'reasoning': {'description': 'Whether reasoning is included.', 'type': ['boolean', 'null']}, 'tool_output': {'description': 'Whether tool output is included.', 'type': ['boolean', 'null']}, 'subagents': {'description': 'Whether subagents are embedded.', 'type': ['boolean', 'null']}}}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data_keys = set(data.keys())
        if "reasoning" in data_keys:
            data_keys.remove("reasoning")
            data__reasoning = data["reasoning"]
            if not isinstance(data__reasoning, (bool, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".reasoning must be boolean or null", value=data__reasoning, name="" + (name_prefix or "data") + ".reasoning", definition={'description': 'Whether reasoning is included.', 'type': ['boolean', 'null']}, rule='type')
        if "tool_output" in data_keys:
            data_keys.remove("tool_output")
            data__tooloutput = data["tool_output"]
            if not isinstance(data__tooloutput, (bool, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".tool_output must be boolean or null", value=data__tooloutput, name="" + (name_prefix or "data") + ".tool_output", definition={'description': 'Whether tool output is included.', 'type': ['boolean', 'null']}, rule='type')
        if "subagents" in data_keys:
            data_keys.remove("subagents")
            data__subagents = data["subagents"]
            if not isinstance(data__subagents, (bool, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".subagents must be boolean or null", value=data__subagents, name="" + (name_prefix or "data") + ".subagents", definition={'description': 'Whether subagents are embedded.', 'type': ['boolean', 'null']}, rule='type')
    return data

def validate___definitions_producer(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'The software that wrote a file.', 'type': 'object', 'properties': {'name': {'description': 'Its name.', 'type': ['string', 'null']}, 'version': {'description': 'Its version.', 'type': ['string', 'null']}}}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data_keys = set(data.keys())
        if "name" in data_keys:
            data_keys.remove("name")
            data__name = data["name"]
            if not isinstance(data__name, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".name must be string or null", value=data__name, name="" + (name_prefix or "data") + ".name", definition={'description': 'Its name.', 'type': ['string', 'null']}, rule='type')
        if "version" in data_keys:
            data_keys.remove("version")
            data__version = data["version"]
            if not isinstance(data__version, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".version must be string or null", value=data__version, name="" + (name_prefix or "data") + ".version", definition={'description': 'Its version.', 'type': ['string', 'null']}, rule='type')
    return data

def validate___definitions_trajectory(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'One run of one agent: who ran, each step in order, and the totals.', 'type': 'object', 'properties': {'schema_version': {'description': 'The version of ATIF that this trajectory follows.', 'type': 'string', 'enum': ['ATIF-v1.7']}, 'session_id': {'description': 'The run that this trajectory belongs to. A parent, its subagents and its continuations may share it.', 'type': ['string', 'null']}, 'trajectory_id': {'description': 'The identity of this document. References find an embedded subagent by it.', 'type': ['string', 'null']}, 'agent': {'description': 'The agent that ran.', 'allOf': [{'description': 'The program that produced the trajectory.', 'type': 'object', 'properties': {'name': {'description': 'The name of the agent or harness.', 'type': 'string'}, 'version': {'description': 'Its version.', 'type': 'string'}, 'model_name': {'description': 'The model of every step that names none of its own.', 'type': ['string', 'null']}, 'tool_definitions': {'description': "The tools offered to the model, each in OpenAI's form, with `type` and `function`.", 'type': ['array', 'null'], 'items': {'type': 'object'}}, 'extra': {'description': 'Custom data about the agent, kept exactly as given.', 'type': ['object', 'null']}}, 'required': ['name', 'version'], 'additionalProperties': False}]}, 'steps': {'description': 'The conversation, in order.', 'type': 'array', 'items': {'description': 'One turn: a prompt, a model response with its calls and their results, or a system event.', 'type': 'object', 'properties': {'step_id': {'description': 'The position of the step: 1, 2, 3 and so on.', 'type': 'integer', 'minimum': 1}, 'timestamp': {'description': 'When the step happened, in ISO 8601.', 'type': ['string', 'null']}, 'source': {'description': 'Who produced the step.', 'type': 'string', 'enum': ['system', 'user', 'agent']}, 'model_name': {'description': 'The model that answered. Agent steps only.', 'type': ['string', 'null']}, 'reasoning_effort': {'description': 'How hard the model was asked to think, as a word or a number. Agent steps only.', 'anyOf': [{'type': 'string'}, {'type': 'number'}, {'type': 'null'}]}, 'message': {'description': 'What was said, as text or as parts. It may be empty.', 'anyOf': [{'type': 'string'}, {'type': 'array', 'items': {'$ref': '#/definitions/ContentPart'}}]}, 'reasoning_content': {'description': "The model's visible reasoning. Agent steps only.", 'type': ['string', 'null']}, 'tool_calls': {'description': 'The tools that the model called. Agent steps only.', 'type': ['array', 'null'], 'items': {'$ref': '#/definitions/ToolCall'}}, 'observation': {'description': 'What came back from the calls, or from a system event.', 'anyOf': [{'$ref': '#/definitions/Observation'}, {'type': 'null'}]}, 'metrics': {'description': 'The tokens and cost of the step. Agent steps only.', 'anyOf': [{'$ref': '#/definitions/Metrics'}, {'type': 'null'}]}, 'is_copied_context': {'description': 'True when the step was copied from an earlier trajectory. Such a step is no training target.', 'type': ['boolean', 'null']}, 'llm_call_count': {'description': 'How many inferences the step stands for. With 0, an agent step has no metrics and no reasoning.', 'type': ['integer', 'null'], 'minimum': 0}, 'extra': {'description': 'Custom data about the step, kept exactly as given. By convention, `context_management` marks a context boundary on a system step, with a `type` (compaction, pruning, injection) and a `boundary` (replace, append, truncate).', 'type': ['object', 'null']}}, 'required': ['step_id', 'source', 'message'], 'additionalProperties': False, 'allOf': [{'title': 'agent-only-field', 'if': {'properties': {'source': {'enum': ['system', 'user']}}, 'required': ['source']}, 'then': {'properties': {'model_name': {'type': 'null'}, 'reasoning_effort': {'type': 'null'}, 'reasoning_content': {'type': 'null'}, 'tool_calls': {'type': 'null'}, 'metrics': {'type': 'null'}}}}, {'title': 'zero-call-step', 'if': {'properties': {'source': {'const': 'agent'}, 'llm_call_count': {'type': 'integer', 'maximum': 0, 'minimum': 0}}, 'required': ['source', 'llm_call_count']}, 'then': {'properties': {'metrics': {'type': 'null'}, 'reasoning_content': {'type': 'null'}}}}]}, 'minItems': 1}, 'notes': {'description': 'Free text, such as why the totals differ from the steps.', 'type': ['string', 'null']}, 'final_metrics': {'description': 'Totals for the whole run.', 'anyOf': [{'description': 'Totals for a trajectory.', 'type': 'object', 'properties': {'total_prompt_tokens': {'description': 'The sum of prompt_tokens.', 'type': ['integer', 'null']}, 'total_completion_tokens': {'description': 'The sum of completion_tokens.', 'type': ['integer', 'null']}, 'total_cached_tokens': {'description': 'The sum of cached_tokens.', 'type': ['integer', 'null']}, 'total_cost_usd': {'description': 'The cost of the run in US dollars, subagents included.', 'type': ['number', 'null']}, 'total_steps': {'description': 'The number of steps. If it differs from the length of steps, notes says why.', 'type': ['integer', 'null'], 'minimum': 0}, 'extra': {'description': 'Custom data about the totals, kept exactly as given.', 'type': ['object', 'null']}}, 'additionalProperties': False}, {'type': 'null'}]}, 'continued_trajectory_ref': {'description': 'The file in which the run goes on, if it was split.', 'type': ['string', 'null']}, 'extra': {'description': 'Custom data about the run, kept exactly as given.', 'type': ['object', 'null']}, 'subagent_trajectories': {'description': 'Complete trajectories of the subagents, each with a trajectory_id that no sibling has.', 'type': ['array', 'null'], 'items': {'allOf': [{'description': 'One run of one agent: who ran, each step in order, and the totals.', 'type': 'object', 'properties': {'schema_version': {'description': 'The version of ATIF that this trajectory follows.', 'type': 'string', 'enum': ['ATIF-v1.7']}, 'session_id': {'description': 'The run that this trajectory belongs to. A parent, its subagents and its continuations may share it.', 'type': ['string', 'null']}, 'trajectory_id': {'description': 'The identity of this document. References find an embedded subagent by it.', 'type': ['string', 'null']}, 'agent': {'description': 'The agent that ran.', 'allOf': [{'$ref': '#/definitions/Agent'}]}, 'steps': {'description': 'The conversation, in order.', 'type': 'array', 'items': {'$ref': '#/definitions/Step'}, 'minItems': 1}, 'notes': {'description': 'Free text, such as why the totals differ from the steps.', 'type': ['string', 'null']}, 'final_metrics': {'description': 'Totals for the whole run.', 'anyOf': [{'$ref': '#/definitions/FinalMetrics'}, {'type': 'null'}]}, 'continued_trajectory_ref': {'description': 'The file in which the run goes on, if it was split.', 'type': ['string', 'null']}, 'extra': {'description': 'Custom data about the run, kept exactly as given.', 'type': ['object', 'null']}, 'subagent_trajectories': {'description': 'Complete trajectories of the subagents, each with a trajectory_id that no sibling has.', 'type': ['array', 'null'], 'items': {'allOf': [{'$ref': '#/definitions/Trajectory'}, {'title': 'embedded-trajectory-id', 'type': 'object', 'properties': {'trajectory_id': {'type': 'string'}}, 'required': ['trajectory_id']}]}}}, 'required': ['schema_version', 'agent', 'steps'], 'additionalProperties': False}, {'title': 'embedded-trajectory-id', 'type': 'object', 'properties': {'trajectory_id': {'type': 'string'}}, 'required': ['trajectory_id']}]}}}, 'required': ['schema_version', 'agent', 'steps'], 'additionalProperties': False}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['schema_version', 'agent', 'steps']) - data.keys()
        if data__missing_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain " + (str(sorted(data__missing_keys)) + " properties"), value=data, name="" + (name_prefix or "data") + "", definition={'description': 'One run of one agent: who ran, each step in order, and the totals.', 'type': 'object', 'properties': {'schema_version': {'description': 'The version of ATIF that this trajectory follows.', 'type': 'string', 'enum': ['ATIF-v1.7']}, 'session_id': {'description': 'The run that this trajectory belongs to. A parent, its subagents and its continuations may share it.', 'type': ['string', 'null']}, 'trajectory_id': {'description': 'The identity of this document. References find an embedded subagent by it.', 'type': ['string', 'null']}, 'agent': {'description': 'The agent that ran.', 'allOf': [{'description': 'The program that produced the trajectory.', 'type': 'object', 'properties': {'name': {'description': 'The name of the agent or harness.', 'type': 'string'}, 'version': {'description': 'Its version.', 'type': 'string'}, 'model_name': {'description': 'The model of every step that names none of its own.', 'type': ['string', 'null']}, 'tool_definitions': {'description': "The tools offered to the model, each in OpenAI's form, with `type` and `function`.", 'type': ['array', 'null'], 'items': {'type': 'object'}}, 'extra': {'description': 'Custom data about the agent, kept exactly as given.', 'type': ['object', 'null']}}, 'required': ['name', 'version'], 'additionalProperties': False}]}, 'steps': {'description': 'The conversation, in order.', 'type': 'array', 'items': {'description': 'One turn: a prompt, a model response with its calls and their results, or a system event.', 'type': 'object', 'properties': {'step_id': {'description': 'The position of the step: 1, 2, 3 and so on.', 'type': 'integer', 'minimum': 1}, 'timestamp': {'description': 'When the step happened, in ISO 8601.', 'type': ['string', 'null']}, 'source': {'description': 'Who produced the step.', 'type': 'string', 'enum': ['system', 'user', 'agent']}, 'model_name': {'description': 'The model that answered. Agent steps only.', 'type': ['string', 'null']}, 'reasoning_effort': {'description': 'How hard the model was asked to think, as a word or a number. Agent steps only.', 'anyOf': [{'type': 'string'}, {'type': 'number'}, {'type': 'null'}]}, 'message': {'description': 'What was said, as text or as parts. It may be empty.', 'anyOf': [{'type': 'string'}, {'type': 'array', 'items': {'$ref': '#/definitions/ContentPart'}}]}, 'reasoning_content': {'description': "The model's visible reasoning. Agent steps only.", 'type': ['string', 'null']}, 'tool_calls': {'description': 'The tools that the model called. Agent steps only.', 'type': ['array', 'null'], 'items': {'$ref': '#/definitions/ToolCall'}}, 'observation': {'description': 'What came back from the calls, or from a system event.', 'anyOf': [{'$ref': '#/definitions/Observation'}, {'type': 'null'}]}, 'metrics': {'description': 'The tokens and cost of the step. Agent steps only.', 'anyOf': [{'$ref': '#/definitions/Metrics'}, {'type': 'null'}]}, 'is_copied_context': {'description': 'True when the step was copied from an earlier trajectory. Such a step is no training target.', 'type': ['boolean', 'null']}, 'llm_call_count': {'description': 'How many inferences the step stands for. With 0, an agent step has no metrics and no reasoning.', 'type': ['integer', 'null'], 'minimum': 0}, 'extra': {'description': 'Custom data about the step, kept exactly as given. By convention, `context_management` marks a context boundary on a system step, with a `type` (compaction, pruning, injection) and a `boundary` (replace, append, truncate).', 'type': ['object', 'null']}}, 'required': ['step_id', 'source', 'message'], 'additionalProperties': False, 'allOf': [{'title': 'agent-only-field', 'if': {'properties': {'source': {'enum': ['system', 'user']}}, 'required': ['source']}, 'then': {'properties': {'model_name': {'type': 'null'}, 'reasoning_effort': {'type': 'null'}, 'reasoning_content': {'type': 'null'}, 'tool_calls': {'type': 'null'}, 'metrics': {'type': 'null'}}}}, {'title': 'zero-call-step', 'if': {'properties': {'source': {'const': 'agent'}, 'llm_call_count': {'type': 'integer', 'maximum': 0, 'minimum': 0}}, 'required': ['source', 'llm_call_count']}, 'then': {'properties': {'metrics': {'type': 'null'}, 'reasoning_content': {'type': 'null'}}}}]}, 'minItems': 1}, 'notes': {'description': 'Free text, such as why the totals differ from the steps.', 'type': ['string', 'null']}, 'final_metrics': {'description': 'Totals for the whole run.', 'anyOf': [{'description': 'Totals for a trajectory.', 'type': 'object', 'properties': {'total_prompt_tokens': {'description': 'The sum of prompt_tokens.', 'type': ['integer', 'null']}, 'total_completion_tokens': {'description': 'The sum of completion_tokens.', 'type': ['integer', 'null']}, 'total_cached_tokens': {'description': 'The sum of cached_tokens.', 'type': ['integer', 'null']}, 'total_cost_usd': {'description': 'The cost of the run in US dollars, subagents included.', 'type': ['number', 'null']}, 'total_steps': {'description': 'The number of steps. If it differs from the length of steps, notes says why.', 'type': ['integer', 'null'], 'minimum': 0}, 'extra': {'description': 'Custom data about the totals, kept exactly as given.', 'type': ['object', 'null']}}, 'additionalProperties': False}, {'type': 'null'}]}, 'continued_trajectory_ref': {'description': 'The file in which the run goes on, if it was split.', 'type': ['string', 'null']}, 'extra': {'description': 'Custom data about the run, kept exactly as given.', 'type': ['object', 'null']}, 'subagent_trajectories': {'description': 'Complete trajectories of the subagents, each with a trajectory_id that no sibling has.', 'type': ['array', 'null'], 'items': {'allOf': [{'description': 'One run of one agent: who ran, each step in order, and the totals.', 'type': 'object', 'properties': {'schema_version': {'description': 'The version of ATIF that this trajectory follows.', 'type': 'string', 'enum': ['ATIF-v1.7']}, 'session_id': {'description': 'The run that this trajectory belongs to. A parent, its subagents and its continuations may share it.', 'type': ['string', 'null']}, 'trajectory_id': {'description': 'The identity of this document. References find an embedded subagent by it.', 'type': ['string', 'null']}, 'agent': {'description': 'The agent that ran.', 'allOf': [{'$ref': '#/definitions/Agent'}]}, 'steps': {'description': 'The conversation, in order.', 'type': 'array', 'items': {'$ref': '#/definitions/Step'}, 'minItems': 1}, 'notes': {'description': 'Free text, such as why the totals differ from the steps.', 'type': ['string', 'null']}, 'final_metrics': {'description': 'Totals for the whole run.', 'anyOf': [{'$ref': '#/definitions/FinalMetrics'}, {'type': 'null'}]}, 'continued_trajectory_ref': {'description': 'The file in which the run goes on, if it was split.', 'type': ['string', 'null']}, 'extra': {'description': 'Custom data about the run, kept exactly as given.', 'type': ['object', 'null']}, 'subagent_trajectories': {'description': 'Complete trajectories of the subagents, each with a trajectory_id that no sibling has.', 'type': ['array', 'null'], 'items': {'allOf': [{'$ref': '#/definitions/Trajectory'}, {'title': 'embedded-trajectory-id', 'type': 'object', 'properties': {'trajectory_id': {'type': 'string'}}, 'required': ['trajectory_id']}]}}}, 'required': ['schema_version', 'agent', 'steps'], 'additionalProperties': False}, {'title': 'embedded-trajectory-id', 'type': 'object', 'properties': {'trajectory_id': {'type': 'string'}}, 'required': ['trajectory_id']}]}}}, 'required': ['schema_version', 'agent', 'steps'], 'additionalProperties': False}, rule='required')
        data_keys = set(data.keys())
        if "schema_version" in data_keys:
            data_keys.remove("schema_version")
            data__schemaversion = data["schema_version"]
            if not isinstance(data__schemaversion, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".schema_version must be string", value=data__schemaversion, name="" + (name_prefix or "data") + ".schema_version", definition={'description': 'The version of ATIF that this trajectory follows.', 'type': 'string', 'enum': ['ATIF-v1.7']}, rule='type')
            if not (isinstance(data__schemaversion, str) and data__schemaversion == 'ATIF-v1.7'):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".schema_version must be one of ['ATIF-v1.7']", value=data__schemaversion, name="" + (name_prefix or "data") + ".schema_version", definition={'description': 'The version of ATIF that this trajectory follows.', 'type': 'string', 'enum': ['ATIF-v1.7']}, rule='enum')
        if "session_id" in data_keys:
            data_keys.remove("session_id")
            data__sessionid = data["session_id"]
            if not isinstance(data__sessionid, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".session_id must be string or null", value=data__sessionid, name="" + (name_prefix or "data") + ".session_id", definition={'description': 'The run that this trajectory belongs to. A parent, its subagents and its continuations may share it.', 'type': ['string', 'null']}, rule='type')
        if "trajectory_id" in data_keys:
            data_keys.remove("trajectory_id")
            data__trajectoryid = data["trajectory_id"]
            if not isinstance(data__trajectoryid, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".trajectory_id must be string or null", value=data__trajectoryid, name="" + (name_prefix or "data") + ".trajectory_id", definition={'description': 'The identity of this document. References find an embedded subagent by it.', 'type': ['string', 'null']}, rule='type')
        if "agent" in data_keys:
            data_keys.remove("agent")
            data__agent = data["agent"]
            validate___definitions_agent(data__agent, custom_formats, (name_prefix or "data") + ".agent")
        if "steps" in data_keys:
            data_keys.remove("steps")
            data__steps = data["steps"]
            if not isinstance(data__steps, (list, tuple)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".steps must be array", value=data__steps, name="" + (name_prefix or "data") + ".steps", definition={'description': 'The conversation, in order.', 'type': 'array', 'items': {'description': 'One turn: a prompt, a model response with its calls and their results, or a system event.', 'type': 'object', 'properties': {'step_id': {'description': 'The position of the step: 1, 2, 3 and so on.', 'type': 'integer', 'minimum': 1}, 'timestamp': {'description': 'When the step happened, in ISO 8601.', 'type': ['string', 'null']}, 'source': {'description': 'Who produced the step.', 'type': 'string', 'enum': ['system', 'user', 'agent']}, 'model_name': {'description': 'The model that answered. Agent steps only.', 'type': ['string', 'null']}, 'reasoning_effort': {'description': 'How hard the model was asked to think, as a word or a number. Agent steps only.', 'anyOf': [{'type': 'string'}, {'type': 'number'}, {'type': 'null'}]}, 'message': {'description': 'What was said, as text or as parts. It may be empty.', 'anyOf': [{'type': 'string'}, {'type': 'array', 'items': {'$ref': '#/definitions/ContentPart'}}]}, 'reasoning_content': {'description': "The model's visible reasoning. Agent steps only.", 'type': ['string', 'null']}, 'tool_calls': {'description': 'The tools that the model called. Agent steps only.', 'type': ['array', 'null'], 'items': {'$ref': '#/definitions/ToolCall'}}, 'observation': {'description': 'What came back from the calls, or from a system event.', 'anyOf': [{'$ref': '#/definitions/Observation'}, {'type': 'null'}]}, 'metrics': {'description': 'The tokens and cost of the step. Agent steps only.', 'anyOf': [{'$ref': '#/definitions/Metrics'}, {'type': 'null'}]}, 'is_copied_context': {'description': 'True when the step was copied from an earlier trajectory. Such a step is no training target.', 'type': ['boolean', 'null']}, 'llm_call_count': {'description': 'How many inferences the step stands for. With 0, an agent step has no metrics and no reasoning.', 'type': ['integer', 'null'], 'minimum': 0}, 'extra': {'description': 'Custom data about the step, kept exactly as given. By convention, `context_management` marks a context boundary on a system step, with a `type` (compaction, pruning, injection) and a `boundary` (replace, append, truncate).', 'type': ['object', 'null']}}, 'required': ['step_id', 'source', 'message'], 'additionalProperties': False, 'allOf': [{'title': 'agent-only-field', 'if': {'properties': {'source': {'enum': ['system', 'user']}}, 'required': ['source']}, 'then': {'properties': {'model_name': {'type': 'null'}, 'reasoning_effort': {'type': 'null'}, 'reasoning_content': {'type': 'null'}, 'tool_calls': {'type': 'null'}, 'metrics': {'type': 'null'}}}}, {'title': 'zero-call-step', 'if': {'properties': {'source': {'const': 'agent'}, 'llm_call_count': {'type': 'integer', 'maximum': 0, 'minimum': 0}}, 'required': ['source', 'llm_call_count']}, 'then': {'properties': {'metrics': {'type': 'null'}, 'reasoning_content': {'type': 'null'}}}}]}, 'minItems': 1}, rule='type')
            data__steps_is_list = isinstance(data__steps, (list, tuple))
            if data__steps_is_list:
                data__steps_len = len(data__steps)
                if data__steps_len < 1:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".steps must contain at least 1 items", value=data__steps, name="" + (name_prefix or "data") + ".steps", definition={'description': 'The conversation, in order.', 'type': 'array', 'items': {'description': 'One turn: a prompt, a model response with its calls and their results, or a system event.', 'type': 'object', 'properties': {'step_id': {'description': 'The position of the step: 1, 2, 3 and so on.', 'type': 'integer', 'minimum': 1}, 'timestamp': {'description': 'When the step happened, in ISO 8601.', 'type': ['string', 'null']}, 'source': {'description': 'Who produced the step.', 'type': 'string', 'enum': ['system', 'user', 'agent']}, 'model_name': {'description': 'The model that answered. Agent steps only.', 'type': ['string', 'null']}, 'reasoning_effort': {'description': 'How hard the model was asked to think, as a word or a number. Agent steps only.', 'anyOf': [{'type': 'string'}, {'type': 'number'}, {'type': 'null'}]}, 'message': {'description': 'What was said, as text or as parts. It may be empty.', 'anyOf': [{'type': 'string'}, {'type': 'array', 'items': {'$ref': '#/definitions/ContentPart'}}]}, 'reasoning_content': {'description': "The model's visible reasoning. Agent steps only.", 'type': ['string', 'null']}, 'tool_calls': {'description': 'The tools that the model called. Agent steps only.', 'type': ['array', 'null'], 'items': {'$ref': '#/definitions/ToolCall'}}, 'observation': {'description': 'What came back from the calls, or from a system event.', 'anyOf': [{'$ref': '#/definitions/Observation'}, {'type': 'null'}]}, 'metrics': {'description': 'The tokens and cost of the step. Agent steps only.', 'anyOf': [{'$ref': '#/definitions/Metrics'}, {'type': 'null'}]}, 'is_copied_context': {'description': 'True when the step was copied from an earlier trajectory. Such a step is no training target.', 'type': ['boolean', 'null']}, 'llm_call_count': {'description': 'How many inferences the step stands for. With 0, an agent step has no metrics and no reasoning.', 'type': ['integer', 'null'], 'minimum': 0}, 'extra': {'description': 'Custom data about the step, kept exactly as given. By convention, `context_management` marks a context boundary on a system step, with a `type` (compaction, pruning, injection) and a `boundary` (replace, append, truncate).', 'type': ['object', 'null']}}, 'required': ['step_id', 'source', 'message'], 'additionalProperties': False, 'allOf': [{'title': 'agent-only-field', 'if': {'properties': {'source': {'enum': ['system', 'user']}}, 'required': ['source']}, 'then': {'properties': {'model_name': {'type': 'null'}, 'reasoning_effort': {'type': 'null'}, 'reasoning_content': {'type': 'null'}, 'tool_calls': {'type': 'null'}, 'metrics': {'type': 'null'}}}}, {'title': 'zero-call-step', 'if': {'properties': {'source': {'const': 'agent'}, 'llm_call_count': {'type': 'integer', 'maximum': 0, 'minimum': 0}}, 'required': ['source', 'llm_call_count']}, 'then': {'properties': {'metrics': {'type': 'null'}, 'reasoning_content': {'type': 'null'}}}}]}, 'minItems': 1}, rule='minItems')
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
            data__finalmetrics_any_of_count20 = 0
            if not data__finalmetrics_any_of_count20:
                try:
                    validate___definitions_finalmetrics(data__finalmetrics, custom_formats, (name_prefix or "data") + ".final_metrics")
                    data__finalmetrics_any_of_count20 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__finalmetrics_any_of_count20:
                try:
                    if not isinstance(data__finalmetrics, (NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".final_metrics must be null", value=data__finalmetrics, name="" + (name_prefix or "data") + ".final_metrics", definition={'type': 'null'}, rule='type')
                    data__finalmetrics_any_of_count20 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__finalmetrics_any_of_count20:
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".final_metrics cannot be validated by any definition", value=data__finalmetrics, name="" + (name_prefix or "data") + ".final_metrics", definition={'description': 'Totals for the whole run.', 'anyOf': [{'description': 'Totals for a trajectory.', 'type': 'object', 'properties': {'total_prompt_tokens': {'description': 'The sum of prompt_tokens.', 'type': ['integer', 'null']}, 'total_completion_tokens': {'description': 'The sum of completion_tokens.', 'type': ['integer', 'null']}, 'total_cached_tokens': {'description': 'The sum of cached_tokens.', 'type': ['integer', 'null']}, 'total_cost_usd': {'description': 'The cost of the run in US dollars, subagents included.', 'type': ['number', 'null']}, 'total_steps': {'description': 'The number of steps. If it differs from the length of steps, notes says why.', 'type': ['integer', 'null'], 'minimum': 0}, 'extra': {'description': 'Custom data about the totals, kept exactly as given.', 'type': ['object', 'null']}}, 'additionalProperties': False}, {'type': 'null'}]}, rule='anyOf')
        if "continued_trajectory_ref" in data_keys:
            data_keys.remove("continued_trajectory_ref")
            data__continuedtrajectoryref = data["continued_trajectory_ref"]
            if not isinstance(data__continuedtrajectoryref, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".continued_trajectory_ref must be string or null", value=data__continuedtrajectoryref, name="" + (name_prefix or "data") + ".continued_trajectory_ref", definition={'description': 'The file in which the run goes on, if it was split.', 'type': ['string', 'null']}, rule='type')
        if "extra" in data_keys:
            data_keys.remove("extra")
            data__extra = data["extra"]
            if not isinstance(data__extra, (dict, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".extra must be object or null", value=data__extra, name="" + (name_prefix or "data") + ".extra", definition={'description': 'Custom data about the run, kept exactly as given.', 'type': ['object', 'null']}, rule='type')
        if "subagent_trajectories" in data_keys:
            data_keys.remove("subagent_trajectories")
            data__subagenttrajectories = data["subagent_trajectories"]
            if not isinstance(data__subagenttrajectories, (list, tuple, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".subagent_trajectories must be array or null", value=data__subagenttrajectories, name="" + (name_prefix or "data") + ".subagent_trajectories", definition={'description': 'Complete trajectories of the subagents, each with a trajectory_id that no sibling has.', 'type': ['array', 'null'], 'items': {'allOf': [{'description': 'One run of one agent: who ran, each step in order, and the totals.', 'type': 'object', 'properties': {'schema_version': {'description': 'The version of ATIF that this trajectory follows.', 'type': 'string', 'enum': ['ATIF-v1.7']}, 'session_id': {'description': 'The run that this trajectory belongs to. A parent, its subagents and its continuations may share it.', 'type': ['string', 'null']}, 'trajectory_id': {'description': 'The identity of this document. References find an embedded subagent by it.', 'type': ['string', 'null']}, 'agent': {'description': 'The agent that ran.', 'allOf': [{'$ref': '#/definitions/Agent'}]}, 'steps': {'description': 'The conversation, in order.', 'type': 'array', 'items': {'$ref': '#/definitions/Step'}, 'minItems': 1}, 'notes': {'description': 'Free text, such as why the totals differ from the steps.', 'type': ['string', 'null']}, 'final_metrics': {'description': 'Totals for the whole run.', 'anyOf': [{'$ref': '#/definitions/FinalMetrics'}, {'type': 'null'}]}, 'continued_trajectory_ref': {'description': 'The file in which the run goes on, if it was split.', 'type': ['string', 'null']}, 'extra': {'description': 'Custom data about the run, kept exactly as given.', 'type': ['object', 'null']}, 'subagent_trajectories': {'description': 'Complete trajectories of the subagents, each with a trajectory_id that no sibling has.', 'type': ['array', 'null'], 'items': {'allOf': [{'$ref': '#/definitions/Trajectory'}, {'title': 'embedded-trajectory-id', 'type': 'object', 'properties': {'trajectory_id': {'type': 'string'}}, 'required': ['trajectory_id']}]}}}, 'required': ['schema_version', 'agent', 'steps'], 'additionalProperties': False}, {'title': 'embedded-trajectory-id', 'type': 'object', 'properties': {'trajectory_id': {'type': 'string'}}, 'required': ['trajectory_id']}]}}, rule='type')
            data__subagenttrajectories_is_list = isinstance(data__subagenttrajectories, (list, tuple))
            if data__subagenttrajectories_is_list:
                data__subagenttrajectories_len = len(data__subagenttrajectories)
                for data__subagenttrajectories_x, data__subagenttrajectories_item in enumerate(data__subagenttrajectories):
                    validate___definitions_trajectory(data__subagenttrajectories_item, custom_formats, (name_prefix or "data") + ".subagent_trajectories[{data__subagenttrajectories_x}]".format(**locals()))
                    if not isinstance(data__subagenttrajectories_item, (dict)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".subagent_trajectories[{data__subagenttrajectories_x}]".format(**locals()) + " must be object", value=data__subagenttrajectories_item, name="" + (name_prefix or "data") + ".subagent_trajectories[{data__subagenttrajectories_x}]".format(**locals()) + "", definition={'title': 'embedded-trajectory-id', 'type': 'object', 'properties': {'trajectory_id': {'type': 'string'}}, 'required': ['trajectory_id']}, rule='type')
                    data__subagenttrajectories_item_is_dict = isinstance(data__subagenttrajectories_item, dict)
                    if data__subagenttrajectories_item_is_dict:
                        data__subagenttrajectories_item__missing_keys = set(['trajectory_id']) - data__subagenttrajectories_item.keys()
                        if data__subagenttrajectories_item__missing_keys:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".subagent_trajectories[{data__subagenttrajectories_x}]".format(**locals()) + " must contain " + (str(sorted(data__subagenttrajectories_item__missing_keys)) + " properties"), value=data__subagenttrajectories_item, name="" + (name_prefix or "data") + ".subagent_trajectories[{data__subagenttrajectories_x}]".format(**locals()) + "", definition={'title': 'embedded-trajectory-id', 'type': 'object', 'properties': {'trajectory_id': {'type': 'string'}}, 'required': ['trajectory_id']}, rule='required')
                        data__subagenttrajectories_item_keys = set(data__subagenttrajectories_item.keys())
                        if "trajectory_id" in data__subagenttrajectories_item_keys:
                            data__subagenttrajectories_item_keys.remove("trajectory_id")
                            data__subagenttrajectories_item__trajectoryid = data__subagenttrajectories_item["trajectory_id"]
                            if not isinstance(data__subagenttrajectories_item__trajectoryid, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".subagent_trajectories[{data__subagenttrajectories_x}].trajectory_id".format(**locals()) + " must be string", value=data__subagenttrajectories_item__trajectoryid, name="" + (name_prefix or "data") + ".subagent_trajectories[{data__subagenttrajectories_x}].trajectory_id".format(**locals()) + "", definition={'type': 'string'}, rule='type')
        if data_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must not contain "+str(data_keys)+" properties", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'One run of one agent: who ran, each step in order, and the totals.', 'type': 'object', 'properties': {'schema_version': {'description': 'The version of ATIF that this trajectory follows.', 'type': 'string', 'enum': ['ATIF-v1.7']}, 'session_id': {'description': 'The run that this trajectory belongs to. A parent, its subagents and its continuations may share it.', 'type': ['string', 'null']}, 'trajectory_id': {'description': 'The identity of this document. References find an embedded subagent by it.', 'type': ['string', 'null']}, 'agent': {'description': 'The agent that ran.', 'allOf': [{'description': 'The program that produced the trajectory.', 'type': 'object', 'properties': {'name': {'description': 'The name of the agent or harness.', 'type': 'string'}, 'version': {'description': 'Its version.', 'type': 'string'}, 'model_name': {'description': 'The model of every step that names none of its own.', 'type': ['string', 'null']}, 'tool_definitions': {'description': "The tools offered to the model, each in OpenAI's form, with `type` and `function`.", 'type': ['array', 'null'], 'items': {'type': 'object'}}, 'extra': {'description': 'Custom data about the agent, kept exactly as given.', 'type': ['object', 'null']}}, 'required': ['name', 'version'], 'additionalProperties': False}]}, 'steps': {'description': 'The conversation, in order.', 'type': 'array', 'items': {'description': 'One turn: a prompt, a model response with its calls and their results, or a system event.', 'type': 'object', 'properties': {'step_id': {'description': 'The position of the step: 1, 2, 3 and so on.', 'type': 'integer', 'minimum': 1}, 'timestamp': {'description': 'When the step happened, in ISO 8601.', 'type': ['string', 'null']}, 'source': {'description': 'Who produced the step.', 'type': 'string', 'enum': ['system', 'user', 'agent']}, 'model_name': {'description': 'The model that answered. Agent steps only.', 'type': ['string', 'null']}, 'reasoning_effort': {'description': 'How hard the model was asked to think, as a word or a number. Agent steps only.', 'anyOf': [{'type': 'string'}, {'type': 'number'}, {'type': 'null'}]}, 'message': {'description': 'What was said, as text or as parts. It may be empty.', 'anyOf': [{'type': 'string'}, {'type': 'array', 'items': {'$ref': '#/definitions/ContentPart'}}]}, 'reasoning_content': {'description': "The model's visible reasoning. Agent steps only.", 'type': ['string', 'null']}, 'tool_calls': {'description': 'The tools that the model called. Agent steps only.', 'type': ['array', 'null'], 'items': {'$ref': '#/definitions/ToolCall'}}, 'observation': {'description': 'What came back from the calls, or from a system event.', 'anyOf': [{'$ref': '#/definitions/Observation'}, {'type': 'null'}]}, 'metrics': {'description': 'The tokens and cost of the step. Agent steps only.', 'anyOf': [{'$ref': '#/definitions/Metrics'}, {'type': 'null'}]}, 'is_copied_context': {'description': 'True when the step was copied from an earlier trajectory. Such a step is no training target.', 'type': ['boolean', 'null']}, 'llm_call_count': {'description': 'How many inferences the step stands for. With 0, an agent step has no metrics and no reasoning.', 'type': ['integer', 'null'], 'minimum': 0}, 'extra': {'description': 'Custom data about the step, kept exactly as given. By convention, `context_management` marks a context boundary on a system step, with a `type` (compaction, pruning, injection) and a `boundary` (replace, append, truncate).', 'type': ['object', 'null']}}, 'required': ['step_id', 'source', 'message'], 'additionalProperties': False, 'allOf': [{'title': 'agent-only-field', 'if': {'properties': {'source': {'enum': ['system', 'user']}}, 'required': ['source']}, 'then': {'properties': {'model_name': {'type': 'null'}, 'reasoning_effort': {'type': 'null'}, 'reasoning_content': {'type': 'null'}, 'tool_calls': {'type': 'null'}, 'metrics': {'type': 'null'}}}}, {'title': 'zero-call-step', 'if': {'properties': {'source': {'const': 'agent'}, 'llm_call_count': {'type': 'integer', 'maximum': 0, 'minimum': 0}}, 'required': ['source', 'llm_call_count']}, 'then': {'properties': {'metrics': {'type': 'null'}, 'reasoning_content': {'type': 'null'}}}}]}, 'minItems': 1}, 'notes': {'description': 'Free text, such as why the totals differ from the steps.', 'type': ['string', 'null']}, 'final_metrics': {'description': 'Totals for the whole run.', 'anyOf': [{'description': 'Totals for a trajectory.', 'type': 'object', 'properties': {'total_prompt_tokens': {'description': 'The sum of prompt_tokens.', 'type': ['integer', 'null']}, 'total_completion_tokens': {'description': 'The sum of completion_tokens.', 'type': ['integer', 'null']}, 'total_cached_tokens': {'description': 'The sum of cached_tokens.', 'type': ['integer', 'null']}, 'total_cost_usd': {'description': 'The cost of the run in US dollars, subagents included.', 'type': ['number', 'null']}, 'total_steps': {'description': 'The number of steps. If it differs from the length of steps, notes says why.', 'type': ['integer', 'null'], 'minimum': 0}, 'extra': {'description': 'Custom data about the totals, kept exactly as given.', 'type': ['object', 'null']}}, 'additionalProperties': False}, {'type': 'null'}]}, 'continued_trajectory_ref': {'description': 'The file in which the run goes on, if it was split.', 'type': ['string', 'null']}, 'extra': {'description': 'Custom data about the run, kept exactly as given.', 'type': ['object', 'null']}, 'subagent_trajectories': {'description': 'Complete trajectories of the subagents, each with a trajectory_id that no sibling has.', 'type': ['array', 'null'], 'items': {'allOf': [{'description': 'One run of one agent: who ran, each step in order, and the totals.', 'type': 'object', 'properties': {'schema_version': {'description': 'The version of ATIF that this trajectory follows.', 'type': 'string', 'enum': ['ATIF-v1.7']}, 'session_id': {'description': 'The run that this trajectory belongs to. A parent, its subagents and its continuations may share it.', 'type': ['string', 'null']}, 'trajectory_id': {'description': 'The identity of this document. References find an embedded subagent by it.', 'type': ['string', 'null']}, 'agent': {'description': 'The agent that ran.', 'allOf': [{'$ref': '#/definitions/Agent'}]}, 'steps': {'description': 'The conversation, in order.', 'type': 'array', 'items': {'$ref': '#/definitions/Step'}, 'minItems': 1}, 'notes': {'description': 'Free text, such as why the totals differ from the steps.', 'type': ['string', 'null']}, 'final_metrics': {'description': 'Totals for the whole run.', 'anyOf': [{'$ref': '#/definitions/FinalMetrics'}, {'type': 'null'}]}, 'continued_trajectory_ref': {'description': 'The file in which the run goes on, if it was split.', 'type': ['string', 'null']}, 'extra': {'description': 'Custom data about the run, kept exactly as given.', 'type': ['object', 'null']}, 'subagent_trajectories': {'description': 'Complete trajectories of the subagents, each with a trajectory_id that no sibling has.', 'type': ['array', 'null'], 'items': {'allOf': [{'$ref': '#/definitions/Trajectory'}, {'title': 'embedded-trajectory-id', 'type': 'object', 'properties': {'trajectory_id': {'type': 'string'}}, 'required': ['trajectory_id']}]}}}, 'required': ['schema_version', 'agent', 'steps'], 'additionalProperties': False}, {'title': 'embedded-trajectory-id', 'type': 'object', 'properties': {'trajectory_id': {'type': 'string'}}, 'required': ['trajectory_id']}]}}}, 'required': ['schema_version', 'agent', 'steps'], 'additionalProperties': False}, rule='additionalProperties')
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
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'One turn: a prompt, a model response with its calls and their results, or a system event.', 'type': 'object', 'properties': {'step_id': {'description': 'The position of the step: 1, 2, 3 and so on.', 'type': 'integer', 'minimum': 1}, 'timestamp': {'description': 'When the step happened, in ISO 8601.', 'type': ['string', 'null']}, 'source': {'description': 'Who produced the step.', 'type': 'string', 'enum': ['system', 'user', 'agent']}, 'model_name': {'description': 'The model that answered. Agent steps only.', 'type': ['string', 'null']}, 'reasoning_effort': {'description': 'How hard the model was asked to think, as a word or a number. Agent steps only.', 'anyOf': [{'type': 'string'}, {'type': 'number'}, {'type': 'null'}]}, 'message': {'description': 'What was said, as text or as parts. It may be empty.', 'anyOf': [{'type': 'string'}, {'type': 'array', 'items': {'description': 'One piece of a message or result that mixes text and media.', 'type': 'object', 'properties': {'type': {'description': 'The kind of part.', 'type': 'string', 'enum': ['text', 'image']}, 'text': {'description': 'The text. Text parts have it, and no others.', 'type': ['string', 'null']}, 'source': {'description': 'Where the media is. Media parts have it, and no others.', 'anyOf': [{'$ref': '#/definitions/ImageSource'}, {'type': 'null'}]}}, 'required': ['type'], 'additionalProperties': False, 'allOf': [{'title': 'text-part', 'if': {'properties': {'type': {'const': 'text'}}, 'required': ['type']}, 'then': {'properties': {'text': {'type': 'string'}, 'source': {'type': 'null'}}, 'required': ['text']}}, {'title': 'media-part', 'if': {'properties': {'type': {'const': 'image'}}, 'required': ['type']}, 'then': {'properties': {'text': {'type': 'null'}, 'source': {'type': 'object'}}, 'required': ['source']}}]}}]}, 'reasoning_content': {'description': "The model's visible reasoning. Agent steps only.", 'type': ['string', 'null']}, 'tool_calls': {'description': 'The tools that the model called. Agent steps only.', 'type': ['array', 'null'], 'items': {'description': 'One call of a tool by the model.', 'type': 'object', 'properties': {'tool_call_id': {'description': 'The identity of the call, which its results refer to.', 'type': 'string'}, 'function_name': {'description': 'The name of the tool.', 'type': 'string'}, 'arguments': {'description': 'The arguments, kept exactly as given. The object may be empty.', 'type': 'object'}, 'extra': {'description': 'Custom data about the call, kept exactly as given.', 'type': ['object', 'null']}}, 'required': ['tool_call_id', 'function_name', 'arguments'], 'additionalProperties': False}}, 'observation': {'description': 'What came back from the calls, or from a system event.', 'anyOf': [{'description': 'What the environment returned in a step.', 'type': 'object', 'properties': {'results': {'description': 'One entry for each result.', 'type': 'array', 'items': {'$ref': '#/definitions/ObservationResult'}}}, 'required': ['results'], 'additionalProperties': False}, {'type': 'null'}]}, 'metrics': {'description': 'The tokens and cost of the step. Agent steps only.', 'anyOf': [{'description': 'The tokens and cost of one step.', 'type': 'object', 'properties': {'prompt_tokens': {'description': 'All input tokens, cached ones included.', 'type': ['integer', 'null']}, 'completion_tokens': {'description': 'All output tokens, reasoning and tool calls included.', 'type': ['integer', 'null']}, 'cached_tokens': {'description': 'The part of prompt_tokens that was read from a cache.', 'type': ['integer', 'null']}, 'cost_usd': {'description': 'The cost of the step in US dollars.', 'type': ['number', 'null']}, 'prompt_token_ids': {'description': 'The id of each input token.', 'type': ['array', 'null'], 'items': {'type': 'integer'}}, 'completion_token_ids': {'description': 'The id of each output token.', 'type': ['array', 'null'], 'items': {'type': 'integer'}}, 'logprobs': {'description': 'The log probability of each output token.', 'type': ['array', 'null'], 'items': {'type': 'number'}}, 'extra': {'description': 'Other counts, such as `cache_creation_input_tokens` and `reasoning_tokens`, kept exactly as given.', 'type': ['object', 'null']}}, 'additionalProperties': False}, {'type': 'null'}]}, 'is_copied_context': {'description': 'True when the step was copied from an earlier trajectory. Such a step is no training target.', 'type': ['boolean', 'null']}, 'llm_call_count': {'description': 'How many inferences the step stands for. With 0, an agent step has no metrics and no reasoning.', 'type': ['integer', 'null'], 'minimum': 0}, 'extra': {'description': 'Custom data about the step, kept exactly as given. By convention, `context_management` marks a context boundary on a system step, with a `type` (compaction, pruning, injection) and a `boundary` (replace, append, truncate).', 'type': ['object', 'null']}}, 'required': ['step_id', 'source', 'message'], 'additionalProperties': False, 'allOf': [{'title': 'agent-only-field', 'if': {'properties': {'source': {'enum': ['system', 'user']}}, 'required': ['source']}, 'then': {'properties': {'model_name': {'type': 'null'}, 'reasoning_effort': {'type': 'null'}, 'reasoning_content': {'type': 'null'}, 'tool_calls': {'type': 'null'}, 'metrics': {'type': 'null'}}}}, {'title': 'zero-call-step', 'if': {'properties': {'source': {'const': 'agent'}, 'llm_call_count': {'type': 'integer', 'maximum': 0, 'minimum': 0}}, 'required': ['source', 'llm_call_count']}, 'then': {'properties': {'metrics': {'type': 'null'}, 'reasoning_content': {'type': 'null'}}}}]}, rule='type')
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
    try:
        data_is_dict = isinstance(data, dict)
        if data_is_dict:
            data__missing_keys = set(['source', 'llm_call_count']) - data.keys()
            if data__missing_keys:
                raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain " + (str(sorted(data__missing_keys)) + " properties"), value=data, name="" + (name_prefix or "data") + "", definition={'properties': {'source': {'const': 'agent'}, 'llm_call_count': {'type': 'integer', 'maximum': 0, 'minimum': 0}}, 'required': ['source', 'llm_call_count']}, rule='required')
            data_keys = set(data.keys())
            if "source" in data_keys:
                data_keys.remove("source")
                data__source = data["source"]
                if not (isinstance(data__source, str) and data__source == 'agent'):
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".source must be same as const definition: agent", value=data__source, name="" + (name_prefix or "data") + ".source", definition={'const': 'agent'}, rule='const')
            if "llm_call_count" in data_keys:
                data_keys.remove("llm_call_count")
                data__llmcallcount = data["llm_call_count"]
                if not isinstance(data__llmcallcount, (int)) and not (isinstance(data__llmcallcount, float) and data__llmcallcount.is_integer()) or isinstance(data__llmcallcount, bool):
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".llm_call_count must be integer", value=data__llmcallcount, name="" + (name_prefix or "data") + ".llm_call_count", definition={'type': 'integer', 'maximum': 0, 'minimum': 0}, rule='type')
                if isinstance(data__llmcallcount, (int, float, Decimal)) and not isinstance(data__llmcallcount, bool):
                    if data__llmcallcount < 0:
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".llm_call_count must be bigger than or equal to 0", value=data__llmcallcount, name="" + (name_prefix or "data") + ".llm_call_count", definition={'type': 'integer', 'maximum': 0, 'minimum': 0}, rule='minimum')
                    if data__llmcallcount > 0:
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".llm_call_count must be smaller than or equal to 0", value=data__llmcallcount, name="" + (name_prefix or "data") + ".llm_call_count", definition={'type': 'integer', 'maximum': 0, 'minimum': 0}, rule='maximum')
    except (JsonSchemaValueException, JsonSchemaValuesException):
        pass
    else:
        data_is_dict = isinstance(data, dict)
        if data_is_dict:
            data_keys = set(data.keys())
            if "metrics" in data_keys:
                data_keys.remove("metrics")
                data__metrics = data["metrics"]
                if not isinstance(data__metrics, (NoneType)):
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".metrics must be null", value=data__metrics, name="" + (name_prefix or "data") + ".metrics", definition={'type': 'null'}, rule='type')
            if "reasoning_content" in data_keys:
                data_keys.remove("reasoning_content")
                data__reasoningcontent = data["reasoning_content"]
                if not isinstance(data__reasoningcontent, (NoneType)):
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".reasoning_content must be null", value=data__reasoningcontent, name="" + (name_prefix or "data") + ".reasoning_content", definition={'type': 'null'}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['step_id', 'source', 'message']) - data.keys()
        if data__missing_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain " + (str(sorted(data__missing_keys)) + " properties"), value=data, name="" + (name_prefix or "data") + "", definition={'description': 'One turn: a prompt, a model response with its calls and their results, or a system event.', 'type': 'object', 'properties': {'step_id': {'description': 'The position of the step: 1, 2, 3 and so on.', 'type': 'integer', 'minimum': 1}, 'timestamp': {'description': 'When the step happened, in ISO 8601.', 'type': ['string', 'null']}, 'source': {'description': 'Who produced the step.', 'type': 'string', 'enum': ['system', 'user', 'agent']}, 'model_name': {'description': 'The model that answered. Agent steps only.', 'type': ['string', 'null']}, 'reasoning_effort': {'description': 'How hard the model was asked to think, as a word or a number. Agent steps only.', 'anyOf': [{'type': 'string'}, {'type': 'number'}, {'type': 'null'}]}, 'message': {'description': 'What was said, as text or as parts. It may be empty.', 'anyOf': [{'type': 'string'}, {'type': 'array', 'items': {'description': 'One piece of a message or result that mixes text and media.', 'type': 'object', 'properties': {'type': {'description': 'The kind of part.', 'type': 'string', 'enum': ['text', 'image']}, 'text': {'description': 'The text. Text parts have it, and no others.', 'type': ['string', 'null']}, 'source': {'description': 'Where the media is. Media parts have it, and no others.', 'anyOf': [{'$ref': '#/definitions/ImageSource'}, {'type': 'null'}]}}, 'required': ['type'], 'additionalProperties': False, 'allOf': [{'title': 'text-part', 'if': {'properties': {'type': {'const': 'text'}}, 'required': ['type']}, 'then': {'properties': {'text': {'type': 'string'}, 'source': {'type': 'null'}}, 'required': ['text']}}, {'title': 'media-part', 'if': {'properties': {'type': {'const': 'image'}}, 'required': ['type']}, 'then': {'properties': {'text': {'type': 'null'}, 'source': {'type': 'object'}}, 'required': ['source']}}]}}]}, 'reasoning_content': {'description': "The model's visible reasoning. Agent steps only.", 'type': ['string', 'null']}, 'tool_calls': {'description': 'The tools that the model called. Agent steps only.', 'type': ['array', 'null'], 'items': {'description': 'One call of a tool by the model.', 'type': 'object', 'properties': {'tool_call_id': {'description': 'The identity of the call, which its results refer to.', 'type': 'string'}, 'function_name': {'description': 'The name of the tool.', 'type': 'string'}, 'arguments': {'description': 'The arguments, kept exactly as given. The object may be empty.', 'type': 'object'}, 'extra': {'description': 'Custom data about the call, kept exactly as given.', 'type': ['object', 'null']}}, 'required': ['tool_call_id', 'function_name', 'arguments'], 'additionalProperties': False}}, 'observation': {'description': 'What came back from the calls, or from a system event.', 'anyOf': [{'description': 'What the environment returned in a step.', 'type': 'object', 'properties': {'results': {'description': 'One entry for each result.', 'type': 'array', 'items': {'$ref': '#/definitions/ObservationResult'}}}, 'required': ['results'], 'additionalProperties': False}, {'type': 'null'}]}, 'metrics': {'description': 'The tokens and cost of the step. Agent steps only.', 'anyOf': [{'description': 'The tokens and cost of one step.', 'type': 'object', 'properties': {'prompt_tokens': {'description': 'All input tokens, cached ones included.', 'type': ['integer', 'null']}, 'completion_tokens': {'description': 'All output tokens, reasoning and tool calls included.', 'type': ['integer', 'null']}, 'cached_tokens': {'description': 'The part of prompt_tokens that was read from a cache.', 'type': ['integer', 'null']}, 'cost_usd': {'description': 'The cost of the step in US dollars.', 'type': ['number', 'null']}, 'prompt_token_ids': {'description': 'The id of each input token.', 'type': ['array', 'null'], 'items': {'type': 'integer'}}, 'completion_token_ids': {'description': 'The id of each output token.', 'type': ['array', 'null'], 'items': {'type': 'integer'}}, 'logprobs': {'description': 'The log probability of each output token.', 'type': ['array', 'null'], 'items': {'type': 'number'}}, 'extra': {'description': 'Other counts, such as `cache_creation_input_tokens` and `reasoning_tokens`, kept exactly as given.', 'type': ['object', 'null']}}, 'additionalProperties': False}, {'type': 'null'}]}, 'is_copied_context': {'description': 'True when the step was copied from an earlier trajectory. Such a step is no training target.', 'type': ['boolean', 'null']}, 'llm_call_count': {'description': 'How many inferences the step stands for. With 0, an agent step has no metrics and no reasoning.', 'type': ['integer', 'null'], 'minimum': 0}, 'extra': {'description': 'Custom data about the step, kept exactly as given. By convention, `context_management` marks a context boundary on a system step, with a `type` (compaction, pruning, injection) and a `boundary` (replace, append, truncate).', 'type': ['object', 'null']}}, 'required': ['step_id', 'source', 'message'], 'additionalProperties': False, 'allOf': [{'title': 'agent-only-field', 'if': {'properties': {'source': {'enum': ['system', 'user']}}, 'required': ['source']}, 'then': {'properties': {'model_name': {'type': 'null'}, 'reasoning_effort': {'type': 'null'}, 'reasoning_content': {'type': 'null'}, 'tool_calls': {'type': 'null'}, 'metrics': {'type': 'null'}}}}, {'title': 'zero-call-step', 'if': {'properties': {'source': {'const': 'agent'}, 'llm_call_count': {'type': 'integer', 'maximum': 0, 'minimum': 0}}, 'required': ['source', 'llm_call_count']}, 'then': {'properties': {'metrics': {'type': 'null'}, 'reasoning_content': {'type': 'null'}}}}]}, rule='required')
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
            data__reasoningeffort_any_of_count21 = 0
            if not data__reasoningeffort_any_of_count21:
                try:
                    if not isinstance(data__reasoningeffort, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".reasoning_effort must be string", value=data__reasoningeffort, name="" + (name_prefix or "data") + ".reasoning_effort", definition={'type': 'string'}, rule='type')
                    data__reasoningeffort_any_of_count21 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__reasoningeffort_any_of_count21:
                try:
                    if not isinstance(data__reasoningeffort, (int, float, Decimal)) or isinstance(data__reasoningeffort, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".reasoning_effort must be number", value=data__reasoningeffort, name="" + (name_prefix or "data") + ".reasoning_effort", definition={'type': 'number'}, rule='type')
                    data__reasoningeffort_any_of_count21 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__reasoningeffort_any_of_count21:
                try:
                    if not isinstance(data__reasoningeffort, (NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".reasoning_effort must be null", value=data__reasoningeffort, name="" + (name_prefix or "data") + ".reasoning_effort", definition={'type': 'null'}, rule='type')
                    data__reasoningeffort_any_of_count21 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__reasoningeffort_any_of_count21:
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".reasoning_effort cannot be validated by any definition", value=data__reasoningeffort, name="" + (name_prefix or "data") + ".reasoning_effort", definition={'description': 'How hard the model was asked to think, as a word or a number. Agent steps only.', 'anyOf': [{'type': 'string'}, {'type': 'number'}, {'type': 'null'}]}, rule='anyOf')
        if "message" in data_keys:
            data_keys.remove("message")
            data__message = data["message"]
            data__message_any_of_count22 = 0
            if not data__message_any_of_count22:
                try:
                    if not isinstance(data__message, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".message must be string", value=data__message, name="" + (name_prefix or "data") + ".message", definition={'type': 'string'}, rule='type')
                    data__message_any_of_count22 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__message_any_of_count22:
                try:
                    if not isinstance(data__message, (list, tuple)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".message must be array", value=data__message, name="" + (name_prefix or "data") + ".message", definition={'type': 'array', 'items': {'description': 'One piece of a message or result that mixes text and media.', 'type': 'object', 'properties': {'type': {'description': 'The kind of part.', 'type': 'string', 'enum': ['text', 'image']}, 'text': {'description': 'The text. Text parts have it, and no others.', 'type': ['string', 'null']}, 'source': {'description': 'Where the media is. Media parts have it, and no others.', 'anyOf': [{'$ref': '#/definitions/ImageSource'}, {'type': 'null'}]}}, 'required': ['type'], 'additionalProperties': False, 'allOf': [{'title': 'text-part', 'if': {'properties': {'type': {'const': 'text'}}, 'required': ['type']}, 'then': {'properties': {'text': {'type': 'string'}, 'source': {'type': 'null'}}, 'required': ['text']}}, {'title': 'media-part', 'if': {'properties': {'type': {'const': 'image'}}, 'required': ['type']}, 'then': {'properties': {'text': {'type': 'null'}, 'source': {'type': 'object'}}, 'required': ['source']}}]}}, rule='type')
                    data__message_is_list = isinstance(data__message, (list, tuple))
                    if data__message_is_list:
                        data__message_len = len(data__message)
                        for data__message_x, data__message_item in enumerate(data__message):
                            validate___definitions_contentpart(data__message_item, custom_formats, (name_prefix or "data") + ".message[{data__message_x}]".format(**locals()))
                    data__message_any_of_count22 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__message_any_of_count22:
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".message cannot be validated by any definition", value=data__message, name="" + (name_prefix or "data") + ".message", definition={'description': 'What was said, as text or as parts. It may be empty.', 'anyOf': [{'type': 'string'}, {'type': 'array', 'items': {'description': 'One piece of a message or result that mixes text and media.', 'type': 'object', 'properties': {'type': {'description': 'The kind of part.', 'type': 'string', 'enum': ['text', 'image']}, 'text': {'description': 'The text. Text parts have it, and no others.', 'type': ['string', 'null']}, 'source': {'description': 'Where the media is. Media parts have it, and no others.', 'anyOf': [{'$ref': '#/definitions/ImageSource'}, {'type': 'null'}]}}, 'required': ['type'], 'additionalProperties': False, 'allOf': [{'title': 'text-part', 'if': {'properties': {'type': {'const': 'text'}}, 'required': ['type']}, 'then': {'properties': {'text': {'type': 'string'}, 'source': {'type': 'null'}}, 'required': ['text']}}, {'title': 'media-part', 'if': {'properties': {'type': {'const': 'image'}}, 'required': ['type']}, 'then': {'properties': {'text': {'type': 'null'}, 'source': {'type': 'object'}}, 'required': ['source']}}]}}]}, rule='anyOf')
        if "reasoning_content" in data_keys:
            data_keys.remove("reasoning_content")
            data__reasoningcontent = data["reasoning_content"]
            if not isinstance(data__reasoningcontent, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".reasoning_content must be string or null", value=data__reasoningcontent, name="" + (name_prefix or "data") + ".reasoning_content", definition={'description': "The model's visible reasoning. Agent steps only.", 'type': ['string', 'null']}, rule='type')
        if "tool_calls" in data_keys:
            data_keys.remove("tool_calls")
            data__toolcalls = data["tool_calls"]
            if not isinstance(data__toolcalls, (list, tuple, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".tool_calls must be array or null", value=data__toolcalls, name="" + (name_prefix or "data") + ".tool_calls", definition={'description': 'The tools that the model called. Agent steps only.', 'type': ['array', 'null'], 'items': {'description': 'One call of a tool by the model.', 'type': 'object', 'properties': {'tool_call_id': {'description': 'The identity of the call, which its results refer to.', 'type': 'string'}, 'function_name': {'description': 'The name of the tool.', 'type': 'string'}, 'arguments': {'description': 'The arguments, kept exactly as given. The object may be empty.', 'type': 'object'}, 'extra': {'description': 'Custom data about the call, kept exactly as given.', 'type': ['object', 'null']}}, 'required': ['tool_call_id', 'function_name', 'arguments'], 'additionalProperties': False}}, rule='type')
            data__toolcalls_is_list = isinstance(data__toolcalls, (list, tuple))
            if data__toolcalls_is_list:
                data__toolcalls_len = len(data__toolcalls)
                for data__toolcalls_x, data__toolcalls_item in enumerate(data__toolcalls):
                    validate___definitions_toolcall(data__toolcalls_item, custom_formats, (name_prefix or "data") + ".tool_calls[{data__toolcalls_x}]".format(**locals()))
        if "observation" in data_keys:
            data_keys.remove("observation")
            data__observation = data["observation"]
            data__observation_any_of_count23 = 0
            if not data__observation_any_of_count23:
                try:
                    validate___definitions_observation(data__observation, custom_formats, (name_prefix or "data") + ".observation")
                    data__observation_any_of_count23 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__observation_any_of_count23:
                try:
                    if not isinstance(data__observation, (NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".observation must be null", value=data__observation, name="" + (name_prefix or "data") + ".observation", definition={'type': 'null'}, rule='type')
                    data__observation_any_of_count23 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__observation_any_of_count23:
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".observation cannot be validated by any definition", value=data__observation, name="" + (name_prefix or "data") + ".observation", definition={'description': 'What came back from the calls, or from a system event.', 'anyOf': [{'description': 'What the environment returned in a step.', 'type': 'object', 'properties': {'results': {'description': 'One entry for each result.', 'type': 'array', 'items': {'$ref': '#/definitions/ObservationResult'}}}, 'required': ['results'], 'additionalProperties': False}, {'type': 'null'}]}, rule='anyOf')
        if "metrics" in data_keys:
            data_keys.remove("metrics")
            data__metrics = data["metrics"]
            data__metrics_any_of_count24 = 0
            if not data__metrics_any_of_count24:
                try:
                    validate___definitions_metrics(data__metrics, custom_formats, (name_prefix or "data") + ".metrics")
                    data__metrics_any_of_count24 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__metrics_any_of_count24:
                try:
                    if not isinstance(data__metrics, (NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".metrics must be null", value=data__metrics, name="" + (name_prefix or "data") + ".metrics", definition={'type': 'null'}, rule='type')
                    data__metrics_any_of_count24 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__metrics_any_of_count24:
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".metrics cannot be validated by any definition", value=data__metrics, name="" + (name_prefix or "data") + ".metrics", definition={'description': 'The tokens and cost of the step. Agent steps only.', 'anyOf': [{'description': 'The tokens and cost of one step.', 'type': 'object', 'properties': {'prompt_tokens': {'description': 'All input tokens, cached ones included.', 'type': ['integer', 'null']}, 'completion_tokens': {'description': 'All output tokens, reasoning and tool calls included.', 'type': ['integer', 'null']}, 'cached_tokens': {'description': 'The part of prompt_tokens that was read from a cache.', 'type': ['integer', 'null']}, 'cost_usd': {'description': 'The cost of the step in US dollars.', 'type': ['number', 'null']}, 'prompt_token_ids': {'description': 'The id of each input token.', 'type': ['array', 'null'], 'items': {'type': 'integer'}}, 'completion_token_ids': {'description': 'The id of each output token.', 'type': ['array', 'null'], 'items': {'type': 'integer'}}, 'logprobs': {'description': 'The log probability of each output token.', 'type': ['array', 'null'], 'items': {'type': 'number'}}, 'extra': {'description': 'Other counts, such as `cache_creation_input_tokens` and `reasoning_tokens`, kept exactly as given.', 'type': ['object', 'null']}}, 'additionalProperties': False}, {'type': 'null'}]}, rule='anyOf')
        if "is_copied_context" in data_keys:
            data_keys.remove("is_copied_context")
            data__iscopiedcontext = data["is_copied_context"]
            if not isinstance(data__iscopiedcontext, (bool, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".is_copied_context must be boolean or null", value=data__iscopiedcontext, name="" + (name_prefix or "data") + ".is_copied_context", definition={'description': 'True when the step was copied from an earlier trajectory. Such a step is no training target.', 'type': ['boolean', 'null']}, rule='type')
        if "llm_call_count" in data_keys:
            data_keys.remove("llm_call_count")
            data__llmcallcount = data["llm_call_count"]
            if not isinstance(data__llmcallcount, (int, NoneType)) and not (isinstance(data__llmcallcount, float) and data__llmcallcount.is_integer()) or isinstance(data__llmcallcount, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".llm_call_count must be integer or null", value=data__llmcallcount, name="" + (name_prefix or "data") + ".llm_call_count", definition={'description': 'How many inferences the step stands for. With 0, an agent step has no metrics and no reasoning.', 'type': ['integer', 'null'], 'minimum': 0}, rule='type')
            if isinstance(data__llmcallcount, (int, float, Decimal)) and not isinstance(data__llmcallcount, bool):
                if data__llmcallcount < 0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".llm_call_count must be bigger than or equal to 0", value=data__llmcallcount, name="" + (name_prefix or "data") + ".llm_call_count", definition={'description': 'How many inferences the step stands for. With 0, an agent step has no metrics and no reasoning.', 'type': ['integer', 'null'], 'minimum': 0}, rule='minimum')
        if "extra" in data_keys:
            data_keys.remove("extra")
            data__extra = data["extra"]
            if not isinstance(data__extra, (dict, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".extra must be object or null", value=data__extra, name="" + (name_prefix or "data") + ".extra", definition={'description': 'Custom data about the step, kept exactly as given. By convention, `context_management` marks a context boundary on a system step, with a `type` (compaction, pruning, injection) and a `boundary` (replace, append, truncate).', 'type': ['object', 'null']}, rule='type')
        if data_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must not contain "+str(data_keys)+" properties", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'One turn: a prompt, a model response with its calls and their results, or a system event.', 'type': 'object', 'properties': {'step_id': {'description': 'The position of the step: 1, 2, 3 and so on.', 'type': 'integer', 'minimum': 1}, 'timestamp': {'description': 'When the step happened, in ISO 8601.', 'type': ['string', 'null']}, 'source': {'description': 'Who produced the step.', 'type': 'string', 'enum': ['system', 'user', 'agent']}, 'model_name': {'description': 'The model that answered. Agent steps only.', 'type': ['string', 'null']}, 'reasoning_effort': {'description': 'How hard the model was asked to think, as a word or a number. Agent steps only.', 'anyOf': [{'type': 'string'}, {'type': 'number'}, {'type': 'null'}]}, 'message': {'description': 'What was said, as text or as parts. It may be empty.', 'anyOf': [{'type': 'string'}, {'type': 'array', 'items': {'description': 'One piece of a message or result that mixes text and media.', 'type': 'object', 'properties': {'type': {'description': 'The kind of part.', 'type': 'string', 'enum': ['text', 'image']}, 'text': {'description': 'The text. Text parts have it, and no others.', 'type': ['string', 'null']}, 'source': {'description': 'Where the media is. Media parts have it, and no others.', 'anyOf': [{'$ref': '#/definitions/ImageSource'}, {'type': 'null'}]}}, 'required': ['type'], 'additionalProperties': False, 'allOf': [{'title': 'text-part', 'if': {'properties': {'type': {'const': 'text'}}, 'required': ['type']}, 'then': {'properties': {'text': {'type': 'string'}, 'source': {'type': 'null'}}, 'required': ['text']}}, {'title': 'media-part', 'if': {'properties': {'type': {'const': 'image'}}, 'required': ['type']}, 'then': {'properties': {'text': {'type': 'null'}, 'source': {'type': 'object'}}, 'required': ['source']}}]}}]}, 'reasoning_content': {'description': "The model's visible reasoning. Agent steps only.", 'type': ['string', 'null']}, 'tool_calls': {'description': 'The tools that the model called. Agent steps only.', 'type': ['array', 'null'], 'items': {'description': 'One call of a tool by the model.', 'type': 'object', 'properties': {'tool_call_id': {'description': 'The identity of the call, which its results refer to.', 'type': 'string'}, 'function_name': {'description': 'The name of the tool.', 'type': 'string'}, 'arguments': {'description': 'The arguments, kept exactly as given. The object may be empty.', 'type': 'object'}, 'extra': {'description': 'Custom data about the call, kept exactly as given.', 'type': ['object', 'null']}}, 'required': ['tool_call_id', 'function_name', 'arguments'], 'additionalProperties': False}}, 'observation': {'description': 'What came back from the calls, or from a system event.', 'anyOf': [{'description': 'What the environment returned in a step.', 'type': 'object', 'properties': {'results': {'description': 'One entry for each result.', 'type': 'array', 'items': {'$ref': '#/definitions/ObservationResult'}}}, 'required': ['results'], 'additionalProperties': False}, {'type': 'null'}]}, 'metrics': {'description': 'The tokens and cost of the step. Agent steps only.', 'anyOf': [{'description': 'The tokens and cost of one step.', 'type': 'object', 'properties': {'prompt_tokens': {'description': 'All input tokens, cached ones included.', 'type': ['integer', 'null']}, 'completion_tokens': {'description': 'All output tokens, reasoning and tool calls included.', 'type': ['integer', 'null']}, 'cached_tokens': {'description': 'The part of prompt_tokens that was read from a cache.', 'type': ['integer', 'null']}, 'cost_usd': {'description': 'The cost of the step in US dollars.', 'type': ['number', 'null']}, 'prompt_token_ids': {'description': 'The id of each input token.', 'type': ['array', 'null'], 'items': {'type': 'integer'}}, 'completion_token_ids': {'description': 'The id of each output token.', 'type': ['array', 'null'], 'items': {'type': 'integer'}}, 'logprobs': {'description': 'The log probability of each output token.', 'type': ['array', 'null'], 'items': {'type': 'number'}}, 'extra': {'description': 'Other counts, such as `cache_creation_input_tokens` and `reasoning_tokens`, kept exactly as given.', 'type': ['object', 'null']}}, 'additionalProperties': False}, {'type': 'null'}]}, 'is_copied_context': {'description': 'True when the step was copied from an earlier trajectory. Such a step is no training target.', 'type': ['boolean', 'null']}, 'llm_call_count': {'description': 'How many inferences the step stands for. With 0, an agent step has no metrics and no reasoning.', 'type': ['integer', 'null'], 'minimum': 0}, 'extra': {'description': 'Custom data about the step, kept exactly as given. By convention, `context_management` marks a context boundary on a system step, with a `type` (compaction, pruning, injection) and a `boundary` (replace, append, truncate).', 'type': ['object', 'null']}}, 'required': ['step_id', 'source', 'message'], 'additionalProperties': False, 'allOf': [{'title': 'agent-only-field', 'if': {'properties': {'source': {'enum': ['system', 'user']}}, 'required': ['source']}, 'then': {'properties': {'model_name': {'type': 'null'}, 'reasoning_effort': {'type': 'null'}, 'reasoning_content': {'type': 'null'}, 'tool_calls': {'type': 'null'}, 'metrics': {'type': 'null'}}}}, {'title': 'zero-call-step', 'if': {'properties': {'source': {'const': 'agent'}, 'llm_call_count': {'type': 'integer', 'maximum': 0, 'minimum': 0}}, 'required': ['source', 'llm_call_count']}, 'then': {'properties': {'metrics': {'type': 'null'}, 'reasoning_content': {'type': 'null'}}}}]}, rule='additionalProperties')
    return data

def validate___definitions_metrics(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'The tokens and cost of one step.', 'type': 'object', 'properties': {'prompt_tokens': {'description': 'All input tokens, cached ones included.', 'type': ['integer', 'null']}, 'completion_tokens': {'description': 'All output tokens, reasoning and tool calls included.', 'type': ['integer', 'null']}, 'cached_tokens': {'description': 'The part of prompt_tokens that was read from a cache.', 'type': ['integer', 'null']}, 'cost_usd': {'description': 'The cost of the step in US dollars.', 'type': ['number', 'null']}, 'prompt_token_ids': {'description': 'The id of each input token.', 'type': ['array', 'null'], 'items': {'type': 'integer'}}, 'completion_token_ids': {'description': 'The id of each output token.', 'type': ['array', 'null'], 'items': {'type': 'integer'}}, 'logprobs': {'description': 'The log probability of each output token.', 'type': ['array', 'null'], 'items': {'type': 'number'}}, 'extra': {'description': 'Other counts, such as `cache_creation_input_tokens` and `reasoning_tokens`, kept exactly as given.', 'type': ['object', 'null']}}, 'additionalProperties': False}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data_keys = set(data.keys())
        if "prompt_tokens" in data_keys:
            data_keys.remove("prompt_tokens")
            data__prompttokens = data["prompt_tokens"]
            if not isinstance(data__prompttokens, (int, NoneType)) and not (isinstance(data__prompttokens, float) and data__prompttokens.is_integer()) or isinstance(data__prompttokens, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".prompt_tokens must be integer or null", value=data__prompttokens, name="" + (name_prefix or "data") + ".prompt_tokens", definition={'description': 'All input tokens, cached ones included.', 'type': ['integer', 'null']}, rule='type')
        if "completion_tokens" in data_keys:
            data_keys.remove("completion_tokens")
            data__completiontokens = data["completion_tokens"]
            if not isinstance(data__completiontokens, (int, NoneType)) and not (isinstance(data__completiontokens, float) and data__completiontokens.is_integer()) or isinstance(data__completiontokens, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".completion_tokens must be integer or null", value=data__completiontokens, name="" + (name_prefix or "data") + ".completion_tokens", definition={'description': 'All output tokens, reasoning and tool calls included.', 'type': ['integer', 'null']}, rule='type')
        if "cached_tokens" in data_keys:
            data_keys.remove("cached_tokens")
            data__cachedtokens = data["cached_tokens"]
            if not isinstance(data__cachedtokens, (int, NoneType)) and not (isinstance(data__cachedtokens, float) and data__cachedtokens.is_integer()) or isinstance(data__cachedtokens, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".cached_tokens must be integer or null", value=data__cachedtokens, name="" + (name_prefix or "data") + ".cached_tokens", definition={'description': 'The part of prompt_tokens that was read from a cache.', 'type': ['integer', 'null']}, rule='type')
        if "cost_usd" in data_keys:
            data_keys.remove("cost_usd")
            data__costusd = data["cost_usd"]
            if not isinstance(data__costusd, (int, float, Decimal, NoneType)) or isinstance(data__costusd, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".cost_usd must be number or null", value=data__costusd, name="" + (name_prefix or "data") + ".cost_usd", definition={'description': 'The cost of the step in US dollars.', 'type': ['number', 'null']}, rule='type')
        if "prompt_token_ids" in data_keys:
            data_keys.remove("prompt_token_ids")
            data__prompttokenids = data["prompt_token_ids"]
            if not isinstance(data__prompttokenids, (list, tuple, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".prompt_token_ids must be array or null", value=data__prompttokenids, name="" + (name_prefix or "data") + ".prompt_token_ids", definition={'description': 'The id of each input token.', 'type': ['array', 'null'], 'items': {'type': 'integer'}}, rule='type')
            data__prompttokenids_is_list = isinstance(data__prompttokenids, (list, tuple))
            if data__prompttokenids_is_list:
                data__prompttokenids_len = len(data__prompttokenids)
                for data__prompttokenids_x, data__prompttokenids_item in enumerate(data__prompttokenids):
                    if not isinstance(data__prompttokenids_item, (int)) and not (isinstance(data__prompttokenids_item, float) and data__prompttokenids_item.is_integer()) or isinstance(data__prompttokenids_item, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".prompt_token_ids[{data__prompttokenids_x}]".format(**locals()) + " must be integer", value=data__prompttokenids_item, name="" + (name_prefix or "data") + ".prompt_token_ids[{data__prompttokenids_x}]".format(**locals()) + "", definition={'type': 'integer'}, rule='type')
        if "completion_token_ids" in data_keys:
            data_keys.remove("completion_token_ids")
            data__completiontokenids = data["completion_token_ids"]
            if not isinstance(data__completiontokenids, (list, tuple, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".completion_token_ids must be array or null", value=data__completiontokenids, name="" + (name_prefix or "data") + ".completion_token_ids", definition={'description': 'The id of each output token.', 'type': ['array', 'null'], 'items': {'type': 'integer'}}, rule='type')
            data__completiontokenids_is_list = isinstance(data__completiontokenids, (list, tuple))
            if data__completiontokenids_is_list:
                data__completiontokenids_len = len(data__completiontokenids)
                for data__completiontokenids_x, data__completiontokenids_item in enumerate(data__completiontokenids):
                    if not isinstance(data__completiontokenids_item, (int)) and not (isinstance(data__completiontokenids_item, float) and data__completiontokenids_item.is_integer()) or isinstance(data__completiontokenids_item, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".completion_token_ids[{data__completiontokenids_x}]".format(**locals()) + " must be integer", value=data__completiontokenids_item, name="" + (name_prefix or "data") + ".completion_token_ids[{data__completiontokenids_x}]".format(**locals()) + "", definition={'type': 'integer'}, rule='type')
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
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must not contain "+str(data_keys)+" properties", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'The tokens and cost of one step.', 'type': 'object', 'properties': {'prompt_tokens': {'description': 'All input tokens, cached ones included.', 'type': ['integer', 'null']}, 'completion_tokens': {'description': 'All output tokens, reasoning and tool calls included.', 'type': ['integer', 'null']}, 'cached_tokens': {'description': 'The part of prompt_tokens that was read from a cache.', 'type': ['integer', 'null']}, 'cost_usd': {'description': 'The cost of the step in US dollars.', 'type': ['number', 'null']}, 'prompt_token_ids': {'description': 'The id of each input token.', 'type': ['array', 'null'], 'items': {'type': 'integer'}}, 'completion_token_ids': {'description': 'The id of each output token.', 'type': ['array', 'null'], 'items': {'type': 'integer'}}, 'logprobs': {'description': 'The log probability of each output token.', 'type': ['array', 'null'], 'items': {'type': 'number'}}, 'extra': {'description': 'Other counts, such as `cache_creation_input_tokens` and `reasoning_tokens`, kept exactly as given.', 'type': ['object', 'null']}}, 'additionalProperties': False}, rule='additionalProperties')
    return data

def validate___definitions_observation(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'What the environment returned in a step.', 'type': 'object', 'properties': {'results': {'description': 'One entry for each result.', 'type': 'array', 'items': {'description': 'The result of one tool call or system event.', 'type': 'object', 'properties': {'source_call_id': {'description': 'The tool_call_id of a call in the same step. Absent when no call caused the result.', 'type': ['string', 'null']}, 'content': {'description': 'The output, as text or as parts.', 'anyOf': [{'type': 'string'}, {'type': 'array', 'items': {'$ref': '#/definitions/ContentPart'}}, {'type': 'null'}]}, 'subagent_trajectory_ref': {'description': 'The subagents that ran to produce the result.', 'type': ['array', 'null'], 'items': {'$ref': '#/definitions/SubagentTrajectoryRef'}}, 'extra': {'description': 'Custom data about the result, kept exactly as given.', 'type': ['object', 'null']}}, 'additionalProperties': False}}}, 'required': ['results'], 'additionalProperties': False}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['results']) - data.keys()
        if data__missing_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain " + (str(sorted(data__missing_keys)) + " properties"), value=data, name="" + (name_prefix or "data") + "", definition={'description': 'What the environment returned in a step.', 'type': 'object', 'properties': {'results': {'description': 'One entry for each result.', 'type': 'array', 'items': {'description': 'The result of one tool call or system event.', 'type': 'object', 'properties': {'source_call_id': {'description': 'The tool_call_id of a call in the same step. Absent when no call caused the result.', 'type': ['string', 'null']}, 'content': {'description': 'The output, as text or as parts.', 'anyOf': [{'type': 'string'}, {'type': 'array', 'items': {'$ref': '#/definitions/ContentPart'}}, {'type': 'null'}]}, 'subagent_trajectory_ref': {'description': 'The subagents that ran to produce the result.', 'type': ['array', 'null'], 'items': {'$ref': '#/definitions/SubagentTrajectoryRef'}}, 'extra': {'description': 'Custom data about the result, kept exactly as given.', 'type': ['object', 'null']}}, 'additionalProperties': False}}}, 'required': ['results'], 'additionalProperties': False}, rule='required')
        data_keys = set(data.keys())
        if "results" in data_keys:
            data_keys.remove("results")
            data__results = data["results"]
            if not isinstance(data__results, (list, tuple)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".results must be array", value=data__results, name="" + (name_prefix or "data") + ".results", definition={'description': 'One entry for each result.', 'type': 'array', 'items': {'description': 'The result of one tool call or system event.', 'type': 'object', 'properties': {'source_call_id': {'description': 'The tool_call_id of a call in the same step. Absent when no call caused the result.', 'type': ['string', 'null']}, 'content': {'description': 'The output, as text or as parts.', 'anyOf': [{'type': 'string'}, {'type': 'array', 'items': {'$ref': '#/definitions/ContentPart'}}, {'type': 'null'}]}, 'subagent_trajectory_ref': {'description': 'The subagents that ran to produce the result.', 'type': ['array', 'null'], 'items': {'$ref': '#/definitions/SubagentTrajectoryRef'}}, 'extra': {'description': 'Custom data about the result, kept exactly as given.', 'type': ['object', 'null']}}, 'additionalProperties': False}}, rule='type')
            data__results_is_list = isinstance(data__results, (list, tuple))
            if data__results_is_list:
                data__results_len = len(data__results)
                for data__results_x, data__results_item in enumerate(data__results):
                    validate___definitions_observationresult(data__results_item, custom_formats, (name_prefix or "data") + ".results[{data__results_x}]".format(**locals()))
        if data_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must not contain "+str(data_keys)+" properties", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'What the environment returned in a step.', 'type': 'object', 'properties': {'results': {'description': 'One entry for each result.', 'type': 'array', 'items': {'description': 'The result of one tool call or system event.', 'type': 'object', 'properties': {'source_call_id': {'description': 'The tool_call_id of a call in the same step. Absent when no call caused the result.', 'type': ['string', 'null']}, 'content': {'description': 'The output, as text or as parts.', 'anyOf': [{'type': 'string'}, {'type': 'array', 'items': {'$ref': '#/definitions/ContentPart'}}, {'type': 'null'}]}, 'subagent_trajectory_ref': {'description': 'The subagents that ran to produce the result.', 'type': ['array', 'null'], 'items': {'$ref': '#/definitions/SubagentTrajectoryRef'}}, 'extra': {'description': 'Custom data about the result, kept exactly as given.', 'type': ['object', 'null']}}, 'additionalProperties': False}}}, 'required': ['results'], 'additionalProperties': False}, rule='additionalProperties')
    return data

def validate___definitions_observationresult(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'The result of one tool call or system event.', 'type': 'object', 'properties': {'source_call_id': {'description': 'The tool_call_id of a call in the same step. Absent when no call caused the result.', 'type': ['string', 'null']}, 'content': {'description': 'The output, as text or as parts.', 'anyOf': [{'type': 'string'}, {'type': 'array', 'items': {'description': 'One piece of a message or result that mixes text and media.', 'type': 'object', 'properties': {'type': {'description': 'The kind of part.', 'type': 'string', 'enum': ['text', 'image']}, 'text': {'description': 'The text. Text parts have it, and no others.', 'type': ['string', 'null']}, 'source': {'description': 'Where the media is. Media parts have it, and no others.', 'anyOf': [{'$ref': '#/definitions/ImageSource'}, {'type': 'null'}]}}, 'required': ['type'], 'additionalProperties': False, 'allOf': [{'title': 'text-part', 'if': {'properties': {'type': {'const': 'text'}}, 'required': ['type']}, 'then': {'properties': {'text': {'type': 'string'}, 'source': {'type': 'null'}}, 'required': ['text']}}, {'title': 'media-part', 'if': {'properties': {'type': {'const': 'image'}}, 'required': ['type']}, 'then': {'properties': {'text': {'type': 'null'}, 'source': {'type': 'object'}}, 'required': ['source']}}]}}, {'type': 'null'}]}, 'subagent_trajectory_ref': {'description': 'The subagents that ran to produce the result.', 'type': ['array', 'null'], 'items': {'description': "A pointer to a subagent's trajectory, embedded or in another file.", 'type': 'object', 'properties': {'trajectory_id': {'description': "The trajectory_id of an entry in the parent's subagent_trajectories. Required unless there is a trajectory_path.", 'type': ['string', 'null']}, 'session_id': {'description': 'The run that the subagent belongs to. It informs, and never resolves the reference.', 'type': ['string', 'null']}, 'trajectory_path': {'description': "The path or URL of the subagent's own file.", 'type': ['string', 'null']}, 'extra': {'description': 'Custom data about the reference, kept exactly as given.', 'type': ['object', 'null']}}, 'additionalProperties': False, 'allOf': [{'title': 'unresolvable-reference', 'if': {'properties': {'trajectory_path': {'type': 'null'}}}, 'then': {'properties': {'trajectory_id': {'type': 'string'}}, 'required': ['trajectory_id']}}]}}, 'extra': {'description': 'Custom data about the result, kept exactly as given.', 'type': ['object', 'null']}}, 'additionalProperties': False}, rule='type')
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
            data__content_any_of_count25 = 0
            if not data__content_any_of_count25:
                try:
                    if not isinstance(data__content, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".content must be string", value=data__content, name="" + (name_prefix or "data") + ".content", definition={'type': 'string'}, rule='type')
                    data__content_any_of_count25 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__content_any_of_count25:
                try:
                    if not isinstance(data__content, (list, tuple)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".content must be array", value=data__content, name="" + (name_prefix or "data") + ".content", definition={'type': 'array', 'items': {'description': 'One piece of a message or result that mixes text and media.', 'type': 'object', 'properties': {'type': {'description': 'The kind of part.', 'type': 'string', 'enum': ['text', 'image']}, 'text': {'description': 'The text. Text parts have it, and no others.', 'type': ['string', 'null']}, 'source': {'description': 'Where the media is. Media parts have it, and no others.', 'anyOf': [{'$ref': '#/definitions/ImageSource'}, {'type': 'null'}]}}, 'required': ['type'], 'additionalProperties': False, 'allOf': [{'title': 'text-part', 'if': {'properties': {'type': {'const': 'text'}}, 'required': ['type']}, 'then': {'properties': {'text': {'type': 'string'}, 'source': {'type': 'null'}}, 'required': ['text']}}, {'title': 'media-part', 'if': {'properties': {'type': {'const': 'image'}}, 'required': ['type']}, 'then': {'properties': {'text': {'type': 'null'}, 'source': {'type': 'object'}}, 'required': ['source']}}]}}, rule='type')
                    data__content_is_list = isinstance(data__content, (list, tuple))
                    if data__content_is_list:
                        data__content_len = len(data__content)
                        for data__content_x, data__content_item in enumerate(data__content):
                            validate___definitions_contentpart(data__content_item, custom_formats, (name_prefix or "data") + ".content[{data__content_x}]".format(**locals()))
                    data__content_any_of_count25 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__content_any_of_count25:
                try:
                    if not isinstance(data__content, (NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".content must be null", value=data__content, name="" + (name_prefix or "data") + ".content", definition={'type': 'null'}, rule='type')
                    data__content_any_of_count25 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__content_any_of_count25:
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".content cannot be validated by any definition", value=data__content, name="" + (name_prefix or "data") + ".content", definition={'description': 'The output, as text or as parts.', 'anyOf': [{'type': 'string'}, {'type': 'array', 'items': {'description': 'One piece of a message or result that mixes text and media.', 'type': 'object', 'properties': {'type': {'description': 'The kind of part.', 'type': 'string', 'enum': ['text', 'image']}, 'text': {'description': 'The text. Text parts have it, and no others.', 'type': ['string', 'null']}, 'source': {'description': 'Where the media is. Media parts have it, and no others.', 'anyOf': [{'$ref': '#/definitions/ImageSource'}, {'type': 'null'}]}}, 'required': ['type'], 'additionalProperties': False, 'allOf': [{'title': 'text-part', 'if': {'properties': {'type': {'const': 'text'}}, 'required': ['type']}, 'then': {'properties': {'text': {'type': 'string'}, 'source': {'type': 'null'}}, 'required': ['text']}}, {'title': 'media-part', 'if': {'properties': {'type': {'const': 'image'}}, 'required': ['type']}, 'then': {'properties': {'text': {'type': 'null'}, 'source': {'type': 'object'}}, 'required': ['source']}}]}}, {'type': 'null'}]}, rule='anyOf')
        if "subagent_trajectory_ref" in data_keys:
            data_keys.remove("subagent_trajectory_ref")
            data__subagenttrajectoryref = data["subagent_trajectory_ref"]
            if not isinstance(data__subagenttrajectoryref, (list, tuple, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".subagent_trajectory_ref must be array or null", value=data__subagenttrajectoryref, name="" + (name_prefix or "data") + ".subagent_trajectory_ref", definition={'description': 'The subagents that ran to produce the result.', 'type': ['array', 'null'], 'items': {'description': "A pointer to a subagent's trajectory, embedded or in another file.", 'type': 'object', 'properties': {'trajectory_id': {'description': "The trajectory_id of an entry in the parent's subagent_trajectories. Required unless there is a trajectory_path.", 'type': ['string', 'null']}, 'session_id': {'description': 'The run that the subagent belongs to. It informs, and never resolves the reference.', 'type': ['string', 'null']}, 'trajectory_path': {'description': "The path or URL of the subagent's own file.", 'type': ['string', 'null']}, 'extra': {'description': 'Custom data about the reference, kept exactly as given.', 'type': ['object', 'null']}}, 'additionalProperties': False, 'allOf': [{'title': 'unresolvable-reference', 'if': {'properties': {'trajectory_path': {'type': 'null'}}}, 'then': {'properties': {'trajectory_id': {'type': 'string'}}, 'required': ['trajectory_id']}}]}}, rule='type')
            data__subagenttrajectoryref_is_list = isinstance(data__subagenttrajectoryref, (list, tuple))
            if data__subagenttrajectoryref_is_list:
                data__subagenttrajectoryref_len = len(data__subagenttrajectoryref)
                for data__subagenttrajectoryref_x, data__subagenttrajectoryref_item in enumerate(data__subagenttrajectoryref):
                    validate___definitions_subagenttrajectoryref(data__subagenttrajectoryref_item, custom_formats, (name_prefix or "data") + ".subagent_trajectory_ref[{data__subagenttrajectoryref_x}]".format(**locals()))
        if "extra" in data_keys:
            data_keys.remove("extra")
            data__extra = data["extra"]
            if not isinstance(data__extra, (dict, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".extra must be object or null", value=data__extra, name="" + (name_prefix or "data") + ".extra", definition={'description': 'Custom data about the result, kept exactly as given.', 'type': ['object', 'null']}, rule='type')
        if data_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must not contain "+str(data_keys)+" properties", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'The result of one tool call or system event.', 'type': 'object', 'properties': {'source_call_id': {'description': 'The tool_call_id of a call in the same step. Absent when no call caused the result.', 'type': ['string', 'null']}, 'content': {'description': 'The output, as text or as parts.', 'anyOf': [{'type': 'string'}, {'type': 'array', 'items': {'description': 'One piece of a message or result that mixes text and media.', 'type': 'object', 'properties': {'type': {'description': 'The kind of part.', 'type': 'string', 'enum': ['text', 'image']}, 'text': {'description': 'The text. Text parts have it, and no others.', 'type': ['string', 'null']}, 'source': {'description': 'Where the media is. Media parts have it, and no others.', 'anyOf': [{'$ref': '#/definitions/ImageSource'}, {'type': 'null'}]}}, 'required': ['type'], 'additionalProperties': False, 'allOf': [{'title': 'text-part', 'if': {'properties': {'type': {'const': 'text'}}, 'required': ['type']}, 'then': {'properties': {'text': {'type': 'string'}, 'source': {'type': 'null'}}, 'required': ['text']}}, {'title': 'media-part', 'if': {'properties': {'type': {'const': 'image'}}, 'required': ['type']}, 'then': {'properties': {'text': {'type': 'null'}, 'source': {'type': 'object'}}, 'required': ['source']}}]}}, {'type': 'null'}]}, 'subagent_trajectory_ref': {'description': 'The subagents that ran to produce the result.', 'type': ['array', 'null'], 'items': {'description': "A pointer to a subagent's trajectory, embedded or in another file.", 'type': 'object', 'properties': {'trajectory_id': {'description': "The trajectory_id of an entry in the parent's subagent_trajectories. Required unless there is a trajectory_path.", 'type': ['string', 'null']}, 'session_id': {'description': 'The run that the subagent belongs to. It informs, and never resolves the reference.', 'type': ['string', 'null']}, 'trajectory_path': {'description': "The path or URL of the subagent's own file.", 'type': ['string', 'null']}, 'extra': {'description': 'Custom data about the reference, kept exactly as given.', 'type': ['object', 'null']}}, 'additionalProperties': False, 'allOf': [{'title': 'unresolvable-reference', 'if': {'properties': {'trajectory_path': {'type': 'null'}}}, 'then': {'properties': {'trajectory_id': {'type': 'string'}}, 'required': ['trajectory_id']}}]}}, 'extra': {'description': 'Custom data about the result, kept exactly as given.', 'type': ['object', 'null']}}, 'additionalProperties': False}, rule='additionalProperties')
    return data

def validate___definitions_subagenttrajectoryref(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': "A pointer to a subagent's trajectory, embedded or in another file.", 'type': 'object', 'properties': {'trajectory_id': {'description': "The trajectory_id of an entry in the parent's subagent_trajectories. Required unless there is a trajectory_path.", 'type': ['string', 'null']}, 'session_id': {'description': 'The run that the subagent belongs to. It informs, and never resolves the reference.', 'type': ['string', 'null']}, 'trajectory_path': {'description': "The path or URL of the subagent's own file.", 'type': ['string', 'null']}, 'extra': {'description': 'Custom data about the reference, kept exactly as given.', 'type': ['object', 'null']}}, 'additionalProperties': False, 'allOf': [{'title': 'unresolvable-reference', 'if': {'properties': {'trajectory_path': {'type': 'null'}}}, 'then': {'properties': {'trajectory_id': {'type': 'string'}}, 'required': ['trajectory_id']}}]}, rule='type')
    try:
        data_is_dict = isinstance(data, dict)
        if data_is_dict:
            data_keys = set(data.keys())
            if "trajectory_path" in data_keys:
                data_keys.remove("trajectory_path")
                data__trajectorypath = data["trajectory_path"]
                if not isinstance(data__trajectorypath, (NoneType)):
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".trajectory_path must be null", value=data__trajectorypath, name="" + (name_prefix or "data") + ".trajectory_path", definition={'type': 'null'}, rule='type')
    except (JsonSchemaValueException, JsonSchemaValuesException):
        pass
    else:
        data_is_dict = isinstance(data, dict)
        if data_is_dict:
            data__missing_keys = set(['trajectory_id']) - data.keys()
            if data__missing_keys:
                raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain " + (str(sorted(data__missing_keys)) + " properties"), value=data, name="" + (name_prefix or "data") + "", definition={'properties': {'trajectory_id': {'type': 'string'}}, 'required': ['trajectory_id']}, rule='required')
            data_keys = set(data.keys())
            if "trajectory_id" in data_keys:
                data_keys.remove("trajectory_id")
                data__trajectoryid = data["trajectory_id"]
                if not isinstance(data__trajectoryid, (str)):
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".trajectory_id must be string", value=data__trajectoryid, name="" + (name_prefix or "data") + ".trajectory_id", definition={'type': 'string'}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data_keys = set(data.keys())
        if "trajectory_id" in data_keys:
            data_keys.remove("trajectory_id")
            data__trajectoryid = data["trajectory_id"]
            if not isinstance(data__trajectoryid, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".trajectory_id must be string or null", value=data__trajectoryid, name="" + (name_prefix or "data") + ".trajectory_id", definition={'description': "The trajectory_id of an entry in the parent's subagent_trajectories. Required unless there is a trajectory_path.", 'type': ['string', 'null']}, rule='type')
        if "session_id" in data_keys:
            data_keys.remove("session_id")
            data__sessionid = data["session_id"]
            if not isinstance(data__sessionid, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".session_id must be string or null", value=data__sessionid, name="" + (name_prefix or "data") + ".session_id", definition={'description': 'The run that the subagent belongs to. It informs, and never resolves the reference.', 'type': ['string', 'null']}, rule='type')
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
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must not contain "+str(data_keys)+" properties", value=data, name="" + (name_prefix or "data") + "", definition={'description': "A pointer to a subagent's trajectory, embedded or in another file.", 'type': 'object', 'properties': {'trajectory_id': {'description': "The trajectory_id of an entry in the parent's subagent_trajectories. Required unless there is a trajectory_path.", 'type': ['string', 'null']}, 'session_id': {'description': 'The run that the subagent belongs to. It informs, and never resolves the reference.', 'type': ['string', 'null']}, 'trajectory_path': {'description': "The path or URL of the subagent's own file.", 'type': ['string', 'null']}, 'extra': {'description': 'Custom data about the reference, kept exactly as given.', 'type': ['object', 'null']}}, 'additionalProperties': False, 'allOf': [{'title': 'unresolvable-reference', 'if': {'properties': {'trajectory_path': {'type': 'null'}}}, 'then': {'properties': {'trajectory_id': {'type': 'string'}}, 'required': ['trajectory_id']}}]}, rule='additionalProperties')
    return data

def validate___definitions_toolcall(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'One call of a tool by the model.', 'type': 'object', 'properties': {'tool_call_id': {'description': 'The identity of the call, which its results refer to.', 'type': 'string'}, 'function_name': {'description': 'The name of the tool.', 'type': 'string'}, 'arguments': {'description': 'The arguments, kept exactly as given. The object may be empty.', 'type': 'object'}, 'extra': {'description': 'Custom data about the call, kept exactly as given.', 'type': ['object', 'null']}}, 'required': ['tool_call_id', 'function_name', 'arguments'], 'additionalProperties': False}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['tool_call_id', 'function_name', 'arguments']) - data.keys()
        if data__missing_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain " + (str(sorted(data__missing_keys)) + " properties"), value=data, name="" + (name_prefix or "data") + "", definition={'description': 'One call of a tool by the model.', 'type': 'object', 'properties': {'tool_call_id': {'description': 'The identity of the call, which its results refer to.', 'type': 'string'}, 'function_name': {'description': 'The name of the tool.', 'type': 'string'}, 'arguments': {'description': 'The arguments, kept exactly as given. The object may be empty.', 'type': 'object'}, 'extra': {'description': 'Custom data about the call, kept exactly as given.', 'type': ['object', 'null']}}, 'required': ['tool_call_id', 'function_name', 'arguments'], 'additionalProperties': False}, rule='required')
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
        if "extra" in data_keys:
            data_keys.remove("extra")
            data__extra = data["extra"]
            if not isinstance(data__extra, (dict, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".extra must be object or null", value=data__extra, name="" + (name_prefix or "data") + ".extra", definition={'description': 'Custom data about the call, kept exactly as given.', 'type': ['object', 'null']}, rule='type')
        if data_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must not contain "+str(data_keys)+" properties", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'One call of a tool by the model.', 'type': 'object', 'properties': {'tool_call_id': {'description': 'The identity of the call, which its results refer to.', 'type': 'string'}, 'function_name': {'description': 'The name of the tool.', 'type': 'string'}, 'arguments': {'description': 'The arguments, kept exactly as given. The object may be empty.', 'type': 'object'}, 'extra': {'description': 'Custom data about the call, kept exactly as given.', 'type': ['object', 'null']}}, 'required': ['tool_call_id', 'function_name', 'arguments'], 'additionalProperties': False}, rule='additionalProperties')
    return data

def validate___definitions_contentpart(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'One piece of a message or result that mixes text and media.', 'type': 'object', 'properties': {'type': {'description': 'The kind of part.', 'type': 'string', 'enum': ['text', 'image']}, 'text': {'description': 'The text. Text parts have it, and no others.', 'type': ['string', 'null']}, 'source': {'description': 'Where the media is. Media parts have it, and no others.', 'anyOf': [{'description': 'An image that is stored outside the trajectory.', 'type': 'object', 'properties': {'media_type': {'description': 'The format of the image.', 'type': 'string', 'enum': ['image/jpeg', 'image/png', 'image/gif', 'image/webp']}, 'path': {'description': "A path, absolute or relative to the trajectory's file, or a URL. Never the data itself.", 'type': 'string'}}, 'required': ['media_type', 'path'], 'additionalProperties': False}, {'type': 'null'}]}}, 'required': ['type'], 'additionalProperties': False, 'allOf': [{'title': 'text-part', 'if': {'properties': {'type': {'const': 'text'}}, 'required': ['type']}, 'then': {'properties': {'text': {'type': 'string'}, 'source': {'type': 'null'}}, 'required': ['text']}}, {'title': 'media-part', 'if': {'properties': {'type': {'const': 'image'}}, 'required': ['type']}, 'then': {'properties': {'text': {'type': 'null'}, 'source': {'type': 'object'}}, 'required': ['source']}}]}, rule='type')
    try:
        data_is_dict = isinstance(data, dict)
        if data_is_dict:
            data__missing_keys = set(['type']) - data.keys()
            if data__missing_keys:
                raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain " + (str(sorted(data__missing_keys)) + " properties"), value=data, name="" + (name_prefix or "data") + "", definition={'properties': {'type': {'const': 'text'}}, 'required': ['type']}, rule='required')
            data_keys = set(data.keys())
            if "type" in data_keys:
                data_keys.remove("type")
                data__type = data["type"]
                if not (isinstance(data__type, str) and data__type == 'text'):
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".type must be same as const definition: text", value=data__type, name="" + (name_prefix or "data") + ".type", definition={'const': 'text'}, rule='const')
    except (JsonSchemaValueException, JsonSchemaValuesException):
        pass
    else:
        data_is_dict = isinstance(data, dict)
        if data_is_dict:
            data__missing_keys = set(['text']) - data.keys()
            if data__missing_keys:
                raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain " + (str(sorted(data__missing_keys)) + " properties"), value=data, name="" + (name_prefix or "data") + "", definition={'properties': {'text': {'type': 'string'}, 'source': {'type': 'null'}}, 'required': ['text']}, rule='required')
            data_keys = set(data.keys())
            if "text" in data_keys:
                data_keys.remove("text")
                data__text = data["text"]
                if not isinstance(data__text, (str)):
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".text must be string", value=data__text, name="" + (name_prefix or "data") + ".text", definition={'type': 'string'}, rule='type')
            if "source" in data_keys:
                data_keys.remove("source")
                data__source = data["source"]
                if not isinstance(data__source, (NoneType)):
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".source must be null", value=data__source, name="" + (name_prefix or "data") + ".source", definition={'type': 'null'}, rule='type')
    try:
        data_is_dict = isinstance(data, dict)
        if data_is_dict:
            data__missing_keys = set(['type']) - data.keys()
            if data__missing_keys:
                raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain " + (str(sorted(data__missing_keys)) + " properties"), value=data, name="" + (name_prefix or "data") + "", definition={'properties': {'type': {'const': 'image'}}, 'required': ['type']}, rule='required')
            data_keys = set(data.keys())
            if "type" in data_keys:
                data_keys.remove("type")
                data__type = data["type"]
                if not (isinstance(data__type, str) and data__type == 'image'):
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".type must be same as const definition: image", value=data__type, name="" + (name_prefix or "data") + ".type", definition={'const': 'image'}, rule='const')
    except (JsonSchemaValueException, JsonSchemaValuesException):
        pass
    else:
        data_is_dict = isinstance(data, dict)
        if data_is_dict:
            data__missing_keys = set(['source']) - data.keys()
            if data__missing_keys:
                raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain " + (str(sorted(data__missing_keys)) + " properties"), value=data, name="" + (name_prefix or "data") + "", definition={'properties': {'text': {'type': 'null'}, 'source': {'type': 'object'}}, 'required': ['source']}, rule='required')
            data_keys = set(data.keys())
            if "text" in data_keys:
                data_keys.remove("text")
                data__text = data["text"]
                if not isinstance(data__text, (NoneType)):
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".text must be null", value=data__text, name="" + (name_prefix or "data") + ".text", definition={'type': 'null'}, rule='type')
            if "source" in data_keys:
                data_keys.remove("source")
                data__source = data["source"]
                if not isinstance(data__source, (dict)):
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".source must be object", value=data__source, name="" + (name_prefix or "data") + ".source", definition={'type': 'object'}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['type']) - data.keys()
        if data__missing_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain " + (str(sorted(data__missing_keys)) + " properties"), value=data, name="" + (name_prefix or "data") + "", definition={'description': 'One piece of a message or result that mixes text and media.', 'type': 'object', 'properties': {'type': {'description': 'The kind of part.', 'type': 'string', 'enum': ['text', 'image']}, 'text': {'description': 'The text. Text parts have it, and no others.', 'type': ['string', 'null']}, 'source': {'description': 'Where the media is. Media parts have it, and no others.', 'anyOf': [{'description': 'An image that is stored outside the trajectory.', 'type': 'object', 'properties': {'media_type': {'description': 'The format of the image.', 'type': 'string', 'enum': ['image/jpeg', 'image/png', 'image/gif', 'image/webp']}, 'path': {'description': "A path, absolute or relative to the trajectory's file, or a URL. Never the data itself.", 'type': 'string'}}, 'required': ['media_type', 'path'], 'additionalProperties': False}, {'type': 'null'}]}}, 'required': ['type'], 'additionalProperties': False, 'allOf': [{'title': 'text-part', 'if': {'properties': {'type': {'const': 'text'}}, 'required': ['type']}, 'then': {'properties': {'text': {'type': 'string'}, 'source': {'type': 'null'}}, 'required': ['text']}}, {'title': 'media-part', 'if': {'properties': {'type': {'const': 'image'}}, 'required': ['type']}, 'then': {'properties': {'text': {'type': 'null'}, 'source': {'type': 'object'}}, 'required': ['source']}}]}, rule='required')
        data_keys = set(data.keys())
        if "type" in data_keys:
            data_keys.remove("type")
            data__type = data["type"]
            if not isinstance(data__type, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".type must be string", value=data__type, name="" + (name_prefix or "data") + ".type", definition={'description': 'The kind of part.', 'type': 'string', 'enum': ['text', 'image']}, rule='type')
            if not (isinstance(data__type, str) and data__type == 'text' or isinstance(data__type, str) and data__type == 'image'):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".type must be one of ['text', 'image']", value=data__type, name="" + (name_prefix or "data") + ".type", definition={'description': 'The kind of part.', 'type': 'string', 'enum': ['text', 'image']}, rule='enum')
        if "text" in data_keys:
            data_keys.remove("text")
            data__text = data["text"]
            if not isinstance(data__text, (str, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".text must be string or null", value=data__text, name="" + (name_prefix or "data") + ".text", definition={'description': 'The text. Text parts have it, and no others.', 'type': ['string', 'null']}, rule='type')
        if "source" in data_keys:
            data_keys.remove("source")
            data__source = data["source"]
            data__source_any_of_count26 = 0
            if not data__source_any_of_count26:
                try:
                    validate___definitions_imagesource(data__source, custom_formats, (name_prefix or "data") + ".source")
                    data__source_any_of_count26 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__source_any_of_count26:
                try:
                    if not isinstance(data__source, (NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".source must be null", value=data__source, name="" + (name_prefix or "data") + ".source", definition={'type': 'null'}, rule='type')
                    data__source_any_of_count26 += 1
                except (JsonSchemaValueException, JsonSchemaValuesException): pass
            if not data__source_any_of_count26:
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".source cannot be validated by any definition", value=data__source, name="" + (name_prefix or "data") + ".source", definition={'description': 'Where the media is. Media parts have it, and no others.', 'anyOf': [{'description': 'An image that is stored outside the trajectory.', 'type': 'object', 'properties': {'media_type': {'description': 'The format of the image.', 'type': 'string', 'enum': ['image/jpeg', 'image/png', 'image/gif', 'image/webp']}, 'path': {'description': "A path, absolute or relative to the trajectory's file, or a URL. Never the data itself.", 'type': 'string'}}, 'required': ['media_type', 'path'], 'additionalProperties': False}, {'type': 'null'}]}, rule='anyOf')
        if data_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must not contain "+str(data_keys)+" properties", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'One piece of a message or result that mixes text and media.', 'type': 'object', 'properties': {'type': {'description': 'The kind of part.', 'type': 'string', 'enum': ['text', 'image']}, 'text': {'description': 'The text. Text parts have it, and no others.', 'type': ['string', 'null']}, 'source': {'description': 'Where the media is. Media parts have it, and no others.', 'anyOf': [{'description': 'An image that is stored outside the trajectory.', 'type': 'object', 'properties': {'media_type': {'description': 'The format of the image.', 'type': 'string', 'enum': ['image/jpeg', 'image/png', 'image/gif', 'image/webp']}, 'path': {'description': "A path, absolute or relative to the trajectory's file, or a URL. Never the data itself.", 'type': 'string'}}, 'required': ['media_type', 'path'], 'additionalProperties': False}, {'type': 'null'}]}}, 'required': ['type'], 'additionalProperties': False, 'allOf': [{'title': 'text-part', 'if': {'properties': {'type': {'const': 'text'}}, 'required': ['type']}, 'then': {'properties': {'text': {'type': 'string'}, 'source': {'type': 'null'}}, 'required': ['text']}}, {'title': 'media-part', 'if': {'properties': {'type': {'const': 'image'}}, 'required': ['type']}, 'then': {'properties': {'text': {'type': 'null'}, 'source': {'type': 'object'}}, 'required': ['source']}}]}, rule='additionalProperties')
    return data

def validate___definitions_imagesource(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'An image that is stored outside the trajectory.', 'type': 'object', 'properties': {'media_type': {'description': 'The format of the image.', 'type': 'string', 'enum': ['image/jpeg', 'image/png', 'image/gif', 'image/webp']}, 'path': {'description': "A path, absolute or relative to the trajectory's file, or a URL. Never the data itself.", 'type': 'string'}}, 'required': ['media_type', 'path'], 'additionalProperties': False}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['media_type', 'path']) - data.keys()
        if data__missing_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain " + (str(sorted(data__missing_keys)) + " properties"), value=data, name="" + (name_prefix or "data") + "", definition={'description': 'An image that is stored outside the trajectory.', 'type': 'object', 'properties': {'media_type': {'description': 'The format of the image.', 'type': 'string', 'enum': ['image/jpeg', 'image/png', 'image/gif', 'image/webp']}, 'path': {'description': "A path, absolute or relative to the trajectory's file, or a URL. Never the data itself.", 'type': 'string'}}, 'required': ['media_type', 'path'], 'additionalProperties': False}, rule='required')
        data_keys = set(data.keys())
        if "media_type" in data_keys:
            data_keys.remove("media_type")
            data__mediatype = data["media_type"]
            if not isinstance(data__mediatype, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".media_type must be string", value=data__mediatype, name="" + (name_prefix or "data") + ".media_type", definition={'description': 'The format of the image.', 'type': 'string', 'enum': ['image/jpeg', 'image/png', 'image/gif', 'image/webp']}, rule='type')
            if not (isinstance(data__mediatype, str) and data__mediatype == 'image/jpeg' or isinstance(data__mediatype, str) and data__mediatype == 'image/png' or isinstance(data__mediatype, str) and data__mediatype == 'image/gif' or isinstance(data__mediatype, str) and data__mediatype == 'image/webp'):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".media_type must be one of ['image/jpeg', 'image/png', 'image/gif', 'image/webp']", value=data__mediatype, name="" + (name_prefix or "data") + ".media_type", definition={'description': 'The format of the image.', 'type': 'string', 'enum': ['image/jpeg', 'image/png', 'image/gif', 'image/webp']}, rule='enum')
        if "path" in data_keys:
            data_keys.remove("path")
            data__path = data["path"]
            if not isinstance(data__path, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".path must be string", value=data__path, name="" + (name_prefix or "data") + ".path", definition={'description': "A path, absolute or relative to the trajectory's file, or a URL. Never the data itself.", 'type': 'string'}, rule='type')
        if data_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must not contain "+str(data_keys)+" properties", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'An image that is stored outside the trajectory.', 'type': 'object', 'properties': {'media_type': {'description': 'The format of the image.', 'type': 'string', 'enum': ['image/jpeg', 'image/png', 'image/gif', 'image/webp']}, 'path': {'description': "A path, absolute or relative to the trajectory's file, or a URL. Never the data itself.", 'type': 'string'}}, 'required': ['media_type', 'path'], 'additionalProperties': False}, rule='additionalProperties')
    return data

def validate___definitions_agent(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'The program that produced the trajectory.', 'type': 'object', 'properties': {'name': {'description': 'The name of the agent or harness.', 'type': 'string'}, 'version': {'description': 'Its version.', 'type': 'string'}, 'model_name': {'description': 'The model of every step that names none of its own.', 'type': ['string', 'null']}, 'tool_definitions': {'description': "The tools offered to the model, each in OpenAI's form, with `type` and `function`.", 'type': ['array', 'null'], 'items': {'type': 'object'}}, 'extra': {'description': 'Custom data about the agent, kept exactly as given.', 'type': ['object', 'null']}}, 'required': ['name', 'version'], 'additionalProperties': False}, rule='type')
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['name', 'version']) - data.keys()
        if data__missing_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain " + (str(sorted(data__missing_keys)) + " properties"), value=data, name="" + (name_prefix or "data") + "", definition={'description': 'The program that produced the trajectory.', 'type': 'object', 'properties': {'name': {'description': 'The name of the agent or harness.', 'type': 'string'}, 'version': {'description': 'Its version.', 'type': 'string'}, 'model_name': {'description': 'The model of every step that names none of its own.', 'type': ['string', 'null']}, 'tool_definitions': {'description': "The tools offered to the model, each in OpenAI's form, with `type` and `function`.", 'type': ['array', 'null'], 'items': {'type': 'object'}}, 'extra': {'description': 'Custom data about the agent, kept exactly as given.', 'type': ['object', 'null']}}, 'required': ['name', 'version'], 'additionalProperties': False}, rule='required')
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
        if "tool_definitions" in data_keys:
            data_keys.remove("tool_definitions")
            data__tooldefinitions = data["tool_definitions"]
            if not isinstance(data__tooldefinitions, (list, tuple, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".tool_definitions must be array or null", value=data__tooldefinitions, name="" + (name_prefix or "data") + ".tool_definitions", definition={'description': "The tools offered to the model, each in OpenAI's form, with `type` and `function`.", 'type': ['array', 'null'], 'items': {'type': 'object'}}, rule='type')
            data__tooldefinitions_is_list = isinstance(data__tooldefinitions, (list, tuple))
            if data__tooldefinitions_is_list:
                data__tooldefinitions_len = len(data__tooldefinitions)
                for data__tooldefinitions_x, data__tooldefinitions_item in enumerate(data__tooldefinitions):
                    if not isinstance(data__tooldefinitions_item, (dict)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".tool_definitions[{data__tooldefinitions_x}]".format(**locals()) + " must be object", value=data__tooldefinitions_item, name="" + (name_prefix or "data") + ".tool_definitions[{data__tooldefinitions_x}]".format(**locals()) + "", definition={'type': 'object'}, rule='type')
        if "extra" in data_keys:
            data_keys.remove("extra")
            data__extra = data["extra"]
            if not isinstance(data__extra, (dict, NoneType)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".extra must be object or null", value=data__extra, name="" + (name_prefix or "data") + ".extra", definition={'description': 'Custom data about the agent, kept exactly as given.', 'type': ['object', 'null']}, rule='type')
        if data_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must not contain "+str(data_keys)+" properties", value=data, name="" + (name_prefix or "data") + "", definition={'description': 'The program that produced the trajectory.', 'type': 'object', 'properties': {'name': {'description': 'The name of the agent or harness.', 'type': 'string'}, 'version': {'description': 'Its version.', 'type': 'string'}, 'model_name': {'description': 'The model of every step that names none of its own.', 'type': ['string', 'null']}, 'tool_definitions': {'description': "The tools offered to the model, each in OpenAI's form, with `type` and `function`.", 'type': ['array', 'null'], 'items': {'type': 'object'}}, 'extra': {'description': 'Custom data about the agent, kept exactly as given.', 'type': ['object', 'null']}}, 'required': ['name', 'version'], 'additionalProperties': False}, rule='additionalProperties')
    return data
