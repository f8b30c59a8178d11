import { sequence } from '../src/engine/lists';
import { required } from '../src/engine/lookup';
import { loadShipped } from '../src/files/shipped-scenarios';
import { playOut } from '../src/simulation/play-out';
import { bareSprites } from './bare-sprites';
import { allFiring, allMoving, crowd } from './crowd';
import { counts } from './gl-counts';
import { openStage } from './open-stage';

const FRAMES = { warmUp: 400, timed: 31 };
const BEATS_DRAWN_PER_GAME = 40;

const { stage, clock } = await openStage();
const bare = await bareSprites();
const contextOf = (canvas: HTMLCanvasElement | null) =>
  required(canvas?.getContext('webgl2') ?? undefined, 'WebGL 2 context');
const contexts = { map: contextOf(document.querySelector('canvas')), bare: contextOf(bare.canvas) };
const median = (values: number[]) => values.toSorted((one, other) => one - other)[values.length >> 1] ?? Number.NaN;
const sleep = (milliseconds: number) => new Promise((woken) => setTimeout(woken, milliseconds));

/** Reading a pixel waits for the frame, so that one frame's drawing never runs into the next one's script time. */
function timed(gl: WebGL2RenderingContext, draw: () => void) {
  const [start, drawsBefore] = [performance.now(), counts.draws];
  draw();
  const [script, draws] = [performance.now() - start, counts.draws - drawsBefore];
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  return { script, draws, whole: performance.now() - start };
}

/** Runs the scripts but fills no pixels, which without a GPU would take minutes. */
function unseen(run: () => void): void {
  for (const gl of Object.values(contexts)) gl.enable(gl.RASTERIZER_DISCARD);
  run();
  for (const gl of Object.values(contexts)) gl.disable(gl.RASTERIZER_DISCARD);
}

let isWarm = false;

function frames(action: 'moving' | 'firing', isTilted: boolean, columns: number, rows: number) {
  const board = { kind: 'hexes', columns, rows } as const;
  stage.cut();
  clock.set(0, 0);
  stage.setTilted(isTilted);
  stage.show(crowd(board, 0));
  const { end } = stage.play(action === 'moving' ? allMoving(board) : allFiring(board));
  const frame = (index: number) => {
    const time = (((index % FRAMES.timed) + 0.5) / FRAMES.timed) * end;
    clock.set(0, time);
    return { map: timed(contexts.map, () => stage.draw()), bare: timed(contexts.bare, () => bare.draw(time)) };
  };
  unseen(() => sequence(isWarm ? FRAMES.timed * 2 : FRAMES.warmUp).map(frame));
  isWarm = true;
  const samples = sequence(FRAMES.timed).map(frame);
  return {
    draws: Math.max(...samples.map(({ map }) => map.draws)),
    script: median(samples.map(({ map }) => map.script)),
    bareScript: median(samples.map((sample) => sample.bare.script)),
    whole: median(samples.map(({ map }) => map.whole)),
  };
}

async function drawsAtRest(): Promise<number> {
  clock.set(1, Number.MAX_SAFE_INTEGER / 1e6);
  await sleep(1500);
  const before = counts.draws;
  await sleep(2000);
  return counts.draws - before;
}

/** Plays a whole game, stages every beat of it, and draws an even sample of them. */
async function playGame(scenario: string, seed: number) {
  const loaded = await loadShipped(scenario);
  const { match, fault } = playOut(loaded, { seed, players: ['random'], audit: false });
  if (fault || !match) throw fault;
  const beats = match.moments([], 0).flatMap((moment) => {
    const cues = loaded.game.cues(moment);
    return cues.length > 0 ? [{ cues, scene: loaded.game.scene(moment.after) }] : [];
  });
  unseen(() => {
    for (const [index, beat] of beats.entries()) {
      const { start, end } = stage.play(beat);
      clock.set(0, (start + end) / 2);
      if (index % Math.ceil(beats.length / BEATS_DRAWN_PER_GAME) === 0) stage.draw();
      clock.set(0, end);
    }
    stage.cut();
    stage.draw();
  });
  return { textures: counts.textures, buffers: counts.buffers };
}

Object.assign(window, { cost: { frames, drawsAtRest, playGame } });
