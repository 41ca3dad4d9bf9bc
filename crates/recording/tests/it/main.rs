//! Reading, writing and replaying recordings.

mod launches;
mod reading;
mod replay;
mod tables;
