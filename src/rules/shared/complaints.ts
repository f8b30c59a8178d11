type Path = (string | number)[];

/** The path leads from whatever is being checked to the field that is wrong. */
export type Complain = (path: Path, message: string) => void;

export const under =
  (complain: Complain, ...prefix: Path): Complain =>
  (path, message) =>
    complain([...prefix, ...path], message);
