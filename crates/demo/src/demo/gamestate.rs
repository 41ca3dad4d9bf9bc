//! The server's settings for one map.

/// Longer than the games allow a name or a map's, with room to spare.
const MOST_LETTERS: usize = 80;
const FIRST_QUAKE_LIVE_PROTOCOL: u32 = 73;
/// DeFRaG's gametypes up to this one are played offline.
const LAST_OFFLINE_GAMETYPE: i32 = 4;

/// The settings that a map began with. Its text has no colour codes, but is a stranger's: escape it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Gamestate {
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
    pub(crate) is_defrag: bool,
    /// Offline, DeFRaG scrambles its timer.
    pub(crate) has_plain_timer: bool,
}

/// A kind of movement. It doesn't say whether the velocity is rounded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Physics {
    /// Quake III's own.
    Vq3,
    /// Promode.
    Cpm,
    /// Quake Live's.
    QuakeLive,
    /// That of a mod that doesn't say.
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

impl Gamestate {
    pub(crate) fn new(protocol: u32, server: Settings, system: Settings) -> Self {
        let is_on = |key| system.number(key).is_some_and(|value| value != 0);
        let named = server.lower_case("gamename").unwrap_or_default();
        // Some OSP servers call themselves baseq3.
        let game = match system.lower_case("fs_game") {
            Some(folder) if !folder.is_empty() && matches!(named.as_str(), "" | "baseq3") => folder,
            _ => named,
        };
        let fixed_step_ms = system.number("pmove_msec").unwrap_or(8).clamp(8, 33) as u32;
        let stated_cap = system.number("defrag_clfps").filter(|&cap| cap > 0);
        Self {
            map: server.text("mapname").unwrap_or_default(),
            physics: Physics::of(protocol, server, system),
            fixed_step_ms: is_on("pmove_fixed").then_some(fixed_step_ms),
            is_synchronous: is_on("g_synchronousClients"),
            stated_cap: stated_cap.map(|cap| cap as u32),
            is_defrag: game == "defrag" || server.get("df_promode").is_some(),
            has_plain_timer: server.number("defrag_gametype") > Some(LAST_OFFLINE_GAMETYPE),
            game,
        }
    }
}

/// A configstring of the form `\key\value\key\value`.
#[derive(Clone, Copy)]
pub(crate) struct Settings<'a>(pub &'a [u8]);

impl<'a> Settings<'a> {
    fn get(self, key: &str) -> Option<&'a [u8]> {
        let pairs = self.0.strip_prefix(b"\\").unwrap_or(self.0);
        let mut pieces = pairs.split(|&byte| byte == b'\\');
        while let Some((name, value)) = pieces.next().zip(pieces.next()) {
            if name.eq_ignore_ascii_case(key.as_bytes()) {
                return Some(value);
            }
        }
        None
    }

    pub fn text(self, key: &str) -> Option<String> {
        self.get(key).map(plain_text)
    }

    fn lower_case(self, key: &str) -> Option<String> {
        Some(self.text(key)?.to_lowercase())
    }

    /// As in the game, a value that is no number counts as 0.
    pub fn number(self, key: &str) -> Option<i32> {
        Some(self.text(key)?.parse::<f64>().unwrap_or(0.0) as i32)
    }
}

/// Without colour codes or control characters.
fn plain_text(bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(bytes);
    let mut letters = text.chars();
    let mut plain = String::new();
    while let Some(letter) = letters.next() {
        if letter == '^' && !letters.as_str().is_empty() {
            // OSP's ^x is followed by a colour of six hexadecimal digits.
            let takes_colour = matches!(letters.next(), Some('x' | 'X'));
            let colour = letters.clone().take(6).filter(char::is_ascii_hexdigit);
            if takes_colour && colour.count() == 6 {
                letters.nth(5);
            }
        } else if !letter.is_control() {
            plain.push(letter);
        }
    }
    plain.trim().chars().take(MOST_LETTERS).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colour_codes_and_control_characters_are_removed() {
        for (written, read) in [
            (&b"^1Red^7 one"[..], "Red one"),
            (b"^xFF00a0glow^n", "glow"),
            (b"^xylo", "ylo"),
            (b"hat^", "hat^"),
            (b"\x1b[2Jbell\x07", "[2Jbell"),
            (b"caf\xc3\xa9 \xff", "café \u{fffd}"),
        ] {
            assert_eq!(plain_text(written), read);
        }
    }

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
