use crate::command_line::{command, run};

#[test]
fn a_check_fails_only_if_an_item_is_open_to_only_some() {
    let check = |link| run(&["table", link, "--check"], "");

    let (status, table, message) = check("view=survey");
    assert_eq!(status, 1, "{message}");
    assert_eq!(run(&["table", "view=survey"], "").0, 0);
    assert!(table.contains("item_armor_body"), "{table}");
    assert_eq!(check("view=survey&fps=125,333").0, 0);

    // A build script must not pass because nothing was compared.
    for link in [
        "view=jump",
        "view=survey&fps=125",
        "view=survey&game=quake2",
    ] {
        assert_eq!(check(link).0, 2, "{link}");
    }
}

#[test]
fn a_survey_is_the_same_on_any_number_of_cores_and_shows_no_progress_in_a_pipe() {
    let on = |cores| {
        command(&["table", "view=survey", "--format", "csv"])
            .env("RAYON_NUM_THREADS", cores)
            .output()
            .unwrap()
    };
    let [one, several] = ["1", "5"].map(on);
    assert!(one.status.success() && one.stderr.is_empty());
    assert_eq!(one, several);
}

#[test]
fn a_table_with_no_rows_says_why() {
    let (_, _, note) = run(&["table", "view=survey&game=quake2", "--format", "csv"], "");
    assert!(note.contains("another format"), "{note}");
}
