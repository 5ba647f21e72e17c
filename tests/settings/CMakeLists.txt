gresdeck_test(preferences WINDOW CLUSTER)
gresdeck_test(profiles WRAPPER ${support}/with-keychain)
