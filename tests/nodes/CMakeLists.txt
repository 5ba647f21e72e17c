gresdeck_test(gres ALONE USES slurm)
gresdeck_test(node_plans ALONE USES slurm)
gresdeck_test(node_sites CLUSTER RELEASES)
