import parts from 'virtual:element-parts';

/** Undefined if there is none of that name. An `import()` is the one address that every bundler keeps true. */
export const loadPart = async (name: string): Promise<unknown> => (await parts.get(name)?.())?.default;
