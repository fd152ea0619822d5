"""The parts from which config keys are declared, for `config/` and for each kind's own settings."""
