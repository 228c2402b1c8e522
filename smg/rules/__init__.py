"""The rulebook as plain functions and values: no Django, no I/O, no clock. Rule codes refer to docs/rules.md."""
