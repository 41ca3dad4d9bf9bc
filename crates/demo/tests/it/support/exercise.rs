//! All that can be done with a file, and what must hold whatever its bytes are. The property tests
//! and the fuzzer share it.

use hangtime_demo::{Demo, Habit, Play, Race, Summary};
use hangtime_lab::{Work, finish};

pub fn exercise(bytes: &[u8], name: &str) {
    let Ok(demo) = Demo::read(bytes, name) else {
        return;
    };
    assert!(demo.stop.byte <= bytes.len());
    assert!(demo.snapshots.is_sorted_by_key(|snapshot| snapshot.ms));

    let work = Work::default();
    let play_of = |player| finish(Play::of(&demo, player, &work));
    let plays: Vec<_> = demo.players.iter().map(play_of).collect();
    let summary = Summary::of(&demo, &plays);
    assert!(summary.air_pairs + summary.jumps <= summary.linked_pairs);
    assert!(summary.top_speed.is_none_or(f64::is_finite));

    let mut jumps = 0;
    let mut air_pairs = 0;
    for (player, play) in demo.players.iter().zip(&plays) {
        assert!(!player.name.contains(char::is_control));
        for jump in &play.jumps {
            let estimates = [jump.apex, jump.air_ms, jump.distance, jump.efficiency];
            let known = estimates.into_iter().flatten().chain([jump.ms, jump.speed]);
            assert!(known.chain(jump.origin).all(f64::is_finite), "{jump:?}");
        }
        let losses = play.losses(0.0, f64::MAX);
        assert!(losses.totals.iter().all(|loss| loss.speed.is_finite()));
        let coaching = finish(play.coach(&work));
        let points = Habit::ALL.map(|habit| coaching.split.points(habit));
        assert!(
            points
                .into_iter()
                .chain([coaching.prices.total_ms])
                .all(f64::is_finite)
        );
        jumps += play.jumps.len();
        air_pairs += finish(play.replay(&work)).pairs.len();
        if player == &demo.players[0] {
            Race::of([play, play]);
        }
    }
    assert_eq!((jumps, air_pairs), (summary.jumps, summary.air_pairs));
}
