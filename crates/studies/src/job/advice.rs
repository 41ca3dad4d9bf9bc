//! What would make a link less work.

use hangtime_lab::ClockKind;
use hangtime_links::common::{FPS, JITTER, PILOT, Piloting, is_optimal};
use hangtime_links::{Aspect, Series};

use super::link::Link;

/// Only what this link can do.
pub(super) fn for_less_work(link: &Link) -> String {
    let all = link.query.series();
    let any = |holds: fn(&Series) -> bool| all.iter().any(holds);
    let remedies = [
        (all.len() > 1, "fewer series"),
        (
            link.view().form.x.usual.is_some(),
            "a narrower range (min and max)",
        ),
        (any(|series| series.get(&JITTER) > 0.0), "no jitter"),
        (
            any(|series| series.clock().kind == ClockKind::Live),
            "a clock that is not live",
        ),
        (any(searches_yaws), "a technique other than the best yaw"),
        (any(is_optimal), "a technique other than a perfect run"),
        (any(runs_every_rate), "clock=cap"),
        (any(has_split_frames), "a higher frame rate"),
        (any(has_short_frames), "a lower frame rate"),
    ];
    let remedies = remedies.iter().filter(|(helps, _)| *helps);
    let mut remedies: Vec<_> = remedies.map(|(_, remedy)| remedy.to_string()).collect();
    let mut changed_rules = link.query.grammar.settings.clone();
    changed_rules.retain(|setting| {
        setting.rule.is_some() && all.iter().any(|series| setting.is_changed(series))
    });
    remedies.extend(
        changed_rules
            .iter()
            .map(|setting| format!("the usual {}", setting.name)),
    );
    match &remedies[..] {
        [] => "Try settings nearer to the defaults.".into(),
        [only] => format!("Try {only}."),
        [rest @ .., last] => format!("Try {}, or {last}.", rest.join(", ")),
    }
}

fn searches_yaws(series: &Series) -> bool {
    PILOT.is_in(series.scope) && series.get(&PILOT) == Piloting::Best
}

/// Under a cap, many rates share one run.
fn runs_every_rate(series: &Series) -> bool {
    !series.clock().kind.is_capped()
}

/// Each yaw that is tried then costs all the frame's steps.
fn has_split_frames(series: &Series) -> bool {
    FPS.is_in(series.scope) && series.view_has(Aspect::Strafing) && series.setup().splits_frames()
}

/// Only a run is longer for having more frames.
fn has_short_frames(series: &Series) -> bool {
    let is_run = FPS.is_in(series.scope) && series.view_has(Aspect::Floor);
    is_run && series.clock().real_fps() > series.profile().limiter.default_fps
}
