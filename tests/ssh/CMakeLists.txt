gresdeck_test(login CLUSTER WRAPPER ${support}/with-keychain)
gresdeck_test(route CLUSTER)
gresdeck_test(login_node CLUSTER)
gresdeck_test(ssh_config)
