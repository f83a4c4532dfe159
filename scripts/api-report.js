// From dist/types, writes a report of each public entry to api/, and docs/reference/plugin-api.md.
// With --check it writes nothing, and fails where one of them would change.
import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { apiReference } from './api-reference.js';

const PAGE = 'docs/reference/plugin-api.md';
const REFERENCE = /(?<=<!-- written by npm run api -->\n)[^]*/;

const isChecking = process.argv.includes('--check');
const { name, exports } = JSON.parse(readFileSync('package.json', 'utf8'));
const entries = Object.entries(exports).filter(([, target]) => target.types);

function configOf(subpath, types) {
  return ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: resolve('package.json'),
    configObject: {
      projectFolder: resolve('.'),
      mainEntryPointFilePath: resolve(types),
      newlineKind: 'lf',
      compiler: {
        overrideTsconfig: {
          compilerOptions: { strict: true, target: 'ES2022', module: 'nodenext', skipLibCheck: true },
          files: [types],
        },
      },
      apiReport: {
        enabled: true,
        reportFileName: name + subpath.slice(1).replaceAll('/', '-'),
        reportFolder: resolve('api'),
        reportTempFolder: resolve('dist/api'),
        // A type that has no exported name is still part of the promise.
        includeForgottenExports: true,
      },
      messages: { extractorMessageReporting: { default: { logLevel: 'none' } } },
    },
  });
}

function tell(what, hasChanged) {
  if (!hasChanged) console.log(`${what} is up to date.`);
  else if (!isChecking) console.log(`Rewrote ${what}.`);
  else {
    console.error(
      `${what} no longer matches the source. If the change is meant, run "npm run api" and commit.`,
    );
    process.exitCode = 1;
  }
}

for (const [subpath, { types }] of entries) {
  const config = configOf(subpath, types);
  const { apiReportChanged, errorCount } = Extractor.invoke(config, {
    localBuild: !isChecking,
    printApiReportDiff: isChecking,
    messageCallback(message) {
      // It would give advice for another layout, and its TypeScript's version.
      message.handled = message.logLevel !== 'error' && message.messageId !== 'console-api-report-diff';
    },
  });
  if (errorCount > 0) process.exitCode = 1;
  else tell(`api/${config.reportConfigs[0].fileName}`, apiReportChanged);
}

const page = readFileSync(PAGE, 'utf8').replaceAll('\r\n', '\n');
const reference = await apiReference(exports['./plugin'].types);
const fresh = page.replace(REFERENCE, () => `\n${reference}\n`);
if (!isChecking) writeFileSync(PAGE, fresh);
tell(PAGE, fresh !== page);
