//! The keys that are held.

use hangtime_core::{Button, Weapon};
use hangtime_lab::{Gait, Keys};

use super::pilot::{PILOT, Piloting, is_human};
use crate::choices;
use crate::settings::{Aspect, Place, Series, Setting, SettingRef};

const GROUP: Place = Place::More("Keys");

pub(super) static SETTINGS: &[SettingRef] = &[&KEYS, &GAIT, &HOLD_JUMP, &SPRINT];

pub static KEYS: Setting<Keys> = Setting::choice("keys", "Keys")
    .help("The movement keys held. Running straight ahead holds forward, or none.")
    .in_sentences(|keys| {
        String::from(match keys {
            Keys::Forward => "with forward held",
            Keys::Diagonal => "with forward and strafe held",
            Keys::Strafe => "with only strafe held",
            Keys::None => "with no keys",
        })
    })
    .derived("diagonal when strafing; otherwise forward", usual_keys)
    .allows(|series, keys| !flies_straight(series) || matches!(keys, Keys::Forward | Keys::None))
    .acts_when(|series| !is_human(series))
    .common(&[Aspect::Keys])
    .place(GROUP);

choices!(Keys {
    Forward => ("forward", "Forward"),
    Diagonal => ("diagonal", "Forward and strafe"),
    Strafe => ("strafe", "Strafe only"),
    None => ("none", "No keys"),
});

pub static GAIT: Setting<Gait> = Setting::choice("gait", "Gait")
    .help("Running, walking or crouching.")
    .in_sentences(|gait| {
        String::from(match gait {
            Gait::Run => "at a run",
            Gait::Walk => "at a walk",
            Gait::Crouch => "in a crouch",
        })
    })
    .exists_in(|game, gait| gait != Gait::Crouch || game.has_crouch)
    .common(&[Aspect::Keys])
    .place(GROUP);

choices!(Gait {
    Run => ("run", "Running"),
    Walk => ("walk", "Walking"),
    Crouch => ("crouch", "Crouching"),
});

pub static HOLD_JUMP: Setting<bool> = Setting::flag("hold_jump", "Jump held")
    .help("Keep the jump key down in the air.")
    .acts_when(super::map::is_outside_maps)
    .common(&[Aspect::Keys, Aspect::Air])
    .place(GROUP);

pub static SPRINT: Setting<bool> = Setting::flag("sprint", "Sprint")
    .help("Hold the sprint button of the Wolfenstein games, which uses stamina.")
    .derived("1", |_| true)
    .acts_when(|series| series.profile().button == Some(Button::Sprint))
    .common(&[Aspect::Keys]);

fn flies_straight(series: &Series) -> bool {
    PILOT.is_in(series.scope) && series.get(&PILOT) == Piloting::Straight
}

fn usual_keys(series: &Series) -> Keys {
    if series.view_has(Aspect::Strafing) && !flies_straight(series) {
        Keys::Diagonal
    } else {
        Keys::Forward
    }
}

choices!(Weapon {
    Rocket => "Rocket",
    Plasma => "Plasma",
    Bfg => "BFG",
    Grenade => "Grenade",
});
