"""Data: one YAML file a model. Installed as simcore.models."""
