"""What numbers mean: weight formats, activations, and how error is measured."""
