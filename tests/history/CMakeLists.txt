gresdeck_test(identity CLUSTER RELEASES)
gresdeck_test(outage WINDOW CLUSTER)
