gresdeck_test(demo WINDOW)
