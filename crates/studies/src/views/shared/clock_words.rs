//! What a frame rate really becomes, in words.

use hangtime_figure::number::short;
use hangtime_lab::{Client, ClockKind};
use hangtime_links::common::{CLIENT, FPS};
use hangtime_links::{AnySetting, Series};

/// "at com_maxfps 120, Quake III steps every 8 ms (125 fps)".
pub fn clock_clause(series: &Series) -> String {
    let setup = series.setup();
    let game = series.game_name();
    if let Some(ms) = setup.rules.fixed_step_ms() {
        return format!("with pmove_fixed, {game} steps every {ms} ms, whatever the frame rate");
    }
    let clock = setup.clock();
    let fps = series.get(&FPS);
    let mut opening = match (clock.kind, clock.variable()) {
        (ClockKind::Cap | ClockKind::Live, _) if fps == 0.0 && clock.client == Client::Id => {
            "uncapped".into()
        }
        (ClockKind::Cap | ClockKind::Live, Some(variable)) => format!("at {variable} {fps}"),
        (ClockKind::Cap | ClockKind::Live, None) => format!("asked for {fps} fps"),
        (ClockKind::Display, _) => format!("at a true {fps} fps"),
        (ClockKind::Ideal, _) => format!("on an ideal clock at {fps} fps"),
    };
    if CLIENT.is_changed(series) {
        opening.extend(
            CLIENT
                .own_circumstance(series)
                .map(|client| format!(" {client}")),
        );
    }
    if clock.kind == ClockKind::Live {
        opening += " with a live clock";
    }
    if clock.vsync != 0.0 {
        let joining = if clock.kind == ClockKind::Live {
            "and"
        } else {
            "with"
        };
        opening += &format!(" {joining} vsync at {} Hz", clock.vsync);
    }
    let ms = short(clock.step_ms(), 2);
    let average = if clock.is_uneven() { " on average" } else { "" };
    let real = short(clock.real_fps(), 1);
    let unit = if CLIENT.is_changed(series) {
        "times a second"
    } else {
        "fps"
    };
    if setup.splits_frames() {
        format!("{opening}, {game} splits each frame of {ms} ms{average} into shorter steps")
    } else {
        format!("{opening}, {game} steps every {ms} ms{average} ({real} {unit})")
    }
}
