//! The live clock, against a real client's; and the clients, against values worked from their rules.

use crate::common::{assert_column, assert_prints, assert_row, column, figure, measured, row};
use serde_json::json;

fn game_of(client: &str) -> &'static str {
    match client {
        "ioquake3" | "quake3e" => "quake3",
        "cnq3" => "cpm",
        "etlegacy" => "et",
        "q2pro" | "yamagi" | "yamagi-sync" => "quake2",
        "ezquake" | "fte" => "quakeworld",
        _ => "quake",
    }
}

/// The lengths of the first commands of a jump.
fn lengths(settings: &str) -> Vec<f64> {
    let study = hangtime_studies::study(settings).unwrap();
    let commands = study.recording(0).unwrap().commands;
    commands.iter().map(|command| command.ms).collect()
}

#[test]
fn a_live_clock_gives_the_heights_of_a_real_client() {
    for (fps, ranges) in [
        (60, ["44.82 44.96", "44.82 44.96", "44.82 44.96"]),
        (76, ["46.83 47.01", "46.62 46.80", "46.43 46.61"]),
        (85, ["44.52 44.65", "44.53 44.64", "44.52 44.65"]),
        (125, ["48.01 48.19", "47.80 47.98", "47.61 47.79"]),
        (250, ["48.05 48.22", "47.83 48.01", "47.63 47.81"]),
        (333, ["53.99 54.12", "53.72 53.85", "53.46 53.60"]),
    ] {
        for (snapshot_ms, range) in [50, 33, 25].into_iter().zip(ranges) {
            let link = format!("clock=live&fps={fps}&snapshot_ms={snapshot_ms}");
            assert_row(&link, &["apex_min", "apex_max"], range);
        }
    }
    // Quoted as 36.83 to 37.18 from a random sample of the phases, which all of them must contain.
    let fast = row("game=et&clock=live&fps=500");
    assert!(
        (36.82..=36.835).contains(&fast["apex_min"].as_f64().unwrap()),
        "{fast}"
    );
    assert_prints(&fast["apex_max"], "37.18", "500 fps");
    assert_row(
        "game=et&clock=live&fps=1000",
        &["apex_min", "apex_max"],
        "36.48 36.48",
    );
}

#[test]
fn seed_picks_a_phase_and_pmove_fixed_undoes_them_all() {
    let apexes = column("clock=live&seed=1,2,3", "apex");
    assert!(
        apexes[0] != apexes[1] && apexes[1] != apexes[2],
        "{apexes:?}"
    );
    assert_row(
        "clock=live&pmove_fixed=1&fps=333",
        &["apex_min", "apex_max"],
        "48.53 48.53",
    );
    let nudged = lengths("clock=live&seed=0");
    let odd: Vec<_> = nudged.iter().filter(|&&ms| ms != 8.0).take(6).collect();
    assert_eq!(odd, [&9.0, &9.0, &6.0, &9.0, &9.0, &6.0]);
}

#[test]
fn the_first_twelve_commands_of_every_client() {
    for expected in measured("client-steps") {
        let [client, clock, fps] = ["client", "clock", "fps"].map(|name| &expected[name]);
        let link = format!(
            "game={}&client={client}&clock={clock}&fps={fps}",
            game_of(client)
        );
        for (ms, printed) in lengths(&link)[..12]
            .iter()
            .zip(expected["lengths"].split(' ').cycle())
        {
            match printed.parse::<u32>() {
                Ok(whole) => assert_eq!(*ms, f64::from(whole), "{link}"),
                Err(_) => assert_prints(&json!(ms), printed, &link),
            }
        }
    }
}

#[test]
fn a_cap_of_0_or_out_of_range_is_each_clients_own() {
    for (client, fps, step_ms) in [
        ("ioquake3", "0,2000,125.9", "1.00 1.00 8.00"),
        ("cnq3", "0,59,251", "8.00 8.00 8.00"),
        ("etlegacy", "0,10,1000", "50.00 50.00 2.00"),
        ("q2pro", "0,5,1000", "8.00 100.00 8.00"),
        ("yamagi", "0,3,1000", "16.00 100.00 3.00"),
        ("yamagi-sync", "0,2,5000", "1.00 100.00 1.00"),
        ("ezquake", "0,5,1000", "12.99 100.00 12.99"),
        ("fte", "0,5,1000", "12.99 149.25 12.99"),
        ("quakespasm", "0,5,5000", "100.00 100.00 1.00"),
        ("ironwail", "0,5,5000", "13.89 100.00 14.00"),
        ("vkquake", "0,5,5000", "13.89 100.00 13.89"),
    ] {
        assert_column(
            &format!("game={}&client={client}&fps={fps}", game_of(client)),
            "step_ms",
            step_ms,
        );
    }
}

#[test]
fn newer_clients_make_up_for_a_late_frame() {
    for (client, mean) in [("id", "10"), ("ioquake3", "8.0"), ("cnq3", "8.0")] {
        let link = format!("game=cpm&client={client}&jitter=4");
        assert_row(&link, &["step_ms"], mean);
        assert!(lengths(&link).iter().any(|&ms| ms > 9.0), "{link}");
    }
    assert_row("game=openarena&jitter=4", &["step_ms"], "8.0");
    assert_eq!(
        lengths("client=quake3e&jitter=4"),
        lengths("client=ioquake3&jitter=4")
    );
}

#[test]
fn et_legacy_has_its_own_client_unless_told_otherwise() {
    assert_column(
        "game=etlegacy,etlegacy,et&client=default,id,default&fps=120",
        "step_ms",
        "8.33 8.00 8.00",
    );
}

#[test]
fn vsync_holds_back_a_client_that_draws_more_than_it_steps() {
    let display = column(
        "game=quake&client=ironwail&clock=display&fps=100",
        "step_ms",
    );
    assert_eq!(
        column("game=quake&client=ironwail&fps=250&vsync=100", "step_ms"),
        display
    );
}

#[test]
fn under_vsync_the_quake2_clients_keep_their_cap_and_step_only_as_they_draw() {
    let link = "game=quake2&client=q2pro,q2pro,yamagi,yamagi,yamagi&fps=125,100,100,250,0&vsync=120,75,144,144,144";
    assert_column(link, "step_ms", "8.33 13.33 6 6 13");
    assert!(
        lengths("game=quake2&client=q2pro&fps=100&vsync=144")
            .iter()
            .all(|&ms| ms != 10.0)
    );
}

#[test]
fn qss_climbs_the_block_at_72_and_144_fps_but_not_at_100() {
    let conditions = "game=quake&client=qss&gravity=550&fps=72,100,144";
    assert_column(conditions, "ledge", "64 63 64");
}

#[test]
fn a_client_is_marked_as_not_run_and_one_of_another_game_is_not_used() {
    assert!(
        figure("game=etlegacy")
            .settings
            .contains("read from source, not run")
    );

    let wrong = figure("client=q2pro");

    assert_eq!(
        wrong.notes[0].offer.as_ref().unwrap().link,
        "view=jump&game=quake2&client=q2pro"
    );
    assert_eq!(row("client=q2pro"), row(""));
    assert_eq!(
        figure("game=quakelive&client=ioquake3").notes[0]
            .offer
            .as_ref()
            .unwrap()
            .link,
        "view=jump&game=quakelive"
    );
}
