gresdeck_test(unusual_values CLUSTER RELEASES USES kubernetes_models)
gresdeck_test(slurm_parsing USES kubernetes_models)
gresdeck_test(duration ALONE USES slurm)
gresdeck_test(gres ALONE USES slurm)
