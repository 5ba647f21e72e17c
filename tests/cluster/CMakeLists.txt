gresdeck_test(recovery WINDOW CLUSTER)
gresdeck_test(polling WINDOW CLUSTER)
gresdeck_test(clock_skew WINDOW CLUSTER
    WRAPPER env FAKETIME_NO_CACHE=1 ASAN_OPTIONS=verify_asan_link_order=0 faketime -m --exclude-monotonic -f +0)
gresdeck_test(feed)
