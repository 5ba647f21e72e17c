gresdeck_test(nodes_window WINDOW CLUSTER RELEASES)
gresdeck_test(node_plans ALONE USES slurm)
gresdeck_test(node_sites CLUSTER RELEASES)
