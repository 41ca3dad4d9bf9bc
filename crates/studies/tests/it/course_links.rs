//! A drawn line as people type it, and what is said of one that can't be run.

use hangtime_studies::Link;

use crate::common::{figure, refusal};

fn written(settings: &str) -> String {
    let link: Link = format!("view=course&{settings}")
        .parse()
        .unwrap_or_else(|why| panic!("{settings}: {why}"));
    link.to_string().trim_start_matches("view=course&").into()
}

#[test]
fn a_line_is_read_however_it_is_punctuated() {
    for typed in [
        "-64:0_256:0:slick_256:64_448:64",
        "-64:0, 256:0:slick, 256:64, 448:64",
        "-64:0,256:0:SLICK,256:64,448:64",
        "-64:0,256:0:slick_256:64,448:64",
        "-64:0+256:0:slick+256:64+448:64",
        "-64:0;256:0:slick;256:64;448:64;",
        "-64 : 0 _ 256 : 0 : slick _ 256 : 64 __ 448 : 64_",
        "%E2%88%9264%3A0_256%3A0%3Aslick_256%3A64_448%3A64",
        "-64:0%0D%0A256:0:ice%0D%0A256.0:64u%0D%0A448:64:solid",
        "(-64, 0) (256, 0, slick) (256, 64) (448, 64)",
        "-64,0_256,0,slick_256,64_448,64",
        "-64:0_256:0:slick_256:64_448:64).",
    ] {
        assert_eq!(
            written(&format!("ground={typed}")),
            "ground=-64:0_256:0:slick_256:64_448:64",
            "{typed}"
        );
    }
}

#[test]
fn a_comma_between_whole_values_makes_series() {
    for settings in [
        "ground=-64:0_100:0,-64:0_200:0",
        "ceiling=default,0:90_99:90",
        "jump_at=0_100,200",
    ] {
        assert_eq!(written(settings), settings);
        assert_eq!(figure(&format!("view=course&{settings}")).series.len(), 2);
    }
    assert_eq!(written("jump_at=300 100"), "jump_at=100_300");
    assert_eq!(written("jump_at=none,5"), "jump_at=default,5");
}

#[test]
fn a_fault_gets_its_cause_and_a_fix_that_keeps_the_rest() {
    for (settings, cause, fixed) in [
        (
            "ground=-64:0_256:0_128:64_448:64",
            "runs backward from x = 256 to 128 at point 3",
            "ground=-64:0_128:64_256:0_448:64",
        ),
        (
            "ground=448:64_256:64:slick_256:0_-64:0",
            "runs backward",
            "ground=-64:0_256:0_256:64_448:64:slick",
        ),
        (
            "ground=-64:8_256_448:64",
            "point 2, \"256\", has no number for its height",
            "ground=-64:8_256:8_448:64",
        ),
        (
            "ground=-64:0_256,5:0_400:12,25:slick",
            "\"256,5:0\" has a comma in a number",
            "ground=-64:0_256.5:0_400:12.25:slick",
        ),
        (
            "ground=-1,024:0_2,048:0,125",
            "has a comma in a number",
            "ground=-1024:0_2048:0.125",
        ),
        (
            "ground=-64:0_256:slick",
            "has no number for its height",
            "ground=-64:0_256:0:slick",
        ),
        (
            "ground=-64:0_x:0_448:64",
            "point 2, \"x:0\", has no number for its x",
            "ground=-64:0_448:64",
        ),
        (
            "ground=-64:0_256:0:slik",
            "can end only in :slick or :none",
            "ground=-64:0_256:0:slick",
        ),
        (
            "ground=-64:0_1e9:0",
            "within ±65536",
            "ground=-64:0_65536:0",
        ),
        (
            "ground=0:5",
            "two points with different x",
            "ground=0:5_256:5",
        ),
        ("jump_at=100_soon_300", "values of x", "jump_at=100_300"),
        ("start_z=-20", "inside the ground", "start_z=0"),
        (
            "ground=-64:-32_64:32&start_z=0",
            "inside the ground",
            "ground=-64:-32_64:32&start_z=8",
        ),
        (
            "ground=100:16_300:16",
            "doesn't reach x = 0",
            "ground=-64:16_100:16_300:16",
        ),
        (
            "ground=-99:8_-64:8_64:0:none_99:0",
            "no ground to stand on",
            "ground=-99:8_-64:8_64:0:none_99:0&start_z=8",
        ),
        (
            "ceiling=-64:40_384:100",
            "starts inside it",
            "ceiling=-64:50_384:110",
        ),
        (
            "start_z=-20&ceiling=-64:40_384:40",
            "starts inside it",
            "start_z=0&ceiling=-64:57_384:57",
        ),
    ] {
        let refusal = refusal(&format!("view=course&fps=60,125&{settings}"));
        assert!(refusal.to_string().contains(cause), "{settings}: {refusal}");
        let fix = &refusal.fix().unwrap().link;
        assert_eq!(*fix, format!("view=course&fps=60,125&{fixed}"));
        assert!(!figure(fix).panels.is_empty());
    }
}

#[test]
fn a_line_may_have_500_points() {
    let line = |count: i32| {
        Vec::from_iter((0..count).map(|index| format!("{}:{}", 2 * index - 64, index % 2)))
            .join("_")
    };
    assert!(
        !figure(&format!("view=course&ground={}&finish=100", line(500)))
            .panels
            .is_empty()
    );
    let refusal = refusal(&format!("view=course&ground={}", line(501)));
    assert!(
        refusal
            .to_string()
            .contains("it has 501 points, but the limit is 500")
    );
}

#[test]
fn a_simulation_of_a_course_has_its_ground() {
    let link = "view=course&ground=-64:32_256:32_256:64_448:64&water=0";
    let scene = link.parse::<Link>().unwrap().recording();
    assert_eq!(
        (scene.world.brushes().len(), scene.start.origin.z),
        (3, 56.125)
    );
}
