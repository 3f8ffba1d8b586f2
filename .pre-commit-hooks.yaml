- id: eatif-validate
  name: validate agent trajectories
  description: Checks ATIF, EATIF and ALE trajectories.
  entry: eatif validate
  language: python
  files: (?i)((^|/)trajector(y|ies)([-_.]?\d+|\.(cont|summarization)-[\w-]+)?|\.(e?atif|ale))\.(jsonl?|ndjson)(\.gz|\.zst)?$
  require_serial: true
- id: eatif-verify
  name: verify EATIF against ATIF
  description: Checks that each EATIF file has an ATIF file, and equals it without its extensions.
  entry: eatif verify
  args: [.]
  language: python
  files: (?i)\.e?atif\.(jsonl?|ndjson)(\.gz|\.zst)?$
  pass_filenames: false
