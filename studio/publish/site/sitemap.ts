import type { ExportedFile } from '../../engine/registry/exporter';
import { fullAddress } from './frame';
import { markup } from './markup';
import { SITE_LANGUAGES } from './words';

/** It has no dates, so the same content gives the same bytes. Crawlers read robots.txt only at a host's root. */
export function sitemapFiles(base: string, keys: readonly string[]): ExportedFile[] {
  const entries = keys.map((key) => {
    const alternates = [...SITE_LANGUAGES, 'x-default' as const].map(
      (each) =>
        markup`<xhtml:link rel="alternate" hreflang="${each}" href="${fullAddress(base, key, each === 'x-default' ? 'en' : each)}"/>`,
    );
    return SITE_LANGUAGES.map(
      (language) => markup`<url><loc>${fullAddress(base, key, language)}</loc>${alternates}</url>
      `,
    );
  });
  const sitemap = markup`<?xml version="1.0" encoding="UTF-8"?>
    <urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">
    ${entries}</urlset>
    `;
  const robots = { name: 'robots.txt', contents: `User-agent: *\nAllow: /\nSitemap: ${base}sitemap.xml\n` };
  return [
    { name: 'sitemap.xml', contents: sitemap.source },
    ...(new URL(base).pathname === '/' ? [robots] : []),
  ];
}
