"""Data: one YAML file a device. Installed as simcore.hardware_profiles."""
