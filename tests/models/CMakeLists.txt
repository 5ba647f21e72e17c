gresdeck_test(tables USES kubernetes_models)
gresdeck_test(long_lists USES kubernetes_models)
