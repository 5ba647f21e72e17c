gresdeck_test(transport CLUSTER KUBERNETES)
