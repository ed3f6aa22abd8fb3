import { buildWhenNeeded, SERVER, WEB_APP } from '../../scripts/bundles.js';
import { makeTemplates } from './templates';

/** A suite that is run by itself must not test an old build. Gives its teardown. */
export default async function setup() {
  await buildWhenNeeded([SERVER, WEB_APP]);
  return makeTemplates();
}
