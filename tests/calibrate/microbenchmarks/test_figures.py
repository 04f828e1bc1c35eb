from calibrate.microbenchmarks.figures import Figure, Take


def test_the_doubt_of_a_time_does_not_quote_its_reciprocal():
    takes = [Take(1 / time_us, True, time_us) for time_us in (3.0, 1.5, 2.9)]
    figure = Figure("dispatch_us", float, lambda time_us: 1 / time_us, takes)
    assert figure.doubt == "varied 2.0-fold between its takes"
