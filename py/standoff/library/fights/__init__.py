"""What passes between a fight and everything else."""
