//! The list of games. Each has a module with its [`Profile`], and with whatever sets it apart
//! from the engine that it runs on.

mod cpm;
mod cpma;
mod elite_force;
mod enemy_territory;
mod et_legacy;
mod open_arena;
mod quake;
mod quake2;
mod quake3;
mod quake_live;
mod quakeworld;
mod rtcw;
mod trepidation;

use crate::Profile;

macro_rules! games {
    ($($(#[$doc:meta])+ $game:ident => $module:ident,)+) => {
        /// Whose movement is run.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Game {
            $($(#[$doc])+ $game,)+
        }

        impl Game {
            /// Every game, Quake III first.
            pub const ALL: &[Self] = &[$(Self::$game),+];

            /// Its defaults, and the facts about it that lie outside its step.
            pub fn profile(self) -> &'static Profile {
                match self {
                    $(Self::$game => &$module::PROFILE,)+
                }
            }
        }
    };
}

games! {
    /// Quake III Arena 1.32b.
    Quake3 => quake3,
    /// QuakeWorld, as its server computes it.
    QuakeWorld => quakeworld,
    /// Quake, as in WinQuake.
    Quake => quake,
    /// Quake II 3.19.
    Quake2 => quake2,
    /// Trepidation: Quake III with jumps in the air.
    Trepidation => trepidation,
    /// Elite Force, as a preset of Quake III.
    EliteForce => elite_force,
    /// Challenge ProMode, as in DeFRaG 1.91.
    Cpm => cpm,
    /// Challenge ProMode Arena 1.48, as a preset of CPM.
    Cpma => cpma,
    /// Quake Live, with the settings of its servers in July 2015.
    QuakeLive => quake_live,
    /// OpenArena 0.8.8.
    OpenArena => open_arena,
    /// Wolfenstein: Enemy Territory 2.60.
    EnemyTerritory => enemy_territory,
    /// ET: Legacy as it ships, as a preset of Enemy Territory.
    EtLegacy => et_legacy,
    /// Return to Castle Wolfenstein 1.41b, multiplayer.
    Rtcw => rtcw,
}
