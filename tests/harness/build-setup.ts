import { buildWhenNeeded, SERVER, WEB_APP } from '../../scripts/bundles.js';

/** A suite that is run by itself must not test an old build. */
export default function setup() {
  return buildWhenNeeded([SERVER, WEB_APP]);
}
