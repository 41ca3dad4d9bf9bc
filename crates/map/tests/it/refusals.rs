//! What is not a map, or is a damaged one, gets its cause.

use hangtime_core::{Plane, Vec3};
use hangtime_map::{Draft, Map, own_draft};

fn refusal(file: &[u8]) -> String {
    Map::read("a", file).err().expect("it was read").to_string()
}

/// The project's own map, with one field of a lump's first record changed.
fn altered(lump: usize, field: usize, value: u32) -> Vec<u8> {
    let mut file = own_draft().compile();
    let offset = u32::from_le_bytes(file.as_chunks().0[2 + 2 * lump]) as usize;
    file[offset + 4 * field..][..4].copy_from_slice(&value.to_le_bytes());
    file
}

fn drafted(change: impl FnOnce(&mut Draft)) -> Vec<u8> {
    let mut draft = own_draft();
    change(&mut draft);
    draft.compile()
}

#[track_caller]
fn assert_causes<File: AsRef<[u8]>>(cases: &[(File, &str)]) {
    for (file, cause) in cases {
        let said = refusal(file.as_ref());
        assert!(said.contains(cause), "{cause}: {said}");
    }
}

#[test]
fn another_kind_of_file_is_named() {
    assert_causes::<&[u8]>(&[
        (b"", "The file is empty"),
        (b"IBSP\x26\0\0\0", "a map of Quake II"),
        (b"\x1d\0\0\0\0\0\0\0", "a map of Quake,"),
        (b"\x1e\0\0\0\0\0\0\0", "a map of Half-Life"),
        (b"RBSP\x01\0\0\0", "Jedi Knight"),
        (b"VBSP\x14\0\0\0", "a Source game"),
        (b"IBSP\x3b\0\0\0", "IBSP 59"),
        (
            b"// entity 0\r\n{\r\n\"classname\" \"worldspawn\"\r\n",
            "a map's source",
        ),
        (b"\x1f\x8b\x08\0\0\0\0\0", "a .gz file"),
        (b"some words", "This is not a map"),
    ]);
}

#[test]
fn damage_is_named() {
    let whole = own_draft().compile();
    assert_causes(&[
        (whole[..100].into(), "it ends within its header"),
        (whole[..whole.len() - 1].into(), "may have been cut short"),
        (altered(2, 3, f32::NAN.to_bits()), "The map is damaged"),
        (altered(3, 0, 1 << 20), "The map is damaged"),
        (altered(3, 1, 0), "The map is damaged"),
        (altered(8, 0, u32::MAX), "The map is damaged"),
        (
            drafted(|map| map.add_entity(&[("classname", "func_door"), ("model", "*99")], &[])),
            "the model *99",
        ),
    ]);
}

#[test]
fn a_limit_is_named() {
    let cut = Plane {
        normal: Vec3::AXES[2],
        distance: 0.0,
    };
    assert_causes(&[
        (
            drafted(|map| map.blocks[0].cuts = vec![cut; 1024]),
            "sides of one brush than the limit of 1024",
        ),
        (
            drafted(|map| map.entities += &"{\n}\n".repeat(32_768)),
            "entities than the limit of 32768",
        ),
        (
            drafted(|map| map.curves[0] = vec![map.curves[0][0]; 343]),
            "in one curve than the limit",
        ),
    ]);
}

#[test]
fn version_47_is_read_alike() {
    let mut file = own_draft().compile();
    let counts = Map::read("a", &file).unwrap().counts;
    file[4] = 47;
    assert_eq!(Map::read("a", &file).unwrap().counts, counts);
}

#[test]
fn a_title_is_one_plain_line() {
    let file =
        drafted(|map| map.entities = map.entities.replace("The Practice", "^1The\\n^7<b>\t\x07"));
    assert_eq!(
        Map::read("a", &file).unwrap().entities.title,
        "The <b> Yard"
    );
}
