use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

const RECORDING: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/../suite/recordings/quake3/jump-200ms.json"
);

pub fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hangtime"));
    command
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

/// The exit status, the results and the messages.
pub fn run(arguments: &[&str], input: &str) -> (i32, String, String) {
    let mut child = command(arguments).spawn().unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(input.as_bytes())
        .unwrap();
    let output = child.wait_with_output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[test]
fn results_go_to_standard_output_and_notes_to_standard_error() {
    let (status, table, notes) = run(
        &["table", "-", "--format", "json"],
        "https://example.org/?fps=333&fsp=1\n",
    );
    assert_eq!(status, 0);
    assert_eq!(
        serde_json::from_str::<serde_json::Value>(&table).unwrap()[0]["ledge"],
        72
    );
    assert!(notes.contains("The nearest is fps"));
}

#[test]
fn bad_input_exits_with_2_and_says_why() {
    for (arguments, message) in [
        (&["table", "fps=-1"][..], "fps can't be \"-1\""),
        (
            &["replay", "no-such-file.json"],
            "can't read no-such-file.json",
        ),
        (
            &["replay", RECORDING, "--check", "--tolerance", "-1"],
            "0 or more",
        ),
        (&["chart", "", "-o", "chart.jpg"], ".svg, .png or .gif"),
        (&["chart", "view=gain", "-o", "chart.gif"], "nothing moves"),
        (
            &["record", "fps=60,125", "--series", "3"],
            "There is no series 3",
        ),
        (&["snippet", "", "--format", "html"], "--site"),
        (&["inspect", "view=jump"], "step="),
    ] {
        let (status, results, messages) = run(arguments, "");
        assert_eq!((status, results.as_str()), (2, ""), "{arguments:?}");
        assert!(messages.contains(message), "{messages}");
    }
}

#[test]
fn replay_computes_states_afresh_and_check_names_the_first_difference() {
    let measured = fs::read_to_string(RECORDING).unwrap();
    let edited = measured.replace("67.8434", "67.85");
    assert_eq!(run(&["replay", "-"], &edited).1, measured);
    assert_eq!(run(&["replay", RECORDING, "--check"], "").0, 0);
    let (status, _, message) = run(&["replay", "-", "--check"], &edited);
    assert_eq!(status, 1);
    assert!(
        message.contains("step 2: z is 67.85 in the file and 67.8434 in the game"),
        "{message}"
    );
    assert_eq!(
        run(&["replay", "-", "--check", "--tolerance", "0.01"], &edited).0,
        0
    );
}

#[test]
fn a_recorded_run_checks_out_and_can_be_inspected() {
    let recording = run(
        &[
            "record",
            "view=hops&game=quake3,quakeworld&pilot=best",
            "--series",
            "2",
        ],
        "",
    )
    .1;
    assert!(recording.contains("\"game\": \"quakeworld\""));
    assert_eq!(run(&["replay", "-", "--check"], &recording).0, 0);
    let csv = run(
        &["record", "start_speed=0&keys=none", "--format", "csv"],
        "",
    )
    .1;
    assert!(csv.starts_with(
        "step,ms,forward,right,up,pitch,yaw,x,y,z,vx,vy,vz,on_ground\n1,8,0,0,127,0,0,0,0,26.2594,0,0,264,0\n"
    ));
    assert!(
        run(&["inspect", "step=23"], "")
            .1
            .contains("Rounding makes that 132, giving back 0.4")
    );
}

#[test]
fn a_chart_has_the_same_bytes_each_time_and_is_never_half_written() {
    let folder = tempfile::tempdir().unwrap();
    for (name, opening) in [("chart.svg", &b"<svg"[..]), ("chart.PNG", b"\x89PNG")] {
        let path = folder.path().join(name);
        let write = |link| {
            (
                run(&["chart", link, "-o", path.to_str().unwrap()], "").0,
                fs::read(&path).unwrap(),
            )
        };
        let (status, first) = write("view=hops&jitter=1");
        assert!(status == 0 && first.starts_with(opening));
        assert!(write("view=hops&jitter=1") == (0, first.clone()));
        assert!(write("view=hops&hops=0") == (2, first));
    }
    let blocked = folder.path().join("folder.svg");
    fs::create_dir(&blocked).unwrap();
    assert_eq!(
        run(&["chart", "", "-o", blocked.to_str().unwrap()], "").0,
        2
    );
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
}

#[test]
fn a_closed_pipe_is_quiet() {
    let mut child = command(&["record", "fps=1000&snap=truncate"])
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[cfg(unix)]
#[test]
fn a_named_pipe_is_written_to_and_not_replaced() {
    use std::os::unix::fs::{FileTypeExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let [pipe, link] = ["pipe.svg", "link.svg"].map(|name| folder.path().join(name));
    assert!(
        Command::new("mkfifo")
            .arg(&pipe)
            .status()
            .unwrap()
            .success()
    );
    symlink(&pipe, &link).unwrap();
    for output in [&pipe, &link] {
        let reader = std::thread::spawn({
            let pipe = pipe.clone();
            || fs::read_to_string(pipe).unwrap()
        });
        assert_eq!(run(&["chart", "", "-o", output.to_str().unwrap()], "").0, 0);
        assert!(fs::metadata(&pipe).unwrap().file_type().is_fifo() && link.is_symlink());
        assert!(reader.join().unwrap().ends_with("</svg>\n"));
    }
}

#[test]
fn a_letter_that_no_font_has_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("chart.png");
    let messages = |title: &str| {
        run(
            &[
                "chart",
                &format!("title={title}"),
                "-o",
                path.to_str().unwrap(),
            ],
            "",
        )
        .2
    };
    assert_eq!(messages("Прыжок"), "");
    // No script is assigned this one.
    assert!(messages("a\u{50000}").contains("\u{50000}"));
}

#[test]
fn a_match_states_its_tolerance() {
    let said = |more: &[&str]| run(&[&["replay", RECORDING, "--check"], more].concat(), "").1;
    assert!(said(&[]).contains("The tolerance is 0, so they are exact."));
    assert!(said(&["--tolerance", "0.01"]).contains("The tolerance is 0.01."));
}

#[test]
fn a_table_can_be_html_under_headings_with_units() {
    let link = "view=jump&columns=series,apex&label=%3Ci%3E";
    let (_, names, _) = run(&["table", link, "--format", "html"], "");
    assert!(names.contains(">apex</th>") && names.contains(">48.528</td>"));
    let (_, words, _) = run(
        &["table", link, "--format", "html", "--headings", "words"],
        "",
    );
    assert!(words.contains(">Height (units)</th>") && words.contains(">48.53</td>"));
    assert!(words.contains(">&lt;i&gt;</td>"));
}

#[test]
fn a_chart_with_no_name_takes_that_of_its_snippet() {
    let link = "https://example.org/?fps=60,125&mark_y=46:Crate";
    let folder = tempfile::tempdir().unwrap();
    let output = command(&["chart", link]).current_dir(&folder).output();
    let name = String::from_utf8(output.unwrap().stdout).unwrap();
    let picture = fs::read(folder.path().join(name.trim())).unwrap();
    assert!(picture.starts_with(b"\x89PNG"));
    let (_, snippet, _) = run(&["snippet", link, "--format", "mediawiki"], "");
    assert!(snippet.contains(name.trim()), "{snippet}");
}

#[test]
fn the_front_page_is_a_small_looping_gif_at_true_speed() {
    let path = format!("{}/front.gif", env!("CARGO_TARGET_TMPDIR"));
    let link = "view=jump&fps=60,125,333";
    assert_eq!(run(&["chart", link, "-o", &path], "").0, 0);
    let bytes = fs::read(&path).unwrap();
    assert!(bytes.len() < 1_000_000);

    let mut decoder = gif::Decoder::new(&bytes[..]).unwrap();
    let mut frames = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let is_drawn = |index: &u8| Some(*index) != frame.transparent;
        frames.push((frame.delay, frame.buffer.iter().any(is_drawn)));
    }
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    let [start, end] = hangtime_studies::study(link)
        .unwrap()
        .figure
        .motion()
        .unwrap();
    let moving = &frames[1..];
    let centiseconds: u16 = moving.iter().map(|(delay, _)| delay).sum();
    assert!((f32::from(centiseconds) / 100.0 - (end - start)).abs() < 0.05);
    assert!(moving.iter().all(|&(_, differs)| differs));
    // Past this, MediaWiki shows a thumbnail as a still.
    assert!(
        usize::from(decoder.width()) * usize::from(decoder.height()) * frames.len() < 12_500_000
    );
}

#[test]
fn a_pictures_width_is_the_flags_or_else_the_links() {
    for (flags, width) in [(&[][..], 300), (&["--width", "240"], 240)] {
        let (_, svg, _) = run(&[&["chart", "width=300", "-o", "-"], flags].concat(), "");
        assert!(svg.starts_with(&format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\""
        )));
    }
}
