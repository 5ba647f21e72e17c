gresdeck_test(cli CLUSTER RELEASES)
gresdeck_test(language CLUSTER)
