"""Computer players. Each decides from one seat's view and nothing else."""
