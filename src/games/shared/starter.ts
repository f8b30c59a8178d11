/** How every game's starter scenario in the workshop begins, and who fights it. */
export const STARTER = {
  heading: { id: 'my-scenario', title: 'My scenario' },
  blue: { id: 'blue', name: 'Blue' },
  orange: { id: 'orange', name: 'Orange' },
};
