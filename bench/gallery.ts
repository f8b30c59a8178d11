import { required } from '#support/lookup';
import { BOARDS } from './exhibits/boards';
import { EFFECTS } from './exhibits/effects';
import { SHIPS } from './exhibits/ships';
import { openStage } from './open-stage';

const EXHIBITS = { ...BOARDS, ...SHIPS, ...EFFECTS };
const { stage, clock } = await openStage();

/** Plays an exhibit, or draws it at once as it is so many milliseconds in. */
function exhibit(name: string, isTilted: boolean, stillAt?: number): void {
  const { scene, cues = [], after = scene, zoom = 1 } = required(EXHIBITS[name], `exhibit "${name}"`);
  stage.cut();
  clock.set(stillAt === undefined ? 1 : 0, 0);
  stage.show(scene);
  stage.setTilted(isTilted);
  stage.follow(true);
  if (zoom !== 1) stage.zoom(zoom);
  stage.play({ cues, scene: after });
  if (stillAt === undefined) return;
  clock.set(0, stillAt);
  stage.draw();
}

const form = required(document.forms[0], 'form');
form.exhibit.append(...Object.keys(EXHIBITS).map((name) => new Option(name)));
form.onchange = form.play.onclick = () => {
  stage.setLook({ theme: form.theme.value, bare: form.bare.checked });
  exhibit(form.exhibit.value, form.tilted.checked);
};
form.play.click();
Object.assign(window, { gallery: { names: Object.keys(EXHIBITS), exhibit, stage, clock } });
