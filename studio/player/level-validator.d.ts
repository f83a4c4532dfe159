/** The level schema of the built-in mechanics, compiled by scripts/vite/level-validator.ts. */
declare module 'virtual:level-validator' {
  const validate: {
    (value: unknown): boolean;
    /** Set by a call that returns false. */
    errors: { instancePath: string; params: { additionalProperty?: string } }[];
  };
  export default validate;
}
