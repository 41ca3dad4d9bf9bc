//! Challenge ProMode, as in DeFRaG 1.91: Quake III with three ways of steering in the air, and
//! jumps that build on each other. The game is closed source, so this is fitted to its demos.

use super::quake3;
use crate::quake3::slide::clip;
use crate::quake3::{Quake3, Step, Tuning, Variant};
use crate::{
    Evidence, JumpBonus, Observer, Profile, PushKind, Remembered, Rocket, Rule, Rules, Simulation,
    Stage, Start, Takeoff, Vec3,
};

const AIR_CONTROL_SCALE: f32 = 32.0;

pub(super) const PROFILE: Profile = Profile {
    name: "cpm",
    nicknames: &["promode", "defrag", "df", "defragcpm", "challengepromode"],
    label: "CPM (DeFRaG)",
    evidence: Evidence::Demos,
    rules: Rules {
        accelerate: 15.0,
        ..Rules::QUAKE3
    },
    tunable: &quake3::rules_and::<23>(&[
        Rule::SlickAccelerate,
        Rule::AirBrake,
        Rule::StrafeAccelerate,
        Rule::StrafeSpeed,
        Rule::AirControl,
        Rule::DoubleJump,
        Rule::DoubleJumpMs,
        Rule::RampJump,
        Rule::Overbounce,
    ]),
    whole: &[Rule::Gravity, Rule::Speed, Rule::DoubleJumpMs],
    rocket: Rocket {
        speed: 1000.0,
        side_push: 1.2,
    },
    remembers: &[
        Remembered::Timer,
        Remembered::JumpTimer,
        Remembered::DoubleJumped,
    ],
    tune,
    simulate: Simulation::of::<Quake3<Cpm>>,
    ..quake3::PROFILE
};

fn tune(tuning: &mut Tuning, rules: &Rules) {
    tuning.slick_accelerate = rules.slick_accelerate;
    tuning.water_friction = 0.5;
    tuning.wade_scale = 0.846_666_7;
    tuning.swim_scale = 0.54;
    tuning.swim_accelerate = 5.0;
}

#[derive(Clone, Copy, Default)]
struct Cpm {
    /// While it runs, a jump is doubled and a rising player can step up.
    jump_timer_ms: f32,
    /// It outlasts the timer by one step.
    double_jumped: bool,
}

impl Variant for Cpm {
    fn save(&self, start: &mut Start) {
        start.jump_timer_ms = self.jump_timer_ms as u32;
        start.double_jumped = self.double_jumped;
    }

    fn restore(&mut self, start: &Start) {
        self.jump_timer_ms = start.jump_timer_ms as f32;
        self.double_jumped = start.double_jumped;
    }

    fn run_timers(step: &mut Step<Self>) {
        let own = &mut step.state.own;
        if own.jump_timer_ms > 0.0 {
            own.jump_timer_ms = (own.jump_timer_ms - step.ms).max(0.0);
        } else {
            own.double_jumped = false;
        }
    }

    fn try_jump<O: Observer + ?Sized>(step: &mut Step<Self>, _observer: &mut O) -> Option<Takeoff> {
        let carried = step.state.body.velocity.z;
        let mut takeoff = step.try_jump()?;
        let rules = &step.game.rules;
        let state = &mut *step.state;
        if rules.ramp_jump && carried > 0.0 {
            state.body.velocity.z += carried;
            takeoff.carried = Some(carried);
        }
        if state.own.jump_timer_ms > 0.0 {
            state.body.velocity.z += rules.double_jump;
            state.own.double_jumped = true;
            takeoff.bonus = Some(JumpBonus::Double(rules.double_jump));
        }
        state.own.jump_timer_ms = rules.double_jump_ms.trunc().max(0.0);
        Some(takeoff)
    }

    fn push_in_air<O: Observer + ?Sized>(
        step: &mut Step<Self>,
        wish: Vec3,
        wish_speed: f32,
        observer: &mut O,
    ) {
        let rules = &step.game.rules;
        let direction = wish.unit();
        let holds_forward = step.command.forward != 0;
        let holds_strafe = step.command.right != 0;
        let (wish_speed, rate, kind) = if holds_strafe && !holds_forward {
            let wish_speed = wish_speed.min(rules.strafe_speed);
            (wish_speed, rules.strafe_accelerate, PushKind::StrafeOnly)
        } else {
            let kind = PushKind::ByDirection {
                usual: step.push_amount(rules.air_accelerate, wish_speed),
                braking: step.push_amount(rules.air_brake, wish_speed),
            };
            match step.state.body.velocity.dot(direction) < 0.0 {
                true => (wish_speed, rules.air_brake, kind),
                false => (wish_speed, rules.air_accelerate, kind),
            }
        };
        let push = step.push(wish, wish_speed, rate);
        step.report(Stage::Push(push, kind), observer);
        if holds_forward && !holds_strafe && rules.air_control != 0.0 {
            turn_toward(step, direction);
            let strength = AIR_CONTROL_SCALE * rules.air_control * step.seconds;
            step.report(Stage::AirControl { strength }, observer);
        }
    }

    fn may_step(step: &Step<Self>, origin: Vec3) -> bool {
        let rules = &step.game.rules;
        let has_just_jumped = step.state.own.jump_timer_ms > 0.0
            && step.state.body.velocity.z <= rules.jump_velocity + rules.double_jump;
        has_just_jumped || step.may_step(origin)
    }

    /// A double jump keeps its vertical speed, and so flies up stairs.
    fn land_on_step(step: &mut Step<Self>, normal: Vec3) {
        let before = step.state.body.velocity;
        step.state.body.velocity = clip(before, normal);
        if step.state.own.double_jumped {
            step.state.body.velocity.z = before.z;
        }
    }
}

/// Air control. It keeps the speed, and pulls hardest when the wish is near the motion.
fn turn_toward(step: &mut Step<Cpm>, wish: Vec3) {
    let velocity = step.state.body.velocity;
    let speed = velocity.flat().length();
    let mut heading = velocity.flat().unit();
    let cosine = heading.dot(wish);
    if cosine > 0.0 {
        let pull =
            AIR_CONTROL_SCALE * (step.game.rules.air_control * cosine * cosine * step.seconds);
        heading = (heading * speed + wish * pull).unit();
    }
    // Even with no turn, putting the velocity together again changes its last bits.
    step.state.body.velocity = Vec3 {
        z: velocity.z,
        ..heading * speed
    };
}
