//! The maps that links and recordings can name.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::sync::{Arc, LazyLock};

use crate::{Entry, Map, MapError, name_of, own_map};

type Loaded = Result<Arc<Map>, MapError>;
type Loader = Box<dyn FnOnce() -> Loaded + Send>;

/// Maps by name. Each is read when it is first asked for, and clones share it. The project's own map is
/// always among them.
#[derive(Clone)]
pub struct Maps(BTreeMap<String, Arc<LazyLock<Loaded, Loader>>>);

impl Default for Maps {
    fn default() -> Self {
        let mut maps = Self(BTreeMap::new());
        maps.add(own_map::NAME, || {
            Map::read(own_map::NAME, &own_map::draft().compile())
        });
        maps
    }
}

impl Maps {
    /// Adds a map, in place of any that has its name.
    pub fn add(
        &mut self,
        name: &str,
        read: impl FnOnce() -> Result<Map, MapError> + Send + 'static,
    ) {
        let loader: Loader = Box::new(|| read().map(Arc::new));
        self.0
            .insert(name_of(name), Arc::new(LazyLock::new(loader)));
    }

    /// Adds every map in a .bsp or a .pk3, and gives their names.
    pub fn add_file(&mut self, file_name: &str, bytes: &[u8]) -> Result<Vec<String>, MapError> {
        let entries = Entry::all_in(Cursor::new(bytes), file_name)?;
        let names = entries.iter().map(|entry| entry.name.clone()).collect();
        let file: Arc<[u8]> = bytes.into();
        for entry in entries {
            let file = Arc::clone(&file);
            self.add(&entry.name.clone(), move || {
                entry.read_from(Cursor::new(file))
            });
        }
        Ok(names)
    }

    /// Adds all of another's maps, in place of any that have their names.
    pub fn extend(&mut self, others: &Self) {
        self.0.extend(others.0.clone());
    }

    /// The map of a name, which may be in any case.
    pub fn get(&self, name: &str) -> Result<Arc<Map>, MapError> {
        let name = name_of(name);
        match self.0.get(&name) {
            Some(map) => LazyLock::force(map).clone(),
            None => Err(MapError::Missing(name)),
        }
    }

    /// Their names, in order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }
}
