//! What pictures show, and the files that they are exported as.

mod exports;
