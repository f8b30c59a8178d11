/** Keeps the first small craft in its hex, and rests at the call of that impulse. */
export function hoverUntil(game, impulse) {
  const isThere = () => game.open.impulse === impulse && game.asked[0]?.startsWith('call');
  const runOn = () => game.playUntil(() => isThere() || game.match.decisions[0]?.ship === 'shuttle:1');
  for (runOn(); !isThere(); runOn()) game.answer('move blue', { cancel: true });
  return game;
}
