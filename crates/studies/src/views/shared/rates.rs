//! Runs of whole frame rates.

use std::fmt;

/// Both ends are included.
#[derive(Debug, PartialEq)]
pub struct Rates {
    pub first: u32,
    pub last: u32,
}

impl Rates {
    /// From rates in rising order.
    pub fn runs_of(rates: impl IntoIterator<Item = u32>) -> Vec<Self> {
        let mut runs: Vec<Self> = Vec::new();
        for fps in rates {
            match runs.last_mut() {
                Some(run) if run.last + 1 == fps => run.last = fps,
                _ => runs.push(Self {
                    first: fps,
                    last: fps,
                }),
            }
        }
        runs
    }
}

impl fmt::Display for Rates {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { first, last } = self;
        if first == last {
            write!(out, "{first}")
        } else {
            write!(out, "{first}–{last}")
        }
    }
}
