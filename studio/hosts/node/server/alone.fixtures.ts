// A server in a process of its own, for a test to kill.
import { startServer } from './server';

const { url } = await startServer({ folder: process.argv[2], ports: [0], site: async () => undefined });
console.log(url);
