gresdeck_test(duration ALONE USES slurm)
gresdeck_test(endings CLUSTER RELEASES)
