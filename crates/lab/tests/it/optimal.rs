//! The best runs, against those that an exhaustive search found and id's code replayed.

use hangtime_core::{Game, Snap};
use hangtime_lab::{
    Chain, Clock, ClockKind, Crossing, Keys, Method, Plan, Setup, Style, Track, Work, finish,
};

fn strafing(game: Game, fps: f64) -> Setup {
    let mut setup = Setup::new(game).at_fps(fps);
    setup.keys = Keys::Diagonal;
    setup
}

fn plan<'a>(setup: &Setup, circle: bool, work: &'a Work) -> Crossing<'a> {
    finish(Crossing::plan(setup, Style::Best, circle, -128.0, work))
}

/// The best style's widest gap, the optimal pilot's, and how that was looked for.
fn gaps(setup: &Setup, circle: bool, ledge: f64) -> (i32, i32, Method) {
    let work = Work::default();
    let mut crossing = plan(setup, circle, &work);
    let greedy = finish(crossing.widest_gap(ledge)).unwrap();
    let method = finish(crossing.optimise_gap(ledge, &|_| {}));
    let widest = finish(crossing.widest_gap(ledge)).unwrap();
    assert_replays(&finish(crossing.cross(widest.into(), ledge)).unwrap());
    (greedy, widest, method)
}

/// A chain's last speed by the greedy pilot and by the search, and how that was sought.
fn speeds(setup: &Setup, hops: usize, circle: bool) -> (f64, f64, Method) {
    let work = Work::default();
    let mut plan = Plan::new(Style::Best, hops);
    plan.circle = circle;
    let last_speed = |chain: &Chain| chain.track.speed(chain.track.steps());
    let mut chain = finish(Chain::fly(setup, &plan, &work, &|_| {}));
    let greedy = last_speed(&chain);
    let method = finish(chain.optimise(setup, &plan, &work, &|_| {}));
    assert_eq!(chain.hops.len(), hops);
    assert_replays(&chain.track);
    (greedy, last_speed(&chain), method)
}

fn assert_replays(track: &Track) {
    let replayed: Vec<_> = track.recording().unwrap().replay().collect();
    assert_eq!(replayed, track.bodies()[1..]);
}

fn assert_gaps(circle: bool, table: [(f64, [i32; 3]); 4]) {
    for (fps, widest) in table {
        let high = if fps == 60.0 { 60.0 } else { 64.0 };
        for (ledge, widest) in [high, 0.0, -64.0].into_iter().zip(widest) {
            let (_, found, method) = gaps(&strafing(Game::Quake3, fps), circle, ledge);
            assert_eq!(
                (found, method),
                (widest, Method::Search),
                "{fps} fps to {ledge}"
            );
        }
    }
}

#[test]
fn circle_jumps_cross_the_widest_gaps() {
    assert_gaps(
        true,
        [
            (333.0, [319, 514, 629]),
            (250.0, [239, 432, 539]),
            (125.0, [236, 425, 527]),
            (60.0, [221, 386, 481]),
        ],
    );
}

#[test]
fn strafe_jumps_cross_the_widest_gaps() {
    assert_gaps(
        false,
        [
            (333.0, [264, 435, 546]),
            (250.0, [196, 356, 447]),
            (125.0, [197, 358, 449]),
            (60.0, [188, 334, 419]),
        ],
    );
}

#[test]
fn circle_jumps_reach_the_highest_ledges() {
    for (fps, gap, highest) in [(333.0, 500.0, 6), (125.0, 400.0, 13)] {
        let work = Work::default();
        let mut crossing = plan(&strafing(Game::Quake3, fps), true, &work);
        finish(crossing.optimise_ledge(gap));
        assert_eq!(finish(crossing.highest_ledge(gap)), Some(highest));
    }
}

#[test]
fn a_gap_is_wider_on_a_diagonal_and_alike_on_every_axis() {
    for (degrees, widest) in [(45.0, 443), (-135.0, 443), (90.0, 425), (180.0, 425)] {
        let mut setup = strafing(Game::Quake3, 125.0);
        setup.heading = f64::to_radians(degrees);
        assert_eq!(gaps(&setup, true, 0.0).1, widest, "{degrees}");
    }
}

#[test]
fn a_free_run_up_can_start_from_any_speed() {
    for (fps, widest) in [(333.0, 514), (125.0, 425), (60.0, 386)] {
        for start_speed in [0.0, 133.0] {
            let mut setup = strafing(Game::Quake3, fps);
            setup.runway.start_speed = start_speed;
            assert_eq!(
                gaps(&setup, true, 0.0).1,
                widest,
                "{fps} from {start_speed}"
            );
        }
    }
}

#[test]
fn the_bound_that_saves_a_search_never_hides_a_crossing() {
    for (fps, circle) in [
        (500.0, true),
        (333.0, false),
        (142.0, true),
        (60.0, false),
        (20.0, true),
    ] {
        let setup = strafing(Game::Quake3, fps);
        let widest = f64::from(gaps(&setup, circle, 0.0).1);
        let work = Work::default();
        let mut crossing = plan(&setup, circle, &work);
        assert!(finish(crossing.is_made_optimally(widest, 0.0)), "{fps}");
        assert!(
            !finish(crossing.is_made_optimally(widest + 1.0, 0.0)),
            "{fps}"
        );
    }
}

#[test]
fn chains_end_at_the_greatest_speeds() {
    let table = [
        (333.0, ["594.50", "1288.45", "2220.18"]),
        (250.0, ["521.44", "1028.04", "1623.14"]),
        (125.0, ["508.61", "1010.88", "1512.47"]),
        (60.0, ["491.69", "920.59", "1314.47"]),
    ];
    for (fps, greatest) in table {
        for (hops, greatest) in [1, 5, 10].into_iter().zip(greatest) {
            let (_, speed, method) = speeds(&strafing(Game::Quake3, fps), hops, false);
            assert_eq!(
                (format!("{speed:.2}").as_str(), method),
                (greatest, Method::Search)
            );
        }
    }
}

#[test]
fn a_free_run_up_lands_at_the_greatest_speed() {
    for (fps, greatest) in [(333.0, "667.97"), (125.0, "594.14"), (60.0, "557.68")] {
        let (_, speed, _) = speeds(&strafing(Game::Quake3, fps), 1, true);
        assert_eq!(format!("{speed:.2}"), greatest);
    }
}

#[test]
fn uneven_steps_and_truncation_are_searched_too() {
    let plain = strafing(Game::Quake3, 125.0);
    let uneven = plain.with_clock(Clock::new(Game::Quake3, ClockKind::Display, 144.0));
    let mut truncating = plain;
    truncating.rules.snap = Snap::Truncate;
    // Truncation costs least along an axis, where the greedy pilot would stay.
    truncating.heading = 0.7;
    for setup in [uneven, truncating, strafing(Game::Cpm, 125.0)] {
        let (greedy, speed, method) = speeds(&setup, 3, false);
        assert!(
            method == Method::Search && speed > greedy,
            "{greedy} {speed} {setup:?}"
        );
    }
}

#[test]
fn where_no_search_applies_a_longer_run_up_still_gains() {
    let mut unrounded = strafing(Game::Quake3, 125.0);
    unrounded.rules.snap = Snap::None;
    let others = [Game::Quake, Game::QuakeWorld, Game::Quake2].map(|game| strafing(game, 72.0));
    for setup in [&[unrounded][..], &others].concat() {
        let (greedy, speed, method) = speeds(&setup, 1, true);
        assert!(
            method == Method::Trials && speed > greedy,
            "{greedy} {speed} {setup:?}"
        );
        let (greedy, widest, method) = gaps(&setup, true, 0.0);
        assert!(method == Method::Trials && widest >= greedy, "{setup:?}");
    }
}
