//! No curve hides another.

use crate::common::{figure, picture_text};

fn remark(link: &str) -> String {
    figure(link).panels.remove(0).remark
}

#[test]
fn curves_that_coincide_are_said_to() {
    let said = "Quake III (VQ3) and CPM (DeFRaG) coincide";
    let link = "view=gain&game=quake3,quake2,cpm&min=400&max=600";
    assert!(picture_text(link, 880.0).contains(said));
    assert_eq!(remark("view=hops&game=quake3,cpm&panel=speed"), said);
    assert_eq!(remark("view=hops&game=quake3,cpm&panel=path"), said);
    assert_eq!(
        remark("fps=60,62,120,125"),
        "60 fps and 62 fps coincide; 120 fps and 125 fps coincide"
    );
    assert_eq!(
        remark("view=run&game=quake3,quakelive"),
        "Quake III (VQ3) and Quake Live nearly coincide"
    );
    assert_eq!(remark("fps=125,250"), "125 fps and 250 fps nearly coincide");
}

#[test]
fn curves_that_part_are_not_said_to_coincide() {
    assert_eq!(remark("fps=60,125,333"), "");
    assert_eq!(remark("view=sweep&game=quake3,quake2"), "");
    assert_eq!(
        remark("view=angle&game=quake3,cpm&panel=gain"),
        "Quake III (VQ3) and CPM (DeFRaG) partly coincide"
    );
}

#[test]
fn a_tangle_becomes_small_multiples_unless_its_author_has_shaped_the_plot() {
    let link = "view=sweep&game=quake3,cpm,quakelive,openarena,quake2";
    let titles = |link: &str| {
        Vec::from_iter(
            figure(link)
                .panels
                .into_iter()
                .map(|panel| panel.multiple.unwrap_or_default()),
        )
    };
    let expected = [
        "Quake III (VQ3) and CPM (DeFRaG) coincide",
        "Quake Live",
        "OpenArena",
        "Quake II",
    ];
    assert_eq!(titles(link), expected);
    assert_eq!(titles(&format!("{link}&panel=measure")), expected);
    assert_eq!(titles(&format!("{link}&aspect=2")), [""]);
    // They share a scale, so each has the tick that only the lowest curve needs.
    assert_eq!(picture_text(link, 880.0).matches("30 40 50 20").count(), 4);
}

#[test]
fn a_run_that_fails_at_a_wall_does_not_coincide_with_one_that_climbs_it() {
    let link = "view=leap&fps=60,125&from=256:144:24&to=256:352:88&panel=side";
    let remark = &figure(link).panels[0].remark;
    assert!(
        remark.ends_with("60 fps and 125 fps partly coincide"),
        "{remark}"
    );
}
