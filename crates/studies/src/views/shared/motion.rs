//! From stepped runs to what moves in a figure.

use hangtime_core::{Command, Profile, Snap};
use hangtime_figure::{
    Axis, Blast, Hands, HeldKeys, Ink, Look, Moment, Mover, Panel, PanelKind, Stance, Zones,
};
use hangtime_lab::{AimZones, Keys, Pose, Setup, Track, Work};
use hangtime_links::Series;

use crate::views::answer::Projection;
use crate::views::why::rounding;

/// A run keeps every step up to this many. A longer one keeps as many, or so many for each second.
const MAX_MOMENTS: f64 = 600.0;
const MIN_MOMENTS_A_SECOND: f64 = 30.0;
/// How long a player is seen to run before a take-off, and to slide after a landing.
pub const RUN_UP_MS: f64 = 200.0;
pub const COAST_MS: f64 = 600.0;
/// Running for this long takes a player a box's width further. All the series together are spread no more.
const RUN_ON_MS: f64 = 120.0;
const MAX_STAGGER_MS: f64 = 330.0;
/// A player who lands on an edge more slowly than this would stop with only a toe on it.
const MIN_SLIDING_SPEED: f64 = 200.0;

/// The steps that are shown, of a run that has this many in this time. The last is always one.
pub fn shown_steps(steps: usize, seconds: f64) -> impl Iterator<Item = usize> {
    let most = MAX_MOMENTS.max(MIN_MOMENTS_A_SECOND * seconds);
    let stride = (steps as f64 / most).ceil().max(1.0) as usize;
    (0..steps).step_by(stride).chain([steps])
}

fn moments(track: &Track, projection: Projection, look: &dyn Fn(usize) -> Look) -> Vec<Moment> {
    let moment = |step| Moment {
        seconds: track.seconds(step) as f32,
        at: projection(track, step),
        look: look(step),
    };
    let steps = shown_steps(track.steps(), track.seconds(track.steps()));
    steps.map(moment).collect()
}

/// A run that has landed, and goes on until the player stands well on the floor. `earlier` of the
/// `count` series have landed there too, and it runs past them so as not to hide one.
pub async fn run_to_rest(
    track: &Track,
    setup: &Setup,
    [earlier, count]: [usize; 2],
    work: &Work,
) -> Track {
    let stagger_ms = RUN_ON_MS.min(MAX_STAGGER_MS / count as f64);
    let is_slow = track.speed(track.steps()) < MIN_SLIDING_SPEED;
    let run_on_ms = stagger_ms * earlier as f64 + if is_slow { RUN_ON_MS } else { 0.0 };
    let running = track.followed(setup, Keys::Forward, run_on_ms, work).await;
    running.followed(setup, Keys::None, COAST_MS, work).await
}

/// A point that follows a run's curve.
pub fn dot_on(ink: Ink, track: &Track, projection: Projection) -> Mover {
    Mover::new(ink, moments(track, projection, &|_| Look::Dot))
}

/// A player from the side, who faces the higher x.
pub fn player(series: &Series, track: &Track, projection: Projection) -> Mover {
    let poses = track.poses();
    let profile = series.profile();
    let stance = |step: usize| {
        Look::Side(Stance {
            height: poses
                .get(step)
                .map_or(profile.box_height, |pose| pose.box_height),
            pace: track.body(step).on_ground.then(|| track.speed(step) as f32),
            faces_left: false,
        })
    };
    let blast = |pair: &[Pose]| {
        let at = pair[0].blast? - track.body(0).origin + track.offset(0);
        Some(Blast {
            seconds: pair[1].seconds as f32,
            at: [at.x, at.z + Profile::ORIGIN_HEIGHT],
            radius: track.recording()?.launches.weapon.blast_radius(),
        })
    };
    Mover {
        half_width: profile.half_width,
        blasts: poses.windows(2).filter_map(blast).collect(),
        ..Mover::new(series.ink(), moments(track, projection, &stance))
    }
}

/// Puts a run along the same ground before a player's start, at times below 0.
pub fn add_run_up(mover: &mut Mover, run_up: Mover) {
    let (first, Some((last, earlier))) = (mover.moments[0], run_up.moments.split_last()) else {
        return;
    };
    let moved = |moment: &Moment| Moment {
        seconds: moment.seconds - last.seconds,
        at: [0, 1].map(|axis| moment.at[axis] - last.at[axis] + first.at[axis]),
        look: moment.look,
    };
    mover.moments.splice(0..0, earlier.iter().map(moved));
}

/// A player from above. There is none without a pose.
pub fn pilot(series: &Series, poses: &[Pose]) -> Option<Mover> {
    seen_from_above(&series.label, series.ink(), series.profile(), poses)
}

pub fn seen_from_above(label: &str, ink: Ink, profile: &Profile, poses: &[Pose]) -> Option<Mover> {
    let last = poses.last()?;
    let mut unseen = 0;
    let moment = |step: usize| {
        // A jump is one frame long, and must not fall between two that are shown.
        let jumps = poses[unseen..=step]
            .iter()
            .any(|pose| is_jump(&pose.command));
        unseen = step + 1;
        from_above(&poses[step], jumps)
    };
    let moments = shown_steps(poses.len() - 1, last.seconds).map(moment);
    Some(Mover {
        label: label.into(),
        half_width: profile.half_width,
        ..Mover::new(ink, moments.collect())
    })
}

pub fn is_jump(command: &Command) -> bool {
    command.buttons.jump || command.up > 0
}

pub fn from_above(pose: &Pose, jumps: bool) -> Moment {
    let Pose { body, command, .. } = pose;
    let zones = |zones: AimZones| Zones {
        wish: zones.wish as f32,
        edges: [zones.ahead, zones.push_from, zones.loss_from, zones.behind].map(|yaw| yaw as f32),
        best: zones.full_from as f32,
    };
    Moment {
        seconds: pose.seconds as f32,
        at: [body.origin.x, body.origin.y],
        look: Look::Above(Hands {
            velocity: [body.velocity.x, body.velocity.y],
            yaw: pose.yaw as f32,
            keys: HeldKeys {
                forward: command.forward > 0,
                left: command.right < 0,
                right: command.right > 0,
                jump: jumps,
            },
            zones: pose.zones.map(zones),
        }),
    }
}

/// A panel for ground and players, at one scale. Its axes are shown only if a link asks for a range.
pub fn place(x: Axis, y: Axis) -> Panel {
    Panel {
        kind: PanelKind::Place,
        equal_scale: true,
        ..Panel::new(x, y)
    }
}

/// A tile for each player.
pub fn overhead<'a>(
    title: &str,
    series: impl IntoIterator<Item = &'a Series>,
    movers: Vec<Mover>,
) -> Panel {
    let title = match series
        .into_iter()
        .any(|series| rounding(series) != Snap::None)
    {
        true => &format!("{title}; the ring is before rounding"),
        false => title,
    };
    tiles(title, movers)
}

pub fn tiles(title: &str, movers: Vec<Mover>) -> Panel {
    Panel {
        kind: PanelKind::Overhead,
        movers,
        ..Panel::new(Axis::default(), Axis::new(title, ""))
    }
}

/// How far apart to stand players who go only up and down, in a place of this height.
pub fn lane_width(height: f32, count: usize) -> f32 {
    (height * 0.6_f32.min(2.4 / count as f32)).max(96.0)
}
