gresdeck_test(overview_window WINDOW CLUSTER WRAPPER ${support}/with-keychain)
gresdeck_test(overview_figures USES kubernetes_models)
