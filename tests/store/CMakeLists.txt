gresdeck_test(store)
gresdeck_test(durability WRAPPER ${support}/with-small-disk)
