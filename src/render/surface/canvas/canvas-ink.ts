import { between, DEGREE, distance, type Point } from '#geometry/point';
import type { Atlas } from '../atlas';
import { sketchpad } from '../sketchpad';
import type { Decal, Ink, Stroke } from '../surface';

type Context = CanvasRenderingContext2D;

const BALL_RADIUS = 32;
/** Opacity from the middle of a ball to its edge, as ink.frag has it. */
const FADES = { lighter: ['ff', 'd7', '60', '18', '00'], 'source-over': ['ff', 'f5', 'a1', '35', '00'] };
const BALLS = new Map<string, HTMLCanvasElement>();

function ballOf(colour: string, blend: keyof typeof FADES): HTMLCanvasElement {
  const known = BALLS.get(colour + blend);
  if (known) return known;
  const context = sketchpad(BALL_RADIUS * 2, BALL_RADIUS * 2);
  const fade = context.createRadialGradient(BALL_RADIUS, BALL_RADIUS, 0, BALL_RADIUS, BALL_RADIUS, BALL_RADIUS);
  for (const [stop, opacity] of FADES[blend].entries()) fade.addColorStop(stop / 4, colour + opacity);
  context.fillStyle = fade;
  context.fillRect(0, 0, BALL_RADIUS * 2, BALL_RADIUS * 2);
  BALLS.set(colour + blend, context.canvas);
  return context.canvas;
}

function stamp(ball: HTMLCanvasElement, at: Point, radius: number, squash: number, degrees: number) {
  return (context: Context) => {
    context.save();
    context.translate(at.x, at.y);
    context.rotate(degrees * DEGREE);
    context.drawImage(ball, -radius, -radius * squash, radius * 2, radius * 2 * squash);
    context.restore();
  };
}

export function trace(context: Context, points: readonly Point[]): void {
  context.beginPath();
  for (const { x, y } of points) context.lineTo(x, y);
}

/** Keeps a layer's drawing until its turn comes. */
export class CanvasInk implements Ink {
  private kept = 0;
  private steps: ((context: Context) => void)[] = [];

  constructor(private readonly atlas: Atlas) {}

  clear(): void {
    this.steps = [];
  }

  keep(): void {
    this.kept = this.steps.length;
  }

  rewind(): void {
    this.steps.length = this.kept;
  }

  flush(context: Context): void {
    for (const step of this.steps) step(context);
    Object.assign(context, { globalAlpha: 1, globalCompositeOperation: 'source-over' });
  }

  line(from: Point, to: Point, stroke: Stroke): void {
    this.polyline([from, to], stroke);
  }

  polyline(lent: readonly Point[], { colour, width, alpha, dash }: Stroke): void {
    const points = lent.map(({ x, y }) => ({ x, y }));
    this.later(alpha, 'source-over', (context) => {
      trace(context, points);
      context.strokeStyle = colour;
      context.lineWidth = width;
      context.setLineDash(dash ? [dash * 0.58, dash * 0.42] : []);
      context.stroke();
    });
  }

  fill(
    corners: readonly Point[],
    colour: string,
    alpha: number,
    blend: GlobalCompositeOperation = 'source-over',
  ): void {
    this.later(alpha, blend, (context) => {
      trace(context, corners);
      context.fillStyle = colour;
      context.fill();
    });
  }

  glow(at: Point, radius: number, colour: string, alpha: number, squash = 1, degrees = 0): void {
    this.later(alpha, 'lighter', stamp(ballOf(colour, 'lighter'), at, radius, squash, degrees));
  }

  smoke(at: Point, radius: number, colour: string, alpha: number, squash = 1): void {
    this.later(alpha, 'source-over', stamp(ballOf(colour, 'source-over'), at, radius, squash, 0));
  }

  billow(at: Point, radius: number, colour: string, alpha: number): void {
    this.smoke(at, radius * 0.8, colour, alpha);
  }

  ray(from: Point, to: Point, colour: string, alpha: number, fromWidth: number, toWidth = fromWidth): void {
    const across = between({ x: 0, y: 0 }, { x: from.y - to.y, y: to.x - from.x }, 0.5 / (distance(from, to) || 1));
    const aside = ({ x, y }: Point, width: number) => ({ x: x + across.x * width, y: y + across.y * width });
    for (const share of [0.7, 0.42, 0.2]) {
      const [near, far] = [fromWidth * share, toWidth * share];
      const corners = [aside(from, near), aside(to, far), aside(to, -far), aside(from, -near)];
      this.fill(corners, colour, alpha * (0.8 - share), 'lighter');
    }
  }

  decal(decal: Decal, centre: Point, alpha = 1, scale = 1, degrees = 0): void {
    const region = this.atlas.regionOf(decal);
    if (!region) return;
    const { x, y, width, height } = region;
    const { density, context: sheet } = this.atlas;
    this.later(alpha, 'source-over', (context) => {
      const [left, top] = [Math.round(centre.x * density - width / 2), Math.round(centre.y * density - height / 2)];
      context.save();
      context.setTransform(scale, 0, 0, scale, left + width / 2, top + height / 2);
      context.rotate(degrees * DEGREE);
      context.drawImage(sheet.canvas, x, y, width, height, -width / 2, -height / 2, width, height);
      context.restore();
    });
  }

  private later(alpha: number, blend: GlobalCompositeOperation, step: (context: Context) => void): void {
    if (alpha <= 0) return;
    this.steps.push((context) => {
      context.globalAlpha = Math.min(1, alpha);
      context.globalCompositeOperation = blend;
      step(context);
    });
  }
}
