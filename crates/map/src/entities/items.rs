//! What there is to pick up.

use hangtime_core::Vec3;

/// Something to pick up, where it comes to rest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Item {
    /// Its class in the map, such as `weapon_railgun`.
    pub class: &'static str,
    /// What a player calls it.
    pub name: &'static str,
    /// What a player writes for it, such as RL. Supplies have nothing.
    pub brief: &'static str,
    /// What it is good for.
    pub kind: ItemKind,
    /// The middle of its box, which is 15 units above a floor.
    pub position: Vec3,
}

/// What an item is good for, from the most sought after.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ItemKind {
    /// A flag, a powerup or something to hold.
    Powerup,
    /// Armour, or the megahealth.
    Prize,
    /// A weapon.
    Weapon,
    /// Ammunition, shards and ordinary health.
    Supply,
}

/// Team Arena and OpenArena add more, which Quake III drops.
const KNOWN: [(&str, &str, &str, ItemKind); 35] = {
    use ItemKind::*;
    [
        ("team_CTF_redflag", "Red flag", "Flag", Powerup),
        ("team_CTF_blueflag", "Blue flag", "Flag", Powerup),
        ("item_quad", "Quad", "Quad", Powerup),
        ("item_enviro", "Battle suit", "Suit", Powerup),
        ("item_haste", "Haste", "Haste", Powerup),
        ("item_invis", "Invisibility", "Invis", Powerup),
        ("item_regen", "Regeneration", "Regen", Powerup),
        ("item_flight", "Flight", "Flight", Powerup),
        (
            "holdable_teleporter",
            "Personal teleporter",
            "Tele",
            Powerup,
        ),
        ("holdable_medkit", "Medkit", "Medkit", Powerup),
        ("item_armor_body", "Red armour", "RA", Prize),
        ("item_armor_combat", "Yellow armour", "YA", Prize),
        ("item_health_mega", "Megahealth", "MH", Prize),
        ("weapon_gauntlet", "Gauntlet", "G", Weapon),
        ("weapon_machinegun", "Machinegun", "MG", Weapon),
        ("weapon_shotgun", "Shotgun", "SG", Weapon),
        ("weapon_grenadelauncher", "Grenade launcher", "GL", Weapon),
        ("weapon_rocketlauncher", "Rocket launcher", "RL", Weapon),
        ("weapon_lightning", "Lightning gun", "LG", Weapon),
        ("weapon_railgun", "Railgun", "RG", Weapon),
        ("weapon_plasmagun", "Plasma gun", "PG", Weapon),
        ("weapon_bfg", "BFG", "BFG", Weapon),
        ("weapon_grapplinghook", "Grappling hook", "Hook", Weapon),
        ("item_armor_shard", "Armour shard", "", Supply),
        ("item_health_small", "5 health", "", Supply),
        ("item_health", "25 health", "", Supply),
        ("item_health_large", "50 health", "", Supply),
        ("ammo_bullets", "Bullets", "", Supply),
        ("ammo_shells", "Shells", "", Supply),
        ("ammo_grenades", "Grenades", "", Supply),
        ("ammo_rockets", "Rockets", "", Supply),
        ("ammo_lightning", "Lightning ammunition", "", Supply),
        ("ammo_slugs", "Slugs", "", Supply),
        ("ammo_cells", "Cells", "", Supply),
        ("ammo_bfg", "BFG ammunition", "", Supply),
    ]
};

impl Item {
    /// Whether a player whose origin is here picks it up. Walls make no difference (`BG_PlayerTouchesItem`).
    pub fn is_touched_from(&self, origin: Vec3) -> bool {
        let Vec3 { x, y, z } = origin - self.position;
        (-50.0..=44.0).contains(&x) && y.abs() <= 36.0 && z.abs() <= 36.0
    }

    pub(super) fn of_class(class: &str, position: Vec3) -> Option<Self> {
        let &(class, name, brief, kind) = KNOWN.iter().find(|(known, ..)| *known == class)?;
        Some(Self {
            class,
            name,
            brief,
            kind,
            position,
        })
    }
}
