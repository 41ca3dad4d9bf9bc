use std::fs;

use crate::command_line::run;

const LEAP: &str = "view=leap&map=Yard&from=256:144:24&to=256:352:88";

#[test]
fn a_leap_in_a_given_map_is_recorded_and_replayed() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("YARD.BSP");
    fs::write(&file, hangtime_map::own_draft().compile()).unwrap();
    fs::write(folder.path().join("broken.bsp"), "some words").unwrap();

    for maps in [&*file, folder.path()].map(|path| path.to_str().unwrap()) {
        let (status, recording, _) = run(&["record", LEAP, "--maps", maps], "");
        assert_eq!(status, 0);
        assert!(recording.contains(r#""map": "yard""#));
        assert_eq!(
            run(&["replay", "-", "--check", "--maps", maps], &recording).0,
            0
        );

        let (status, _, message) = run(&["replay", "-", "--check"], &recording);
        assert!(status == 2 && message.contains("--maps"), "{message}");
    }
}

#[test]
fn a_map_that_is_missing_or_no_map_gets_its_cause() {
    let (status, _, message) = run(&["table", LEAP], "");
    assert!(
        status == 2 && message.contains("yard") && message.contains("--maps"),
        "{message}"
    );

    let (status, _, message) = run(&["table", LEAP, "--maps", env!("CARGO_MANIFEST_PATH")], "");
    assert!(
        status == 2 && message.contains("This is not a map"),
        "{message}"
    );
}
