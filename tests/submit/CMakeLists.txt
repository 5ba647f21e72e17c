gresdeck_test(submit_login CLUSTER KUBERNETES RELEASES)
gresdeck_test(submit_site WINDOW CLUSTER RELEASES)
