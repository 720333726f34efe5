//! Runs the job that a model wants.
