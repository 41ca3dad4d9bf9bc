// A first port of Quake III's movement, in doubles: running and jumping on one level floor.

/** @typedef {{ x: number, y: number, z: number, vx: number, vy: number, vz: number, onGround: boolean }} Body */

export const RULES = {
  gravity: 800,
  speed: 320,
  friction: 6,
  stop_speed: 100,
  accelerate: 10,
  air_accelerate: 1,
  jump_velocity: 270,
  snap: "nearest",
};
/** The origin of a player who stands on a floor at height 0. */
const STANDING_Z = 24.125;

/** @type {Record<string, (value: number) => number>} */
const SNAPS = {
  nearest: (value) => (Math.abs(value % 1) === 0.5 ? 2 * Math.round(value / 2) : Math.round(value)),
  truncate: Math.trunc,
  none: (value) => value,
};

export class Player {
  #jumpSpent = false;

  /**
   * @param {{ origin: number[], velocity: number[] }} start
   * @param {typeof RULES} rules
   */
  constructor({ origin: [x, y, z], velocity: [vx, vy, vz] }, rules) {
    /** @type {Body} */
    this.body = { x, y, z, vx, vy, vz, onGround: false };
    this.rules = rules;
  }

  /** @param {number[]} command */
  step([ms, forward, right, up, , yaw]) {
    const { body, rules } = this;
    const seconds = ms / 1000;
    this.#findGround();
    if (up < 10) this.#jumpSpent = false;
    const holdsJumpInVain = body.onGround && this.#jumpSpent;
    if (body.onGround && up >= 10 && !this.#jumpSpent) {
      this.#jumpSpent = true;
      body.onGround = false;
      body.vz = rules.jump_velocity;
    }
    if (body.onGround) this.#slowDown(seconds);
    this.#push(forward, right, holdsJumpInVain ? 0 : up, yaw, seconds);
    if (body.onGround) this.#walk(seconds);
    else this.#fall(seconds);
    this.#findGround();
    [body.vx, body.vy, body.vz] = [body.vx, body.vy, body.vz].map(SNAPS[rules.snap]);
    return body;
  }

  #findGround() {
    this.body.onGround = this.body.z < STANDING_Z + 0.25 && this.body.vz <= 10;
  }

  /** @param {number} seconds */
  #slowDown(seconds) {
    const { body, rules } = this;
    const speed = Math.hypot(body.vx, body.vy);
    const loss = Math.max(speed, rules.stop_speed) * rules.friction * seconds;
    const kept = speed < 1 ? 0 : Math.max(speed - loss, 0) / speed;
    body.vx *= kept;
    body.vy *= kept;
    if (speed >= 1) body.vz *= kept;
  }

  /** @type {(forward: number, right: number, up: number, yaw: number, seconds: number) => void} */
  #push(forward, right, up, yaw, seconds) {
    const { body, rules } = this;
    if (forward === 0 && right === 0) return;
    const keys = [forward, right, up].map(Math.abs);
    const wishSpeed = ((rules.speed * Math.max(...keys)) / 127) * (Math.hypot(forward, right) / Math.hypot(...keys));
    const angle = (yaw / 65536) * 2 * Math.PI - Math.atan2(right, forward);
    const room = wishSpeed - (body.vx * Math.cos(angle) + body.vy * Math.sin(angle));
    const most = (body.onGround ? rules.accelerate : rules.air_accelerate) * seconds * wishSpeed;
    const push = Math.max(0, Math.min(room, most));
    body.vx += push * Math.cos(angle);
    body.vy += push * Math.sin(angle);
  }

  /** @param {number} seconds */
  #walk(seconds) {
    const { body } = this;
    // The velocity is laid along the floor and keeps its length, which is what overbounces.
    const speed = Math.hypot(body.vx, body.vy, body.vz);
    const laid = [body.vx, body.vy, Math.abs(body.vz) / 1000];
    [body.vx, body.vy, body.vz] = laid.map((part) => (part * speed) / (Math.hypot(...laid) || 1));
    if (body.vx !== 0 || body.vy !== 0) this.#moveBy(body.vz, seconds);
  }

  /** @type {(meanVz: number, seconds: number) => void} */
  #moveBy(meanVz, seconds) {
    this.body.x += this.body.vx * seconds;
    this.body.y += this.body.vy * seconds;
    this.body.z += meanVz * seconds;
  }

  /** @param {number} seconds */
  #fall(seconds) {
    const { body } = this;
    const lost = this.rules.gravity * seconds;
    this.#moveBy(body.vz - lost / 2, seconds);
    body.vz -= lost;
    if (body.z < STANDING_Z) {
      body.z = STANDING_Z;
      // The floor turns the fall back, by a thousandth.
      body.vz *= -0.001;
    }
  }
}
