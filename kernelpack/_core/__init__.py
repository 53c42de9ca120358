"""What an op is made of: problems, kernels, plans, the compiler and the registry."""
