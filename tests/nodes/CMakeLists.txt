gresdeck_test(gres ALONE USES slurm)
