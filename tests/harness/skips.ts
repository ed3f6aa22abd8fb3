/** Under TEST_NO_SKIPS=1, which CI sets, names the skipped tests and says that the run must fail. */
export function refuseSkips(skipped: string[]): boolean {
  if (process.env.TEST_NO_SKIPS !== '1' || skipped.length === 0) return false;
  console.error(`TEST_NO_SKIPS allows no skipped test, and these did not run:`);
  for (const name of skipped) console.error(`  ${name}`);
  return true;
}
