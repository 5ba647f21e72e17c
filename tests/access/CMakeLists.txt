gresdeck_test(step CLUSTER RELEASES)
