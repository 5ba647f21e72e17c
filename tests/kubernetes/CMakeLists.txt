gresdeck_test(kube_operators CLUSTER KUBERNETES USES bundle)
gresdeck_test(kube_prometheus CLUSTER KUBERNETES)
