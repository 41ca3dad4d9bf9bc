//! The lab used on its own, with no link.

use std::pin::pin;

use hangtime_core::{Body, Game, Vec3};
use hangtime_lab::{
    Chain, Frame, Jump, Keys, Pilot, Plan, Runner, Setup, Side, Steering, Style, Track, Until,
    Work, finish,
};
use hangtime_recording::Recording;

#[test]
fn a_track_needs_no_commands() {
    let at = |x, z| Body {
        origin: Vec3::new(x, 0.0, z),
        velocity: Vec3::new(300.0, 400.0, 9.0),
        on_ground: false,
    };
    let mut track = Track::new(Game::Quake3, at(100.0, 24.0));
    track.push(50.0, at(115.0, 30.0));
    track.push(25.0, at(130.0, 34.0));
    assert_eq!(track.steps(), 2);
    assert_eq!(
        [
            track.ms(2),
            track.distance(2),
            track.height(2),
            track.speed(2)
        ],
        [75.0, 30.0, 10.0, 500.0]
    );
    assert!(track.recording().is_none());
    track.observe(2, &mut |_, _| panic!("there is no command to observe"));
}

#[test]
fn a_run_its_replay_and_its_file_give_the_same_states() {
    let work = Work::default();
    let mut setup = Setup::new(Game::Quake3);
    setup.keys = Keys::Diagonal;
    let run = finish(Chain::fly(
        &setup,
        &Plan::new(Style::Best, 2),
        &work,
        &|_| {},
    ))
    .track;
    let file = run.recording().unwrap().to_json().unwrap();
    let recording = Recording::read(file.as_bytes()).unwrap();
    assert!(run.speed(run.steps()) > 600.0);
    assert_eq!(Track::as_recorded(&recording).bodies(), run.bodies());
    assert_eq!(
        finish(Track::replay(recording, &work)).bodies(),
        run.bodies()
    );
}

#[test]
fn a_pilot_chooses_the_keys_of_each_frame() {
    struct Script(Vec<Steering>);
    impl Pilot for Script {
        fn steer(&mut self, _: &Frame) -> Steering {
            self.0.remove(0)
        }
    }
    let mut pilot = Script(vec![
        Steering::new(Keys::Forward, Side::Right, 1),
        Steering::new(Keys::Strafe, Side::Left, 2),
        Steering::new(Keys::Diagonal, Side::Right, 3),
    ]);
    let work = Work::default();
    let mut runner = Runner::new(&Setup::new(Game::Quake3), &work);
    for _ in 0..3 {
        runner.fly(&mut pilot, Side::Right, false).unwrap();
    }
    let track = runner.into_track();
    let commands = track.recording().unwrap().commands.iter();
    let sent: Vec<_> = commands
        .map(|command| (command.forward, command.right, command.yaw))
        .collect();
    assert_eq!(sent, [(127, 0, 1), (0, -127, 2), (127, 127, 3)]);
}

#[test]
fn a_measure_in_slices_pauses_and_gives_the_same_result() {
    let setup = Setup::new(Game::Quake3);
    let work = Work::default();
    let mut jump = pin!(Jump::fly(&setup, Until::Landing, &work));
    let mut pauses = 0;
    let sliced = loop {
        match work.slice(10, jump.as_mut()) {
            std::task::Poll::Ready(jump) => break jump,
            std::task::Poll::Pending => pauses += 1,
        }
    };
    assert_eq!(pauses, 8);
    assert_eq!(
        sliced.track,
        finish(Jump::fly(&setup, Until::Landing, &work)).track
    );
}
