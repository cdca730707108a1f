sowstone_test(search)
