/** The whole of a threat. */
export const surveyed = ({ places, cellAt }) => ({ cells: places.map(cellAt) });
