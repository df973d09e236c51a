"""The parts of `scripts/train_network.py`."""
