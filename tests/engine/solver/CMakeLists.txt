sowstone_test(endgames)
sowstone_test(opening_book)
sowstone_test(packed_board)
sowstone_test(solver)
