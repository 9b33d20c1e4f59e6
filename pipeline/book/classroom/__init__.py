"""A class pack: a sheet for each pupil, and the teacher's key."""
