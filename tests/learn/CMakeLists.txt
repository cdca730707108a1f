sowstone_test(learning sowstone_app)
sowstone_test(puzzle)
