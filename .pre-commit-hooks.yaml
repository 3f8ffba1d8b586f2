- id: eatif-validate
  name: validate agent trajectories
  description: Checks ATIF, EATIF and ALE trajectories.
  entry: eatif validate
  language: python
  files: (^|/)trajectory\.json$|\.e?atif\.jsonl?(\.gz)?$
