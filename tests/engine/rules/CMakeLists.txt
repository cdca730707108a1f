sowstone_test(reference_data)
sowstone_test(play)
sowstone_test(playout)
