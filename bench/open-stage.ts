import '@fontsource-variable/inter';
import { Clock } from '#render/clock';
import { Stage } from '#render/stage';

const ignore = () => {};

/** A stage that fills the window, with no table round it. */
export async function openStage(): Promise<{ stage: Stage; clock: Clock }> {
  const clock = new Clock();
  const host = document.getElementById('map') ?? document.body;
  const stage = await Stage.create(host, clock, { onPick: ignore, onHover: ignore, onFollowChange: ignore });
  const { innerWidth: width, innerHeight: height } = window;
  stage.resize(width, height, { x: 0, y: 0, width, height });
  return { stage, clock };
}
