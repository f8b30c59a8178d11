import type { Cue, ShotStyle } from '#scene/cues';
import { jitter } from './noise';
import type { StagedBeat } from './timeline';

/** A tone, or filtered noise, that slides from one pitch to another as it dies away. */
type Voice = [wave: OscillatorType | 'noise', fromHertz: number, toHertz: number, seconds: number, loudness: number];

const VOICES = {
  beam: ['sawtooth', 1300, 820, 0.6, 0.05],
  bolt: ['square', 950, 130, 0.3, 0.05],
  torpedo: ['sawtooth', 520, 60, 0.55, 0.09],
  plasma: ['noise', 260, 1100, 0.7, 0.35],
  missile: ['noise', 3200, 700, 0.6, 0.2],
  flak: ['noise', 5200, 2400, 0.22, 0.16],
  sand: ['noise', 7000, 4000, 0.7, 0.08],
  ion: ['square', 90, 2200, 0.5, 0.04],
  tractor: ['triangle', 105, 140, 0.8, 0.16],
  tracer: ['noise', 3400, 1300, 0.3, 0.2],
  shell: ['sine', 1900, 500, 0.55, 0.07],
  flame: ['noise', 520, 1500, 0.75, 0.3],
  psychic: ['sine', 330, 1320, 0.8, 0.1],
  dice: ['noise', 2600, 1700, 0.09, 0.22],
  flare: ['triangle', 240, 520, 0.35, 0.14],
  spark: ['noise', 2400, 5200, 0.18, 0.1],
  blast: ['noise', 900, 70, 0.6, 0.55],
  wreck: ['noise', 1100, 35, 2.2, 0.9],
  transport: ['sine', 1400, 2800, 1, 0.06],
  cloak: ['triangle', 620, 90, 0.8, 0.1],
  jump: ['sawtooth', 50, 1900, 0.85, 0.07],
  pulse: ['sine', 1040, 990, 0.5, 0.08],
} satisfies Record<ShotStyle, Voice> & Record<string, Voice>;

function voiceOf(cue: Cue): Voice | undefined {
  if (cue.kind === 'move' || cue.kind === 'float' || cue.kind === 'tick') return undefined;
  return VOICES[cue.kind === 'shot' ? cue.style : cue.kind === 'burst' ? cue.size : cue.kind];
}

/** Every sound is synthesised; there are no recordings. */
export class Sound {
  private readonly audio = new AudioContext();
  private readonly output = new DynamicsCompressorNode(this.audio);
  private readonly hiss = this.audio.createBuffer(1, this.audio.sampleRate, this.audio.sampleRate);

  constructor() {
    this.output.connect(this.audio.destination);
    this.hiss.getChannelData(0).set(Float32Array.from({ length: this.hiss.length }, (_, index) => jitter(index)));
  }

  /** A volley of one weapon is heard once. */
  play(beat: StagedBeat, rate: number): void {
    // A browser lets sound start only after the page has been used.
    if (this.audio.state !== 'running') {
      void this.audio.resume();
      return;
    }
    const starts = new Map(beat.acts.map(({ cue, start }) => [voiceOf(cue), start]));
    for (const [voice, start] of starts)
      if (voice) this.sing(voice, this.audio.currentTime + (start - beat.start) / 1000 / rate);
  }

  close(): void {
    void this.audio.close();
  }

  private sing([wave, from, to, seconds, loudness]: Voice, start: number): void {
    const { audio } = this;
    const source =
      wave === 'noise'
        ? new AudioBufferSourceNode(audio, { buffer: this.hiss, loop: true })
        : new OscillatorNode(audio, { type: wave });
    const filter = new BiquadFilterNode(audio, { type: 'lowpass', frequency: 4000 });
    const volume = new GainNode(audio, { gain: 0 });
    const pitch = source instanceof OscillatorNode ? source.frequency : filter.frequency;
    pitch.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + seconds);
    volume.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(loudness, start + 0.015)
      .exponentialRampToValueAtTime(0.001, start + seconds);
    source.connect(filter).connect(volume).connect(this.output);
    source.start(start);
    source.stop(start + seconds);
  }
}
