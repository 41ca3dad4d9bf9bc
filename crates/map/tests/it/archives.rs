use std::io::{Cursor, Write};

use hangtime_map::{Entry, MAX_BYTES, MapError, Maps, own_draft};
use zip::CompressionMethod::{self, Deflated, Stored};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::exercise::list_by_pieces;

pub fn archive(files: &[(&str, CompressionMethod, &[u8])]) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    writer.set_comment("Made for a test").unwrap();
    for &(path, method, bytes) in files {
        let options = SimpleFileOptions::default().compression_method(method);
        writer.start_file(path, options).unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

fn refusal(file: &[u8]) -> String {
    let mut maps = Maps::default();
    let read = maps
        .add_file("a.pk3", file)
        .and_then(|names| maps.get(&names[0]));
    read.err().unwrap().to_string()
}

/// Changes the unpacked length that the directory gives for the last file.
fn with_stated_length(mut archive: Vec<u8>, length: u32) -> Vec<u8> {
    let record = archive
        .windows(4)
        .rposition(|it| it == b"PK\x01\x02")
        .unwrap();
    archive[record + 24..][..4].copy_from_slice(&length.to_le_bytes());
    archive
}

#[test]
fn each_map_is_found_however_it_is_packed_and_named() {
    let map = own_draft().compile();
    let file = archive(&[
        ("old/yard.bsp", Stored, b"not the one that the game has"),
        ("__MACOSX/maps/._yard.bsp", Stored, b"a resource fork"),
        ("levelshots/yard.jpg", Stored, b"a picture"),
        ("Maps/Yard.BSP", Deflated, &map),
        ("maps\\other.bsp", Stored, &map),
    ]);
    let mut maps = Maps::default();
    assert_eq!(maps.add_file("a.zip", &file).unwrap(), ["other", "yard"]);
    for name in ["YARD", "other"] {
        assert_eq!(
            maps.get(name).unwrap().sha256,
            maps.get("hangtime").unwrap().sha256
        );
    }
}

#[test]
fn a_damaged_map_spoils_no_other() {
    let map = own_draft().compile();
    let file = archive(&[
        ("maps/a.bsp", Deflated, &map[..900]),
        ("maps/b.bsp", Deflated, &map),
    ]);
    let mut maps = Maps::default();
    maps.add_file("a.pk3", &file).unwrap();
    assert!(maps.get("a").is_err() && maps.get("b").is_ok());
}

#[test]
fn little_of_a_large_archive_is_loaded() {
    let (map, texture) = (own_draft().compile(), vec![7; 4000]);
    let paths: Vec<_> = (0..5000)
        .map(|number| format!("textures/wall{number}.tga"))
        .collect();
    let mut files: Vec<_> = paths
        .iter()
        .map(|path| (&**path, Stored, &*texture))
        .collect();
    files.insert(2500, ("maps/yard.bsp", Deflated, &map));
    let file = archive(&files);

    let (entries, loaded) = list_by_pieces(&file, "pak0.pk3");
    assert_eq!(entries, Entry::all_in(Cursor::new(&file), "pak0.pk3"));
    assert_eq!(entries.unwrap()[0].name, "yard");
    assert!(loaded < file.len() / 20, "{loaded} of {}", file.len());
}

#[test]
fn an_archive_without_a_sound_map_gets_its_cause() {
    let map = own_draft().compile();
    let sound = archive(&[("maps/a.bsp", Deflated, &map)]);
    let mut altered = archive(&[("maps/a.bsp", Stored, &map)]);
    altered[1000] ^= 1;
    for (file, cause) in [
        (archive(&[("a.jpg", Stored, b"")]), "The archive has no map"),
        (
            archive(&[("maps/a.map", Stored, b"")]),
            "It has the source maps/a.map: compile that",
        ),
        (
            archive(&[("a.pk3", Stored, &sound)]),
            "It has a.pk3 inside: unpack that",
        ),
        (sound[..sound.len() / 2].into(), "has been cut short"),
        (altered, "not what its directory says"),
        (
            with_stated_length(sound.clone(), 100),
            "not what its directory says",
        ),
        (
            archive(&[("maps/a.bsp", Stored, b"IBSP\x26\0\0\0")]),
            "a map of Quake II",
        ),
    ] {
        assert!(refusal(&file).contains(cause), "{}", refusal(&file));
    }
}

#[test]
fn a_map_that_would_unpack_past_the_limit_is_refused_unread() {
    let file = archive(&[("maps/a.bsp", Deflated, b"")]);
    let file = with_stated_length(file, MAX_BYTES as u32 + 1);
    let entries = Entry::all_in(Cursor::new(file), "a.pk3").unwrap();
    assert_eq!(entries[0].check_length(), Err(MapError::TooLarge));
    assert_eq!(entries[0].read(&[]).err(), Some(MapError::TooLarge));
}
