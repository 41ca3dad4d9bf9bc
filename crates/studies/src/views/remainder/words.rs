use hangtime_core::Snap;
use hangtime_figure::number::fixed;
use hangtime_links::Series;

use super::measure::{Curve, LUCKY_FPS, Rate};
use crate::views::shared::prose::Prose;

pub(super) const WHY: &[&str] = &[
    "A much-copied table, printed in the Trepidation article \"Why FPS Effects Jumping\", lists \
     each frame rate at which 800/fps has a fraction above one half. It counts the rest of that \
     unit as a gain on every frame of a jump, and so recommends about 29, 41, 83, 92, 120, 140 \
     and 170 fps.",
    "Its arithmetic is right and its sign is backwards. A loss of 6.67 rounds up to 7, which is \
     more gravity, not less. On the clock that the table assumes, the jump is lowest just where \
     it promises most.",
    "120 works all the same because no step lasts 8.33 ms. The game counts whole milliseconds, \
     so a cap of 120 runs at 8 ms, where a loss of 6.4 rounds down to 6.",
];

pub(super) fn sentence(all: &[Series], curves: &[Curve]) -> String {
    let mut text = Prose::about(all);
    for curve in curves {
        let series = curve.series;
        if let Some(reason) = why_not_applicable(series.setup().rules.rounding()) {
            text.say_of(series, &format!("the table doesn't apply, since {reason}"));
            continue;
        }
        text.say_of(series, &verdict(curve));
        if let Some(lucky) = curve.listed().find_map(|(rate, _)| lucky(rate)) {
            text.say(&lucky);
        }
    }
    text.finish()
}

fn why_not_applicable(snap: Snap) -> Option<&'static str> {
    match snap {
        Snap::Nearest => None,
        Snap::Truncate => Some("velocity is rounded toward zero, not to the nearest whole number"),
        Snap::None => Some("there is no rounding"),
    }
}

fn verdict(curve: &Curve) -> String {
    let listed = curve.listed().count();
    let apexes = curve.listed().filter_map(|(rate, _)| rate.on_ideal);
    let apexes: Vec<_> = apexes.collect();
    let lower = apexes.iter().filter(|apex| apex.extra < 0.0).count();
    let (finding, share) = match lower {
        _ if listed == 0 => return "the table lists no rate in this range".into(),
        _ if apexes.is_empty() => return "there is no jump to test the table against".into(),
        0 => ("these rates don't refute the table", "none of them"),
        _ if lower == listed => ("the table's sign is backwards", "every one of them"),
        _ if 2 * lower > listed => ("the table's sign is backwards", "most of them"),
        _ => ("the table is partly wrong", "some of them"),
    };
    format!(
        "{finding}: it promises a higher jump at the rates that it lists, and on its own clock \
         the jump is below the ideal arc at {share}"
    )
}

fn lucky(rate: &Rate) -> Option<String> {
    let (on_ideal, on_cap) = rate.if_lucky()?;
    let height = fixed(on_cap.height, 2);
    (on_cap.extra > 0.0 && on_ideal.extra < 0.0).then(|| {
        format!(
            "a cap of {LUCKY_FPS} works all the same, and peaks at {height} units, because real \
             steps are whole milliseconds"
        )
    })
}
