//! Why a square or a run has its value.
