gresdeck_test(logs_window WINDOW CLUSTER RELEASES)
gresdeck_test(log_text)
