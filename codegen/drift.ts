import { BASELINE, baselineProblems, hasBaseline, recordBaseline } from './baseline';
import { generateFiles } from './generate';
import { descriptionProblems } from './missing-descriptions';
import { staleFileProblems } from './stale-files';

async function checkDrift(root: string, isRecording: boolean): Promise<number> {
  const files = await generateFiles(root);
  const problems = [
    ...staleFileProblems(root, files),
    ...descriptionProblems(files['schema.graphql']),
  ];
  if (!isRecording) problems.push(...(await baselineProblems(root, files)));
  if (problems.length > 0) {
    console.error(problems.join('\n\n'));
    return 1;
  }

  console.log('The generated files match the source, and every Relay query compiles.');
  if (isRecording) {
    await recordBaseline(root);
    console.log(`Recorded the baseline. Commit ${BASELINE}.`);
  } else if (hasBaseline(root)) {
    console.log(`Nothing breaks against ${BASELINE}.`);
  } else {
    console.log('No baseline is recorded, so breaking changes are not checked.');
    console.log('Record one at a release: `npm run drift -- --record`.');
  }
  return 0;
}

const args = process.argv.slice(2);
if (args.every((arg) => arg === '--record')) {
  process.exitCode = await checkDrift(process.cwd(), args.length > 0);
} else {
  console.error('Usage: npm run drift [-- --record]');
  process.exitCode = 2;
}
