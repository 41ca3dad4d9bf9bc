use hangtime_core::Weapon;
use hangtime_figure::{Table, Unit};
use hangtime_lab::{Blasted, WeaponJump, Work};
use hangtime_links::Series;

use super::settings::plan_of;
use crate::views::shared::numbers::{greatest, least};
use crate::views::shared::table::table_of;
use crate::views::shared::weapons::PITCH_LIMIT;

/// The delays that are charted, around the one at which the blast meets the jump.
const DELAYS_MS: [f64; 2] = [-120.0, 400.0];
const MAX_DELAYS: f64 = 66.0;
const PITCH_STRIDE: f64 = 2.5;

pub(super) struct Row<'a> {
    pub series: &'a Series,
    pub plan: WeaponJump,
    /// `None` in a game without these rules.
    pub jumps: Option<Jumps>,
    pub by_pitch: Vec<Heights>,
    pub by_delay: Vec<Heights>,
    /// The steps that the link's own jump took over all phases. A point of a curve costs about as much.
    cost: u64,
}

/// The jump at the link's phase of the server, and at the two extremes.
pub(super) struct Jumps {
    pub own: Blasted,
    pub lowest: Blasted,
    pub highest: Blasted,
    /// The lowest wall that no jump with one such shot gets onto.
    pub wall: Option<f64>,
    /// The lowest wall that stops a shot just after another jump, where that makes the next one higher.
    pub wall_after_a_jump: Option<f64>,
}

/// Their apexes at one pitch or delay, `x`.
pub(super) struct Heights {
    pub x: f64,
    pub own: f64,
    pub lowest: f64,
    pub highest: f64,
}

impl<'a> Row<'a> {
    pub async fn measure(series: &'a Series, work: &Work) -> Self {
        let (plan, spent_before) = (plan_of(series), work.spent());
        Self {
            series,
            jumps: Jumps::measure(&plan, series, work).await,
            plan,
            by_pitch: Vec::new(),
            by_delay: Vec::new(),
            cost: work.spent() - spent_before,
        }
    }

    /// Curves take thousands of jumps, which is too many of those that don't come down.
    fn has_curves(&self) -> bool {
        self.jumps
            .as_ref()
            .is_some_and(|jumps| jumps.highest.distance.is_some())
    }

    /// Whole frames, since a delay between two is run as the nearer.
    fn delays(&self) -> Vec<f64> {
        let weapon = self.plan.launches.weapon;
        let fuse_ms = if weapon == Weapon::Grenade {
            f64::from(weapon.life_ms())
        } else {
            0.0
        };
        let [first, last] = DELAYS_MS.map(|ms| ms - fuse_ms);
        let frame_ms = self.series.setup().clock().step_ms();
        let stride = frame_ms * ((last - first) / MAX_DELAYS / frame_ms).ceil();
        let strides = (first / stride).ceil() as i32..=(last / stride).floor() as i32;
        strides.map(|count| f64::from(count) * stride).collect()
    }

    async fn heights(&self, x: f64, plan: WeaponJump, work: &Work) -> Heights {
        let apexes = plan.apexes(&self.series.setup(), work).await;
        Heights {
            x,
            own: apexes[plan.launches.server_phase as usize],
            lowest: apexes.iter().copied().fold(f64::MAX, f64::min),
            highest: apexes.iter().copied().fold(f64::MIN, f64::max),
        }
    }
}

impl Jumps {
    async fn measure(plan: &WeaponJump, series: &Series, work: &Work) -> Option<Self> {
        if !series.profile().has_launches() {
            return None;
        }
        let setup = series.setup();
        let apexes = plan.apexes(&setup, work).await;
        let apex_at = |phase: &u32| Some(apexes[*phase as usize]);
        let (lowest, _) = least(0..plan.launches.server_ms, apex_at)?;
        let (highest, _) = greatest(0..plan.launches.server_ms, apex_at)?;
        let mut standing = setup;
        standing.runway.since_jump_ms = None;
        Some(Self {
            wall: plan.wall(&standing, work).await,
            wall_after_a_jump: match setup.after_a_jump() {
                Some(setup) => plan.wall(&setup, work).await,
                None => None,
            },
            own: plan.run(&setup, work).await,
            lowest: plan.at_phase(lowest).run(&setup, work).await,
            highest: plan.at_phase(highest).run(&setup, work).await,
        })
    }
}

pub(super) fn with_jumps<'a, 'b>(
    rows: &'a [Row<'b>],
) -> impl Iterator<Item = (&'a Row<'b>, &'a Jumps)> {
    rows.iter()
        .filter_map(|row| Some((row, row.jumps.as_ref()?)))
}

pub(super) async fn add_curves(rows: &mut [Row<'_>], work: &Work) {
    let strides = (PITCH_LIMIT / PITCH_STRIDE).ceil() as u32;
    let pitches = (0..=strides).map(|count| (f64::from(count) * PITCH_STRIDE).min(PITCH_LIMIT));
    let points_of = |row: &Row| pitches.clone().count() + row.delays().len();
    let curved = || rows.iter().filter(|row| row.has_curves());
    let total = curved().map(points_of).sum();
    work.foresee(curved().map(|row| row.cost * points_of(row) as u64).sum());
    work.end_slice().await;
    work.begin_stage();
    let mut done = 0;
    let mut count_one = || {
        done += 1;
        work.progress(done, total);
    };
    for row in rows.iter_mut().filter(|row| row.has_curves()) {
        for degrees in pitches.clone() {
            let plan = WeaponJump {
                pitch: degrees.to_radians(),
                ..row.plan.clone()
            };
            row.by_pitch.push(row.heights(degrees, plan, work).await);
            count_one();
        }
        for delay_ms in row.delays() {
            let plan = WeaponJump {
                delay_ms,
                ..row.plan.clone()
            };
            row.by_delay.push(row.heights(delay_ms, plan, work).await);
            count_one();
        }
    }
}

pub(super) fn table(rows: &[Row]) -> Table {
    let of =
        |value: fn(&Jumps) -> Option<f64>| move |row: &&Row| row.jumps.as_ref().and_then(value);
    let mut table = table_of(rows, |row| row.series)
        .column(
            "apex",
            "Apex at this phase",
            Unit::Units,
            of(|jumps| Some(jumps.own.apex)),
        )
        .column(
            "apex_min",
            "Lowest apex",
            Unit::Units,
            of(|jumps| Some(jumps.lowest.apex)),
        )
        .column(
            "apex_max",
            "Highest apex",
            Unit::Units,
            of(|jumps| Some(jumps.highest.apex)),
        )
        .column(
            "distance",
            "Distance",
            Unit::Units,
            of(|jumps| jumps.own.distance),
        )
        .column(
            "damage",
            "Damage",
            Unit::None,
            of(|jumps| Some(jumps.own.damage.into())),
        )
        .decimals(0)
        .column(
            "stepped_delay_ms",
            "Delay in whole frames",
            Unit::Milliseconds,
            of(|jumps| Some(jumps.own.delay_ms)),
        )
        .decimals(0)
        .column(
            "wall",
            "Wall that stops it",
            Unit::Units,
            of(|jumps| jumps.wall),
        );
    if with_jumps(rows).any(|(_, jumps)| jumps.wall_after_a_jump.is_some()) {
        table = table.column(
            "wall_double_jump",
            "Wall that stops it after a double jump",
            Unit::Units,
            of(|jumps| jumps.wall_after_a_jump),
        );
    }
    table.finish()
}
