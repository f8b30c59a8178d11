export const SAVE_FORMAT = 'holotable-save';
export const LIBRARY_FORMAT = 'holotable-library';
