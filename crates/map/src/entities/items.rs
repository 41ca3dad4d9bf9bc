//! What there is to pick up.

use hangtime_core::Vec3;

/// Something to pick up, where it comes to rest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Item {
    /// Its class in the map, such as `weapon_railgun`.
    pub class: &'static str,
    /// What a player calls it.
    pub name: &'static str,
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
const KNOWN: [(&str, &str, ItemKind); 35] = {
    use ItemKind::*;
    [
        ("team_CTF_redflag", "Red flag", Powerup),
        ("team_CTF_blueflag", "Blue flag", Powerup),
        ("item_quad", "Quad", Powerup),
        ("item_enviro", "Battle suit", Powerup),
        ("item_haste", "Haste", Powerup),
        ("item_invis", "Invisibility", Powerup),
        ("item_regen", "Regeneration", Powerup),
        ("item_flight", "Flight", Powerup),
        ("holdable_teleporter", "Personal teleporter", Powerup),
        ("holdable_medkit", "Medkit", Powerup),
        ("item_armor_body", "Red armour", Prize),
        ("item_armor_combat", "Yellow armour", Prize),
        ("item_health_mega", "Megahealth", Prize),
        ("weapon_gauntlet", "Gauntlet", Weapon),
        ("weapon_machinegun", "Machinegun", Weapon),
        ("weapon_shotgun", "Shotgun", Weapon),
        ("weapon_grenadelauncher", "Grenade launcher", Weapon),
        ("weapon_rocketlauncher", "Rocket launcher", Weapon),
        ("weapon_lightning", "Lightning gun", Weapon),
        ("weapon_railgun", "Railgun", Weapon),
        ("weapon_plasmagun", "Plasma gun", Weapon),
        ("weapon_bfg", "BFG", Weapon),
        ("weapon_grapplinghook", "Grappling hook", Weapon),
        ("item_armor_shard", "Armour shard", Supply),
        ("item_health_small", "5 health", Supply),
        ("item_health", "25 health", Supply),
        ("item_health_large", "50 health", Supply),
        ("ammo_bullets", "Bullets", Supply),
        ("ammo_shells", "Shells", Supply),
        ("ammo_grenades", "Grenades", Supply),
        ("ammo_rockets", "Rockets", Supply),
        ("ammo_lightning", "Lightning ammunition", Supply),
        ("ammo_slugs", "Slugs", Supply),
        ("ammo_cells", "Cells", Supply),
        ("ammo_bfg", "BFG ammunition", Supply),
    ]
};

impl Item {
    pub(super) fn of_class(class: &str, position: Vec3) -> Option<Self> {
        let &(class, name, kind) = KNOWN.iter().find(|(known, ..)| *known == class)?;
        Some(Self {
            class,
            name,
            kind,
            position,
        })
    }
}
