//! Pads, teleporters and shots in files.

use hangtime_recording::{Comparison, Recording, Verdict};
use serde_json::{Value, json};

const ROCKET_JUMP: &str = include_str!("../../../suite/recordings/launches/rocket-jump-8ms.json");

fn with(changes: Value) -> Result<Recording, String> {
    let mut file: Value = serde_json::from_str(ROCKET_JUMP).unwrap();
    for (key, value) in changes.as_object().unwrap() {
        file[key] = value.clone();
    }
    Recording::read(file.to_string().as_bytes()).map_err(|error| error.to_string())
}

#[test]
fn what_the_game_could_not_run_is_refused_with_its_cause() {
    let pad = |z: i32| json!([{"box": [-32, -32, 0, 32, 32, 8], "target": [256, 0, z]}]);
    let cases = [
        (json!({"pads": pad(4)}), "must be above the centre"),
        (
            json!({"pads": pad(256), "rules": {"gravity": 0}}),
            "gravity is above 0",
        ),
        (json!({"fire": [[0, 1]]}), "count from 1"),
        (json!({"fire": [[1, 5], [5, 9]]}), "must ascend"),
        (json!({"rules": {"weapon": "railgun"}}), "weapon"),
        (json!({"rules": {"server_ms": 0}}), "server_ms"),
        (json!({"rules": {"server_phase": 50}}), "server_phase"),
        (json!({"game": "quake2"}), "Quake III's launches"),
    ];
    for (changes, cause) in cases {
        let message = with(changes).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn wrong_damage_is_a_difference_at_its_command() {
    let exact = Comparison::within(0.0).unwrap();
    for (damage, step) in [(json!([[7, 44]]), 7), (json!([]), 7), (json!([[3, 45]]), 3)] {
        let Verdict::Differs(difference) = with(json!({"damage": damage})).unwrap().check(exact)
        else {
            panic!("{damage} passed");
        };
        assert_eq!((difference.step, difference.column), (step, "damage"));
    }
}

#[test]
fn presses_past_the_last_command_are_kept() {
    let commands = vec![[8, 0, 0, 0, 0, 0]; 3];
    for fire in [json!([[1, 9]]), json!([[5, 6]]), json!([[2, 2], [4, 4]])] {
        let file = json!({"commands": commands, "fire": fire, "damage": []});
        let written = with(file).unwrap().to_json().unwrap();
        let written: Value = serde_json::from_str(&written).unwrap();
        assert_eq!(written["fire"], fire);
    }
}
