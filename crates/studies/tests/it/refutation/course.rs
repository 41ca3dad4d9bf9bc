//! A course's verdicts, against a player on ground that is built here from the same numbers.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::player::{Hands, Scene, block};
use super::seeded;
use crate::common::{figure, row};

/// Far longer than any of these courses takes, so that a run that was given up too soon would show.
const PATIENCE_MS: f64 = 15_000.0;

/// Level floors, each with its left, its right and its top. There may be gaps between them.
#[derive(Clone, Debug)]
struct Floors(Vec<[i32; 3]>);

impl Floors {
    fn link(&self, conditions: &str) -> String {
        let floor = |[left, right, top]: &[i32; 3]| format!("{left}:{top}:none_{right}:{top}");
        let ground = Vec::from_iter(self.0.iter().map(floor))
            .join("_")
            .replacen(":none", "", 1);
        format!("view=course&{conditions}&ground={ground}")
    }

    fn finish(&self) -> i32 {
        self.0[self.0.len() - 1][1]
    }

    /// The speed at `finish` of a player who holds forward from rest and jumps once, if they get there.
    fn arrival(&self, scene: &Scene, jump_at: f64, finish: f32) -> Option<f64> {
        let blocks = self.0.iter().map(|floor| floor.map(|it| it as f32));
        let mut player = scene.player(
            blocks
                .map(|[left, right, top]| block(left, right, top))
                .collect(),
            0.0,
        );
        let mut has_jumped = false;
        for _ in 0..(PATIENCE_MS / scene.frame_ms) as usize {
            let jump = !has_jumped
                && player.body().on_ground
                && f64::from(player.body().origin.x) >= jump_at;
            has_jumped |= jump;
            let body = player.step(Hands {
                forward: true,
                jump,
                ..Hands::default()
            });
            if body.origin.x >= finish {
                return Some(body.velocity.level_length());
            } else if player.height() < -1000.0 {
                break;
            }
        }
        None
    }
}

fn floors() -> impl Strategy<Value = Floors> {
    let gap = select(vec![0, 0, 64, 150, 230]);
    vec((gap, -40..70, 60..160), 1..3).prop_map(|further| {
        let mut floors = vec![[-64, 160, 0]];
        for (gap, rise, length) in further {
            let [_, right, top] = floors[floors.len() - 1];
            floors.push([right + gap, right + gap + length, top + rise]);
        }
        Floors(floors)
    })
}

fn conditions() -> impl Strategy<Value = String> {
    let games = select(vec![
        "quake3",
        "quake3",
        "cpm",
        "quakelive",
        "openarena",
        "et",
        "quake2",
        "quakeworld",
    ]);
    (games, select(vec![43, 60, 125, 250])).prop_map(|(game, fps)| format!("game={game}&fps={fps}"))
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn every_take_off_is_as_listed_and_none_ends_faster_than_the_best(floors in floors(), conditions in conditions()) {
        let scene = Scene::of(&conditions);
        let found = row(&format!("{}&start_speed=0&jump_at=100", floors.link(&conditions)));
        let arrival = |x: f64| floors.arrival(&scene, x, floors.finish() as f32);
        prop_assert_eq!(found["finishes"].as_bool(), Some(arrival(100.0).is_some()));
        let ends = |stretch: &str| Vec::from_iter(stretch.split(" to ").map(|x| x.parse::<f64>().unwrap()));
        let listed: Vec<_> = found["takeoffs"].as_str().iter().flat_map(|all| all.split(", ").map(ends)).collect();
        let last_listed = listed.last().map_or(0.0, |ends| ends[ends.len() - 1]);
        for x in (0..floors.finish()).step_by(3).map(f64::from) {
            let is_listed = listed.iter().any(|ends| ends[0] <= x && x <= ends[ends.len() - 1]);
            // A jump that is never come to is no take-off, though the run may finish without it.
            if x <= last_listed || arrival(f64::MAX).is_none() {
                prop_assert_eq!(arrival(x).is_some(), is_listed, "from {}", x);
                prop_assert!(arrival(x).is_none_or(|speed| speed < found["best_end_speed"].as_f64().unwrap() + 0.5));
            }
        }
        if let Some(best) = found["best_takeoff"].as_f64() {
            prop_assert!((arrival(best).unwrap() - found["best_end_speed"].as_f64().unwrap()).abs() < 1e-4);
        }
    }

    #[test]
    fn a_ledge_that_is_lowered_as_far_as_is_said_is_got_onto(
        conditions in conditions(),
        gap in select(vec![0, 100, 200]),
        top in 72..90,
        jump_at in 60..140_i32,
    ) {
        let with_top = |top| Floors(vec![[-64, 160, 0], [160 + gap, 400 + gap, top]]);
        let figure = figure(&format!("{}&start_speed=0&jump_at={jump_at}", with_top(top).link(&conditions)));
        let Some(by) = figure.panels[0].marks.iter().find_map(shortfall) else { return Ok(()) };
        let gets_on = |top| with_top(top).arrival(&Scene::of(&conditions), jump_at.into(), (200 + gap) as f32).is_some();
        prop_assert!(gets_on(top - by) && !gets_on(top - by + 1), "{}", figure.sentence);
    }

    #[test]
    fn the_take_off_that_is_offered_finishes(floors in floors(), conditions in conditions()) {
        let link = format!("{}&start_speed=0", floors.link(&conditions));
        let offers = figure(&link).notes.into_iter().filter_map(|note| note.offer);
        for offer in offers.filter(|offer| offer.label.contains("Jump")) {
            prop_assert_eq!(&row(&offer.link)["finishes"], true);
            prop_assert!(figure(&offer.link).notes.iter().all(|note| !note.text.contains("keeps the most")));
        }
    }
}

/// The number in a label such as "60 fps: 2 too low".
fn shortfall(mark: &hangtime_figure::Mark) -> Option<i32> {
    let hangtime_figure::Mark::Label { text, .. } = mark else {
        return None;
    };
    text.strip_suffix(" too low")?
        .rsplit(' ')
        .next()?
        .parse()
        .ok()
}
