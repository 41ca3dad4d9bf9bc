//! A stretch of a demo with one map and one way of moving.

use super::settings::Settings;

const FIRST_QUAKE_LIVE_PROTOCOL: u32 = 73;

/// The server's settings, from the start of a map or a change in its physics until the next. Its text
/// has no colour codes, but is a stranger's: escape it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    /// How many maps came before its own.
    pub gamestate: usize,
    /// The map's name, in whatever case it was typed.
    pub map: String,
    /// The mod's folder or name in lower case, such as `baseq3`, `defrag` or `cpma`. It may be empty.
    pub game: String,
    /// What the settings call the movement.
    pub physics: Physics,
    /// The step under `pmove_fixed`, if that is on.
    pub fixed_step_ms: Option<u32>,
    /// `g_synchronousClients`: players move once in each of the server's frames.
    pub is_synchronous: bool,
    /// The player's `com_maxfps`, which only DeFRaG records, and only offline.
    pub stated_cap: Option<u32>,
    /// OpenArena's `pmove_float`, which turns rounding off.
    pub has_float_velocity: bool,
    pub(crate) is_defrag: bool,
}

/// A kind of movement. It doesn't say whether the velocity is rounded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Physics {
    /// Quake III's own.
    Vq3,
    /// Promode.
    Cpm,
    /// Quake Live's.
    QuakeLive,
    /// The physics of a mod that doesn't name its own.
    Unknown,
}

impl Physics {
    /// Its name in a table.
    pub fn name(self) -> &'static str {
        match self {
            Self::Vq3 => "vq3",
            Self::Cpm => "cpm",
            Self::QuakeLive => "ql",
            Self::Unknown => "unknown",
        }
    }

    fn of(protocol: u32, server: Settings, system: Settings) -> Self {
        let by_switch = |key| match server.number(key)? {
            0 => Some(Self::Vq3),
            _ => Some(Self::Cpm),
        };
        let by_name = || match server.lower_case("server_gameplay")?.as_str() {
            "vq3" => Some(Self::Vq3),
            "cpm" => Some(Self::Cpm),
            _ => Some(Self::Unknown),
        };
        let is_plain = |name: String| matches!(name.as_str(), "baseq3" | "baseoa");
        let is_unmodded = server.lower_case("gamename").is_some_and(is_plain)
            && system
                .lower_case("fs_game")
                .is_none_or(|folder| folder.is_empty() || is_plain(folder));
        (protocol >= FIRST_QUAKE_LIVE_PROTOCOL)
            .then_some(Self::QuakeLive)
            .or_else(|| by_switch("df_promode"))
            .or_else(by_name)
            .or_else(|| by_switch("server_promode"))
            .or(is_unmodded.then_some(Self::Vq3))
            .unwrap_or(Self::Unknown)
    }
}

impl Part {
    pub(crate) fn new(gamestate: usize, protocol: u32, server: Settings, system: Settings) -> Self {
        let game = game_of(server, system);
        let fixed_step_ms = system.number("pmove_msec").unwrap_or(8).clamp(8, 33) as u32;
        let stated_cap = system.number("defrag_clfps").filter(|&cap| cap > 0);
        Self {
            gamestate,
            map: server.text("mapname").unwrap_or_default(),
            physics: Physics::of(protocol, server, system),
            fixed_step_ms: system.is_on("pmove_fixed").then_some(fixed_step_ms),
            is_synchronous: system.is_on("g_synchronousClients"),
            stated_cap: stated_cap.map(|cap| cap as u32),
            has_float_velocity: system.is_on("pmove_float"),
            is_defrag: game == "defrag" || server.get("df_promode").is_some(),
            game,
        }
    }

    /// Whether the same commands would move a player alike in both.
    pub fn moves_as(&self, other: &Self) -> bool {
        self.physics == other.physics
            && self.fixed_step_ms == other.fixed_step_ms
            && self.is_synchronous == other.is_synchronous
            && self.has_float_velocity == other.has_float_velocity
    }

    /// Whether the settings lead one to expect a rounded velocity.
    pub(crate) fn should_snap(&self) -> bool {
        !self.has_float_velocity && self.physics != Physics::QuakeLive && self.game != "cpma"
    }
}

/// Some OSP servers call themselves baseq3, and so did OpenArena up to 0.8.1.
fn game_of(server: Settings, system: Settings) -> String {
    let named = server.lower_case("gamename").unwrap_or_default();
    let is_open_arena = server.mentions("version", "ioq3+oa")
        || system.mentions("sv_referencedPakNames", "baseoa/");
    match system.lower_case("fs_game") {
        _ if !matches!(named.as_str(), "" | "baseq3") => named,
        Some(folder) if !folder.is_empty() => folder,
        _ if is_open_arena => "baseoa".into(),
        _ => named,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_setting_that_names_the_physics_decides() {
        for (protocol, server, system, physics) in [
            (73, r"\df_promode\1", "", "ql"),
            (68, r"\DF_Promode\1\server_gameplay\VQ3", "", "cpm"),
            (68, r"df_promode\0", "", "vq3"),
            (68, r"\server_gameplay\CPM\server_promode\0", "", "cpm"),
            (68, r"\server_gameplay\CQ3\server_promode\0", "", "unknown"),
            (68, r"\server_promode\1\gamename\baseq3", "", "cpm"),
            (71, r"\empty\\gamename\baseoa", r"\fs_game\", "vq3"),
            (68, r"\gamename\baseq3", r"\fs_game\arena", "unknown"),
        ] {
            let [server, system] = [server, system].map(|text| Settings(text.as_bytes()));
            assert_eq!(Physics::of(protocol, server, system).name(), physics);
        }
    }
}
