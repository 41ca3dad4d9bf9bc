use std::sync::LazyLock;

use hangtime_links::common::{CENTRE, CUT, SPAN, TILT, TURN};
use hangtime_links::{Choice, Form, Grammar, Place, Setting, SettingRef, choices, common};

pub(crate) static GRAMMAR: LazyLock<Grammar> = LazyLock::new(|| {
    let forms = DemoView::all().map(|view| (view.word(), view.form()));
    Grammar::new(&VIEW, forms, [&[], common::SHAPING], &PLAYER)
});

pub(super) static VIEW: Setting<DemoView> = Setting::choice("view", "View")
    .help("Which figure of the demo.")
    .presentation()
    .whole_figure()
    .common(&[])
    .place(Place::Elsewhere);

pub(super) static PLAYER: Setting<Option<usize>> = Setting::number("player", "Player", 1.0..=1e6)
    .help("Which of the players that the demo follows, from 1. Without it, the one seen longest.")
    .place(Place::Elsewhere);

pub(super) static JUMP: Setting<usize> = Setting::number("jump", "Jump", 1.0..=1e6)
    .help("Which of the player's jumps, from 1.")
    .usually(1.0)
    .whole_figure()
    .place(Place::Elsewhere);

pub(super) static ZERO: Setting<f64> = Setting::number("zero", "Zero", -1e6..=1e6)
    .help("The moment that times are counted from, after the file's start.")
    .unit("s")
    .whole_figure()
    .place(Place::Elsewhere);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum DemoView {
    Overview,
    Speed,
    Path,
    Map,
    Coach,
    Jump,
    Losses,
    Moments,
    Replay,
    Race,
}

choices!(DemoView {
    Overview => ("overview", "Speed, keys and path"),
    Speed => ("speed", "Speed and keys"),
    Path => ("path", "Path"),
    Map => ("map", "The run in its map"),
    Coach => ("coach", "What to practise"),
    Jump => ("jump", "One jump"),
    Losses => ("losses", "Where speed went"),
    Moments => ("moments", "The worst moments"),
    Replay => ("replay", "What replays"),
    Race => ("race", "Two demos"),
});

const OWN: &[SettingRef] = &[&PLAYER, &JUMP, &ZERO];
const IN_MAP: &[SettingRef] = &[&PLAYER, &JUMP, &ZERO, &TURN, &TILT, &SPAN, &CENTRE, &CUT];
const SPEED_PANEL: (&str, &str) = ("speed", "Speed");
const KEYS_PANEL: (&str, &str) = ("keys", "Keys");
const PATH_PANEL: (&str, &str) = ("path", "The path from above");

const fn with_panels(panels: &'static [(&'static str, &'static str)]) -> Form {
    Form {
        own: OWN,
        panels,
        ..Form::BARE
    }
}

impl DemoView {
    fn form(self) -> &'static Form {
        match self {
            Self::Overview => const { &with_panels(&[SPEED_PANEL, KEYS_PANEL, PATH_PANEL]) },
            Self::Speed => const { &with_panels(&[SPEED_PANEL, KEYS_PANEL]) },
            Self::Path => const { &with_panels(&[PATH_PANEL]) },
            Self::Map => &Form {
                own: IN_MAP,
                panels: &[("map", "The map")],
                ..Form::BARE
            },
            Self::Jump => {
                const {
                    &with_panels(&[
                        ("above", "From above"),
                        ("aim", "Aim"),
                        KEYS_PANEL,
                        ("height", "Height"),
                    ])
                }
            }
            Self::Coach => const { &with_panels(&[("prices", "Prices")]) },
            Self::Losses => const { &with_panels(&[("losses", "Losses")]) },
            Self::Moments => const { &with_panels(&[SPEED_PANEL]) },
            Self::Replay => const { &with_panels(&[("outcomes", "Outcomes")]) },
            Self::Race => const { &with_panels(&[PATH_PANEL, ("lead", "The lead"), SPEED_PANEL]) },
        }
    }
}
