"""The window. docs/architecture.md says how its parts fit together."""
