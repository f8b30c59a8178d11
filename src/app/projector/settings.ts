import * as z from 'zod';
import { rememberedData } from '#kit/ui/preferences';

const point = z.object({ x: z.number(), y: z.number() });

const shotSchema = z.object({
  state: z.object({ target: point, scale: z.number().positive(), tilt: z.number(), orbit: z.number() }),
  width: z.number().positive(),
  height: z.number().positive(),
});

const calibrationSchema = z.object({
  /** The table's corners as fractions of the window, clockwise from the top left. */
  corners: z.tuple([point, point, point, point]),
  /** All lengths are in inches; `unit` is only how they are typed. */
  width: z.number().positive(),
  depth: z.number().positive(),
  /** From one side of a hex to the opposite one. */
  hex: z.number().positive(),
  /** From the table's centre to the board's. */
  shift: point,
  unit: z.enum(['inches', 'cm']),
  /** The window's size in the screen's pixels when it was calibrated. */
  pixels: point.optional(),
});

export type Calibration = z.output<typeof calibrationSchema>;

const FIRST_CALIBRATION: Calibration = {
  corners: [
    { x: 0.1, y: 0.1 },
    { x: 0.9, y: 0.1 },
    { x: 0.9, y: 0.9 },
    { x: 0.1, y: 0.9 },
  ],
  width: 72,
  depth: 48,
  hex: 1.5,
  shift: { x: 0, y: 0 },
  unit: 'inches',
};

/** Each field falls back alone, so one bad value never costs the calibration. */
const settingsSchema = z.object({
  camera: z.enum(['follow', 'mirror', 'locked', 'true-scale']).catch('follow'),
  lockedShot: shotSchema.optional().catch(undefined),
  /** The address of the game whose view was locked. */
  lockedIn: z.string().optional().catch(undefined),
  theme: z.enum(['standard', 'dark', 'light']).catch('standard'),
  isBare: z.boolean().catch(false),
  isCalibrating: z.boolean().catch(false),
  calibration: calibrationSchema.catch(FIRST_CALIBRATION),
});

export type ProjectorSettings = z.output<typeof settingsSchema>;

/** Shared by the laptop's window, which sets them, and the projector's. */
export const projectorSettings = rememberedData(
  'projector',
  (stored) => settingsSchema.safeParse(stored).data ?? settingsSchema.parse({}),
);

/** A locked view means nothing in another game. */
export function cameraIn({ camera, lockedIn }: ProjectorSettings, address: string): ProjectorSettings['camera'] {
  return camera === 'locked' && lockedIn !== address ? 'follow' : camera;
}

export function changeSettings(changes: Partial<ProjectorSettings>): void {
  projectorSettings.set({ ...projectorSettings.get(), ...changes });
}
