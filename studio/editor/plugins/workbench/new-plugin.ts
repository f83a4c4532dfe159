import type { Template } from '.';

export function newPlugin(template: Template): void {
  throw new Error(`There is no ${template} template.`);
}
