"""What a model needs of kernelpack."""
