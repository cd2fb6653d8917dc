//! The server behind `baawa serve`.
