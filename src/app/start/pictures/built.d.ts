declare module '*/showcase?built' {
  const showcase: import('./showcase').Showcase;
  export default showcase;
}
