gresdeck_test(connect_page WINDOW CLUSTER)
gresdeck_test(main_window WINDOW CLUSTER)
gresdeck_test(every_screen WINDOW CLUSTER VARIANTS en de zh_CN)
