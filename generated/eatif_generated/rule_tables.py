# Generated from spec/ by `nox -s generate`. Do not edit.

VERSIONS = (
    'ATIF-v1.0',
    'ATIF-v1.1',
    'ATIF-v1.2',
    'ATIF-v1.3',
    'ATIF-v1.4',
    'ATIF-v1.5',
    'ATIF-v1.6',
    'ATIF-v1.7',
    'ATIF-v1.8',
)
AGENT_ONLY_FIELDS = (
    'model_name',
    'reasoning_effort',
    'reasoning_content',
    'tool_calls',
    'metrics',
)
ZERO_CALL_FIELDS = (
    'metrics',
    'reasoning_content',
)
AUDIO_TYPES = (
    'audio/wav',
    'audio/mpeg',
    'audio/mp4',
    'audio/aac',
    'audio/ogg',
    'audio/flac',
    'audio/webm',
    'audio/aiff',
)
AUDIO_ALIASES = (
    ('audio/mp3', 'audio/mpeg'),
    ('audio/mpga', 'audio/mpeg'),
    ('audio/x-mpeg', 'audio/mpeg'),
    ('audio/x-wav', 'audio/wav'),
    ('audio/wave', 'audio/wav'),
    ('audio/vnd.wave', 'audio/wav'),
    ('audio/m4a', 'audio/mp4'),
    ('audio/x-m4a', 'audio/mp4'),
    ('audio/x-aac', 'audio/aac'),
    ('audio/x-flac', 'audio/flac'),
    ('audio/x-aiff', 'audio/aiff'),
)
ADDED_FIELDS = (
    ('Trajectory', 'extra', 'ATIF-v1.1'),
    ('Metrics', 'completion_token_ids', 'ATIF-v1.3'),
    ('Trajectory', 'continued_trajectory_ref', 'ATIF-v1.4'),
    ('Metrics', 'prompt_token_ids', 'ATIF-v1.4'),
    ('Agent', 'tool_definitions', 'ATIF-v1.5'),
    ('Trajectory', 'trajectory_id', 'ATIF-v1.7'),
    ('Trajectory', 'subagent_trajectories', 'ATIF-v1.7'),
    ('Step', 'is_copied_context', 'ATIF-v1.7'),
    ('Step', 'llm_call_count', 'ATIF-v1.7'),
    ('ToolCall', 'extra', 'ATIF-v1.7'),
    ('ObservationResult', 'extra', 'ATIF-v1.7'),
    ('SubagentTrajectoryRef', 'trajectory_id', 'ATIF-v1.7'),
)
ADDED_VALUES = (
    ('ContentPart', 'type', 'audio', 'ATIF-v1.8'),
)
DEFINED_KEYS = (
    ('trajectory', 'episode_id'),
    ('trajectory', 'run_id'),
    ('trajectory', 'task_path'),
    ('trajectory', 'variant_index'),
    ('trajectory', 'instruction'),
    ('trajectory', 'reward'),
    ('trajectory', 'status'),
    ('trajectory', 'started_at'),
    ('trajectory', 'ended_at'),
    ('trajectory', 'total_duration_ms'),
    ('trajectory', 'job_name'),
    ('trajectory', 'trial_name'),
    ('trajectory', 'agent_label'),
    ('trajectory', 'model_label'),
    ('trajectory', 'rewards'),
    ('trajectory', 'step_rewards'),
    ('trajectory', 'reward_is_valid'),
    ('trajectory', 'exception_type'),
    ('trajectory', 'timestamps_are_parse_times'),
    ('trajectory', 'exit_status'),
    ('trajectory', 'instance_id'),
    ('trajectory', 'spans_left_out'),
    ('agent', 'system_turn_models'),
    ('step', 'context_management'),
    ('step', 'original_timestamp'),
    ('step', 'reason'),
    ('result', 'subagent_trajectory_ref'),
    ('metrics', 'cache_creation_input_tokens'),
    ('metrics', 'reasoning_tokens'),
    ('final_metrics', 'totals_source'),
    ('final_metrics', 'cache_creation_input_tokens'),
    ('final_metrics', 'reasoning_tokens'),
    ('final_metrics', 'recorded_usage'),
    ('final_metrics', 'off_step_usage'),
    ('final_metrics', 'subagent_of'),
)
BEYOND_THE_MODELS = (
    'ale-event-v1',
)
