gresdeck_test(kube_operators CLUSTER KUBERNETES USES bundle)
