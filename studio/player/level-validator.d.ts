/** The level schema of the built-in mechanics, from scripts/vite/level-validator.ts. */
declare module 'virtual:level-validator' {
  const validate: import('./conform').Validator;
  export default validate;
}
