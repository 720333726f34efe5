//! Dr. No.
