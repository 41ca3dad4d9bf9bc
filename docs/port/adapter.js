import { readFileSync } from "node:fs";
import { Player, RULES } from "./movement.js";

const recording = JSON.parse(readFileSync(0, "utf8"));
const { rules = {}, world, start, commands } = recording;

if (world.length !== 1 || world[0].box[5] !== 0 || Object.keys(rules).some((key) => !(key in RULES))) {
  console.error("It has only a floor, and the plain rules.");
  process.exit(77);
}

const player = new Player(start, { ...RULES, ...rules });
recording.states = [];
for (const command of commands) {
  const { x, y, z, vx, vy, vz, onGround } = player.step(command);
  recording.states.push([x, y, z, vx, vy, vz, onGround]);
}
console.log(JSON.stringify(recording));
