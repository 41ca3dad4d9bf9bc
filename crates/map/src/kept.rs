//! Results of long work on a map, which stay with it so that they need not be worked out again.

use std::any::Any;
use std::sync::{Arc, Mutex, PoisonError};

/// Only so many are kept, and the oldest goes first.
const MAX_KEPT: usize = 4;

/// The latest results of long work on a map.
#[derive(Default)]
pub struct Kept(Mutex<Vec<Arc<dyn Any + Send + Sync>>>);

impl Kept {
    /// Keeps one.
    pub fn add<T: Any + Send + Sync>(&self, result: Arc<T>) {
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        all.insert(0, result);
        all.truncate(MAX_KEPT);
    }

    /// The latest of this type that is wanted.
    pub fn find<T: Any + Send + Sync>(&self, is_wanted: impl Fn(&T) -> bool) -> Option<Arc<T>> {
        let all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let mut typed = all.iter().filter_map(|it| Arc::clone(it).downcast().ok());
        typed.find(|it| is_wanted(it))
    }
}
