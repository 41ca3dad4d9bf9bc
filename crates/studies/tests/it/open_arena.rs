//! OpenArena, as measured on its own code.

use crate::common::{JUMP, assert_row, assert_unrounded_gain, cap_for, measured};

#[test]
fn by_default_it_jumps_as_quake3_does_without_rounding() {
    for expected in measured("quake3-jumps")
        .iter()
        .filter(|row| row["snap"] == "none")
    {
        let printed = ["apex", "air_ms", "ledge"].map(|name| expected[name].as_str());
        assert_row(
            &format!("game=openarena&fps={}", cap_for(&expected["ms"])),
            JUMP,
            &printed.join(" "),
        );
    }
}

#[test]
fn each_kind_of_physics() {
    for (settings, printed) in [
        ("fps=85", "45.558 682 63"),
        ("gravity=756", "48.211 720 66"),
        ("g_gravityModifier=0.945", "48.211 720 66"),
        ("pmove_float=0&pmove_fixed=1&pmove_msec=8", "48.528 720 66"),
        ("pmove_float=0&pmove_fixed=1&fps=85", "44.583 660 62"),
    ] {
        assert_row(&format!("game=oa&{settings}"), JUMP, printed);
    }
}

#[test]
fn strafe_gain() {
    for (fps, speed, printed) in [
        (85, 320, "316.5 8.51 316.5"),
        (85, 500, "203.2 50.73 203.0"),
        (125, 320, "317.5 7.26 317.4"),
        (125, 500, "203.6 50.59 203.3"),
    ] {
        let link = format!(
            "view=gain&game=openarena&fps={fps}&min={speed}&max={}",
            speed + 10
        );
        assert_unrounded_gain(&link, printed);
    }
}
