declare module '*.yaml?data' {
  const content: unknown;
  export default content;
}
