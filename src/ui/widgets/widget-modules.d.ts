// blessed's widgets have no types of their own. `blessed.ts` describes what the arcade uses.
declare module "blessed/lib/widgets/*" {
  const widget: unknown;
  export default widget;
}
