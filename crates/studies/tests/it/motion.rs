//! What moves in a figure is what the engine stepped.

use hangtime_core::Game;
use hangtime_figure::{Figure, Hands, Look, Mark, Moment, Mover, PanelKind};
use hangtime_studies::{Link, Round, VIEWS, study};

use crate::common::{figure, notes, picture_text, recording, row};

fn movers(figure: &Figure, id: &str) -> Vec<Mover> {
    figure.panels[figure.panel_index(id).unwrap()]
        .movers
        .clone()
}

fn hands(moment: &Moment) -> Hands {
    match moment.look {
        Look::Above(hands) => hands,
        other => panic!("{other:?}"),
    }
}

fn speed(mover: &Mover) -> f32 {
    let [x, y] = hands(mover.moments.last().unwrap()).velocity;
    libm::hypotf(x, y)
}

#[test]
fn every_view_with_a_run_moves_for_as_long_as_its_runs_last() {
    for view in VIEWS {
        let study = study(&format!("view={}&height=260", view.name)).unwrap();
        for run in study.runs().iter().filter(|run| run.steps > 0) {
            let [start, end] = study.figure.motion().expect(view.name);
            assert!(start <= 0.0 && end >= run.seconds as f32, "{}", view.name);
        }
    }
}

#[test]
fn a_player_is_where_the_recording_puts_them_after_each_command() {
    for (link, panel) in [
        ("view=jump&onto=0", "arc"),
        ("view=jump&game=quake2&slope=10", "arc"),
        ("view=reach&gap=272", "side"),
        ("view=overbounce&height=260", "side"),
        ("view=pad&fps=60", "side"),
        ("view=rocket&pitch=60", "side"),
    ] {
        let figure = figure(link);
        assert_eq!(figure.panels[0].kind, PanelKind::Place, "{link}");
        let mover = &movers(&figure, panel)[0];
        let recording = recording(link);
        let [start, mut seconds] = [mover.at(0.0).at[1], 0.0];
        for (command, body) in recording.commands.iter().zip(recording.replay()) {
            seconds += command.ms as f32 / 1000.0;
            let rise = body.origin.z - recording.simulation().body().origin.z;
            assert!(
                (mover.at(seconds).at[1] - start - rise).abs() < 0.02,
                "{link} at {seconds}"
            );
        }
    }
}

#[test]
fn a_run_up_leads_to_the_take_off_at_the_speed_of_a_run() {
    let mover = &movers(&figure("fps=125"), "arc")[0];
    assert_eq!(mover.at(0.0).at, [0.0, 0.0]);
    let [x, feet] = mover.at(-0.1).at;
    assert!((x + 32.0).abs() < 0.01 && feet.abs() < 0.01, "{x} {feet}");
    // Friction would have slowed a player who ran up at this speed.
    assert_eq!(figure("start_speed=500").motion().unwrap()[0], 0.0);
}

#[test]
fn the_front_page_names_each_height_at_any_width() {
    for width in [320.0, 360.0, 600.0, 880.0] {
        let text = picture_text("fps=60,125,333&subtitle=none", width);
        for label in [
            "60 fps: 44.89",
            "125 fps: 48.53",
            "333 fps: 54.59",
            "a ledge of 64",
        ] {
            assert!(text.contains(label), "{width}: {text}");
        }
    }
}

#[test]
fn no_player_is_drawn_inside_the_ground_and_none_rests_on_air() {
    for link in [
        "fps=60,125,333&onto=66&clock=live",
        "game=cpm&since_jump_ms=default,200&onto=100",
        "view=reach&fps=60,125,333&gap=100&ledge=64",
        "view=pad&ledge=300",
        "view=pad&ledge=128&fps=60,333",
        "view=pad&ledge=-128",
        "view=overbounce&drop=jump&height=315",
    ] {
        let panel = figure(link).panels.remove(0);
        let floor_under = |x: f32| {
            let outlines = panel.marks.iter().filter_map(|mark| match mark {
                Mark::Ground(outline) => Some(outline),
                _ => None,
            });
            let edges = outlines.flatten().flat_map(|ring| ring.windows(2));
            let tops = edges.filter(|edge| edge[0][0] < x && x < edge[1][0]);
            tops.map(|edge| edge[0][1]).fold(f32::MIN, f32::max)
        };
        for mover in &panel.movers {
            for &Moment { at: [x, feet], .. } in &mover.moments {
                assert!(feet > floor_under(x) - 1.0, "{link}: {x} {feet}");
            }
            let Moment {
                at: [x, feet],
                look,
                ..
            } = mover.at(f32::MAX);
            if matches!(look, Look::Side(stance) if stance.pace == Some(0.0)) {
                assert!(feet < floor_under(x) + 1.0, "{link}: {x} {feet}");
            }
        }
    }
}

#[test]
fn a_ledge_that_is_left_out_has_its_note_and_no_jump_has_no_chart() {
    assert!(notes("onto=64&slope=20").contains("The ledge is left out"));
    assert!(notes("onto=64").is_empty());
    assert!(figure("surface=water2").panels.is_empty());
}

#[test]
fn a_range_or_an_endless_jump_gets_axes() {
    for link in [
        "min=50",
        "y_max=60",
        "against=time",
        "fps=43,60,76,85,125,333",
        "fps=1000&snap=truncate",
        "view=reach&max=250",
    ] {
        assert_eq!(figure(link).panels[0].kind, PanelKind::Chart, "{link}");
    }
}

#[test]
fn the_ring_round_a_player_has_the_zones_of_the_table() {
    for game in ["quake3", "quakeworld", "quake2", "et"] {
        let link = format!("view=angle&game={game}&start_speed=500");
        let first = hands(&movers(&figure(&link), "above")[0].moments[0]);
        let zones = first.zones.unwrap();
        let [ahead, push_from, loss_from, _] = zones.edges;
        let row = row(&link);
        for (yaw, column) in [
            (push_from, "push_from"),
            (loss_from, "loss_from"),
            (first.yaw, "best_angle"),
        ] {
            let degrees = f64::from((yaw - ahead).abs().to_degrees());
            assert!(
                (degrees - row[column].as_f64().unwrap()).abs() < 0.1,
                "{game} {column}: {degrees}"
            );
        }
    }
}

/// Plays a round at 60 pictures a second, aiming wherever `aim` says for the reader's last moment.
fn steer(link: &str, aim: impl Fn(Hands) -> f32) -> [Mover; 2] {
    let mut round = link.parse::<Link>().unwrap().round(0);
    for picture in 1..=(60.0 * Round::SECONDS) as u32 {
        let last = round.figure().panels[0].movers[0].moments.last().unwrap();
        round.run_until(f64::from(picture) / 60.0, aim(hands(last)).into());
    }
    movers(round.figure(), "above").try_into().unwrap()
}

#[test]
fn a_reader_gains_by_following_the_green_and_not_by_holding_still() {
    let link = "view=angle&start_speed=500";
    let [still, ghost] = steer(link, |hands| hands.yaw);
    assert!(speed(&still) < 520.0 && speed(&ghost) > 1500.0);
    let [following, _] = steer(link, |hands| {
        let zones = hands.zones.unwrap();
        zones.best + 0.03 * (zones.edges[3] - zones.edges[0]).signum()
    });
    assert!(
        speed(&following) > 0.8 * speed(&ghost),
        "{}",
        speed(&following)
    );
}

#[test]
fn the_ghost_gains_as_the_textbook_angle_does_in_hops() {
    let hops = movers(&figure("view=hops&hops=5"), "above").remove(0);
    let end = hops.moments.last().unwrap().seconds;
    let [_, mut ghost] = steer("view=hops", |hands| hands.yaw);
    ghost.moments.retain(|moment| moment.seconds <= end);
    assert!((speed(&ghost) / speed(&hops) - 1.0).abs() < 0.02);
}

#[test]
fn a_round_goes_on_to_its_end_in_every_game() {
    for game in Game::ALL {
        for fps in [30, 333] {
            let link = format!(
                "view=angle&game={}&fps={fps}&start_speed=900",
                game.profile().name
            );
            for mover in steer(&link, |hands| hands.yaw + 0.01) {
                let last = mover.moments.last().unwrap();
                assert!(
                    f64::from(last.seconds) > Round::SECONDS - 0.1 && speed(&mover) > 50.0,
                    "{link}"
                );
                let mut pairs = mover.moments.windows(2);
                assert!(
                    pairs.all(|pair| (pair[0].at[0] - pair[1].at[0]).abs() < 200.0),
                    "{link}"
                );
            }
        }
    }
}
