// What is commonly quoted about this movement. Only the quoted values are data: the rest is
// measured each time, for the Known figures page and for its test. Articles link to the ids.

/** @import { Bench } from "./measures.js" */
import { speedOf } from "./measures.js";

/**
 * @typedef {object} Claim
 * @property {string} id
 * @property {string} claim
 * @property {string[]} sources Rules of `crates/sources`, as `rule` in Quake III and `game:rule` in another.
 * @property {(number | boolean)[]} quoted
 * @property {string} [unit]
 * @property {number} [within] A tolerance in percent. Without one, a value must round to the quoted one.
 * @property {string} link The chart that shows it.
 * @property {(bench: Bench, link: string) => (number | boolean)[]} measure
 * @property {boolean} [needsRounding] The claim is about the rounding itself.
 * @property {string} [note]
 */

/** @type {(name: string, scale?: number) => Claim["measure"]} */
const column =
  (name, scale = 1) =>
  (bench, link) =>
    bench.column(link, name).map((value) => value * scale);
/** @type {Claim["measure"]} */
const friction = (bench, link) => bench.friction(link);
/** @type {Claim["measure"]} */
const acceleration = (bench, link) => bench.acceleration(link);
/** @type {Claim["measure"]} */
const wishSpeed = (bench, link) => bench.wishSpeed(link);
/** Each later value over the first.
 * @type {(values: number[]) => number[]} */
const ratios = ([first, ...rest]) => rest.map((value) => value / first);

const COASTING = "view=run&start_speed=320&keys=none&step=1";
/** A gain's sentence is about 320 units/s when the range leaves out 500. */
const AT_320 = "min=200&max=450&mark_x=320";
const NEAREST_STEP_NOTE = "No Quake III step is 1/72 s, or 13.9 ms. The nearest is 14 ms, from a cap of 71.";
const MEAN_NOTE = "The real value is the mean over headings at the textbook angle. Any one heading can be far from it.";

/** @type {{ id: string, topic: string, claims: Claim[] }[]} */
export const TOPICS = [
  {
    id: "ground-friction",
    topic: "Ground friction",
    claims: [
      {
        id: "friction",
        claim: "Quake III's ground friction is 6.",
        sources: ["friction"],
        quoted: [6],
        link: COASTING,
        measure: friction,
      },
      {
        id: "stop-speed",
        claim: "Below Quake III's stop speed of 100 units/s, friction acts as if at that speed.",
        sources: ["stop_speed", "friction_rule"],
        quoted: [100],
        unit: "units/s",
        link: "view=run&start_speed=320,50&keys=none&step=1",
        measure: (bench, link) => ratios(bench.friction(link)).map((ratio) => 50 * ratio),
      },
      {
        id: "no-edge-friction",
        claim: "Quake III has no edge friction: at the brink of a drop, friction is still 6.",
        sources: ["friction", "friction_rule"],
        quoted: [6],
        link: "view=reach&pilot=textbook&circle=1&step=50",
        measure: friction,
      },
      {
        id: "friction-skipped",
        claim: "Quake III skips friction on slick ground, and during knockback.",
        sources: ["friction", "friction_rule"],
        quoted: [0, 0],
        link: `${COASTING}&surface=slick,normal&knockback_ms=0,200`,
        measure: friction,
      },
      {
        id: "friction-deep-water",
        claim: "Quake III skips ground friction in water that is waist deep or more.",
        sources: ["friction", "friction_rule"],
        quoted: [true],
        link: `${COASTING}&surface=water2&friction=6,0`,
        measure: (bench, link) => ratios(bench.friction(link)).map((ratio) => ratio === 1),
      },
      {
        id: "dead-stop",
        claim: "Under 1 unit/s a Quake III player stops, even on ice.",
        sources: ["stop_speed", "friction_rule"],
        quoted: [0],
        unit: "units/s",
        link: "view=run&start_speed=0.9&surface=slick&keys=none&step=1",
        measure: (bench, link) => bench.stage(link, "Friction").map(({ after }) => speedOf(after)),
      },
      {
        id: "friction-adds",
        claim: "In Quake III, water friction and flight friction add to ground friction.",
        sources: ["friction", "friction_rule"],
        quoted: [true, true],
        link: `${COASTING}&surface=normal,water1,normal&flight=0,0,1`,
        measure: (bench, link) => ratios(bench.friction(link)).map((ratio) => ratio > 1),
      },
      {
        id: "spectator-friction",
        claim: "A Quake III spectator is slowed by friction.",
        sources: ["friction", "friction_rule"],
        quoted: [true],
        link: `${COASTING}&spectator=1`,
        measure: (bench, link) => bench.friction(link).map((share) => share > 0),
        note: "A spectator is never on the ground, so there is no ground friction for it to add to.",
      },
      {
        id: "quake-friction",
        claim: "Quake's ground friction is 4, doubled beside a drop.",
        sources: ["quake:friction", "quake:edge_friction"],
        quoted: [4, 8],
        link: `${COASTING}&game=quake&surface=normal,edge`,
        measure: friction,
        note: "QuakeWorld doubles it too, but probes with the whole player, so it begins 16 units later.",
      },
    ],
  },
  {
    id: "running",
    topic: "Running",
    claims: [
      {
        id: "acceleration",
        claim: "Quake III's ground acceleration is 10.",
        sources: ["accelerate"],
        quoted: [10],
        link: "view=run&step=1",
        measure: acceleration,
      },
      {
        id: "run-speed",
        claim: "A Quake III run settles at exactly 320 units/s.",
        sources: ["speed", "air_cap"],
        quoted: [320],
        unit: "units/s",
        within: 0.001,
        link: "view=run",
        measure: column("top_speed"),
      },
      {
        id: "steps-to-run",
        claim: "From rest, a Quake III player takes 19 steps of 8 ms to reach 320 units/s.",
        sources: ["accelerate", "friction"],
        quoted: [19],
        unit: "steps",
        link: "view=run",
        measure: column("steps_to_top"),
      },
      {
        id: "steps-to-stop",
        claim: "From 320 units/s, a Quake III player takes 45 steps of 8 ms to stop.",
        sources: ["friction", "stop_speed"],
        quoted: [45],
        unit: "steps",
        link: "view=run",
        measure: column("steps_to_stop"),
      },
      {
        id: "time-to-run",
        claim: "Reaching a run in Quake III takes about 0.15 s, at steps of 8, 13.9 and 33 ms alike.",
        sources: ["accelerate", "friction"],
        quoted: [0.15, 0.15, 0.15],
        unit: "s",
        within: 12,
        link: "view=run&fps=125,71,30",
        measure: column("ms_to_top", 0.001),
        note: NEAREST_STEP_NOTE,
      },
      {
        id: "time-to-stop",
        claim: "Stopping from a run in Quake III takes about 0.36 s, at steps of 8, 13.9 and 33 ms alike.",
        sources: ["friction", "stop_speed"],
        quoted: [0.36, 0.36, 0.36],
        unit: "s",
        within: 12,
        link: "view=run&fps=125,71,30",
        measure: column("ms_to_stop", 0.001),
      },
      {
        id: "powerups",
        claim: "In Quake III, Haste multiplies the run speed by 1.3, and Scout by 1.5.",
        sources: ["speed", "powerup"],
        quoted: [1.3, 1.5],
        link: "view=run&powerup=none,haste,scout",
        measure: (bench, link) => ratios(bench.column(link, "top_speed")),
      },
      {
        id: "loose-footing",
        claim: "On slick ground, and in knockback, Quake III's ground acceleration is 1.",
        sources: ["air_accelerate"],
        quoted: [1, 1],
        link: "view=run&surface=slick,normal&knockback_ms=0,200&step=1",
        measure: acceleration,
      },
    ],
  },
  {
    id: "keys",
    topic: "Keys",
    claims: [
      {
        id: "wish-speed",
        claim: "In Quake III, forward, strafe and both together all ask for 320 units/s.",
        sources: ["wish_speed"],
        quoted: [320, 320, 320],
        unit: "units/s",
        link: "view=run&keys=forward,strafe,diagonal&step=1",
        measure: wishSpeed,
      },
      {
        id: "walk",
        claim: "A Quake III walk asks for 161 units/s.",
        sources: ["key_move", "wish_speed"],
        quoted: [161],
        unit: "units/s",
        link: "view=run&gait=walk&step=1",
        measure: wishSpeed,
      },
      {
        id: "wish-jump-held",
        claim: "In Quake III, forward and strafe ask for 261 units/s while jump is held in the air.",
        sources: ["wish_speed"],
        quoted: [261],
        unit: "units/s",
        link: "view=jump&keys=diagonal&hold_jump=1&step=2",
        measure: wishSpeed,
      },
      {
        id: "quake-walk-strafe",
        claim: "In Quake, a walk with a strafe asks for 320 units/s, against 200 without.",
        sources: ["quake:key_move", "quake:wish_speed"],
        quoted: [320, 200],
        unit: "units/s",
        link: "view=run&game=quake&keys=diagonal,forward&gait=walk&step=1",
        measure: wishSpeed,
        note: "The diagonal is not the cause: the strafe key alone asks for 350, and is cut to 320.",
      },
    ],
  },
  {
    id: "air-push",
    topic: "Air push",
    claims: [
      {
        id: "air-push-step",
        claim: "Quake III's air push adds 2.56 units/s in a step of 8 ms.",
        sources: ["air_accelerate", "air_cap"],
        quoted: [2.56],
        unit: "units/s",
        link: "view=jump&start_speed=0&step=2",
        measure: (bench, link) =>
          bench.stages(link).map((stages) => speedOf(stages[stages.length - 1].after) - speedOf(stages[0].before)),
      },
      {
        id: "air-limit",
        claim: "In the air Quake III pushes up to 320 units/s the way the keys point, and Quake only up to 30.",
        sources: ["air_cap", "quake:air_cap"],
        quoted: [320, 30],
        unit: "units/s",
        link: "view=jump&game=quake3,quake&step=2",
        measure: (bench, link) => bench.stage(link, "Push").map(({ limit }) => Number(limit)),
      },
      {
        id: "quake-air-push",
        claim: "Quake's air push is ten times as strong as Quake III's: a rate of 10, against 1.",
        sources: ["quake:air_accelerate", "air_accelerate"],
        quoted: [10],
        link: "view=vectors&game=quake,quake3&fps=125&clock=display&start_speed=0",
        measure: (bench, link) => ratios(bench.column(link, "push").reverse()),
        note: "Measured at 8 ms. At Quake's own frame rates one push already covers the whole limit.",
      },
      {
        id: "proper-rule",
        claim: 'The "proper" acceleration rule, which id left disabled in Quake III, removes strafe gain.',
        sources: ["air_cap"],
        quoted: [true],
        link: "view=gain&accelerate_rule=quake2,proper&min=300&max=600&spread=1",
        measure: (bench, link) => [bench.gain(link, 330, "gain_max")[1] <= 0],
        note: "Tested just above the run speed, on the luckiest heading, where rounding can still add a little.",
      },
    ],
  },
  {
    id: "best-angle",
    topic: "Best angle",
    claims: [
      {
        id: "best-angles",
        claim:
          "In Quake III, strafing gains most with the keys pointing 7° off the motion at 320 units/s, 37° at 400 and 51° at 500.",
        sources: ["air_cap"],
        quoted: [7, 37, 51],
        unit: "°",
        link: "view=angle&start_speed=320,400,500",
        measure: (bench, link) => bench.column(link, bench.rounded ? "rounded_angle" : "best_angle"),
        note: "With rounding the best is a band of angles that depends on the heading. This is its nearest point, moving along an axis.",
      },
      {
        id: "quake-right-angle",
        claim: "In Quake, strafing gains most with the keys pointing at a right angle to the motion.",
        sources: ["quake:air_cap"],
        quoted: [90],
        unit: "°",
        link: "view=angle&game=quake&keys=forward",
        measure: (bench, link) => bench.column(link, bench.rounded ? "rounded_angle" : "best_angle"),
      },
    ],
  },
  {
    id: "strafe-gain",
    topic: "Strafe gain",
    claims: [
      {
        id: "gain-a-step",
        claim: "At 125 fps, Quake III strafing gains 2.54 units/s a step at a speed of 320, and 1.63 at 500.",
        sources: ["air_cap", "air_accelerate"],
        quoted: [2.54, 1.63],
        unit: "units/s",
        within: 1,
        link: "view=vectors&start_speed=320,500",
        measure: (bench) => [320, 500].map((speed) => bench.gain("view=gain", speed, "gain_textbook")[0] * 0.008),
        note: MEAN_NOTE,
      },
      {
        id: "gain-a-second",
        claim: "At 125 fps, Quake III strafing gains 317 units/s each second at a speed of 320, and 204 at 500.",
        sources: ["air_cap", "air_accelerate"],
        quoted: [317, 204],
        unit: "units/s²",
        within: 1,
        link: "view=gain&min=300&max=520&mark_x=320,500&mark_y=317,204",
        measure: (bench, link) => [320, 500].flatMap((speed) => bench.gain(link, speed, "gain_textbook")),
        note: MEAN_NOTE,
      },
      {
        id: "gain-any-step",
        claim:
          "Quake III's strafe gain is near 320²/speed at any step: with steps of 1/72 s, 316 units/s each second at a speed of 320.",
        sources: ["air_cap", "air_accelerate"],
        quoted: [316],
        unit: "units/s²",
        within: 1,
        link: `view=gain&fps=71&${AT_320}`,
        measure: (bench, link) => bench.gain(link, 320, "gain_textbook"),
        note: NEAREST_STEP_NOTE,
      },
      {
        id: "gain-jump-held",
        claim: "With jump held, Quake III strafing gains 212 units/s each second at a speed of 320.",
        sources: ["wish_speed", "air_cap"],
        quoted: [212],
        unit: "units/s²",
        within: 1,
        link: `view=gain&hold_jump=1&${AT_320}`,
        measure: (bench, link) => bench.gain(link, 320, "gain_textbook"),
      },
      {
        id: "quake-gain",
        claim: "At 72 fps, Quake strafing gains 101 units/s each second at a speed of 320.",
        sources: ["quake:air_cap", "quake:fps"],
        quoted: [101],
        unit: "units/s²",
        link: "view=angle&game=quake&keys=forward",
        measure: (bench) => bench.gain("view=gain&game=quake&keys=forward", 320, "gain_heading"),
        note: "This is the rate at the instant when the speed is 320. It falls as the speed rises.",
      },
      {
        id: "quake-gain-a-frame",
        claim: "Quake's strafe gain is the same on every frame, so half the frame rate gives half the gain.",
        sources: ["quake:air_cap", "quake:air_accelerate"],
        quoted: [0.5],
        within: 0.1,
        link: `view=gain&game=quake&fps=72,36&keys=forward&${AT_320}`,
        measure: (bench, link) => ratios(bench.gain(link, 320, "gain_heading")),
        note: "True of every step that the stock game gives, but not of steps under 9.375 ms.",
      },
    ],
  },
  {
    id: "jump",
    topic: "Jump",
    claims: [
      {
        id: "jump-sets",
        claim: "A Quake III jump sets the vertical speed to 270 units/s, even running up a ramp.",
        sources: ["jump_rule", "jump_velocity"],
        quoted: [270],
        unit: "units/s",
        link: "view=jump&slope=20&step=1",
        measure: (bench, link) => bench.stage(link, "Jump").map(({ after }) => after[2]),
      },
      {
        id: "jump-adds",
        claim: "A jump in Quake or Quake II adds 270 units/s to the vertical speed.",
        sources: ["quake:jump_rule", "quake2:jump_rule"],
        quoted: [270, 270],
        unit: "units/s",
        link: "view=jump&game=quake,quake2&slope=20&step=1",
        measure: (bench, link) => bench.stage(link, "Jump").map(({ before, after }) => after[2] - before[2]),
      },
      {
        id: "held-key",
        claim: "In Quake III, a jump key that is held down never jumps twice.",
        sources: ["jump_rule"],
        quoted: [1],
        unit: "jump in 3 s",
        link: "view=jump&hold_jump=1",
        measure(bench, link) {
          const player = bench.player(link);
          const grounded = [true, ...Array.from({ length: 375 }, () => player.step({ ms: 8, up: 127 }).onGround)];
          player.free();
          return [grounded.filter((isGrounded, step) => isGrounded && grounded[step + 1] === false).length];
        },
        note: "The chart shows that one jump. It is counted by holding the key for 3 s, long past the landing.",
      },
      {
        id: "landing-timer",
        claim: "Quake III's 250 ms landing timer doesn't stop a jump.",
        sources: ["jump_rule", "ground_check"],
        quoted: [true],
        link: "view=hops&hops=2&keys=none",
        measure: (bench, link) => [bench.column(link, "landing_cost")[1] === 0],
        note: "The timer does something else: while it runs, collisions leave the velocity alone.",
      },
      {
        id: "apex",
        claim: "Under gravity 800, a Quake III jump peaks at 45.5625 units.",
        sources: ["jump_velocity", "gravity", "snap"],
        quoted: [45.5625],
        unit: "units",
        within: 0.01,
        link: "view=jump",
        measure: column("apex"),
        note: "At 125 fps. Other rates are higher or lower.",
      },
      {
        id: "apex-time",
        claim: "Under gravity 800, a Quake III jump peaks after 0.3375 s.",
        sources: ["jump_velocity", "gravity", "snap"],
        quoted: [0.3375],
        unit: "s",
        within: 1.2,
        link: "view=jump&against=time",
        measure: column("frames_to_apex", 0.008),
      },
    ],
  },
  {
    id: "hops",
    topic: "Hops",
    claims: [
      {
        id: "hop-loss",
        claim: "A hop on the first grounded step loses no speed in Quake III or QuakeWorld, and 5.6% in Quake.",
        sources: ["hop_friction", "quakeworld:hop_friction", "quake:hop_friction"],
        quoted: [0, 0, 5.6],
        unit: "%",
        link: "view=hops&game=quake3,quakeworld,quake&hops=2&keys=none&panel=cost",
        measure: (bench, link) => bench.column(link, "cost_percent").filter((_, row) => row % 2 === 1),
        note: "With no key held. At many frame rates QuakeWorld keeps the speed but swallows the jump.",
      },
      {
        id: "hop-in-water",
        claim: "In Quake III, shallow water slows even a hop on the first grounded step.",
        sources: ["hop_friction", "friction_rule"],
        quoted: [true],
        link: "view=hops&hops=2&surface=water1&keys=none",
        measure: (bench, link) => [bench.column(link, "landing_cost")[1] > 0],
      },
    ],
  },
  {
    id: "steps",
    topic: "Steps",
    claims: [
      {
        id: "step-length",
        claim: "A Quake III step is as long as its frame, but is split at 66 ms, or at 8 ms under pmove_fixed.",
        sources: ["longest_step_ms", "pmove_msec"],
        quoted: [16, 66, 8],
        unit: "ms",
        link: "view=jump&fps=60,10,60&pmove_fixed=0,0,1&step=2",
        measure: (bench, link) => bench.stages(link).map(([first]) => first.ms),
        note: "For commands of 16, 100 and 16 ms.",
      },
      {
        id: "split-jump",
        claim: "When Quake III splits a jumping frame into steps, the later ones have an up move of 20.",
        sources: ["longest_step_ms"],
        quoted: [20],
        link: "view=jump&fps=10&step=1",
        measure: (bench, link) => bench.wishSpeed(link).map((wish) => 127 * Math.sqrt((320 / wish) ** 2 - 1)),
        note: "Worked back from the wish speed that the up move leaves.",
      },
    ],
  },
  {
    id: "rounding",
    topic: "Rounding",
    claims: [
      {
        id: "round-nearest",
        claim: "Quake III rounds the velocity to the nearest whole numbers after every step.",
        sources: ["snap", "snap_routine"],
        quoted: [true],
        link: "view=jump&step=23",
        needsRounding: true,
        measure: (bench, link) =>
          bench
            .stage(link, "Rounding")
            .map(({ before, after }) => before[2] !== after[2] && Math.round(before[2]) === after[2]),
        note: "In 1.32b an engine call does it, ties to even, for bytecode and native libraries alike.",
      },
      {
        id: "truncate",
        claim:
          "Quake III's early native libraries rounded the velocity toward zero, and so ran slower and jumped lower.",
        sources: ["snap", "snap_routine"],
        quoted: [true, true],
        link: "view=jump&snap=nearest,truncate",
        needsRounding: true,
        measure: (bench, link) =>
          [bench.column("view=run&snap=nearest,truncate&heading=30", "top_speed"), bench.column(link, "apex")].map(
            (values) => ratios(values)[0] < 1,
          ),
        note: "Running 30° off an axis, and by only a little. Along an axis both settle at the same speed.",
      },
      {
        id: "derivatives",
        claim: "Trepidation and Elite Force round as Quake III does, so 125 fps jumps above the ideal arc.",
        sources: ["trepidation:snap", "eliteforce:snap"],
        quoted: [true, true],
        link: "view=jump&game=trepidation,eliteforce",
        needsRounding: true,
        measure: (bench, link) => bench.column(link, "extra_height").map((extra) => extra > 1),
        note: "Elite Force is only modelled on Quake III, not measured.",
      },
    ],
  },
  {
    id: "real-clients",
    topic: "Real clients",
    claims: [
      {
        id: "apex-125",
        claim: "At 125 fps a Quake III player jumps 48.5 units, on any server.",
        sources: ["snap", "clock_nudge"],
        quoted: [48.5],
        unit: "units",
        link: "view=jump&clock=live",
        needsRounding: true,
        measure: column("apex_max"),
        note: "This is the luckiest phase of a real client, which nudges its clock at every snapshot. In public matches, 1,900 jumps had a median of 47.93.",
      },
      {
        id: "apex-pmove-fixed",
        claim: "On a Quake III server with pmove_fixed, every jump is the full 48.53 units.",
        sources: ["pmove_msec", "longest_step_ms"],
        quoted: [48.53],
        unit: "units",
        link: "view=jump&fps=333&clock=live&pmove_fixed=1",
        needsRounding: true,
        measure: column("apex_min"),
        note: "This is the unluckiest phase. The median of 902 jumps in DeFRaG demos is the same.",
      },
      {
        id: "q2pro-120",
        claim: "In Quake II on Q2PRO, a cap of 120 runs at 125 fps.",
        sources: ["quake2:q2pro_limiter", "quake2:limiter"],
        quoted: [125],
        unit: "fps",
        link: "view=jump&game=quake2&fps=120&client=q2pro",
        measure: column("real_fps"),
        note: "It rounds 8.33 ms down, where id's client rounds up. That was read from its source, and not run.",
      },
    ],
  },
  {
    id: "best-frame-rates",
    topic: "Best frame rates",
    claims: [
      {
        id: "best-rates",
        claim: "The best frame rates for a Quake III jump are about 29, 41, 83, 92, 120, 140 and 170.",
        sources: ["limiter", "snap"],
        quoted: [7],
        unit: "of 7",
        link: "view=jump&fps=29,41,83,92,120,140,170",
        measure: (bench, link) => [bench.column(link, "extra_height").filter((extra) => extra > 1).length],
        note: "Counting the caps that jump more than one unit above the ideal arc.",
      },
      {
        id: "classic-table",
        claim: "A Quake III jump is higher when the fraction of 800/fps is above 0.5.",
        sources: ["snap", "limiter"],
        quoted: [83],
        unit: "of 83",
        link: "view=remainder",
        needsRounding: true,
        measure: (bench, link) => [bench.column(link, "apex_ideal").filter((apex) => apex > 270 ** 2 / 1600).length],
        note: "Counting the classic table's rates that beat the ideal arc, on the clock that it assumes. Its sign is backwards.",
      },
    ],
  },
];
