import { loadShipped } from '#files/load-shipped';
import { playOut } from '#simulation/play-out';
import { sequence } from '#support/lists';
import { required } from '#support/lookup';
import { bareSprites } from './bare-sprites';
import { allFiring, allMoving, crowd } from './crowd';
import { counts } from './gl-counts';
import { openStage } from './open-stage';

const FRAMES = 31;
const WARM_UP_PLAYS = { first: 13, later: 4 };
const BEATS_DRAWN_PER_GAME = 40;

const { stage, clock } = await openStage();
const bare = await bareSprites();
const contextOf = (canvas: HTMLCanvasElement | null) =>
  required(canvas?.getContext('webgl2') ?? undefined, 'WebGL 2 context');
const contexts = { map: contextOf(document.querySelector('canvas')), bare: contextOf(bare.canvas) };
const sleep = (milliseconds: number) => new Promise((woken) => setTimeout(woken, milliseconds));

/** Marks the drawing for the trace, and counts its calls. Reading a pixel waits for it, so that it never runs into the next. */
function marked(name: string, gl: WebGL2RenderingContext, draw: () => void): number {
  const drawsBefore = counts.draws;
  // The first mark after a wait is slow, and would be counted against the drawing.
  performance.mark('awake');
  performance.mark(`${name} start`);
  draw();
  performance.mark(`${name} end`);
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  return counts.draws - drawsBefore;
}

/** Runs the scripts but fills no pixels, which without a GPU would take minutes. */
function unseen(run: () => void): void {
  for (const gl of Object.values(contexts)) gl.enable(gl.RASTERIZER_DISCARD);
  run();
  for (const gl of Object.values(contexts)) gl.disable(gl.RASTERIZER_DISCARD);
}

let beatLength = 0;
let isCameraMoving = false;

/** Draws the beat from start to end, in turn with the bare sprites. Returns the most draw calls that a frame took. */
function playBeat(): number {
  const draws = sequence(FRAMES).map((index) => {
    const time = ((index + 0.5) / FRAMES) * beatLength;
    clock.set(0, time);
    if (isCameraMoving) moveCamera(index / FRAMES);
    const draws = marked('map', contexts.map, () => stage.draw());
    marked('bare', contexts.bare, () => bare.draw(time));
    marked('nothing', contexts.bare, () => {});
    return draws;
  });
  performance.clearMarks();
  return Math.max(...draws);
}

/** The camera pans and zooms in from the whole fleet, so that no frame is drawn from where the last was. */
function moveCamera(share: number): void {
  stage.hold({ target: { x: 18 - share * 4, y: 15 - share * 3 }, scale: 30 * 1.5 ** share, tilt: 48, orbit: 0 });
}

function prepareBeat(
  action: 'moving' | 'firing' | 'firing, camera moving',
  isTilted: boolean,
  columns: number,
  rows: number,
): void {
  const board = { kind: 'hexes', columns, rows } as const;
  isCameraMoving = action === 'firing, camera moving';
  stage.hold(undefined);
  stage.cut();
  clock.set(0, 0);
  stage.setTilted(isTilted);
  stage.show(crowd(board, 0));
  const plays = beatLength === 0 ? WARM_UP_PLAYS.first : WARM_UP_PLAYS.later;
  beatLength = stage.play(action === 'moving' ? allMoving(board) : allFiring(board)).end;
  unseen(() => sequence(plays).map(playBeat));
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
  const beats = match.seenEvents([], 0).flatMap((seen) => {
    const cues = loaded.game.cues(seen);
    return cues.length > 0 ? [{ cues, scene: loaded.game.scene(seen.after) }] : [];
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

Object.assign(window, { cost: { prepareBeat, playBeat, drawsAtRest, playGame } });
