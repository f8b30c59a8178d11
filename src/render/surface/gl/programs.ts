import { GlProgram, Shader, State, type TextureSource, UniformGroup } from 'pixi.js';
import { type Camera, DEPTH_RANGE, FOCAL_LENGTH } from '#render/camera';
import { LIGHT_SATURATION, type Look } from '#render/look';
import { HEX_NUMBERS_FROM, HEX_NUMBERS_GROW_TO } from '#render/proportions';
import type { Board } from '#scene/scene';
import { SUN } from '../facets';
import type { Size } from '../surface';
import project from './project.glsl?raw';

const CONSTANTS = [
  `FOCAL_LENGTH ${FOCAL_LENGTH.toFixed(1)}`,
  `DEPTH_RANGE ${DEPTH_RANGE}`,
  `NUMBERS_FROM ${HEX_NUMBERS_FROM.toFixed(1)}`,
  `NUMBERS_GROW_TO ${HEX_NUMBERS_GROW_TO.toFixed(1)}`,
  `LIGHT_SATURATION ${LIGHT_SATURATION.toFixed(1)}`,
  `SUN vec3(${SUN.x}, ${SUN.y}, ${SUN.z})`,
];

/** Makes shaders that all see the same camera and board. */
export class Programs {
  private readonly view = new UniformGroup({
    uAim: { type: 'vec4<f32>', value: new Float32Array(4) },
    uTurn: { type: 'vec4<f32>', value: new Float32Array(4) },
    uScreen: { type: 'vec4<f32>', value: new Float32Array(4) },
    uExtent: { type: 'vec2<f32>', value: new Float32Array(2) },
    uPlanet: { type: 'vec3<f32>', value: new Float32Array(3) },
    uDensity: { type: 'f32', value: 1 },
    uTextScale: { type: 'f32', value: 1 },
    uTheme: { type: 'vec2<f32>', value: new Float32Array(2) },
    uDaylight: { type: 'f32', value: 0 },
  });

  shader(vertex: string, fragment: string, textures: Record<string, TextureSource>, ...variants: string[]): Shader {
    const header = ['#version 300 es', ...[...CONSTANTS, ...variants].map((line) => `#define ${line}`), project].join(
      '\n',
    );
    const glProgram = GlProgram.from({
      vertex: `${header}\n${vertex}`,
      fragment: `${header}\n${fragment}`,
      preferredFragmentPrecision: 'highp',
    });
    return new Shader({ glProgram, resources: { view: this.view, ...textures } });
  }

  aim(board: Board, camera: Camera, look: Look, { width, height }: Size, density: number): void {
    const { uniforms } = this.view;
    const { target, scale } = camera.state;
    uniforms.uAim.set([target.x, target.y, scale, camera.relief]);
    uniforms.uTurn.set([camera.sinTilt, camera.cosTilt, camera.sinOrbit, camera.cosOrbit]);
    uniforms.uScreen.set([width, height, camera.centre.x, camera.centre.y]);
    if (board.kind === 'table') uniforms.uExtent.set([board.width, board.height]);
    else if (board.kind !== 'zones') uniforms.uExtent.set([board.columns, board.rows]);
    const planet = board.kind === 'zones' && board.sky?.planet;
    uniforms.uPlanet.set(planet ? [planet.at.x, planet.at.y, planet.radius] : [0, 0, 0]);
    uniforms.uDensity = density;
    uniforms.uTextScale = look.textScale;
    uniforms.uTheme.set([Number(look.theme === 'dark'), Number(look.theme === 'light')]);
    uniforms.uDaylight = board.kind === 'squares' ? 1 : 0;
    this.view.update();
  }
}

export function stateOf(options: { blend: boolean; depthTest: boolean; depthMask: boolean }): State {
  return Object.assign(new State(), options);
}
