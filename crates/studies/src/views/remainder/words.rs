use hangtime_figure::number::fixed;

use super::measure::{Curve, LUCKY_FPS, Rate};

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

pub(super) fn sentence(curves: &[Curve]) -> String {
    let mut sentences = Vec::new();
    for curve in curves {
        if curves.len() > 1 {
            sentences.push(format!("{}:", curve.series.label));
        }
        sentences.push(verdict(curve));
        sentences.extend(curve.listed().find_map(|(rate, _)| lucky(rate)));
    }
    sentences.join(" ")
}

fn verdict(curve: &Curve) -> String {
    let listed = curve.listed().count();
    if listed == 0 {
        return "The table lists no rate here.".into();
    }
    let apexes = curve.listed().filter_map(|(rate, _)| rate.on_ideal);
    let lower = apexes.filter(|apex| apex.extra < 0.0).count();
    let opening = if 2 * lower > listed {
        "No: the sign is backwards. "
    } else {
        ""
    };
    format!(
        "{opening}The table promises a higher jump at {listed} rates, and on its own clock \
         {lower} of them jump lower."
    )
}

fn lucky(rate: &Rate) -> Option<String> {
    let (on_ideal, on_cap) = rate.if_lucky()?;
    (on_cap.extra > 0.0 && on_ideal.extra < 0.0).then(|| {
        format!(
            "A cap of {LUCKY_FPS} works all the same because it really steps every {} ms, and \
             peaks at {} units.",
            rate.cap_step_ms,
            fixed(on_cap.height, 2)
        )
    })
}
