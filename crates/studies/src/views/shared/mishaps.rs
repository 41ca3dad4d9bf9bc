//! What can go wrong with a run in any view.

use hangtime_core::Family;
use hangtime_figure::number::prose;
use hangtime_lab::{Ending, Runner, Setup, Surface, Track};
use hangtime_links::Series;

use super::prose::Prose;

pub const MAX_RUN_SECONDS: f64 = Runner::MAX_MS / 1000.0;

/// What kept the jump key from making a jump.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NoJump {
    Flies,
    Swims,
    TooSteep,
    TooSoon,
    NoLift,
    Unexplained,
}

impl NoJump {
    /// For a run in which the key made none.
    pub fn of(setup: &Setup, track: &Track) -> Self {
        let surface = setup.runway.surface;
        if setup.rules.spectator || setup.rules.flight {
            Self::Flies
        } else if matches!(surface, Surface::WaistDeep | Surface::Underwater) {
            Self::Swims
        } else if is_too_steep(setup, track) {
            Self::TooSteep
        } else if setup.first_frame(true).is_too_soon_to_jump() {
            Self::TooSoon
        } else if setup.rules.jump_velocity == 0.0 {
            Self::NoLift
        } else {
            Self::Unexplained
        }
    }

    pub fn clause(self) -> &'static str {
        match self {
            Self::Flies => "the player flies, so there is no jump",
            Self::Swims => "the player swims, so there is no jump",
            Self::TooSteep => "the slope is too steep to stand on, so there is no jump",
            Self::TooSoon => "it is too soon after the last jump for another",
            Self::NoLift => "the key gives no upward speed, so there is no jump",
            Self::Unexplained => "there is no jump",
        }
    }
}

pub fn is_too_steep(setup: &Setup, track: &Track) -> bool {
    setup.runway.slope != 0.0 && !setup.rules.spectator && !track.body(0).on_ground
}

/// A landing that the Wolfenstein games punish.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HardLanding {
    Hurts,
    Kills,
}

impl HardLanding {
    /// The worst in a track, if it has any.
    pub fn of(track: &Track) -> Option<Self> {
        let mut is_fatal = None;
        if track.game().profile().family == Family::Wolfenstein {
            track.observe(track.steps(), &mut |_, log| {
                is_fatal = is_fatal.max(log.hard_landing_is_fatal())
            });
        }
        Some(if is_fatal? { Self::Kills } else { Self::Hurts })
    }
}

/// Why a track was cut short, to follow "the run".
pub fn early_ending(track: &Track) -> Option<String> {
    let game = track.game();
    match track.ending() {
        Ending::Finished => None,
        Ending::OutOfTime => Some(format!("is cut off after {MAX_RUN_SECONDS} s")),
        Ending::OutOfWorld => Some(format!(
            "ends at the limit of {}'s coordinates, ±{}",
            game.profile().short_label(),
            prose(game.profile().coordinate_limit.into(), 0)
        )),
    }
}

impl<'a> Prose<'a> {
    /// Says why a track ends early, if it does.
    pub fn any_early_ending(&mut self, series: &'a Series, track: &Track) {
        if let Some(ending) = early_ending(track) {
            self.caveat_of(series, "the run is cut short");
            self.detail_of(series, &format!("the run {ending}"));
        }
    }

    /// Says so if a track has a landing that hurts.
    pub fn any_hard_landing(&mut self, series: &'a Series, track: &Track) {
        match HardLanding::of(track) {
            Some(HardLanding::Kills) => {
                self.caveat_of(series, "the landing is hard enough to kill")
            }
            Some(HardLanding::Hurts) => {
                self.detail_of(series, "the landing hurts, and stops the player dead")
            }
            None => {}
        }
    }
}
