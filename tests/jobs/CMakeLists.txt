gresdeck_test(duration ALONE USES slurm)
