// Stands in for the libraries that electron-store loads at every start, but needs only for a schema or for
// migrations. The app gives it neither.
export const Ajv2020 = null;
export default null;
