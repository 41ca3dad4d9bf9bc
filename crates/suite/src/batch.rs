//! Many files to check at once: recordings, tables of states, and archives of either.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use hangtime_files::{FileKind, paths};
use hangtime_map::Maps;
use hangtime_recording::{MAX_BYTES, Recording, map_named_by};

use crate::{archive, test, words};

/// The most files that are checked at once.
pub const MAX_FILES: usize = 10_000;
/// The most that a batch's files may come to, unpacked.
pub const MAX_BATCH_BYTES: usize = 256 << 20;

/// Why files can't be added to a batch.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum BatchError {
    /// There are more than [`MAX_FILES`].
    #[error("there are more files than the limit of {MAX_FILES}")]
    TooMany,
    /// The files come to more than [`MAX_BATCH_BYTES`].
    #[error("the files come to more than the limit of {} MiB", MAX_BATCH_BYTES >> 20)]
    TooLarge,
}

/// Files that have yet to be read.
#[derive(Default)]
pub struct Batch {
    /// What the files' names are relative to.
    folder: String,
    files: Vec<File>,
    references: Vec<File>,
    maps: Arc<Maps>,
    bytes: usize,
}

#[derive(Clone)]
struct File {
    name: String,
    /// Where it is, from its own name upward. A table finds its recording by this.
    place: Arc<[String]>,
    /// Its contents, or why they could not be had.
    bytes: Result<Arc<[u8]>, String>,
    is_table: bool,
    /// It is one of the suite's, as it was handed out.
    is_untouched: bool,
}

/// One thing to check: a recording, or a table with the recording that it answers.
pub struct Entry {
    file: File,
    /// For a table: that recording, or why it has none.
    answers: Option<Result<File, String>>,
    /// Its states are the game's own, and it came with files whose states may be a port's.
    is_left_over: bool,
    maps: Arc<Maps>,
}

impl Batch {
    /// An empty batch for files that are named from within a folder, whose own name may say which game they are of.
    pub fn in_folder(folder: &str) -> Self {
        Self {
            folder: folder.into(),
            ..Self::default()
        }
    }

    /// Whether a path within a folder or an archive is that of a recording or a table.
    pub fn wants(path: &str) -> bool {
        matches!(
            FileKind::in_folder(path),
            Some(FileKind::Recording | FileKind::Table)
        )
    }

    /// The longest that a file of this name may be. Its first byte past that is enough to refuse it.
    pub fn max_bytes(name: &str) -> usize {
        match FileKind::by_name(name) {
            Some(FileKind::Zip(_)) => MAX_BATCH_BYTES,
            _ => MAX_BYTES,
        }
    }

    /// Adds a file, or all that is wanted of a zip.
    pub fn add(&mut self, name: &str, bytes: &[u8]) -> Result<(), BatchError> {
        if !matches!(FileKind::by_contents(bytes), Some(FileKind::Zip(_))) {
            return self.push("", name, Ok(bytes.into()));
        }
        let count = self.files.len();
        let files = match archive::unpack(bytes, Self::wants) {
            Ok(files) => files,
            Err(error) => {
                return self.add_unreadable(name, &format!("this zip can't be unpacked: {error}"));
            }
        };
        for (path, bytes) in files {
            let damaged = |error| format!("it can't be unpacked from {name}: {error}");
            self.push(name, &path, bytes.map(Arc::from).map_err(damaged))?;
        }
        if self.files.len() == count {
            let cause = "this zip has no .json or .csv files. Save a spreadsheet as CSV";
            self.add_unreadable(name, cause)?;
        }
        Ok(())
    }

    /// Adds a file that could not be had, so that it is reported with the rest.
    pub fn add_unreadable(&mut self, name: &str, cause: &str) -> Result<(), BatchError> {
        self.push("", name, Err(cause.into()))
    }

    /// Adds recordings that tables may answer, and that are not checked themselves.
    pub fn add_references(&mut self, mut others: Self) {
        self.references.append(&mut others.files);
    }

    /// Lets its recordings be in these maps.
    pub fn add_maps(&mut self, maps: &Maps) {
        Arc::make_mut(&mut self.maps).extend(maps);
    }

    /// The names of the maps that its recordings are in.
    pub fn map_names(&self) -> BTreeSet<String> {
        let recordings = self
            .files
            .iter()
            .filter(|file| !file.is_table && !file.is_untouched);
        recordings
            .filter_map(|file| map_named_by(file.bytes.as_deref().ok()?))
            .collect()
    }

    /// Whether any file is a table.
    pub fn has_tables(&self) -> bool {
        self.files.iter().any(|file| file.is_table)
    }

    /// A table answers the recording whose path ends most like its own, or else the only one that
    /// came with it. That recording's own states are then not checked. Nor are those of the suite's
    /// untouched files, unless there is nothing else.
    pub fn entries(&self) -> Vec<Entry> {
        let mut by_stem: HashMap<&str, Vec<usize>> = HashMap::new();
        let all: Vec<_> = self.files.iter().chain(&self.references).collect();
        for (index, file) in all.iter().enumerate().filter(|(_, file)| !file.is_table) {
            by_stem.entry(&file.place[0]).or_default().push(index);
        }
        let partner_of = |table: &File| match &self.files[..] {
            [first, second] if first.is_table != second.is_table => Ok(first.is_table.into()),
            _ => {
                let alike = by_stem.get(table.place[0].as_str());
                self.namesake(table, alike.map_or(&[], Vec::as_slice), &all)
            }
        };
        let partners = self
            .files
            .iter()
            .map(|file| file.is_table.then(|| partner_of(file)));
        let partners: Vec<_> = partners.collect();
        let mut is_answered = vec![false; all.len()];
        for &index in partners.iter().flatten().flatten() {
            is_answered[index] = true;
        }
        let has_others = self.files.iter().any(|file| !file.is_untouched);
        let entry = |(file, partner): (&File, Option<Result<usize, String>>)| Entry {
            file: file.clone(),
            answers: partner.map(|found| found.map(|index| all[index].clone())),
            is_left_over: file.is_untouched && has_others,
            maps: Arc::clone(&self.maps),
        };
        let entries = self.files.iter().zip(partners).map(entry).zip(is_answered);
        entries
            .filter_map(|(entry, is_answered)| (!is_answered).then_some(entry))
            .collect()
    }

    fn namesake(&self, table: &File, alike: &[usize], all: &[&File]) -> Result<usize, String> {
        let likeness = |&index: &usize| {
            let pairs = table.place.iter().zip(all[index].place.iter());
            let shared = pairs.take_while(|(one, other)| one == other).count();
            (shared, index < self.files.len())
        };
        let greatest = alike.iter().map(likeness).max();
        let likest = alike
            .iter()
            .filter(|index| Some(likeness(index)) == greatest);
        match likest.copied().collect::<Vec<_>>()[..] {
            [only] => Ok(only),
            [] => Err(
                "a table has no world, rules or start, so it needs its recording. Check the \
                       two together, or give the table the recording's name"
                    .into(),
            ),
            ref several => Err(format!(
                "this table could be of {}. Put it in a folder named as its recording's is",
                words::listed(several.iter().take(5).map(|&index| &all[index].name), "or")
            )),
        }
    }

    /// `zip` is the name of the one that it came out of, or else empty.
    fn push(
        &mut self,
        zip: &str,
        name: &str,
        bytes: Result<Arc<[u8]>, String>,
    ) -> Result<(), BatchError> {
        let contents = bytes.as_deref().unwrap_or_default();
        let kind = FileKind::by_contents(contents);
        if paths::is_hidden(name) && kind == Some(FileKind::OtherJson) {
            return Ok(());
        }
        self.bytes += contents.len();
        if self.files.len() == MAX_FILES {
            return Err(BatchError::TooMany);
        }
        if self.bytes > MAX_BATCH_BYTES {
            return Err(BatchError::TooLarge);
        }
        self.files.push(File {
            name: name.into(),
            place: place_of(&format!("{}/{zip}/{name}", self.folder)).into(),
            is_table: [FileKind::by_name(name), kind].contains(&Some(FileKind::Table)),
            is_untouched: test::is_untouched(contents),
            bytes,
        });
        Ok(())
    }
}

/// A file's name without its endings, and then each folder above it. A zip counts as a folder.
fn place_of(path: &str) -> Vec<String> {
    let path = path.to_lowercase();
    let mut parts = paths::parts(&path).into_iter().rev();
    let name = parts.next().unwrap_or_default();
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    let folders = parts.map(|folder| folder.trim_end_matches(".zip"));
    let all = std::iter::once(stem.trim_end_matches(".json")).chain(folders);
    all.map(String::from).collect()
}

impl Entry {
    /// The file's name, which is the user's text: escape it.
    pub fn name(&self) -> &str {
        &self.file.name
    }

    pub(crate) fn is_table(&self) -> bool {
        self.file.is_table
    }

    pub(crate) fn is_untouched(&self) -> bool {
        self.file.is_untouched
    }

    pub(crate) fn is_left_over(&self) -> bool {
        self.is_left_over
    }

    /// The recording with the states to check, or why it can't be read.
    pub fn read(&self) -> Result<Recording, String> {
        let bytes = self.file.bytes.clone()?;
        let Some(answers) = self.answers.clone().transpose()? else {
            return Recording::read_among(&bytes, &self.maps).map_err(|error| error.to_string());
        };
        let within = |cause: String| format!("its recording, {}: {cause}", answers.name);
        let recording = Recording::read_among(&answers.bytes.clone().map_err(within)?, &self.maps);
        let mut recording = recording.map_err(|error| within(error.to_string()))?;
        recording
            .read_states(&bytes)
            .map_err(|error| error.to_string())?;
        Ok(recording)
    }
}
