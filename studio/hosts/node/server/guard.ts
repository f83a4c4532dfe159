import { timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { versionOf } from './disk';

const LOOPBACK_NAMES = ['127.0.0.1', 'localhost'];

/** Another site can point its own name at this address, or send its visitors' browsers here. */
export function isFromOwnPage({ headers: { host, origin }, socket }: IncomingMessage): boolean {
  const hosts = LOOPBACK_NAMES.map((name) => new URL(`http://${name}:${socket.localPort}`).host);
  return hosts.includes(host ?? '') && (origin === undefined || origin === `http://${host}`);
}

/** In a header, since a browser would send a cookie to every port. */
export function hasToken({ headers: { authorization = '' } }: IncomingMessage, token: string): boolean {
  const digest = (text: string): Buffer => Buffer.from(versionOf(text));
  return timingSafeEqual(digest(authorization), digest(`Bearer ${token}`));
}
