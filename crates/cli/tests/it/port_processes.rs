//! However `hangtime suite run` ends, the processes that its port started end too.
#![cfg(target_os = "linux")]

use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Command, Output};
use std::time::Duration;
use std::{fs, thread};

const HANGTIME: &str = env!("CARGO_BIN_EXE_hangtime");
const ANSWER: &str = r#""$HANGTIME" replay -"#;
/// A child, an orphan, and one of each that has left the port's process group.
const START_CHILDREN: &str = r#"
    stay() { exec "$@" sh -c 'echo $$; exec sleep 600 >/dev/null'; }
    mkfifo started
    for how in env setsid; do
        stay $how >started &
        echo $(cat started) $(stay $how &) >>ids
    done
    rm started
"#;

/// `launch` is a line of Bash in which `"$@"` is the run. Every process in the file `ids` must end.
fn run(launch: &str, options: &[&str], port: &str) -> Output {
    let folder = tempfile::tempdir().unwrap();
    let output = Command::new("bash")
        .args(["-c", launch, "bash", HANGTIME])
        .args(["suite", "run", "--game", "trepidation"])
        .args(options)
        .args(["--", "sh", "-c", port])
        .env("HANGTIME", HANGTIME)
        .current_dir(&folder)
        .output()
        .unwrap();
    let ids = fs::read_to_string(folder.path().join("ids")).unwrap();
    for id in ids.split_whitespace() {
        assert!(ends(id), "process {id} of {ids} is still running");
    }
    output
}

/// A killed process takes a moment to die, and is listed as a zombie until it is waited for.
fn ends(id: &str) -> bool {
    let path = Path::new("/proc").join(id).join("stat");
    (0..1000).any(|tries| {
        thread::sleep(Duration::from_millis(10) * u32::from(tries > 0));
        fs::read_to_string(&path).map_or(true, |stat| stat.contains(") Z "))
    })
}

fn report(output: &Output) -> String {
    String::from_utf8_lossy(&output.stdout).into()
}

#[test]
fn after_a_pass_or_a_crash() {
    for (ending, status) in [(ANSWER, 0), ("exit 3", 1)] {
        let output = run(r#"exec "$@""#, &[], &format!("{START_CHILDREN} {ending}"));
        assert_eq!(output.status.code(), Some(status), "{}", report(&output));
    }
}

#[test]
fn before_the_next_recording() {
    let port = format!("kill -0 $(cat ids) && exit 1; sleep 600 & echo $! >ids; {ANSWER}");
    let output = run(r#"exec "$@""#, &[], &port);
    assert!(output.status.success(), "{}", report(&output));
}

#[test]
fn after_a_timeout() {
    let port = format!("[ -f ids ] && exit 77; {START_CHILDREN} wait");
    let output = run(r#"exec "$@""#, &["--timeout", "3"], &port);
    assert!(report(&output).contains("was stopped after 3s, with no answer"));
    assert_eq!(output.status.code(), Some(1));
}

#[test]
fn after_ctrl_c_or_another_signal() {
    for (name, number) in [("INT", 2), ("TERM", 15), ("HUP", 1)] {
        let port = format!("{START_CHILDREN} echo $$ >>ids; kill -{name} $PPID; wait");
        let output = run(r#"exec env --default-signal "$@""#, &[], &port);
        assert_eq!(output.status.signal(), Some(number));
        assert_eq!(report(&output), "");
    }
}

#[test]
fn the_port_itself_ends_even_after_sigkill() {
    let port = "echo $$ >ids; kill -KILL $PPID; exec sleep 600";
    assert_eq!(run(r#"exec "$@""#, &[], port).status.signal(), Some(9));
}

#[test]
fn nohup_still_shields_the_run() {
    let port = format!("echo $$ >>ids; kill -HUP $PPID; {ANSWER}");
    assert!(run(r#"exec nohup "$@""#, &[], &port).status.success());
}

#[test]
fn a_child_that_is_not_the_ports_is_spared() {
    let port = format!("{START_CHILDREN} {ANSWER}");
    let output = run(r#"exec "$@" > >(cat)"#, &[], &port);
    assert!(report(&output).ends_with("All 8 recordings match the game.\n"));
}
