sowstone_test(search)
sowstone_test(think)
