"""The real presenters, room and database, on simulated time, threads and chance."""
